#include "core/base/encoding.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/system/code_page.h"

#include <QStringDecoder>

namespace headroom {

namespace {

thread_local std::optional<QByteArray> fallback;

std::optional<QString> convert(const QByteArray& bytes, const QByteArray& encoding)
{
    const std::optional<std::string> text = toUtf8(bytes.toStdString(), encoding.toStdString());
    return text ? std::optional(QString::fromStdString(*text)) : std::nullopt;
}

/// Without a byte order mark, UTF-16 shows in the zero halves of its first letters.
QStringDecoder::Encoding encodingOf(const QByteArray& bytes)
{
    if (const auto marked = QStringDecoder::encodingForData(bytes))
        return *marked;
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
        (bytes[1] == 0) == (bytes[3] == 0))
        return bytes[0] == 0 ? QStringDecoder::Utf16BE : QStringDecoder::Utf16LE;
    return QStringDecoder::Utf8;
}

} // namespace

std::optional<QString> decodeText(const QByteArray& bytes)
{
    QStringDecoder decode(encodingOf(bytes), QStringDecoder::Flag::Stateless);
    std::optional<QString> text = QString(decode(bytes));
    if (decode.hasError())
        text = fallback && !fallback->isEmpty() ? convert(bytes, *fallback) : std::nullopt;
    if (!text || text->contains(QChar::Null))
        return std::nullopt;
    text->replace("\r\n", "\n").replace('\r', '\n');
    return text;
}

FallbackEncoding::FallbackEncoding(const QString& name) : m_outer(std::exchange(fallback, name.toLatin1())) {}

FallbackEncoding::~FallbackEncoding()
{
    fallback = m_outer;
}

QString FallbackEncoding::current()
{
    return QString::fromLatin1(fallback.value_or(QByteArray()));
}

bool FallbackEncoding::isKnown(const QString& name)
{
    return !name.contains('/') && convert({}, name.toLatin1()).has_value();
}

void throwNotText(const QString& path)
{
    throw InputError(fill(fallback ? Tr::tr("%1: is not text in UTF-8 or UTF-16; save it as UTF-8, or name "
                                            "its encoding, as in encoding=cp1252 or encoding=gbk")
                                   : Tr::tr("%1: is not text in UTF-8 or UTF-16; save it as UTF-8"),
                          path));
}

} // namespace headroom
