#pragma once

#include "core/distributed/roster.h"

#include <QJsonObject>

#include <span>

namespace at {
class Tensor;
} // namespace at

namespace headroom {

/// The connections among the ranks of a run, on c10d. All ranks must make the same calls in the same order.
///
/// Each call waits for the others. It throws RankLost if one of them is lost or has failed, and Cancelled if
/// they have all left in good order. The group is of no more use after either.
class ProcessGroup {
public:
    /// Is called on a main rank that serves the store itself, with the port at which the others must join.
    using OnListening = std::function<void(int port)>;

    /// Returns once all ranks are connected. Throws InputError, Error and Cancelled.
    static std::unique_ptr<ProcessGroup> join(const RankPlace& place, const std::stop_token& stop,
                                              const OnListening& onListening = {});
    /// Leaves, if the rank has not done so.
    virtual ~ProcessGroup() = default;

    /// Lets tensors go from GPU to GPU by NCCL, if every rank has one and LibTorch has NCCL. Otherwise they
    /// go through the host, by Gloo.
    virtual void linkGpus(std::optional<int> cudaIndex) = 0;

    /// Returns the main rank's `message` on every rank.
    virtual QJsonObject broadcast(const QJsonObject& message) = 0;
    /// Overwrites float tensors with the main rank's.
    virtual void broadcast(std::span<const at::Tensor> tensors) = 0;
    virtual std::int64_t sum(std::int64_t value) = 0;
    /// Replaces each float tensor by its sum over the ranks (an all-reduce). All get the same bits.
    virtual void sum(std::span<const at::Tensor> tensors) = 0;

    virtual Roster& roster() = 0;
    /// Closes the connections, so that no rank goes on waiting for this one, and calls Roster::leave().
    virtual QString leave(const QString& failure) = 0;
};

} // namespace headroom
