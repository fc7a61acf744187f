#include "core/base/text.h"
#include "core/io/files.h"
#include "core/jobs/workload.h"
#include "core/runs/catalogue.h"
#include "core/runs/requests.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>

using namespace headroom;
using namespace headroom::test;

namespace {

using Status = QueueEntry::Status;

constexpr int patience = 60'000; // milliseconds

Result add(const QString& run, const QString& assignments, const QString& data = tinyClasses())
{
    return headroomWith(fill("queue add data=%1 model=mlp %2 --out %3", data, assignments, run));
}

/// The name and the status of each entry in a reply: "a waiting, b failed".
QString entriesIn(const Result& result)
{
    QStringList entries;
    for (const QJsonValue entry : result["entries"].toArray())
        entries.append(QFileInfo(entry["run"].toString()).fileName() + ' ' + entry["status"].toString());
    return entries.join(", ");
}

bool hasTakenSteps(const QString& run)
{
    return QFileInfo(run + "/metrics.jsonl").size() > 1000;
}

QString digestOf(const QString& run)
{
    return readJsonFile(run + "/outcome.json")["weights_sha256"].toString("none in " + run);
}

struct Runner : QProcess {
    Runner() { start(HEADROOM_PROGRAM, {"queue", "start", "--json"}); }
    ~Runner() override
    {
        terminate();
        waitForFinished(patience);
    }
};

} // namespace

class TestQueue : public QObject {
    Q_OBJECT

private slots:
    void init() { QFileInfo(Queue().fileOf(0, "log")).dir().removeRecursively(); }

    void runsShareAMachineOnlyWhereTheyFitTogether()
    {
        const Capacity laptop{4, 8 * GiB};
        const std::vector<Claim> training{{2, 5 * GiB}};
        QVERIFY(place({2, 3 * GiB}, training, laptop));
        QVERIFY(!place({2, 4 * GiB}, training, laptop));
        QVERIFY(!place({3, 1 * GiB}, training, laptop));
        QVERIFY(place({16, 9 * GiB}, {}, laptop));
    }

    void eachRunTakesAGpuThatIsFreeAndLargeEnough()
    {
        const Capacity server{8, 64 * GiB, {4 * GiB, 11 * GiB, 4 * GiB}};
        const auto gpuFor = [&](std::optional<int> named, Bytes need, const std::vector<int>& busy) {
            std::vector<Claim> training;
            training.reserve(busy.size());
            for (const int gpu : busy)
                training.push_back({1, GiB, true, gpu});
            return place({1, GiB, true, named, need}, training, server).value_or(Claim()).gpu.value_or(-1);
        };
        QCOMPARE(gpuFor({}, GiB, {}), 0);
        QCOMPARE(gpuFor({}, GiB, {0, 1}), 2);
        QCOMPARE(gpuFor({}, 8 * GiB, {}), 1);
        QCOMPARE(gpuFor({}, 8 * GiB, {1}), -1);
        QCOMPARE(gpuFor(2, GiB, {0}), 2);
        QCOMPARE(gpuFor(0, GiB, {0}), -1);
    }

    void endTimesFollowTheOrderAndTheSharing()
    {
        // The second needs both cores, and the last two wait behind it although a core is free at first.
        const std::vector<Demand> waiting{{{1}, 10}, {{2}, 100}, {{1}, 5}, {{1}, 7}};
        QCOMPARE(endTimesOf(waiting, {{{1}, 30}}, {2}), (std::vector<double>{10, 130, 135, 137}));
        QCOMPARE(endTimesOf(waiting, {{{1}, unknownSeconds}}, {2}).back(), unknownSeconds);
    }

    void entriesAreCheckedAtOnceAndCanBeMovedEditedAndRemoved()
    {
        const Folder runs;
        QCOMPARE(add(runs / "a", "steps=20").status, 0);
        QCOMPARE(add(runs / "b", "steps=20").status, 0);
        const Result third = add(runs / "c", "steps=20");
        const auto endOf = [&](int index) { return third["entries"][index]["ends_in_seconds"].toDouble(); };
        QVERIFY(0 < endOf(0) && endOf(0) < endOf(1) && endOf(1) < endOf(2));
        QCOMPARE(add(runs / "d", "memory=100MiB").status, 3);
        VERIFY_CONTAINS(add(runs / "a", "steps=5")["error"].toString(), "is taken by a run in the queue");
        QCOMPARE(add(tinyClasses() + "/run", "steps=5").status, 2);
        VERIFY_CONTAINS(add(HEADROOM_PROGRAM "/run", "steps=5")["error"].toString(), "Not a directory");
        QCOMPARE(headroomWith("queue remove 4").status, 2);
        VERIFY_CONTAINS(headroomWith("queue")["error"].toString(), "add, list");

        QCOMPARE(entriesIn(headroomWith("queue move 3 1")), "c waiting, a waiting, b waiting");
        QCOMPARE(entriesIn(headroomWith("queue remove 2")), "c waiting, b waiting");
        QCOMPARE(headroomWith("queue edit 2 memory=100MiB").status, 3);
        QCOMPARE(headroomWith("queue edit 2 steps=7").status, 0);
        QVERIFY(QDir(runs.path()).isEmpty());

        const Result result = headroomWith("queue start");
        QCOMPARE(result.status, 0);
        QCOMPARE(entriesIn(result), "");
        QCOMPARE(result["runs"][0]["run"], runs / "c");
        QCOMPARE(summarizeRun(runs / "b").progress.step, 7);
        headroomWith(fill("train data=%1 model=mlp steps=20 --out %2", tinyClasses(), runs / "alone"));
        QCOMPARE(digestOf(runs / "c"), digestOf(runs / "alone"));
    }

