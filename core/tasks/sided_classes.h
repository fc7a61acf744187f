#pragma once

#include "core/datasets/dataset.h"

namespace headroom {

/// Whether a flip may turn one of the classes into another, or into something that is not labelled. That is
/// so if a name tells a side or a direction, as "left lung" does, and if several classes have only
/// placeholder names, or are letters and digits.
bool classesMayDifferBySide(const DataProfile& profile);

/// The same for whole-image classes, whose images tell more than their placeholder names.
bool taggedImagesMayDifferBySide(const Dataset& dataset);

/// Whether a name tells a top or a bottom, as "upper lip" does.
bool classesAreNamedAfterAnEnd(const DataProfile& profile);

/// Whether upside-down images would pass for real ones, and no class is named after a top or a bottom.
bool hasNoUpright(const Dataset& dataset);

} // namespace headroom
