#pragma once

#include "core/labelling/proposal_store.h"
#include "core/projects/project_images.h"

namespace headroom {

/// Describes how images look without any model: their layout, colours and texture, each of which weighs the
/// same. Returns CV_32F [images, values]. It sorts `wanted`, and removes those that cannot be read. Throws
/// Error and Cancelled.
cv::Mat describeLooks(std::vector<ImageId>& wanted, const ProjectImages& images, ProposalStore& cache,
                      const ProgressMonitor& monitor);

} // namespace headroom
