// Takes the manual's screenshots from the real window, while it works on the sample projects.
//
//   screenshots FOLDER [--all] [--tracks | --labels]
//
// With --all, it takes every page and state, in each language and in light and dark, to be looked through.
// With --tracks, it takes only the Tracks tab, which needs no training. With --labels, it takes only the
// Label page.

#include "app/appearance.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/run_notes.h"
#include "core/samples/sample_projects.h"
#include "core/samples/synthetic_mouse.h"
#include "core/system/startup.h"
#include "core/tracking/tracking.h"
#include "tests/support/labelling.h"
#include "widgets/camera/capture_dialog.h"
#include "widgets/labelling/new_project_dialog.h"
#include "widgets/labelling/skeleton_dialog.h"
#include "widgets/parameters/parameter_form.h"
#include "widgets/runs/run_table.h"
#include "widgets/tracks/motion_dialog.h"
#include "widgets/tracks/track_viewer.h"
#include "widgets/tracks/tracks_panel.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QJsonArray>
#include <QPainter>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTimer>

using namespace headroom;

namespace {

constexpr int labelPage = static_cast<int>(Page::Label);

enum class Use : std::uint8_t { Manual, Review };

/// Writes the frames and the predictions of three walking animals, tracks them, and returns that folder.
QString writeWalkers(const QString& folder)
{
    makeFolder(folder);
    QByteArray lines;
    for (int frame = 0; frame < 240; ++frame) {
        QImage picture(800, 450, QImage::Format_Grayscale8);
        picture.fill(200);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        QJsonArray poses;
        for (int animal = 0; animal < 3; ++animal) {
            const auto placeAt = [animal](double time) {
                return QPointF(400 + 310 * std::sin(time / (43 + 11 * animal) + 2 * animal),
                               225 + 160 * std::sin(time / (31 - 4 * animal) + animal));
            };
            const QPointF centre = placeAt(frame);
            const QLineF forwards = QLineF({}, placeAt(frame + 1) - centre).unitVector();
            QJsonArray points;
            for (const auto& [along, radius] : {std::pair{24, 8}, {6, 12}, {-18, 15}}) {
                const QPointF point = centre + along * forwards.p2();
                painter.setPen(Qt::NoPen);
                painter.setBrush(QColor(70, 70, 70));
                painter.drawEllipse(point, radius, radius);
                points.append(QJsonArray{point.x(), point.y(), 0.75 + 0.2 * std::sin(frame / 9.0 + animal)});
            }
            if (animal < 2 || frame / 10 != 17)
                poses.append(points);
        }
        painter.end();
        const QString path = fill("%1/%2.png", folder, frame);
        picture.save(path);
        lines += jsonLine({{"path", path}, {"frame", frame}, {"seconds", frame / 30.0}, {"points", poses}});
    }
    writeFile(folder + "/predictions.jsonl", lines);
    NamedSkeleton{{"head", "thorax", "abdomen"}, {{0, 1}, {1, 2}}}.save(folder);
    addTracks(folder + "/predictions.jsonl", folder, {3}, {}, ignoreWarning);
    Arena{PixelSize{0.1, "mm"}, {{"food", Zone::circle({560, 260}, 90)}}}.save(folder);
    return folder;
}

class Photographer {
public:
    Photographer(QString folder, bool takesAll) : m_folder(std::move(folder)), m_takesAll(takesAll) {}

    void run()
    {
        for (int page = 0; page < 7; ++page)
            shootPage(page, fill("empty-%1", page), Use::Review);
        showProblems();
        showBoxes();
        showCells();
        showRuns();
        showObjects();
        showTracks();
        showLabelling();
    }

    void showLabelling()
    {
        const QString cells = QDir::homePath() + "/cells";
        generateCells(cells, 40, 192);
        shootPage(labelPage, "empty-label", Use::Review);
        m_window.open(cells + "/images");
        await([this] { return m_window.findChild<NewProjectDialog*>() != nullptr; });
        if (m_takesAll)
            m_window.find<NewProjectDialog>().grab().save(m_folder + "/new-project.png");
        m_window.find<NewProjectDialog>().reject();
        if (const auto camera = CameraAddress::parse("gst://videotestsrc is-live=true");
            camera && m_takesAll) {
            auto* const dialog = new CaptureDialog(*camera, {}, &m_window);
            dialog->open();
            QTest::qWait(2000);
            dialog->grab().save(m_folder + "/capture.png");
            dialog->reject();
        }

        const QString boxes = QDir::homePath() + "/cells-and-rods";
        const QString mice = QDir::homePath() + "/mice";
        generateBoxes(boxes, 40, 192);
        generatePoses(mice, 40, 128);
        showProposals(boxes, "label", Use::Manual);
        if (m_takesAll) {
            showProposals(cells, "label-masks", Use::Review);
            showProposals(mice, "label-poses", Use::Review);
            m_window.awaitImage({1});
            m_window.press("editSkeleton");
            m_window.find<SkeletonDialog>().grab().save(m_folder + "/skeleton.png");
            m_window.find<SkeletonDialog>().reject();
            showOutlines(cells);
            showTags(cells + "/images");
            showConflict(boxes);
        }
    }

