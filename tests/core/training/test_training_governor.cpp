#include "core/base/text.h"
#include "core/devices/arena.h"
#include "core/planning/memory_watch.h"
#include "core/runs/requests.h"
#include "core/system/pages.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QThread>

using namespace headroom;
using namespace headroom::test;
using Status = Outcome::Status;

namespace {

/// These settings take about 130 MiB of activations without micro-batches or activation checkpointing.
constexpr const char* settings =
    "filters=8 depth=2 resolution=160 batch=8 norm_group=2 micro_batch=8 steps=5 validate_every=5 ";

Bytes residentPlus(Bytes more)
{
    trimHeap();
    return Machine().residentBytes() + more;
}

/// Holds the run back until its memory watch has looked again.
void letTheWatchLook()
{
    QThread::msleep(400);
}

} // namespace

class TestTrainingGovernor : public QObject {
    Q_OBJECT

    std::vector<double> m_unlimited;

    void verifySameCurve(const Trial& trial) const
    {
        const std::vector<double> losses = trial.losses();
        QCOMPARE(losses.size(), m_unlimited.size());
        for (std::size_t index = 0; index < losses.size(); ++index)
            VERIFY_NEAR(losses[index], m_unlimited[index], 1e-3 * m_unlimited[index]);
    }

private slots:
    void initTestCase()
    {
        Trial trial;
        QCOMPARE(trial.start(tinyMasks(), settings).recoveries, 0);
        m_unlimited = trial.losses();
    }

    void aRunThatDoesNotFitIsRefused()
    {
        Trial trial;
        const Outcome outcome =
            trial.start(tinyMasks(), settings + fill("recompute=off memory=%1", residentPlus(80 * MiB)));
        QCOMPARE(outcome.status, Status::OutOfMemory);
        QCOMPARE(assignmentsOf(outcome.advice.at(0).changes), "micro_batch=auto recompute=auto");
        QVERIFY(!QFileInfo::exists(trial.folder()));
    }

    void aForcedRunRecoversOrSaysWhyNot()
    {
        int recovered = 0;
        int refused = 0;
        for (Bytes freeBytes = 0; freeBytes <= 130 * MiB; freeBytes += 13 * MiB) {
            Trial trial;
            trial.options.force = true;
            const Outcome outcome =
                trial.start(tinyMasks(), settings + fill("memory=%1", residentPlus(freeBytes)));
            if (outcome.status == Status::Finished) {
                recovered += outcome.recoveries > 0 ? 1 : 0;
            } else {
                QVERIFY2(outcome.status == Status::OutOfMemory, qPrintable(outcome.error));
                ++refused;
                QCOMPARE(trial.resume("memory=auto").status, Status::Finished);
            }
            verifySameCurve(trial);
        }
        QVERIFY2(recovered > 1 && refused > 0,
                 qPrintable(fill("%1 recovered, %2 refused", recovered, refused)));
    }

    void anAllocationMayFailInAnyPhase_data()
    {
        QTest::addColumn<Phase>("phase");
        QTest::addColumn<int>("recoveries");
        QTest::newRow("loading") << Phase::Loading << 1;
        QTest::newRow("training") << Phase::Training << 1;
        QTest::newRow("validating") << Phase::Validating << 1;
        QTest::newRow("saving, which allocates nothing") << Phase::Saving << 0;
    }

    void anAllocationMayFailInAnyPhase()
    {
        QFETCH(const Phase, phase);
        QFETCH(const int, recoveries);
        Trial trial;
        trial.onEvent = [phase](const TrainingEvent& event, RunControl&) {
            if (const auto* const change = std::get_if<PhaseChanged>(&event);
                change && change->phase == phase)
                arena::setLimit(0);
        };
        const Outcome outcome = trial.start(tinyMasks(), settings);
        QCOMPARE(outcome.status, Status::Finished);
        QCOMPARE(outcome.recoveries, recoveries);
        verifySameCurve(trial);
    }

