#pragma once

#include "core/base/notice.h"
#include "core/jobs/queue.h"

#include <stop_token>

namespace headroom {

/// What has become of an entry for good, or until the user retries it.
struct QueueResult {
    QString run;
    QString status; ///< "finished", "paused" or "failed".
    QString reason;
};

/// Works through the queue, with a process for each run, until no entry is left to train or the queue is
/// stopped. On `stop` it pauses its runs, and the queue stays started. Throws InputError if the queue has a
/// runner already.
std::vector<QueueResult> runQueue(const Queue& queue, const std::stop_token& stop, const Warn& report);

/// Starts `headroom queue start` as a process that outlives this one, unless the queue has a runner. Throws
/// Error.
void runQueueInBackground(const Queue& queue);

} // namespace headroom
