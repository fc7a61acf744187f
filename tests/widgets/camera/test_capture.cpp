#include "core/base/text.h"
#include "tests/support/fixtures.h"
#include "tests/support/labelling.h"
#include "tests/support/suite.h"
#include "widgets/camera/capture_dialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QProcess>
#include <QStandardPaths>
#include <QTabWidget>

using namespace headroom;
using namespace headroom::test;

namespace {

/// Answers the dialog that is about to ask for a camera, with one that sees a moving ball on this colour.
void chooseCamera(const QString& colour)
{
    QTimer::singleShot(10, [colour] {
        auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || dialog->windowTitle() != "Choose a camera") {
            chooseCamera(colour);
            return;
        }
        dialog->findChild<QComboBox*>()->setEditText(
            fill("gst://videotestsrc is-live=true pattern=ball background-color=0xff%1 ! "
                 "video/x-raw,width=96,height=64",
                 colour));
        dialog->accept();
    });
}

} // namespace

class TestCapture : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (QStandardPaths::findExecutable("gst-launch-1.0").isEmpty())
            QSKIP("GStreamer's tools are not installed.");
        forgetRuns();
    }

    void capturedStillsOpenForLabelling()
    {
        const Folder folder;
        LabelBench window;
        chooseCamera("c02020");
        window.press("captureStills");
        AWAIT(window.button("capture").isEnabled());
        window.find<QLineEdit>("captureFolder").setText(folder / "new");
        window.find<QComboBox>("captureClass").setEditText("parts");
        window.press("capture");
        AWAIT(window.button("labelCaptured").isEnabled());
        window.press("labelCaptured");
        AWAIT(window.findChild<QLineEdit*>("projectNames") != nullptr);
        window.find<QLineEdit>("projectNames").setText("ball");
        window.press("startLabelling");
        window.awaitImage();
        QCOMPARE(window.editor().size(), cv::Size(96, 64));
        window.drag({{10, 10}, {40, 30}});
        QCOMPARE(window.editor().objects().size(), 1U);
    }

    void twoObjectsAreCapturedLearnedAndToldApartLive()
    {
        const Folder folder;
        Workbench window;
        chooseCamera("c02020");
        window.press("captureStills");
        auto& className = window.find<QComboBox>("captureClass");
        const QLabel& summary = window.find<QLabel>("captureSummary");
        const QLabel& problem = window.find<QLabel>("captureProblem");
        AWAIT(window.button("capture").isEnabled());
        VERIFY_CONTAINS(window.find<QLabel>("cameraStatus").text(), "gst://videotestsrc");

        for (const auto& [name, path, cause] : {std::tuple{"", folder / "new", "Type the name"},
                                                {"../up", folder / "new", "cannot be a folder's name"},
                                                {"test", folder / "new", "not as a class"},
                                                {"cup", tinyClasses(), "not an empty folder"}}) {
            className.setEditText(name);
            window.find<QLineEdit>("captureFolder").setText(path);
            window.press("capture");
            VERIFY_CONTAINS(problem.text(), cause);
        }
        window.find<QLineEdit>("captureFolder").setText(folder / "new");

        // A still of the wrong class is taken back, and its folder with it.
        className.setEditText("mistake");
        QTest::keyClick(&className, Qt::Key_Return);
        AWAIT(summary.text() == "mistake: 1");
        window.press("undoCapture");
        AWAIT(summary.text().isEmpty());

        className.setEditText("red cup");
        window.find<QDoubleSpinBox>().setValue(0.2);
        window.find<QCheckBox>("captureByTimer").setChecked(true);
        AWAIT(summary.text().section(": ", 1).toInt() >= 10);
        className.setEditText("blue");
        QVERIFY(!window.find<QCheckBox>("captureByTimer").isChecked());
        QVERIFY(!window.button("openCaptured").isEnabled());
        chooseCamera("2020c0");
        window.press("anotherCamera");
        window.find<QCheckBox>("captureByTimer").setChecked(true);
        AWAIT(summary.text().startsWith("blue: 10"));
        window.press("openCaptured");
        AWAIT(window.button("train").isEnabled());
        QCOMPARE(QDir(folder / "new").entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList({"blue", "red cup"}));

        window.goToPage(1);
        window.type("filters", "4");
        window.type("steps", "40");
        AWAIT(window.button("train").isEnabled() && window.field("steps").text() == "40");
        window.press("train");
        AWAIT(window.status().contains("Finished"));
        window.goToPage(3);
        window.find<QTabWidget>("resultsTabs").setCurrentIndex(1);
        const QLabel& answer = window.find<QLabel>("framePosition");
        for (const auto& [colour, name] : {std::pair{"c02020", "red cup"}, {"2020c0", "blue"}}) {
            chooseCamera(colour);
            window.button("predictLive").click();
            AWAIT(answer.text().contains(name) && answer.text().contains("frames/s, latency"));
        }

        // The camera's pipeline is a child process, which ends when the page is left.
        const auto hasPipeline = [] {
            return QProcess::execute("pgrep", {"-P", QString::number(QCoreApplication::applicationPid()),
                                               "gst-launch"}) == 0;
        };
        QVERIFY(hasPipeline());
        window.goToPage(0);
        AWAIT(!hasPipeline());
    }
};

HEADROOM_SUITE(TestCapture);
#include "test_capture.moc"
