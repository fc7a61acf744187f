#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/history.h"
#include "core/runs/requests.h"
#include "core/runs/run_copy.h"
#include "core/system/pages.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QThread>

#include <opencv2/core.hpp>

using namespace headroom;
using namespace headroom::test;
using Status = Outcome::Status;

namespace {

constexpr const char* smallUNet = "filters=4 depth=2 batch=4 steps=12 validate_every=4 ";

/// Asks as the window does, and holds the run back until it is due to look.
auto askAfterStep(const Trial& trial, std::int64_t step, const Request& request)
{
    return afterStep(step, [&trial, request](RunControl&) {
        sendRequest(trial.folder(), request);
        QThread::msleep(110);
    });
}

QStringList changesOf(const QString& run)
{
    QStringList changes;
    for (const Mark& mark : HistoryReader(run, {}).readNew().marks) {
        if (mark.kind == Mark::Kind::Change)
            changes.append(fill("%1 %2", mark.step, mark.text));
    }
    return changes;
}

} // namespace

class TestResuming : public QObject {
    Q_OBJECT

private slots:
    void aPausedRunEndsLikeOneThatRanThrough()
    {
        Trial straight;
        const Outcome expected = straight.start(tinyMasks(), QString(smallUNet) + "workers=0");
        for (const int step : {3, 8, 12}) { // within an epoch, just before a validation, and before the last
            Trial paused;
            paused.onEvent = afterStep(step, [](RunControl& control) { control.pause.request_stop(); });
            QCOMPARE(paused.start(tinyMasks(), QString(smallUNet) + "workers=3").status, Status::Paused);
            QCOMPARE(paused.resume().weightsDigest, expected.weightsDigest);
            QCOMPARE(paused.metricLog(), straight.metricLog());
        }
        QVERIFY(Trial().start(tinyMasks(), QString(smallUNet) + "seed=1").weightsDigest !=
                expected.weightsDigest);
    }

    void mosaicsResumeExactly()
    {
        const QString settings = QString(smallUNet) + "mosaic=1 ";
        const QString expected = Trial().start(tinyMasks(), settings + "workers=0").weightsDigest;
        Trial paused;
        paused.options.stopAt = 5;
        paused.start(tinyMasks(), settings + "workers=3");
        QCOMPARE(paused.resume().weightsDigest, expected);
        QVERIFY(Trial().start(tinyMasks(), smallUNet).weightsDigest != expected);
    }

    void aStopIsHeededInEveryPhase_data()
    {
        QTest::addColumn<std::optional<Phase>>("phase");
        QTest::addColumn<int>("step");
        QTest::newRow("scanning") << std::optional<Phase>() << 0;
        QTest::newRow("caching") << std::optional(Phase::Loading) << 0;
        QTest::newRow("training") << std::optional(Phase::Training) << 0;
        QTest::newRow("saving") << std::optional(Phase::Saving) << 2;
        QTest::newRow("validating") << std::optional(Phase::Validating) << 3;
    }

    void aStopIsHeededInEveryPhase()
    {
        QFETCH(const std::optional<Phase>, phase);
        QFETCH(const int, step);
        const QString settings = "filters=4 depth=2 steps=6 checkpoint_every=2 validate_every=3";
        Trial trial;
        trial.onEvent = [&](const TrainingEvent& event, RunControl& control) {
            const auto* const change = std::get_if<PhaseChanged>(&event);
            if (!phase || (change != nullptr && change->phase == *phase))
                control.pause.request_stop();
        };
        if (phase) {
            const Outcome stopped = trial.start(tinyMasks(), settings);
            QCOMPARE(stopped.status, Status::Paused);
            QCOMPARE(stopped.progress.step, step);
            QVERIFY(!stopped.progress.latest);
        } else {
            QCOMPARE(errorOf([&] { trial.start(tinyMasks(), settings); }), Cancelled().what());
            trial.onEvent = nullptr;
        }
        const Outcome outcome = phase ? trial.resume() : trial.start(tinyMasks(), settings);
        QCOMPARE(outcome.weightsDigest, Trial().start(tinyMasks(), settings).weightsDigest);
    }

