#pragma once

#include "core/data/open_dataset.h"

namespace headroom {

/// Reads `source.data` in the format that suits it best, and says which other labels lie there.
/// `known` is as in ReadRequest. Throws InputError if nothing is usable, and Cancelled.
Dataset readAnyFormat(const DataSource& source, const DataProfile* known, const Monitor& monitor);

} // namespace headroom
