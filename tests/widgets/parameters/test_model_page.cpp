#include "core/base/text.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"
#include "tests/support/workbench.h"
#include "widgets/parameters/memory_bar.h"
#include "widgets/parameters/network_diagram.h"
#include "widgets/parameters/parameter_form.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QTest>
#include <QToolButton>
#include <qcustomplot.h>

using namespace headroom;
using namespace headroom::test;

namespace {

struct Editor : Workbench {
    void openMasks()
    {
        open(tinyMasks());
        goToPage(1);
        AWAIT(button("train").isEnabled());
    }

    bool shows(const char* key) const { return find<QWidget>(key).isVisible(); }
    const Pool& pool() const { return find<MemoryBar>("hostMemory").pool(); }
};

} // namespace

class TestModelPage : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void onlyWhatSuitsTheTaskAndTheSearchIsShown()
    {
        Editor window;
        window.openMasks();
        QCOMPARE(window.find<QWidget>("model").findChild<QComboBox*>()->count(), 3); // auto and two U-Nets
        QVERIFY(window.shows("filters") && !window.shows("patience"));
        window.find<QLineEdit>("settingSearch").setText("early stopping");
        QVERIFY(!window.shows("filters") && window.shows("patience"));
        window.find<QLineEdit>("settingSearch").setText("anchor");
        QVERIFY(!window.shows("anchor_scales"));
    }

    void theDurationFollowsTheSettingsAndThePresets()
    {
        Editor window;
        window.openMasks();
        const QLabel& duration = window.find<QLabel>("duration");
        AWAIT(duration.text().startsWith("About"));
        const QString before = duration.text();
        window.type("filters", "64");
        AWAIT(duration.text().startsWith("About") && duration.text() != before);

        window.press("balanced");
        // On some machines the duration already reads the same, so it alone does not show the new plan.
        AWAIT(window.button("balanced").isChecked() && !window.shows("epochs") &&
              duration.text() == "About " + window.button("balanced").text().section('\n', 1));
        window.press("balanced");
        AWAIT(window.shows("epochs"));
    }

    void aBoardThatTrainsOnItsCpuShowsItsMemory()
    {
        Editor window;
        window.openMasks();
        auto& machines = window.find<QComboBox>("planFor");
        machines.setCurrentIndex(machines.findData("nano-2gb"));
        AWAIT(window.status().contains("another machine"));
        QVERIFY(window.shows("hostMemory"));
    }

    void theListOfMachinesShowsWholeNames()
    {
        Editor window;
        window.openMasks();
        auto& machines = window.find<QComboBox>("planFor");
        machines.setFixedWidth(80);
        machines.showPopup();
        QVERIFY(machines.view()->viewport()->width() >= machines.view()->sizeHintForColumn(0));
    }

    void shapingAChosenNetworkKeepsIt()
    {
        Editor window;
        window.open(tinyBoxes());
        window.goToPage(1);
        AWAIT(window.find<QLabel>("choices").text().contains("R-CNN"));
        window.type("filters", "24");
        QCOMPARE(window.find<QWidget>("model").findChild<QComboBox*>()->currentText(), "faster-rcnn");
    }

    void aLimitThatIsSetIsNeverFoldedAwayAndResetsWithAClick()
    {
        Editor window;
        window.openMasks();
        auto& reset = *window.find<QWidget>("memory").findChild<QToolButton*>();
        QVERIFY(!window.shows("memory") && reset.isHidden());
        window.press("setLimit");
        QVERIFY(window.shows("memory"));
        window.type("memory", "100");
        QCOMPARE(window.field("memory").text(), "100MiB");
        for (QToolButton* const heading : window.find<ParameterForm>().findChildren<QToolButton*>())
            heading->setChecked(false);
        window.open(tinyClasses());
        AWAIT(window.status().contains("does not fit"));
        QVERIFY(reset.isVisible());
        reset.click();
        AWAIT(window.button("train").isEnabled());
    }

    void aRowForetellsWhatItsNextStepCosts()
    {
        Editor window;
        window.openMasks();
        const QLabel& effect = *window.find<QWidget>("filters").findChild<QLabel*>("memoryEffect");
        AWAIT(effect.text().startsWith("24: +"));
        const int foretold = effect.text().section('+', 1).section(' ', 0, 0).toInt();
        const auto planned = [&] { return window.pool().peak() - window.pool().parts[Part::Runtime]; };
        const Bytes before = planned();
        window.type("filters", "24");
        AWAIT(planned() != before);
        VERIFY_NEAR(static_cast<double>(planned() - before) / MiB, foretold, 1.0);
    }

    void theNetworkIsDrawnLevelByLevel()
    {
        Editor window;
        window.openMasks();
        for (const auto& [key, value] : {std::pair{"filters", "8"}, {"depth", "2"}, {"resolution", "64x64"}})
            window.type(key, value);
        const auto shapes = [&] {
            QStringList all;
            for (const Stage& stage : window.find<NetworkDiagram>().stages())
                all.append(fill("%1x%2", stage.size.width, stage.channels));
            return all.join(' ');
        };
        AWAIT(shapes() == "64x8 32x16 16x32 32x16 64x8");
        const std::vector<Stage>& stages = window.find<NetworkDiagram>().stages();
        // Two 3×3 convolutions, each with a norm's scale and shift.
        QCOMPARE(stages[2].parameters, 9 * 16 * 32 + 9 * 32 * 32 + 4 * 32);
        Bytes activations = 0;
        for (const Stage& stage : stages)
            activations += stage.activations;
        VERIFY_NEAR(static_cast<double>(activations),
                    static_cast<double>(window.pool().parts[Part::Activations]), 5.0);
        QVERIFY(stages[0].activations > 3 * stages[2].activations);
    }

    void theRateFinderDrawsACurveThatSetsTheRate()
    {
        Workbench window;
        window.open(tinyMasks());
        AWAIT(window.button("train").isEnabled());
        window.goToPage(1);
        window.type("filters", "4");
        AWAIT(window.button("findRate").isEnabled());
        window.press("findRate");
        QVERIFY(!window.button("train").isEnabled());
        AWAIT(window.button("useRate").isVisible() && window.button("train").isEnabled());
        QVERIFY(onlyRun().isEmpty());
        window.press("useRate");
        QCOMPARE("Use " + window.field("lr").text(), window.button("useRate").text());

        auto& plot = window.find<QCustomPlot>("ratePlot");
        plot.replot();
        QTest::mouseClick(&plot, Qt::LeftButton, {},
                          {qRound(plot.xAxis->coordToPixel(2e-4)), plot.height() / 2});
        QCOMPARE(window.field("lr").text(), "0.0002");
        QVERIFY(plot.isVisible());
        window.type("batch", "2");
        QVERIFY(!plot.isVisible());
    }
};

HEADROOM_SUITE(TestModelPage);
#include "test_model_page.moc"
