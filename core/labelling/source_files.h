#pragma once

#include "core/base/notice.h"
#include "core/base/progress_monitor.h"
#include "core/projects/catalogue.h"

namespace headroom {

/// The paths of a source's images and videos, in natural order. Of a dataset they are only those that lie
/// beside its samples and are neither samples nor their masks. Throws InputError and Cancelled.
QStringList unlabelledFilesOf(const ProjectSource& source, const Dataset* dataset,
                              const ProgressMonitor& monitor);

/// Fills in the size and the number of frames of an image, a video or a stack. Throws InputError and
/// Cancelled.
void measureFile(ProjectFile& file, const QString& path, const ProgressMonitor& monitor);

/// Sets a fifth of these new images aside for validation, before any of them has a label or a prediction.
/// Neighbours in a video or a numbered series resemble each other, so those give two whole stretches.
void reserveValidation(const std::vector<ProjectFile*>& files);

} // namespace headroom
