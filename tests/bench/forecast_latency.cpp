// How long the editor's memory bar takes to follow a slider, from the edit to the new forecast.

#include "core/samples/sample_projects.h"
#include "core/system/startup.h"
#include "core/tasks/parameters/parameter_table.h"
#include "widgets/forecaster.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFileInfo>
#include <QTemporaryDir>

#include <iostream>

using namespace headroom;

namespace {

void awaitForecast(const Forecaster& forecaster)
{
    QEventLoop loop;
    QObject::connect(&forecaster, &Forecaster::changed, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The slowest of all stops of the sliders, in milliseconds.
qint64 measure(const QString& data, const QString& settings, const QString& preset = {})
{
    Project project;
    Forecaster forecaster(project);
    forecaster.planFor(preset);
    project.openData(data);
    for (const QString& assignment : settings.split(' '))
        project.edit(parameter(assignment.section('=', 0, 0)), assignment.section('=', 1));
    while (!forecaster.forecast())
        awaitForecast(forecaster);

    std::vector<qint64> times;
    const Settings start = project.settings();
    for (const char* const key : {"filters", "resolution", "batch"}) {
        for (const QString& stop : parameter(key).domain.stops) {
            Settings moved = start;
            parameter(key).assign(moved, stop);
            if (moved == project.settings())
                continue;
            QElapsedTimer timer;
            timer.start();
            project.replace(moved, {});
            awaitForecast(forecaster);
            times.push_back(timer.elapsed());
        }
    }
    std::ranges::sort(times);
    std::cout << "| " << QFileInfo(data).fileName().toStdString() << " | `" << settings.toStdString() << "` "
              << preset.toStdString() << " | " << times[times.size() / 2] << " ms | " << times.back()
              << " ms |\n";
    return times.back();
}

} // namespace

/// Takes a dataset with masks and one with classes.
int main(int argc, char** argv)
{
    prepareProcess();
    const QCoreApplication application(argc, argv);
    const QStringList data = QCoreApplication::arguments();
    const QTemporaryDir scratch;
    const QString boxes = scratch.filePath("boxes");
    generateBoxes(boxes, 300, 192);
    std::cout << "| Data | Settings | Median | Slowest |\n| --- | --- | --- | --- |\n";
    const std::array slowest{
        measure(data.value(1), "model=unet"),
        measure(data.value(1), "filters=64 batch=32 memory=1536MiB"),
        measure(data.value(1), "filters=64 batch=32", "orin-nano-8gb"),
        measure(data.value(2), "model=convnet"),
        measure(data.value(2), "model=resnet weights=none backbone=resnet50 resolution=224 batch=64",
                "gpu-4gb"),
        measure(data.value(2),
                "model=resnet weights=none backbone=resnet101 resolution=224 batch=256 memory=2GiB"),
        measure(boxes, "model=faster-rcnn backbone=resnet50 resolution=600 memory=2GiB"),
        measure(boxes, "model=ssd resolution=320 anchor_scales=32,64"),
        measure(data.value(1), "time=5min"),
        measure(boxes, "time=5min")};
    return std::ranges::max(slowest) <= 100 ? 0 : 1;
}
