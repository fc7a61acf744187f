// YOLO, as Darknet and Ultralytics have it: a text file for each image, with a line for each box.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/datasets/ambiguity.h"
#include "core/formats/common/annotation_collector.h"
#include "core/formats/common/pose_labels.h"
#include "core/formats/writer.h"
#include "core/formats/yolo/yolo_description.h"
#include "core/io/files.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace headroom {
namespace {

QStringList classListsOf(const Listing& listing)
{
    return listing.others.filter(
        anyCase(R"((\.names|(^|/)_?(classes|class_names|labels)\.txt|_darknet\.labels)$)"));
}

QStringList textFilesOf(const Listing& listing)
{
    const QStringList lists = classListsOf(listing);
    QStringList files = listing.others.filter(anyCase(R"(\.txt$)"));
    const QSet<QString> names(lists.begin(), lists.end());
    files.removeIf([&](const QString& file) { return names.contains(file); });
    return files;
}

struct ClassList {
    QString file;
    QStringList names; // by class id
};

class YoloReader {
public:
    explicit YoloReader(const ReadRequest& request)
        : m_wantsPoses(traitsOf(request.kind).classesAreKeypoints), m_request(request),
          m_listing(request.listing), m_labels(request)
    {
    }

    std::optional<Dataset> read() &&
    {
        readDescription();
        if (m_description.hasKeypoints != m_wantsPoses && !m_request.isKindNamed)
            return std::nullopt; // The labels are of another kind.
        m_lines = {.wantsBoxes = !m_wantsPoses || m_request.wantsAll,
                   .wantsOutlines = m_request.wants(LabelKind::Mask) || m_request.wants(LabelKind::Regions) ||
                                    m_request.mayFindRegions(),
                   .wantsKeypoints = m_wantsPoses || (m_request.wantsAll && m_description.hasKeypoints),
                   .hasKeypoints = m_wantsPoses || m_description.hasKeypoints,
                   .keypointShape = m_description.keypointShape};

        const QStringList files = textFilesOf(m_listing);
        for (std::int64_t done = 0; const QString& file : files) {
            m_request.monitor.report(done++, files.size());
            addAnnotations(file);
        }
        const bool wantsMasks = traitsOf(m_request.kind).isPerPixel;
        if (wantsMasks && !m_lines.hasOutlines)
            return std::nullopt;
        refuseAngles();
        const LabelKind kind =
            m_request.mayFindRegions() && !m_wantsPoses ? keepOrDropOutlines() : m_request.kind;
        if (m_lines.hasOutlines && kind == LabelKind::Boxes && !m_request.wantsAll)
            m_labels.report(
                Severity::Warning, {},
                fill(Tr::tr("Lines of more than six numbers are read as outlines, and become the box "
                            "around them. To learn them as masks, set task=%1. If they hold "
                            "keypoints, give kpt_shape in data.yaml."),
                     taskNameOf(LabelKind::Mask)));
        if (m_wantsPoses && m_lines.keypointShape.count == 0)
            return std::nullopt;
        if (!m_wantsPoses)
            addBackgroundImages();
        assignSplits();
        if (m_lines.wantsKeypoints)
            nameKeypoints();
        if (m_lines.wantsBoxes)
            nameClasses();
        if (wantsMasks && !m_request.wantsAll)
            takeShapesForMasks();
        return std::move(m_labels).finish(kind);
    }

private:
    /// Reads data.yaml or obj.data, and the class lists. If one is damaged this throws InputError, since a
    /// wrong name on every box would be worse than none.
    void readDescription()
    {
        QStringList sources = m_listing.others;
        sources.removeIf(
            [this](const QString& file) { return !YoloDescription::recognizes(m_listing.absolute(file)); });
        std::ranges::stable_sort(sources, {}, [](const QString& file) { return file.count('/'); });
        if (YoloDescription::recognizes(m_request.file))
            sources = QStringList{QDir(m_listing.root).relativeFilePath(m_request.file)};
        for (const QString& list : classListsOf(m_listing))
            m_listsByFolder.try_emplace(parentOf(list), ClassList{list, namesIn(m_listing.absolute(list))});

        m_descriptionFile = sources.value(0);
        if (!m_descriptionFile.isEmpty()) {
            m_description = YoloDescription::read(m_listing.absolute(m_descriptionFile));
            if (const QString list = locate(m_description.namesFile); !list.isEmpty())
                m_description.names = namesIn(m_listing.absolute(list));
        }
        if (sources.isEmpty() && m_listsByFolder.empty())
            readParentDescription();
        if (sources.size() > 1)
            m_labels.report(Severity::Warning, sources[1],
                            fill(Tr::tr("describes a dataset too, but %1 is used"), m_descriptionFile));
    }

