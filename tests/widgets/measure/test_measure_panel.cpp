#include "core/io/csv.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"
#include "tests/support/workbench.h"
#include "widgets/canvas/image_view.h"
#include "widgets/common/cards.h"
#include "widgets/common/page_stack.h"
#include "widgets/measure/value_histogram.h"
#include "widgets/results/model_bar.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QTableView>
#include <QTest>

using namespace headroom;
using namespace headroom::test;

class TestMeasurePanel : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void objectsAreReviewedPredictedAndMeasured()
    {
        Trial trial;
        trial.start(tinyObjects(), "filters=8 depth=2 resolution=native crop=48 batch=4 lr=0.01 steps=250");
        Workbench window;
        window.resize(960, 500);
        window.open(trial.folder());
        AWAIT(window.status().contains("Finished"));
        window.goToPage(3);
        const auto& score = window.find<Figure>("headlineScore");
        AWAIT(window.find<QTableView>("cases").model()->rowCount() == 4);
        QVERIFY(score.value() != "0.000");
        window.find<QSpinBox>("minArea").setValue(5000);
        AWAIT(score.value() == "0.000");
        QVERIFY(window.find<ModelBar>().chosen()->model.overrides.contains("min_area=5000"));
        window.find<QSpinBox>("minArea").setValue(20);

        const Folder folder;
        folder.writeImage("in/a.png", touchingDiscs({160, 128}, 31).second);
        folder.writeImage("in/b.png", touchingDiscs({160, 128}, 32).second);
        window.drop(folder / "in");
        AWAIT(window.find<QLabel>("framePosition").text().startsWith("1 of 2"));
        Workbench::chooseFile(folder.path());
        window.press("predictAll");
        auto& table = window.find<QTableView>("objectTable");
        const QAbstractItemModel& rows = *table.model();
        AWAIT(table.isVisible() && rows.rowCount() > 30);
        const int all = rows.rowCount();

        const auto& stack = window.find<PageStack>();
        AWAIT(stack.widget()->size() == stack.size());
        QCOMPARE(window.size(), QSize(960, 500));

        table.selectRow(all - 1);
        QCOMPARE(window.find<QComboBox>("measuredImage").currentText(), "2: b.png");
        auto& view = window.find<ImageView>("outlineView");
        AWAIT(view.objects().size() > 15);
        const QPointF firstObject = view.objects().first().center();
        emit view.doubleClicked(firstObject);
        QCOMPARE(rows.index(table.currentIndex().row(), 0).data().toString(), "2.1");

        const int area = rows.index(0, 2).data().toInt();
        Workbench::type(window.find<QLineEdit>("pixelSize"), "2 um");
        QCOMPARE(rows.headerData(2, Qt::Horizontal).toString(), "Area (µm²)");
        QCOMPARE(rows.index(0, 2).data().toInt(), 4 * area);

        auto& histogram = window.find<ValueHistogram>("valueHistogram");
        histogram.replot();
        const QCPBarsData first = *qobject_cast<QCPBars*>(histogram.plottable(0))->data()->at(0);
        const QPoint bar(qRound(histogram.xAxis->coordToPixel(first.key)),
                         histogram.axisRect()->center().y());
        QTest::mouseClick(&histogram, Qt::LeftButton, {}, bar);
        QCOMPARE(rows.rowCount(), qRound(first.value));
        QVERIFY(rows.rowCount() < all);

        table.sortByColumn(2, Qt::AscendingOrder);
        window.find<QDoubleSpinBox>("minMeasuredArea").setValue(0.001);
        window.find<QDoubleSpinBox>("minMeasuredArea").setValue(rows.index(0, 2).data().toInt() + 1);
        QVERIFY(rows.rowCount() > 0 && rows.rowCount() < all);
        window.press("saveMeasurements");
        AWAIT(window.messages().contains("objects.csv"));
        QCOMPARE(std::ssize(readCsv(folder / "in-predictions/objects.csv")), rows.rowCount() + 1);
    }
};

HEADROOM_SUITE(TestMeasurePanel);
#include "test_measure_panel.moc"
