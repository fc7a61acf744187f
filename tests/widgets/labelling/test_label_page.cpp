#include "core/io/files.h"
#include "core/labelling/rounds.h"
#include "core/media/frames/video.h"
#include "tests/support/datasets.h"
#include "tests/support/labelling.h"
#include "tests/support/poses.h"
#include "tests/support/suite.h"
#include "tests/support/tracks.h"
#include "widgets/labelling/new_project_dialog.h"
#include "widgets/tracks/track_viewer.h"
#include "widgets/tracks/tracks_panel.h"

#include <QComboBox>
#include <QListView>
#include <QSlider>
#include <qcustomplot.h>

using namespace headroom;
using namespace headroom::test;

namespace {

constexpr int labelPage = static_cast<int>(Page::Label);

QPoint beetleIn(int frame)
{
    return {32 + qRound(20 * std::sin(frame / 5.0)), 24 + qRound(14 * std::cos(frame / 7.0))};
}

QString writeBeetleVideo(const Folder& folder)
{
    const std::unique_ptr<Recording> video = recordVideo(folder / "beetle.mp4", {64, 48}, 30);
    for (int frame = 0; frame < 80; ++frame) {
        cv::Mat pixels(48, 64, CV_8UC3, cv::Scalar::all(30));
        cv::circle(pixels, {beetleIn(frame).x(), beetleIn(frame).y()}, 4, cv::Scalar::all(240), cv::FILLED);
        video->write(pixels);
    }
    return folder / "beetle.mp4";
}

/// Opens a project over two blank images of 200×100 pixels.
void openBlank(LabelBench& window, const Folder& folder, LabelKind kind, const QStringList& classes)
{
    folder.writeImage("images/a.png", cv::Mat(100, 200, CV_8U, 60));
    folder.writeImage("images/b.png", cv::Mat(100, 200, CV_8U, 90));
    window.open(startProject(folder / "project", {folder / "images"}, kind, classes));
    window.awaitImage({1});
}

QStringList roundedBoxes(const LabelEditor& editor)
{
    std::vector<Instance> objects = editor.objects();
    for (Instance& each : objects)
        each.bounds = boundsOf(cv::Rect(
            cv::Rect2f(each.bounds.left, each.bounds.top, each.bounds.width(), each.bounds.height())));
    return describeBoxes(objects, editor.schema().classes);
}

} // namespace

