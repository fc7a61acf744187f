#include "core/nn/backbones.h"

#include "core/nn/backbone_stages.h"

#include <algorithm>
#include <array>
#include <bit>

namespace headroom::nn {
namespace {

/// Returns the output of each stage.
std::vector<Value> appendStages(Graph& graph, Value x, const NetworkSpec& spec, const std::string& prefix,
                                int count = backboneStages)
{
    std::vector<Value> outputs;
    for (int stage = 0; stage < count; ++stage) {
        x = outputs.emplace_back(traitsOf(spec.backbone).appendStage(graph, prefix, x, stage, spec));
        if (stage < spec.frozenStages || spec.freezesBackbone)
            graph.freeze();
    }
    graph.endBackbone();
    return outputs;
}

/// Sets how the nodes so far are fine-tuned.
void setUpFineTuning(Graph& graph, const NetworkSpec& spec)
{
    if (spec.freezesBatchNorms)
        graph.freezeBatchNorms();
    graph.scaleLearningRate(spec.backboneLrFactor);
}

Value patchTokens(Graph& graph, const std::vector<Value>& stages)
{
    return graph.apply(op::PatchTokens{}, {stages.back(), stages.front()});
}

Value pooled(Graph& graph, Value x)
{
    return graph.apply(op::GlobalAveragePool{}, {x});
}

/// What each backbone's own classifier feeds to its last layer.
Value classifierFeatures(Graph& graph, const std::vector<Value>& stages, const NetworkSpec& spec)
{
    Value x = stages.back();
    switch (spec.backbone) {
    case Backbone::MobileNet:
        x = graph.conv("conv_head", x, 1280, {1, 1, weightInitFor(spec.norm)});
        return pooled(graph, graph.relu6(graph.norm("bn2", x, spec.norm)));
    case Backbone::ConvNextTiny:
        return graph.applyNamed("head.norm", op::LayerNorm{}, pooled(graph, x));
    case Backbone::DinoV2Small:
        x = graph.apply(op::ClassToken{}, {x});
        return graph.concat(x, pooled(graph, patchTokens(graph, stages)));
    default:
        return pooled(graph, x);
    }
}

} // namespace

std::span<const BackboneTraits> backbones()
{
    static constexpr std::array<BackboneTraits, 7> all{{
        {.kind = Backbone::Vgg16,
         .name = "vgg16",
         .hubModel = "timm/vgg16.tv_in1k",
         .signatureTensor = "features.28.weight",
         .appendStage = vggStage,
         .hasBatchNorm = false},
        {Backbone::ResNet101, "resnet101", "timm/resnet101.a1_in1k", "layer3.22.conv3.weight", resNetStage},
        {.kind = Backbone::DinoV2Small,
         .name = "dinov2-small",
         .hubModel = "facebook/dinov2-small",
         .signatureTensor = "encoder.layer.11.layer_scale2.lambda1",
         .appendStage = dinoV2Stage,
         .hasBatchNorm = false,
         .lrFactor = 0.02},
        {.kind = Backbone::ConvNextTiny,
         .name = "convnext-tiny",
         .hubModel = "timm/convnext_tiny.fb_in22k",
         .signatureTensor = "stages.3.blocks.2.gamma",
         .appendStage = convNextStage,
         .hasBatchNorm = false,
         .lrFactor = 0.1},
        {Backbone::ResNet50, "resnet50", "timm/resnet50.a1_in1k", "layer4.2.conv3.weight", resNetStage},
        {Backbone::ResNet18, "resnet18", "timm/resnet18.a1_in1k", "layer4.1.conv2.weight", resNetStage},
        {Backbone::MobileNet, "mobilenet", "timm/mobilenetv2_100.ra_in1k", "blocks.6.0.conv_pwl.weight",
         mobileNetStage},
    }};
    return all;
}

const BackboneTraits& traitsOf(Backbone kind)
{
    return *std::ranges::find(backbones(), kind, &BackboneTraits::kind);
}

FeatureMaps appendBackbone(Graph& graph, Value x, const NetworkSpec& spec, const std::string& prefix,
                           int maxStride)
{
    FeatureMaps maps;
    if (spec.backbone == Backbone::DinoV2Small) {
        // The image is reduced so that a patch stands for 16 of its pixels, since decoders double the size.
        constexpr int stride = 16;
        x = graph.apply(op::Rescale{dinoV2PatchSide, stride}, {x});
        maps[stride] = graph.endBlock(patchTokens(graph, appendStages(graph, x, spec, prefix)));
    } else {
        int stride = spec.backbone == Backbone::Vgg16 ? 1 : 2;
        const int stages =
            std::min(1 + std::countr_zero(static_cast<unsigned>(maxStride / stride)), backboneStages);
        for (const Value map : appendStages(graph, x, spec, prefix, stages)) {
            if (stride >= 4)
                maps[stride] = map;
            stride *= 2;
        }
    }
    setUpFineTuning(graph, spec);
    return maps;
}

Value appendPooledBackbone(Graph& graph, Value x, const NetworkSpec& spec)
{
    // These two cut the image into patches, and would drop what is left over at its edges.
    if (spec.backbone == Backbone::DinoV2Small || spec.backbone == Backbone::ConvNextTiny)
        x = graph.apply(
            op::PadToMultiple{spec.backbone == Backbone::DinoV2Small ? dinoV2PatchSide : coarsestStride},
            {x});
    x = classifierFeatures(graph, appendStages(graph, x, spec, {}), spec);
    setUpFineTuning(graph, spec);
    return x;
}

Norm decoderNorm(const NetworkSpec& spec)
{
    const bool takesBatchStatistics = traitsOf(spec.backbone).hasBatchNorm && !spec.freezesBatchNorms;
    return spec.norm == Norm::Batch && !takesBatchStatistics ? Norm::Group : spec.norm;
}

} // namespace headroom::nn
