#include "core/formats/masks/mask_folders.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/datasets/ambiguity.h"
#include "core/formats/common/shape_masks.h"
#include "core/formats/masks/class_masks.h"
#include "core/formats/masks/mask_frames.h"
#include "core/formats/masks/mask_names.h"
#include "core/formats/masks/mask_search.h"
#include "core/formats/masks/mask_survey.h"
#include "core/formats/masks/numbered_objects.h"
#include "core/formats/masks/object_masks.h"
#include "core/formats/writer.h"
#include "core/io/files.h"

#include <QFileInfo>

#include <opencv2/core.hpp>

namespace headroom {
namespace {

void reportUnpaired(Dataset& dataset, const Listing& listing, const MaskPairs& found)
{
    if (const QStringList others = found.ambiguous + found.masksWithoutImage;
        others.size() > 1 && others.size() >= std::ssize(found.pairs))
        dataset.problems.push_back(
            {Severity::Warning, listing.root,
             fill(Tr::tr("It may have several kinds of masks. Those like %1 are used, and those like %2 are "
                         "not. To choose, set labels= to a part of the path."),
                  found.pairs.front().mask, others.first())});
    const auto report = [&](const QStringList& files, const QString& message) {
        for (const QString& file : files)
            dataset.problems.push_back(
                {Severity::Warning, listing.absolute(file), message, Problem::Kind::Unpaired});
    };
    report(found.imagesWithoutMask, Tr::tr("has no mask of the same name, and is left out"));
    report(found.masksWithoutImage, Tr::tr("has no image of the same name, and is left out"));
    report(found.ambiguous,
           Tr::tr("has the name of an image or mask that is already paired, and is left out"));
}

/// Returns whether the masks number their objects, which are then merged.
bool decideClasses(Dataset& dataset, const ReadRequest& request, const MaskSurvey& survey,
                   bool suggestsObjects)
{
    const QString& root = request.listing.root;
    const MaskNames names(request.listing, dataset);
    if (request.known) {
        if (survey.values() == std::vector{0, int{ignoredPixel}} &&
            request.known->masks.classOf(ignoredPixel) == ignoredPixel)
            throw InputError(fill(Tr::tr("%1: its masks have only the values 0 and 255, and to this model "
                                         "255 means “ignore”. Save them with the model's values: %2."),
                                  root, namesOfValues(request.known->masks).join(", ")));
        dataset.profile = *request.known;
        const QStringList& trained = request.known->classes;
        const QStringList unnamed = namesOfValues(request.known->masks);
        const QStringList own = names.nameClasses(dataset);
        if (own != trained && own != unnamed && trained != unnamed && request.renames.empty())
            dataset.problems.push_back({Severity::Warning, root,
                                        fill(Tr::tr("calls its classes “%1”, which were “%2” in training. "
                                                    "Each mask value keeps the meaning that it had."),
                                             own.join(", "), trained.join(", "))});
        return false;
    }
    const MaskSurvey::Decision decision =
        survey.decide(request.maskValues, {names.namedAmong(survey.values()), suggestsObjects});
    if (decision.isAmbiguous)
        throw AmbiguousDataset(
            root, decision.notice,
            {{"task", taskNameOf(LabelKind::Regions), Tr::tr("Numbered objects, to tell apart and count")},
             {"mask_values", "binary", Tr::tr("Numbered objects, merged into one class")},
             {"mask_values", "exact",
              fill(Tr::tr("A class for each value (%1)"), formatCount(std::ssize(survey.values())))}});
    if (decision.coding.values.size() > ignoredPixel) {
        throw InputError(
            fill(Tr::tr("%1: the masks have %2 different values, and the limit is %3 classes. Set "
                        "mask_values=binary if they number objects."),
                 root, decision.coding.values.size(), int{ignoredPixel}));
    }
    dataset.profile.masks = decision.coding;
    dataset.profile.classes = names.nameClasses(dataset);
    if (!decision.notice.isEmpty())
        dataset.problems.push_back({decision.isWarning ? Severity::Warning : Severity::Info, root,
                                    decision.notice, Problem::Kind::StrayValues});
    return decision.areObjects;
}

struct Survey {
    MaskSurvey values;
    /// The mask of each sample, whose classes are known only at the end, and the pixel counts of its values.
    std::vector<std::pair<std::shared_ptr<MaskRef>, ValueCounts>> masks;
};

void countPixels(MaskRef& mask, const ValueCounts& counts, const DataProfile& profile)
{
    for (const auto& [value, pixels] : counts) {
        // Only masks read for a known model can have another value without a class than "ignore".
        if (profile.masks.classOf(value) == ignoredPixel && value != ignoredPixel &&
            std::ranges::count(profile.masks.ignored, value) == 0)
            refuseUntrainedValue(mask.path, value, profile);
    }
    mask.classPixels = classPixelsOf(counts, profile);
}

void addSample(Dataset& dataset, Survey& survey, Sample sample, MaskRef mask, const ImageRef& maskFile)
{
    const cv::Mat values = readMaskValues(mask.path, sample.image, mask.source.get());
    ValueCounts counts = countValues(values);
    counts.erase(ignoredValue);
    survey.values.add(values, counts, maskFile);
    mask.decodingBytes = maskDecodingBytes(maskFile) + (mask.source ? 3 * pixelCount(maskFile.size) : 0);
    mask.crc = crcOfValues(values);
    sample.mask =
        survey.masks.emplace_back(std::make_shared<MaskRef>(std::move(mask)), std::move(counts)).first;
    dataset.samples.push_back(std::move(sample));
}

/// A class of only a few pixels in all masks is probably a stray brush stroke.
void reportTinyClasses(Dataset& dataset)
{
    constexpr std::int64_t fewPixels = 20;
    const std::vector<std::int64_t> counts = dataset.classCounts();
    const auto commonest = std::ranges::max_element(counts) - counts.begin();
    for (const Sample& sample : dataset.samples) {
        for (int index = 0; index < std::ssize(counts); ++index) {
            if (sample.shows(index) && counts[index] <= fewPixels && counts[commonest] > 500 * counts[index])
                dataset.problems.push_back(
                    {.file = sample.mask->path,
                     .message = fill(
                         Tr::tr("has the value “%1” in %Ln pixels, and all masks together in %2. It is kept "
                                "as a class; if it is a slip, merge it with rename=%1:%3",
                                nullptr, static_cast<int>(sample.mask->classPixels[index])),
                         dataset.profile.classes[index], counts[index], dataset.profile.classes[commonest]),
                     .kind = Problem::Kind::StrayValues,
                     .image = sample.image.location(),
                     .classes = {dataset.profile.classes[index], dataset.profile.classes[commonest]}});
        }
    }
}

void applyVocSplits(Dataset& dataset, const Listing& listing)
{
    QHash<QString, Split> splits;
    for (const auto& [name, split] :
         {std::pair{"test", Split::Test}, {"train", Split::Train}, {"val", Split::Val}}) {
        for (const QString& list : listing.others.filter(fill("ImageSets/Segmentation/%1.txt", name))) {
            try {
                for (const QString& stem : readTextFile(listing.absolute(list)).split('\n'))
                    splits[stem.trimmed()] = split;
            } catch (const InputError& error) {
                leaveOut(dataset, listing.absolute(list), error);
            }
        }
    }
    for (Sample& sample : dataset.samples)
        sample.split = splits.value(QFileInfo(sample.image.path).completeBaseName(), sample.split);
}

/// Whether the masks are named like instance masks: Cellpose writes "1_masks.png", and other tools use words
/// such as "instance" or "objects".
bool areNamedAsObjects(const MaskPairs& found)
{
    static const auto name = anyCase(R"(_masks\.\w+$|instance|(^|[/_\-])(inst|objects?)[/_.\-])");
    return found.pairs.front().mask.contains(name);
}

void reportJoinedObjects(Dataset& dataset, const Listing& listing, const MaskPairs& found)
{
    std::int64_t objects = 0;
    for (const MaskPairs::Pair& pair : found.pairs)
        objects += pair.objects.size();
    if (objects > std::ssize(found.pairs))
        dataset.problems.push_back(
            {Severity::Warning, listing.root, fill(mergedObjectsWarning(), formatCount(objects))});
}

} // namespace

std::optional<Dataset> readMaskFolders(const ReadRequest& request)
{
    const Listing& listing = request.listing;
    MaskPairs found = findMasksByName(listing, request.labels);
    if (MaskPairs unnamed =
            found.pairs.empty() && request.isKindNamed ? findMasksByLook(listing) : MaskPairs();
        !unnamed.pairs.empty())
        found = std::move(unnamed);
    if (found.pairs.empty()) {
        refuseUnmatchedMasks(listing, found);
        return std::nullopt;
    }
    if (request.known == nullptr)
        refuseRivalMasks(listing, found);

    Dataset dataset;
    reportUnpaired(dataset, listing, found);
    auto asObjects = [&, objects = dataset]() mutable {
        addNumberedObjects(objects, found, request);
        applyVocSplits(objects, listing);
        if (!request.isKindNamed)
            objects.problems.push_back(learnedAsObjects(listing.root));
        return objects;
    };
    if (traitsOf(request.kind).hasInstances)
        return asObjects();
    if (hasMaskForEachClass(found, request)) {
        addMasksOfClasses(dataset, found, request);
        return dataset;
    }
    const bool mayFindObjects = request.mayFindRegions() && request.maskValues.isAuto();
    if (mayFindObjects && found.hasSeveralMasksOfAnImage())
        return asObjects();
    reportJoinedObjects(dataset, listing, found);
    Survey survey;
    for (std::int64_t done = 0; const MaskPairs::Pair& pair : found.pairs) {
        request.monitor.report(done++, std::ssize(found.pairs));
        forEachMaskFrame(dataset, pair, request,
                         std::bind_front(addSample, std::ref(dataset), std::ref(survey)));
    }
    if (dataset.samples.empty())
        return dataset;

    const bool areObjects = decideClasses(dataset, request, survey.values, areNamedAsObjects(found));
    if (mayFindObjects && areObjects)
        return asObjects();
    for (const auto& [mask, counts] : survey.masks)
        countPixels(*mask, counts, dataset.profile);
    reportTinyClasses(dataset);
    applyVocSplits(dataset, listing);
    return dataset;
}

Format maskFoldersFormat()
{
    return {.name = "mask-folders",
            .kinds = {LabelKind::Mask},
            .kindsOnRequest = {LabelKind::Regions, LabelKind::Boxes},
            .probe = [](const Listing& listing) { return Probe::of(listing.images, Confidence::Possible); },
            .read = readMaskFolders,
            .writer = maskFoldersWriter};
}

} // namespace headroom
