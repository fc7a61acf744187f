#pragma once

#include "core/annotations/pose.h"
#include "core/media/frames/hdf5.h"

#include <QJsonObject>

#include <map>

namespace headroom {

/// The contents of a .slp file.
struct SleapFile {
    struct SkeletonEntry {
        QStringList names;
        std::vector<KeypointPair> edges;
        std::vector<KeypointPair> symmetries;
    };

    struct Instance {
        int skeleton = 0;
        Pose pose;      ///< Keypoints in the skeleton's order. One that is not visible has no position.
        int track = -1; ///< An index in `tracks`, or -1.
        bool isPredicted = false;
    };

    struct VideoEntry {
        QJsonObject backend;
        std::map<int, std::vector<Instance>> frames; ///< The labelled frames, by frame number.

        /// The files that hold the frames: one in all, one for each frame, or none if the frames are
        /// embedded.
        QStringList files() const;
    };

    std::vector<SkeletonEntry> skeletons;
    std::vector<VideoEntry> videos;
    QStringList tracks;
    std::int64_t predictedInstances = 0;
    std::int64_t unconfirmedPoints = 0; ///< Number of points that SLEAP placed and nobody has touched.

    /// Each includes the one before. Predicted instances are otherwise only counted.
    enum class Parts : std::uint8_t { Labels, Tracks, Predictions };

    /// Throws InputError.
    static SleapFile read(const Hdf5File& file, Parts parts);
};

} // namespace headroom
