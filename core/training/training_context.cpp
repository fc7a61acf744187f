#include "core/training/training_context.h"

#include "core/runs/caveats.h"
#include "core/training/grad_scaler.h"
#include "core/training/learner.h"

namespace headroom {

TrainingContext::TrainingContext(TrainingSession session, const RunOptions& runOptions,
                                 const RunControl& control, const EventSink& sink)
    : run(std::move(session.run)), dataset(session.dataset), collective(session.collective),
      options(runOptions), pause(control.pause.get_token()),
      progress(session.checkpoint ? session.checkpoint->progress
                                  : Progress{.lossScale = GradScaler::initialScale(*settings().precision)}),
      runningMark(run.folder, options.sensors->machine()),
      reporter(run.folder, session.checkpoint, sink, *options.clock),
      checkpointer(run, session.checkpoint, reporter),
      dataLoader(recipe(), dataset, session.plan, std::bind_front(&Reporter::warnOnce, &reporter)),
      governor(recipe(), dataset, session.deviceProfile, session.plan, *options.sensors, reporter)
{
    governor.setOnReplan([this](const Plan& plan) {
        dataLoader.follow(plan);
        run.follow(governor.deviceProfile(), plan, run.execution.threads);
    });
    reporter.report(RunStarted{run.folder, recipe(),
                               describeDevices(governor.deviceProfile().name, session.plan.ranks),
                               governor.plan(), progress});
    for (const Notice& notice : session.notices)
        reporter.report(notice);
    reporter.reportChanges(session.earlier, settings());
}

TrainingContext::~TrainingContext() = default;

void TrainingContext::enter(Phase next)
{
    if (phase == next)
        return;
    phase = next;
    reporter.report(PhaseChanged{next});
}

void TrainingContext::relayNotices()
{
    for (const Notice& notice : collective.roster() ? collective.roster()->takeNotices() : Notices()) {
        reporter.report(notice);
        const bool isNewCaveat = notice.kind == Notice::Kind::Unreadable && addCaveat(run.caveats, notice);
        if (isNewCaveat)
            run.save();
    }
}

} // namespace headroom
