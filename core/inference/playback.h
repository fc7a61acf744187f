#pragma once

#include "core/formats/listing.h"
#include "core/inference/model_use.h"
#include "core/media/camera/live_meter.h"
#include "core/media/frames/frame_cursor.h"

#include <QImage>

namespace headroom {

class TrainedModel;

/// Predicts on demand for the frames of a video or the images of a folder, in any order, or for a camera's
/// newest frame. One thread at a time may use it.
class Playback {
public:
    struct Frame {
        std::int64_t index = 0;
        std::int64_t frames = 0; ///< Total number of frames, as far as it is known by now.
        QString name;            ///< The image's name. Empty for a video.
        QString failure;         ///< Why the image or the camera has no prediction. Empty on success.
        QImage picture;
        QImage heatmaps;    ///< A layer for the picture, if the task has heatmaps.
        Annotations labels; ///< Predictions in the coordinates of `picture`, which may be scaled down.
        double confidence = 0;
        double minScore = 0; ///< The threshold that suits the model.
        std::optional<LiveRate> liveRate;
    };

    /// Throws InputError, OutOfMemoryError, Error and Cancelled.
    Playback(const ModelChoice& choice, const QString& input, const ProgressMonitor& monitor);
    ~Playback();

    double framesPerSecond() const;
    /// An index past the end gives the last frame, and a camera ignores it. Throws InputError and Cancelled.
    Frame at(std::int64_t index, const ProgressMonitor& monitor);

private:
    using Reader = std::function<cv::Mat(const PixelFormat&, cv::Size)>;
    Frame predictLive(const std::stop_token& stop);
    void predictInto(Frame& frame, const cv::Mat& pixels, const std::stop_token& stop);
    void predictInto(Frame& frame, cv::Size size, Bytes decoding, const Reader& read,
                     const std::stop_token& stop);

    QString m_input;
    std::unique_ptr<FrameCursor> m_video;
    std::unique_ptr<Camera> m_camera;
    LiveMeter m_meter;
    Listing m_images;
    std::unique_ptr<TrainedModel> m_trained;
    std::optional<std::pair<cv::Size, Bytes>> m_planned; // the image size and the memory for decoding
};

} // namespace headroom