    void theMicroBatchPlanIsKeptForAsLongAsItFits()
    {
        const QString settings =
            "filters=8 depth=2 resolution=160 batch=8 norm_group=2 steps=4 validate_every=4";
        const auto tight = [] {
            trimHeap();
            return fill(" memory=%1", Machine().residentBytes() + 100 * MiB);
        };
        Trial roomy;
        roomy.options.stopAt = 2;
        roomy.start(tinyMasks(), settings + " micro_batch=8");
        QCOMPARE(roomy.resume("micro_batch=auto" + tight()).status, Status::Finished);
        QVERIFY(roomy.run().execution.microBatching.microBatch < 8);
        VERIFY_CONTAINS(roomy.notices, "not to the last bit");

        Trial cramped;
        cramped.options.stopAt = 2;
        cramped.start(tinyMasks(), settings + tight());
        const ExecutionConfig saved = cramped.run().execution;
        QVERIFY(saved.microBatching.microBatch < 8);
        QCOMPARE(cramped.resume("memory=auto").status, Status::Finished);
        QCOMPARE(cramped.run().execution, saved);
        QVERIFY(!cramped.notices.contains("not to the last bit"));
    }

    void anotherMachineOrThreadCountIsPointedOut()
    {
        Trial trial;
        trial.options.stopAt = 4;
        trial.start(tinyClasses(), "model=mlp steps=8 threads=2 precision=fp16");
        trial.resume("threads=1");
        VERIFY_CONTAINS(trial.notices, "threads: 2");

        Run run = trial.run();
        run.recipe.mayRaisePrecision = true; // as on a GPU
        run.save();
        const Folder tree;
        tree.write("proc/cpuinfo", "model name : Another processor\n");
        tree.write("proc/meminfo", "MemAvailable: 8000000 kB\n");
        const Sensors sensors({Machine(tree.path().toStdString())});
        trial.options.sensors = &sensors;
        QCOMPARE(trial.resume("steps=10").status, Status::Finished);
        VERIFY_CONTAINS(trial.notices, "goes on with CPU: Another processor");
        VERIFY_CONTAINS(trial.notices, "precision changes from “fp16” to “fp32”");
    }

    void aLiveChangeIsMarkedAndKept()
    {
        Trial live;
        live.onEvent = askAfterStep(live, 5, {.assignments = {"lr=0.02", "steps=14"}});
        const Outcome expected = live.start(tinyMasks(), smallUNet);
        QCOMPARE(expected.progress.step, 14);
        QCOMPARE(changesOf(live.folder()), (QStringList{"5 lr=0.02", "5 steps=14"}));

        Trial paused;
        paused.options.stopAt = 7;
        paused.onEvent = askAfterStep(paused, 5, {.assignments = {"lr=0.02", "steps=14"}});
        paused.start(tinyMasks(), smallUNet);
        paused.run().checkpoints().remove(7); // as if it had been killed before that save
        QCOMPARE(paused.resume().weightsDigest, expected.weightsDigest);
        QCOMPARE(paused.metricLog(), live.metricLog());
        QCOMPARE(changesOf(paused.folder()), changesOf(live.folder()));

        Trial resumed;
        resumed.onEvent = askAfterStep(resumed, 5, {.pause = true});
        QCOMPARE(resumed.start(tinyMasks(), smallUNet).progress.step, 5);
        QCOMPARE(resumed.resume("lr=0.02 steps=14").weightsDigest, expected.weightsDigest);
        VERIFY_CONTAINS(readTextFile(resumed.folder() + run_file::log), "After step 5, lr changes");
    }

    void aChangeThatIsNotAllowedLeavesTheRunAlone()
    {
        Trial trial;
        trial.options.stopAt = 4;
        trial.onEvent = askAfterStep(trial, 2, {.assignments = {"threads=1"}});
        QCOMPARE(trial.start(tinyClasses(), "model=mlp steps=10").progress.step, 4);
        VERIFY_CONTAINS(trial.notices, "threads cannot change while a run trains");
        VERIFY_CONTAINS(errorOf([&] { trial.resume("filters=3"); }), "weights=RUN");
    }

    void aMovedDatasetIsAskedForAndKeepsItsSplit()
    {
        const Folder folder;
        copyFolder(tinyClasses(), folder / "data");
        const QString settings = "model=mlp steps=10";
        Trial trial;
        trial.options.stopAt = 4;
        trial.start(folder / "data", settings);

        QDir().rename(folder / "data", folder / "moved");
        VERIFY_CONTAINS(errorOf([&] { trial.resume(); }),
                        folder / "data: the run's images are no longer here");
        QFile::copy(folder / "moved/down/1.png", folder / "moved/down/100.png");
        QCOMPARE(trial.resume("data=" + folder / "moved").weightsDigest,
                 Trial().start(tinyClasses(), settings).weightsDigest);
        QCOMPARE(trial.resume("steps=15").progress.step, 15);
    }

