#include "core/tracking/motion/motion.h"

#include "core/base/text.h"
#include "core/measuring/measured_image.h"
#include "core/tracking/motion/motion_plots.h"

#include <QFileInfo>
#include <QJsonArray>

namespace headroom {
namespace {

struct TrackedVideo {
    QString folder;
    MotionSource source;
    Arena arena;
    PixelSize pixelSize;
};

void stateMethod(const TrackedVideo& job, const MotionRequest& request)
{
    QStringList zones;
    std::ranges::transform(job.arena.zones, std::back_inserter(zones), &Zone::name);
    const std::optional<double>& rate = request.reading.framesPerSecond;
    writeJsonFile(job.folder + "/motion.json",
                  {{"pixel_size", job.pixelSize.length},
                   {"unit", job.pixelSize.unit},
                   {"frames_per_second", rate ? QJsonValue(*rate) : "the video's own times"},
                   {"place_keypoints", QJsonArray::fromStringList(job.source.keypoints())},
                   {"smoothing", "Savitzky-Golay, second order"},
                   {"smoothing_window_s", request.cleaning.smoothing},
                   {"gap_filling", "linear"},
                   {"longest_filled_gap_s", request.cleaning.maxFill},
                   {"zones", QJsonArray::fromStringList(zones)},
                   {"corrections", jsonInteger(std::ssize(Corrections::ofFolder(job.folder).changes))}});
}

VideoMotion measure(const TrackedVideo& job, const MotionRequest& request, const ProgressMonitor& monitor,
                    const Warn& warn)
{
    const bool listsPairs = job.source.mostAnimals() <= MotionTables::maxAnimalsInPairs;
    if (!listsPairs)
        warn({Notice::Kind::SeveralAnimals, fill(Tr::tr("%1: has more than %2 animals in a frame, so only "
                                                        "the distance to the nearest is listed."),
                                                 job.folder, MotionTables::maxAnimalsInPairs)});
    MotionTables tables({job.folder, job.source.video(), headerUnitOf(job.pixelSize)}, job.arena,
                        Corrections::ofFolder(job.folder), listsPairs);
    MotionPlots plots(job.source.background(monitor.stop), job.source.extent(), job.arena.zones);
    Kinematics kinematics(request.cleaning, [&](const FrameMotion& moment) {
        tables.add(moment);
        plots.add(moment);
    });
    job.source.forEachMoment(request.cleaning.maxFill, monitor,
                             std::bind_front(&Kinematics::add, &kinematics));
    kinematics.finish();
    plots.save(job.folder);
    stateMethod(job, request);
    return tables.finish();
}

} // namespace

MotionReport measureMotion(const QString& root, const MotionRequest& request, const ProgressMonitor& monitor,
                           const Warn& warn)
{
    std::vector<TrackedVideo> jobs;
    for (const QString& file : predictionFilesIn(root)) {
        const QString folder = QFileInfo(file).path();
        TrackedVideo job{folder, {folder, request.reading, monitor.stop}, Arena::ofFolder(folder, root)};
        for (const std::optional<PixelSize>& stronger :
             {job.source.pixelSize(), job.arena.pixelSize, request.arena.value_or(Arena()).pixelSize,
              request.pixelSize})
            job.pixelSize = stronger.value_or(job.pixelSize);
        job.arena = {job.pixelSize, request.arena.value_or(job.arena).zones};
        if (!jobs.empty() && job.pixelSize.unit != jobs.front().pixelSize.unit)
            throw InputError(
                fill(Tr::tr("%1 is measured in %2, and %3 in %4. Give all videos a scale in one unit."),
                     folder, job.pixelSize.unit, jobs.front().folder, jobs.front().pixelSize.unit));
        jobs.push_back(std::move(job));
    }

    MotionReport report;
    constexpr std::int64_t parts = 1000; // of each video's progress
    for (const TrackedVideo& job : jobs) {
        const auto follow = [&](std::int64_t done, std::int64_t total) {
            monitor.report(parts * std::ssize(report.videos) + parts * done / total,
                           parts * std::ssize(jobs));
        };
        report.videos.push_back(measure(job, request, {monitor.stop, follow}, warn));
    }
    report.summaries = writeSummaries(root, report.videos);
    return report;
}

} // namespace headroom
