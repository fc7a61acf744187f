#include "core/training/callbacks/request_callback.h"

#include "core/runs/amendment.h"

namespace headroom {

Callback::Flow RequestCallback::onStepStart()
{
    const Request request = poll();
    if (request.pause)
        throw Cancelled();
    if (request.assignments.isEmpty())
        return Flow::Proceed;

    Settings wanted = m_context.settings();
    try {
        wanted = amended(wanted, request.assignments, Lifetime::Step);
    } catch (const InputError& error) {
        m_context.reporter.report(Notice{Notice::Kind::Settings, messageOf(error)});
    }
    if (wanted == m_context.settings())
        return Flow::Proceed;
    apply(wanted);
    return Flow::Restart;
}

Request RequestCallback::poll()
{
    constexpr double secondsBetweenPolls = 0.1;
    const double now = m_context.reporter.seconds();
    if (now < m_nextPoll)
        return {};
    m_nextPoll = now + secondsBetweenPolls;
    return takeRequests(m_context.run.folder);
}

void RequestCallback::apply(const Settings& wanted)
{
    m_loop.notify(&Callback::onSettingsAboutToChange);
    const Settings earlier = std::exchange(m_context.run.recipe.settings, wanted);
    m_context.run.save();
    m_context.reporter.report(Tuned{m_context.recipe()});
    m_context.reporter.reportChanges(earlier, wanted);
    m_context.dataLoader.follow(m_context.governor.plan());
    if (wanted.memory != earlier.memory || wanted.gpuMemory != earlier.gpuMemory)
        m_context.governor.followLimits();
}

} // namespace headroom