    void changedClassesAndLabelsAreExplained()
    {
        const Folder folder;
        copyFolder(tinyClasses(), folder / "data");
        Trial trial;
        trial.options.stopAt = 2;
        trial.start(folder / "data", "model=mlp steps=4");

        copyFolder(folder / "data/down", folder / "data/slanted");
        VERIFY_CONTAINS(errorOf([&] { trial.resume(); }), "slanted");
        VERIFY_CONTAINS(errorOf([&] { trial.resume(); }), "weights=");
        QDir(folder / "data/slanted").removeRecursively();

        QFile::rename(folder / "data/down/1.png", folder / "data/across/1.png");
        QFile::remove(folder / "data/down/3.png");
        const QString error = errorOf([&] { trial.resume(); });
        VERIFY_CONTAINS(error, "down/1.png: has been moved to across/1.png");
        VERIFY_CONTAINS(error, "down/3.png: is missing");

        trial.acceptsChangedData = true;
        QCOMPARE(trial.resume().status, Status::Finished);
        trial.acceptsChangedData = false;
        QCOMPARE(trial.resume("steps=6").status, Status::Finished);
    }

    void scoresOnTheOldLabelsNoLongerCount()
    {
        const Folder folder;
        copyFolder(tinyClasses(), folder / "data");
        Trial trial;
        const Outcome before = trial.start(folder / "data", "model=mlp steps=20 validate_every=5 keep=1");
        QDir data(folder / "data");
        QVERIFY(data.rename("down", "x") && data.rename("across", "down") && data.rename("x", "across"));
        trial.acceptsChangedData = true;
        trial.resume("steps=22");
        QCOMPARE(evaluationOf(trial.folder()).validation.step, 22);
        QVERIFY(trial.run().checkpoints().read(before.progress.best.value_or(Validation()).step).isPinned());
    }

    void aFinishedRunKeepsSayingHowItWasTrained()
    {
        Trial trial;
        trial.start(tinyClasses(), "model=mlp steps=2 lr=0.01");
        const QByteArray config = readFile(trial.folder() + run_file::config);
        trial.resume("lr=0.1");
        VERIFY_CONTAINS(trial.notices, "lr stays as it is");
        QCOMPARE(readFile(trial.folder() + run_file::config), config);
        VERIFY_CONTAINS(errorOf([&] { Run::open(trial.run().checkpoints().folderOf(2), ignoreWarning); }),
                        "--checkpoint");
    }

    void oneEditedPixelIsNoticed()
    {
        const Folder folder;
        copyFolder(tinyMasks(), folder / "data");
        cv::Mat mask = cv::Mat::zeros(32, 32, CV_8U);
        mask.row(3) = 1;
        folder.writeImage("data/masks/5.png", mask);
        Trial trial;
        trial.options.stopAt = 1;
        trial.start(folder / "data", smallUNet);

        std::swap(mask.at<uchar>(3, 0), mask.at<uchar>(4, 0)); // The counts stay as they were.
        folder.writeImage("data/masks/5.png", mask);
        VERIFY_CONTAINS(errorOf([&] { trial.resume(); }), "5.png: its labels have been edited");
    }

    void goingBackLosesNoCheckpoint()
    {
        Trial trial;
        trial.start(tinyClasses(), "model=mlp steps=6 checkpoint_every=3 validate_every=6");
        trial.run().checkpoints().read(6).setPinned(true);
        VERIFY_CONTAINS(errorOf([&] { trial.resume({}, {CheckpointChoice::Kind::Step, 3}); }), "is pinned");
        trial.run().checkpoints().read(6).setPinned(false);
        QCOMPARE(trial.resume("lr=0.1", {CheckpointChoice::Kind::Step, 3}).status, Status::Finished);
        QCOMPARE(trial.losses().size(), 6U);
        QVERIFY(QFileInfo::exists(trial.folder() + "/checkpoints/superseded/step-6/weights.safetensors"));
    }

