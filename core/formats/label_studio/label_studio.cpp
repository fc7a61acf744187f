// Label Studio's own exports: JSON, JSON-MIN, CSV and TSV.

#include "core/base/text.h"
#include "core/datasets/ambiguity.h"
#include "core/formats/common/json_cells.h"
#include "core/formats/common/region_labels.h"
#include "core/formats/label_studio/label_studio_file.h"
#include "core/formats/label_studio/label_studio_shapes.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace headroom {
namespace {

using Annotation = LabelStudioAnnotation;

/// With `labels=annotator:3`, the annotation of annotator 3 is taken where several differ.
constexpr QLatin1String annotatorPrefix("annotator:");

QStringList candidatesOf(const Listing& listing)
{
    return listing.othersWithSuffix({"json", "csv", "tsv"});
}

/// Each choice in a taxonomy is a path, whose parts are joined with slashes.
QStringList namesIn(const QJsonValue& list)
{
    QStringList names;
    for (const QJsonValue entry : list.toArray())
        names.append(entry.isArray() ? namesIn(entry).join('/') : textOf(entry));
    names.removeAll(QString());
    return names;
}

/// The classes are under a key such as "rectanglelabels", "brushlabels" or plain "labels".
QStringList classesIn(const QJsonObject& value)
{
    return namesIn(value[value.keys().filter(QRegularExpression("labels$")).value(0)]);
}

class LabelStudioReader {
public:
    explicit LabelStudioReader(const ReadRequest& request) : m_request(request), m_labels(m_request)
    {
        if (request.labels.startsWith(annotatorPrefix))
            m_annotator = std::exchange(m_request.labels, {}).sliced(annotatorPrefix.size());
    }

    std::optional<Dataset> read() &&
    {
        std::map<std::pair<QString, QString>, std::vector<Annotation>> byFileAndImage;
        m_labels.readEach(candidatesOf(m_request.listing), [&](const QString& file) {
            const QString path = m_request.listing.absolute(file);
            if (!isLabelStudioExport(path))
                return;
            for (Annotation& annotation : readLabelStudioExport(path)) {
                annotation.image = localImageName(annotation.image, file);
                m_selectsTool =
                    m_selectsTool || std::ranges::any_of(annotation.results, [&](const auto& result) {
                        return result.field == m_request.labels && !classesIn(result.value).isEmpty();
                    });
                byFileAndImage[{file, annotation.image}].push_back(std::move(annotation));
            }
        });
        for (const auto& [key, annotations] : byFileAndImage) {
            throwIfStopped(m_request.monitor.stop);
            const Annotation& annotation = chooseAmong(annotations, key.first);
            try {
                m_images.push_back(regionsOf(annotation, key.first));
            } catch (const InputError& error) {
                leaveOut(m_labels.dataset(), m_request.listing.absolute(key.first), error);
            }
        }
        return datasetOfRegions(m_images, std::move(m_labels), m_request);
    }

private:
    /// Label Studio puts eight hex digits before the name of an upload, which the user's own copy lacks.
    QString localImageName(const QString& image, const QString& file) const
    {
        static const QRegularExpression uploadPrefix("(?<=^|/)[0-9a-f]{8}-(?=[^/]+$)");
        const QString original = QString(image).remove(uploadPrefix);
        // Uploading also replaces the spaces in a name with underscores.
        for (const QString& name : {image, original, QString(original).replace('_', ' ')}) {
            if (!m_labels.finder().find(name, file).empty())
                return name;
        }
        return image;
    }

    [[noreturn]] void refuseConflict(const Annotation& one, const Annotation& other,
                                     const QString& path) const
    {
        const QString cause = fill(
            Tr::tr("Its annotations of %1 differ. Mark one as the ground truth in Label Studio, or delete "
                   "the others."),
            one.image);
        if (one.annotator == other.annotator || !m_annotator.isEmpty())
            throw InputError(path + ": " + cause);
        const auto preferring = [](const Annotation& each) {
            return Interpretation{"labels", "annotator:" + each.annotator,
                                  fill(Tr::tr("Prefer the annotator “%1”"), each.annotator)};
        };
        throw AmbiguousDataset(path, cause, {preferring(one), preferring(other)});
    }

