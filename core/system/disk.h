#pragma once

#include "core/base/numbers.h"

#include <filesystem>
#include <system_error>

namespace headroom {

/// Returns once a file's content, or a folder's list of names, is on the disk itself.
std::error_code syncToDisk(const std::filesystem::path& path);

/// Likewise for everything on the file system that holds `path`. For thousands of small files that is far
/// quicker than each by itself.
std::error_code syncFileSystem(const std::filesystem::path& path);

/// Evicts a synced file from the page cache, so that the next reader gets it from the disk.
void dropFromPageCache(const std::filesystem::path& path);

/// The space that this user can still fill on the disk that holds `path`, or the largest value if that cannot
/// be known. Unlike QStorageInfo, it does not need the disk in the table of mounts, which in a chroot lacks
/// it.
Bytes freeDiskBytes(const std::filesystem::path& path);

/// Owns a POSIX file descriptor.
class Descriptor {
public:
    Descriptor(const std::filesystem::path& path, int flags);
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    /// The number is negative if the file could not be opened.
    int number() const { return m_number; }

private:
    int m_number;
};

/// An exclusive lock on a file. The kernel holds it, so it works across containers and ends with its
/// process, however that ends.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);

    /// The error is `device_or_resource_busy` if another process or thread has the lock.
    std::error_code failure() const { return m_failure; }
    static bool isHeld(const std::filesystem::path& path);

private:
    Descriptor m_file;
    std::error_code m_failure;
};

/// Disk space that no other program can take. It is a file without a name, so it is freed
/// when its process ends.
class SpaceReserve {
public:
    explicit SpaceReserve(const std::filesystem::path& folder);

    /// Returns false if the disk lacks the space. Where space cannot be reserved, this only checks
    /// that it is free.
    bool hold(Bytes size);
    void release();
    /// The free space on the disk, not counting the reserve.
    Bytes freeBytes() const;

private:
    std::filesystem::path m_folder;
    Descriptor m_file;
};

} // namespace headroom
