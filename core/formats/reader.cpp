#include "core/formats/reader.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/datasets/ambiguity.h"
#include "core/formats/common/image_finder.h"
#include "core/io/encoding.h"
#include "core/io/files.h"

namespace headroom {

QString taskNameOf(LabelKind kind)
{
    return std::array{"classify", "segment", "detect", "pose", "instances"}.at(
        static_cast<std::size_t>(kind));
}

Problem learnedAsObjects(const QString& root)
{
    return {
        Severity::Info, root,
        fill(Tr::tr("Each object is outlined by itself, so the model learns to tell them apart. For merged "
                    "masks set task=%1, and for boxes task=%2."),
             taskNameOf(LabelKind::Mask), taskNameOf(LabelKind::Boxes))};
}

LabelSchema& schemaOf(Dataset& dataset)
{
    return dataset.schema ? *dataset.schema : dataset.schema.emplace();
}

void readEach(const QStringList& files, const ReadRequest& request, Dataset& dataset,
              const std::function<void(const QString&)>& read)
{
    for (std::int64_t done = 0; const QString& file : files) {
        request.monitor.report(done++, files.size());
        try {
            read(file);
        } catch (const InputError& error) {
            leaveOut(dataset, request.listing.absolute(file), error);
        }
    }
}

void reportCount(Dataset& dataset, std::int64_t count, Problem problem)
{
    problem.message = fill(problem.message, formatCount(count));
    if (count > 0)
        dataset.problems.push_back(std::move(problem));
}

void leaveOut(Dataset& dataset, const QString& file, const std::exception& error)
{
    if (const auto* const undecodable = dynamic_cast<const UndecodableText*>(&error))
        throw UndecodableText(*undecodable);
    if (const auto* const ambiguous = dynamic_cast<const AmbiguousDataset*>(&error))
        throw AmbiguousDataset(*ambiguous);
    const QString cause =
        messageOf(error).remove(file + ": ").remove(file + "："); // The second colon is Chinese.
    const auto* const inLine = dynamic_cast<const LineError*>(&error);
    dataset.problems.push_back({.severity = Severity::Error,
                                .file = file,
                                .message = fill(Tr::tr("%1; it is left out"), cause),
                                .kind = dynamic_cast<const NoSuchImage*>(&error) != nullptr
                                            ? Problem::Kind::Unpaired
                                            : Problem::Kind::Unreadable,
                                .line = inLine != nullptr ? inLine->line : 0});
}

std::optional<ImageRef> probeInto(Dataset& dataset, const QString& path, SizeLimit limit)
{
    try {
        ImageRef image = probeImage(path, limit);
        if (image.isTruncated)
            dataset.problems.push_back(
                {Severity::Warning, path,
                 Tr::tr("is cut short, so its lower part is grey. It is used as it is"),
                 Problem::Kind::Unreadable});
        return image;
    } catch (const InputError& error) {
        leaveOut(dataset, path, error);
        return std::nullopt;
    }
}

} // namespace headroom
