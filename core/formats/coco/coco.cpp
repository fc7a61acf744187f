// COCO: one JSON file for all images, or one for each split.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/coco/coco_file.h"
#include "core/formats/common/annotation_collector.h"
#include "core/formats/common/pose_labels.h"
#include "core/formats/writer.h"

namespace headroom {
namespace {

/// The files of single splits come first, since a file of all images often lies beside them. Files with
/// "keypoints" in their path come last.
QStringList cocoFilesOf(const Listing& listing)
{
    QStringList files = listing.select(listing.othersWithSuffix({"json"}), CocoFile::recognizes);
    std::ranges::stable_sort(files, {}, [](const QString& file) {
        const std::optional<Split> split = splitOfFolders(file + '/');
        return std::pair(file.contains("keypoints"), !split || file.contains("trainval"));
    });
    return files;
}

/// Roboflow lists the name of the project as a category above the others, and labels nothing with it.
bool isRoboflowSupercategory(const CocoFile& coco, int index)
{
    const CocoFile::Category& category = coco.categories[index];
    const auto usesIt = [index](const CocoFile::Image& image) {
        return std::ranges::count(image.instances, index,
                                  [](const Instance& each) { return each.classIndex; }) +
                   std::ranges::count(image.shapes, index, &Shape::classIndex) >
               0;
    };
    return category.parent == "none" && category.id == "0" &&
           std::ranges::count(coco.categories, category.name, &CocoFile::Category::parent) > 0 &&
           std::ranges::none_of(coco.images, usesIt);
}

/// Gives the annotations that have no bbox their segmentations. `segmented` is the same file as `boxed`, read
/// again for its masks.
void fillInSegmentations(CocoFile& boxed, CocoFile segmented)
{
    if (!boxed.hasBoxes) {
        boxed = std::move(segmented);
        boxed.annotationsWithoutBox.clear();
        return;
    }
    boxed.hasAmbiguousAngles = segmented.hasAmbiguousAngles;
    QSet<int> found;
    for (std::size_t index = 0; index < std::min(boxed.images.size(), segmented.images.size()); ++index) {
        for (Shape& shape : segmented.images[index].shapes) {
            if (std::ranges::binary_search(boxed.annotationsWithoutBox, shape.group)) {
                found.insert(shape.group);
                boxed.images[index].shapes.push_back(std::move(shape));
            }
        }
    }
    std::erase_if(boxed.annotationsWithoutBox, [&](int annotation) { return found.contains(annotation); });
}

class CocoReader {
public:
    explicit CocoReader(const ReadRequest& request)
        : m_wantsPoses(traitsOf(request.kind).classesAreKeypoints), m_request(request), m_labels(request)
    {
    }

    std::optional<Dataset> read() &&
    {
        const QStringList files = cocoFilesOf(m_request.listing);
        const bool mayFindRegions = m_request.kind == LabelKind::Boxes && m_request.mayFindRegions();
        // Large files are spared a first reading for their boxes.
        if (mayFindRegions && std::ranges::all_of(files, [this](const QString& file) {
                return CocoFile::beginsWithOutlines(m_request.listing.absolute(file), m_request.monitor.stop);
            }))
            return readOutlines();
        m_labels.readEach(files, [this](const QString& file) {
            const auto readFor = [&](LabelKind kind) {
                return CocoFile::read(m_request.listing.absolute(file), kind, m_request.monitor.stop,
                                      m_request.wantsAll);
            };
            CocoFile coco = readFor(m_request.kind);
            if (m_request.kind == LabelKind::Boxes && !coco.annotationsWithoutBox.empty())
                fillInSegmentations(coco, readFor(LabelKind::Mask));
            if (coco.hasAmbiguousAngles)
                throw InputError(fill(Tr::tr("%1: has rotated boxes of five numbers, whose angle each tool "
                                             "means differently. Export "
                                             "them with their corners as a segmentation"),
                                      m_request.listing.absolute(file)));
            add(file, std::move(coco));
        });
        if (m_labels.annotatedImages().empty() && m_labels.dataset().problems.empty())
            return std::nullopt;
        if (mayFindRegions && areOutlined(m_outlined, m_sampled))
            return readOutlines();

        if (!m_wantsPoses || m_request.wantsAll)
            m_labels.sortClasses();
        if (m_wantsPoses || m_request.wantsAll || m_request.kind == LabelKind::Regions)
            return std::move(m_labels).finish(m_request.kind);
        if (m_hasUnusedSegmentations && !m_request.isKindNamed)
            m_labels.report(
                Severity::Info, {},
                fill(Tr::tr("Its boxes are used. To learn its outlines as masks instead, set task=%1."),
                     taskNameOf(LabelKind::Mask)));
        return m_hasUnusedSegmentations ? std::move(m_labels).finish(m_request.kind)
                                        : std::move(m_labels).finishForLikeliestKind();
    }

private:
    std::optional<Dataset> readOutlines()
    {
        m_labels.annotatedImages() = {};
        ReadRequest request = m_request;
        request.kind = LabelKind::Regions;
        std::optional<Dataset> dataset = CocoReader(request).read();
        if (dataset)
            dataset->problems.push_back(learnedAsObjects(request.listing.root));
        return dataset;
    }

