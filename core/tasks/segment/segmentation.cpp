#include "core/tasks/segment/segmentation.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/tasks/segment/loss.h"
#include "core/tasks/segment/tiling.h"
#include "core/tasks/task.h"

#include <ATen/ops/empty.h>
#include <opencv2/core.hpp>

namespace headroom {

namespace {

class MaskScorer final : public Scorer {
public:
    explicit MaskScorer(const QStringList& classes) : m_tally(classes) {}

    void add(const Labels& truth, const Prediction& prediction) override
    {
        for (int y = 0; y < truth.mask.rows; ++y) {
            const std::uint8_t* const labelled = truth.mask.ptr(y);
            const std::uint8_t* const predicted = prediction.labels.mask.ptr(y);
            for (int x = 0; x < truth.mask.cols; ++x) {
                if (labelled[x] != ignoredPixel)
                    m_tally.add(labelled[x], predicted[x]);
            }
        }
    }

    Metrics metrics() const override
    {
        using Counts = ClassTally::Counts;
        const auto iou = m_tally.byClass(ClassTally::iou);
        const auto dice =
            m_tally.byClass([](const Counts& n) { return 2 * n.both / (n.truth + n.predicted); });
        return {{{"miou", meanOf(iou)}, {"dice", meanOf(dice)}, {"pixel_accuracy", m_tally.accuracy()}},
                {{"iou", iou}}};
    }

private:
    ClassTally m_tally;
};

class Segmentation final : public ImageByImageTask {
public:
    explicit Segmentation(const Recipe& recipe) : m_classes(recipe.profile.classes), m_framing(recipe.framing)
    {
    }

    nn::LossFunction loss() const override { return nn::lossOf(segmentationLoss); }

    at::Tensor allocateTargets(std::int64_t samples, cv::Size size, at::Device device) const override
    {
        return at::empty({samples, size.height, size.width}, at::TensorOptions(device).dtype(at::kByte));
    }

    std::int64_t writeTargets(const Example& example, const at::Tensor& slice) const override
    {
        const Labels& labels = example.labels;
        if (labels.mask.empty()) {
            slice.fill_(ignoredPixel);
            return 0;
        }
        labels.mask.copyTo(cv::Mat(labels.mask.size(), CV_8U, slice.data_ptr()));
        return cv::countNonZero(labels.mask != ignoredPixel);
    }

    Bytes predictionBytes(cv::Size original) const override
    {
        return tilingOf(m_framing.scaledSize(original)).workingBytes(original);
    }

    std::unique_ptr<Scorer> createScorer() const override { return std::make_unique<MaskScorer>(m_classes); }

private:
    Tiling tilingOf(cv::Size scaled) const
    {
        return {scaled, m_framing.windowWithin(scaled), static_cast<int>(m_classes.size())};
    }

    Prediction predictOne(nn::Network& network, const Question& question,
                          const std::stop_token& stop) const override
    {
        const Example& whole = question.example;
        const Tiling tiling = tilingOf(whole.image.size());
        double lossSum = 0;
        int labelledTiles = 0;
        const auto scoresOf = [&](cv::Rect tile) {
            throwIfStopped(stop);
            const nn::Batch batch = collate(std::array{whole.cropped(tile)});
            const at::Tensor output = network.infer(network.toInput(batch.pixels)).single();
            if (batch.totals.targets > 0) {
                lossSum +=
                    segmentationLoss(output, batch.targets.to(network.device()), batch.totals).item<double>();
                ++labelledTiles;
            }
            const at::Tensor scores = classLogits(output).permute({0, 2, 3, 1}).softmax(3).contiguous().cpu();
            return cv::Mat(tile.height, tile.width * tiling.classes, CV_32F, scores.data_ptr()).clone();
        };
        cv::Mat percents = question.wantsMaps ? cv::Mat(question.answerSize, CV_8U) : cv::Mat();
        const cv::Mat mask = tiling.bestClasses(scoresOf, question.answerSize, percents);
        return {.labels = {.mask = mask}, .loss = lossSum / std::max(labelledTiles, 1), .percents = percents};
    }

    QStringList m_classes;
    Framing m_framing;
};

} // namespace

TaskTraits segmentationTraits()
{
    return {.kind = TaskKind::Segment,
            .name = "segment",
            .locatesLabels = true,
            .needsTwoClasses = true,
            .countedTitle = [] { return Tr::tr("Pixels"); },
            .score = {"miou"},
            .scoreTitle = [] { return Tr::tr("Mean IoU"); },

            .smallestNormGroup = 2,
            .flip = Flip::Horizontal,
            .create = [](const Recipe& recipe) -> std::unique_ptr<Task> {
                return std::make_unique<Segmentation>(recipe);
            }};
}

} // namespace headroom
