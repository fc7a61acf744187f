#include "core/inference/playback.h"

#include "core/data/pictures.h"
#include "core/inference/trained_model.h"

namespace headroom {

Playback::Playback(const ModelChoice& choice, const QString& video)
    : m_cursor(video), m_trained(std::make_unique<TrainedModel>(choice))
{
}

Playback::~Playback() = default;

Playback::Frame Playback::at(std::int64_t index, const Monitor& monitor)
{
    const cv::Mat pixels = m_cursor.at(index, monitor);
    const Recipe& recipe = m_trained->run().recipe;
    // The cursor keeps its frame, and colours are converted in place.
    const auto conformed = [&](const PixelFormat& format, cv::Size size) {
        return conformImage(pixels.clone(), format, size);
    };
    const Prediction prediction = m_trained->model().predict(
        {{conformed(recipe.profile.pixels, recipe.framing.scaledSize(pixels.size()))}, pixels.size(), true},
        monitor.stop);

    PixelFormat shown = recipe.profile.pixels;
    shown.channels = 3;
    Frame frame{index, m_cursor.frames(), toPicture(conformed(shown, pixels.size())),
                {},    prediction.labels, prediction.confidence};
    if (!prediction.maps.empty())
        frame.overlay = toGlow(prediction.maps)
                            .scaled(frame.picture.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    else if (!prediction.labels.mask.empty())
        frame.overlay = toOverlay(prediction.labels.mask);
    return frame;
}

} // namespace headroom
