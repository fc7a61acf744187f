#include "core/data/open_dataset.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/data/hold_back.h"
#include "core/data/pixel_statistics.h"
#include "core/data/readers/format_choice.h"
#include "core/tasks/task_traits.h"

namespace headroom {
namespace {

void reportDoubtfulClasses(Dataset& dataset)
{
    const auto warn = [&](const QString& text) {
        dataset.problems.push_back({Problem::Severity::Warning, dataset.root, text});
    };
    if (dataset.profile.classes.size() < 2 && traitsOf(dataset.profile.task).needsTwoClasses)
        warn(Tr::tr("There is only one class, so there is nothing to learn."));
    QHash<QString, QString> bySpelling;
    for (const QString& name : std::as_const(dataset.profile.classes)) {
        if (const QString twin = std::exchange(bySpelling[name.trimmed().toCaseFolded()], name);
            !twin.isEmpty())
            warn(fill(Tr::tr("“%1” and “%2” count as two classes. If they are one, spell them alike."), twin,
                      name));
    }
    QStringList untaught;
    for (int index = 0; index < dataset.profile.classes.size(); ++index) {
        const auto teaches = [&](const Sample& sample) {
            return sample.split == Split::Train && sample.shows(index);
        };
        if (std::ranges::none_of(dataset.samples, teaches))
            untaught.append(dataset.profile.classes[index]);
    }
    if (!untaught.isEmpty())
        warn(fill(Tr::tr("No training image shows the class “%1”."), untaught.join(Tr::tr("”, or “"))));
}

} // namespace

DataSource DataSource::of(const Settings& settings)
{
    return {settings.data,
            settings.val,
            settings.task,
            settings.valFraction,
            settings.maskValues,
            settings.labelFrame,
            settings.model.isAuto() ? Auto<TaskKind>() : (*settings.model)->task,
            settings.videos};
}

Dataset openDataset(const DataSource& source, const Monitor& monitor)
{
    Dataset dataset = readAnyFormat(source, nullptr, monitor);
    if (dataset.indicesIn(Split::Train).empty()) { // A lone test set is all there is to learn from.
        for (Sample& sample : dataset.samples)
            sample.split = Split::Train;
    }
    if (source.val.isEmpty() && dataset.indicesIn(dataset.validationSplit()).empty())
        holdBack(dataset.samples, source.valFraction);
    measurePixels(dataset, monitor);
    if (!source.val.isEmpty())
        attachValidation(dataset, openDatasetFor(dataset.profile, source.val, source, monitor));
    reportDoubtfulClasses(dataset);
    std::ranges::stable_sort(dataset.problems, std::greater(), &Problem::severity);
    return dataset;
}

Dataset openDatasetFor(const DataProfile& model, const QString& path, const DataSource& source,
                       const Monitor& monitor)
{
    Dataset dataset = readAnyFormat(
        {.data = path, .task = model.task, .labelFrame = source.labelFrame, .videos = source.videos}, &model,
        monitor);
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
    for (Sample& sample : dataset.samples) {
        if (sample.classIndex >= 0)
            sample.classIndex = modelIndex[sample.classIndex];
        for (Box& box : sample.boxes)
            box.classIndex = modelIndex[box.classIndex];
        for (Pose& pose : sample.poses) {
            const Pose written = std::exchange(pose, Pose(model.classes.size()));
            for (std::size_t index = 0; index < written.size(); ++index) {
                if (modelIndex[index] >= 0)
                    pose[modelIndex[index]] = written[index];
            }
        }
    }
    dataset.profile = model;
    const auto isOdd = [&](const Sample& sample) { return sample.image.isDeep != model.pixels.isDeep; };
    if (const auto odd = std::ranges::find_if(dataset.samples, isOdd); odd != dataset.samples.end())
        dataset.problems.push_back(bitDepthWarning(odd->image));
    return dataset;
}

Problem bitDepthWarning(const ImageRef& image)
{
    return {Problem::Severity::Warning, image.path,
            Tr::tr("has another bit depth than the training images, so its brightness may mean something "
                   "else to the model")};
}

void attachValidation(Dataset& dataset, Dataset other)
{
    for (Sample& sample : dataset.samples) {
        if (sample.split == Split::Val)
            sample.split = Split::Test;
    }
    dataset.validationRoot = other.root;
    dataset.lacksVideos = dataset.lacksVideos || other.lacksVideos;
    dataset.readingBytes = std::max(dataset.readingBytes, other.readingBytes);
    for (const int index : samplesToScore(other))
        dataset.samples.emplace_back(std::move(other.samples[index])).split = Split::Val;
    dataset.problems.insert(dataset.problems.end(), other.problems.begin(), other.problems.end());
}

std::vector<int> samplesToScore(const Dataset& dataset)
{
    std::vector<int> indices = dataset.indicesIn(dataset.validationSplit());
    return indices.empty() ? dataset.indicesIn(Split::Train) : indices;
}

} // namespace headroom
