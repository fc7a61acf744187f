#pragma once

#include "core/review/review.h"

#include <QJsonObject>

namespace headroom {

/// What `evaluate --details` adds to its reply.
QJsonObject detailsOf(const Review& review, int threshold);

} // namespace headroom