    static bool isNamed(const CocoFile::Image& image) { return !image.name.isEmpty(); }

    static bool hasKeypoints(const Instance& instance) { return !instance.keypoints().empty(); }

    /// Predictions, captions and bare lists of images do not count as labels. The boxes of a keypoint file
    /// count only if the user has asked for boxes.
    bool hasLabels(const CocoFile& coco) const
    {
        if (std::ranges::none_of(coco.images, isNamed))
            return false;
        if (m_wantsPoses)
            return coco.malformedPoses > 0 ||
                   std::ranges::any_of(coco.images, [](const CocoFile::Image& image) {
                       return std::ranges::any_of(image.instances, hasKeypoints);
                   });
        return (coco.hasBoxes || coco.hasSegmentations) && (!coco.hasKeypoints || m_request.isKindNamed);
    }

    void add(const QString& file, CocoFile coco)
    {
        Bytes& readingBytes = m_labels.dataset().readingBytes;
        readingBytes = std::max(readingBytes, coco.readingBytes);
        if (!hasLabels(coco))
            return;
        m_sampled += coco.sampled;
        m_outlined += coco.outlinedAmongSampled;
        m_hasUnusedSegmentations = m_hasUnusedSegmentations || (coco.hasBoxes && coco.hasSegmentations);
        if (!coco.repeatedImageId.isEmpty())
            throw InputError(
                fill(Tr::tr("%1: gives the id %2 to two images, so their labels cannot be told apart"),
                     m_request.listing.absolute(file), coco.repeatedImageId));

        if (m_request.wants(LabelKind::Keypoints))
            remapKeypoints(file, coco);
        if (!m_wantsPoses || m_request.wantsAll)
            remapClasses(file, coco);
        std::int64_t orphans = 0;

        for (CocoFile::Image& image : coco.images) {
            if (!isNamed(image))
                orphans += std::ssize(image.instances) + std::ssize(image.shapes);
            else
                m_labels.addFor(image.name,
                                {.file = file,
                                 .split = splitOfFolders(file + '/'),
                                 .declaredSize = {image.width, image.height},
                                 .instances = std::move(image.instances),
                                 .shapes = std::move(image.shapes)},
                                0);
        }

        const auto warn = [&](std::int64_t count, const QString& pattern) {
            m_labels.warnOf(count, file, pattern, Problem::Kind::BadLabel);
        };
        warn(orphans,
             Tr::tr("has annotations whose image_id is not among its images, which are left out (%1)"));
        warn(coco.malformedPoses, Tr::tr("has annotations without x, y and visibility for each keypoint of "
                                         "their category, which are left out (%1)"));
        warn(m_request.kind == LabelKind::Boxes ? std::ssize(coco.annotationsWithoutBox) : 0,
             Tr::tr("has annotations without a bbox of four numbers, which are left out (%1)"));
        warn(coco.countWithoutSegmentation,
             Tr::tr("has annotations without a segmentation, whose boxes are not learned from (%1)"));
    }

