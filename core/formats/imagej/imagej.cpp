// ImageJ's and Fiji's regions of interest: a zip from the ROI Manager for each image, or single .roi files.

#include "core/base/text.h"
#include "core/formats/common/annotation_collector.h"
#include "core/formats/format.h"
#include "core/formats/imagej/roi.h"
#include "core/formats/zip_reader.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace headroom {
namespace {

constexpr Bytes maxRoiBytes = 16 * MiB;

bool isRoi(const QString& path)
{
    return path.endsWith(".roi", Qt::CaseInsensitive);
}

bool holdsRois(const QString& path)
try {
    return isRoi(path) || isRoi(ZipReader(path).next().value_or(ZipReader::Entry()).path);
} catch (const InputError&) {
    return QFileInfo(path).fileName().contains("roi", Qt::CaseInsensitive); // Reading it names the damage.
}

QStringList roiFilesOf(const Listing& listing)
{
    return listing.select(listing.othersWithSuffix({"roi", "zip"}), holdsRois);
}

std::vector<Roi> roisIn(const QString& path)
{
    if (isRoi(path))
        return {Roi::parse(readFile(path, maxRoiBytes), path)};
    std::vector<Roi> rois;
    for (ZipReader zip(path); const std::optional<ZipReader::Entry> entry = zip.next();) {
        if (!isRoi(entry->path) || entry->path.startsWith("__MACOSX/"))
            continue;
        QByteArray bytes;
        for (QByteArray chunk = zip.read(); !chunk.isEmpty() && bytes.size() < maxRoiBytes;
             chunk = zip.read())
            bytes += chunk;
        rois.push_back(Roi::parse(bytes, path + ": " + entry->path));
    }
    return rois;
}

/// The name of the image that a file belongs to: its own without a word such as "RoiSet", or else its
/// folder's, or that of the only image beside it.
QString imageNameFor(const QString& file, const Listing& listing, const ImageFinder& finder)
{
    static const auto word = anyCase(R"(^(roi_?set|rois?)[ _.\-]*|[ _.\-]*(roi_?set|rois?)$)");
    const auto withoutWord = [](QString name) { return name.remove(word); };
    const QString stem = QFileInfo(file).completeBaseName();
    const QString folder = parentOf(file);
    for (const QString& name : {stem, withoutWord(stem), withoutWord(folder.section('/', -1))}) {
        if (!name.isEmpty() && !finder.find(name, file).empty())
            return name;
    }
    QStringList beside = listing.images;
    beside.removeIf([&](const QString& image) { return parentOf(image) != folder; });
    return beside.size() == 1 ? beside.first() : stem;
}

std::optional<Dataset> readImageJ(const ReadRequest& request)
{
    AnnotationCollector labels(request);
    std::map<int, ImageAnnotations> byImage; // An image may have a file for each of its objects.
    labels.readEach(roiFilesOf(request.listing), [&](const QString& file) {
        const QString name = imageNameFor(file, request.listing, labels.finder());
        const int image = labels.finder().only(labels.finder().find(name, file), name, file);
        const std::vector<Roi> rois = roisIn(request.listing.absolute(file));
        std::set<int> slices;
        for (const Roi& roi : rois)
            slices.insert(std::max(roi.position, 1));
        if (slices.size() > 1)
            throw InputError(
                fill(Tr::tr("%1: has ROIs on several slices of a stack. Save each slice as an image "
                            "with a ROI set of its own"),
                     request.listing.absolute(file)));
        Shapes& shapes =
            byImage.try_emplace(image, ImageAnnotations{.file = file, .image = image}).first->second.shapes;
        for (const Roi& roi : rois) {
            if (roi.outline)
                shapes.push_back({*roi.outline,
                                  labels.classNamed(roi.group > 0 ? fill("group %1", roi.group) : "object")});
        }
        labels.warnOf(std::ranges::count_if(rois, [](const Roi& roi) { return !roi.outline; }), file,
                      Tr::tr("has lines or points (%1), which have no area and are left out"),
                      Problem::Kind::BadLabel);
    });
    for (auto& [image, annotated] : byImage)
        labels.annotatedImages().push_back(std::move(annotated));
    labels.sortClasses();
    labels.applySplits(labels.splitLists());
    return std::move(labels).finish(request.kind);
}

} // namespace

Format imageJFormat()
{
    return {.name = "imagej-rois",
            .kinds = {LabelKind::Regions},
            .kindsOnRequest = {LabelKind::Mask, LabelKind::Boxes},
            .maskRank = 8,
            .probe = [](const Listing& listing) { return Probe::of(roiFilesOf(listing)); },
            .read = readImageJ};
}

} // namespace headroom
