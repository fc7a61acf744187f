#pragma once

#include "core/base/progress_monitor.h"
#include "core/datasets/dataset.h"

/// Instance masks: a label image that numbers its objects, or a mask file for each object. Semantic
/// segmentation sees them merged into one mask.
namespace headroom {

/// Like unionOfMasks(), but separateObjects() can tell the files apart again.
std::shared_ptr<const MaskSource> masksOfObjects(const QStringList& paths);

/// The warning that such files are merged, with %1 for their number.
QString mergedObjectsWarning();

/// Gives each sample an instance for each object, and withdraws the warnings that they are merged. An
/// instance's class is its mask class minus 1. Returns false, and changes nothing, if the masks are semantic.
/// With `needsObjects`, the connected areas of semantic masks are taken instead. Throws InputError and
/// Cancelled.
bool separateObjects(Dataset& dataset, bool needsObjects, const ProgressMonitor& monitor);

} // namespace headroom
