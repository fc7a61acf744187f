#pragma once

#include "core/base/progress_monitor.h"
#include "core/media/frames/frame_cache.h"
#include "core/media/image_file.h"

#include <set>

namespace headroom {

/// The labelled frames of a video. Finding a frame may take decoding all before it, so that is done
/// once, and the frames are kept as PNG files in the frame cache.
class ExtractedFrames final : public FrameStore {
public:
    /// Throws Error if the cache cannot be written or would fill its disk, and Cancelled on a stop request.
    ExtractedFrames(const QString& video, const std::set<int>& wanted, const ProgressMonitor& monitor);

    cv::Mat decode(int frame) const override;
    /// Returns false for a frame past the video's end, or past the point where it is damaged.
    bool holds(int frame) const override;

private:
    QString fileOf(int frame) const;

    frame_cache::Lease m_lease;
};

} // namespace headroom
