#pragma once

#include "app/main_window.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

class QCPGraph;

#ifdef __SANITIZE_THREAD__ // It slows training down some twenty times.
#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 600'000)
#else
#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)
#endif

namespace headroom::test {

/// The real window, and helpers that act on it as a user does.
struct Workbench : MainWindow {
    Workbench()
    {
        resize(1280, 720); // whatever the size of the screen
        showNormal();
    }

    template <typename Widget>
    Widget& find(const QString& name = {}) const
    {
        auto* const widget = findChild<Widget*>(name);
        if (widget == nullptr)
            qFatal("There is no widget “%s”", qPrintable(name));
        return *widget;
    }

    QAbstractButton& button(const char* name) const { return find<QAbstractButton>(name); }
    QString status() const { return find<QLabel>("status").text(); }
    /// The texts of all toasts, the oldest first.
    QString messages() const;
    const QCPGraph& series(const char* name) const;
    /// The text field of a setting in the editor.
    QLineEdit& field(const char* key) const { return *find<QWidget>(key).findChild<QLineEdit*>(); }

    void press(const char* name) const;
    /// Presses the first button of the latest toast.
    void pressMessageButton() const;
    void dismissMessages() const;
    void goToPage(int page) const;
    static void type(QLineEdit& edit, const QString& text);
    void type(const char* key, const QString& text) const { type(field(key), text); }
    void trigger(QKeySequence::StandardKey shortcut) const;
    void drop(const QString& path);

    // These answer the dialog that is about to open.
    static void chooseFile(const QString& path);
    static void enterText(const QString& text);
    static void chooseButton(const QString& title);
};

/// Makes the next window find no runs and no settings.
void forgetRuns();
/// The first of the runs that the window has made.
QString onlyRun();

} // namespace headroom::test
