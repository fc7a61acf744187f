// CVAT's own XML, for images and for videos whose frames were exported with it.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/common/annotation_collector.h"
#include "core/formats/common/pose_labels.h"
#include "core/formats/common/xml_file.h"

namespace headroom {

namespace {

bool isCvat(const QString& path)
{
    const QByteArray peeked = peekEnds(path);
    return peeked.contains("<annotations") && (peeked.contains("<image ") || peeked.contains("<track "));
}

class CvatFile {
public:
    CvatFile(const QString& file, const ReadRequest& request, AnnotationCollector& labels)
        : m_file(file), m_wantsAll(request.wantsAll), m_joinsGroups(request.wants(LabelKind::Regions)),
          m_labels(labels), m_xml(request.listing.absolute(file))
    {
    }

    /// Throws if the file is damaged. The <image> elements before the damage have been added by then.
    void read()
    {
        m_xml.readNextStartElement();
        while (m_xml.readNextStartElement()) {
            if (m_xml.isAt("meta"))
                readLabelNames();
            else if (m_xml.isAt("image"))
                readImage();
            else if (m_xml.isAt("track"))
                readTrack();
            else
                m_xml.skipCurrentElement();
        }
        // The check comes first, since in a damaged file any frame may lack the shapes of a later track.
        m_xml.check();
        addFrames();
    }

private:
    /// Registers the declared labels, so that the classes keep the project's order.
    void readLabelNames()
    {
        for (bool followsLabel = false; !m_xml.atEnd() && !(m_xml.isEndElement() && m_xml.isAt("meta"));
             m_xml.readNext()) {
            if (!m_xml.isStartElement())
                continue;
            const bool isLabelName = followsLabel && m_xml.isAt("name");
            followsLabel = m_xml.isAt("label");
            if (isLabelName)
                m_labels.classNamed(m_xml.content());
        }
    }

    void readImage()
    {
        const QString subset = m_xml.attribute("subset");
        const QString name =
            subset.isEmpty() ? m_xml.attribute("name") : subset + '/' + m_xml.attribute("name");
        const int line = m_xml.line();
        ImageAnnotations annotated{.file = m_file,
                                   .split = splitOfFolders(m_file + '/' + subset + '/'),
                                   .declaredSize = sizeFrom(number("width"), number("height"))};
        std::multimap<int, Shape> byLayer; // CVAT shows the shapes of a higher z_order on top.
        while (m_xml.readNextStartElement()) {
            const int layer = m_xml.attribute("z_order").toInt();
            readLabel(annotated, m_xml.attribute("label"),
                      m_joinsGroups ? indexFrom(number("group_id")) : -1);
            for (Shape& shape : std::exchange(annotated.shapes, {}))
                byLayer.emplace(layer, std::move(shape));
        }
        for (auto& [layer, shape] : byLayer)
            annotated.shapes.push_back(std::move(shape));
        if (!m_xml.hasError())
            m_labels.addFor(name, std::move(annotated), line);
    }

    void readTrack()
    {
        const QString label = m_xml.attribute("label");
        const QString subset = m_xml.attribute("subset");
        int id = m_wantsAll ? indexFrom(number("id")) : -1;
        if (const int group = indexFrom(number("group_id"));
            group > 0) // The tracks of a group follow one object.
            id = m_trackOfGroup.try_emplace(group, id).first->second;
        while (m_xml.readNextStartElement()) {
            if (m_xml.attribute("outside") == "1") {
                m_xml.skipCurrentElement();
                continue;
            }
            ImageAnnotations& frame = m_frames[{subset, m_xml.attribute("frame").toInt()}];
            readLabel(frame, label, id);
            if (id >= 0)
                frame.instanceWithId(id).edit().track =
                    findOrAppend(schemaOf(m_labels.dataset()).tracks, QString::number(id));
        }
    }

    void addFrames()
    {
        for (auto& [frame, annotated] : m_frames) {
            const auto& [subset, index] = frame;
            annotated.file = m_file;
            annotated.split = splitNamedBy(subset);
            m_labels.addFor((subset.isEmpty() ? QString() : subset + '/') + "frame_" +
                                QString::number(index).rightJustified(6, '0'),
                            std::move(annotated), 0);
        }
    }

