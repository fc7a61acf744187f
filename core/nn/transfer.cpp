#include "core/nn/transfer.h"

#include <ATen/ops/empty.h>
#include <c10/core/impl/VirtualGuardImpl.h>

namespace headroom::nn {

at::Tensor upload(const at::Tensor& host, at::Device device)
{
    const bool crosses = device.is_cuda() && host.is_cpu();
    return (crosses ? host.pin_memory() : host).to(device, host.scalar_type(), crosses);
}

Download::Download(const at::Tensor& tensor) : m_host(tensor)
{
    if (!tensor.is_cuda())
        return;
    m_host = at::empty(tensor.sizes(), tensor.options().device(at::kCPU).pinned_memory(true));
    m_host.copy_(tensor, true);
    m_arrival.emplace(at::kCUDA).record(c10::impl::VirtualGuardImpl(at::kCUDA).getStream(tensor.device()));
}

const at::Tensor& Download::get() const
{
    if (m_arrival)
        m_arrival->synchronize();
    return m_host;
}

} // namespace headroom::nn
