#include "core/formats/probing/competing_labels.h"

#include "core/formats/probing/class_choice.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <numeric>
#include <set>

namespace headroom {
namespace {

std::int64_t countImagesWithBoxes(const Dataset& dataset)
{
    return std::ranges::count_if(dataset.samples,
                                 [](const Sample& sample) { return !sample.annotations.instances.empty(); });
}

std::int64_t countBoxes(const Dataset& dataset)
{
    const std::vector<std::int64_t> counts = dataset.classCounts();
    return std::reduce(counts.begin(), counts.end());
}

/// Whether the folders may sort the images into classes, with the boxes as a by-product: few images have any,
/// or each folder has boxes of one class.
bool foldersCompeteWithBoxes(const Dataset& boxed, const ClassTree& tree, const Listing& listing)
{
    if (4 * countImagesWithBoxes(boxed) < std::ssize(tree.entries()))
        return true;

    QHash<QString, QString> folders;
    for (const ClassTree::Entry& entry : tree.entries())
        folders.insert(listing.absolute(entry.file), entry.folders.first());
    std::map<QString, std::set<int>> classesByFolder;
    for (const Sample& sample : boxed.samples) {
        for (const Instance& box : sample.annotations.instances)
            classesByFolder[folders.value(sample.image.path)].insert(box.classIndex);
    }
    if (2 * folders.size() >= std::ssize(boxed.samples))
        classesByFolder.erase(QString()); // A test set is often unsorted.
    std::set<std::set<int>> kinds;
    QSet<QString> series; // Folder names without digits, so "day1" and "day2" count once.
    for (const auto& [folder, classes] : classesByFolder) {
        if (classes.size() > 1)
            return false;
        kinds.insert(classes);
        series.insert(QString(folder).remove(QRegularExpression("\\d")));
    }
    const bool showsOneSubjectEach = 4 * countBoxes(boxed) < 5 * countImagesWithBoxes(boxed);
    return kinds.size() > 1 || (showsOneSubjectEach && series.size() > 1);
}

/// Returns nothing if there are no box labels. Throws AmbiguousDataset if they exist but are unusable.
std::optional<Dataset> readBoxesBesideFolders(FormatTrials& trials)
try {
    std::optional<Dataset> boxed = trials.readFor(LabelKind::Boxes);
    if (boxed)
        trials.checkUsable(*boxed);
    return boxed;
} catch (const AmbiguousDataset&) {
    throw;
} catch (const InputError& error) {
    askAboutFolders(trials, fill(Tr::tr("It has label files that cannot be read. %1"), messageOf(error)), {});
}

std::optional<Dataset> readFoldersInPlaceOfBoxes(FormatTrials& trials)
{
    std::optional<Dataset> sorted = readClasses(trials);
    if (!sorted)
        return std::nullopt;
    return withNotice(
        *std::move(sorted), Severity::Warning,
        fill(Tr::tr("Its folders are taken as classes. To learn its boxes instead, set task=%1."),
             taskNameOf(LabelKind::Boxes)));
}

/// Whether two boxes mark the same object, although they may have been drawn twice or rounded.
bool isSameObject(const Box& one, const Dataset& ofOne, const Box& other, const Dataset& ofOther)
{
    const auto padded = [](const Bounds& box) {
        return Bounds{box.left - 1, box.top - 1, box.right + 1, box.bottom + 1};
    };
    // YOLO's class names may be just numbers.
    const QString& name = ofOther.profile.classes[other.classIndex];
    return iou(padded(one.bounds), padded(other.bounds)) >= 0.5F &&
           (ofOne.profile.classes[one.classIndex] == name || !ofOne.profile.classes.contains(name));
}

/// Whether `dataset` has each box of `other`. Exports bring their own copies of the images, so images are
/// matched by file name.
bool hasAllBoxes(const Dataset& dataset, const Dataset& other)
{
    if (other.samples.front().image.store) // Images within a file have no names.
        return countBoxes(dataset) >= countBoxes(other);
    const auto nameOf = [](const Sample& sample) { return QFileInfo(sample.image.path).completeBaseName(); };
    QHash<QString, Boxes> boxesByName;
    for (const Sample& sample : dataset.samples)
        std::ranges::copy(sample.annotations.boxes(), std::back_inserter(boxesByName[nameOf(sample)]));
    return std::ranges::all_of(other.samples, [&](const Sample& sample) {
        const Boxes& own = boxesByName[nameOf(sample)];
        return std::ranges::all_of(sample.annotations.boxes(), [&](const Box& box) {
            return std::ranges::any_of(
                own, [&](const Box& each) { return isSameObject(each, dataset, box, other); });
        });
    });
}

Interpretation interpretationOf(const Dataset& boxed)
{
    return {"format", boxed.format,
            fill(Tr::tr("Boxes in the format “%1” (%2)"), boxed.format, formatCount(countBoxes(boxed)))};
}

/// Returns nothing if the boxes cannot be read, since they are then no alternative.
std::optional<Dataset> readOtherBoxes(FormatTrials& trials, const FormatCandidate& candidate)
try {
    return trials.read(candidate, true);
} catch (const InputError&) {
    return std::nullopt;
}

} // namespace

Dataset masksOrClasses(FormatTrials& trials, Dataset masked)
{
    const bool areFew =
        !masked.samples.empty() && 20 * std::ssize(masked.samples) < trials.listing().images.size();
    if (areFew && masked.format == "mask-folders" && masked.samples.front().mask &&
        !masked.samples.front().mask->source && trials.source().labels.isEmpty() && trials.hasClassFolders())
        askAboutFolders(trials,
                        fill(Tr::tr("Its folders look like classes, but a few images (%1) have masks."),
                             formatCount(std::ssize(masked.samples))),
                        {{"format", masked.format, Tr::tr("Images with masks")}});
    return masked;
}

std::optional<Dataset> boxesOrClasses(FormatTrials& trials)
{
    if (!trials.hasClassFolders())
        return trials.readFor(LabelKind::Boxes);
    if (trials.isAskedFor(LabelKind::Tags))
        return readFoldersInPlaceOfBoxes(trials);

    std::optional<Dataset> boxed = readBoxesBesideFolders(trials);
    if (!boxed)
        return std::nullopt;
    if (boxed->profile.labelKind == LabelKind::Tags) { // LabelMe and CVAT also have classes of whole images.
        checkFoldersAgree(trials, *boxed);
        return boxed->samples.size() < trials.tree().entries().size()
                   ? trials.readFolders(ClassLevel::Outermost)
                   : std::move(boxed);
    }
    if (traitsOf(boxed->profile.labelKind).hasBoxes() &&
        foldersCompeteWithBoxes(*boxed, trials.tree(), trials.listing())) {
        if (countImagesWithBoxes(*boxed) < 2) // One image is too few to train on and to score.
            return readFoldersInPlaceOfBoxes(trials);
        askAboutFolders(
            trials,
            fill(Tr::tr("Its folders look like classes, but its images have boxes too (%1 of %2)."),
                 formatCount(countImagesWithBoxes(*boxed)), formatCount(trials.listing().images.size())),
            {interpretationOf(*boxed)});
    }
    return withNotice(
        *std::move(boxed), Severity::Info,
        fill(Tr::tr("Its label files are used. To take its folders as classes instead, set task=%1."),
             taskNameOf(LabelKind::Tags)));
}

void compareOtherFormats(FormatTrials& trials, Dataset& dataset)
{
    if (classLevelOf(dataset.format))
        return;
    const bool needsChoice = trials.source().format.isEmpty() && trials.known() == nullptr;
    std::vector<Interpretation> alternatives;
    for (const FormatCandidate& candidate : trials.candidatesFor(dataset.profile.labelKind)) {
        if (candidate.name == dataset.format || candidate.isOnRequest() ||
            candidate.confidence != Confidence::Likely)
            continue;
        if (needsChoice && candidate.kind == LabelKind::Boxes) {
            const std::optional<Dataset> other = readOtherBoxes(trials, candidate);
            if (!other || other->samples.empty())
                continue;
            if (!hasAllBoxes(dataset, *other))
                alternatives.push_back(interpretationOf(*other));
        }
        dataset.problems.push_back(
            {Severity::Info, trials.listing().root,
             fill(Tr::tr("There are labels in the format “%1” too. Those in “%2” are used."), candidate.name,
                  dataset.format)});
    }
    if (alternatives.empty())
        return;
    alternatives.insert(alternatives.begin(), interpretationOf(dataset));
    throw AmbiguousDataset(trials.root(), Tr::tr("It has boxes in several formats, and they differ."),
                           std::move(alternatives));
}

} // namespace headroom
