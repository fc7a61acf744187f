#pragma once

#include "core/datasets/dataset.h"

namespace headroom {

/// What the images of a numbered series have in common: their path without its last number.
QString seriesOf(QString path);

/// Moves about `fraction` of the samples to Val: the end of each class and of each numbered series.
/// Slices of a stack and frames of a video resemble their neighbours, so a random split would leak training
/// data into validation. Every class keeps at least one training image. Duplicates and augmented copies of
/// one image count once and stay in the same split, for which the samples must have their fingerprints.
void splitValidation(std::vector<Sample>& samples, double fraction);

} // namespace headroom
