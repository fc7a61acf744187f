// The window without a mouse, without sight, and as it was left.

#include "core/base/text.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"
#include "tests/support/workbench.h"

#include <QAccessible>
#include <QSplitter>
#include <QTest>
#include <QTextBrowser>

using namespace headroom;
using namespace headroom::test;

namespace {
/// "ModelPage/ParameterRow/QLineEdit", so that a failure says where to look.
QString placeOf(const QObject* widget)
{
    QStringList names;
    for (; widget != nullptr; widget = widget->parent())
        names.prepend(QString(widget->metaObject()->className()).section(':', -1));
    names.removeAll("QWidget");
    return names.sliced(std::max<qsizetype>(0, names.size() - 3)).join('/');
}

bool isTabStop(const QWidget* widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
           (widget->window()->windowFlags() & Qt::Popup) != Qt::Popup;
}
} // namespace

class TestAccess : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void everyControlHasAName()
    {
        Workbench window;
        window.open(tinyBoxes());
        AWAIT(window.button("train").isEnabled());
        QStringList nameless;
        for (QWidget* const widget : window.findChildren<QWidget*>()) {
            const bool isPutAway =
                !widget->isVisibleTo(&window) && widget->parentWidget()->inherits("headroom::Banner") &&
                qobject_cast<QAbstractButton*>(widget) != nullptr; // It is named when it shows.
            if (isTabStop(widget) && !isPutAway &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless.append(placeOf(widget));
        }
        nameless.removeDuplicates();
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(' ')));
    }

    void tabNeverGoesBackUpAColumn()
    {
        Workbench window;
        window.open(tinyBoxes());
        AWAIT(window.button("train").isEnabled());
        QStringList leaps;
        for (int page = 0; page < 5; ++page) {
            window.goToPage(page);
            QCoreApplication::processEvents();
            QRect last;
            for (const QWidget* widget = window.nextInFocusChain(); widget != &window;
                 widget = widget->nextInFocusChain()) {
                if (!isTabStop(widget) || !widget->isVisible())
                    continue;
                const QRect here(widget->mapTo(&window, QPoint()), widget->size());
                const bool isAbove =
                    here.bottom() < last.top() && here.left() < last.right() && !here.contains(last);
                const bool isToTheLeft = here.right() < last.left() && here.top() < last.bottom() &&
                                         last.top() < here.bottom() && here.top() <= last.top();
                if (isAbove || isToTheLeft)
                    leaps.append(fill("%1 from %2,%3 to %4,%5", placeOf(widget), last.x(), last.y(), here.x(),
                                      here.y()));
                last = widget->visibleRegion().isEmpty() ? QRect() : here; // It is scrolled out of sight.
            }
        }
        QVERIFY2(leaps.isEmpty(), qPrintable(leaps.join(' ')));
    }

    void aDividerStaysWhereItWasPut()
    {
        QList<int> sizes;
        for (const bool isFirstStart : {true, false}) {
            Workbench window;
            window.open(tinyMasks());
            auto& splitter = window.find<QSplitter>("browser");
            AWAIT(splitter.isVisible() && window.button("train").isEnabled());
            if (isFirstStart) {
                const QList<int> original = splitter.sizes();
                QWidget* const handle = splitter.handle(splitter.count() - 1);
                QTest::mousePress(handle, Qt::LeftButton, {}, {1, 9});
                QMouseEvent drag(QEvent::MouseMove, QPointF(-40, 9), handle->mapToGlobal(QPointF(-40, 9)),
                                 Qt::NoButton, Qt::LeftButton, {});
                QCoreApplication::sendEvent(handle, &drag);
                QTest::mouseRelease(handle, Qt::LeftButton);
                sizes = splitter.sizes();
                QVERIFY(sizes != original);
            }
            QTRY_COMPARE(splitter.sizes(), sizes);
        }
    }

    void theCheatSheetIsSearchable()
    {
        const Workbench window;
        window.trigger(QKeySequence::HelpContents);
        const auto& sheet = window.find<QTextBrowser>();
        QVERIFY(sheet.toPlainText().contains("gpu_memory=auto") &&
                sheet.toPlainText().contains("anchor_ratios="));
        sheet.parent()->findChild<QLineEdit*>()->setText("ANCHOR");
        QVERIFY(!sheet.toPlainText().contains("gpu_memory=auto") &&
                sheet.toPlainText().contains("anchor_ratios="));
    }
};

HEADROOM_SUITE(TestAccess);
#include "test_access.moc"
