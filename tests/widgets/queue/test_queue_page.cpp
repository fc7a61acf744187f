#include "core/runs/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"

#include <QDir>
#include <QTreeWidget>

using namespace headroom;
using namespace headroom::test;

namespace {

constexpr int queuePage = static_cast<int>(Page::Queue);

void openTinyModel(Workbench& window, const char* steps)
{
    window.open(tinyMasks());
    AWAIT(window.button("train").isEnabled());
    window.type("filters", "4");
    window.type("depth", "2");
    window.type("steps", steps);
    AWAIT(window.button("train").isEnabled());
}

void enqueue(Workbench& window)
{
    window.dismissMessages();
    AWAIT(window.button("enqueue").isEnabled());
    window.press("enqueue");
    AWAIT(window.messages().contains("is queued"));
}

/// One column of the table, from the top.
QString column(const Workbench& window, int index)
{
    QStringList texts;
    for (QTreeWidgetItemIterator row(&window.find<QTreeWidget>("queue")); *row != nullptr; ++row)
        texts.append((*row)->text(index));
    return texts.join(" | ");
}

void selectRow(const Workbench& window, int row)
{
    auto& table = window.find<QTreeWidget>("queue");
    table.setCurrentItem(table.topLevelItem(row));
}

} // namespace

class TestQueuePage : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetRuns(); }

    void cleanup()
    {
        Queue().change([](Queue::Content& content) { content = {.lastId = content.lastId}; });
        AWAIT(!Queue().hasRunner());
    }

    void runsAreQueuedEditedAndTrainedWithoutTheWindow()
    {
        QString edited;
        {
            Workbench window;
            openTinyModel(window, "100000000");
            enqueue(window);
            VERIFY_CONTAINS(window.messages(), "It ends in");
            for (const char* const steps : {"3", "4"}) {
                window.type("steps", steps);
                enqueue(window);
            }
            window.goToPage(queuePage);
            AWAIT(column(window, 1) == "Training | Waiting | Waiting");

            selectRow(window, 2);
            window.press("moveUp");
            AWAIT(column(window, 4).endsWith("Steps: 3"));
            window.press("editEntry"); // The selection has moved with the entry.
            QCOMPARE(window.field("steps").text(), "4");
            QCOMPARE(window.button("enqueue").text(), "Update in queue");
            window.type("steps", "6");
            enqueue(window);
            QCOMPARE(window.button("enqueue").text(), "Add to queue");
            QCOMPARE(Queue().read().entries.size(), 3U);
            edited = Queue().read().entries[1].run;

            window.goToPage(queuePage);
            selectRow(window, 0);
            window.press("removeEntry");
        }
        AWAIT(Queue().read().entries.empty());
        QCOMPARE(summarizeRun(edited).progress.step, 6);
    }

    void theWindowsRunMovesToTheQueueWhichGoesOnAfterAReboot()
    {
        {
            Workbench window;
            openTinyModel(window, "100000000");
            window.press("train");
            AWAIT(window.button("enqueue").isEnabled());
            QCOMPARE(window.button("enqueue").text(), "Move to queue");
            QVERIFY(!window.field("filters").isEnabled());
            window.press("enqueue");
            AWAIT(window.field("filters").isEnabled());
            window.goToPage(queuePage);
            AWAIT(column(window, 1) == "Training" && window.button("startQueue").text() == "Pause the queue");
            QCOMPARE(Queue().read().entries[0].run, onlyRun());
            window.press("startQueue");
            AWAIT(!Queue().hasRunner());
        }
        {
            const Workbench window;
            QVERIFY(!Queue().read().isStarted);
        }
        Queue().change([](Queue::Content& content) { content.isStarted = true; }); // as a power cut leaves it
        const Workbench window;
        AWAIT(RunLock::isHeld(onlyRun()));
    }
};

HEADROOM_SUITE(TestQueuePage);
#include "test_queue_page.moc"
