#pragma once

#include "core/base/progress_monitor.h"
#include "core/inference/model_use.h"
#include "core/projects/label_project.h"

namespace headroom {

struct ProposalRequest {
    std::vector<ImageId> first; ///< These are predicted whatever the time.
    /// How long to go on with the labelled images and the candidates for suggestions. With zero, the
    /// proposals of other models are kept for all but `first`.
    std::chrono::duration<double> time{};
};

/// Stores a model's proposals for a project's images as they come, and returns their number. Throws
/// InputError, OutOfMemoryError, Error and Cancelled.
int propose(const LabelProject& project, const ModelChoice& model, const ProposalRequest& request,
            const ProgressMonitor& monitor);

} // namespace headroom
