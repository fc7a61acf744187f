#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/requests.h"
#include "core/tasks/parameters/settings_file.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"
#include "tests/support/workbench.h"
#include "widgets/runs/checkpoint_list.h"
#include "widgets/runs/comparison.h"
#include "widgets/runs/run_table.h"

#include <qcustomplot.h>

using namespace headroom;
using namespace headroom::test;

namespace {

constexpr int runsPage = 4;
constexpr const char* endless = "filters=4 depth=2 steps=1000000 validate_every=20 patience=1000";

QStringList cellsOf(const QTreeWidget& table, int column)
{
    QStringList cells;
    for (int row = 0; row < table.topLevelItemCount(); ++row)
        cells.append(table.topLevelItem(row)->text(column));
    return cells;
}

QStringList notesOf(const Workbench& window)
{
    QStringList notes;
    for (const QCPItemText* const note : window.findChildren<QCPItemText*>("note"))
        notes.append(note->text());
    notes.removeAll(QString());
    return notes;
}

Settings savedSettingsOf(const QString& run)
{
    return Run::open(run, ignoreWarning).recipe.settings;
}

void startEndlessRun(Workbench& window)
{
    const Folder folder;
    writeSettings(folder / "endless.yaml", settingsWith(tinyMasks(), endless));
    window.open(folder / "endless.yaml");
    AWAIT(window.button("train").isEnabled());
    window.press("train");
    AWAIT(window.series("loss").dataCount() > 0);
}

} // namespace

