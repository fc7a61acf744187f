#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace headroom {
namespace {

/// Takes the leading digits off `text` and returns them without leading zeros.
QStringView takeNumber(QStringView& text)
{
    const auto length = std::ranges::find_if_not(text, [](QChar c) { return c.isDigit(); }) - text.begin();
    QStringView digits = text.first(length);
    text = text.sliced(length);
    while (digits.startsWith(u'0'))
        digits = digits.sliced(1);
    return digits;
}

} // namespace

int editDistance(const QString& from, const QString& to)
{
    std::vector table(from.size() + 1, std::vector<int>(to.size() + 1));
    for (int i = 0; i <= from.size(); ++i) {
        for (int j = 0; j <= to.size(); ++j) {
            if (i == 0 || j == 0) {
                table[i][j] = i + j;
                continue;
            }
            const int replace = table[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
            table[i][j] = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1, replace});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                table[i][j] = std::min(table[i][j], table[i - 2][j - 2] + 1);
        }
    }
    return table.back().back();
}

QString nearest(const QString& word, const QStringList& candidates)
{
    const QString typed = word.toLower().left(64);
    const auto distance = [&](const QString& candidate) {
        // "batch_size" is far from "batch" by edits, yet plainly means it.
        const bool extends = std::min(typed.size(), candidate.size()) >= 3 &&
                             (typed.contains(candidate) || candidate.startsWith(typed));
        const int edits = editDistance(typed, candidate);
        return std::pair(extends ? std::min(edits, 2) : edits, edits);
    };
    return candidates.isEmpty() ? QString() : *std::ranges::min_element(candidates, {}, distance);
}

bool naturalLess(QStringView left, QStringView right)
{
    QStringView a = left;
    QStringView b = right;
    while (!a.isEmpty() && !b.isEmpty()) {
        if (a.front().isDigit() && b.front().isDigit()) {
            const QStringView x = takeNumber(a);
            const QStringView y = takeNumber(b);
            if (x != y)
                return x.size() != y.size() ? x.size() < y.size() : x < y;
        } else if (a.front().toLower() != b.front().toLower()) {
            return a.front().toLower() < b.front().toLower();
        } else {
            a = a.sliced(1);
            b = b.sliced(1);
        }
    }
    return a.isEmpty() && b.isEmpty() ? left < right : a.isEmpty();
}

QString formatCount(std::int64_t count)
{
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    return locale.toString(static_cast<qlonglong>(count));
}

QString formatBytes(Bytes bytes)
{
    const auto in = [&](Bytes unit, int decimals) {
        return QLocale().toString(static_cast<double>(bytes) / static_cast<double>(unit), 'f', decimals);
    };
    if (bytes >= 1000 * MiB)
        return fill(Tr::tr("%1 GiB"), in(GiB, bytes >= 10 * GiB ? 1 : 2));
    return bytes >= MiB ? fill(Tr::tr("%1 MiB"), in(MiB, 0)) : fill(Tr::tr("%1 KiB"), in(KiB, 0));
}

QString formatDuration(std::chrono::duration<double> duration)
{
    const long seconds = std::lround(duration.count());
    if (seconds < 100)
        return fill(Tr::tr("%1 s"), seconds);
    const long minutes = (seconds + 30) / 60;
    if (minutes % 60 == 0)
        return fill(Tr::tr("%1 h"), minutes / 60);
    return minutes < 60 ? fill(Tr::tr("%1 min"), minutes)
                        : fill(Tr::tr("%1 h %2 min"), minutes / 60, minutes % 60);
}

} // namespace headroom
