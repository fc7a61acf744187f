#pragma once

#include "core/data/frames/frame_cursor.h"
#include "core/inference/inference.h"

#include <QImage>

namespace headroom {

class TrainedModel;

/// A model's answers for the frames of a video, in any order. It stays on one thread.
class Playback {
public:
    struct Frame {
        std::int64_t index = 0;
        std::int64_t frames = 0; ///< In the video, as far as that is known by now.
        QImage picture;
        QImage overlay; ///< The mask or the confidence maps, if the task has either.
        Labels labels;
        double confidence = 0;
    };

    /// Throws InputError and Error.
    Playback(const ModelChoice& choice, const QString& video);
    ~Playback();

    double framesPerSecond() const { return m_cursor.framesPerSecond(); }
    /// The last frame stands in for any past it. Throws InputError and Cancelled.
    Frame at(std::int64_t index, const Monitor& monitor);

private:
    FrameCursor m_cursor;
    std::unique_ptr<TrainedModel> m_trained;
};

} // namespace headroom
