#include "core/tasks/pose/loss.h"
#include "core/tasks/pose/onnx_peaks.h"
#include "core/tasks/pose/peaks.h"
#include "core/tasks/pose/pose_estimation.h"
#include "core/tasks/pose/pose_settings.h"
#include "core/tasks/pose/tile_peaks.h"
#include "core/tasks/window_queue.h"

#include <ATen/ops/empty.h>

namespace headroom {

namespace {

class HeatmapHead final : public DenseHead {
public:
    explicit HeatmapHead(const Recipe& recipe)
        : DenseHead(recipe.framing), m_keypoints(recipe.profile.classes),
          m_animals(recipe.profile.skeleton.maxAnimals), m_style(heatmapStyleOf(recipe)),
          m_trainsOnHidden(recipe.settings.ofTask<PoseSettings>().trainsOnHiddenPoints)
    {
    }

    nn::LossFunction loss() const override { return poseLoss(m_style); }

    at::Tensor allocateTargets(std::int64_t samples, cv::Size /*size*/, at::Device device) const override
    {
        return at::empty({samples, m_keypoints.size(), m_animals, pointTargetSize}, device);
    }

    std::int64_t writeTargets(const Example& example, const at::Tensor& slice) const override
    {
        const std::span targets(static_cast<PointTarget*>(slice.zero_().data_ptr()),
                                m_keypoints.size() * m_animals);
        std::int64_t known = 0;
        for (int keypoint = 0; keypoint < m_keypoints.size(); ++keypoint) {
            const std::span own = targets.subspan(std::size_t{1} * keypoint * m_animals, m_animals);
            std::size_t filled = 0;
            for (const Instance& animal : example.labels.instances) {
                const Keypoint& point = animal.keypoints()[keypoint];
                if (!point.counts(m_trainsOnHidden))
                    continue;
                if (point.liesIn(extentOf(example.image.size())) && filled < own.size())
                    own[filled++] = {point.x, point.y, 1};
                own.front().isKnown = 1;
            }
            known += own.front().isKnown > 0 ? 1 : 0;
        }
        return known;
    }

    Bytes windowTransferBytes(cv::Size window) const override
    {
        return pixelCount(window) * m_keypoints.size() * Bytes{sizeof(float)};
    }

    Bytes predictionBytes(cv::Size original) const override
    {
        // One heatmap at a time is smoothed. The combined heatmap of all keypoints covers the whole image.
        return (2 * pixelCount(framing().windowFor(original)) + pixelCount(framing().scaledSize(original))) *
               Bytes{sizeof(float)};
    }

    void appendOnnx(const OnnxInput& input) const override
    {
        onnx::Model& model = input.images.model();
        const onnx::Value heatmaps = onnx::heatmapsOf(input.appendTrunk(), m_keypoints.size(), m_style.loss);
        model.output("maps", heatmaps.name(), onnx::Type::Float,
                     {input.batch, m_keypoints.size(), input.height, input.width});
        if (model.isStatic()) {
            input.describeDecoding({{"sigma", m_style.sigma}, {"peak_value", targetPeakValue(m_style)}});
            return;
        }
        model.output("peaks", onnx::peaksOf(heatmaps, m_style).name(), onnx::Type::Float,
                     {input.batch, m_keypoints.size(), 3});
    }

private:
    /// Returns the loss if the window has labels, and then the heatmaps as [1, keypoints, H, W].
    std::vector<at::Tensor> reduce(const nn::Outputs& outputs, const nn::Batch& example) const override
    {
        std::vector<at::Tensor> results;
        if (example.totals.targets > 0) {
            const at::Tensor targets = nn::upload(example.targets, outputs.tensors.front().device());
            results.push_back(loss()(outputs, {.targets = targets, .totals = example.totals}));
        }
        results.push_back(heatmapsOf(outputs, m_style.loss));
        return results;
    }

    Prediction predictOne(const InferenceInput& input, WindowQueue& windows) const override
    {
        const cv::Size size = input.example.image.size();
        Prediction prediction{.heatmap =
                                  input.wantsHeatmap ? cv::Mat(cv::Mat::zeros(size, CV_32F)) : cv::Mat()};
        TilePeaks peaks(size, m_keypoints.size());
        const std::vector<cv::Rect> tiles = framing().tilesOf(size);
        for (const cv::Rect tile : tiles) {
            const WindowQueue::Window window = windows.next();
            if (window.example.totals.targets > 0)
                prediction.loss += window.results.front().item<double>();
            for (int index = 0; index < m_keypoints.size(); ++index) {
                const cv::Mat tileHeatmap(tile.size(), CV_32F, window.results.back()[0][index].data_ptr());
                peaks.add(index, peakOf(tileHeatmap, m_style), tile);
                if (input.wantsHeatmap)
                    prediction.heatmap(tile) =
                        cv::max(prediction.heatmap(tile), tileHeatmap / targetPeakValue(m_style));
            }
        }
        prediction.labels = Annotations::of(Poses{peaks.pose()}, Instance::Origin::Model)
                                .resized(extentOf(size), extentOf(input.outputSize));
        prediction.loss /= static_cast<double>(tiles.size());
        return prediction;
    }

    QStringList m_keypoints;
    int m_animals;
    HeatmapStyle m_style;
    bool m_trainsOnHidden;
};

} // namespace

std::unique_ptr<Head> makeHeatmapHead(const Recipe& recipe)
{
    return std::make_unique<HeatmapHead>(recipe);
}

} // namespace headroom
