#pragma once

#include "core/base/numbers.h"

#include <exception>

namespace headroom {

/// Holds LibTorch's CPU tensors to a limit for as long as it lives.
///
/// The tensors come from one arena whose pages stay resident. That makes the process's size predictable,
/// and spares each step the page faults that malloc would cause. An allocation past the limit throws
/// c10::OutOfMemoryError, as on a GPU. There is one arena, so there is one TensorBudget at a time.
class TensorBudget {
public:
    explicit TensorBudget(Bytes limit);
    /// Lifts the limit and hands unused pages back to the system.
    ~TensorBudget();
    TensorBudget(const TensorBudget&) = delete;
    TensorBudget& operator=(const TensorBudget&) = delete;

    /// Hands back the pages that are now unused. Live tensors stay, even past the limit.
    static void setLimit(Bytes limit);

    /// The arena's resident size: the most that tensors have needed, gaps included.
    static Bytes residentBytes();
};

/// For work that keeps to a plan of its own: tensors come from the same arena while this lives, under
/// whatever limit it has, and unused pages are handed back at the end.
class ArenaUse {
public:
    ArenaUse();
    ~ArenaUse();
    ArenaUse(const ArenaUse&) = delete;
    ArenaUse& operator=(const ArenaUse&) = delete;

    /// The same at once.
    static void trim();
};

/// Whether this is a failed allocation, in any of the ways that LibTorch, CUDA and Jetsons spell one.
bool isOutOfMemory(const std::exception& error);

} // namespace headroom
