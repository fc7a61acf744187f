#pragma once

#include "core/base/numbers.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

#include <chrono>
#include <optional>

/// The translation context of everything that is not a QObject. It is global because lupdate loses track of
/// the namespace in a function that returns a qualified type.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

namespace headroom {

namespace detail {

template <typename T>
QString asText(const T& value)
{
    if constexpr (std::is_arithmetic_v<T>)
        return QString::number(value);
    else
        return QString(value);
}

} // namespace detail

/// Replaces %1, %2, ... in one pass. Chained arg() calls would also replace a "%2" in a file's name.
template <typename... Values>
QString fill(const QString& pattern, const Values&... values)
{
    return pattern.arg(detail::asText(values)...);
}

/// Insertions, deletions, replacements and swaps of neighbours each count once.
int editDistance(const QString& from, const QString& to);

/// The candidate that takes the fewest edits to reach, ignoring case.
QString nearest(const QString& word, const QStringList& candidates);

/// Orders "2.png" before "10.png", the same under every locale.
bool naturalLess(QStringView left, QStringView right);

/// "60,000" in the user's locale. For display only, like the two below.
QString formatCount(std::int64_t count);
/// "312 MiB", "1.5 GiB".
QString formatBytes(Bytes bytes);
/// "45 s", "12 min", "2 h 5 min".
QString formatDuration(std::chrono::duration<double> duration);

} // namespace headroom
