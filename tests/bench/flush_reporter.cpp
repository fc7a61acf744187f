// Preloaded into a program, this reports each flush to power_cuts.py in place of doing it, and waits until
// that has been noted.

#include <cstdlib>
#include <cstring>
#include <string>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace {

int report(const std::string& path)
{
    sockaddr_un address{.sun_family = AF_UNIX};
    const char* const listener = std::getenv("FLUSH_LISTENER");
    if (listener == nullptr)
        std::abort();
    std::strncpy(address.sun_path, listener, sizeof address.sun_path - 1);
    const int connection = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    char answer = 0;
    if (connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        write(connection, path.data(), path.size()) < 0 || read(connection, &answer, 1) != 1)
        _exit(1); // The power is gone.
    return close(connection);
}

int reportFile(int descriptor)
{
    return report("/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(descriptor));
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" int fsync(int descriptor)
{
    return reportFile(descriptor);
}

extern "C" int fdatasync(int descriptor)
{
    return reportFile(descriptor);
}

extern "C" int syncfs(int /*descriptor*/) noexcept
{
    return report("everything");
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
