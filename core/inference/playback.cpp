#include "core/inference/playback.h"

#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "core/datasets/range_guard.h"
#include "core/inference/folder_inputs.h"
#include "core/inference/regions/region_prediction.h"
#include "core/inference/trained_model.h"

#include <QFileInfo>

namespace headroom {

Playback::Playback(const ModelChoice& choice, const QString& input, const ProgressMonitor& monitor)
    : m_input(input)
{
    if (const std::optional<CameraAddress> address = CameraAddress::parse(input)) {
        m_input = address->name();
        m_camera = std::make_unique<Camera>(*address, monitor.stop);
    } else if (const QFileInfo file(input); file.isDir()) {
        m_images = listInputs(input, monitor);
        if (m_images.images.isEmpty())
            throw InputError(fill(Tr::tr("%1: holds no images"), input));
    } else if (isImageFile(input)) {
        m_images = {file.path(), {file.fileName()}};
    } else {
        m_video = std::make_unique<FrameCursor>(input);
    }
    m_trained = std::make_unique<TrainedModel>(choice, openForUse(choice));
}

Playback::~Playback() = default;

double Playback::framesPerSecond() const
{
    constexpr double slideshowRate = 2;
    return m_video ? m_video->framesPerSecond() : slideshowRate;
}

Playback::Frame Playback::at(std::int64_t index, const ProgressMonitor& monitor)
{
    if (m_camera)
        return predictLive(monitor.stop);
    if (m_video) {
        const cv::Mat pixels = m_video->at(index, monitor);
        Frame frame{index, m_video->frames()};
        predictInto(frame, pixels, monitor.stop);
        return frame;
    }
    index = std::min<std::int64_t>(index, m_images.images.size() - 1);
    Frame frame{index, m_images.images.size(), m_images.images[index]};
    try {
        const ImageRef image = probeImage(m_images.absolute(frame.name));
        if (const Recipe& recipe = m_trained->run().recipe;
            recipe.labels().hasRegions && spansRegions(recipe, scaledBy(image.size, 0.5)))
            throw InputError(
                fill(Tr::tr("%1 is too large for a preview. “Predict all” works through it by region."),
                     frame.name));
        std::optional<ImageRef> admitted; // admit() decodes the image, so it waits for the memory plan.
        const auto read = [&](const PixelFormat& format, cv::Size size) {
            std::vector<Problem> unused;
            if (!admitted)
                admitted = RangeGuard(m_trained->run().recipe.profile, unused).admit(image);
            return readImage(*admitted, format, size);
        };
        predictInto(frame, image.size,
                    imageDecodingBytes(image, m_trained->run().recipe.framing.scaledSize(image.size)), read,
                    monitor.stop);
    } catch (const Error& error) {
        frame.failure = messageOf(error);
    }
    return frame;
}

Playback::Frame Playback::predictLive(const std::stop_token& stop)
{
    const std::optional<Camera::Frame> newest = m_camera->next(stop);
    if (!newest)
        return {.failure = describeLoss(*m_camera), .liveRate = LiveRate()};
    Frame frame{newest->index};
    predictInto(frame, newest->pixels, stop);
    m_meter.count(*newest);
    frame.liveRate = m_meter.rate();
    return frame;
}

void Playback::predictInto(Frame& frame, const cv::Mat& pixels, const std::stop_token& stop)
{
    if (!m_planned)
        checkVideoCompatible(m_trained->run().recipe.profile, pixels, m_input);
    predictInto(
        frame, pixels.size(), bytesOf(pixels),
        [&](const PixelFormat& format, cv::Size size) { return convertImage(pixels, format, size); }, stop);
}

void Playback::predictInto(Frame& frame, cv::Size size, Bytes decoding, const Reader& read,
                           const std::stop_token& stop)
{
    constexpr int longestSide = 2048;
    constexpr Bytes perShownPixel = 16; // the picture and its overlay, here and in the view
    const Recipe& recipe = m_trained->run().recipe;
    const cv::Size shown = fitWithin(size, longestSide);
    const cv::Size scaled = recipe.framing.scaledSize(size);
    if (const std::pair demand(size, decoding); m_planned != demand) {
        m_planned.reset();
        m_trained->planFor({{size, pixelCount(scaled) * recipe.profile.pixels.bytesPerPixel(),
                             decoding + perShownPixel * pixelCount(shown), m_input}});
        m_planned = demand;
    }
    const InferenceInput inferenceInput{{read(recipe.profile.pixels, scaled)}, shown, true};
    const Prediction prediction = m_trained->predict({&inferenceInput, 1}, stop).front();

    frame.picture = toPicture(read(recipe.profile.pixels.inColour(), shown));
    frame.labels = prediction.labels;
    const double shrinkage = static_cast<double>(pixelCount(shown)) / static_cast<double>(pixelCount(size));
    ObjectFilter{.minArea = cvRound(shrinkage * recipe.task().filterOf(recipe).minArea)}.apply(frame.labels);
    frame.minScore = recipe.labels().hasRegions ? recipe.task().filterOf(recipe).minScore : confidentScore;
    frame.confidence = prediction.confidence;
    if (!prediction.heatmap.empty())
        frame.heatmaps = toHeatmapOverlay(prediction.heatmap)
                             .scaled(frame.picture.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace headroom
