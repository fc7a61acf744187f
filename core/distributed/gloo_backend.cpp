#include "core/distributed/backends.h"

#include <torch/csrc/distributed/c10d/PrefixStore.hpp>
#include <torch/csrc/distributed/c10d/ProcessGroupGloo.hpp>
#include <torch/csrc/distributed/c10d/TCPStore.hpp>

namespace headroom::backends {

StorePointer openStore(const std::string& host, int port, std::optional<int> listener,
                       std::chrono::seconds timeout)
{
    c10d::TCPStoreOptions options;
    options.port = static_cast<std::uint16_t>(port);
    options.isServer = listener.has_value();
    options.masterListenFd = listener; // On a socket of its own, the store would listen on every interface.
    options.waitWorkers = false;
    options.timeout = timeout;
    return c10::make_intrusive<c10d::TCPStore>(host, options);
}

BackendPointer connectGloo(const StorePointer& store, int rank, int ranks, const std::string& address)
{
    const auto options = c10d::ProcessGroupGloo::Options::create(noTimeout);
    options->devices.push_back(c10d::ProcessGroupGloo::createDeviceForHostname(address));
    options->threads = 1;
    return c10::make_intrusive<c10d::ProcessGroupGloo>(c10::make_intrusive<c10d::PrefixStore>("gloo", store),
                                                       rank, ranks, options);
}

} // namespace headroom::backends