    void showOutlines(const QString& dataset)
    {
        m_window.open(test::startProject(dataset + "-outlines", {dataset}, LabelKind::Regions));
        shootPage(labelPage, "label-outlines", Use::Review, [this] {
            m_window.awaitImage({1});
            m_window.labels().edit([](LabelEditor& open) {
                open.reopen();
                open.complete(cv::Rect(10, 10, 100, 120));
            });
            m_window.drag({{150, 150}, {180, 150}, {185, 180}, {150, 185}, {150, 152}});
        });
    }

    void showTags(const QString& images)
    {
        LabelEditor editor(test::startProject(QDir::homePath() + "/sorted", {images}, LabelKind::Tags,
                                              {"healthy", "infected"}));
        editor.tag(std::array{ImageId{1}, ImageId{4}}, 0);
        editor.tag(std::array{ImageId{2}}, 1);
        m_window.open(editor.project().folder());
        shootPage(labelPage, "label-tags", Use::Review, [this] { m_window.awaitImage({2}); });
    }

    /// The labels of the first image change both in the project and in its source.
    void showConflict(const QString& dataset)
    {
        LabelEditor editor(test::startProject(dataset + "-conflict", {dataset}, {}));
        editor.open({1}, {192, 192});
        editor.remove(0);
        writeFile(dataset + "/labels/0.txt", "0 0.3 0.3 0.2 0.2\n1 0.7 0.6 0.2 0.3\n");
        updateProject(editor.project(), {}, ignoreWarning);
        m_window.open(editor.project().folder());
        shootPage(labelPage, "label-conflict", Use::Review, [this] { m_window.awaitImage({1}); });
    }

    /// Keeps the labels of a dataset's first images and a part of its last, and lets the model propose the
    /// others.
    void showProposals(const QString& dataset, const QString& name, Use use)
    {
        LabelEditor editor(test::startProject(dataset + "-labels", {dataset}, {}));
        for (const auto& [id, file] : Catalogue::of(editor.project()).files) {
            editor.open({id}, file.size);
            if (id > 12 && id < 38)
                editor.clear();
        }
        m_window.open(editor.project().folder());
        m_window.awaitImage();
        m_window.press("learn");
        await([this] {
            return !m_window.labels().isLearning() && m_window.isIdle() &&
                   m_window.editor().hasOpenProposals();
        });
        m_window.awaitImage(m_window.labels().suggestions().front().image);
        m_window.dismissMessages();
        if (m_window.editor().schema().traits().isPerPixel)
            m_window.drag({{20, 20}, {90, 30}, {120, 80}});
        else if (m_window.editor().proposals().instances.size() > 2)
            m_window.labels().edit([](LabelEditor& open) { open.accept(0); });
        shootPage(labelPage, name, use);
        shootPage(labelPage, name + "-score", Use::Review,
                  [this] { m_window.find<QTabWidget>("labelTabs").setCurrentIndex(1); });
        m_window.find<QTabWidget>("labelTabs").setCurrentIndex(0);
    }

