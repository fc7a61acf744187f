#pragma once

#include "core/projects/image_labels.h"
#include "core/tasks/scoring.h"

/// How far a prediction can be trusted, judged without labels or by a few.
namespace headroom {

/// How unsure a model is, from 0 to 1. `threshold` is the score from which an object counts as found.
double doubtOf(const Prediction& prediction, double threshold);

/// The longest way that a keypoint or a box's centre has to its nearest match in the next frame, in lengths
/// of its object. It is 1 if one frame has objects and the other has none.
double jumpBetween(const Annotations& frame, const Annotations& next);

/// Finds the score from which proposed objects leave the fewest to reject or to draw.
class ThresholdFit {
public:
    /// Only the complete parts of the image count.
    void add(const ImageLabels& labels, const Annotations& predicted);
    /// It is empty while too few objects have been seen.
    std::optional<double> best() const;

private:
    std::vector<std::pair<float, bool>> m_detections; // The score of each, and whether it has a label.
};

} // namespace headroom
