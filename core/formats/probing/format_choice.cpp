#include "core/formats/probing/format_choice.h"

#include "core/base/text.h"
#include "core/formats/probing/class_choice.h"
#include "core/formats/probing/competing_labels.h"
#include "core/formats/probing/unsupported_formats.h"
#include "core/formats/project/project_reader.h"
#include "core/formats/unlabelled_data.h"
#include "core/media/frames/video.h"
#include "core/projects/label_project.h"

#include <QFile>

#include <thread>

namespace headroom {
namespace {

/// Prefetches the start of each image into the page cache while the labels are parsed, so that probing the
/// images need not wait for the disk.
std::jthread readAhead(const Listing& listing)
{
    return std::jthread([&listing](const std::stop_token& stop) {
        for (auto image = listing.images.begin(); image != listing.images.end() && !stop.stop_requested();
             ++image) {
            if (QFile file(listing.absolute(*image)); file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
                file.read(1);
        }
    });
}

/// Tries the kind of label that was asked for first, and then those that the format is usually read for.
std::optional<Dataset> readNamedFormat(FormatTrials& trials)
{
    const DataSource& source = trials.source();
    std::vector<LabelKind> kinds;
    for (const Format& format : formats()) {
        for (const LabelKind kind : format.kinds + format.kindsOnRequest) {
            if (format.namesFor(kind).contains(source.format) && source.labelKind.valueOr(kind) == kind)
                kinds.insert(trials.isAskedFor(kind) ? kinds.begin() : kinds.end(), kind);
        }
    }
    for (const LabelKind kind : kinds) {
        if (std::optional<Dataset> dataset = trials.read(source.format, kind))
            return dataset;
    }
    return std::nullopt;
}

/// Returns nothing if the files of a pose tool give no samples and merely lie among class folders.
std::optional<Dataset> readPoses(FormatTrials& trials)
{
    // The folders of a DeepLabCut project look like classes, and are taken as such for a classifier.
    if (!trials.hasCandidate(LabelKind::Keypoints, Confidence::Likely) ||
        (trials.isAskedFor(LabelKind::Tags) && trials.hasClassFolders()))
        return std::nullopt;
    std::optional<Dataset> posed = trials.readFor(LabelKind::Keypoints);
    const bool isStray = posed && posed->samples.empty() && !posed->lacksVideos && trials.hasClassFolders() &&
                         trials.listing().images.filter("labeled-data/").isEmpty();
    return isStray ? std::nullopt : std::move(posed);
}

/// The richer kind of label goes first: keypoints, masks, boxes, and then the classes of whole images.
std::optional<Dataset> readAnyKind(FormatTrials& trials)
{
    if (trials.hasCandidate(LabelKind::Tags, Confidence::Certain))
        return trials.read(trials.candidatesFor(LabelKind::Tags).front(), true);
    if (std::optional<Dataset> posed = readPoses(trials))
        return posed;

    std::optional<Dataset> masked = trials.readFor(LabelKind::Mask);
    if (!masked && trials.hasCandidate(LabelKind::Regions, Confidence::Likely))
        masked = trials.readFor(LabelKind::Regions);
    if (!trials.hasCandidate(LabelKind::Boxes, Confidence::Likely))
        return masked ? masksOrClasses(trials, *std::move(masked)) : readClasses(trials);
    if (masked && masked->samples.size() > 1) // One mask is too few to train on and to score.
        return withNotice(
            *std::move(masked), Severity::Warning,
            fill(Tr::tr("It has boxes too. To learn those, set task=%1."), taskNameOf(LabelKind::Boxes)));
    if (std::optional<Dataset> boxed = boxesOrClasses(trials))
        return boxed;
    if (masked)
        return masked;
    if (!trials.isAskedFor(LabelKind::Tags) || !trials.hasClassFolders()) {
        // What looked like box labels may be part of a keypoint format.
        if (std::optional<Dataset> posed = trials.readFor(LabelKind::Keypoints))
            return posed;
    }
    return readClasses(trials);
}

std::optional<Dataset> detectFormat(FormatTrials& trials)
{
    const DataSource& source = trials.source();
    if (source.labelKind == LabelKind::Tags)
        return readClasses(trials);
    if (!source.labelKind.isAuto())
        return trials.readFor(*source.labelKind);
    if (source.preferredLabelKind.valueOr(LabelKind::Tags) != LabelKind::Tags) {
        if (std::optional<Dataset> dataset = trials.readFor(*source.preferredLabelKind))
            return dataset;
    }
    return readAnyKind(trials);
}

std::optional<Dataset> readBestFormat(FormatTrials& trials)
{
    const DataSource& source = trials.source();
    if (source.format.isEmpty())
        return detectFormat(trials);
    if (trials.known() == nullptr)
        return readNamedFormat(trials);
    // Class folders are found in any tree, so readClasses() tests them against the model's classes.
    std::optional<Dataset> named = classLevelOf(source.format) ? std::nullopt : readNamedFormat(trials);
    return named && !named->samples.empty() ? std::move(named) : detectFormat(trials);
}

QString whyNothingIsFound(const FormatTrials& trials)
{
    const DataSource& source = trials.source();
    if (!source.format.isEmpty() && trials.known() == nullptr)
        return source.labelKind.isAuto()
                   ? fill(Tr::tr("%1: has no labels in the format “%2”. Name another, or set format=auto."),
                          source.data, source.format)
                   : fill(Tr::tr("%1: has no labels for the task “%3” in the format “%2”. Name another, or "
                                 "set format=auto."),
                          source.data, source.format, taskNameOf(*source.labelKind));
    return fill(Tr::tr("%1: no labelled images were found. Headroom reads a folder per class, images/ "
                       "beside masks/, and the files of Pascal VOC, COCO, YOLO, LabelMe, CVAT, "
                       "TensorFlow, DeepLabCut, SLEAP and LEAP, among others. Name the folder that "
                       "holds both images and labels, or start a label project over it."),
                source.data) +
           ' ' +
           (source.labelKind.isAuto() ? noticeOnUnreadLabels(trials.listing())
                                      : Tr::tr("It must suit the task of the model."));
}

} // namespace

Dataset readAnyFormat(const DataSource& source, const DataProfile* known, const ProgressMonitor& monitor)
{
    if (isLabelProject(source.data))
        return readProject(source, known, false, monitor);
    FormatTrials trials(source, known, monitor);
    const Listing& listing = trials.listing();
    if (source.format.isEmpty() && known == nullptr && source.labelKind != LabelKind::Tags)
        refuseUnreadFormats(listing);
    const std::jthread readingAhead = readAhead(listing);

    std::optional<Dataset> dataset = readBestFormat(trials);
    if (!dataset && listing.images.isEmpty() && listing.othersWithSuffix(videoSuffixes()).isEmpty())
        throw InputError(whyNothingIsFound(trials));
    if (!dataset)
        throw UnlabelledData(whyNothingIsFound(trials));
    trials.checkUsable(*dataset);
    compareOtherFormats(trials, *dataset);
    dataset->problems.insert(dataset->problems.end(), listing.problems.begin(), listing.problems.end());
    return *std::move(dataset);
}

std::optional<Dataset> readAllLabels(const DataSource& source, const Dataset& read, const DataProfile* known,
                                     const ProgressMonitor& monitor)
{
    if (read.format == projectFormatName && traitsOf(read.profile.labelKind).hasInstances)
        return readProject(source, known, true, monitor);
    const auto hasObjects = [&](const Format& format) {
        return format.namesFor(read.profile.labelKind).contains(read.format) &&
               traitsOf(format.kinds.first()).hasInstances;
    };
    if (std::ranges::none_of(formats(), hasObjects))
        return std::nullopt;
    FormatTrials trials(source, known, monitor);
    Dataset dataset = trials.read(read.format, read.profile.labelKind, true).value_or(Dataset());
    trials.checkUsable(dataset);
    dataset.problems.insert(dataset.problems.end(), trials.listing().problems.begin(),
                            trials.listing().problems.end());
    return dataset;
}

} // namespace headroom
