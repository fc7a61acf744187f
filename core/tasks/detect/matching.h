#pragma once

#include "core/nn/anchors.h"

// Matching keeps one best box for each candidate, and never a table of all pairs. So its memory does not
// depend on how many boxes an image has.

namespace headroom {

/// What an anchor or a proposal should learn.
struct Match {
    static constexpr int background = -1;
    static constexpr int nothing = -2; ///< It is too close to an object to count as background.

    int box = background; ///< An index, or one of the above.
    float iou = 0;        ///< With the object that it overlaps most.

    bool isObject() const { return box >= 0; }
};

/// An IoU from `object` up is a match, and one below `background` is none.
struct MatchThresholds {
    float object;
    float background;
};

/// By anchor. Each object also gets the anchor that suits it best, however poorly.
std::vector<Match> matchAnchors(const nn::AnchorGrid& anchors, const Boxes& boxes,
                                MatchThresholds thresholds);
Match matchProposal(const Bounds& proposal, const Boxes& boxes, MatchThresholds thresholds);

} // namespace headroom
