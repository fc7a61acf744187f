#pragma once

#include "core/formats/listing.h"

namespace headroom {

/// Lists a folder as listFiles() does, without the masks and flows that Cellpose keeps beside each image.
/// Objects that a model finds in those would be counted with the true ones. A problem says what is left out.
Listing listInputs(const QString& folder, const ProgressMonitor& monitor);

} // namespace headroom