    void aFailureTakesOneRunAndAnotherRunsFolderIsLeftAlone()
    {
        const Folder folder;
        copyFolder(tinyClasses(), folder / "data");
        add(folder / "lost", "steps=5", folder / "data");
        add(folder / "taken", "steps=50");
        add(folder / "good", "steps=5");
        QVERIFY(QDir().rename(folder / "data", folder / "elsewhere"));
        headroomWith(
            fill("train data=%1 model=mlp steps=9 --stop-at 3 --out %2", tinyClasses(), folder / "taken"));
        const auto foreign = contentsOf(folder / "taken");

        const Result result = headroomWith("queue start");
        QCOMPARE(result.status, 1);
        QCOMPARE(entriesIn(result), "lost failed, taken failed");
        VERIFY_CONTAINS(result["entries"][0]["reason"].toString(), folder / "data");
        QCOMPARE(summarizeRun(folder / "good").status, RunSummary::Status::Finished);
        QCOMPARE(contentsOf(folder / "taken"), foreign);

        QVERIFY(QDir().rename(folder / "elsewhere", folder / "data"));
        headroomWith("queue retry 1");
        headroomWith("queue remove 2");
        QCOMPARE(entriesIn(headroomWith("queue add " + folder / "taken")), "lost waiting, taken waiting");
        QCOMPARE(headroomWith("queue start").status, 0);
        QCOMPARE(summarizeRun(folder / "lost").progress.step, 5);
        QCOMPARE(summarizeRun(folder / "taken").progress.step, 9);
    }

    void aRunOutlivesItsRunnerAndIsNotStartedTwice()
    {
        const Folder runs;
        add(runs / "long", "steps=100000000");
        add(runs / "next", "steps=5");
        {
            Runner killed;
            QTRY_VERIFY_WITH_TIMEOUT(hasTakenSteps(runs / "long"), patience);
            VERIFY_CONTAINS(headroomWith("queue start")["error"].toString(), "running already");
            VERIFY_CONTAINS(headroomWith("queue edit 1 lr=0.1")["error"].toString(), "has begun");
            killed.kill();
        }
        QCOMPARE(entriesIn(headroomWith("queue list")), "long training, next waiting");
        QVERIFY(Queue().read().isStarted);

        Runner second;
        QTRY_VERIFY_WITH_TIMEOUT(Queue().hasRunner(), patience);
        headroomWith("queue stop");
        QCOMPARE(finish(second).messages, "");
        QTRY_COMPARE_WITH_TIMEOUT(Queue().read().entries[0].status, Status::Waiting, patience);
        QVERIFY(summarizeRun(runs / "long").progress.step > 0);
        QVERIFY(!QFile::exists(runs / "next"));
    }

    void aRunWithoutARunnerCanStillBePaused()
    {
        for (const char* const command : {"queue stop", "queue remove 1"}) {
            init();
            const Folder runs;
            add(runs / "long", "steps=100000000");
            {
                Runner killed;
                QTRY_VERIFY_WITH_TIMEOUT(hasTakenSteps(runs / "long"), patience);
                killed.kill();
            }
            headroomWith(command);
            QTRY_COMPARE_WITH_TIMEOUT(summarizeRun(runs / "long").status, RunSummary::Status::Paused,
                                      patience);
        }
    }

    void aRunThatTheUserPausesOrRemovesMakesWayForTheNext()
    {
        const Folder runs;
        add(runs / "paused", "steps=100000000");
        add(runs / "removed", "steps=100000000");
        add(runs / "last", "steps=5");
        Runner runner;
        QTRY_VERIFY_WITH_TIMEOUT(hasTakenSteps(runs / "paused"), patience);
        sendRequest(runs / "paused", {.pause = true});
        QTRY_VERIFY_WITH_TIMEOUT(hasTakenSteps(runs / "removed"), patience);
        headroomWith("queue remove 2");
        const Result result = finish(runner);
        QCOMPARE(result.status, 0);
        QCOMPARE(entriesIn(result), "paused paused");
        QCOMPARE(summarizeRun(runs / "removed").status, RunSummary::Status::Paused);
        QCOMPARE(summarizeRun(runs / "last").status, RunSummary::Status::Finished);
    }

    void aDamagedQueueIsRefusedAndKept()
    {
        const QString file = QFileInfo(Queue().fileOf(0, "log")).path() + "/queue.json";
        makeFolder(QFileInfo(file).path());
        for (const char* const content : {"{", "{\"format_version\": 99}"}) {
            writeFile(file, content);
            VERIFY_CONTAINS(errorOf([] { Queue().stop(); }), file);
            QCOMPARE(readFile(file), content);
        }
    }
};

HEADROOM_SUITE(TestQueue);
#include "test_queue.moc"
