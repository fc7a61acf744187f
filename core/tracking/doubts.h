#pragma once

#include "core/tracking/detection.h"

#include <map>

namespace headroom {

/// A track's detection in one frame, reduced to what a timeline and a trail show.
struct Sighting {
    int row = 0; ///< The frame's place among the predicted ones.
    cv::Point2f centre;
    float size = 0;
    float score = 1;
};

/// The sightings of each track, by rising row.
using Tracks = std::map<int, std::vector<Sighting>>;

/// A moment at which identities may have been mixed up.
struct Doubt {
    enum class Kind : std::uint8_t {
        Contact, ///< Two animals come nearer than half their size. The row is that of their nearest approach.
        Jump,    ///< A step is far longer than the track's usual ones, and those just before.
        Gap,     ///< The track comes back after frames without it, or begins after another has ended.
    };

    Kind kind = Kind::Contact;
    int row = 0;
    int track = 0;
    int other = noTrack; ///< The nearest other track, which a swap would concern.
};

/// All doubts by rising row.
std::vector<Doubt> doubtsAbout(const Tracks& tracks);
/// The word for a kind in JSON.
QString nameOf(Doubt::Kind kind);
QString titleOf(Doubt::Kind kind);

} // namespace headroom
