#pragma once

#include "core/base/progress_monitor.h"
#include "core/datasets/dataset.h"

// The measurements of a DataSurvey.

namespace headroom {

/// Compares images with their mirror images, by where they are bright, where they have edges, and which way
/// those edges face.
class AsymmetryMeter {
public:
    enum class Axis : std::uint8_t { LeftRight, TopBottom };

    explicit AsymmetryMeter(Axis axis) : m_axis(axis) {}

    /// `tag` is the class of the whole image, or negative.
    void add(const cv::Mat& image, int tag);
    Asymmetry result() const;

private:
    Axis m_axis;
    std::vector<std::pair<cv::Mat, int>> m_differences; // Rows of unit length or zero, with their tags.
};

/// DataSurvey::unevenness, from the mean and the standard deviation of each image's pixels.
double unevennessOf(const std::vector<double>& means, const std::vector<double>& deviations);

/// Measures DataSurvey::thickness on a few training masks, as twice a class's area over its perimeter.
double measureThickness(const Dataset& dataset, const ProgressMonitor& monitor);

} // namespace headroom
