#pragma once

#include <QJsonValue>
#include <QString>

#include <opencv2/core.hpp>

namespace headroom {

/// A number with a decimal point or comma. Not a number if it is neither.
float numberIn(QString text);
float numberIn(const QJsonValue& value);

/// Empty, or one of the ways to write "no value".
bool isBlankCell(const QString& cell);

/// Whole pixels, and 0 for what is no size.
cv::Size sizeFrom(float width, float height);

/// A number from a file as an index. -1 if it can be none.
int indexFrom(double number);

/// The first and last bytes of a file, without the zeros of UTF-16: enough to tell its kind.
QByteArray glimpseOf(const QString& path);

} // namespace headroom
