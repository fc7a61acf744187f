#include "core/system/code_page.h"

#include <cstdint>
#include <iconv.h>

namespace headroom {

std::optional<std::string> toUtf8(std::string bytes, const std::string& encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    std::string converted(4 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = converted.data();
    std::size_t unread = bytes.size();
    std::size_t room = converted.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    converted.resize(converted.size() - room);
    return unread == 0 ? std::optional(std::move(converted)) : std::nullopt;
}

} // namespace headroom
