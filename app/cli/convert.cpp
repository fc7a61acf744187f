#include "core/formats/convert.h"

#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/datasets/problem_notices.h"
#include "core/io/files.h"
#include "core/runs/output_paths.h"
#include "core/tasks/data_source.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {
namespace {

Reply convert(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    Console& console = invocation.console;
    Settings settings;
    settings.data = absolutePath(arguments.paths({"DATASET"}).first());
    for (const QString& assignment : arguments.assignments())
        applyOverride(settings, assignment);
    const FormatWriter writer = writerNamed(arguments.required("to"));
    const QString folder = absolutePath(arguments.required("out"));
    checkOutputFolder(folder, {settings.data, settings.val});

    const Dataset dataset =
        openAllLabels(dataSourceOf(settings), console.monitor(Tr::tr("Reading images:"), invocation.stop));
    checkOutputFolder(folder,
                      {dataset.root, dataset.validationRoot}); // `data` may name one file of the dataset.
    std::ranges::for_each(summaryOf(dataset.problems), console.warningHandler());
    const std::int64_t images =
        convertDataset(dataset, writer, folder, console.monitor(Tr::tr("Writing images:"), invocation.stop),
                       console.warningHandler());
    return {
        {{"folder", folder}, {"from", dataset.format}, {"to", writer.name}, {"images", jsonInteger(images)}},
        fill(Tr::tr("%Ln images and their labels are in %1.", nullptr, static_cast<int>(images)), folder) +
            '\n'};
}

} // namespace

Command convertCommand()
{
    QStringList names;
    std::ranges::transform(formatWriters(), std::back_inserter(names), &FormatWriter::name);
    return {.name = "convert",
            .usage = fill("DATASET --to %1 --out DIR [key=value ...]", names.join('|')),
            .summary = Tr::tr("Writes a dataset's images and labels in another format."),
            .valueOptions = {"to", "out"},
            .run = convert};
}

} // namespace headroom
