#pragma once

#include "core/formats/open_dataset.h"

namespace headroom {

/// What Dataset::format says for a label project.
inline constexpr const char* projectFormatName = "project";

/// Reads the labels of the project or snapshot `source.data`. What nobody has labelled or marked as complete
/// is ignored by training and by the scores. `known` and `wantsAll` are as in ReadRequest. Throws InputError
/// and Cancelled.
Dataset readProject(const DataSource& source, const DataProfile* known, bool wantsAll,
                    const ProgressMonitor& monitor);

} // namespace headroom
