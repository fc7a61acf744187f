#pragma once

#include "core/base/progress_monitor.h"
#include "core/inference/output_format.h"

namespace headroom {

/// Writes the corrected tracks of the predictions in `folder` to a file there, and returns its path. The
/// format must be the CSV table of poses, or one that needs tracks. Throws InputError, Error and Cancelled.
QString writeTracks(const QString& folder, OutputFormat format, const ProgressMonitor& monitor);

/// The formats that writeTracks() takes.
std::vector<OutputTraits> trackFormats();

} // namespace headroom
