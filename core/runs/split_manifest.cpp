#include "core/runs/split_manifest.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/datasets/range_guard.h"
#include "core/io/files.h"
#include "core/runs/label_snapshot.h"
#include "core/runs/manifest_entry.h"
#include "core/runs/manifest_matcher.h"
#include "core/tasks/data_source.h"

#include <QFileInfo>
#include <QJsonArray>

#include <span>

namespace headroom {

namespace {

void addSplit(QJsonObject& splitManifest, const Dataset& dataset, Split split, const QString& name,
              const QString& root, const ProgressMonitor& monitor)
{
    QJsonArray entries;
    QJsonArray pixels;
    QJsonArray labels;
    const std::vector<int> indices = dataset.indicesIn(split);
    const auto imageAt = [&](std::size_t position) -> const ImageRef& {
        return dataset.samples[indices[position]].image;
    };
    for (std::size_t position = 0; position < indices.size(); ++position) {
        monitor.report(entries.size(), std::ssize(indices));
        const std::size_t start = position;
        const ImageRef& first = imageAt(position);
        while (first.isInMemory() && position + 1 < indices.size() &&
               imageAt(position + 1).store == first.store &&
               imageAt(position + 1).frame == imageAt(position).frame + 1)
            ++position;
        const QString entry = manifestName(root, dataset.samples[indices[start]]);
        entries.append(first.isInMemory() ? fill("%1#%2-%3", entry, first.frame, imageAt(position).frame)
                                          : entry);
        const std::span samples = std::span(indices).subspan(start, position + 1 - start);
        labels.append(jsonInteger(labelsCrc(dataset, samples)));
        pixels.append(pixelsDigest(dataset, samples));
    }
    splitManifest[name] = entries;
    splitManifest[name + "_labels"] = labels;
    splitManifest[name + "_pixels"] = pixels;
}

QString summarize(const QStringList& changes)
{
    constexpr qsizetype maxShown = 5;
    if (changes.isEmpty())
        return {};
    QStringList lines = changes.mid(0, maxShown);
    lines.prepend(Tr::tr("The data has changed since the run began."));
    if (changes.size() > maxShown)
        lines.append(
            Tr::tr("There are %Ln more changes.", nullptr, static_cast<int>(changes.size() - maxShown)));
    return lines.join('\n');
}

void moveSamples(std::vector<Sample>& samples, Dataset& source, const std::vector<int>& indices, Split split)
{
    samples.reserve(samples.size() + indices.size());
    for (const int index : indices)
        samples.emplace_back(std::move(source.samples[index])).split = split;
}

} // namespace

QJsonObject splitManifestOf(const Dataset& dataset, const ProgressMonitor& monitor)
{
    const QString validationRoot = dataset.validationRoot.isEmpty() ? dataset.root : dataset.validationRoot;
    QJsonObject splitManifest;
    addSplit(splitManifest, dataset, Split::Train, "train", dataset.root, monitor);
    addSplit(splitManifest, dataset, dataset.validationSplit(), "val", validationRoot, monitor);
    return splitManifest;
}

QString keyOfMovedData(const Settings& settings)
{
    if (!QFileInfo::exists(settings.data))
        return "data";
    return settings.val.isEmpty() || QFileInfo::exists(settings.val) ? QString() : "val";
}

void checkDataIsThere(const Run& run)
{
    const Settings& settings = run.recipe.settings;
    if (const QString key = keyOfMovedData(settings); !key.isEmpty() && !(key == "data" && hasSnapshot(run)))
        throw InputError(
            fill(Tr::tr("%1: the run's images are no longer here. Give their new place with %2=FOLDER."),
                 key == "data" ? settings.data : settings.val, key));
}

ReopenedDataset reopenDataset(const Run& run, Purpose purpose, const ProgressMonitor& monitor,
                              std::optional<Dataset> opened)
{
    using enum ManifestMatcher::Compare;
    const Recipe& recipe = run.recipe;
    const Settings& settings = recipe.settings;
    checkDataIsThere(run);
    Dataset dataset = opened ? *std::move(opened) : openDataOf(run, monitor);
    Dataset separate = settings.val.isEmpty()
                           ? Dataset()
                           : openDatasetFor(recipe.profile, settings.val, dataSourceOf(settings), monitor);
    Dataset& validation = settings.val.isEmpty() ? dataset : separate;
    ManifestMatcher inTraining(dataset, run.splitManifest);
    ManifestMatcher inValidation(validation, run.splitManifest);
    const std::vector<int> trained =
        inTraining.samplesIn("train", purpose == Purpose::Training ? LabelsAndPixels : Labels, monitor);
    const std::vector<int> scored = inValidation.samplesIn("val", LabelsAndPixels, monitor);
    if (trained.empty())
        throw InputError(
            fill(Tr::tr("%1: has none of the run's training images. Give their place with data=FOLDER."),
                 settings.data));

    std::vector<Sample> samples;
    samples.reserve(trained.size() + scored.size());
    moveSamples(samples, dataset, trained, Split::Train);
    moveSamples(samples, validation, scored, Split::Val);
    dataset.samples = std::move(samples);
    dataset.validationRoot = separate.root;
    guardValidation(dataset, settings.memory, monitor);
    return {std::move(dataset), summarize(inTraining.changes() + inValidation.changes())};
}

} // namespace headroom
