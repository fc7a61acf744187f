#pragma once

#include "core/base/progress_monitor.h"
#include "core/datasets/dataset.h"

namespace headroom {

/// Images are shrunk to this longer side, in pixels, before their mean and standard deviation are measured.
constexpr int measuredSide = 512;

/// Fills in the profile's pixel format from the headers of all training images, and its range, mean and
/// standard deviation from a few evenly spaced ones, as well as the survey's asymmetries. `chosen` is the
/// setting `channels`. Throws InputError if the channels of an image do not match the others.
void measurePixels(Dataset& dataset, const std::vector<int>& chosen, const ProgressMonitor& monitor);

/// Returns the format for viewing one channel by itself. An image of high bit depth is stretched to that
/// channel's own range. Throws InputError.
PixelFormat formatToShow(const ImageRef& image, int channel);

} // namespace headroom
