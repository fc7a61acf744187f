#include "core/io/csv.h"
#include "core/tracking/corrections.h"
#include "tests/support/poses.h"
#include "tests/support/suite.h"
#include "tests/support/tracks.h"
#include "tests/support/training.h"
#include "tests/support/workbench.h"
#include "widgets/common/page_stack.h"
#include "widgets/tracks/arena_editor.h"
#include "widgets/tracks/motion_dialog.h"
#include "widgets/tracks/track_timeline.h"
#include "widgets/tracks/track_viewer.h"
#include "widgets/tracks/tracks_panel.h"

#include <QCheckBox>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>

using namespace headroom;
using namespace headroom::test;

namespace {

void chooseTool(const Workbench& window, const char* name)
{
    emit window.find<ArenaEditor>().aboutToShow();
    window.find<QAction>(name).trigger();
}

void clickAt(const ImageView& view, QPointF place)
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.mapFromScene(place));
}

} // namespace

class TestTracksPanel : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void tracksAreCorrectedByKeyAndMeasured()
    {
        const Folder folder;
        const QString picture = folder.writeImage("frame.png", cv::Mat(100, 200, CV_8U, cv::Scalar(90)));
        writePredictions(folder, 41, [&](int frame) {
            QJsonObject line = swappedLine(frame);
            line["path"] = picture;
            return line;
        });
        Workbench window;
        window.resize(960, 500);
        window.goToPage(3);
        window.press("showTracks");
        window.find<TracksPanel>().open(folder.path());
        auto& viewer = window.find<TrackViewer>();
        AWAIT(viewer.layer().content().animals.size() == 2 && viewer.view().sceneRect().width() == 200);
        const auto& stack = window.find<PageStack>();
        QTRY_COMPARE(stack.widget()->size(), stack.size());

        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTest::keyClick(&window, Qt::Key_N);
        AWAIT(window.find<QLabel>("trackStatus").text().startsWith("Contact in frame 20"));
        QTest::keyClick(&window, Qt::Key_S);
        AWAIT(Corrections::ofFolder(folder.path()).trackAt(1, 20) == 0);
        viewer.goTo(40);
        AWAIT(viewer.layer().content().animals.front().trail.size() == 41);
        QCOMPARE(viewer.layer().content().animals.front().trail.last(), QPointF(180, 50));

        viewer.fit();
        clickAt(viewer.view(), {20, 56});
        QCOMPARE(window.find<TrackTimeline>().chosen().first(), 1);
        Workbench::enterText("<b>male");
        window.press("nameTrack");
        window.press("deleteTrack");
        QCOMPARE(viewer.layer().content().animals.size(), 1U);
        window.press("undoCorrection");

        chooseTool(window, "drawScale");
        clickAt(viewer.view(), {50, 10});
        Workbench::enterText("50 mm");
        clickAt(viewer.view(), {150, 10});
        chooseTool(window, "drawCircle");
        clickAt(viewer.view(), {100, 50});
        Workbench::enterText("middle");
        clickAt(viewer.view(), {142, 50});

        QTimer::singleShot(0, &window, [&] { window.find<MotionDialog>().accept(); });
        window.press("measureMotion");
        const auto& table = window.find<QTreeWidget>("motionTable");
        AWAIT(table.isVisible());
        QCOMPARE(table.topLevelItem(1)->text(0), "<b>male");
        VERIFY_NEAR(table.topLevelItem(0)->text(2).toDouble(), 80.0, 1);
        VERIFY_NEAR(table.topLevelItem(0)->text(5).toDouble(), 2.1, 0.03);
        QCOMPARE(readCsv(folder / "zone_summary.csv").back().cells.mid(1, 2).join(' '), "<b>male middle");
        QTRY_COMPARE(stack.widget()->size(), stack.size());

        window.find<QAction>("write-slp").trigger();
        AWAIT(window.messages().contains("predictions.slp"));
    }

    void aVideoOfSeveralAnimalsIsTrackedUnasked()
    {
        Trial trial;
        trial.start(tinyHerds(), "filters=4 batch=2 steps=2");
        Workbench window;
        window.resize(960, 500);
        window.open(trial.folder());
        AWAIT(window.status().contains("Finished"));
        window.goToPage(3);
        AWAIT(window.find<QTableView>("cases").model()->rowCount() > 0);
        window.drop(poseFile("clip.mp4"));
        AWAIT(window.find<QLabel>("framePosition").text().startsWith("Frame 0"));
        QVERIFY(window.find<QCheckBox>("track").isChecked());
        QTest::qWait(200); // The page would seem to fit until the frame's tools have been laid out.
        const auto& stack = window.find<PageStack>();
        QTRY_COMPARE(stack.widget()->size(), stack.size());
        const Folder folder;
        Workbench::chooseFile(folder.path());
        window.press("predictAll");
        AWAIT(window.find<TrackTimeline>().isVisible());
        QVERIFY(jsonLinesOf(folder / "clip-predictions/predictions.jsonl").back().contains("tracks"));
    }
};

HEADROOM_SUITE(TestTracksPanel);
#include "test_tracks_panel.moc"
