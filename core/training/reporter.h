#pragma once

#include "core/runs/journal.h"
#include "core/training/clock.h"
#include "core/training/events.h"

#include <atomic>
#include <set>

namespace headroom {

/// Takes a run's events from any thread, writes the lasting ones to the journal, and passes all on to a sink.
class Reporter {
public:
    Reporter(const QString& runFolder, const std::optional<Checkpoint>& checkpoint, EventSink sink,
             const Clock& clock);
    /// For steps that belong to no run. There is no journal(), and nothing is written.
    Reporter(EventSink sink, const Clock& clock) : m_sink(std::move(sink)), m_clock(clock) {}

    void report(const TrainingEvent& event);
    void mark(Mark::Kind kind, const QString& text = {}, const QString& before = {})
    {
        report(Mark{kind, m_step, seconds(), text, before});
    }
    /// Writes a reading to the journal alone.
    void record(const MemoryReading& reading);
    /// Reports a notice unless one with its text has been reported this way.
    void warnOnce(const Notice& notice);
    /// Reports each setting that differs, and marks it on the charts.
    void reportChanges(const Settings& before, const Settings& after);

    /// The training time over all sessions.
    double seconds() const { return m_earlierSeconds + m_clock.now() - m_start; }
    std::int64_t step() const { return m_step; }
    Journal& journal() { return *m_journal; }

private:
    std::unique_ptr<Journal> m_journal;
    EventSink m_sink;
    double m_earlierSeconds = 0;
    std::atomic<std::int64_t> m_step = 0;
    const Clock& m_clock;
    double m_start = m_clock.now();
    std::mutex m_mutex;
    std::set<QString> m_warnings;
};

} // namespace headroom
