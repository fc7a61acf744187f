#pragma once

#include "core/base/progress_monitor.h"
#include "core/inference/regions/region_grid.h"
#include "core/tasks/recipe.h"

namespace headroom {

class TrainedModel;

/// Whether a model that works in tiles would see this image as several regions.
bool spansRegions(const Recipe& recipe, cv::Size image);

/// Predicts for an image of any size, one region after the other. Its functions throw InputError,
/// OutOfMemoryError, Error and Cancelled.
class RegionPrediction {
public:
    RegionPrediction(TrainedModel& trained, ImageRef image, const ProgressMonitor& monitor);

    std::vector<Instance> objects();
    /// Writes the semantic mask as a tiled TIFF, and returns the number of pixels of each class.
    std::vector<std::int64_t> writeMask(const QString& path);

private:
    /// The labels are in the coordinates of the region's window.
    void forEachRegion(const std::function<void(int region, const Annotations& labels)>& take);
    void planWith(Bytes more);

    TrainedModel& m_trained;
    const Recipe& m_recipe;
    ImageRef m_image;
    const ProgressMonitor& m_monitor;
    RegionGrid m_grid;
};

} // namespace headroom
