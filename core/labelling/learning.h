#pragma once

#include "core/inference/model_use.h"
#include "core/labelling/rounds.h"
#include "core/training/events.h"

namespace headroom {

/// How long a round trains and proposes. With what comes before and between, it takes under a minute.
inline constexpr std::chrono::seconds roundTrainingTime{33};
inline constexpr std::chrono::seconds roundProposingTime{8};

struct LearningRequest {
    /// Any but `data`. Without a length, the round trains for `roundTrainingTime`. Without `weights`, it goes
    /// on from the last round's if the network is still the same.
    Settings settings;
    std::vector<ImageId> first; ///< These get their proposals before the others.
};

/// Fine-tunes a model on a snapshot of the labels, scores it on the validation images, and stores its
/// proposals. Editing may go on meanwhile. Throws InputError, OutOfMemoryError, Error and Cancelled.
Round learnFrom(const LabelProject& project, const LearningRequest& request, const RunControl& control,
                const EventSink& sink);

/// The model of the last round. Throws InputError without one.
ModelChoice lastModelOf(const LabelProject& project);

} // namespace headroom
