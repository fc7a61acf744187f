#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "widgets/feedback/activity.h"
#include "widgets/feedback/activity_list.h"
#include "widgets/feedback/note.h"
#include "widgets/feedback/toast_stack.h"

#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace headroom;
using namespace headroom::test;

class TestFeedback : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void settingsAreNamedAsInTheWindow_data()
    {
        QTest::addColumn<QString>("terminal");
        QTest::addColumn<QString>("window");
        QTest::newRow("a value") << "Try model=unet." << "Try “Model: unet”.";
        QTest::newRow("a decimal") << "Try lr=0.01, or less" << "Try “Learning rate: 0.01”, or less";
        QTest::newRow("a placeholder") << "Name it with videos=FOLDER" << "Name it with the setting “Videos”";
        QTest::newRow("a bare key") << "Raise gpu_memory, or keep it"
                                    << "Raise the setting “GPU memory limit”, or keep it";
        QTest::newRow("Chinese") << "请设置tile=0。" << "请设置“Tile: 0”。";
        for (const char* const text : {"/runs/lr=0.1/a.png: is missing", "lr=0.1/a.png: is missing",
                                       "the class “tile=3”", "x=1", "max_side.png: is missing"})
            QTest::newRow(text) << text << text;
    }

    void settingsAreNamedAsInTheWindow()
    {
        QFETCH(const QString, terminal);
        QTEST(inWindowWords(terminal), "window");
    }

    void onlyValidNewValuesAreProposed()
    {
        const auto changes =
            changesProposedBy("seed=0 is set. Try tile=64, not tile=x, rename=a:b or data=FOLDER.", {});
        QCOMPARE(Changes(changes.begin(), changes.end()), (Changes{{"tile", "64"}}));
    }

    void aToastMovesNothing()
    {
        const Folder empty;
        Workbench window;
        QTest::qWait(0);
        const auto place = [&] { return window.button("cells").mapTo(&window, QPoint()); };
        const QPoint before = place();
        window.open(empty.path());
        AWAIT(!window.messages().isEmpty());
        QTest::qWait(0);
        QVERIFY(window.find<ToastStack>().toasts().last()->isVisible());
        QCOMPARE(place(), before);
    }

    void aToastGoesWithItsTopic()
    {
        QWidget page;
        ToastStack& stack = *new ToastStack(page);
        stack.add({Message::Severity::Error, "data", Message::Topic::Dataset});
        stack.add({Message::Severity::Warning, "run", Message::Topic::Run});
        stack.add({Message::Severity::Warning, "run", Message::Topic::Run});
        stack.withdraw(Message::Topic::Dataset);
        QCOMPARE(stack.toasts().size(), 1);
        QCOMPARE(stack.toasts()[0]->text(), "run");
    }

    void anActivityIsListedWithItsTimeLeftAndCancelled()
    {
        Feedback feedback;
        const ActivityList list(feedback);
        Activity activity(feedback, Activity::Kind::Lasting);
        const QSignalSpy cancellations(&activity, &Activity::cancelled);
        activity.start("Counting", [](const ProgressMonitor& monitor, const Warn&) -> Activity::Completion {
            for (std::int64_t done = 0;; ++done) {
                monitor.report(done, 1'000'000);
                QThread::msleep(10);
            }
        });
        AWAIT(activity.timeLeft() && list.findChild<QToolButton*>());
        QVERIFY(activity.timeLeft() > std::chrono::hours(2)); // Each of the million takes at least 10 ms.
        list.findChild<QToolButton*>()->click();
        QCOMPARE(cancellations.size(), 1);
        QVERIFY(feedback.activities().isEmpty());
    }
};

HEADROOM_SUITE(TestFeedback);
#include "test_feedback.moc"
