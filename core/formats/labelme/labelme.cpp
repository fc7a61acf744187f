// LabelMe: a JSON file for each image, with shapes or flags, and perhaps with the image itself.

#include "core/base/text.h"
#include "core/formats/common/annotation_collector.h"
#include "core/formats/common/pose_labels.h"
#include "core/io/encoding.h"
#include "core/io/files.h"

#include <QDir>
#include <QJsonArray>

namespace headroom {

namespace {

bool isLabelMe(const QString& path)
{
    const QByteArray peeked = peekEnds(path);
    return hasKeys(peeked, {"shapes", "imagePath"}) || hasKeys(peeked, {"shapes", "imageData"});
}

QByteArray bytesIn(const QJsonValue& base64)
{
    return QByteArray::fromBase64(base64.toString().toLatin1());
}

class EmbeddedImage final : public FrameStore {
public:
    explicit EmbeddedImage(QString path) : m_path(std::move(path)), m_encoding(NamedEncoding::current()) {}

    bool holds(int frame) const override { return frame == 0; }

    cv::Mat decode(int /*frame*/) const override
    {
        const NamedEncoding encoding(m_encoding);
        return decodeStored(bytesIn(readJsonFile(m_path)["imageData"]), m_path);
    }

private:
    QString m_path;
    QString m_encoding;
};

/// The result is empty if the shape is of an unknown kind or lacks its points.
std::optional<Shape> shapeIn(const QJsonValue& json, const QString& path)
{
    std::vector<cv::Point2f> points;
    for (const QJsonValue point : json["points"].toArray())
        points.emplace_back(numberIn(point[0]), numberIn(point[1]));
    const QString kind = json["shape_type"].toString("polygon");
    const Bounds bounds = Shape{Shape::Polygon{points}}.bounds();
    if (kind == "rectangle" && points.size() >= 2)
        return Shape{.form = Shape::rectangle(bounds), .isBox = true};
    if (kind == "circle" && points.size() == 2) {
        const auto diameter = static_cast<float>(2 * cv::norm(points[1] - points[0]));
        return Shape{Shape::ellipse(Bounds::around(points[0].x, points[0].y, {diameter, diameter}))};
    }
    if ((kind == "polygon" || kind == "rotation" || kind == "oriented_rectangle") && points.size() >= 3)
        return Shape{.form = Shape::Polygon{points}, .isBox = kind != "polygon"};
    if (kind == "mask" && points.size() == 2) {
        const cv::Mat bitmap = decodeStored(bytesIn(json["mask"]), path);
        cv::Mat first;
        cv::extractChannel(bitmap, first, 0);
        return Shape{Shape::runsOf(first != 0, {cvFloor(bounds.left), cvFloor(bounds.top)})};
    }
    if ((kind.startsWith("line") || kind.startsWith("point")) && !points.empty())
        return Shape{Shape::Stroke{points, kind.startsWith("line")}};
    return std::nullopt;
}

/// Files are often renamed after labelling, so an image of the same name beside the label file is preferred
/// to "imagePath". The embedded image is the last resort.
void findImage(ImageAnnotations& annotated, const QJsonObject& json, const AnnotationCollector& labels,
               const Listing& listing)
{
    const QString folder = parentOf(annotated.file);
    const QString written = json["imagePath"].toString().replace('\\', '/');
    std::vector<int> found = labels.finder().namesakesOf(annotated.file);
    if (found.size() != 1 || parentOf(listing.images[found.front()]) != folder) {
        if (std::vector<int> named =
                labels.finder().find(QDir::cleanPath("./" + folder + '/' + written), annotated.file);
            !named.empty())
            found = std::move(named);
    }
    if (const QString path = listing.absolute(annotated.file);
        found.size() != 1 && json["imageData"].isString())
        annotated.embedded = std::make_shared<ImageRef>(
            probeEmbedded(bytesIn(json["imageData"]), path, 0, std::make_shared<EmbeddedImage>(path)));
    else
        annotated.image = labels.finder().only(found, written, annotated.file);
}

/// A point in a group is a keypoint of that object, unless the object has one of its name already.
bool addAsKeypoint(ImageAnnotations& annotated, const Shape& shape, const QString& name, Dataset& dataset)
{
    const auto* const stroke = std::get_if<Shape::Stroke>(&shape.form);
    if (shape.group < 0 || stroke == nullptr || stroke->points.size() != 1)
        return false;
    return placeKeypoint(annotated.instanceWithId(shape.group).edit().keypoints,
                         findOrAppend(schemaOf(dataset).keypoints, name),
                         {stroke->points[0].x, stroke->points[0].y});
}

void addAnnotations(AnnotationCollector& labels, const ReadRequest& request, const QString& file)
{
    const Listing& listing = request.listing;
    const QJsonObject json = readJsonFile(listing.absolute(file));
    ImageAnnotations annotated{
        .file = file, .declaredSize = sizeFrom(numberIn(json["imageWidth"]), numberIn(json["imageHeight"]))};
    findImage(annotated, json, labels, listing);
    for (int number = 1; const QJsonValue entry : json["shapes"].toArray()) {
        const QString label = entry["label"].toVariant().toString().trimmed();
        if (std::optional<Shape> shape = shapeIn(entry, listing.absolute(file)); shape && !label.isEmpty()) {
            shape->group = entry["group_id"].toInt(-1);
            const bool isKeypoint =
                request.wantsAll && addAsKeypoint(annotated, *shape, label, labels.dataset());
            if (!isKeypoint)
                annotated.shapes.emplace_back(*std::move(shape)).classIndex =
                    label == "__ignore__" ? Shape::ignored : labels.classNamed(label);
        } else {
            labels.report(
                Severity::Warning, file,
                fill(Tr::tr("its shape number %1 lacks a label or points, or is of an unknown kind, "
                            "and is left out"),
                     number),
                Problem::Kind::BadLabel);
        }
        ++number;
    }
    const QJsonObject flags = json["flags"].toObject();
    for (const QString& flag : flags.keys()) {
        if (flags[flag].toBool() && flag != "__ignore__")
            annotated.tags.push_back(labels.tagNamed(flag));
    }
    labels.annotatedImages().push_back(std::move(annotated));
}

std::optional<Dataset> readLabelMe(const ReadRequest& request)
{
    AnnotationCollector labels(request);
    labels.readEach(request.listing.othersWithSuffix({"json"}), [&](const QString& file) {
        if (isLabelMe(request.listing.absolute(file)))
            addAnnotations(labels, request, file);
    });
    labels.sortClasses();
    labels.applySplits(labels.splitLists());
    return std::move(labels).finishForLikeliestKind();
}

} // namespace

Format labelMeFormat()
{
    return {.name = "labelme",
            .kinds = {LabelKind::Boxes},
            .kindsOnRequest = {LabelKind::Mask, LabelKind::Regions, LabelKind::Tags},
            .maskRank = 4,
            .probe =
                [](const Listing& listing) {
                    return Probe::ofAny(listing, listing.othersWithSuffix({"json"}), isLabelMe);
                },
            .read = readLabelMe};
}

} // namespace headroom
