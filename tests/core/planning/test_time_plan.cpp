#include "core/base/text.h"
#include "core/io/files.h"
#include "core/planning/auto_settings.h"
#include "core/planning/speed_cache.h"
#include "core/planning/time_plan.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/parameters/settings_file.h"
#include "tests/support/poses.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QDir>
#include <QJsonArray>
#include <QStandardPaths>
#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

double gigaMacsOf(const QString& assignments, bool isTraining)
{
    const Recipe recipe = makeRecipe(settingsWith(tinyClasses(), "resolution=224x224 " + assignments),
                                     datasetAt(tinyClasses()));
    const Work work = workOf(recipe.graph(), {.image = {224, 224}, .isTraining = isTraining});
    return (work[Effort::WinogradMacs] + work[Effort::ConvolutionMacs] + work[Effort::DepthwiseMacs] +
            work[Effort::MatrixMacs]) /
           1e9;
}

Speed speedWithProbesOf(double seconds, bool isAsynchronous = false, int loaderThreads = 0)
{
    ProbeTimes probes{};
    probes.fill(seconds);
    return {probes, isAsynchronous, loaderThreads};
}

} // namespace

class TestTimePlan : public QObject {
    Q_OBJECT

private slots:
    void aTimeNeedsItsUnit()
    {
        const auto secondsOf = [](const char* text) {
            return settingsWith({}, fill("time=%1", text)).time.count();
        };
        QCOMPARE(secondsOf("90s"), 90);
        QCOMPARE(secondsOf("10min"), 600);
        QCOMPARE(secondsOf("1.5h"), 5400);
        QCOMPARE(secondsOf("1h30m"), 5400);
        QCOMPARE(parameter("time").text(settingsWith({}, "time=1.5h")), "90min");
        for (const char* const text : {"10", "0s", "-5min", "soon", "99999999999999999999h"})
            VERIFY_CONTAINS(errorOf([&] { secondsOf(text); }), "10min");
    }

    void theWorkIsThatWhichTorchvisionPublishes()
    {
        VERIFY_NEAR(gigaMacsOf("backbone=resnet18", false), 1.81, 0.01);
        VERIFY_NEAR(gigaMacsOf("backbone=resnet50", false), 4.09, 0.01);
        VERIFY_NEAR(gigaMacsOf("backbone=convnext-tiny", false), 4.46, 0.02);
        VERIFY_NEAR(gigaMacsOf("backbone=mobilenet", false), 0.30, 0.01);
        // The stem, of 0.118, passes no gradient on to the image.
        VERIFY_NEAR(gigaMacsOf("backbone=resnet18", true), 3 * 1.814 - 0.118, 0.01);
        VERIFY_NEAR(gigaMacsOf("backbone=resnet18 freeze=on", true), 1.81, 0.01);
    }

    void workThatOverlapsCountsOnce()
    {
        Work computing;
        computing[Effort::MatrixMacs] = 1e12;
        Work all = computing;
        all[Effort::Operators] = 1000;
        all[Effort::AugmentedValues] = 1e6;
        const double alone = speedWithProbesOf(1e-3).secondsFor(computing);
        QVERIFY(speedWithProbesOf(1e-3).secondsFor(all) > alone);
        QCOMPARE(speedWithProbesOf(1e-3, true, 2).secondsFor(all), alone);
    }

    void validationGrowsWithTheProposals()
    {
        const Dataset dataset = datasetAt(tinyBoxes());
        const auto regionWorkOf = [&](int proposals) {
            const Recipe recipe = makeRecipe(
                settingsWith(tinyBoxes(), fill("model=faster-rcnn weights=none proposals=%1", proposals)),
                dataset);
            return TimePlan(recipe, dataset, {.microBatching = {2}}).validation[Effort::RegionValues];
        };
        VERIFY_NEAR(regionWorkOf(1000) / regionWorkOf(100), 10, 1e-6);
    }

