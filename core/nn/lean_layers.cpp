#include "core/nn/lean_layers.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/hardtanh_backward.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/native_group_norm.h>
#include <ATen/ops/native_group_norm_backward.h>
#include <torch/csrc/autograd/custom_function.h>

namespace headroom::nn {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// Adds `left` times `right` to `sum`, which is in fp32.
void addProduct(const at::Tensor& sum, const at::Tensor& left, const at::Tensor& right)
{
    if (right.scalar_type() != at::kHalf) {
        sum.addmm_(left.to(at::kFloat), right.to(at::kFloat));
        return;
    }
    // Tensor cores multiply only in fp16, so the product cannot go straight into the sum. It is made a few
    // rows at a time.
    constexpr std::int64_t valuesAtOnce = std::int64_t{8} << 20U;
    const std::int64_t rows = std::max<std::int64_t>(valuesAtOnce / sum.size(1) / 8 * 8, 8);
    for (std::int64_t first = 0; first < sum.size(0); first += rows)
        sum.slice(0, first, first + rows).add_(left.slice(0, first, first + rows).mm(right));
}

struct AccumulatingLinear : torch::autograd::Function<AccumulatingLinear> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x, const at::Tensor& weight,
                              const at::Tensor& bias)
    {
        context->save_for_backward({x, weight});
        return at::linear(x, weight.to(x.scalar_type()), bias.to(x.scalar_type()));
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const variable_list saved = context->get_saved_variables();
        const at::Tensor& x = saved[0];
        const at::Tensor& weight = saved[1];
        const at::Tensor& gradient = gradients.front();
        if (weight.requires_grad())
            addProduct(weight.mutable_grad(), gradient.t(), x);
        return {context->needs_input_grad(0) ? gradient.mm(weight.to(x.scalar_type())) : at::Tensor(),
                {},
                gradient.sum(0, false, at::kFloat)};
    }
};

struct Relu6InPlace : torch::autograd::Function<Relu6InPlace> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x)
    {
        context->mark_dirty({x.clamp_(0, 6)});
        context->save_for_backward({x});
        return x;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const at::Tensor result = context->get_saved_variables().front();
        return {result.is_meta() ? at::empty_like(result)
                                 : at::hardtanh_backward(gradients.front(), result, 0, 6)};
    }
};

struct GroupNormInSameLayout : torch::autograd::Function<GroupNormInSameLayout> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x, std::int64_t groups,
                              const at::Tensor& scale, const at::Tensor& shift, double epsilon)
    {
        const auto [result, mean, inverseDeviation] = at::native_group_norm(
            x, scale, shift, x.size(0), x.size(1), x.size(2) * x.size(3), groups, epsilon);
        context->save_for_backward({x, mean, inverseDeviation, scale});
        return result;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const variable_list saved = context->get_saved_variables();
        const at::Tensor& x = saved[0];
        const at::Tensor& mean = saved[1]; // [N, groups]
        const auto [ofInput, ofScale, ofShift] = at::native_group_norm_backward(
            gradients.front().contiguous(x.suggest_memory_format()), x, mean, saved[2], saved[3], x.size(0),
            x.size(1), x.size(2) * x.size(3), mean.size(1), {true, true, true});
        return {ofInput, {}, ofScale, ofShift, {}};
    }
};

struct WithGradient : torch::autograd::Function<WithGradient> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x, const at::Tensor& gradient)
    {
        context->save_for_backward({gradient});
        return at::empty({}, x.options());
    }

    static variable_list backward(AutogradContext* context, const variable_list& /*gradients*/)
    {
        return {context->get_saved_variables().front(), {}};
    }
};

} // namespace

at::Tensor withGradient(const at::Tensor& x, const at::Tensor& gradient)
{
    return WithGradient::apply(x, gradient);
}

at::Tensor accumulatingLinear(const at::Tensor& x, const at::Tensor& weight, const at::Tensor& bias)
{
    return AccumulatingLinear::apply(x, weight, bias);
}

at::Tensor relu6InPlace(const at::Tensor& x)
{
    return Relu6InPlace::apply(x);
}

at::Tensor groupNormInSameLayout(const at::Tensor& x, std::int64_t groups, const at::Tensor& scale,
                                 const at::Tensor& shift, double epsilon)
{
    return GroupNormInSameLayout::apply(x.contiguous(x.suggest_memory_format()), groups, scale, shift,
                                        epsilon);
}

} // namespace headroom::nn
