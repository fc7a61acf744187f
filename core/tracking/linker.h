#pragma once

#include "core/tracking/motion_model.h"

namespace headroom {

/// Links the detections of consecutive frames into fragments. It ends a fragment at a gap and at any doubt,
/// and leaves those to joinFragments(), which also knows what came after.
class Linker {
public:
    /// Frames come in rising order. Returns the index of each detection's fragment.
    std::vector<int> add(std::int64_t frame, std::span<const Detection> detections);

    struct Result {
        std::vector<Fragment> fragments; ///< In the order of their first ticks.
        MotionModel model;
    };
    Result finish() &&;

private:
    /// A fragment that reaches the latest frame.
    struct Open {
        int fragment = 0;
        std::deque<MotionState> history;
    };

    /// Returns how many ticks have passed since the frame before.
    std::int64_t advanceTo(std::int64_t frame);
    /// The index in `m_open` that each detection continues, or -1.
    std::vector<int> certainPredecessorsOf(std::span<const Silhouette> silhouettes);
    bool isPlausible(const MotionState& last, double miss);
    void extend(Open& open, const Detection& detection, const Silhouette& silhouette);

    Result m_result;
    std::vector<Open> m_open;
    std::optional<std::int64_t> m_frame;
    std::int64_t m_tick = 0;
    double m_framesPerTick = 0;
    RunningMoments m_miss; // by how many pixels a detection misses the place where it was expected
};

} // namespace headroom