    void readSkeleton(Instance& instance, const QString& label)
    {
        instance.classIndex = m_labels.classNamed(label);
        while (m_xml.readNextStartElement()) {
            const int index = findOrAppend(schemaOf(m_labels.dataset()).keypoints, m_xml.attribute("label"));
            if (const std::vector<cv::Point2f> at = points();
                at.size() == 1 && m_xml.attribute("outside") != "1")
                placeKeypoint(instance.edit().keypoints, index,
                              {.x = at[0].x, .y = at[0].y, .isHidden = m_xml.attribute("occluded") == "1"});
            m_xml.skipCurrentElement();
        }
    }

    /// `group` is the id of the object that the label is a part of, or -1.
    void readLabel(ImageAnnotations& annotated, const QString& label, int group)
    {
        if (m_wantsAll && m_xml.isAt("skeleton")) {
            readSkeleton(annotated.instanceWithId(group), label);
            return;
        }
        std::optional<Shape> shape = this->shape();
        if (m_xml.isAt("tag") && !label.isEmpty()) {
            annotated.tags.push_back(m_labels.tagNamed(label));
        } else if (shape && !label.trimmed().isEmpty()) {
            shape->classIndex = m_labels.classNamed(label);
            shape->group = group;
            shape->line = m_xml.line();
            annotated.shapes.push_back(*std::move(shape));
        } else {
            m_labels.report(
                Severity::Warning, m_file,
                fill(Tr::tr("this <%1> has no label, or is no shape that Headroom learns, and is left out"),
                     m_xml.name().toString()),
                Problem::Kind::BadLabel, m_xml.line());
        }
        m_xml.skipCurrentElement();
    }

    std::optional<Shape> shape() const
    {
        const float degrees = std::isnan(number("rotation")) ? 0 : number("rotation");
        if (m_xml.isAt("box"))
            return Shape{.form = Shape::rectangle(
                             {number("xtl"), number("ytl"), number("xbr"), number("ybr")}, degrees),
                         .isBox = true};
        if (m_xml.isAt("ellipse"))
            return Shape{Shape::ellipse(
                Bounds::around(number("cx"), number("cy"), {2 * number("rx"), 2 * number("ry")}), degrees)};
        if (m_xml.isAt("polygon"))
            return Shape{Shape::Polygon{points()}};
        if (m_xml.isAt("polyline") || m_xml.isAt("points"))
            return Shape{Shape::Stroke{points(), m_xml.isAt("polyline")}};
        if (!m_xml.isAt("mask"))
            return std::nullopt;
        const cv::Size corner = sizeFrom(number("left"), number("top"));
        Shape::Runs runs{{{corner.width, corner.height}, sizeFrom(number("width"), number("height"))}};
        for (const QString& length : m_xml.attribute("rle").split(','))
            runs.lengths.push_back(length.toUInt());
        return Shape{runs};
    }

    float number(const char* attribute) const { return numberIn(m_xml.attribute(attribute)); }

    std::vector<cv::Point2f> points() const
    {
        std::vector<cv::Point2f> points;
        for (const QString& point : m_xml.attribute("points").split(';', Qt::SkipEmptyParts))
            points.emplace_back(numberIn(point.section(',', 0, 0)), numberIn(point.section(',', 1)));
        return points;
    }

    const QString& m_file;
    bool m_wantsAll;
    bool m_joinsGroups;
    AnnotationCollector& m_labels;
    XmlFile m_xml;
    std::map<std::pair<QString, int>, ImageAnnotations> m_frames; // by subset and frame number
    std::map<int, int> m_trackOfGroup;
};

std::optional<Dataset> readCvat(const ReadRequest& request)
{
    AnnotationCollector labels(request);
    labels.readEach(request.listing.select(request.listing.othersWithSuffix({"xml"}), isCvat),
                    [&](const QString& file) { CvatFile(file, request, labels).read(); });
    return std::move(labels).finishForLikeliestKind();
}

} // namespace

Format cvatFormat()
{
    return {.name = "cvat",
            .kinds = {LabelKind::Boxes},
            .kindsOnRequest = {LabelKind::Mask, LabelKind::Regions, LabelKind::Tags},
            .maskRank = 5,
            .probe =
                [](const Listing& listing) {
                    return Probe::ofAny(listing, listing.othersWithSuffix({"xml"}), isCvat);
                },
            .read = readCvat};
}

} // namespace headroom