    /// Categories are matched by name, so a class has the same index in every file, whatever its id there.
    void remapClasses(const QString& file, CocoFile& coco)
    {
        std::vector<int> classes;
        for (const CocoFile::Category& category : coco.categories) {
            if (isRoboflowSupercategory(coco, static_cast<int>(classes.size()))) {
                classes.push_back(0);
                continue;
            }
            if (category.name.isEmpty())
                m_labels.report(
                    Severity::Warning, file,
                    fill(Tr::tr("has no name for the category %1, which is named by its id"), category.id));
            classes.push_back(m_labels.classWithId(category.id, category.name));
        }
        for (CocoFile::Image& image : coco.images) {
            for (Instance& instance : image.instances) {
                instance.classIndex = classes[instance.classIndex];
                if (const int track = instance.parts().track; track >= 0)
                    instance.edit().track =
                        findOrAppend(schemaOf(m_labels.dataset()).tracks, QString::number(track));
            }
            for (Shape& shape : image.shapes)
                shape.classIndex =
                    shape.classIndex == Shape::ignored ? Shape::ignored : classes[shape.classIndex];
            // Ignore regions are painted first, so that the objects cover them.
            std::ranges::stable_sort(image.shapes, {},
                                     [](const Shape& shape) { return shape.classIndex != Shape::ignored; });
        }
    }

    /// Puts each pose in the dataset's order of keypoints, which are matched by name.
    void remapKeypoints(const QString& file, CocoFile& coco)
    {
        std::map<int, KeypointOrder> orders; // by category
        for (CocoFile::Image& image : coco.images) {
            for (Instance& instance : image.instances) {
                const Pose& pose = instance.keypoints();
                const int category = instance.classIndex;
                if (pose.empty())
                    continue;
                if (!orders.contains(category))
                    orders.emplace(category, orderOf(file, coco.categories[category], std::ssize(pose)));
                const KeypointOrder& order = orders.at(category);
                const bool isComplete = std::ssize(pose) == order.size();
                coco.malformedPoses += isComplete ? 0 : 1;
                instance.edit().keypoints = order.arranged(isComplete ? pose : Pose());
                instance.classIndex = m_request.wantsAll ? category : 0;
            }
        }
    }

    /// `count` is the number of keypoints if the category names none. Skeleton edges count from 1 unless one
    /// of them has a 0.
    KeypointOrder orderOf(const QString& file, CocoFile::Category category, qsizetype count)
    {
        KeypointOrder order(category.keypoints.isEmpty() ? QStringList(count, {}) : category.keypoints,
                            m_labels.dataset(), m_request.listing.absolute(file));
        if (std::ranges::none_of(category.edges,
                                 [](KeypointPair edge) { return edge.first == 0 || edge.second == 0; })) {
            for (auto& [from, to] : category.edges)
                std::tie(from, to) = std::pair(from - 1, to - 1);
        }
        order.addEdges(category.edges);
        return order;
    }

    bool m_wantsPoses;
    const ReadRequest& m_request;
    AnnotationCollector m_labels;
    bool m_hasUnusedSegmentations = false;
    std::int64_t m_sampled = 0;
    std::int64_t m_outlined = 0;
};

Probe probeCoco(const Listing& listing)
{
    Probe probe = Probe::ofAny(listing, listing.othersWithSuffix({"json"}), CocoFile::recognizes);
    probe.ofKeypoints = Confidence::Possible;
    return probe;
}

} // namespace

Format cocoFormat()
{
    return {.name = "coco",
            .keypointsName = "coco-keypoints",
            .kinds = {LabelKind::Boxes, LabelKind::Keypoints},
            .kindsOnRequest = {LabelKind::Mask, LabelKind::Regions},
            .maskRank = 6,
            .probe = probeCoco,
            .read = [](const ReadRequest& request) { return CocoReader(request).read(); },
            .writer = cocoWriter};
}

} // namespace headroom
