#pragma once

#include "core/base/notice.h"
#include "core/planning/planner.h"

#include <QJsonArray>

#include <stop_token>

namespace headroom {

/// One way to make a run fit, which has been checked by planning with it.
struct Advice {
    QString text; ///< What to do, and what it costs.
    Changes changes;
    Bytes peak = 0; ///< The peak host memory after the changes.
    std::optional<Bytes> gpuPeak;
    std::optional<Program> programToClose;
    bool leavesDesktop = false;
    Notice::Kind noticeKind = Notice::Kind::Settings; ///< It matters only for advice from concernsAbout().

    /// The text, followed by the assignments to try.
    QString describe() const;
    Notice toNotice() const { return {noticeKind, describe()}; }
};

/// The changes as on the command line: "filters=32 lr=0.001".
QString assignmentsOf(const Changes& changes);
QJsonArray jsonOf(const std::vector<Advice>& advice);

/// What would keep a run from training well although it fits, each with the change that fixes it. `settings`
/// are the user's, from which `recipe` was made. The peaks are not filled in.
std::vector<Advice> concernsAbout(const Settings& settings, const Recipe& recipe, const Dataset& dataset);

/// Notices about where a run will not go as the user may expect.
Notices noticesAbout(const Recipe& recipe, const DeviceProfile& deviceProfile);

/// Which memory runs out, in which phase, and by how much.
QString describeShortage(const Plan& plan, const DeviceProfile& deviceProfile, Phase phase);
/// Whether the limit in the settings is to blame, or else which other programs hold the memory. It may be
/// empty.
QString describeCause(const Plan& plan, const DeviceProfile& deviceProfile);
/// Those two, and the largest parts of what fills the memory.
QString explainShortage(const Plan& plan, const DeviceProfile& deviceProfile, Phase phase);

/// `failed` is the plan for `settings` that does not fit, or that ran out of memory all the same.
/// The cheapest advice comes first. Throws Cancelled.
std::vector<Advice> advise(const Settings& settings, const Dataset& dataset,
                           const DeviceProfile& deviceProfile, const Plan& failed,
                           const std::stop_token& stop = {});

/// The plan after `changes`, or nothing if they do not go with the other settings. Throws Cancelled.
std::optional<Plan> planWith(const Changes& changes, const Settings& settings, const Dataset& dataset,
                             const DeviceProfile& deviceProfile, const std::stop_token& stop);

/// `advice` with its peaks filled in, or nothing if the run would not fit with it.
std::optional<Advice> ifItFits(Advice advice, const Settings& settings, const Dataset& dataset,
                               const DeviceProfile& deviceProfile);

/// Adds a sentence to each piece of advice that takes a new run, because `resume` cannot apply it.
std::vector<Advice> markNewRuns(std::vector<Advice> advice);

} // namespace headroom
