#include "core/jobs/queue_runner.h"

#include "core/base/text.h"
#include "core/jobs/background.h"
#include "core/jobs/training_process.h"
#include "core/jobs/workload.h"
#include "core/runs/output_paths.h"

#include <QFile>

#include <thread>

namespace headroom {
namespace {

using namespace std::chrono_literals;
using Status = QueueEntry::Status;
using Ending = TrainingProcess::Ending;

/// A run that ends this often in a row without saving anything new would never finish.
constexpr int maxFruitlessCrashes = 5;

class QueueRunner {
public:
    QueueRunner(const Queue& queue, std::stop_token stop, const Warn& report)
        : m_queue(queue), m_stop(std::move(stop)), m_report(report)
    {
        queue.change([this](Queue::Content& content) {
            m_lock = m_queue.lockAsRunner();
            content.isStarted = true;
        });
        if (!m_lock)
            throw InputError(Tr::tr("The queue is running already. “headroom queue list” shows it."));
    }

    std::vector<QueueResult> run()
    {
        while (m_lock) {
            const Queue::Content content = m_queue.read();
            const bool isStopping = m_stop.stop_requested() || !content.isStarted;
            interruptUnwanted(content, isStopping);
            if (!isStopping)
                startNext(content);
            if (m_children.empty() &&
                (isStopping || std::ranges::none_of(content.entries, &QueueEntry::isUnsettled)))
                endUnlessNeeded();
            else
                awaitChildren();
        }
        return m_results;
    }

private:
    struct Child {
        // The lock is held until the ending is stored, so that the entry is not started twice.
        std::unique_ptr<SlotLock> lock;
        std::unique_ptr<TrainingProcess> process;
    };
    struct Crashes {
        std::int64_t savedStep = 0;
        int count = 0;
    };

    void interruptUnwanted(const Queue::Content& content, bool isStopping)
    {
        for (const auto& [id, child] : m_children) {
            if (isStopping || std::ranges::count(content.entries, id, &QueueEntry::id) == 0)
                child.process->interrupt();
        }
        for (const QueueEntry& entry : content.entries) {
            if (isStopping && !m_children.contains(entry.id))
                requestPause(entry);
        }
    }

    void startNext(const Queue::Content& seen)
    {
        const auto next = std::ranges::find(seen.entries, Status::Waiting, &QueueEntry::status);
        if (next == seen.entries.end())
            return;
        const std::optional<Claim> claim =
            place(next->demand.claim, claimsInTraining(seen.entries), m_capacity);
        if (!claim)
            return;
        // The entry is stored as the folder's owner before its process can make a run there.
        std::optional<QueueEntry> chosen;
        std::unique_ptr<SlotLock> lock;
        m_queue.change([&](Queue::Content& content) {
            const auto entry = std::ranges::find(content.entries, Status::Waiting, &QueueEntry::status);
            if (entry == content.entries.end() || entry->id != next->id)
                return;
            takeFolder(*entry);
            if (entry->status != Status::Waiting)
                return;
            entry->demand.claim.gpu = claim->gpu; // A run stays on its GPU, where it computes the same bits.
            lock = m_queue.lockAsTraining(entry->id);
            chosen = *entry;
        });
        if (chosen && lock)
            start(*chosen, std::move(lock));
    }

    void takeFolder(QueueEntry& entry)
    try {
        if (!entry.ownsFolder)
            checkOutputFolder(entry.run, {});
        else if (!entry.hasBegun() && !QFile::exists(m_queue.fileOf(entry.id, "yaml")))
            throw InputError(
                Tr::tr("The run is no longer there. Bring it back, or remove it from the queue."));
        entry.ownsFolder = true;
    } catch (const InputError& error) {
        setAside(entry, Status::Failed, messageOf(error));
    }

    void start(const QueueEntry& entry, std::unique_ptr<SlotLock> lock)
    {
        QStringList assignments;
        if (const std::optional<int> gpu = entry.demand.claim.gpu; gpu && m_capacity.gpus.size() > 1)
            assignments.append(fill("device=cuda:%1", *gpu));
        m_report(Notice::info(
            fill(entry.hasBegun() ? Tr::tr("Resuming %1.") : Tr::tr("Starting %1."), entry.run)));
        auto process = std::make_unique<TrainingProcess>(m_queue, entry, assignments, *lock);
        m_children.emplace(entry.id, Child{std::move(lock), std::move(process)});
    }

