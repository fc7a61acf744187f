// The window trains on what is on the disk, says what its buttons will do, and ends nothing unasked.

#include "app/workspace.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"
#include "tests/support/workbench.h"
#include "widgets/feedback/note.h"
#include "widgets/runs/comparison.h"

#include <QComboBox>
#include <QTabWidget>
#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

void openRun(Workbench& window, const Trial& trial, const char* status)
{
    window.open(trial.folder());
    AWAIT(window.status().contains(status));
}

} // namespace

class TestRunStatus : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void aNewRunTrainsOnTheLabelsAsTheyAreNow()
    {
        const Folder folder;
        copyFolder(tinyClasses(), folder / "data");
        Workbench window;
        window.open(folder.write("settings.yaml", "data: data\nmodel: mlp\nsteps: 2"));
        AWAIT(window.button("train").isEnabled());
        movePath(folder / "data/down", folder / "data/upright");
        window.press("train");
        AWAIT(window.status().contains("Finished"));
        QCOMPARE(Run::open(onlyRun(), ignoreWarning).recipe.profile.classes,
                 (QStringList{"across", "upright"}));
    }

    void anEditThatEndsTheRunIsNamed()
    {
        Trial trial;
        trial.options.stopAt = 1;
        trial.start(tinyMasks(), "filters=4 steps=4");
        Workbench window;
        openRun(window, trial, "Paused");
        window.goToPage(1);
        window.type("tile", "16");
        AWAIT(window.status().contains("Train starts a new one"));
        VERIFY_CONTAINS(window.status(), "Tile");
    }

    void aResumeThatIsRefusedHasNotFailed()
    {
        const Folder folder;
        copyFolder(tinyClasses(), folder / "data");
        Trial trial;
        trial.options.stopAt = 2;
        trial.start(folder / "data", "model=mlp steps=4");
        Workbench window;
        openRun(window, trial, "Paused");
        movePath(folder / "data/down/1.png", folder / "data/across/1.png");
        window.press("train");
        AWAIT(window.messages().contains("has been moved"));
        AWAIT(window.status() == "The run has not resumed, and is as it was.");
    }

    void resultsNameTheirRunAndWhatQualifiesThem()
    {
        Trial trial;
        trial.start(tinyMasks(), "filters=4 steps=2");
        Workbench window;
        openRun(window, trial, "Finished");
        window.goToPage(3);
        AWAIT(window.find<QLabel>("reviewed").text() == "4 images that the model has not trained on");
        QTest::keyClick(&window.find<QComboBox>("reviewSource"), Qt::Key_Down);
        AWAIT(window.find<Note>("caveats").text().contains("trained on 16 of these 16"));
        QTest::keyClick(&window.find<QComboBox>("tileChoice"), Qt::Key_End);
        AWAIT(window.find<Note>("caveats").text().contains("“Tile: 64”"));

        window.open(tinyClasses());
        QCOMPARE(window.find<QLabel>("resultsOf").text(), "run");
        QCOMPARE(window.find<QLabel>("resultsOrigin").text(),
                 "unet, trained on " + QDir(tinyMasks()).dirName());
    }

    void whatIsOpenedComesIntoView()
    {
        Trial boxes;
        boxes.start(tinyBoxes(), "model=ssd weights=none resolution=32 steps=1");
        Trial other;
        other.start(tinyBoxes(), "model=ssd weights=none resolution=32 steps=2");
        Workbench window;
        openRun(window, boxes, "Finished after step 1");
        window.goToPage(3);
        auto& tabs = window.find<QTabWidget>("resultsTabs");
        tabs.setCurrentIndex(tabs.count() - 1);
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "Tracks");

        openRun(window, other, "Finished after step 2");
        window.goToPage(3);
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "Review");
        window.open(tinyClasses());
        QCOMPARE(window.find<Workspace>().page(), Page::Data);
    }

    void aPredictionIsNotCancelledUnasked()
    {
        Trial trial;
        trial.start(tinyClasses(), "model=mlp steps=2");
        Trial other;
        other.options.stopAt = 1;
        other.start(tinyClasses(), "model=mlp steps=2");
        Workbench window;
        openRun(window, trial, "Finished");
        window.goToPage(3);
        window.drop(tinyClasses() + "/down");
        AWAIT(window.find<QLabel>("framePosition").text().startsWith("1 of 20"));

        // The prediction cannot end before the window's thread gets back to its events.
        const Folder output;
        Workbench::chooseFile(output.path());
        window.press("predictAll");
        QVERIFY(!window.button("train").isEnabled());
        VERIFY_CONTAINS(window.status(), "A prediction is running");
        window.open(other.folder());
        AWAIT(window.messages().contains("Predictions: 20"));
        QCOMPARE(jsonLinesOf(output / "down-predictions/predictions.jsonl").size(), 20U);
        AWAIT(window.button("train").isEnabled());
    }

    void aComparisonShowsWhatChangedOnTheWay()
    {
        Trial changed;
        changed.options.stopAt = 2;
        changed.start(tinyClasses(), "model=mlp steps=4 lr=0.001");
        changed.resume("lr=0.01");
        Trial steady;
        steady.start(tinyClasses(), "model=mlp steps=4 lr=0.01");
        DifferenceTable table;
        table.compare({summarizeRun(changed.folder()), summarizeRun(steady.folder())});
        QCOMPARE(table.columnCount(), 2);
        QCOMPARE(table.topLevelItem(0)->text(1), "0.001 → 0.01 (step 2)");
        QCOMPARE(table.topLevelItem(1)->text(1), "0.01");
    }

    void aDivergingRunIsNamedAndStartedAgain()
    {
        Trial trial;
        // The rotation leaves nothing to learn, so the steps never end.
        trial.options.stopAt = 60;
        trial.start(tinyClasses(), "model=mlp steps=100 lr=10 schedule=constant rotate=180");
        Workbench window;
        openRun(window, trial, "Paused");
        const auto& note = window.find<Note>("trend");
        VERIFY_CONTAINS(note.text(), "diverging");
        AWAIT(window.button("train").isEnabled());
        for (QPushButton* const button : note.findChildren<QPushButton*>()) {
            if (!button->isHidden() && button->text() == "Start again with a lower rate")
                button->click();
        }
        AWAIT(window.status().contains("Finished"));
        QCOMPARE(*Run::open(onlyRun(), ignoreWarning).recipe.settings.learningRate, 1.0);
    }
};

HEADROOM_SUITE(TestRunStatus);
#include "test_run_status.moc"
