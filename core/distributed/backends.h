#pragma once

#include <torch/csrc/distributed/c10d/Backend.hpp>
#include <torch/csrc/distributed/c10d/Store.hpp>

// The parts of c10d that a LibTorch may lack. CMake tries to build each source, and does without one that
// fails.

namespace headroom::backends {

using StorePointer = c10::intrusive_ptr<c10d::Store>;
using BackendPointer = c10::intrusive_ptr<c10d::Backend>;

/// A rank waits as long as the main one validates, so it is the Roster that tells when one is lost.
inline constexpr std::chrono::hours noTimeout{7 * 24};

/// With a `listener`, which is a listening socket that it takes over, this process serves the store.
StorePointer openStore(const std::string& host, int port, std::optional<int> listener,
                       std::chrono::seconds timeout);
/// It listens at `address` alone.
BackendPointer connectGloo(const StorePointer& store, int rank, int ranks, const std::string& address);
/// It is defined only if HEADROOM_HAS_NCCL is true.
BackendPointer connectNccl(const StorePointer& store, int rank, int ranks);

} // namespace headroom::backends
