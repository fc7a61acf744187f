#include "tests/support/workbench.h"

#include "widgets/feedback/note.h"
#include "widgets/feedback/toast_stack.h"

#include <QInputDialog>
#include <QTest>
#include <qcustomplot.h>

namespace headroom::test {

namespace {

template <typename Dialog>
void answer(const std::function<void(Dialog&)>& action)
{
    QTimer::singleShot(10, [action] {
        if (auto* const dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget()))
            action(*dialog);
        else
            answer(action);
    });
}

} // namespace

QString Workbench::messages() const
{
    QStringList texts;
    for (const Note* const toast : find<ToastStack>().toasts())
        texts.append(toast->text());
    return texts.join('\n');
}

const QCPGraph& Workbench::series(const char* name) const
{
    return find<QCPGraph>(name);
}

void Workbench::press(const char* name) const
{
    QTest::mouseClick(&button(name), Qt::LeftButton);
}

void Workbench::pressMessageButton() const
{
    QTest::mouseClick(find<ToastStack>().toasts().last()->findChild<QPushButton*>(), Qt::LeftButton);
}

void Workbench::dismissMessages() const
{
    for (const Note* const toast : QList(find<ToastStack>().toasts()))
        QTest::mouseClick(toast->findChild<QToolButton*>(), Qt::LeftButton);
}

void Workbench::goToPage(int page) const
{
    find<Sidebar>().setPage(static_cast<Page>(page));
}

void Workbench::type(QLineEdit& edit, const QString& text)
{
    edit.selectAll();
    QTest::keyClicks(&edit, text);
    QTest::keyClick(&edit, Qt::Key_Return);
}

void Workbench::trigger(QKeySequence::StandardKey shortcut) const
{
    for (QAction* const action : findChildren<QAction*>()) {
        if (action->shortcut() == QKeySequence(shortcut))
            action->trigger();
    }
}

void Workbench::drop(const QString& path)
{
    QMimeData content;
    content.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QApplication::sendEvent(this, &enter);
    QDropEvent release({}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QApplication::sendEvent(this, &release);
}

void Workbench::chooseFile(const QString& path)
{
    answer<QFileDialog>([path](QFileDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

void Workbench::enterText(const QString& text)
{
    answer<QInputDialog>([text](QInputDialog& dialog) {
        dialog.setTextValue(text);
        dialog.accept();
    });
}

void Workbench::chooseButton(const QString& title)
{
    answer<QMessageBox>([title](const QMessageBox& dialog) {
        for (QAbstractButton* const button : dialog.buttons()) {
            if (button->text().remove('&') == title)
                button->click();
        }
    });
}

void forgetRuns()
{
    QDir(RunController::runsFolder()).removeRecursively();
    QSettings().clear();
}

QString onlyRun()
{
    return QDir(RunController::runsFolder())
        .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)
        .value(0)
        .filePath();
}

} // namespace headroom::test
