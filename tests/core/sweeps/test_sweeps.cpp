#include "core/base/text.h"
#include "core/io/files.h"
#include "core/planning/advice.h"
#include "core/sweeps/sweep_setup.h"
#include "tests/support/program.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

using namespace headroom;
using namespace headroom::test;

namespace {

constexpr const char* tiny = "model=unet depth=2 batch=4 steps=18 threads=1";
constexpr const char* grid = "--vary lr=0.00001/0.01/0.03 --vary filters=2/4";

QString commandFor(const QString& out, const QString& more = grid, const QString& data = tinyMasks())
{
    return fill("sweep data=%1 %2 %3 --out %4", data, tiny, more, out);
}

/// "lr=0.01 finished 0.5" for each trial.
QStringList summaryOf(const Result& result)
{
    QStringList lines;
    for (const QJsonValue trial : result["trials"].toArray())
        lines.append(fill("%1 %2 %3 %4", trial["set"]["lr"].toString(), trial["set"]["filters"].toString(),
                          trial["status"].toString(), trial["score"].toDouble()));
    return lines;
}

} // namespace

class TestSweeps : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_result = headroomWith(
            commandFor(m_folder / "sweep", QString(grid) + " to_test=images/0.png,images/1.png"));
        QVERIFY2(m_result["status"] == "finished", qPrintable(m_result.messages));
    }

    void weakTrialsArePausedAndCanBeResumed()
    {
        std::multiset<int> steps;
        QString weakest;
        for (const QJsonValue trial : m_result["trials"].toArray()) {
            steps.insert(trial["step"].toInt());
            QCOMPARE(trial["status"], trial["step"] == 18 ? "finished" : "paused");
            QVERIFY(trial["prediction_seconds"].toDouble() > 0);
            weakest = trial["step"] == 2 ? trial["run"].toString() : weakest;
        }
        QCOMPARE(steps, (std::multiset{2, 2, 2, 2, 6, 18}));
        QCOMPARE(CheckpointStore(weakest).steps(), std::vector<std::int64_t>{2});
        QCOMPARE(headroomWith(fill("resume %1 --out %2", weakest, m_folder / "branch"))["status"],
                 "finished");
    }

    void theBestIsTheRunThatTrainGivesAndIsScoredAsEvaluateDoes()
    {
        const Sweep sweep = Sweep::open(m_folder / "sweep");
        const QString best = m_result["best"].toString();
        Trial alone;
        const Outcome expected = alone.start(tinyMasks(), fill("%1 to_test=images/0.png,images/1.png %2",
                                                               tiny, assignmentsOf(sweep.best()->changes)));
        QCOMPARE(CheckpointStore(best).read(18).weightsDigest, expected.weightsDigest);
        QCOMPARE(sweep.best()->scores.back().score, evaluationOf(best).validation.score);
        QCOMPARE(
            m_result["test_score"].toDouble(),
            headroomWith("evaluate " + best + " --split test")["metrics"]["foreground_iou"].toDouble(-1));
        QCOMPARE(sweep.seedScores().size(), 3);
        QVERIFY(m_result["noise"].toDouble() > 0);
        for (const SweepTrial& trial : sweep.trials)
            QCOMPARE(Run::open(sweep.folderOf(trial), ignoreWarning).splitManifest,
                     alone.run().splitManifest);
    }

    void theSameCommandResumesAfterKills()
    {
        const QString command =
            commandFor(m_folder / "killed", QString(grid) + " to_test=images/0.png,images/1.png");
        for (const char* const trial :
             {"/trial-2/run.json", "/trial-5/checkpoints", "/trial-7/metrics.jsonl"}) {
            QProcess process;
            process.start(HEADROOM_PROGRAM, command.split(' '));
            while (!QFile::exists(m_folder / "killed" + trial) && process.state() != QProcess::NotRunning)
                process.waitForFinished(2);
            process.kill();
            process.waitForFinished();
        }
        const Result resumed = headroomWith(command);
        QCOMPARE(summaryOf(resumed), summaryOf(m_result));
        QCOMPARE(resumed["noise"], m_result["noise"]);
        QCOMPARE(summaryOf(headroomWith("sweep --out " + m_folder / "killed")), summaryOf(m_result));
        VERIFY_CONTAINS(headroomWith(command + " batch=2")["error"].toString(), "differs in: batch");
    }

    void whatCannotFitIsLeftOut()
    {
        SKIP_UNDER_A_SANITIZER();
        const Result result =
            headroomWith(commandFor(m_folder / "tight", "--vary filters=2/2048 memory=1GiB"));
        QCOMPARE(result["status"], "finished");
        for (const QJsonValue trial : result["trials"].toArray())
            QCOMPARE(trial["status"], trial["set"]["filters"] == "2" ? "finished" : "out-of-memory");
        QCOMPARE(headroomWith(commandFor(m_folder / "none", "--vary filters=1024/2048 memory=1GiB")).status,
                 3);
    }

    void theDiskLimitChangesNoResultAndSparesTheBest()
    {
        const QString large = "--vary lr=0.01/0.03 --vary filters=16/24"; // A checkpoint has over a mebibyte.
        const Result expected = headroomWith(commandFor(m_folder / "roomy", large));
        QCOMPARE(summaryOf(headroomWith(commandFor(m_folder / "small", large + " --disk 1MiB"))),
                 summaryOf(expected));

        const Sweep sweep = Sweep::open(m_folder / "roomy");
        const SweepTrial& pinned = *sweep.ranking().back();
        CheckpointStore(sweep.folderOf(pinned)).read(pinned.step).setPinned(true);
        QCOMPARE(headroomWith("sweep --disk 1MiB --out " + sweep.folder)["status"], "finished");
        for (const SweepTrial& trial : sweep.trials) {
            const bool isBest = &trial == sweep.best();
            QCOMPARE(!CheckpointStore(m_folder / "small/" + trial.name).steps().empty(), isBest);
            QCOMPARE(!CheckpointStore(sweep.folderOf(trial)).steps().empty(), isBest || &trial == &pinned);
        }
    }

    void shortenedTrialsStayOnRecord()
    {
        const SweepRequest request{.folder = m_folder / "short",
                                   .settings = settingsWith(tinyMasks(), "model=unet filters=64"),
                                   .seconds = 2};
        createSweep(request, datasetAt(tinyMasks()), ignoreWarning, {});
        const Sweep sweep = Sweep::open(request.folder);
        QCOMPARE(sweep.caveats.size(), 1);
        VERIFY_CONTAINS(sweep.caveats.front().text,
                        fill("takes %1 steps in place of", sweep.settingsOf({}).steps));
    }

    void changedDataIsRefused()
    {
        copyFolder(tinyMasks(), m_folder / "data");
        const QString command =
            commandFor(m_folder / "changed", "filters=2 --vary lr=0.01/0.03", m_folder / "data");
        QCOMPARE(headroomWith(command)["status"], "finished");
        m_folder.writeImage("data/images/3.png", cv::Mat(32, 32, CV_8UC3, cv::Scalar::all(9)));
        VERIFY_CONTAINS(headroomWith(command + " threads=2")["error"].toString(),
                        "has changed since the sweep began");
    }

    void aLabelProjectMayBeEditedMeanwhile()
    {
        const QString project = startProject(m_folder / "project", {tinyMasks()}, {});
        const QString command = commandFor(m_folder / "labelled", "filters=2 --vary lr=0.01/0.03", project);
        QCOMPARE(headroomWith(command)["status"], "finished");
        LabelEditor editor(project);
        editor.open({1}, {32, 32});
        editor.paint({Shape::rectangle({0, 0, 32, 32})}, 1);
        QCOMPARE(headroomWith(command + " threads=2")["status"], "finished");
    }

    void aSweepThatTheWindowHasSetUpKeepsItsLabels()
    {
        const QString project = startProject(m_folder / "other-project", {tinyMasks()}, {});
        const SweepRequest request{.folder = m_folder / "set-up",
                                   .settings = settingsWith(project, "filters=2 depth=1 steps=2"),
                                   .variations = {Variation::parse("lr=0.01/0.03")},
                                   .seconds = 600};
        createSweep(request, datasetAt(project), ignoreWarning, {});
        QCOMPARE(headroomWith("sweep --out " + request.folder)["status"], "finished");
        QVERIFY(QFileInfo::exists(request.folder + "/snapshot.sqlite"));
    }

    void aUselessSweepLeavesNothingBehind()
    {
        for (const auto& [words, message] : {std::pair{"--vary sigma=1/2", "has no effect"},
                                             {"--vary lr=0.1/0.2 --vary lr=0.3/0.4", "varied twice"},
                                             {"--time 1s steps=100000000", "One trial takes about"},
                                             {"--time soon", "--time cannot be"}}) {
            const Result result = headroomWith(commandFor(m_folder / "refused", words));
            VERIFY_CONTAINS(result["error"].toString(), message);
            QCOMPARE(result.status, 2);
            QVERIFY(!QFile::exists(m_folder / "refused"));
        }
        VERIFY_CONTAINS(headroomWith(commandFor(tinyMasks() + "/sweep"))["error"].toString(), "only reads");
    }

    void theFirstFormatOpens()
    {
        const Sweep sweep = Sweep::open(HEADROOM_SOURCE "/tests/data/sweep-v1");
        QCOMPARE(sweep.trials.size(), 8);
        QCOMPARE(sweep.variations,
                 (Variations{Variation::parse("lr=0.00001/0.01/0.03"), Variation::parse("filters=2/4")}));
        QCOMPARE(sweep.settingsOf(*sweep.best()).steps, 18);
        QCOMPARE(sweep.seedScores().size(), 3);
    }

private:
    Folder m_folder;
    Result m_result;
};

HEADROOM_SUITE(TestSweeps);
#include "test_sweeps.moc"
