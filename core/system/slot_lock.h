#pragma once

#include "core/system/disk.h"

namespace headroom {

/// A lock on one of the many slots (bytes) of a lock file, so that what it guards can be deleted while the
/// file stays. The kernel holds the lock, which ends with its process. On a file system without locks,
/// every lock is granted.
class SlotLock {
public:
    enum class Mode : std::uint8_t {
        Shared,    ///< Waits for an exclusive lock to end.
        Exclusive, ///< Does not wait.
        Mutex,     ///< Is exclusive, and waits for any other lock to end.
    };

    SlotLock(const std::filesystem::path& file, std::uint32_t slot, Mode mode);

    bool isHeld() const { return m_isHeld; }
    /// Whether anyone holds a lock on the slot. Asking does not get in the way of one who takes it.
    static bool isTaken(const std::filesystem::path& file, std::uint32_t slot);

    /// Call it in a child between fork() and exec(). The lock then lasts until both processes have let go.
    void keepAcrossExec() const;

private:
    Descriptor m_file;
    bool m_isHeld;
};

} // namespace headroom
