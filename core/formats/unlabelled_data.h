#pragma once

#include "core/base/error.h"

namespace headroom {

/// Thrown for images in which no format finds labels, and for a label project that has too few yet.
class UnlabelledData : public InputError {
public:
    using InputError::InputError;
};

} // namespace headroom