    void showTracks()
    {
        const QString folder = writeWalkers(QDir::homePath() + "/walkers");
        const auto open = [&] {
            m_window.press("showTracks");
            m_window.find<TracksPanel>().open(folder);
            await([this] { return m_window.button("nextDoubt").isVisible(); });
            QTest::qWait(300);
        };
        shootPage(3, "tracks", Use::Manual, [&] {
            open();
            m_window.press("nextDoubt");
            m_window.find<TrackViewer>().goTo(130);
            m_window.find<TrackViewer>().fit();
        });
        shootPage(3, "motion", Use::Review, [&] {
            open();
            QTimer::singleShot(0, &m_window, [this] { m_window.find<MotionDialog>().accept(); });
            m_window.press("measureMotion");
            await([this] { return m_window.find<QWidget>("motionTable").isVisible(); });
            m_window.dismissMessages();
        });
    }

private:
    static void await(const std::function<bool()>& holds)
    {
        if (!QTest::qWaitFor(holds, 180'000))
            qFatal("The window never got there.");
    }

    void awaitPlan()
    {
        await([this] { return m_window.button("train").isEnabled(); });
    }

    void openSample(const char* name)
    {
        m_window.press(name);
        await([=, this] { return m_window.windowFilePath().endsWith(name); });
        awaitPlan();
    }

    void train()
    {
        awaitPlan();
        m_window.press("train");
        await([this] {
            return m_window.status().startsWith("Finished") && m_window.button("train").isEnabled();
        });
    }

    void save(const QString& name)
    {
        QTest::qWait(m_takesAll ? 500 : 1500); // Pictures and plans come from other threads.
        if (!m_window.grab().save(m_folder + '/' + name + ".png"))
            qFatal("%s cannot be written.", qPrintable(name));
    }

    void choose(const QString& option)
    {
        m_window.find<QAction>(option).trigger();
        QTest::qWait(50);
    }

    /// `arrange` puts the page into its state. It is called again for each language, which rebuilds the
    /// pages.
    void shootPage(int page, const QString& name, Use use, const std::function<void()>& arrange = [] {})
    {
        m_window.goToPage(page);
        if (use == Use::Review && !m_takesAll)
            return;
        arrange();
        save(name);
        if (!m_takesAll)
            return;
        choose("colours=dark");
        save(name + "-dark");
        for (const auto& [language, colours] : {std::pair{"de_DE", "light"}, {"zh_CN", "dark"}}) {
            choose(QString("colours=") + colours);
            choose(QString("language=") + language);
            arrange();
            save(name + '-' + language);
        }
        choose("colours=light");
        choose("language=en_US");
    }

    void showProblems()
    {
        m_window.open(QDir::homePath() + "/nowhere");
        await([this] { return !m_window.messages().isEmpty(); });
        shootPage(0, "failed-data", Use::Review);

        const QString data = QDir::homePath() + "/cell-photographs";
        generateCells(data, 40, 192);
        writeFile(data + "/images/7.png", "no image");
        QFile::remove(data + "/masks/12.png");
        for (const char* const part : {"/images/", "/masks/"})
            writeFile(data + part + "39.png", readFile(data + part + "3.png"));
        m_window.open(data);
        awaitPlan();
        shootPage(0, "health", Use::Manual, [this] {
            await([this] { return m_window.find<QTableView>("problems").model()->rowCount() > 0; });
            m_window.press("healthVerdict");
            auto& problems = m_window.find<QTableView>("problems");
            problems.selectRow(problems.model()->rowCount() - 1);
        });
        for (const auto& [key, value] : {std::pair{"filters", "64"}, {"batch", "32"}, {"memory", "800MiB"}})
            m_window.type(key, value);
        await([this] { return m_window.status().contains("does not fit"); });
        shootPage(1, "advice", Use::Manual, [] { QTest::qWait(1000); });
        m_window.type("memory", "auto");
    }

    void showBoxes()
    {
        openSample("boxes");
        shootPage(0, "data", Use::Manual);
        shootPage(1, "anchors", Use::Manual,
                  [this] { m_window.find<QTabWidget>("modelViews").setCurrentIndex(1); });
    }

    void showCells()
    {
        openSample("cells");
        shootPage(1, "model", Use::Manual);
        train();
        shootPage(2, "train", Use::Manual);
        shootPage(3, "results", Use::Manual,
                  [this] { await([this] { return m_window.button("saveReport").isEnabled(); }); });
        shootPage(3, "predict", Use::Review, [this] {
            await([this] { return m_window.find<QComboBox>("checkpointChoice").isEnabled(); });
            m_window.drop(m_window.windowFilePath() + "/images");
        });
    }

    void showObjects()
    {
        openSample("cells");
        const QString data = m_window.windowFilePath();
        const QString settings = QDir::homePath() + "/objects.yaml";
        writeFile(settings, fill("data: %1\ntask: instances\nweights: none\nsteps: 400\n", data).toUtf8());
        m_window.open(settings);
        await([this] { return m_window.find<QLabel>("sampleCaption").text().contains("Objects"); });
        shootPage(0, "objects-data", Use::Review);
        shootPage(1, "objects-model", Use::Review);
        train();
        shootPage(2, "objects-train", Use::Review);
        shootPage(3, "objects-review", Use::Review, [this] {
            await([this] { return m_window.button("saveReport").isEnabled(); });
            m_window.find<QTabWidget>("reviewDetails").setCurrentIndex(3);
        });
        shootPage(3, "measure", Use::Manual, [&] {
            await([this] { return m_window.find<QComboBox>("checkpointChoice").isEnabled(); });
            m_window.drop(data + "/images");
            await([this] { return m_window.button("predictAll").isVisible(); });
            test::Workbench::chooseFile(QDir::homePath());
            m_window.press("predictAll");
            await([this] { return m_window.find<QTableView>("objectTable").isVisible(); });
            test::Workbench::type(m_window.find<QLineEdit>("pixelSize"), "0.65 um");
            m_window.dismissMessages();
        });
    }

    void showRuns()
    {
        RunNotes{"Baseline", "The sample as it comes."}.write(test::onlyRun());
        m_window.type("epochs", "4");
        for (const char* const rate : {"0.001", "0.03"}) {
            m_window.type("seed", rate[3] == '0' ? "1" : "2");
            m_window.type("lr", rate);
            train();
        }
        shootPage(4, "run", Use::Review);
        shootPage(4, "runs", Use::Manual, [this] {
            await([this] { return m_window.find<RunTable>().topLevelItemCount() == 3; });
            m_window.find<RunTable>().selectAll();
        });
        showTuning();
        if (m_takesAll)
            showBusyAndFailed();
        m_window.open(QDir::homePath() + "/nowhere");
        await([this] { return !m_window.messages().isEmpty(); });
        m_window.dismissMessages();
        shootPage(0, "welcome", Use::Manual);
    }

    void showTuning()
    {
        m_window.type("lr", "auto");
        shootPage(1, "lr-finder", Use::Manual, [this] {
            await([this] { return m_window.button("findRate").isEnabled(); });
            m_window.press("findRate");
            await([this] { return m_window.button("useRate").isVisible(); });
            m_window.find<ParameterForm>().reveal("lr");
        });
        showSweep();
        m_window.type("epochs", "200");
        for (const char* const rate : {"0.001", "0.003", "0.01"}) {
            m_window.type("lr", rate);
            await([this] { return m_window.button("enqueue").isEnabled(); });
            m_window.press("enqueue");
            await([this] { return m_window.button("enqueue").isEnabled(); });
        }
        m_window.dismissMessages();
        shootPage(5, "queue", Use::Manual, [] { QTest::qWait(2000); });
        Queue().change([](Queue::Content& content) { content.entries.clear(); });
        await([] { return !Queue().hasRunner(); });
    }

    void showSweep()
    {
        m_window.type("epochs", "4");
        awaitPlan();
        m_window.press("tuneForMe");
        shootPage(1, "vary", Use::Review);
        shootPage(6, "sweep-form", Use::Review);
        m_window.find<QComboBox>("sweepTime").setCurrentIndex(0);
        await([this] { return m_window.button("startSweep").isEnabled(); });
        m_window.press("startSweep");
        await([this] { return m_window.find<QLabel>("sweepSummary").text().startsWith("Finished"); });
        m_window.dismissMessages();
        shootPage(6, "sweep", Use::Manual);
        shootPage(6, "sweep-costs", Use::Review,
                  [this] { m_window.find<QComboBox>("scoreAgainst").setCurrentIndex(2); });
    }

    void showBusyAndFailed()
    {
        m_window.type("epochs", "500");
        m_window.type("seed", "3");
        awaitPlan();
        m_window.press("train");
        QTest::qWait(4000);
        test::Workbench::type(m_window.find<QLineEdit>("lrNow"), "0.002");
        for (int page = 1; page < 5; ++page)
            shootPage(page, fill("busy-%1", page), Use::Review, [] { QTest::qWait(700); });
        test::Workbench::type(m_window.find<QLineEdit>("memoryNow"), "100MiB");
        await([this] { return !m_window.button("pause").isEnabled() && !m_window.messages().isEmpty(); });
        shootPage(2, "failed-train", Use::Review);
    }

    QString m_folder;
    bool m_takesAll;
    test::LabelBench m_window;
};

} // namespace

int main(int argc, char** argv)
{
    prepareProcess();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("headroom-screenshots");
    const QStringList arguments = QApplication::arguments();
    Photographer photographer(arguments.value(1), arguments.contains("--all"));
    if (arguments.contains("--tracks"))
        photographer.showTracks();
    else if (arguments.contains("--labels"))
        photographer.showLabelling();
    else
        photographer.run();
}
