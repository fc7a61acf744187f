// Times the frames of the real label editor on an image of 4900×3600 pixels with 2,000 objects. A frame is a
// move of the mouse and the painting of the window after it. Fails if one in twenty takes 33 ms.

#include "core/base/quantile.h"
#include "core/io/files.h"
#include "core/system/startup.h"
#include "tests/support/labelling.h"

#include <QApplication>
#include <QTemporaryDir>

#include <opencv2/imgproc.hpp>

#include <iostream>

using namespace headroom;

namespace {

const cv::Size imageSize(4900, 3600);
constexpr int columns = 50;
constexpr int rows = 40;

cv::Point centreOf(int index)
{
    return {49 + 98 * (index % columns), 45 + 90 * (index / columns)};
}

cv::Mat discs(double background, double value)
{
    cv::Mat pixels(imageSize, CV_8U, background);
    for (int index = 0; index < columns * rows; ++index)
        cv::circle(pixels, centreOf(index), 22 + index % 13, value, cv::FILLED);
    return pixels;
}

/// The objects are labels, but in a mask they are proposed, so that two layers are drawn.
QString createScene(const QString& image, const QString& folder, LabelKind kind)
{
    test::startProject(folder, {image}, kind, {"disc"});
    LabelEditor editor(folder);
    ImageLabels labels{.isComplete = !traitsOf(kind).isPerPixel};
    if (traitsOf(kind).isPerPixel)
        editor.proposalStore().put({1}, {{.mask = discs(0, 1)}, 1}, editor.schema().classes);
    else
        labels.annotations.instances = objectsIn(discs(0, 1));
    if (!traitsOf(kind).hasRegions)
        labels.annotations.instances = Annotations::of(labels.annotations.boxes()).instances;
    editor.project().store(recordsOf({1}, labels));
    return folder;
}

/// Drags in circles for as long as `goesOn`, and prints a row. Returns whether the frames were quick enough.
bool timeDrags(const test::LabelBench& window, const char* title, Qt::MouseButton button,
               const std::function<bool(int)>& goesOn)
{
    std::vector<double> frames;
    std::vector<double> releases;
    const auto timed = [&](QEvent::Type type, QPointF place) {
        QElapsedTimer timer;
        timer.start();
        window.sendMouse(type, place, button);
        QCoreApplication::processEvents(); // The scene collects its changes, and the view then paints them.
        QCoreApplication::processEvents();
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    };
    for (int drag = 0; goesOn(drag); ++drag) {
        const cv::Point centre = centreOf(columns * rows / 2 + columns / 2);
        const QPointF start(centre.x, centre.y);
        timed(QEvent::MouseButtonPress, start);
        for (int step = 1; step <= 30; ++step) {
            frames.push_back(timed(QEvent::MouseMove,
                                   start + (40 + drag % 20) * QPointF(std::sin(step * CV_PI / 15),
                                                                      1 - std::cos(step * CV_PI / 15))));
            QTest::qWait(5);
        }
        releases.push_back(timed(QEvent::MouseButtonRelease, start + QPointF(drag % 2 == 0 ? 3 : -3, 0)));
    }
    std::cout << qPrintable(QString::asprintf("| %s | %.1f | %.1f | %.1f | %.0f |\n", title,
                                              quantile(frames, 0.5), quantile(frames, 0.95),
                                              std::ranges::max(frames), quantile(releases, 0.5)))
              << std::flush;
    return quantile(frames, 0.95) < 33;
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* const name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().toUtf8());
    prepareProcess();
    const QApplication application(argc, argv);
    cv::Mat pixels(imageSize, CV_8UC3);
    cv::randu(pixels, 0, 40);
    pixels.setTo(cv::Scalar(150, 120, 200), discs(0, 1));
    const QString image = home.filePath("discs.png");
    writePng(image, pixels);

    test::LabelBench window;
    window.showNormal();
    window.resize(1920, 1080);
    const auto open = [&](const char* name, LabelKind kind, const char* tool) {
        window.open(createScene(image, home.filePath(name), kind));
        window.awaitImage({1});
        if (!QTest::qWaitFor([&] { return window.windowFilePath().endsWith(name) && window.isIdle(); },
                             120'000))
            qFatal("The project never opened.");
        window.find<QAction>(tool).trigger();
    };
    const auto ten = [](int drag) { return drag < 10; };
    std::cout << "| Drag | Median, ms | 95th percentile | Slowest | Saving it, ms |\n| --- | --- | --- | --- "
                 "| --- |\n";
    open("boxes", LabelKind::Boxes, "selectTool");
    bool isQuick = timeDrags(window, "A box", Qt::LeftButton, ten);
    open("mask", LabelKind::Mask, "brushTool");
    isQuick &= timeDrags(window, "The brush in a mask, over a proposal", Qt::LeftButton, ten);
    open("outlines", LabelKind::Regions, "brushTool");
    isQuick &= timeDrags(window, "The brush on an outline", Qt::LeftButton, ten);
    window.find<QAction>("selectTool").trigger();
    isQuick &= timeDrags(window, "An outline", Qt::LeftButton, ten);

    QElapsedTimer learning;
    learning.start();
    window.press("learn");
    isQuick &= timeDrags(window, "An outline, while the model learns", Qt::LeftButton,
                         [&](int) { return !window.button("learn").isEnabled(); });
    std::cout << "\nThat round took " << learning.elapsed() / 1000 << " s. " << qPrintable(window.messages())
              << '\n';
    return isQuick ? 0 : 1;
}
