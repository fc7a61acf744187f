#include "core/data/image_header.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/data/image_file.h"

#include <QDataStream>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

namespace headroom {

namespace {

struct Claim {
    cv::Size size;
    double mostPixelsPerByte = densestPixels;
};

/// BMP or PNM. Qt's readers give no size for a very large one.
Claim claimOfBitmap(const QByteArray& start)
{
    constexpr qsizetype bmpHeaderEnd = 26;
    constexpr int oldBmpHeader = 12;
    const auto side = [](double length) { return static_cast<int>(std::min(std::abs(length), 1e9)); };
    const auto number = [&](int offset) { return qFromLittleEndian<qint32>(start.constData() + offset); };
    if (start.startsWith("BM") && start.size() >= bmpHeaderEnd && number(14) > oldBmpHeader)
        return {{side(number(18)), side(number(22))}};
    static const QRegularExpression pnm(R"(^P[1-6](?:\s|#.*+)++(\d+)(?:\s|#.*+)++(\d+))");
    const QRegularExpressionMatch sides =
        start.startsWith('P') ? pnm.match(QString::fromLatin1(start)) : QRegularExpressionMatch();
    return {{side(sides.captured(1).toDouble()), side(sides.captured(2).toDouble())}};
}

/// Of the first page. BigTIFF has wider fields, and is otherwise the same.
Claim claimOfTiff(QIODevice& file)
{
    QDataStream stream(&file);
    stream.setByteOrder(file.read(2) == "II" ? QDataStream::LittleEndian : QDataStream::BigEndian);
    const auto read = [&]<typename T>(T value) -> quint64 {
        stream >> value;
        return value;
    };
    const bool isBig = read(quint16{}) == 43;
    const auto readWide = [&] { return isBig ? read(quint64{}) : read(quint32{}); };
    file.skip(isBig ? 4 : 0);
    if (const quint64 page = readWide();
        std::cmp_greater(page, file.size()) || !file.seek(static_cast<qint64>(page)))
        return {};

    enum Tag : std::uint16_t { Width = 256, Height = 257, Compression = 259 };
    constexpr quint64 shortType = 3;
    std::map<quint64, int> tags;
    for (quint64 left = std::min<quint64>(isBig ? read(quint64{}) : read(quint16{}), 64);
         left > 0 && !file.atEnd(); --left) {
        const qint64 next = file.pos() + (isBig ? 20 : 12);
        const quint64 tag = read(quint16{});
        const quint64 type = read(quint16{});
        readWide();
        tags[tag] = static_cast<int>(std::min<quint64>(type == shortType ? read(quint16{}) : read(quint32{}),
                                                       std::numeric_limits<int>::max()));
        file.skip(next - file.pos());
    }
    // Some of its compressions know no bound.
    return {{tags[Width], tags[Height]},
            tags[Compression] <= 1 ? 8 : std::numeric_limits<double>::infinity()};
}

} // namespace

void checkImageClaim(cv::Size size, double mostPixels, const QString& name)
{
    if (std::max(size.width, size.height) > largestImageSide || pixelCount(size) > mostImagePixels)
        throw InputError(fill(Tr::tr("%1: at %2×%3 is past the limit of %4 pixels a side and %5 in all"),
                              name, size.width, size.height, formatCount(largestImageSide),
                              formatCount(mostImagePixels)));
    if (static_cast<double>(pixelCount(size)) > mostPixels)
        throw InputError(fill(
            Tr::tr("%1: is damaged: its header claims %2×%3 pixels, which is more than the file can hold"),
            name, size.width, size.height));
}

void checkImageHeader(QIODevice& file, const QString& name)
{
    static const std::vector<std::pair<QByteArray, const char*>> formats{
        {"\x89PNG", "png"}, {"\xff\xd8", "jpeg"}, {"GIF", "gif"}};
    const QByteArray magic = file.peek(4);
    Claim claim =
        magic.startsWith("II") || magic.startsWith("MM") ? claimOfTiff(file) : claimOfBitmap(file.peek(1024));
    for (const auto& [start, format] : formats) {
        if (magic.startsWith(start)) {
            const QSize size = QImageReader(&file, format).size();
            claim.size = {size.width(), size.height()};
        }
    }
    file.seek(0);
    checkImageClaim(claim.size, claim.mostPixelsPerByte * static_cast<double>(file.size()), name);
}

bool isCutShortJpeg(QByteArrayView bytes)
{
    // A thumbnail in one of the segments before the scan has an end mark of its own.
    constexpr uchar startOfScan = 0xDA;
    const auto at = [&](qsizetype index) { return static_cast<uchar>(bytes[index]); };
    qsizetype position = 2;
    while (position + 3 < bytes.size() && at(position) == 0xFF && at(position + 1) != startOfScan)
        position += at(position + 1) == 0xFF ? 1 : 2 + 256 * at(position + 2) + at(position + 3);
    return bytes.indexOf("\xff\xd9", position) < 0;
}

} // namespace headroom
