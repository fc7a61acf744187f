#include "core/tasks/detect/detection.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/tasks/detect/average_precision.h"
#include "core/tasks/detect/detector.h"
#include "core/tasks/detect/matching.h"
#include "core/tasks/detect/suppression.h"
#include "core/tasks/detect/tile_merging.h"
#include "core/tasks/task.h"

#include <ATen/ops/empty.h>

namespace headroom {
namespace {

/// The loss of a validation image is that of its first few tiles with objects.
constexpr int tilesForTheLoss = 8;

class Detection final : public ImageByImageTask {
public:
    explicit Detection(const Recipe& recipe)
        : m_classes(recipe.profile.classes), m_framing(recipe.framing),
          m_mostBoxes(*recipe.settings.maxBoxes), m_spec(recipe.detectorSpec()),
          m_detector(makeDetector(recipe.graph(), m_spec))
    {
    }

    nn::LossFunction loss() const override { return lossOf(m_detector); }

    // Boxes are matched on the host, so they are in no tensor.
    at::Tensor allocateTargets(std::int64_t samples, cv::Size /*size*/, at::Device device) const override
    {
        return at::empty({samples, 0}, device);
    }
    std::int64_t writeTargets(const Example& example, const at::Tensor& /*slice*/) const override
    {
        return std::ssize(example.labels.boxes);
    }

    Bytes lossBytes(cv::Size size, int samplesOnGpu) const override
    {
        constexpr Bytes forMatching = 4 * sizeof(Match); // its match, and its lot in a list that grows
        constexpr Bytes inTensors = 48;                  // its lesson, and a copy of its answers
        return (forMatching + samplesOnGpu * inTensors) *
               nn::AnchorGrid(m_spec.levels, extentOf(size)).size();
    }

    Bytes predictionBytes(cv::Size original) const override
    {
        constexpr Bytes perBox = 200; // while the tiles are merged
        const cv::Size scaled = m_framing.scaledSize(original);
        const cv::Size window = m_framing.windowWithin(scaled);
        const Bytes tiles = std::ssize(tileOffsets(scaled.width, window.width)) *
                            std::ssize(tileOffsets(scaled.height, window.height));
        return lossBytes(window, 0) + tiles * m_spec.mostBoxes * perBox;
    }

    std::unique_ptr<Scorer> createScorer() const override { return std::make_unique<BoxScorer>(m_classes); }

private:
    Prediction predictOne(nn::Network& network, const Question& question,
                          const std::stop_token& stop) const override
    {
        const Example& whole = question.example;

        std::vector<TileFindings> tiles;
        double lossSum = 0;
        int losses = 0;
        for (const cv::Rect area : m_framing.tilesOf(whole.image.size())) {
            throwIfStopped(stop);
            const nn::Batch batch = collate(std::array{whole.cropped(area)});
            const nn::Outputs outputs = network.infer(network.toInput(batch.pixels));
            TileFindings& found =
                tiles.emplace_back(TileFindings{boundsOf(area), m_detector->detect(outputs)});
            for (Box& box : found.boxes)
                box.bounds = box.bounds.moved(found.tile.left, found.tile.top);

            const bool isLabelled = whole.sample >= 0;
            if (isLabelled && losses < tilesForTheLoss &&
                (batch.totals.targets > 0 || whole.labels.boxes.empty())) {
                const std::array noise{Random(0)};
                lossSum += m_detector->loss(outputs, {{}, batch.boxes, noise, batch.totals}).item<double>();
                ++losses;
            }
        }

        const Extent size = extentOf(whole.image.size());
        const Boxes boxes = suppress(mergeTiles(tiles, size), mostOverlap, m_mostBoxes);
        return {.labels = {.boxes = resized(boxes, size, extentOf(question.answerSize))},
                .loss = lossSum / std::max(losses, 1)};
    }

    QStringList m_classes;
    Framing m_framing;
    int m_mostBoxes; // in a whole image
    DetectorSpec m_spec;
    std::shared_ptr<const Detector> m_detector;
};

} // namespace

TaskTraits detectionTraits()
{
    return {.kind = TaskKind::Detect,
            .name = "detect",
            .locatesLabels = true,
            .countedTitle = [] { return Tr::tr("Boxes"); },
            .score = {"map"},
            .scoreTitle = [] { return Tr::tr("mAP"); },
            .smallestNormGroup = 2,
            .flip = Flip::Horizontal,
            .create = [](const Recipe& recipe) -> std::unique_ptr<Task> {
                return std::make_unique<Detection>(recipe);
            }};
}

} // namespace headroom
