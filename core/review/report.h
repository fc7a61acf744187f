#pragma once

#include "core/review/review.h"

namespace headroom {

/// One HTML file that needs no other, and has no script. Throws InputError, Error and Cancelled.
void writeReport(const Review& review, int threshold, const QString& path, const std::stop_token& stop = {});

} // namespace headroom
