#include "core/measuring/tables.h"

#include "core/base/error.h"
#include "core/base/quantile.h"
#include "core/base/text.h"
#include "core/io/csv.h"
#include "core/io/csv_table.h"

#include <QFileInfo>

#include <numeric>
#include <set>

namespace headroom {
namespace {

struct Summary {
    static inline const QString header = "count,count_on_border,total_area,mean_area,median_area";

    std::vector<double> areas;
    std::int64_t onBorder = 0;
    std::int64_t images = 0;

    void add(double area, bool touchesBorder)
    {
        areas.push_back(area);
        onBorder += touchesBorder ? 1 : 0;
    }

    void addImage(const Summary& image)
    {
        areas.insert(areas.end(), image.areas.begin(), image.areas.end());
        onBorder += image.onBorder;
        ++images;
    }

    QStringList cells() const
    {
        const double total = std::accumulate(areas.begin(), areas.end(), 0.0);
        return {QString::number(areas.size()), QString::number(onBorder), cellOf(total),
                cellOf(total / static_cast<double>(areas.size())),
                areas.empty() ? QString() : cellOf(medianOf(areas))};
    }
};

/// What the columns and the rows of zeros depend on.
struct Contents {
    int channels = 0;
    std::set<QString> classes;
};

Contents contentsOf(const QString& folder, const Selection& selection, const ProgressMonitor& monitor)
{
    Contents contents;
    std::set<QString> units;
    forEachMeasuredImage(folder, {monitor.stop}, [&](const MeasuredImage& image) {
        units.insert(selection.pixelSizeOf(image).unit);
        for (const MeasuredObject& object : image.objects) {
            contents.channels =
                std::max(contents.channels, static_cast<int>(object.measures.intensities.size()));
            contents.classes.insert(object.className);
        }
    });
    if (units.size() > 1 && (selection.minArea > 0 || std::isfinite(selection.maxArea)))
        throw InputError(fill(Tr::tr("%1: its images have several units (%2), so no one limit of the area "
                                     "suits them. Give the size of a pixel."),
                              folder, QStringList(units.begin(), units.end()).join(", ")));
    if (contents.classes.empty()) // An image without any object still gets a row.
        contents.classes = {QString()};
    return contents;
}

} // namespace

MeasurementTables writeMeasurements(const QString& folder, const Selection& selection,
                                    const QString& objectsPath, const ProgressMonitor& monitor)
{
    const Contents contents = contentsOf(folder, selection, monitor);
    const std::vector<Quantity> quantities = quantitiesFor(contents.channels);
    QStringList keys;
    std::ranges::transform(quantities, std::back_inserter(keys), &Quantity::key);

    const QString beside = QFileInfo(objectsPath).path();
    MeasurementTables written{objectsPath, beside + "/images.csv", beside + "/folders.csv"};
    CsvTable objects(written.objects, "path,frame,object,class,unit," + keys.join(',') + ",touches_border");
    CsvTable images(written.images, "path,frame,class,unit," + Summary::header);
    CsvTable folders(written.folders, "folder,class,unit,images," + Summary::header);
    std::map<std::array<QString, 3>, Summary> byFolder; // By the folder, the class and the unit.
    forEachMeasuredImage(folder, monitor, [&](const MeasuredImage& image) {
        const PixelSize& pixel = selection.pixelSizeOf(image);
        const QStringList place{csvText(image.path), image.frame ? QString::number(*image.frame) : QString()};
        std::map<QString, Summary> byClass;
        for (const MeasuredObject& object : image.objects) {
            if (!selection.has(object, image))
                continue;
            QStringList row = place + QStringList{QString::number(object.number), csvText(object.className),
                                                  csvText(pixel.unit)};
            for (const Quantity& quantity : quantities)
                row << cellOf(quantity.of(object, pixel));
            objects.add(row << (object.measures.touchesBorder ? "true" : "false"));
            byClass[object.className].add(quantities.front().of(object, pixel),
                                          object.measures.touchesBorder);
            ++written.objectCount;
        }
        for (const QString& name : contents.classes) {
            images.add(place + QStringList{csvText(name), csvText(pixel.unit)} + byClass[name].cells());
            byFolder[{QFileInfo(image.path).path(), name, pixel.unit}].addImage(byClass[name]);
        }
        ++written.imageCount;
    });
    for (const auto& [key, summary] : byFolder)
        folders.add(
            QStringList{csvText(key[0]), csvText(key[1]), csvText(key[2]), QString::number(summary.images)} +
            summary.cells());
    for (CsvTable* const table : {&objects, &images, &folders})
        table->finish();
    return written;
}

} // namespace headroom
