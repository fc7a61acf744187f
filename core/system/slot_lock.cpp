#include "core/system/slot_lock.h"

#include <cerrno>
#include <fcntl.h>

namespace headroom {

namespace {

bool lockSlot(int file, std::uint32_t slot, SlotLock::Mode mode)
{
    const bool isShared = mode == SlotLock::Mode::Shared;
    struct flock lock{.l_type = static_cast<short>(isShared ? F_RDLCK : F_WRLCK),
                      .l_whence = SEEK_SET,
                      .l_start = slot,
                      .l_len = 1};
    while (fcntl(file, mode == SlotLock::Mode::Exclusive ? F_OFD_SETLK : F_OFD_SETLKW, &lock) != 0) {
        if (errno != EINTR)
            return errno != EAGAIN && errno != EACCES;
    }
    return true;
}

} // namespace

SlotLock::SlotLock(const std::filesystem::path& file, std::uint32_t slot, Mode mode)
    : m_file(file, O_RDWR | O_CREAT), m_isHeld(lockSlot(m_file.number(), slot, mode))
{
}

bool SlotLock::isTaken(const std::filesystem::path& file, std::uint32_t slot)
{
    struct flock lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = slot, .l_len = 1};
    return fcntl(Descriptor(file, O_RDONLY).number(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

void SlotLock::keepAcrossExec() const
{
    fcntl(m_file.number(), F_SETFD, 0);
}

} // namespace headroom
