#pragma once

#include "core/inference/model_use.h"
#include "core/inference/prediction_room.h"
#include "core/memory/arena.h"
#include "core/training/model.h"

namespace headroom {

/// A run's model, loaded from one of its checkpoints for use.
class TrainedModel {
public:
    /// `run` is what openForUse() gives. Throws InputError, NoRoom and Error.
    TrainedModel(const ModelChoice& choice, Run run);

    /// Whether those of an earlier image are kept where they are smaller.
    enum class Tiles : std::uint8_t { Largest, OnlyShrink };
    /// Readies it for an image of this size, in tiles if need be. `beside` is what the caller will hold
    /// meanwhile. Throws NoRoom.
    void makeRoomFor(cv::Size original, Bytes beside, const QString& path, Tiles tiles = Tiles::Largest);

    const Run& run() const { return m_run; }
    std::int64_t step() const { return m_step; }
    Model& model() { return m_model; }
    const Target& target() const { return m_target; }

private:
    ArenaUse m_arena; // first, so that it outlives the weights
    Run m_run;
    Target m_target;
    PredictionRoom m_room;
    Model m_model;
    std::int64_t m_step;
};

} // namespace headroom
