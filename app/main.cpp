#include "app/cli/command_line.h"
#include "app/language.h"
#include "app/main_window.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/system/startup.h"
#include "core/system/termination.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <cstdio>
#include <cstdlib>

namespace {

using namespace headroom;

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

/// Only `--write drawn` and `--write trails` need fonts, and with them a QGuiApplication. That costs memory
/// and time, but needs no display on the offscreen platform.
std::unique_ptr<QCoreApplication> terminalApplication(int& argc, char** argv, const QStringList& words)
{
    if (words.filter(QRegularExpression("^--?write")).isEmpty() ||
        words.filter(QRegularExpression("(^|[,=])(drawn|trails)(,|$)")).isEmpty())
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt would warn about a desktop that is not used.
    QLoggingCategory::setFilterRules("default.warning=false");
    return std::make_unique<QGuiApplication>(argc, argv);
}

int explainMissingDisplay()
{
    const QString advice =
        Tr::tr("There is no display for the window. “headroom --help” lists what works in a terminal.");
    std::fprintf(stderr, "headroom: %s\n", qUtf8Printable(advice));
    return 1;
}

/// A message handler for start-up. If the environment names a display that cannot be reached, Qt would abort
/// and advise reinstalling the program.
void exitWithoutAborting(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (type == QtFatalMsg)
        std::_Exit(explainMissingDisplay());
    std::fprintf(stderr, "%s\n", qUtf8Printable(message));
}

int runWindow(int argc, char** argv, const QString& path)
{
    qInstallMessageHandler(exitWithoutAborting);
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);

    QApplication::setApplicationDisplayName("Headroom");
    QApplication::setDesktopFileName("headroom");
    QApplication::setWindowIcon(applicationIcon());
    MainWindow window;
    if (!path.isEmpty())
        window.open(path);
    window.show();
    const TerminationWatcher watcher([&] { QMetaObject::invokeMethod(&window, &MainWindow::pauseAndClose); });
    const int status = QApplication::exec();
    return TerminationWatcher::exitStatus() != 0 ? TerminationWatcher::exitStatus() : status;
}

} // namespace

int main(int argc, char** argv)
{
    prepareProcess();
    QCoreApplication::setOrganizationName("headroom");
    QCoreApplication::setApplicationName("headroom");
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words.append(fromWindowsPath(QString::fromLocal8Bit(argv[index])));
    if (!isCommandLine(words) && hasDisplay())
        return runWindow(argc, argv, words.value(0));

    const std::unique_ptr<QCoreApplication> application = terminalApplication(argc, argv, words);
    // JSON is for scripts, so it stays in English.
    switchLanguage(*application, words.contains("--json") ? QLocale(QLocale::English) : QLocale());
    return isCommandLine(words) ? runCommandLine(words) : explainMissingDisplay();
}