    /// Looks for a data.yaml above the folder, in case only one split was opened. The file's class names are
    /// used, and its splits are not.
    void readParentDescription()
    {
        for (const QString file : {"../data.yaml", "../../data.yaml"}) {
            if (m_descriptionFile.isEmpty() && YoloDescription::recognizes(m_listing.absolute(file))) {
                m_description = YoloDescription::read(m_listing.absolute(file));
                m_description.splitPaths.clear();
                m_descriptionFile = file;
            }
        }
    }

    static QStringList namesIn(const QString& path)
    {
        QStringList names = readTextFile(path).trimmed().split('\n');
        for (QString& name : names)
            name = name.trimmed();
        if (names.count(QString()) >= names.size() / 2) // The file is double-spaced.
            names.removeAll(QString());
        return names;
    }

    /// Returns the description's names, else the nearest class list above the label file, else any list.
    ClassList classListFor(const QString& file) const
    {
        if (!m_description.names.isEmpty() || m_listsByFolder.empty())
            return {m_descriptionFile, m_description.names};
        for (QString folder = file; !folder.isEmpty();) {
            folder = parentOf(folder);
            if (m_listsByFolder.contains(folder))
                return m_listsByFolder.at(folder);
        }
        return m_listsByFolder.begin()->second;
    }

    void addAnnotations(const QString& file)
    {
        const QString path = m_listing.absolute(file);
        const std::vector<int> images = m_labels.finder().namesakesOf(file);
        if (images.empty() && !looksLikeYolo(path))
            return; // The file is a readme or a list of images.
        m_imagesWithLabelFile.insert(images.begin(), images.end());
        try {
            const int image = m_labels.finder().only(images, file.section('/', -1).chopped(4), file);
            ImageAnnotations annotated{.file = file, .image = image, .isNormalized = true};
            m_lines.read(annotated, path);
            m_labels.annotatedImages().push_back(std::move(annotated));
        } catch (const InputError& error) {
            leaveOut(m_labels.dataset(), path, error);
        }
    }

    /// Returns the kind of label that the lines suit.
    LabelKind keepOrDropOutlines()
    {
        std::int64_t objects = 0;
        std::int64_t outlined = 0;
        for (const ImageAnnotations& annotated : m_labels.annotatedImages()) {
            objects += std::ssize(annotated.instances);
            for (const Instance& object : annotated.instances)
                outlined += std::ranges::count_if(object.region(), &Shape::isOutline);
        }
        if (areOutlined(outlined, objects)) {
            m_labels.dataset().problems.push_back(learnedAsObjects(m_listing.root));
            return LabelKind::Regions;
        }
        for (ImageAnnotations& annotated : m_labels.annotatedImages()) {
            for (Instance& object : annotated.instances)
                object = Instance(object.box());
        }
        return m_request.kind;
    }

    /// The tools that put an angle after a box agree neither on its unit nor on its direction.
    void refuseAngles() const
    {
        if (!m_lines.fileWithAngles.isEmpty() && m_request.format != "yolo" && m_request.known == nullptr &&
            !m_request.wantsAll)
            throw AmbiguousDataset(
                m_listing.root,
                fill(Tr::tr("%1 has a number after its boxes that may be an angle. If they are rotated, "
                            "export them with four corners each, as YOLO OBB."),
                     m_lines.fileWithAngles),
                {{"format", "yolo", Tr::tr("The boxes are upright; pass over that number")}});
    }

    /// A box without an outline shows neither which of its pixels are the object nor which are background, so
    /// it
    /// becomes an area to ignore.
    void takeShapesForMasks()
    {
        for (ImageAnnotations& annotated : m_labels.annotatedImages()) {
            Shapes boxes;
            for (std::size_t index = 0; Instance& instance : annotated.instances) {
                const int line = annotated.lines[index++];
                if (instance.region().empty())
                    boxes.push_back({.form = Shape::rectangle(instance.bounds),
                                     .classIndex = Shape::ignored,
                                     .line = line});
                else
                    annotated.shapes.emplace_back(std::move(instance.edit().region.front())).classIndex =
                        instance.classIndex;
            }
            m_labels.warnOf(
                std::ssize(boxes), annotated.file,
                Tr::tr("has boxes without an outline (%1). Their pixels are ignored, and are learned "
                       "neither as object nor as background."),
                Problem::Kind::BadLabel, boxes.empty() ? 0 : boxes.front().line);
            annotated.shapes.insert(annotated.shapes.begin(), boxes.begin(), boxes.end());
        }
    }

