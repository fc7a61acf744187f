#include "core/formats/common/annotation_collector.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/tables/tag_lists.h"
#include "core/io/files.h"
#include "core/io/parsing_limit.h"

#include <QFileInfo>

#include <numeric>
#include <set>

namespace headroom {
namespace {

constexpr qsizetype maxClasses = 100'000;

QString normalizedName(const QString& name)
{
    return name.trimmed().replace(QChar::Nbsp, ' ').normalized(QString::NormalizationForm_C);
}

/// Whether one path ends in the other, ignoring image suffixes. Images are found by their names alone, so
/// entries for a/1.jpg and b/1.jpg may lead to one image by mistake.
bool isSamePath(const QString& one, const QString& other)
{
    const auto parts = [](const QString& path) {
        QStringList all = partsOf(hasImageSuffix(path) ? path.section('.', 0, -2) : path);
        all.removeAll(".");
        return all;
    };
    return commonEnd(parts(one), parts(other)) == std::min(parts(one).size(), parts(other).size());
}

} // namespace

AnnotationCollector::AnnotationCollector(const ReadRequest& request)
    : m_request(request), m_listing(request.listing), m_finder(m_listing), m_repeats(request)
{
}

void AnnotationCollector::addFor(const QString& name, ImageAnnotations annotated, int line)
try {
    throwIfStopped(m_request.monitor.stop);
    annotated.image = m_finder.only(m_finder.find(name, annotated.file), name, annotated.file);
    ParsingLimit::expect(m_listing.absolute(annotated.file), KiB * (1 + std::ssize(annotated.shapes)));
    const auto listed = m_listed.constFind(annotated.image);
    if (listed == m_listed.cend()) {
        m_listed.insert(annotated.image, {m_annotatedImages.size(), name});
        m_annotatedImages.push_back(std::move(annotated));
    } else if (ImageAnnotations& kept = m_annotatedImages.at(listed->first);
               kept.file == annotated.file && isSamePath(listed->second, name)) {
        m_repeats.join(kept, std::move(annotated));
    } else {
        m_repeats.compare(kept, std::move(annotated));
    }
} catch (const NoSuchImage& error) {
    report(Severity::Error, annotated.file,
           fill(Tr::tr("%1; they are left out"),
                messageOf(error).remove(m_listing.absolute(annotated.file) + ": ")),
           Problem::Kind::Unpaired, line);
}

int AnnotationCollector::classNamed(const QString& name)
{
    if (const auto known = m_classes.constFind(name); known != m_classes.cend())
        return *known;
    QStringList& classes = m_dataset.profile.classes;
    const QString spelling = normalizedName(name);
    if (!m_classes.contains(spelling)) {
        if (classes.size() >= maxClasses)
            throw InputError(fill(Tr::tr("is past the limit of %1 classes"), formatCount(maxClasses)));
        m_classes.insert(spelling, static_cast<int>(classes.size()));
        classes.append(spelling);
    }
    return *m_classes.insert(name, m_classes.value(spelling));
}

int AnnotationCollector::classWithId(const QString& id, const QString& name)
{
    const int index = classNamed(name.isEmpty() ? id : name);
    if (index == std::ssize(m_dataset.profile.classIds))
        m_dataset.profile.classIds.push_back(id.toLongLong());
    return index;
}

int AnnotationCollector::tagNamed(const QString& name)
{
    const QString spelling = normalizedName(name);
    return *m_tags.insert(spelling, m_tags.value(spelling, static_cast<int>(m_tags.size())));
}

void AnnotationCollector::splitTagLists()
{
    QStringList cells(m_tags.size());
    for (auto tag = m_tags.cbegin(); tag != m_tags.cend(); ++tag)
        cells[tag.value()] = tag.key();
    const std::vector<QStringList> lists = tagsInCells(cells, m_request);
    m_tags.clear();
    for (ImageAnnotations& annotated : m_annotatedImages) {
        for (const int cell : std::exchange(annotated.tags, {})) {
            for (const QString& tag : lists[cell])
                annotated.tags.push_back(tagNamed(tag));
        }
    }
}

void AnnotationCollector::sortClasses()
{
    std::vector<int> order(m_dataset.profile.classes.size());
    std::iota(order.begin(), order.end(), 0);
    const DataProfile earlier = std::exchange(m_dataset.profile, {});
    std::ranges::stable_sort(order, [&](int one, int other) {
        return earlier.classIds.empty() ? naturalLess(earlier.classes[one], earlier.classes[other])
                                        : earlier.classIds[one] < earlier.classIds[other];
    });
    m_classes.clear();
    std::vector<int> newIndex(order.size());
    for (const int index : order) {
        newIndex[index] = classNamed(earlier.classes[index]);
        if (!earlier.classIds.empty())
            m_dataset.profile.classIds.push_back(earlier.classIds[index]);
    }
    for (ImageAnnotations& annotated : m_annotatedImages) {
        for (Instance& instance : annotated.instances)
            instance.classIndex = instance.classIndex < 0 ? -1 : newIndex[instance.classIndex];
        for (Shape& shape : annotated.shapes)
            shape.classIndex =
                shape.classIndex == Shape::ignored ? Shape::ignored : newIndex[shape.classIndex];
    }
}

void AnnotationCollector::report(Severity severity, const QString& file, const QString& message,
                                 Problem::Kind kind, int line)
{
    m_dataset.problems
        .emplace_back(
            Problem{severity, file.isEmpty() ? m_listing.root : m_listing.absolute(file), message, kind})
        .at(line);
}

void AnnotationCollector::warnOf(std::int64_t count, const QString& file, const QString& pattern,
                                 Problem::Kind kind, int line)
{
    if (count > 0)
        report(Severity::Warning, file, fill(pattern, formatCount(count)), kind, line);
}

std::vector<int> AnnotationCollector::unlabelledImages() const
{
    std::vector<int> images(m_listing.images.size());
    std::iota(images.begin(), images.end(), 0);
    for (const ImageAnnotations& annotated : m_annotatedImages) {
        if (!annotated.embedded)
            images[annotated.image] = -1;
    }
    std::erase_if(images, [this](int index) { return index < 0 || m_unlisted.contains(index); });
    return images;
}

std::vector<std::pair<QString, Split>> AnnotationCollector::splitLists() const
{
    // VOC's other folders of lists are for its other tasks.
    static const auto name = anyCase(
        R"((^|/)(?<!Segmentation/|Layout/|Action/)(train|training|trainval|val|valid|validation|test)\d*\.txt$)");
    std::vector<std::pair<QString, Split>> lists;
    for (const QString& file : m_listing.others.filter(name)) {
        if (m_finder.namesakesOf(file).empty())
            lists.emplace_back(file, splitNamedBy(file.section('/', -1)).value_or(Split::Train));
    }
    return lists;
}

std::vector<int> AnnotationCollector::imagesIn(const QString& place)
{
    std::vector<int> images;
    if (QFileInfo(m_listing.absolute(place)).isDir()) {
        for (int index = 0; index < m_listing.images.size(); ++index) {
            if (place == "." || m_listing.images[index].startsWith(place + '/'))
                images.push_back(index);
        }
        return images;
    }
    try {
        const QStringList lines = readTextFile(m_listing.absolute(place)).split('\n', Qt::SkipEmptyParts);
        for (const QString& line : lines) {
            std::vector<int> found = m_finder.find(line.trimmed(), place);
            if (found.empty()) // The path of the image's labels, or a flag, may follow.
                found = m_finder.find(line.simplified().section(' ', 0, 0), place);
            images.insert(images.end(), found.begin(), found.end());
        }
        if (images.empty() && !lines.isEmpty())
            report(Severity::Warning, place, Tr::tr("names none of the images here, so it decides no split"));
    } catch (const InputError& error) {
        leaveOut(m_dataset, m_listing.absolute(place), error);
    }
    return images;
}

void AnnotationCollector::applySplits(const std::vector<std::pair<QString, Split>>& places)
{
    QHash<int, Split> splits;
    QSet<int> forTraining; // Images listed for training, not counting "trainval" lists.
    for (const auto& [place, split] : places) {
        for (const int image : imagesIn(place)) {
            const bool isValidated = splits.value(image, Split::Train) == Split::Val;
            splits[image] = isValidated || split == Split::Train ? splits.value(image, split) : split;
            if (split == Split::Train && !place.contains("trainval", Qt::CaseInsensitive))
                forTraining.insert(image);
        }
    }

    const auto shared =
        std::ranges::count_if(forTraining, [&](int image) { return splits[image] != Split::Train; });
    if (shared == forTraining.size() && shared > 0) {
        report(Severity::Warning, {},
               Tr::tr("The images for scoring are those for training, so a part is held back instead."));
        for (const int image : std::as_const(forTraining))
            splits[image] = Split::Train;
    } else if (shared > 0) {
        report(
            Severity::Warning, {},
            fill(Tr::tr("Images that are listed both for training and for scoring are not trained on (%1)."),
                 formatCount(shared)));
    }

    // A split that nothing lists still goes by the names of the folders.
    const std::set<Split> listed(splits.begin(), splits.end());
    for (ImageAnnotations& annotated : m_annotatedImages) {
        if (splits.contains(annotated.image))
            annotated.split = splits[annotated.image];
        else if (!annotated.embedded && listed.contains(Split::Train) &&
                 listed.contains(splitOfFolders(m_listing.images[annotated.image]).value_or(Split::Train)))
            m_unlisted.insert(annotated.image);
    }
    const auto dropped = std::erase_if(m_annotatedImages, [this](const ImageAnnotations& annotated) {
        return m_unlisted.contains(annotated.image);
    });
    if (dropped > 0)
        report(Severity::Warning, m_listing.images[std::ranges::min(m_unlisted)],
               fill(Tr::tr("is in none of the splits that the dataset lists, and is left out with all such "
                           "images (%1)"),
                    formatCount(m_unlisted.size())));
}

Dataset AnnotationCollector::finish(LabelKind kind) &&
{
    m_dataset.profile.labelKind = kind;
    reportUnlabelled();
    dropRepeatedImages();
    m_repeats.finish(m_annotatedImages, m_dataset);
    if (m_request.wantsAll) {
        LabelSchema& schema = schemaOf(m_dataset);
        schema.tags = sortTags();
        schema.classes = m_dataset.profile.classes;
        schema.classIds = m_dataset.profile.classIds;
    } else if (!traitsOf(kind).isSpatial) {
        refuseMultiLabel();
        m_dataset.profile.classes = sortTags();
    }

    ParsingLimit::expect(m_listing.root, std::ssize(m_annotatedImages) * 2 * Bytes{sizeof(Sample)});
    SampleBuilder builder(m_request, m_dataset);
    m_dataset.samples.reserve(m_annotatedImages.size());
    for (std::int64_t done = 0; ImageAnnotations& annotated : m_annotatedImages) {
        m_request.monitor.report(done++, std::ssize(m_annotatedImages));
        builder.add(std::move(annotated));
    }
    builder.finish();
    return std::move(m_dataset);
}

std::optional<Dataset> AnnotationCollector::finishForLikeliestKind() &&
{
    if (m_request.wantsAll)
        return std::move(*this).finish(m_request.kind);
    std::int64_t boxes = 0;
    std::int64_t outlines = 0;
    std::int64_t tags = 0;
    bool areNumbered = false;
    for (const ImageAnnotations& annotated : m_annotatedImages) {
        const auto drawnAsBoxes = std::ranges::count(annotated.shapes, true, &Shape::isBox);
        boxes += std::ssize(annotated.instances) + drawnAsBoxes;
        outlines += std::ssize(annotated.shapes) - drawnAsBoxes;
        tags += std::ssize(annotated.tags);
        areNumbered |=
            std::ranges::any_of(annotated.shapes, [](const Shape& each) { return each.group >= 0; });
    }
    if (m_request.isKindNamed) {
        const bool hasLabels =
            m_annotatedImages.empty() || (traitsOf(m_request.kind).isSpatial ? boxes + outlines : tags) > 0;
        return hasLabels ? std::optional(std::move(*this).finish(m_request.kind)) : std::nullopt;
    }
    if (boxes + outlines == 0)
        return std::move(*this).finish(tags > 0 ? LabelKind::Tags : LabelKind::Boxes);
    if (areNumbered && areOutlined(outlines, outlines + boxes)) {
        m_dataset.problems.push_back(learnedAsObjects(m_listing.root));
        return std::move(*this).finish(LabelKind::Regions);
    }
    if (outlines > 0)
        report(
            Severity::Info, {},
            outlines > boxes
                ? fill(Tr::tr("Most of its shapes are outlines, so they are learned as masks. To learn boxes "
                              "instead, set task=%1, and to count the objects task=%2."),
                       taskNameOf(LabelKind::Boxes), taskNameOf(LabelKind::Regions))
                : fill(Tr::tr("Most of its shapes are boxes. To learn masks instead, set task=%1."),
                       taskNameOf(LabelKind::Mask)));
    if (tags > 0)
        report(Severity::Info, {},
               fill(Tr::tr("Its shapes are used. To learn the classes of whole images instead, set task=%1."),
                    taskNameOf(LabelKind::Tags)));
    return std::move(*this).finish(outlines > boxes ? LabelKind::Mask : LabelKind::Boxes);
}

/// A folder with many unlabelled images is reported once, in place of each image.
void AnnotationCollector::reportUnlabelled()
{
    constexpr std::size_t maxListed = 20;
    std::map<QString, std::vector<int>> byFolder;
    for (const int image : unlabelledImages())
        byFolder[parentOf(m_listing.images[image])].push_back(image);
    for (const auto& [folder, images] : byFolder) {
        if (images.size() > maxListed)
            report(Severity::Warning, folder,
                   fill(Tr::tr("has images without labels, such as %2, which are left out (%1)"),
                        formatCount(std::ssize(images)), m_listing.images[images.front()].section('/', -1)),
                   Problem::Kind::Unpaired);
        for (const int image : std::span(images).first(images.size() > maxListed ? 0 : images.size()))
            report(Severity::Warning, m_listing.images[image], Tr::tr("has no labels, and is left out"),
                   Problem::Kind::Unpaired);
    }
}

/// Also sorts the annotations in the order of their images, with those of embedded images first.
void AnnotationCollector::dropRepeatedImages()
{
    QSet<QString> imageFolders;
    for (const QString& image : m_listing.images)
        imageFolders.insert(parentOf(image));
    // A label file that lies among other images has lost its own image, and has only matched one of
    // the same name elsewhere.
    const auto belongsElsewhere = [&](const ImageAnnotations& annotated) {
        return imageFolders.contains(parentOf(annotated.file)) &&
               parentOf(annotated.file) != parentOf(m_listing.images[annotated.image]);
    };
    std::ranges::stable_sort(m_annotatedImages,
                             [this](const ImageAnnotations& one, const ImageAnnotations& other) {
                                 if (one.image != other.image || one.embedded)
                                     return one.image < other.image;
                                 const QString& image = m_listing.images[one.image];
                                 return sharedNames(one.file, image) > sharedNames(other.file, image);
                             });
    std::vector<ImageAnnotations> kept;
    for (ImageAnnotations& annotated : m_annotatedImages) {
        if (annotated.embedded || kept.empty() || kept.back().image != annotated.image)
            kept.push_back(std::move(annotated));
        else if (belongsElsewhere(annotated))
            report(Severity::Warning, annotated.file,
                   Tr::tr("has no image of the same name, and is left out"), Problem::Kind::Unpaired);
        else
            m_repeats.compare(kept.back(), std::move(annotated));
    }
    m_annotatedImages = std::move(kept);
}

/// Throws InputError for a multi-label dataset, of which the images with one class would be a poor sample.
void AnnotationCollector::refuseMultiLabel() const
{
    const auto hasSeveral = [](const ImageAnnotations& annotated) {
        return std::ranges::adjacent_find(annotated.tags, std::not_equal_to()) != annotated.tags.end();
    };
    const auto several = std::ranges::count_if(m_annotatedImages, hasSeveral);
    if (2 * several > std::ssize(m_annotatedImages) && m_request.known == nullptr &&
        m_request.format != "tag-table")
        throw InputError(fill(
            Tr::tr("%1: gives most images (%2 of %3) several classes, and Headroom learns one class for each "
                   "image. Make a table with one class in each row, or name a column with labels=."),
            m_listing.absolute(std::ranges::find_if(m_annotatedImages, hasSeveral)->file),
            formatCount(several), formatCount(std::ssize(m_annotatedImages))));
}

/// Renumbers the tags in the natural order of their names, and returns those.
QStringList AnnotationCollector::sortTags()
{
    QStringList classes = m_tags.keys();
    std::ranges::sort(classes, naturalLess);
    std::vector<int> classOfTag(classes.size());
    for (int index = 0; index < classes.size(); ++index)
        classOfTag[m_tags[classes[index]]] = index;
    for (ImageAnnotations& annotated : m_annotatedImages) {
        for (int& tag : annotated.tags)
            tag = classOfTag[tag];
    }
    return classes;
}

} // namespace headroom
