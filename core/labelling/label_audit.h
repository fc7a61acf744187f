#pragma once

#include "core/base/progress_monitor.h"
#include "core/labelling/proposal_store.h"

namespace headroom {

/// A label that the model contradicts, although it has mostly learned from it.
struct Suspicion {
    ImageId image;
    double strength = 0; ///< From 0 to 1.
    QString reason;
};

/// The strongest contradiction within one image. Its strength is 0 if there is none.
Suspicion suspicionOf(const ImageLabels& labels, const Proposal& proposal, const ProjectSchema& schema);

/// The labelled images that are probably wrong, the likeliest first. It goes by the labels as they are now.
/// Throws Error and Cancelled.
std::vector<Suspicion> auditLabels(const LabelProject& project, const ProgressMonitor& monitor);

} // namespace headroom