    void flowsAndPastingTakeTimeToo()
    {
        const auto stepOf = [](const QString& data, const QString& assignments) {
            const Dataset dataset = datasetAt(data);
            const Recipe recipe = makeRecipe(settingsWith(data, assignments + " batch=4"), dataset);
            return TimePlan(recipe, dataset, {.microBatching = {4}}).step;
        };
        const double flows = stepOf(tinyObjects(), "model=flow-unet crop=64")[Effort::FlowPixels];
        QVERIFY(flows > 0 && flows < 4 * 64 * 64);
        QCOMPARE(stepOf(tinyBoxes(), "model=ssd weights=none")[Effort::FlowPixels], 0);
        QCOMPARE(stepOf(tinyHerds(), "model=centernet copy_paste=0.5")[Effort::Pastes], 2);
    }

    void imagesOutsideTheCacheAreDecodedInEveryStep()
    {
        const Dataset dataset = datasetAt(tinyMasks());
        const Recipe recipe = makeRecipe(settingsWith(tinyMasks(), "model=unet batch=4"), dataset);
        const auto pixels = static_cast<double>(pixelCount(dataset.samples.front().image.size));
        Plan plan{.microBatching = {4}};
        const Work uncached = TimePlan(recipe, dataset, plan).step;
        QCOMPARE(uncached[Effort::LosslessPixels], 4 * pixels);
        QCOMPARE(uncached[Effort::JpegPixels], 0);
        plan.cache = GiB;
        QCOMPARE(TimePlan(recipe, dataset, plan).step[Effort::LosslessPixels], 0);
    }

    void theStepsFillTheTimeOnAnyMachine()
    {
        const Dataset dataset = datasetAt(tinyMasks());
        const DeviceProfile device = localDevice(DeviceName());
        const auto recipeOn = [&](const Speed& speed, const QString& assignments) {
            return makeRecipe(chooseSettings(settingsWith(tinyMasks(), assignments), dataset,
                                             {device, [&](nn::Precision) { return speed; }})
                                  .settings,
                              dataset);
        };
        const Speed fast = speedWithProbesOf(1e-4);
        const Recipe recipe = recipeOn(fast, "time=10min");
        VERIFY_NEAR(TimePlan(recipe, dataset, makePlan(recipe, dataset, device)).secondsFor(recipe, fast),
                    600, 1);
        const auto steps = static_cast<double>(recipe.totalSteps());
        VERIFY_NEAR(static_cast<double>(recipeOn(speedWithProbesOf(2e-4), "time=10min").totalSteps()),
                    steps / 2, steps / 100);
        QCOMPARE(recipeOn(fast, "time=10min steps=7").totalSteps(), 7);
    }

    void aTimedRunRecordsItsStepsAndRepeats()
    {
        const DeviceProfile device = localDevice(DeviceName());
        QVERIFY(!cachedSpeed({}, device));
        Trial timed;
        const Outcome outcome = timed.start(tinyClasses(), "model=convnet filters=8 time=3s");
        QCOMPARE(outcome.status, Outcome::Status::Finished);
        QVERIFY(cachedSpeed({}, device));
        QVERIFY(!cachedSpeed(settingsWith({}, "threads=1"), device));

        const Settings recorded = readSettings(timed.folder() + run_file::config);
        QCOMPARE(recorded.steps, outcome.progress.step);
        QCOMPARE(recorded.time.count(), 3);
        const Folder folder;
        QCOMPARE(
            launch(NewRun{recorded, folder / "again"}, {}, {}, [](const TrainingEvent&) {}).weightsDigest,
            outcome.weightsDigest);

        Settings longer = withChanges(recorded, {{"time", "1h"}});
        followChanges(recorded, longer, datasetAt(tinyClasses()));
        QVERIFY(longer.steps == 0 && longer.warmup.isAuto() && longer.validateEvery.isAuto());
    }

    void aLossOfSpeedIsSoonMeasuredAgain()
    {
        const DeviceProfile device = localDevice(DeviceName());
        speedOf({}, device, {});
        const QJsonArray instant{1e-9, 1e-9, 1e-9, 1e-9, 1e-9, 1e-9, 1e-9, 1e-9};
        const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                         "/headroom/speed");
        for (const QFileInfo& file : cache.entryInfoList(QDir::Files))
            writeJsonFile(file.filePath(), {{"probe_seconds", instant}});
        const qint64 validUntil = measureSpeed({}, device, {})["valid_until"].toInteger();
        QVERIFY(validUntil <= QDateTime::currentSecsSinceEpoch() + 120);
    }
};

HEADROOM_SUITE(TestTimePlan);
#include "test_time_plan.moc"
