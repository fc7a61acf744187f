#pragma once

#include "core/base/progress_monitor.h"

#include <QStringList>

namespace headroom {

/// Writes the instances of a .slp file as predictions in `folder`, without their tracks. Returns the path of
/// each video's predictions.jsonl. Throws InputError, Error and Cancelled.
QStringList importSleap(const QString& path, const QString& folder, const ProgressMonitor& monitor);

} // namespace headroom
