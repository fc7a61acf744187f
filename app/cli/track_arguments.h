#pragma once

#include "app/cli/command.h"
#include "core/inference/output_format.h"
#include "core/tracking/tracking_options.h"

#include <set>

namespace headroom {

// These throw InputError.

/// The formats that --write names among the `known`.
std::set<OutputFormat> formatsIn(const Arguments& arguments, const std::vector<OutputTraits>& known);

/// Takes "animals=N" out of `assignments`.
TrackingOptions takeTrackingOptions(QStringList& assignments);

/// Writes the tracks in `folder` in each format, and adds the files to `reply`. Also throws Error and
/// Cancelled.
void writeTracksInto(Reply& reply, const QString& folder, const std::set<OutputFormat>& formats,
                     const Invocation& invocation);

} // namespace headroom
