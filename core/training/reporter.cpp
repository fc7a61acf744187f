#include "core/training/reporter.h"

#include "core/base/overloaded.h"
#include "core/runs/amendment.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {

Reporter::Reporter(const QString& runFolder, const std::optional<Checkpoint>& checkpoint, EventSink sink,
                   const Clock& clock)
    : m_journal(std::make_unique<Journal>(runFolder, checkpoint, sink)), m_sink(std::move(sink)),
      m_earlierSeconds(checkpoint ? checkpoint->progress.seconds : 0),
      m_step(checkpoint ? checkpoint->progress.step : 0), m_clock(clock)
{
}

void Reporter::report(const TrainingEvent& event)
{
    const std::scoped_lock lock(m_mutex);
    m_sink(event);
    if (!m_journal)
        return;
    std::visit(Overloaded{[this](const StepDone& done) {
                              m_step = done.record.step;
                              m_journal->add(done.record);
                          },
                          [this](const Validated& validated) { m_journal->add(validated.validation); },
                          [this](const Mark& mark) { m_journal->add(mark); },
                          [this](const Notice& notice) { m_journal->log(notice.text); }, [](const auto&) {}},
               event);
}

void Reporter::record(const MemoryReading& reading)
{
    if (m_journal)
        m_journal->add(reading);
}

void Reporter::warnOnce(const Notice& notice)
{
    std::unique_lock lock(m_mutex);
    const bool isNew = m_warnings.insert(notice.text).second;
    lock.unlock();
    if (isNew)
        report(notice);
}

void Reporter::reportChanges(const Settings& before, const Settings& after)
{
    for (const Parameter* const changed : differencesBetween(before, after)) {
        report(Notice::info(describeChange(*changed, before, after, m_step)));
        if (changed->domain.kind != Domain::Kind::Path)
            mark(Mark::Kind::Change, changed->key + '=' + changed->text(after), changed->text(before));
    }
}

} // namespace headroom
