#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/measuring/tables.h"

#include <QJsonArray>

namespace headroom {
namespace {

double areaIn(const Arguments& arguments, const QString& option, double fallback)
{
    bool isNumber = true;
    const double area = arguments.has(option) ? arguments.value(option).toDouble(&isNumber) : fallback;
    if (!isNumber || !(area >= 0))
        throw InputError(fill(Tr::tr("--%1 takes a number from 0."), option));
    return area;
}

Reply measurePredictions(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const QString folder = absolutePath(arguments.paths({"DIR"}).first());
    const Selection selection{arguments.pixelSize(), areaIn(arguments, "min-area", 0),
                              areaIn(arguments, "max-area", Selection().maxArea)};
    const MeasurementTables tables =
        writeMeasurements(folder, selection, folder + "/objects.csv", {invocation.stop});
    return {{{"objects", jsonInteger(tables.objectCount)},
             {"images", jsonInteger(tables.imageCount)},
             {"files", QJsonArray{tables.objects, tables.images, tables.folders}}},
            fill(Tr::tr("Objects: %1, in %2 images"), formatCount(tables.objectCount),
                 formatCount(tables.imageCount)) +
                fill("\n  %1\n  %2\n  %3\n", tables.objects, tables.images, tables.folders)};
}

} // namespace

Command measureCommand()
{
    return {
        .name = "measure",
        .usage = "DIR [--scale 0.65um] [--min-area A] [--max-area A]",
        .summary = Tr::tr(
            "Writes tables of the objects that predict has found: each object, each image and each folder."),
        .valueOptions = {"scale", "min-area", "max-area"},
        .run = measurePredictions};
}

} // namespace headroom