    /// In YOLO, an image without a label file is a background image. If no image in its folder has a label
    /// file, it counts as unlabelled instead.
    void addBackgroundImages()
    {
        QSet<QString> labelledFolders;
        for (const ImageAnnotations& annotated : m_labels.annotatedImages())
            labelledFolders.insert(parentOf(m_listing.images[annotated.image]));
        std::map<QString, int> counts;
        for (const int image : m_labels.unlabelledImages()) {
            if (labelledFolders.contains(parentOf(m_listing.images[image])) &&
                !m_imagesWithLabelFile.contains(image)) {
                m_labels.annotatedImages().push_back({.file = m_listing.images[image], .image = image});
                ++counts[parentOf(m_listing.images[image])];
            }
        }
        for (const auto& [folder, count] : counts)
            m_labels.warnOf(
                count, folder,
                Tr::tr("has images without a label file, which are taken to show no objects (%1)"),
                Problem::Kind::Unpaired);
    }

    void nameKeypoints()
    {
        QStringList names = m_description.keypointNames;
        names.resize(m_lines.keypointShape.count);
        KeypointOrder order(names, m_labels.dataset(), m_listing.absolute(m_descriptionFile));
        order.addEdges(m_description.edges);
        order.addFlipPairs(m_description.flipPairs);
    }

    void nameClasses()
    {
        const ClassList main = classListFor({});
        for (int id = 0; id < main.names.size(); ++id) {
            if (!main.names[id].isEmpty())
                m_labels.classWithId(QString::number(id), main.names[id]);
        }
        if (main.names.isEmpty())
            m_labels.report(Severity::Info, {},
                            Tr::tr("There is no data.yaml or classes.txt with names, so the classes are "
                                   "named by their ids."));

        for (ImageAnnotations& annotated : m_labels.annotatedImages()) {
            const ClassList list = classListFor(annotated.file);
            std::set<int> reportedIds;
            for (Instance& instance : annotated.instances) {
                const int id = instance.classIndex;
                instance.classIndex = m_labels.classWithId(QString::number(id), list.names.value(id));
                if (list.names.value(id).isEmpty() && !list.names.isEmpty() && !reportedIds.contains(id)) {
                    reportedIds.insert(id);
                    m_labels.report(
                        Severity::Warning, annotated.file,
                        fill(
                            Tr::tr("has the class id %1, which has no name in %2 and is named by its number"),
                            id, list.file));
                }
            }
        }
        m_labels.sortClasses();
    }

    /// The description's paths are often from another machine, so this returns the longest suffix of the path
    /// that exists here, or an empty string.
    QString locate(const QString& place) const
    {
        const QString base = m_descriptionFile.startsWith("..") ? QString() : parentOf(m_descriptionFile);
        for (QStringList parts = (m_description.root + '/' + place).split('/', Qt::SkipEmptyParts);
             !parts.isEmpty() && !place.isEmpty(); parts.removeFirst()) {
            const QString path =
                QDir::cleanPath(base + '/' + parts.join('/')).remove(QRegularExpression("^/"));
            // A bare "images" could be the end of any split's path, so it does not count.
            const bool isSpecific =
                parts.size() > 1 || !place.contains('/') || splitNamedBy(path) || parts.last().contains('.');
            if (isSpecific && !path.startsWith("..") && QFileInfo::exists(m_listing.absolute(path)))
                return path;
        }
        return {};
    }

    void assignSplits()
    {
        std::vector<std::pair<QString, Split>> splitPaths;
        for (const auto& [written, split] : m_description.splitPaths) {
            if (const QString place = locate(written); !place.isEmpty())
                splitPaths.emplace_back(place, split);
            else if (split != Split::Test)
                m_labels.report(
                    Severity::Warning, m_descriptionFile,
                    fill(Tr::tr(
                             "names “%1”, which is not here, so that split goes by the names of the folders"),
                         written));
        }
        m_labels.applySplits(splitPaths.empty() ? m_labels.splitLists() : splitPaths);
    }

    bool m_wantsPoses;
    const ReadRequest& m_request;
    const Listing& m_listing;
    AnnotationCollector m_labels;
    YoloDescription m_description;
    QString m_descriptionFile;
    std::map<QString, ClassList> m_listsByFolder;
    std::set<int> m_imagesWithLabelFile;
    YoloLines m_lines;
};

Probe probeYolo(const Listing& listing)
{
    const QStringList files = textFilesOf(listing);
    if (files.isEmpty())
        return {};
    const ImageFinder finder(listing);
    const auto found = std::ranges::find_if(files, [&](const QString& file) {
        return !finder.namesakesOf(file).empty() && looksLikeYolo(listing.absolute(file));
    });
    return found == files.end() ? Probe() : Probe{Confidence::Likely, *found, Confidence::Possible};
}

} // namespace

Format yoloFormat()
{
    return {.name = "yolo",
            .keypointsName = "yolo-pose",
            .kinds = {LabelKind::Boxes, LabelKind::Keypoints},
            .kindsOnRequest = {LabelKind::Mask, LabelKind::Regions},
            .maskRank = 7,
            .probe = probeYolo,
            .read = [](const ReadRequest& request) { return YoloReader(request).read(); },
            .writer = yoloWriter};
}

} // namespace headroom
