#pragma once

#include <optional>
#include <string>

namespace headroom {

/// By the C library's iconv. Empty if the encoding is unknown, or the bytes are not in it.
std::optional<std::string> toUtf8(std::string bytes, const std::string& encoding);

} // namespace headroom
