#include "core/annotations/region.h"
#include "core/tasks/instances/decoding.h"
#include "core/tasks/instances/instance_segmentation.h"
#include "core/tasks/instances/loss.h"
#include "core/tasks/instances/targets.h"
#include "core/tasks/segment/tiling.h"
#include "core/tasks/window_queue.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>

namespace headroom {
namespace {

class FlowHead final : public DenseHead {
public:
    explicit FlowHead(const Recipe& recipe)
        : DenseHead(recipe.framing),
          m_channels(flowChannelsFor(static_cast<int>(recipe.profile.classes.size()))),
          m_filter(recipe.task().filterOf(recipe))
    {
    }

    nn::LossFunction loss() const override { return nn::lossOf(flowLoss); }

    at::Tensor allocateTargets(std::int64_t samples, cv::Size size, at::Device device) const override
    {
        return at::empty({samples, TargetPlanes, size.height, size.width}, device);
    }

    std::int64_t writeTargets(const Example& example, const at::Tensor& slice) const override
    {
        const cv::Size size = example.image.size();
        TargetMaps maps;
        for (int index = 0; index < TargetPlanes; ++index)
            maps.at(index) = cv::Mat(size, CV_32F, slice.data_ptr<float>() + index * pixelCount(size));
        if (example.sample < 0) { // The image has no labels, which is not the same as having no objects.
            slice.zero_();
            return 0;
        }
        paintTargets(example.labels.instances, maps);
        return cv::countNonZero(maps[WeightPlane]);
    }

    /// The flows of an object that fills the example.
    Bytes lossBytes(cv::Size size) const override { return 40 * pixelCount(size); }

    /// The targets are uploaded, and the fields are downloaded.
    Bytes windowTransferBytes(cv::Size window) const override
    {
        return pixelCount(window) * (TargetPlanes + m_channels) * Bytes{sizeof(float)};
    }

    Bytes predictionBytes(cv::Size original) const override
    {
        const cv::Size scaled = framing().scaledSize(original);
        const Bytes fields = pixelCount(scaled) * m_channels * Bytes{sizeof(float)};
        const Bytes blending = tilingOf(scaled).workingBytes(original);
        const Bytes decoding = pixelCount(scaled) * decodingBytesPerPixel;
        // Decoding begins when the tiles are blended. Scoring paints the labelled and the predicted objects
        // at the original size.
        return fields + std::max(blending, decoding) + 2 * pixelCount(original);
    }

    void appendOnnx(const OnnxInput& input) const override
    {
        const onnx::Value trunk = input.appendTrunk();
        const auto output = [&](const char* name, const onnx::Value& value, int channels) {
            input.images.model().output(name, value.name(), onnx::Type::Float,
                                        {input.batch, channels, input.height, input.width});
        };
        output("foreground",
               (trunk.slice(1, ForegroundChannel, FlowXChannel) + foregroundPrior).then("Sigmoid"), 1);
        output("flows", trunk.slice(1, FlowXChannel, FirstClassChannel), 2);
        if (m_channels > FirstClassChannel)
            output("scores", trunk.slice(1, FirstClassChannel, m_channels).softmax(1),
                   m_channels - FirstClassChannel);
        input.describeDecoding({{"foreground_threshold", foregroundThreshold},
                                {"max_parting", maxParting},
                                {"min_score", m_filter.minScore},
                                {"min_area", m_filter.minArea}});
    }

private:
    Tiling tilingOf(cv::Size scaled) const { return {scaled, framing().windowWithin(scaled), m_channels}; }

    /// Returns the loss if the window has labels, and then the fields as [1, H, W, channels].
    std::vector<at::Tensor> reduce(const nn::Outputs& outputs, const nn::Batch& example) const override
    {
        const at::Tensor output = outputs.single();
        std::vector<at::Tensor> results;
        if (example.totals.targets > 0)
            results.push_back(flowLoss(output, nn::upload(example.targets, output.device()), example.totals));
        const at::Tensor pixels = output.permute({0, 2, 3, 1});
        std::vector parts{(pixels.narrow(3, ForegroundChannel, 1) + foregroundPrior).sigmoid(),
                          pixels.narrow(3, FlowXChannel, 2)};
        if (m_channels > FirstClassChannel)
            parts.push_back(pixels.narrow(3, FirstClassChannel, m_channels - FirstClassChannel).softmax(3));
        results.push_back(at::cat(parts, 3).contiguous());
        return results;
    }

    Prediction predictOne(const InferenceInput& input, WindowQueue& windows) const override
    {
        const cv::Size size = input.example.image.size();
        TileFeed tiles(windows);
        cv::Mat fields(size.height, size.width * m_channels, CV_32F);
        tilingOf(size).blend(std::ref(tiles), [&](int y, const cv::Mat& row) { row.copyTo(fields.row(y)); });

        Prediction prediction{.labels = {.instances = decodeObjects(fields, m_channels)},
                              .loss = tiles.loss()};
        if (size == input.outputSize)
            return prediction;
        prediction.labels = prediction.labels.resized(extentOf(size), extentOf(input.outputSize));
        for (Instance& object : prediction.labels.instances)
            object.bounds = boundsOf(object.region(), input.outputSize);
        std::erase_if(prediction.labels.instances,
                      [](const Instance& each) { return !each.bounds.hasArea(); });
        return prediction;
    }

    int m_channels;
    ObjectFilter m_filter;
};

} // namespace

std::unique_ptr<Head> makeFlowHead(const Recipe& recipe)
{
    return std::make_unique<FlowHead>(recipe);
}

} // namespace headroom
