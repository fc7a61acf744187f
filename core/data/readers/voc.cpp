// Pascal VOC: an XML file for each image, beside it or in a folder of their own.

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/readers/label_sheets.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace headroom {
namespace {

struct Annotation {
    QString imageName;
    cv::Size size;
    std::vector<std::pair<QString, Box>> objects;
    int shapeless = 0; // objects without a box
};

class AnnotationParser {
public:
    explicit AnnotationParser(const QString& path) : m_path(path)
    {
        // Tools write UTF-8 whatever their first line says, so that is tried before the declared encoding.
        const QByteArray bytes = readFile(path, 256 * MiB);
        if (const std::optional<QString> text = decodeText(bytes))
            m_xml.addData(text->trimmed().remove(QRegularExpression(R"(^<\?xml[^>\n]*>)")));
        else
            m_xml.addData(bytes);
    }

    /// Empty if it is XML of another kind. Throws InputError.
    std::optional<Annotation> parse()
    {
        if (m_xml.readNextStartElement() && !isAt("annotation"))
            return std::nullopt;
        while (m_xml.readNextStartElement()) {
            if (isAt("filename"))
                m_annotation.imageName = text();
            else if (isAt("size"))
                readSize();
            else if (isAt("object"))
                readObject();
            else
                m_xml.skipCurrentElement();
        }
        if (m_xml.hasError())
            throw InputError(fill(Tr::tr("%1: line %2: %3"), m_path, m_xml.lineNumber(),
                                  m_xml.errorString().remove(QRegularExpression("\\.$"))));
        return m_annotation;
    }

private:
    bool isAt(const char* name) const
    {
        return m_xml.name().compare(QLatin1String(name), Qt::CaseInsensitive) == 0;
    }
    QString text() { return m_xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed(); }

    QHash<QString, QString> fields()
    {
        QHash<QString, QString> byName;
        while (m_xml.readNextStartElement()) {
            const QString name = m_xml.name().toString().toLower();
            byName[name] = text();
        }
        return byName;
    }

    void readSize()
    {
        const QHash<QString, QString> size = fields();
        const auto side = [&](const char* name) { return cvRound(std::fmax(numberIn(size[name]), 0)); };
        m_annotation.size = {side("width"), side("height")};
    }

    Bounds readBounds()
    {
        const QHash<QString, QString> corners = fields();
        const auto edge = [&](const char* name) {
            const float value = numberIn(corners[name]);
            if (std::isnan(value) && !m_xml.hasError())
                m_xml.raiseError(fill(Tr::tr("<%1> is “%2”, which is no number"), name, corners[name]));
            return value;
        };
        return {edge("xmin"), edge("ymin"), edge("xmax"), edge("ymax")};
    }

    /// A person's head and hands are <part>s with boxes of their own, which are passed over.
    void readObject()
    {
        QString name;
        Box box;
        bool hasBounds = false;
        while (m_xml.readNextStartElement()) {
            if (isAt("name")) {
                name = text();
            } else if (isAt("bndbox")) {
                box.bounds = readBounds();
                hasBounds = true;
            } else if (isAt("difficult")) {
                const bool isDifficult = QStringList{"1", "true"}.contains(text(), Qt::CaseInsensitive);
                box.role = isDifficult ? Box::Role::Doubtful : Box::Role::Object;
            } else {
                m_xml.skipCurrentElement();
            }
        }
        if (!hasBounds)
            ++m_annotation.shapeless;
        else if (!name.isEmpty())
            m_annotation.objects.emplace_back(name, box);
        else if (!m_xml.hasError())
            m_xml.raiseError(Tr::tr("an object has no <name>"));
    }

    QString m_path;
    QXmlStreamReader m_xml;
    Annotation m_annotation;
};

QStringList xmlFilesOf(const Listing& listing)
{
    return listing.others.filter(QRegularExpression("\\.xml$", QRegularExpression::CaseInsensitiveOption));
}

void addSheet(LabelSheets& labels, const QString& file, const Annotation& annotation)
{
    // Files are often renamed after labelling, which leaves <filename> behind.
    std::vector<int> images = labels.finder().namesakesOf(file);
    if (images.size() != 1) {
        if (std::vector<int> named = labels.finder().find(annotation.imageName, file); !named.empty())
            images = std::move(named);
    }
    const QString name =
        annotation.imageName.isEmpty() ? file.section('/', -1).chopped(4) : annotation.imageName;
    Sheet sheet{
        .file = file, .image = labels.finder().only(images, name, file), .declaredSize = annotation.size};
    for (const auto& [className, box] : annotation.objects)
        sheet.boxes.emplace_back(box).classIndex = labels.classNamed(className);
    labels.sheets().push_back(std::move(sheet));

    if (annotation.shapeless > 0)
        labels.report(
            Problem::Severity::Warning, file,
            fill(Tr::tr("has objects without a <bndbox>, which are left out (%1)"), annotation.shapeless));
}

} // namespace

bool hasVoc(const Listing& listing)
{
    return std::ranges::any_of(xmlFilesOf(listing), [&](const QString& file) {
        const QByteArray glimpse = glimpseOf(listing.absolute(file)).toLower();
        return glimpse.contains("<annotation") && glimpse.contains("<bndbox");
    });
}

std::optional<Dataset> readVoc(const ReadRequest& request)
{
    const Listing& listing = request.listing;
    LabelSheets labels(request);
    const QStringList files = xmlFilesOf(listing);
    QStringList sizeless;
    for (std::int64_t done = 0; const QString& file : files) {
        request.monitor.report(done++, files.size());
        try {
            if (const std::optional<Annotation> annotation =
                    AnnotationParser(listing.absolute(file)).parse()) {
                addSheet(labels, file, *annotation);
                if (annotation->size.empty())
                    sizeless.append(file);
            }
        } catch (const InputError& error) {
            leaveOut(labels.dataset(), listing.absolute(file), error);
        }
    }
    if (!sizeless.isEmpty())
        labels.report(Problem::Severity::Warning, sizeless.first(),
                      fill(Tr::tr("gives no size, so the image's own is used, as for all such files (%1)"),
                           formatCount(sizeless.size())));

    const QStringList names = labels.dataset().profile.classes;
    labels.sortClasses([&](int one, int other) { return naturalLess(names[one], names[other]); });
    labels.applySplits(labels.splitLists());
    return std::move(labels).finish();
}

} // namespace headroom
