// The window works with the keyboard alone and with a screen reader, and keeps its layout.

#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"
#include "tests/support/workbench.h"
#include "widgets/common/controls.h"
#include "widgets/common/page_stack.h"

#include <QAccessible>
#include <QColorSpace>
#include <QScrollBar>
#include <QSplitter>
#include <QTest>
#include <QTextBrowser>

#include <opencv2/imgproc.hpp>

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

/// The colour in CIELAB, as someone sees it who lacks one kind of cone. The matrices act on linear RGB, and
/// are those of Machado, Oliveira and Fernandes (2009).
cv::Vec3f seenWithout(int cone, const QColor& colour)
{
    static const std::array<cv::Matx33f, 3> matrices{
        {{0.152286F, 1.052583F, -0.204868F, 0.114503F, 0.786281F, 0.099216F, -0.003882F, -0.048116F,
          1.051998F},
         {0.367322F, 0.860646F, -0.227968F, 0.280085F, 0.672501F, 0.047413F, -0.011820F, 0.042940F,
          0.968881F},
         {1.255528F, -0.076749F, -0.178779F, -0.078411F, 0.930809F, 0.147602F, 0.004733F, 0.691367F,
          0.303900F}}};
    const QColor linear =
        QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear).map(colour);
    cv::Mat3f pixel(1, 1, matrices.at(cone) * cv::Vec3f(linear.redF(), linear.greenF(), linear.blueF()));
    cv::cvtColor(pixel, pixel, cv::COLOR_LRGB2Lab);
    return pixel(0);
}

/// The pairs that lie within five just noticeable differences for one of the three kinds of dichromat.
QStringList confusable(const QList<QColor>& colours)
{
    QStringList pairs;
    for (int cone = 0; cone < 3; ++cone) {
        for (qsizetype first = 0; first < colours.size(); ++first) {
            for (const QColor& second : colours.first(first)) {
                if (cv::norm(seenWithout(cone, colours[first]), seenWithout(cone, second)) < 5 * 2.3)
                    pairs.append(
                        fill("%1 and %2 without cone %3", colours[first].name(), second.name(), cone));
            }
        }
    }
    return pairs;
}
} // namespace

class TestAccessibility : public QObject {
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
            if (isTabStop(widget) &&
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
        for (int page = 0; page < 7; ++page) {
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

    void coloursCanBeToldApartByTheColourBlind()
    {
        QVERIFY(!confusable({QColor(0xd6, 0x27, 0x28), QColor(0x2c, 0xa0, 0x2c)})
                     .isEmpty()); // a common red and green
        QList<QColor> parts;
        QList<QColor> classes;
        for (const Part part : allParts) {
            parts.append(colourOf(part));
            classes.append(classColour(static_cast<int>(classes.size())));
        }
        const QStringList pairs = confusable(parts) + confusable(classes) +
                                  confusable({ink::blue, ink::orange, ink::green, ink::red});
        QVERIFY2(pairs.isEmpty(), qPrintable(pairs.join(", ")));
    }

    void textHasEnoughContrastInBothSchemes()
    {
        // WCAG 2's relative luminance, and its ratio for level AA.
        const auto luminanceOf = [](Role role) {
            const QColor linear = QColorSpace(QColorSpace::SRgb)
                                      .transformationToColorSpace(QColorSpace::SRgbLinear)
                                      .map(colourOf(role));
            return 0.2126 * linear.redF() + 0.7152 * linear.greenF() + 0.0722 * linear.blueF() + 0.05;
        };
        const auto contrast = [&](Role one, Role other) {
            return std::max(luminanceOf(one) / luminanceOf(other), luminanceOf(other) / luminanceOf(one));
        };
        for (const Scheme scheme : {Scheme::Dark, Scheme::Light}) {
            applyTheme(scheme);
            for (const Role text :
                 {Role::Text, Role::Hint, Role::Accent, Role::Good, Role::Warning, Role::Error}) {
                for (const Role ground : {Role::Window, Role::Surface, Role::Sidebar})
                    QVERIFY2(contrast(text, ground) >= 4.5,
                             qPrintable(colourOf(text).name() + colourOf(ground).name()));
            }
            QVERIFY(contrast(Role::OnAccent, Role::Accent) >= 4.5 &&
                    contrast(Role::Text, Role::Selection) >= 4.5);
        }
    }

    void aSmallScreenShowsEveryPage_data()
    {
        QTest::addColumn<QString>("data");
        QTest::newRow("classes") << tinyClasses();
        QTest::newRow("masks") << tinyMasks();
        QTest::newRow("boxes") << tinyBoxes();
    }

    void aSmallScreenShowsEveryPage()
    {
        QFETCH(const QString, data);
        Workbench window;
        const QSize screen(960, 500); // 1920×1080 at 200%, less a title bar
        window.resize(screen);
        window.open(data);
        AWAIT(window.button("train").isEnabled());
        window.type("steps", "1");
        window.type("weights", "none");
        AWAIT(window.button("train").isEnabled());
        window.press("train");
        AWAIT(window.status().contains("Finished"));
        const auto& stack = window.find<PageStack>();
        for (int page = 0; page < 7; ++page) {
            window.goToPage(page);
            QTest::qWait(50);
            const QSize needed = stack.widget()->size();
            QVERIFY2(needed == stack.size(),
                     qPrintable(fill("Page %1 needs %2×%3", page, needed.width(), needed.height())));
        }
        QCOMPARE(window.size(), screen);

        window.goToPage(1);
        window.resize(800, 240);
        QTRY_VERIFY(stack.verticalScrollBar()->isVisible());
        QCOMPARE(window.size(), QSize(800, 240));
        QCOMPARE(window.button("train").visibleRegion(), QRegion(window.button("train").rect()));
    }

    void aDividerStaysWhereItWasPut()
    {
        QList<int> sizes;
        for (const bool isFirstStart : {true, false}) {
            Workbench window;
            window.open(tinyMasks());
            auto& splitter = window.find<QSplitter>("dataColumns");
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

HEADROOM_SUITE(TestAccessibility);
#include "test_accessibility.moc"
