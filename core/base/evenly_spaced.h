#pragma once

#include <algorithm>
#include <vector>

namespace headroom {

/// At most `limit` of the items, in their order and beginning with the first. They stand for the whole list
/// where looking at all of it would take too long.
template <typename T>
std::vector<T> evenlySpaced(const std::vector<T>& items, std::size_t limit)
{
    const std::size_t count = std::min(items.size(), limit);
    std::vector<T> chosen;
    chosen.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        chosen.push_back(items[index * items.size() / count]);
    return chosen;
}

} // namespace headroom
