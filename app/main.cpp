#include "app/cli/command_line.h"
#include "app/main_window.h"
#include "core/base/startup.h"
#include "core/base/text.h"
#include "core/system/termination.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <QTranslator>

#include <cstdio>

namespace {

using namespace headroom;

void introduce(QCoreApplication& application)
{
    QCoreApplication::setOrganizationName("headroom");
    QCoreApplication::setApplicationName("headroom");
    const QString own = QCoreApplication::applicationDirPath() + "/../share/headroom/translations";
    for (const auto& [catalogue, folder] :
         {std::pair{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}, {"headroom", own}}) {
        auto* const translator = new QTranslator(&application);
        if (translator->load(QLocale(), catalogue, "_", folder))
            QCoreApplication::installTranslator(translator);
    }
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

/// Only drawing needs fonts. They cost memory and time, but no display.
std::unique_ptr<QCoreApplication> terminalApplication(int& argc, char** argv, const QStringList& words)
{
    if (words.value(0) != "predict" || words.filter(QRegularExpression("(^|[,=])drawn(,|$)")).isEmpty())
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("default.warning=false"); // about a desktop that is not used
    return std::make_unique<QGuiApplication>(argc, argv);
}

int runWindow(int argc, char** argv, const QString& path)
{
    QApplication application(argc, argv);
    introduce(application);
    QApplication::setApplicationDisplayName("Headroom");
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
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words.append(QString::fromLocal8Bit(argv[index]));
    if (!isCommandLine(words) && hasDisplay())
        return runWindow(argc, argv, words.value(0));

    const std::unique_ptr<QCoreApplication> application = terminalApplication(argc, argv, words);
    introduce(*application);
    if (isCommandLine(words))
        return runCommandLine(words);
    const QString advice =
        Tr::tr("There is no display for the window. “headroom --help” lists what works in a terminal.");
    std::fprintf(stderr, "headroom: %s\n", qUtf8Printable(advice));
    return 1;
}
