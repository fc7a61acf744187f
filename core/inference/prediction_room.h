#pragma once

#include "core/base/error.h"
#include "core/planning/target.h"
#include "core/tasks/recipe.h"

namespace headroom {

/// Finds the largest window in which a model can predict within its memory.
///
/// A limit that was set for training gives way, with a warning, if even the smallest tile cannot keep it.
class PredictionRoom {
public:
    enum class Limits : std::uint8_t { Inherited, Given };

    /// Throws NoRoom if not even the weights fit.
    PredictionRoom(Recipe recipe, Target target, Limits limits, Warn warn);

    /// The recipe's own `tile` if that fits an image of this size, or else the largest that does. `beside` is
    /// what the caller holds meanwhile. Throws NoRoom, which names `path`.
    int tileFor(cv::Size original, Bytes beside, const QString& path);

private:
    Bytes budget() const;
    bool fits(cv::Size original, int tile, Bytes beside);
    Bytes tensorsFor(cv::Size window);
    bool liftLimits();

    Recipe m_recipe;
    Target m_target;
    Limits m_limits;
    Warn m_warn;
    std::map<std::pair<int, int>, Bytes> m_tensors; // by window
    Bytes m_lastNeed = 0;
    bool m_hasToldOfTiles = false;
};

} // namespace headroom
