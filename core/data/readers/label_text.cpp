#include "core/data/readers/label_text.h"

#include "core/base/numbers.h"

#include <QFile>

namespace headroom {

namespace {

float plausible(double value)
{
    return std::abs(value) < 1e9 ? static_cast<float>(value) : std::numeric_limits<float>::quiet_NaN();
}

} // namespace

float numberIn(QString text)
{
    bool isNumber = false;
    const double value = text.replace(',', '.').toDouble(&isNumber);
    return plausible(isNumber ? value : std::numeric_limits<double>::quiet_NaN());
}

float numberIn(const QJsonValue& value)
{
    return value.isDouble() ? plausible(value.toDouble()) : numberIn(value.toString());
}

bool isBlankCell(const QString& cell)
{
    static const QStringList blanks{"", "nan", "na", "n/a", "#n/a", "null", "none"};
    return blanks.contains(cell, Qt::CaseInsensitive);
}

cv::Size sizeFrom(float width, float height)
{
    constexpr float largest = 1e6; // Far past any image, yet safe to add.
    const auto side = [&](float length) { return cvRound(std::fmin(std::fmax(length, 0.0F), largest)); };
    return {side(width), side(height)};
}

int indexFrom(double number)
{
    return number >= 0 && number < std::numeric_limits<int>::max() ? static_cast<int>(number) : -1;
}

QByteArray glimpseOf(const QString& path)
{
    constexpr qint64 length = 32 * KiB;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QByteArray bytes = file.read(std::min(length, file.size()));
    if (file.size() > length && file.seek(std::max(file.size() - length, file.pos())))
        bytes.append(file.read(length));
    return bytes.replace('\0', QByteArray());
}

} // namespace headroom
