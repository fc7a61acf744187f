#include "core/data/readers/xml_file.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace headroom {

XmlFile::XmlFile(QString path) : m_path(std::move(path))
{
    const QByteArray bytes = readFile(m_path, largestLabelFile);
    const std::optional<QString> text = decodeText(bytes);
    // No labelling tool declares any, and a few can expand to gigabytes.
    if (text ? text->contains("<!ENTITY") : bytes.contains("<!ENTITY"))
        throw InputError(fill(Tr::tr("%1: declares XML entities, which Headroom does not expand"), m_path));

    // Tools write UTF-8 whatever their first line says, so that is tried before the declared encoding.
    static const QRegularExpression declaration(R"(^<\?xml[^>\n]*>)");
    static const QRegularExpression latin1(R"(^<\?xml[^>]*(8859-1\b|latin-?1))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (text)
        addData(text->trimmed().remove(declaration));
    else if (QString::fromLatin1(bytes.left(200)).contains(latin1))
        addData(bytes);
    else
        throwNotText(m_path);
}

void XmlFile::check() const
{
    if (hasError())
        throw LineError(m_path, line(), errorString().remove(QRegularExpression("\\.$")));
}

} // namespace headroom
