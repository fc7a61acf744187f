#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "widgets/anchors/anchor_plot.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QListView>
#include <QTreeWidget>

using namespace headroom;
using namespace headroom::test;

namespace {

QString coverageIn(const Workbench& window)
{
    const QTreeWidgetItem* const first = window.find<QTreeWidget>("coverage").topLevelItem(0);
    return first == nullptr ? QString() : first->text(1);
}

} // namespace

class TestDetectionPages : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void theBrowserShowsCropsByClass()
    {
        Workbench window;
        QAbstractItemModel* const model = window.find<QListView>("thumbnails").model();
        const QAbstractItemModelTester tester(model);
        window.open(tinyBoxes());
        const Dataset dataset = datasetAt(tinyBoxes());
        AWAIT(model->rowCount() == std::ssize(dataset.samples));

        auto& classes = window.find<QTreeWidget>("classes");
        classes.setCurrentItem(classes.topLevelItem(1));
        AWAIT(model->rowCount() == dataset.classCounts()[0]);
        QCOMPARE(model->index(0, 0).data().toString(), "bright");
        const auto middle = [&] {
            return model->index(0, 0).data(Qt::DecorationRole).value<QPixmap>().toImage().pixel(48, 48);
        };
        AWAIT(qGray(middle()) > 200);
    }

    void anchorsAreDraggedFittedAndRescaled()
    {
        Workbench window;
        window.open(tinyBoxes());
        window.goToPage(1);
        AWAIT(coverageIn(window) == "100%");
        window.type("anchor_scales", "20");
        window.type("anchor_ratios", "1");
        AWAIT(window.field("anchor_ratios").text() == "1");
        window.find<QTabWidget>("modelViews").setCurrentIndex(1);
        QTest::qWait(300); // for the plot's layout

        auto& plot = window.find<AnchorPlot>();
        QVERIFY(plot.isVisible());
        QTest::mousePress(&plot, Qt::LeftButton, {}, plot.placeOf(20, 1).toPoint());
        QMouseEvent move(QEvent::MouseMove, plot.placeOf(60, 2), {}, Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&plot, &move);
        QCOMPARE(coverageIn(window), "0%");
        QTest::mouseRelease(&plot, Qt::LeftButton);
        QCOMPARE(window.field("anchor_scales").text(), "60");
        QCOMPARE(window.field("anchor_ratios").text(), "2");
        AWAIT(window.status().contains("may not learn well"));

        window.type("resolution", "160");
        QCOMPARE(window.field("anchor_scales").text(), "120");
        window.trigger(QKeySequence::Undo);
        QCOMPARE(window.field("anchor_scales").text(), "60");

        window.press("fitAnchors");
        AWAIT(coverageIn(window) == "100%" && window.status() == "Ready to train.");
    }

    void offlineItOffersRandomWeights()
    {
        Workbench window;
        window.open(tinyBoxes());
        AWAIT(window.button("train").isEnabled());
        QTest::keyClick(window.find<QWidget>("model").findChild<QComboBox*>(), Qt::Key_Down); // off auto
        window.type("steps", "2");
        AWAIT(window.button("train").isEnabled());
        window.press("train");
        AWAIT(window.messages().contains("cannot be downloaded"));
        QVERIFY(onlyRun().isEmpty());
        window.pressMessageButton();
        AWAIT(window.status().contains("Finished"));
        QCOMPARE(window.field("weights").text(), "none");
    }
};

HEADROOM_SUITE(TestDetectionPages);
#include "test_detection_pages.moc"
