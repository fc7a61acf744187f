#include "core/system/disk.h"

#include <algorithm>
#include <fcntl.h>
#include <limits>
#include <tuple>
#include <unistd.h>

namespace headroom {

namespace {

std::error_code lastError()
{
    return {errno, std::generic_category()};
}

struct flock wholeFile()
{
    return {.l_type = F_WRLCK, .l_whence = SEEK_SET};
}

} // namespace

std::error_code syncToDisk(const std::filesystem::path& path)
{
    const Descriptor file(path, O_RDONLY);
    if (file.number() < 0)
        return lastError();
    const int status = fsync(file.number());
    // Some file systems cannot sync a folder, and nothing better can be done on them.
    const bool isDone = status == 0 || errno == EINVAL || errno == ENOTSUP;
    return isDone ? std::error_code() : lastError();
}

std::error_code syncFileSystem(const std::filesystem::path& path)
{
    const Descriptor file(path, O_RDONLY);
    return file.number() >= 0 && syncfs(file.number()) == 0 ? std::error_code() : lastError();
}

void dropFromPageCache(const std::filesystem::path& path)
{
    posix_fadvise(Descriptor(path, O_RDONLY).number(), 0, 0, POSIX_FADV_DONTNEED);
}

Bytes freeDiskBytes(const std::filesystem::path& path)
{
    std::error_code unknown; // After an error, space() gives the largest value.
    return static_cast<Bytes>(std::min<std::uintmax_t>(std::filesystem::space(path, unknown).available,
                                                       std::numeric_limits<Bytes>::max()));
}

Descriptor::Descriptor(const std::filesystem::path& path, int flags)
    : m_number(open(path.c_str(), flags | O_CLOEXEC, 0666))
{
}

Descriptor::~Descriptor()
{
    if (m_number >= 0)
        close(m_number);
}

FileLock::FileLock(const std::filesystem::path& path) : m_file(path, O_RDWR | O_CREAT)
{
    struct flock lock = wholeFile();
    if (m_file.number() < 0) {
        m_failure = lastError();
        return;
    }
    const int status = fcntl(m_file.number(), F_OFD_SETLK, &lock);
    // Any error but these two means a file system without locks, which must not stop a run.
    if (status != 0 && (errno == EAGAIN || errno == EACCES))
        m_failure = std::make_error_code(std::errc::device_or_resource_busy);
}

bool FileLock::isHeld(const std::filesystem::path& path)
{
    struct flock lock = wholeFile();
    return fcntl(Descriptor(path, O_RDONLY).number(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

SpaceReserve::SpaceReserve(const std::filesystem::path& folder)
    : m_folder(folder), m_file(folder, O_RDWR | O_TMPFILE)
{
}

bool SpaceReserve::hold(Bytes size)
{
    const bool isAllocated = fallocate(m_file.number(), 0, 0, size) == 0;
    if (isAllocated)
        return true;
    release(); // A failed fallocate() may have allocated a part.
    return freeBytes() >= size;
}

Bytes SpaceReserve::freeBytes() const
{
    return freeDiskBytes(m_folder);
}

void SpaceReserve::release()
{
    std::ignore = ftruncate(m_file.number(), 0);
}

} // namespace headroom