    const Annotation& chooseAmong(const std::vector<Annotation>& annotations, const QString& file) const
    {
        const auto rank = [this](const Annotation& each) {
            return std::pair(!m_annotator.isEmpty() && each.annotator == m_annotator, each.isGroundTruth);
        };
        const Annotation& best = *std::ranges::max_element(annotations, {}, rank);
        for (const Annotation& other : annotations) {
            if (rank(other) == rank(best) && other.results != best.results)
                refuseConflict(best, other, m_request.listing.absolute(file));
        }
        return best;
    }

    /// The image size that Label Studio's percentages refer to. They hold for a resized copy as well, so the
    /// size comes from the image file.
    cv::Size referenceSizeOf(const QJsonObject& geometry, const QString& name, const QString& file) const
    {
        const int index = m_labels.finder().only(m_labels.finder().find(name, file), name, file);
        const ImageRef image = probeImage(m_request.listing.absolute(m_request.listing.images[index]));
        const cv::Size shown =
            sizeFrom(numberIn(geometry["original_width"]), numberIn(geometry["original_height"]));
        const bool wasShownAsStored = image.orientation.testFlag(QImageIOHandler::TransformationRotate90) &&
                                      shown == cv::Size(image.size.height, image.size.width);
        return wasShownAsStored ? shown : image.size;
    }

    /// A region has one result for each tag that describes it, and these results share its geometry.
    RegionLabels regionsOf(const Annotation& annotation, const QString& file) const
    {
        RegionLabels labels{file, annotation.line, annotation.image};
        std::vector<QJsonObject> geometries; // one for each region
        for (const auto& [field, value, parent, id] : annotation.results) {
            const QJsonObject geometry = labelStudioGeometry(value);
            const QStringList classes = classesIn(value);
            const QStringList names = classes + namesIn(value["choices"]) + namesIn(value["taxonomy"]);
            if (geometry.isEmpty() && !names.isEmpty())
                labels.attributes[field] += names;
            if (geometry.isEmpty() || (m_selectsTool && field != m_request.labels))
                continue;
            auto index = std::ranges::find(geometries, geometry) - geometries.begin();
            if (index == std::ssize(geometries) || labels.regions[index].attributes.contains(field)) {
                index = std::ssize(geometries);
                geometries.push_back(geometry);
                labels.regions.push_back({.shape = shapeIn(geometry, labels), .parent = parent, .id = id});
            }
            labels.regions[index].classes += classes;
            if (!names.isEmpty())
                labels.regions[index].attributes[field] = names;
        }
        return labels;
    }

    /// The first shape of an image sets `labels.declaredSize`.
    Shape shapeIn(const QJsonObject& geometry, RegionLabels& labels) const
    {
        if (labels.declaredSize.empty())
            labels.declaredSize = referenceSizeOf(geometry, labels.image, labels.file);
        std::optional<Shape> shape = labelStudioShape(geometry, labels.declaredSize);
        if (!shape)
            throw InputError(fill(Tr::tr("%1 has a region that is damaged, or is no rectangle, ellipse, "
                                         "polygon, brush or keypoint"),
                                  labels.image));
        shape->line = labels.line;
        return *std::move(shape);
    }

    ReadRequest m_request;
    AnnotationCollector m_labels;
    QString m_annotator;
    // Whether the setting `labels` names one drawing tool, so that the other tools' regions are skipped.
    bool m_selectsTool = false;
    std::vector<RegionLabels> m_images;
};

Probe probeLabelStudio(const Listing& listing)
{
    const QStringList exports = listing.select(sampleOfFiles(candidatesOf(listing)), isLabelStudioExport);
    const auto hasKeypoints = [](const QString& path) { return peekEnds(path).contains("\"keypoint"); };
    Probe probe = Probe::of(exports);
    probe.ofKeypoints = Probe::ofAny(listing, exports, hasKeypoints).confidence;
    return probe;
}

} // namespace

Format labelStudioFormat()
{
    return {.name = "label-studio",
            .kinds = {LabelKind::Boxes, LabelKind::Keypoints},
            .kindsOnRequest = {LabelKind::Mask, LabelKind::Regions, LabelKind::Tags},
            .maskRank = 1,
            .probe = probeLabelStudio,
            .read = [](const ReadRequest& request) { return LabelStudioReader(request).read(); }};
}

} // namespace headroom
