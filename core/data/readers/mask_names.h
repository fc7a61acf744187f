#pragma once

#include "core/data/listing.h"

namespace headroom {

/// The names of the dataset's mask values, from a list beside the masks; without one, the values themselves.
QStringList nameMaskClasses(Dataset& dataset, const Listing& listing);
QStringList namesOfValues(const MaskCoding& coding);

} // namespace headroom