    void awaitChildren()
    {
        constexpr std::chrono::milliseconds interval = 500ms;
        if (m_children.empty()) // It waits for the runs of others, whose records take longer to read.
            std::this_thread::sleep_for(2 * interval);
        for (const auto& [id, child] : m_children) {
            if (const std::optional<Ending> ending =
                    child.process->waitForEnd(interval / std::ssize(m_children))) {
                m_queue.change(std::bind_front(&QueueRunner::store, this, id, *ending));
                m_children.erase(m_children.find(id));
                m_capacity = localCapacity();
                return;
            }
        }
    }

    void store(int id, const Ending& ending, Queue::Content& content)
    {
        const auto entry = std::ranges::find(content.entries, id, &QueueEntry::id);
        if (entry == content.entries.end())
            return;
        switch (ending.kind) {
        case Ending::Kind::Finished:
            m_report(Notice::info(fill(Tr::tr("Finished %1."), entry->run)));
            m_results.push_back({entry->run, "finished"});
            content.entries.erase(entry);
            break;
        case Ending::Kind::Paused:
            setAside(*entry, Status::Paused, ending.reason);
            break;
        case Ending::Kind::Failed:
            setAside(*entry, Status::Failed, ending.reason);
            break;
        case Ending::Kind::Crashed:
            countCrash(*entry);
            break;
        case Ending::Kind::Interrupted:
            break;
        }
    }

    void countCrash(QueueEntry& entry)
    {
        const std::vector<std::int64_t> saved = CheckpointStore(entry.run).steps();
        const std::int64_t step = saved.empty() ? 0 : std::ranges::max(saved);
        Crashes& crashes = m_crashes[entry.id];
        crashes = {step, step > crashes.savedStep ? 0 : crashes.count + 1};
        if (crashes.count < maxFruitlessCrashes) {
            m_report({Notice::Kind::Interrupted, fill(Tr::tr("The run %1 was killed."), entry.run)});
            return;
        }
        m_crashes.erase(entry.id);
        setAside(
            entry, Status::Failed,
            fill(Tr::tr("It crashed or was killed %1 times without getting further. Its messages are in %2."),
                 maxFruitlessCrashes, m_queue.fileOf(entry.id, "log")));
    }

    void setAside(QueueEntry& entry, Status status, const QString& reason)
    {
        entry.status = status;
        entry.reason = reason;
        m_results.push_back({entry.run, nameOf(status), reason});
        m_report({status == Status::Paused ? Notice::Kind::Paused : Notice::Kind::Other,
                  fill("%1: %2. %3", entry.run, titleOf(status), reason).trimmed()});
    }

    /// It lets go while the queue cannot change, so that no entry is added for a runner that is about to end.
    void endUnlessNeeded()
    {
        m_queue.change([this](Queue::Content& content) {
            content.isStarted =
                content.isStarted && std::ranges::any_of(content.entries, &QueueEntry::isUnsettled);
            if (m_stop.stop_requested() || !content.isStarted)
                m_lock.reset();
        });
    }

    const Queue& m_queue;
    std::stop_token m_stop;
    const Warn& m_report;
    std::unique_ptr<SlotLock> m_lock;
    Capacity m_capacity = localCapacity();
    std::map<int, Child> m_children; // by the entry's id
    std::map<int, Crashes> m_crashes;
    std::vector<QueueResult> m_results;
};

} // namespace

std::vector<QueueResult> runQueue(const Queue& queue, const std::stop_token& stop, const Warn& report)
{
    return QueueRunner(queue, stop, report).run();
}

void runQueueInBackground(const Queue& queue)
{
    bool hasRunner = false;
    queue.change([&](Queue::Content& content) {
        content.isStarted = true;
        hasRunner = queue.hasRunner();
    });
    if (!hasRunner)
        startInBackground({"queue", "start"});
}

} // namespace headroom