class TestRunsPage : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void runsAreListedComparedAndResumed()
    {
        Trial finished;
        finished.start(tinyClasses(), "model=mlp steps=10 lr=0.01");
        Trial paused;
        paused.options.stopAt = 6;
        paused.start(tinyClasses(), "model=mlp steps=10 lr=0.02");

        const Workbench window;
        window.goToPage(runsPage);
        auto& table = window.find<RunTable>();
        AWAIT(table.topLevelItemCount() == 2);
        table.sortByColumn(1, Qt::AscendingOrder);
        QCOMPARE(cellsOf(table, 1), (QStringList{"Finished", "Paused"}));
        QCOMPARE(cellsOf(table, 3), (QStringList{"10 of 10", "6 of 10"}));

        table.selectAll();
        AWAIT(window.findChild<QCPGraph*>("loss1"));
        QCOMPARE(window.series("loss0").dataMainValue(9), finished.losses()[9]);
        QCOMPARE(window.series("loss1").dataCount(), 6);
        QCOMPARE(window.find<DifferenceTable>().headerItem()->text(1), "Learning rate");
        QCOMPARE(cellsOf(window.find<DifferenceTable>(), 1), (QStringList{"0.01", "0.02"}));

        table.setCurrentItem(table.topLevelItem(0));
        QVERIFY(!window.button("resumeRun").isEnabled());
        window.press("copySettings");
        QCOMPARE(window.field("lr").text(), "0.01");

        table.setCurrentItem(table.topLevelItem(1));
        window.press("resumeRun");
        AWAIT(window.status() == "Finished after step 10.");
        QCOMPARE(paused.losses().size(), 10U);
    }

    void aNameAndANoteAreKeptAndShown()
    {
        Trial trial;
        trial.start(tinyClasses(), "model=mlp steps=2");
        Workbench window;
        window.open(trial.folder());
        AWAIT(window.status().contains("Finished"));
        window.goToPage(runsPage);
        AWAIT(window.find<RunTable>().topLevelItemCount() == 1);
        QTest::keyClicks(&window.find<QLineEdit>("runName"), "<b>first");
        window.find<QPlainTextEdit>("runNote").setPlainText("Two\nlines");
        AWAIT(cellsOf(window.find<RunTable>(), 0) == QStringList("<b>first"));
        QCOMPARE(readJsonFile(trial.folder() + "/notes.json"),
                 (QJsonObject{{"name", "<b>first"}, {"note", "Two\nlines"}}));
        QCOMPARE(window.find<QLabel>("resultsOf").text(), "<b>first");
    }

    void eachMetricHasItsOwnChart()
    {
        Trial classes;
        classes.start(tinyClasses(), "model=mlp steps=2");
        Trial masks;
        masks.start(tinyMasks(), "filters=4 steps=2");
        ComparisonCharts charts;
        charts.compare(
            {summarizeRun(classes.folder()), summarizeRun(masks.folder()), summarizeRun(classes.folder())});
        AWAIT(charts.findChild<QCPGraph*>("score2"));
        const auto axisOf = [&](const char* name) { return charts.findChild<QCPGraph*>(name)->valueAxis(); };
        QVERIFY(axisOf("score0") != axisOf("score1") && axisOf("score0") == axisOf("score2"));
    }

    void aCheckpointIsPinnedAndBranchedFrom()
    {
        Trial trial;
        trial.start(tinyClasses(), "model=mlp steps=9 checkpoint_every=3 keep=3 validate_every=9");
        const Workbench window;
        window.goToPage(runsPage);
        auto& checkpoints = window.find<CheckpointList>();
        AWAIT(checkpoints.topLevelItemCount() == 3);
        checkpoints.topLevelItem(2)->setCheckState(3, Qt::Checked);
        QVERIFY(trial.run().checkpoints().read(3).isPinned());

        checkpoints.setCurrentItem(checkpoints.topLevelItem(1));
        window.press("branch");
        AWAIT(window.button("train").isEnabled());
        QCOMPARE(window.series("loss").dataCount(), 6);
        Workbench::type(window.find<QLineEdit>("stepsNow"), "12");
        window.press("train");
        AWAIT(window.status() == "Finished after step 12.");
        QCOMPARE(savedSettingsOf(onlyRun()).steps, 12);
        QCOMPARE(trial.losses().size(), 9U);
    }

    void aRunIsBackedUpTrashedAndRestored()
    {
        Trial trial;
        trial.start(tinyClasses(), "model=mlp steps=3");
        const auto before = contentsOf(trial.folder());
        const Folder disk;
        const Workbench window;
        window.goToPage(runsPage);
        AWAIT(window.button("backUp").isEnabled());
        Workbench::chooseFile(disk / "kept.tar");
        window.press("backUp");
        AWAIT(window.messages().contains("is written and verified"));

        Workbench::chooseButton("Yes");
        window.press("trash");
        AWAIT(window.find<RunTable>().topLevelItemCount() == 0);
        QCOMPARE(contentsOf(qEnvironmentVariable("XDG_DATA_HOME") + "/Trash/files/run"), before);

        Workbench::chooseFile(disk / "kept.tar");
        window.press("restore");
        AWAIT(window.button("verify").isEnabled());
        QCOMPARE(contentsOf(onlyRun()), before);
        window.press("verify");
        AWAIT(window.messages().contains("kept is whole"));
    }

    void tuningReachesTheRunAndIsMarked()
    {
        SKIP_UNDER_A_SANITIZER();
        Workbench window;
        startEndlessRun(window);
        Workbench::type(window.find<QLineEdit>("lrNow"), "fast");
        VERIFY_CONTAINS(window.messages(), "cannot be “fast”");
        Workbench::type(window.find<QLineEdit>("lrNow"), "0.004");
        Workbench::type(window.find<QLineEdit>("memoryNow"), "1GiB");
        const QStringList notes{"Learning rate: 0.004", "Memory limit: 1GiB"};
        AWAIT(notesOf(window) == notes);
        AWAIT(window.find<Figure>("bestScore").remark().contains("in epoch"));
        VERIFY_CONTAINS(window.find<Figure>("timeLeft").remark(), "of 1000");

        Workbench::chooseButton("Pause it");
        QVERIFY(!window.close());
        AWAIT(!window.isVisible());
        QCOMPARE(*savedSettingsOf(onlyRun()).learningRate, 0.004);
        Workbench later;
        later.open(onlyRun());
        AWAIT(notesOf(later) == notes);
    }

    void aRunOutlivesTheWindowAndIsFollowed()
    {
        const auto endTheRun = qScopeGuard([] {
            if (RunLock::isHeld(onlyRun()))
                sendRequest(onlyRun(), {.pause = true});
        });
        {
            Workbench first;
            startEndlessRun(first);
            Workbench::chooseButton("Cancel");
            QVERIFY(!first.close() && first.button("pause").isEnabled());
            Workbench::chooseButton("Keep training");
            first.close();
            AWAIT(!first.isVisible());
        }
        AWAIT(RunLock::isHeld(onlyRun()));

        Workbench window;
        window.open(onlyRun());
        AWAIT(window.status().contains("another process"));
        const int seen = window.series("loss").dataCount();
        AWAIT(window.series("loss").dataCount() > seen + 5);
        Workbench::type(window.find<QLineEdit>("lrNow"), "0.004");
        AWAIT(notesOf(window) == QStringList("Learning rate: 0.004"));
        window.press("pause");
        AWAIT(window.button("train").isEnabled());
        QCOMPARE(window.button("train").text(), "Resume");
        QVERIFY(!RunLock::isHeld(onlyRun()));
    }

    void movedAndChangedDataIsAskedAbout()
    {
        const Folder folder;
        copyFolder(tinyClasses(), folder / "data");
        Trial trial;
        trial.options.stopAt = 2;
        trial.start(folder / "data", "model=mlp steps=5");
        QDir().rename(folder / "data", folder / "moved");
        QFile::remove(folder / "moved/down/1.png");

        Workbench window;
        window.open(trial.folder());
        AWAIT(window.messages().contains("no longer in"));
        Workbench::chooseFile(folder / "moved");
        window.pressMessageButton();
        AWAIT(window.button("train").isEnabled());
        window.press("train");
        AWAIT(window.messages().contains("down/1.png: is missing"));
        window.pressMessageButton();
        AWAIT(window.status() == "Finished after step 5.");
    }
};

HEADROOM_SUITE(TestRunsPage);
#include "test_runs_page.moc"