    void aBranchGoesOnWithoutTouchingItsSource()
    {
        Trial source;
        const Outcome expected = source.start(tinyMasks(), QString(smallUNet) + "keep=9 checkpoint_every=3");
        const auto before = contentsOf(source.folder());
        Trial branch;
        branchRun(source.folder(), {CheckpointChoice::Kind::Step, 6}, branch.folder(), ignoreWarning);
        QCOMPARE(branch.losses().size(), 6U);
        QCOMPARE(branch.resume().weightsDigest, expected.weightsDigest);
        QCOMPARE(branch.metricLog(), source.metricLog());
        QVERIFY(branch.run().id != source.run().id);
        QCOMPARE(contentsOf(source.folder()), before);
    }

    void fineTuningKeepsTheOutputsOfTheClassesThatStay()
    {
        Trial first;
        first.start(tinyClasses(), "model=mlp filters=50 steps=30");
        // The new class sorts first, so both old ones move to other outputs.
        const Folder folder;
        copyFolder(tinyClasses(), folder / "data");
        for (int index = 0; index < 10; ++index)
            folder.writeImage(fill("data/a-blank/%1.png", index), cv::Mat(12, 12, CV_8U, index));
        Trial second;
        const Outcome outcome =
            second.start(folder / "data", "steps=1 lr=0.00000001 weights=" + first.folder());
        VERIFY_CONTAINS(second.notices, "keeps 2 of its 3 outputs");
        const auto metrics = outcome.progress.best.value_or(Validation()).metrics.flattened();
        QCOMPARE(metrics.at("recall/across"), 1.0);
        QCOMPARE(metrics.at("recall/down"), 1.0);
    }

    void aRunOfFormatOneOpensAndResumes()
    {
        const QString data = HEADROOM_SOURCE "/tests/data/run-v1/data";
        Trial trial;
        copyFolder(HEADROOM_SOURCE "/tests/data/run-v1/run", trial.folder());
        // The run has recorded this loss for its own validation image.
        VERIFY_NEAR(evaluationOf(trial.folder(), {"data=" + data}).validation.loss, 1.68624, 1e-4);
        const Outcome outcome = trial.resume("data=" + data);
        QCOMPARE(outcome.progress.step, 8);
        VERIFY_NEAR(outcome.progress.loss, 1.59914, 1e-3);
        QCOMPARE(trial.losses().size(), 8U);
        QVERIFY(!trial.notices.contains("checksum"));
    }

    void aRunOfAnEarlierReleaseOpensAndResumes_data()
    {
        // These are the losses that each run's own version has logged, the second in a run that went through.
        QTest::addColumn<QString>("example");
        QTest::addColumn<double>("validationLoss");
        QTest::addColumn<double>("lastLoss");
        QTest::addColumn<bool>("isBalanced");
        QTest::newRow("format 2") << "run-v2" << 1.29954 << 1.24625 << false;
        QTest::newRow("format 3, in its last fit") << "run-v3" << 0.75775 << 0.77213 << false;
        QTest::newRow("format 4, among its mosaics") << "run-v4" << 0.85096 << 0.87098 << true;
        QTest::newRow("format 5, with instances") << "run-v5" << 2.78700 << 5.38662 << false;
        QTest::newRow("format 6, with balanced instances") << "run-v6" << 2.78700 << 5.38662 << true;
    }

    void aRunOfAnEarlierReleaseOpensAndResumes()
    {
        QFETCH(const QString, example);
        QFETCH(const double, validationLoss);
        QFETCH(const double, lastLoss);
        const QString data = "data=" HEADROOM_SOURCE "/tests/data/run-v2/data";
        Trial trial;
        copyFolder(HEADROOM_SOURCE "/tests/data/" + example + "/run", trial.folder());
        VERIFY_NEAR(evaluationOf(trial.folder(), {data}).validation.loss, validationLoss, 1e-4);
        VERIFY_NEAR(trial.resume(data).progress.loss, lastLoss, 1e-3);
        QCOMPARE(trial.losses().size(), 8U);
        QTEST(trial.run().recipe.settings.balance, "isBalanced");
        QVERIFY(!trial.notices.contains("checksum") && !trial.notices.contains("differs"));
    }

    void aRunOfALaterFormatIsLeftAlone()
    {
        Trial trial;
        trial.start(tinyClasses(), "model=mlp steps=1");
        writeJsonFile(trial.folder() + run_file::record, {{"format_version", runFormatVersion + 1}});
        VERIFY_CONTAINS(errorOf([&] { trial.resume("steps=2"); }), "takes a newer Headroom");
    }
};

HEADROOM_SUITE(TestResuming);
#include "test_resuming.moc"
