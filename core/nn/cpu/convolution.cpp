#include "core/nn/cpu/convolution.h"

#include "core/nn/cpu/dense.h"
#include "core/nn/cpu/depthwise.h"
#include "core/nn/cpu/kernel_choice.h"
#include "core/nn/cpu/tensor_maps.h"

#include <torch/csrc/autograd/custom_function.h>

#include <cmath>

namespace headroom::nn::cpu {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;
using Kind = Convolution::Kind;

/// A plain convolution goes from the fine maps to the coarse ones, and its gradient the other way. A
/// transposed convolution is the same layer with the roles exchanged. With a stride of 1 both have one size.
enum class Towards : std::uint8_t { Coarse, Fine };

Weights weightsOf(const Convolution& layer, Towards direction)
{
    TORCH_INTERNAL_ASSERT(layer.weight.is_contiguous(layer.weight.dim() == 4 ? at::MemoryFormat::ChannelsLast
                                                                             : at::MemoryFormat::Contiguous));
    const std::int64_t fineChannels = layer.weight.size(1);
    Weights weights{floatsOf(layer.weight), layer.window.side * layer.window.side * fineChannels, 1,
                    fineChannels};
    if (direction == Towards::Fine && layer.kind != Kind::Depthwise)
        std::swap(weights.targetStride, weights.sourceStride);
    return weights;
}

std::unique_ptr<Lowering> loweringOf(const Convolution& layer, const Pass& pass)
{
    const Window& window = layer.window;
    const bool isWinograd = window.side == 3 && window.stride == 1 && window.padding == 1 &&
                            suitsWinograd(pass.source.channels, pass.target.channels, layer.typicalSamples,
                                          pass.target.height, pass.target.width);
    return isWinograd ? winogradLowering(pass) : patchLowering(pass);
}

void convolve(const Convolution& layer, Towards direction, const at::Tensor& source, const at::Tensor& target,
              const Epilogue* epilogue = nullptr)
{
    if (target.numel() == 0)
        return;
    const Maps maps = mapsOf(target);
    for (const Stencil& stencil : direction == Towards::Coarse ? std::vector{layer.window.stencil(maps)}
                                                               : layer.window.transposedStencils(maps)) {
        const Pass pass{mapsOf(source), maps, stencil, weightsOf(layer, direction)};
        if (layer.kind != Kind::Depthwise)
            convolveDense(*loweringOf(layer, pass), epilogue, layer.threads, target.device());
        else if (!target.is_meta())
            convolveDepthwise(pass, epilogue, layer.threads);
    }
}

void addWeightGradient(const Convolution& layer, const at::Tensor& fine, const at::Tensor& coarse)
{
    const Pass pass{mapsOf(fine), mapsOf(coarse), layer.window.stencil(mapsOf(coarse)),
                    weightsOf(layer, Towards::Coarse)};
    if (layer.kind != Kind::Depthwise)
        addDenseGradient(*loweringOf(layer, pass), layer.weight.grad(), layer.threads);
    else if (!fine.is_meta())
        addDepthwiseGradient(pass, floatsOf(layer.weight.grad()), layer.threads);
}

/// The bias and the batch norm of each channel, as one multiplication and one addition.
struct Affine {
    std::vector<float> scale;
    std::vector<float> shift;

    Affine(std::int64_t channels, const at::Tensor& bias, const std::optional<BatchNormLayer>& norm)
        : scale(channels, 1), shift(channels)
    {
        if (const float* const values = floatsOf(bias))
            std::copy_n(values, channels, shift.begin());
        if (!norm || norm->scale.is_meta())
            return;
        const auto [gain, offset, mean, variance] =
            std::array{floatsOf(norm->scale), floatsOf(norm->shift), floatsOf(norm->runningMean),
                       floatsOf(norm->runningVariance)};
        for (std::int64_t channel = 0; channel < channels; ++channel) {
            scale[channel] = gain[channel] / std::sqrt(variance[channel] + static_cast<float>(normEpsilon));
            shift[channel] = (shift[channel] - mean[channel]) * scale[channel] + offset[channel];
        }
    }
};

struct SavedLayer : torch::CustomClassHolder {
    explicit SavedLayer(Convolution given) : layer(std::move(given)) {}
    Convolution layer;
};

struct Convolve : torch::autograd::Function<Convolve> {
    /// Autograd records a call only if one of its tensors needs a gradient, so it is shown the weight.
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x, const at::Tensor& /*weight*/,
                              const Convolution& layer)
    {
        context->saved_data["layer"] = at::IValue::make_capsule(c10::make_intrusive<SavedLayer>(layer));
        context->saved_data["sizes"] = x.sizes().vec();
        context->save_for_backward({layer.weight.requires_grad() ? x : at::Tensor()});
        return layer.infer(x);
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const auto saved =
            c10::static_intrusive_pointer_cast<SavedLayer>(context->saved_data["layer"].toCapsule());
        const Convolution& layer = saved->layer;
        const bool isTransposed = layer.kind == Kind::Transposed;
        const at::Tensor gradient = channelsLast(gradients.front());
        if (const at::Tensor x = context->get_saved_variables().front(); x.defined()) {
            addWeightGradient(layer, isTransposed ? gradient : x, isTransposed ? x : gradient);
            if (layer.bias.defined() && !x.is_meta())
                layer.bias.grad().add_(gradient.sum({0, 2, 3}));
        }
        if (!context->needs_input_grad(0))
            return variable_list(3);
        at::Tensor inputGradient = emptyMaps(context->saved_data["sizes"].toIntVector(), gradient);
        convolve(layer, isTransposed ? Towards::Coarse : Towards::Fine, gradient, inputGradient);
        return {inputGradient, {}, {}};
    }
};

} // namespace

at::Tensor Convolution::train(const at::Tensor& x) const
{
    return Convolve::apply(channelsLast(x), weight, *this);
}

at::Tensor Convolution::infer(const at::Tensor& x, const Tail& tail) const
{
    const bool isTransposed = kind == Kind::Transposed;
    const auto side = [&](int axis) {
        return isTransposed ? x.size(axis) * window.stride
                            : (x.size(axis) + 2 * window.padding - window.side) / window.stride + 1;
    };
    const at::Tensor source = channelsLast(x);
    at::Tensor output = emptyMaps({x.size(0), weight.size(isTransposed ? 1 : 0), side(2), side(3)}, x);

    const at::Tensor residual = tail.residual.defined() ? channelsLast(tail.residual) : at::Tensor();
    TORCH_INTERNAL_ASSERT(!residual.defined() || residual.sizes() == output.sizes());
    const Affine affine(output.size(1), bias, tail.norm);
    const Epilogue epilogue{affine.scale.data(), affine.shift.data(), floatsOf(residual), tail.bounds};
    const bool isBare = !bias.defined() && !tail.norm && !residual.defined() && tail.bounds == Bounds();
    convolve(*this, isTransposed ? Towards::Fine : Towards::Coarse, source, output,
             isBare ? nullptr : &epilogue);
    return output;
}

} // namespace headroom::nn::cpu
