#pragma once

#include "core/memory/ladder.h"
#include "core/planning/plan.h"
#include "core/planning/target.h"
#include "core/tasks/recipe.h"

#include <stop_token>

namespace headroom {

/// What a run has learned the hard way. It overrides `micro_batch` and `recompute`.
struct Restraint {
    nn::Cut fastestCut;
    int questionsAtOnce = 1;
    bool keepsNoSpareData = false; ///< No cache, and the least queue and loader threads.
    Bytes unforeseenTensors = 0;   ///< By how much a measurement exceeded the dry run.
};

/// The fastest plan that fits; or if none does, the leanest that the settings allow. Throws Cancelled.
Plan makePlan(const Recipe& recipe, const Dataset& dataset, const Target& target,
              const std::optional<Restraint>& restraint = {}, const std::stop_token& stop = {});

/// The peak of the tighter memory if a batch were computed at once with nothing recomputed, as other
/// tools do.
Bytes peakUncut(const Recipe& recipe, const Dataset& dataset, const Target& target);

Ladder ladderOf(const Recipe& recipe);

/// The peak of the tensors of a model that only predicts, in windows of this size.
Bytes tensorsToPredict(const Recipe& recipe, const Target& target, cv::Size window);
/// oneDNN's own code, and the kernels that it compiles: one per convolution, direction and input shape.
Bytes convolutionCodeBytes(const nn::Graph& graph, int windowShapes);
/// What a `memory` setting comes to where there is this much room.
Bytes budgetFor(Auto<Bytes> limit, Bytes room);

/// The most that a run may take of `room`, whatever its limit says: the kernel needs some too.
inline Bytes safeShareOf(Bytes room)
{
    return room / 20 * 19;
}

} // namespace headroom
