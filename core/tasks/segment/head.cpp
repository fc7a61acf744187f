#include "core/tasks/segment/loss.h"
#include "core/tasks/segment/segmentation.h"
#include "core/tasks/segment/tiling.h"
#include "core/tasks/window_queue.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/tensor.h>
#include <opencv2/core.hpp>

namespace headroom {

namespace {

class SegmentationHead final : public DenseHead {
public:
    explicit SegmentationHead(const Recipe& recipe)
        : DenseHead(recipe.framing), m_classes(recipe.profile.classes),
          m_weighsClasses(recipe.settings.balance && m_classes.size() > 2)
    {
        const nn::Graph graph = recipe.graph();
        for (const nn::Node& node : graph.nodes()) {
            if (node.classGroups == 1)
                m_outputBias = node.name + ".bias";
        }
    }

    /// Sets the output biases so that the network starts out predicting each class's fraction of the pixels.
    /// Otherwise its first steps turn the weights of a rare class negative, and it learns that class as the
    /// absence of all features, which may never score above the background.
    void initialize(const nn::Network& network, const Dataset& dataset) const override
    {
        if (!network.state().contains(m_outputBias))
            return;
        constexpr double minOdds = 0.01; // RetinaNet's prior (Lin et al. 2017), against the commonest class.
        const at::Tensor pixels = at::tensor(dataset.classCounts(Split::Train)).to(at::kDouble).clamp_min(1);
        const at::Tensor logits = (pixels / pixels.max()).clamp_min(minOdds).log();
        const at::Tensor bias = network.state().at(m_outputBias).detach();
        // With two classes there is one output: the log odds of the second.
        bias.copy_((bias.numel() == logits.numel() ? logits : logits[1] - logits[0]).to(at::kFloat));
    }

    nn::LossFunction loss() const override
    {
        return nn::lossOf(m_weighsClasses ? balancedSegmentationLoss : segmentationLoss);
    }

    at::Tensor allocateTargets(std::int64_t samples, cv::Size size, at::Device device) const override
    {
        return at::empty({samples, size.height, size.width}, at::TensorOptions(device).dtype(at::kByte));
    }

    std::int64_t writeTargets(const Example& example, const at::Tensor& slice) const override
    {
        const Annotations& labels = example.labels;
        if (labels.mask.empty()) {
            slice.fill_(ignoredPixel);
            return 0;
        }
        labels.mask.copyTo(cv::Mat(labels.mask.size(), CV_8U, slice.data_ptr()));
        return cv::countNonZero(labels.mask != ignoredPixel);
    }

    /// The mask is uploaded, and the scores are downloaded.
    Bytes windowTransferBytes(cv::Size window) const override
    {
        return pixelCount(window) * (1 + m_classes.size() * Bytes{sizeof(float)});
    }

    Bytes predictionBytes(cv::Size original) const override
    {
        return tilingOf(framing().scaledSize(original)).workingBytes(original);
    }

    void appendOnnx(const OnnxInput& input) const override
    {
        onnx::Model& model = input.images.model();
        onnx::Value logits = input.appendTrunk();
        // A zero background logit is added, as in classLogits().
        if (input.graph.nodes().back().channels == 1)
            logits = (logits * 0).joined(logits, 1);
        model.output("scores", logits.softmax(1).name(), onnx::Type::Float,
                     {input.batch, m_classes.size(), input.height, input.width});
    }

private:
    Tiling tilingOf(cv::Size scaled) const
    {
        return {scaled, framing().windowWithin(scaled), static_cast<int>(m_classes.size())};
    }

    /// Returns the loss if the window has labels, and then the scores as [1, H, W, classes].
    std::vector<at::Tensor> reduce(const nn::Outputs& outputs, const nn::Batch& example) const override
    {
        const at::Tensor output = outputs.single();
        std::vector<at::Tensor> results;
        if (example.totals.targets > 0)
            results.push_back(
                segmentationLoss(output, nn::upload(example.targets, output.device()), example.totals));
        results.push_back(classLogits(output).permute({0, 2, 3, 1}).softmax(3).contiguous());
        return results;
    }

    Prediction predictOne(const InferenceInput& input, WindowQueue& windows) const override
    {
        const Tiling tiling = tilingOf(input.example.image.size());
        TileFeed tiles(windows);
        cv::Mat percents = input.wantsPercents ? cv::Mat(input.outputSize, CV_8U) : cv::Mat();
        const cv::Mat mask = tiling.bestClasses(std::ref(tiles), input.outputSize, percents);
        return {.labels = {.mask = mask}, .loss = tiles.loss(), .percents = percents};
    }

    QStringList m_classes;
    bool m_weighsClasses;
    std::string m_outputBias; // The bias of the last layer that is marked by class.
};

} // namespace

std::unique_ptr<Head> makeSegmentationHead(const Recipe& recipe)
{
    return std::make_unique<SegmentationHead>(recipe);
}

} // namespace headroom
