#pragma once

#include <algorithm>
#include <vector>

namespace headroom {

/// The value below which `fraction` of the values lie. There must be one at least, and `fraction` is under 1.
template <typename T>
T quantile(std::vector<T> values, double fraction)
{
    const auto chosen =
        values.begin() + static_cast<std::ptrdiff_t>(fraction * static_cast<double>(values.size()));
    std::ranges::nth_element(values, chosen);
    return *chosen;
}

/// The middle value, or the mean of the middle two. There must be one at least.
inline double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace headroom