class TestLabelPage : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void aBareVideoBecomesATrainedModel()
    {
        const Folder folder;
        LabelBench window;
        window.drop(writeBeetleVideo(folder));
        auto& task = window.find<QComboBox>("projectTask");
        task.setCurrentIndex(task.findData(static_cast<int>(LabelKind::Keypoints)));
        window.find<QLineEdit>("projectNames").setText("body");
        window.press("startLabelling");
        const auto truth = [&] {
            return QPointF(beetleIn(window.editor().image().frame)) + QPointF(0.5, 0.5);
        };
        for (int count = 0; count < 12; ++count) {
            window.awaitImage();
            window.drag({truth()});
            window.key(Qt::Key_Return);
        }
        QCOMPARE(window.find<QLabel>("labelSummary").text(), "Labelled images: 12");

        window.awaitImage();
        window.key(Qt::Key_L);
        AWAIT(window.labels().isLearning());
        window.drag({truth()}); // Labelling goes on meanwhile.
        window.key(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(!window.labels().isLearning(), 300'000);
        QCOMPARE(roundsOf(window.editor().project()).at(0).images, 10);
        QCOMPARE(window.series("scoreByLabels").dataCount(), 1);
        AWAIT(window.editor().hasOpenProposals());
        const Keypoint proposed = window.editor().proposals().poses().front().front();
        VERIFY_NEAR(QLineF(QPointF(proposed.x + 0.5, proposed.y + 0.5), truth()).length(), 0, 4);
        window.key(Qt::Key_Return);
        QCOMPARE(window.find<QLabel>("labelSummary").text(), "Labelled images: 14");

        window.press("trainOnLabels");
        AWAIT(window.button("train").isEnabled());
        window.type("steps", "6");
        AWAIT(window.button("train").isEnabled());
        window.press("train");
        AWAIT(window.status().startsWith("Finished"));
        const QString run = QDir(RunController::runsFolder()).entryInfoList({"beetle*"}).value(0).filePath();
        const QJsonObject manifest = Run::open(run, ignoreWarning).splitManifest;
        QCOMPARE(manifest["train"].toArray().size() + manifest["val"].toArray().size(), 14);

        // Any frame of a predicted video opens in the editor, with its prediction proposed.
        window.open(folder / "beetle.mp4");
        AWAIT(window.find<QLabel>("framePosition").text().startsWith("Frame 0"));
        window.find<QSlider>("frame").setValue(33);
        AWAIT(window.find<QLabel>("framePosition").text().startsWith("Frame 33"));
        window.key(Qt::Key_E);
        AWAIT(window.view().isVisible() && window.editor().image().frame == 33);
    }

    void boxesAreDrawnChangedAndUndoneByKey()
    {
        const Folder folder;
        LabelBench window;
        openBlank(window, folder, LabelKind::Boxes, {"cat", "dog"});
        window.drag({{10, 10}, {50, 40}});
        window.key(Qt::Key_2);
        window.drag({{150, 80}, {100, 20}});
        QCOMPARE(roundedBoxes(window.editor()), (QStringList{"cat 10 10 50 40", "dog 100 20 150 80"}));
        window.drag({{30, 30}});
        window.drag({{50, 40}, {70, 60}});
        window.key(Qt::Key_2);
        window.hover({120, 50});
        window.key(Qt::Key_X);
        QCOMPARE(roundedBoxes(window.editor()), {"dog 10 10 70 60"});
        window.key(Qt::Key_Z, Qt::ControlModifier);
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(roundedBoxes(window.editor()), (QStringList{"cat 10 10 70 60", "dog 100 20 150 80"}));

        ProposalStore(LabelProject(folder / "project"))
            .put({1}, {Annotations::of(Boxes{{{160, 10, 190, 30}}, {{160, 50, 190, 70}}}), 1}, {"cat"});
        AWAIT(window.editor().proposals().instances.size() == 2);
        window.hover({170, 60});
        window.key(Qt::Key_X);
        window.hover({170, 20});
        window.key(Qt::Key_A);
        QCOMPARE(roundedBoxes(window.editor()).mid(2), {"cat 160 10 190 30"});
        QVERIFY(!window.editor().hasOpenProposals());

        LabelEditor other(folder / "project");
        other.open({1}, {200, 100});
        other.remove(0);
        AWAIT(window.editor().objects().size() == 2);
    }

    void masksArePaintedFilledAndErased()
    {
        const Folder folder;
        LabelBench window;
        openBlank(window, folder, LabelKind::Mask, {"cell"});
        const auto stored = [&](int x, int y) {
            const LabelProject project(folder / "project");
            return int{labelsFrom(project.records({1}), project.schema(), {200, 100})
                           .annotations.mask.at<uchar>(y, x)};
        };
        window.key(Qt::Key_2);
        window.drag({{20, 20}, {60, 20}, {60, 60}, {20, 60}, {20, 20}});
        QCOMPARE(stored(40, 20), 1);
        QCOMPARE(stored(40, 40), 255);
        window.key(Qt::Key_G);
        window.drag({{40, 40}});
        QCOMPARE(stored(40, 40), 1);
        QCOMPARE(stored(100, 40), 255);
        window.key(Qt::Key_E);
        window.drag({{40, 40}});
        QCOMPARE(stored(40, 40), 255);
        window.key(Qt::Key_1);
        window.key(Qt::Key_P);
        for (const QPointF corner : {QPointF(100, 10), {180, 10}, {180, 90}, {100, 10}})
            window.drag({corner});
        QCOMPARE(stored(170, 30), 0);
        QCOMPARE(stored(110, 80), 255);
    }

    void outlinesAreDrawnAndReshaped()
    {
        const Folder folder;
        LabelBench window;
        openBlank(window, folder, LabelKind::Regions, {"cell"});
        const auto area = [&] { return areaOf(window.editor().objects().at(0).region()); };
        window.drag({{20, 20}, {40, 20}, {60, 20}, {60, 60}, {20, 60}});
        QCOMPARE(area(), 1600);
        window.key(Qt::Key_E);
        window.drag({{40, 40}});
        QCOMPARE(area(), 1600 - 32); // the centres within 3 pixels of a pixel's corner
        window.key(Qt::Key_G);
        window.drag({{40, 40}});
        QCOMPARE(area(), 1600);
        window.key(Qt::Key_B);
        window.drag({{55, 40}, {90, 40}});
        window.drag({{150, 40}});
        QCOMPARE(roundedBoxes(window.editor()), (QStringList{"cell 20 20 93 60", "cell 147 37 153 43"}));
        window.key(Qt::Key_C);
        window.drag({{5, 5}, {100, 70}});
        QCOMPARE(window.editor().labels().completeAreas, std::vector{cv::Rect(5, 5, 95, 65)});
    }

    void keypointsArePlacedHiddenAndCopied()
    {
        const Folder folder;
        LabelBench window;
        openBlank(window, folder, LabelKind::Keypoints, {"head", "ear", "tail"});
        window.drag({{10.5, 10.5}});
        window.key(Qt::Key_S);
        window.drag({{50.5, 10.5}});
        window.drag({{100.5, 50.5}});
        window.drag({{120.5, 50.5}}, Qt::RightButton);
        window.key(Qt::Key_Escape);
        window.drag({{50.5, 10.5}, {60.5, 30.5}});
        window.drag({{10.5, 10.5}}, Qt::RightButton);
        const QString expected = "(10,10) - 60,30 | 100,50 (120,50) -";
        QCOMPARE(describe(window.editor().labels().annotations.poses()), expected);
        window.awaitImage({2});
        window.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(describe(window.editor().labels().annotations.poses()), expected);

        window.press("editSkeleton");
        window.press("toggleEdge");
        QCOMPARE(window.editor().schema().skeleton.edges, (std::vector<KeypointPair>{{0, 1}}));
    }

    void aSelectionIsTaggedByNumber()
    {
        const Folder folder;
        writeImages(folder, {"images/a.png", "images/b.png", "images/c.png", "images/d.png"});
        LabelBench window;
        window.open(folder / "images");
        AWAIT(window.findChild<NewProjectDialog*>() != nullptr);
        auto& task = window.find<QComboBox>("projectTask");
        task.setCurrentIndex(task.findData(static_cast<int>(LabelKind::Tags)));
        window.find<QLineEdit>("projectNames").setText("good, bad");
        window.press("startLabelling");
        window.awaitImage();
        window.find<QComboBox>("imageLists").setCurrentIndex(1);
        auto& grid = window.find<QListView>("imagesToLabel");
        grid.selectAll();
        window.key(Qt::Key_1);
        grid.setCurrentIndex(grid.model()->index(1, 0));
        window.key(Qt::Key_2);
        window.key(Qt::Key_2);
        QStringList captions;
        for (int row = 0; row < 4; ++row)
            captions.append(grid.model()->index(row, 0).data().toString());
        QCOMPARE(captions, (QStringList{"✓ good", "✓ bad", "✓ bad", "✓ good"}));
    }

    void aTrackedFrameOpensInTheEditor_data()
    {
        QTest::addColumn<bool>("isForPoses");
        QTest::newRow("with its poses") << true;
        QTest::newRow("without them in a project of boxes") << false;
    }

    void aTrackedFrameOpensInTheEditor()
    {
        QFETCH(const bool, isForPoses);
        const Folder folder;
        const Folder tracks;
        const QString video = writeBeetleVideo(folder);
        writePredictions(tracks, 20, [&](int frame) {
            QJsonObject line = lineWith({beetleIn(frame)}, {0});
            line["path"] = video;
            return line;
        });
        LabelBench window;
        openBlank(window, folder, isForPoses ? LabelKind::Keypoints : LabelKind::Boxes,
                  NamedSkeleton::ofFolder(tracks.path()).keypoints);
        window.goToPage(static_cast<int>(Page::Results));
        window.press("showTracks");
        window.find<TracksPanel>().open(tracks.path());
        auto& viewer = window.find<TrackViewer>();
        const std::vector<DrawnAnimal>& animals = viewer.layer().content().animals;
        AWAIT(!animals.empty());
        viewer.goTo(7);
        AWAIT(animals.front().trail.size() == 8);
        const Poses shown{animals.front().detection.pose};
        window.key(Qt::Key_E);
        AWAIT(window.editor().image() == (ImageId{3, 7}));
        QCOMPARE(describe(window.editor().proposals().poses()), describe(isForPoses ? shown : Poses()));
        QVERIFY(window.labels().failure().isEmpty());
    }

    void aSampleOfADatasetOpensInTheEditor()
    {
        const auto before = contentsOf(tinyBoxes());
        LabelBench window;
        window.open(tinyBoxes());
        AWAIT(window.find<QLabel>("sampleCaption").text().contains("Boxes"));
        const QString name = window.find<QLabel>("sampleCaption").text().section(' ', 0, 0);
        window.key(Qt::Key_E);
        window.awaitImage();
        QCOMPARE(window.labels().images()->catalogue().keyOf(window.editor().image()), name);
        window.drag({{100, 60}, {115, 75}});
        const std::size_t boxes = window.editor().objects().size();
        QCOMPARE(boxes, datasetAt(tinyBoxes()).samples.front().annotations.instances.size() + 1);
        AWAIT(window.find<QComboBox>("imageLists").currentText() == "All images"); // None is left to suggest.
        QCOMPARE(window.editor().objects().size(), boxes);
        window.goToPage(0);
        AWAIT(window.find<QLabel>("sampleCaption").text().endsWith(fill("Boxes: %1", boxes)));
        QCOMPARE(contentsOf(tinyBoxes()), before);

        window.open(tinyBoxes()); // The same dataset leads back to the same project.
        window.goToPage(labelPage);
        AWAIT(window.button("editDataset").isEnabled());
        window.press("editDataset");
        window.awaitImage({1});
        QCOMPARE(window.editor().objects().size(), boxes);
    }
};

HEADROOM_SUITE(TestLabelPage);

#include "test_label_page.moc"
