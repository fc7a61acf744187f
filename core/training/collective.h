#pragma once

#include "core/distributed/local_ranks.h"
#include "core/distributed/process_group.h"
#include "core/runs/run_folder.h"

#include <variant>

namespace headroom {

class Learner;

/// What the main rank tells the others to do next.
namespace order {

struct ComputeGradients {
    std::int64_t step = 0;
    double lossScale = 1;
    Changes changes; ///< The settings that have changed since the last such order.
};

/// Applies the gradients that were computed last. A step that has overflowed gets no such order.
struct Update {
    double learningRate = 0;
    std::int64_t count = 0;
};

} // namespace order

using Order = std::variant<order::ComputeGradients, order::Update>;

/// The processes (ranks) that train one run together, as one of them sees them. For a process on its own,
/// nothing here has any effect.
///
/// The main rank runs the training loop, and alone has the run's folder, a clock and callbacks. The others
/// follow its orders, so they cannot disagree with it, and they need no shared disk. Each function that talks
/// to them throws as ProcessGroup does.
class Collective {
public:
    Collective() = default;
    /// Joins the ranks of a launcher if `place` has any. Otherwise it starts one for each further device that
    /// `device` lists. Throws InputError, Error and Cancelled.
    Collective(RankPlace place, const Auto<DeviceName>& device, const Sensors& sensors,
               const std::stop_token& stop);

    const RankPlace& place() const { return m_place; }
    /// The one device that this rank takes, of a run whose setting is `device`.
    Auto<DeviceName> ownDevice(const Auto<DeviceName>& device, const Sensors& sensors) const;
    /// The part of that device's machine that is this rank's.
    DeviceProfile ownPartOf(const DeviceProfile& whole) const;
    /// Opens ownDevice(), and returns ownPartOf() it. Throws as openDevice() does.
    DeviceProfile openOwnDevice(const Auto<DeviceName>& device, const Sensors& sensors) const;

    // The main rank sends, and the others receive.
    void sendRun(const Run& run);
    Run receiveRun();
    void orderGradients(std::int64_t step, double lossScale, const Settings& settings);
    void orderUpdate(const order::Update& update);
    Order receiveOrder();

    // All ranks call these.

    /// Returns once every rank has the run's data and a plan that fits.
    void awaitPlans(const DeviceProfile& deviceProfile);
    /// Gives every rank the main rank's weights and optimizer state.
    void shareState(Learner& learner);
    std::int64_t sum(std::int64_t value) { return m_group ? m_group->sum(value) : value; }
    void sum(std::span<const at::Tensor> tensors);

    /// Null for a process on its own.
    Roster* roster() const { return m_group ? &m_group->roster() : nullptr; }
    /// Ends the work of all ranks, as Roster::leave() describes.
    QString leave(const QString& failure = {}) { return m_group ? m_group->leave(failure) : QString(); }

private:
    RankPlace m_place;
    Settings m_sent; // The settings as the other ranks know them.
    std::optional<LocalRanks> m_started;
    std::unique_ptr<ProcessGroup> m_group; // It is destroyed first, which tells the started ranks to end.
};

} // namespace headroom
