#include "core/runs/catalogue.h"
#include "core/tasks/parameters/parameter_table.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "widgets/common/page_stack.h"
#include "widgets/feedback/note.h"
#include "widgets/parameters/parameter_form.h"
#include "widgets/sweep/parallel_coordinates.h"
#include "widgets/sweep/trial_plot.h"
#include "widgets/sweep/trial_table.h"

#include <QComboBox>
#include <QSlider>

using namespace headroom;
using namespace headroom::test;

namespace {

constexpr int sweepPage = static_cast<int>(Page::Sweep);

void openTinyModel(Workbench& window, const char* steps)
{
    window.open(tinyMasks());
    AWAIT(window.button("train").isEnabled());
    for (const auto& [key, value] :
         {std::pair{"filters", "4"}, {"depth", "2"}, {"steps", steps}, {"threads", "1"}})
        window.type(key, value);
    AWAIT(window.button("train").isEnabled());
}

QString summaryOf(const Workbench& window)
{
    return window.find<QLabel>("sweepSummary").text();
}

QStringList column(const TrialTable& table, int index)
{
    QStringList texts;
    for (int row = 0; row < table.topLevelItemCount(); ++row)
        texts.append(table.topLevelItem(row)->text(index));
    return texts;
}

} // namespace

class TestSweepPage : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void slidersOpenIntoASweepWhoseTrialsCanBeBrushedAndTaken()
    {
        Workbench window;
        openTinyModel(window, "9");
        window.goToPage(1);
        auto& form = window.find<ParameterForm>();
        window.press("vary-filters");
        form.findChild<QSlider*>("filters-to")->setValue(1);
        form.reveal("optimizer");
        window.press("vary-optimizer");
        form.findChild<QAbstractButton*>("optimizer=adam")->click();
        window.goToPage(sweepPage);
        AWAIT(window.button("startSweep").isEnabled());
        window.press("startSweep");
        AWAIT(summaryOf(window).startsWith("Finished"));

        auto& table = window.find<TrialTable>();
        QCOMPARE(table.topLevelItemCount(), 6); // Two sizes and two optimizers, and two more seeds.
        QCOMPARE(column(table, 1).first(), "Best");
        VERIFY_CONTAINS(window.find<Note>("sweepVerdict").text(), "are noise");
        QCOMPARE(window.find<TrialPlot>().graphCount(), 4);
        QCOMPARE(window.find<TrialPlot>().graph()->dataCount(), 9);
        window.find<QComboBox>("scoreAgainst").setCurrentIndex(1);
        QVERIFY(window.find<TrialPlot>().graph(0)->dataCount() > 0);

        auto& coordinates = window.find<ParallelCoordinates>();
        QTest::mousePress(&coordinates, Qt::LeftButton, {}, coordinates.pointOf(0, 0.5).toPoint());
        QTest::mouseRelease(&coordinates, Qt::LeftButton, {}, coordinates.pointOf(0, 1.05).toPoint());
        QCOMPARE(column(table, 3).count("8"), table.topLevelItemCount());
        table.setCurrentItem(table.topLevelItem(1));
        const QString optimizer = column(table, 4)[1];
        AWAIT(window.button("openTrial").isEnabled());
        QCoreApplication::processEvents(); // The page hears of the selection.
        QTest::mouseClick(&coordinates, Qt::LeftButton, {}, coordinates.pointOf(0, 0.5).toPoint());
        QCOMPARE(table.topLevelItemCount(), 6);

        window.resize(960, 500);
        const auto& stack = window.find<PageStack>();
        AWAIT(window.width() == 960 && stack.widget()->size() == stack.size());

        window.press("editTrial");
        QCOMPARE(window.field("filters").text(), "8");
        QCOMPARE(window.find<QWidget>("optimizer").findChild<QComboBox*>()->currentText(), optimizer);
    }

    void aSweepOutlivesTheWindowAndAPausedTrialTrainsOn()
    {
        {
            Workbench window;
            openTinyModel(window, "90");
            window.goToPage(sweepPage);
            window.press("tuneForMe");
            AWAIT(window.button("startSweep").isEnabled());
            window.press("startSweep");
            AWAIT(summaryOf(window).startsWith("Searching"));
        }
        Workbench window;
        window.goToPage(sweepPage);
        auto& table = window.find<TrialTable>();
        AWAIT(column(table, 1).count("Paused at 11%") >= 2);
        QCOMPARE(table.headerItem()->text(3), "Learning rate");
        window.press("pauseSweep");
        AWAIT(summaryOf(window).startsWith("Paused"));

        table.setCurrentItem(table.topLevelItem(static_cast<int>(column(table, 1).indexOf("Paused at 11%"))));
        AWAIT(window.button("trainTrialOn").isEnabled());
        window.press("trainTrialOn");
        AWAIT(window.status().contains("Finished"));
        const RunSummary copy = listRuns(RunController::runsFolder(), {}).front();
        VERIFY_CONTAINS(copy.folder, "-trial-");
        QCOMPARE(copy.progress.step, 90);
    }
};

HEADROOM_SUITE(TestSweepPage);
#include "test_sweep_page.moc"
