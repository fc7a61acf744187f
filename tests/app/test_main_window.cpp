#include "app/appearance.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/interruption.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/parameters/settings_file.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"
#include "tests/support/workbench.h"
#include "widgets/dataset/class_list.h"
#include "widgets/dataset/sample_model.h"
#include "widgets/parameters/advice_list.h"
#include "widgets/parameters/memory_bar.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <qcustomplot.h>

using namespace headroom;
using namespace headroom::test;

namespace {

/// Puts every translatable string in brackets.
struct BracketTranslator : QTranslator {
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*count*/) const override
    {
        return fill("⟦%1⟧", source);
    }
    bool isEmpty() const override { return false; }
};

} // namespace

class TestMainWindow : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void opensEditsTrainsPausesAndStops()
    {
        Workbench window;
        QVERIFY(!window.button("train").isEnabled());
        window.drop(tinyMasks());
        AWAIT(window.button("train").isEnabled());

        window.goToPage(1);
        window.find<QWidget>("filters").findChild<QSlider*>()->setValue(0);
        window.type("depth", "2");
        window.type("lr", "0.01");
        window.type("steps", "100000");
        window.type("warmup", "0");
        AWAIT(window.find<QLabel>("parameterCount").text() == formatCount(7559) + " parameters");

        window.press("train");
        AWAIT(window.series("loss").dataCount() > 40);
        window.press("pause");
        VERIFY_CONTAINS(window.status(), "Pausing");
        AWAIT(window.button("train").isEnabled());
        QCOMPARE(window.button("train").text(), "Resume");
        const int pausedAt = window.series("loss").dataCount();
        QCOMPARE(CheckpointStore(onlyRun()).steps().back(), pausedAt);

        window.press("train");
        AWAIT(window.series("loss").dataCount() > pausedAt + 10);
        window.press("stop");
        VERIFY_CONTAINS(window.status(), "Stopping");
        AWAIT(window.button("train").isEnabled());
        QCOMPARE(window.button("train").text(), "Train");

        const History history = HistoryReader(onlyRun(), {"foreground_iou"}).readNew();
        const QCPGraph& loss = window.series("loss");
        QCOMPARE(loss.dataCount(), std::ssize(history.steps));
        for (int index = 0; index < loss.dataCount(); ++index)
            QCOMPARE(loss.dataMainValue(index), history.steps[index].loss);
        QVERIFY(history.steps.back().loss < 0.6 * history.steps.front().loss);
        QCOMPARE(window.series("validationLoss").dataCount(), std::ssize(history.validations));
        QCOMPARE(window.series("score").dataMainValue(0), history.validations.at(0).score);
        QVERIFY(window.series("used").dataMainValue(0) > 50);
    }

    void editsAreCheckedAndUndone()
    {
        Workbench window;
        window.open(tinyMasks());
        AWAIT(window.field("batch").placeholderText() == "auto: 8");
        window.type("batch", "4");
        window.type("batch", "lots");
        QCOMPARE(window.field("batch").text(), "4");
        VERIFY_CONTAINS(window.find<QLabel>("settingHelp").text(), "cannot be “lots”");

        auto* const slider = window.find<QWidget>("batch").findChild<QSlider*>();
        slider->setSliderDown(true);
        for (const int stop : {3, 4, 5})
            slider->setValue(stop);
        slider->setSliderDown(false);
        QCOMPARE(window.field("batch").text(), "32");
        window.trigger(QKeySequence::Undo);
        QCOMPARE(window.field("batch").text(), "4");

        window.type("norm_group", "3");
        AWAIT(window.status().contains("cannot be used"));
        QVERIFY(!window.button("train").isEnabled());
    }

    void adviceIsOneClickAway()
    {
        SKIP_UNDER_A_SANITIZER();
        const Folder folder;
        writeSettings(folder / "big.yaml",
                      settingsWith(tinyMasks(), "filters=64 resolution=256 batch=32 memory=800MiB"));
        Workbench window;
        window.open(folder / "big.yaml");
        const auto adviceButtons = [&] {
            return window.find<QWidget>("plan").findChild<AdviceList*>()->findChildren<QPushButton*>();
        };
        AWAIT(!adviceButtons().isEmpty());
        VERIFY_CONTAINS(window.status(), "does not fit");
        QVERIFY(window.find<MemoryBar>("hostMemory").pool().slack() < 0);

        QTest::mouseClick(adviceButtons().last(), Qt::LeftButton);
        AWAIT(window.button("train").isEnabled());
        QVERIFY(window.find<MemoryBar>("hostMemory").pool().peak() < 800 * MiB);

        window.find<QComboBox>("planFor").setCurrentIndex(1);
        AWAIT(window.status().contains("another machine"));
    }

    void theBrowserFiltersAndLoadsLazily()
    {
        Workbench window;
        window.open(tinyClasses());
        const QAbstractItemModel& grid = *window.find<QListView>("thumbnails").model();
        AWAIT(grid.rowCount() == 40);
        auto& classes = window.find<ClassList>();
        classes.setCurrentItem(classes.topLevelItem(2));
        AWAIT(grid.rowCount() == 20);
        QCOMPARE(grid.index(0, 0).data().toString(), "down");
        QTest::keyClick(&window.find<QComboBox>("splitFilter"), Qt::Key_End);
        AWAIT(grid.rowCount() == 4);

        SampleModel model;
        const auto dataset = std::make_shared<Dataset>(datasetAt(tinyClasses()));
        model.show(dataset, SampleQuery().rowsOf(*dataset));
        QSignalSpy arrivals(&model, &SampleModel::thumbnailMade);
        model.index(7).data(Qt::DecorationRole);
        QVERIFY(arrivals.wait());
        QCOMPARE(arrivals.size(), 1);
        const QAbstractItemModelTester tester(&model);
        model.show(nullptr, {});
    }

    void whatCannotBeOpenedIsExplained()
    {
        const Folder folder;
        Workbench window;
        window.open(folder.path());
        AWAIT(window.messages().contains(folder.path()));
        window.open(tinyClasses());
        QCOMPARE(window.messages(), QString());
    }

    void aKilledRunIsOfferedAtTheNextLaunch()
    {
        Trial trial;
        trial.options.stopAt = 6;
        trial.start(tinyClasses(), "model=mlp steps=10");
        const RunningMark leftBehind(trial.folder(), Machine());

        const Workbench window;
        VERIFY_CONTAINS(window.messages(), "was killed");
        window.pressMessageButton();
        AWAIT(window.button("train").isEnabled());
        QCOMPARE(window.series("loss").dataCount(), 6);
        window.press("train");
        AWAIT(window.status() == "Finished after step 10.");
        QCOMPARE(window.series("loss").dataCount(), 10);
    }

    void closingSavesTheRun()
    {
        Workbench window;
        window.press("cells");
        AWAIT(window.button("train").isEnabled());
        window.press("train");
        AWAIT(window.series("loss").dataCount() > 0);
        Workbench::chooseButton("Pause it");
        QVERIFY(!window.close());
        AWAIT(!window.isVisible());
        QCOMPARE(CheckpointStore(onlyRun()).steps().back(), window.series("loss").dataCount());
    }

    void theLanguageAndTheColoursSwitchWhileARunTrains()
    {
        const auto restore = qScopeGuard([] { Appearance::setLanguage({}); });
        Workbench window;
        window.open(tinyMasks());
        AWAIT(window.button("train").isEnabled());
        window.type("filters", "4");
        window.type("steps", "100000");
        window.press("train");
        AWAIT(window.series("loss").dataCount() > 5);

        const auto chartIsDark = [&] {
            return qGray(window.series("loss").parentPlot()->toPixmap(99, 99).toImage().pixel(98, 98)) < 128;
        };
        QVERIFY(!chartIsDark());
        window.find<QAction>("colours=dark").trigger();
        AWAIT(chartIsDark());

        const int before = window.series("loss").dataCount();
        window.find<QAction>("language=de_DE").trigger();
        AWAIT(window.button("train").text() == "Trainieren");
        AWAIT(window.series("loss").dataCount() > before && window.series("loss").dataMainKey(0) == 1);
        QCOMPARE(window.field("filters").text(), "4");
        QVERIFY(!window.field("filters").isEnabled());
        window.press("pause");
        AWAIT(window.button("train").isEnabled());
        QCOMPARE(window.series("loss").dataCount(), CheckpointStore(onlyRun()).steps().back());
    }

    void theManualIsSearchedAndItsLinksLead()
    {
        const Workbench window;
        window.find<QAction>("manual").trigger();
        auto& page = window.find<QTextBrowser>();
        page.parent()->findChild<QLineEdit*>()->setText("metrics.jsonl.spare");
        VERIFY_CONTAINS(page.source().path(), "run-format.md");
        emit page.anchorClicked(QUrl("benchmarks.md#pose"));
        QCOMPARE(page.textCursor().block().text(), "Pose");
    }

    void everyVisibleStringIsTranslatable()
    {
        BracketTranslator translator;
        QApplication::installTranslator(&translator);
        Workbench window;
        // The window has installed the English plural forms, and the last translator is asked first.
        QApplication::removeTranslator(&translator);
        QApplication::installTranslator(&translator);
        window.open(tinyClasses());
        AWAIT(window.button("train").isEnabled());

        QStringList texts;
        for (const QObject* const child : window.findChildren<QObject*>()) {
            if (qobject_cast<const QLabel*>(child) || qobject_cast<const QAbstractButton*>(child) ||
                qobject_cast<const QAction*>(child))
                texts.append(child->property("text").toString());
        }
        texts.removeIf([&](const QString& text) {
            return text.contains("⟦") || text.contains(QRegularExpression(R"(^\d+: [+−])")) ||
                   !text.contains(QRegularExpression(R"(\w)")) || tinyClasses().endsWith(text);
        });
        for (const char* const name : {"Headroom", "Fashion-MNIST", "English", "Deutsch", "简体中文"})
            texts.removeAll(name);
        for (const Parameter& each : parameters()) // A setting's values are the same in every language.
            texts.removeIf([&](const QString& text) { return each.domain.words.contains(text); });
        QCOMPARE(texts, QStringList());
    }
};

HEADROOM_SUITE(TestMainWindow);
#include "test_main_window.moc"
