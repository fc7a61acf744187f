#include "core/nn/lean_layers.h"

#include <ATen/ops/empty_like.h>
#include <ATen/ops/hardtanh_backward.h>
#include <ATen/ops/linear.h>
#include <torch/csrc/autograd/custom_function.h>

namespace headroom::nn {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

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
            weight.mutable_grad().addmm_(gradient.t().to(at::kFloat), x.to(at::kFloat));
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

} // namespace

at::Tensor accumulatingLinear(const at::Tensor& x, const at::Tensor& weight, const at::Tensor& bias)
{
    return AccumulatingLinear::apply(x, weight, bias);
}

at::Tensor relu6InPlace(const at::Tensor& x)
{
    return Relu6InPlace::apply(x);
}

} // namespace headroom::nn