    void aLowerLimitShrinksTheRun()
    {
        const Bytes limit = residentPlus(95 * MiB);
        Trial trial;
        Bytes usedAtTheEnd = 0;
        const auto lower = afterStep(2, [&](RunControl&) {
            sendRequest(trial.folder(), {.assignments = {fill("memory=%1", limit)}});
            letTheWatchLook();
        });
        trial.onEvent = [&](const TrainingEvent& event, RunControl& control) {
            lower(event, control);
            afterStep(5, [&](RunControl&) { usedAtTheEnd = Machine().residentBytes(); })(event, control);
        };
        const Outcome outcome = trial.start(tinyMasks(), settings);
        QCOMPARE(outcome.status, Status::Finished);
        QCOMPARE(outcome.recoveries, 0);
        QVERIFY(trial.run().asOf(trial.run().checkpoints().read(5)).execution.microBatching.microBatch < 8);
        QVERIFY(usedAtTheEnd <= limit);
        verifySameCurve(trial);
    }

    void aSpikeThatRaisedTheAlarmIsRemembered()
    {
        const Folder tree;
        tree.write("proc/self/status", "VmRSS: 900000 kB\n");
        tree.write("proc/meminfo", "MemAvailable: 8000000 kB\n");
        const Sensors sensors({Machine(tree.path().toStdString())});
        const Plan plan{.host = {.budget = 500 * MiB}};
        MemoryWatch watch(sensors, cpuAccelerator());
        watch.follow(plan);
        QTRY_VERIFY(watch.alarm().stop_requested());

        tree.write("proc/self/status", "VmRSS: 1000 kB\n");
        letTheWatchLook();
        QVERIFY(watch.snapshot().runtime < 2 * MiB);
        QVERIFY(watch.runtimeAtAlarm() > 500 * MiB);
        watch.follow(plan);
        QCOMPARE(watch.runtimeAtAlarm(), 0);
    }

    void anotherProgramTakesTheMemory_data()
    {
        QTest::addColumn<Bytes>("freeBytes");
        QTest::addColumn<Status>("status");
        QTest::newRow("some of it") << 110 * MiB << Status::Finished;
        QTest::newRow("all of it") << Bytes{0} << Status::OutOfMemory;
    }

    void anotherProgramTakesTheMemory()
    {
        SKIP_UNDER_A_SANITIZER();
        QFETCH(const Bytes, freeBytes);
        QFETCH(const Status, status);
        const Folder tree;
        const Bytes idle = residentPlus(0);
        const auto setMemory = [&](Bytes resident, Bytes available) {
            tree.write("proc/self/status", fill("VmRSS: %1 kB\n", resident / KiB).toUtf8());
            tree.write("proc/meminfo", fill("MemAvailable: %1 kB\n", available / KiB).toUtf8());
        };
        setMemory(idle, 8 * GiB);
        const Sensors sensors({Machine(tree.path().toStdString())});
        Trial trial;
        trial.options.sensors = &sensors;
        trial.onEvent = afterStep(2, [&](RunControl&) {
            setMemory(idle, freeBytes);
            letTheWatchLook();
        });
        const Outcome outcome = trial.start(tinyMasks(), settings);
        QCOMPARE(outcome.status, status);
        if (status == Status::Finished) {
            VERIFY_CONTAINS(trial.notices, "The available memory has changed");
        } else {
            QCOMPARE(CheckpointStore(trial.folder()).steps(), std::vector{outcome.progress.step});
            setMemory(idle, 8 * GiB);
            QCOMPARE(trial.resume().status, Status::Finished);
        }
        verifySameCurve(trial);
    }

    void swappingIsPointedOut()
    {
        const Folder tree;
        tree.write("proc/self/status", "VmRSS: 1000 kB\nVmSwap: 500000 kB\n");
        tree.write("proc/meminfo", "MemAvailable: 8000000 kB\n");
        const Sensors sensors({Machine(tree.path().toStdString())});
        Trial trial;
        trial.options.sensors = &sensors;
        trial.start(tinyMasks(), settings);
        QCOMPARE(trial.notices.count("swapped out"), 1);
    }
};

HEADROOM_SUITE(TestTrainingGovernor);
#include "test_training_governor.moc"
