#include "core/formats/open_dataset.h"

#include "core/base/text.h"
#include "core/datasets/duplicates.h"
#include "core/datasets/health.h"
#include "core/datasets/label_frame.h"
#include "core/datasets/pixel_statistics.h"
#include "core/datasets/range_guard.h"
#include "core/datasets/survey.h"
#include "core/datasets/validation_split.h"
#include "core/formats/all_labels.h"
#include "core/formats/probing/format_choice.h"
#include "core/media/decoding_limit.h"

namespace headroom {

namespace {

void moveAll(Dataset& dataset, Split from, Split to)
{
    for (Sample& sample : dataset.samples)
        sample.split = sample.split == from ? to : sample.split;
}

/// Adds the validation split of `other`, or its training split if it has none, as the only Val samples.
void attachValidation(Dataset& dataset, Dataset other)
{
    dataset.validationRoot = other.root;
    dataset.lacksVideos = dataset.lacksVideos || other.lacksVideos;
    dataset.readingBytes = std::max(dataset.readingBytes, other.readingBytes);
    for (const int index : samplesToScore(other))
        dataset.samples.emplace_back(std::move(other.samples[index])).split = Split::Val;
    dataset.problems.insert(dataset.problems.end(), other.problems.begin(), other.problems.end());
}

void reportUnusedEdits(Dataset& dataset, const DatasetEdits& edits, const QSet<QString>& used,
                       QStringList classes)
{
    const auto warn = [&](const QString& text) {
        dataset.problems.push_back({Problem::Severity::Warning, dataset.root, text});
    };
    for (const QString& entry : edits.excluded + edits.moved[0] + edits.moved[1] + edits.moved[2]) {
        if (used.contains(entry))
            continue;
        const auto alike = std::ranges::find_if(
            dataset.samples, [&](const Sample& sample) { return sample.image.path.contains(entry); });
        warn(fill(Tr::tr("The settings exclude or move “%1”, which is no sample here. Samples and folders go "
                         "by their whole path, such as “%2”."),
                  entry, dataset.keyOf(alike == dataset.samples.end() ? dataset.samples.front() : *alike)));
    }
    for (const auto& [from, to] : edits.renames) {
        if (!classes.contains(from))
            warn(fill(Tr::tr("The settings rename “%1”, which is no class here. The nearest is “%2”."), from,
                      nearest(from, classes)));
        classes.append(to);
    }
    if (dataset.hasValidationSet() && !edits.moved[static_cast<std::size_t>(Split::Val)].isEmpty())
        warn(Tr::tr("to_val has no effect, since val names a validation set."));
}

DataSource sourceFor(const DataProfile& model, const QString& path, DataSource source)
{
    source.data = path;
    source.labelKind = model.labelKind;
    source.maskValues = {};
    return source;
}

/// Applies the user's edits, measures the pixels and adds the validation set.
void applySettings(Dataset& dataset, const DataSource& source, bool wantsAll, const ProgressMonitor& monitor)
{
    const DecodingLimit limit(source.memory);
    QStringList writtenClasses = dataset.profile.classes;
    renameClasses(dataset, source.edits.renames);
    LabelSchema schema;
    if (wantsAll)
        writtenClasses += takeAllLabels(dataset, schema, source, nullptr, monitor);
    QSet<QString> used = applySampleEdits(dataset, source.edits);
    if (dataset.indicesIn(Split::Train).empty())
        throw InputError(fill(Tr::tr("%1: no training image is left. Exclude or move fewer."), source.data));
    measurePixels(dataset, source.channels, monitor);
    dataset.survey.thickness = measureThickness(dataset, monitor);
    if (!source.val.isEmpty()) {
        const ProgressMonitor withoutPreviews{monitor.stop, monitor.onProgress};
        Dataset validation = openDatasetFor(dataset.profile, source.val, source, withoutPreviews);
        if (wantsAll)
            takeAllLabels(validation, schema, sourceFor(dataset.profile, source.val, source),
                          &dataset.profile, withoutPreviews);
        attachValidation(dataset, std::move(validation));
        computeFingerprints(dataset.samples, monitor);
        used += applySampleEdits(dataset, source.edits);
    }
    if (wantsAll)
        dataset.schema = completeSchema(dataset, std::move(schema));
    else
        guardValidation(dataset, source.memory, monitor);
    reportUnusedEdits(dataset, source.edits, used, writtenClasses);
}

} // namespace

Dataset scanDataset(const DataSource& source, const ProgressMonitor& monitor)
{
    const DecodingLimit limit(source.memory);
    Dataset dataset = readAnyFormat(source, nullptr, monitor);
    resolveMaskOrientations(dataset, source.labelFrame);
    const bool keepsSplits = source.valFraction == 0; // No setting can say so, but a round of learning does.
    if (keepsSplits && dataset.indicesIn(Split::Train).empty())
        throw InputError(fill(
            Tr::tr("%1: only images that are set aside for validation have labels. Label some others too."),
            source.data));
    if (dataset.indicesIn(Split::Train).empty()) { // A lone test set is all there is to train on.
        moveAll(dataset, Split::Val, Split::Train);
        moveAll(dataset, Split::Test, Split::Train);
    }
    computeFingerprints(dataset.samples, monitor);
    if (!source.val.isEmpty()) {
        moveAll(dataset, Split::Val, Split::Test);
        dataset.validationRoot = source.val;
    } else if (!keepsSplits && dataset.indicesIn(dataset.validationSplit()).empty()) {
        splitValidation(dataset.samples, source.valFraction);
        dataset.hasOwnSplit = false;
    }
    return dataset;
}

Dataset completeDataset(Dataset dataset, const DataSource& source, const ProgressMonitor& monitor)
{
    applySettings(dataset, source, false, monitor);
    completeHealthReport(dataset);
    return dataset;
}

Dataset openAllLabels(const DataSource& source, const ProgressMonitor& monitor)
{
    Dataset dataset = scanDataset(source, monitor);
    applySettings(dataset, source, true, monitor);
    return dataset;
}

Dataset openDataset(const DataSource& source, const ProgressMonitor& monitor)
{
    return completeDataset(scanDataset(source, monitor), source, monitor);
}

Dataset openDatasetFor(const DataProfile& model, const QString& path, const DataSource& source,
                       const ProgressMonitor& monitor)
{
    const DecodingLimit limit(source.memory);
    Dataset dataset = readAnyFormat(sourceFor(model, path, source), &model, monitor);
    resolveMaskOrientations(dataset, source.labelFrame);
    if (!traitsOf(model.labelKind).isPerPixel) // Masks are read in the model's own coding.
        renameClasses(dataset, source.edits.renames);

    const std::vector<std::int64_t> counts = dataset.classCounts();
    std::vector<int> modelIndex;
    for (const QString& name : std::as_const(dataset.profile.classes)) {
        modelIndex.push_back(static_cast<int>(model.classes.indexOf(name)));
        if (modelIndex.back() < 0 && counts[modelIndex.size() - 1] > 0) {
            throw InputError(
                fill(Tr::tr("%1: has the class “%2”, which is none of the training classes. The "
                            "nearest is “%3”. To learn a new class, start a new run with weights=RUN."),
                     path, name, nearest(name, model.classes)));
        }
    }
    for (Sample& sample : dataset.samples)
        reindexClasses(sample, modelIndex, model.classes.size());
    dataset.profile = model;
    return dataset;
}

std::vector<int> samplesToScore(const Dataset& dataset)
{
    std::vector<int> indices = dataset.indicesIn(dataset.validationSplit());
    return indices.empty() ? dataset.indicesIn(Split::Train) : indices;
}

} // namespace headroom
