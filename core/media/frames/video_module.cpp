#include "core/media/frames/video.h"

#include <QImageIOHandler>
#include <QScopeGuard>

#include <opencv2/videoio.hpp>

extern "C" {
#include <libavformat/avformat.h>
}

#include <span>
#include <utility>

namespace {

using Orientation = QImageIOHandler::Transformations;

/// Returns the stream's 3×3 display matrix, or null if it has none.
const std::int32_t* displayMatrixOf(const AVStream& stream)
{
#if LIBAVFORMAT_VERSION_INT >= AV_VERSION_INT(60, 15, 100)
    const AVCodecParameters& codec = *stream.codecpar;
    const AVPacketSideData* const entry =
        av_packet_side_data_get(codec.coded_side_data, codec.nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    return entry != nullptr ? reinterpret_cast<const std::int32_t*>(entry->data) : nullptr;
#else
    return reinterpret_cast<const std::int32_t*>(
        av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr));
#endif
}

/// The matrix maps the stored (x, y) to (a x + c y, b x + d y). The resulting transformation flips first,
/// and then rotates clockwise.
Orientation orientationOfMatrix(const std::int32_t* matrix)
{
    const auto [a, b, c, d] = std::array<std::int64_t, 4>{matrix[0], matrix[1], matrix[3], matrix[4]};
    const bool swapsAxes = std::abs(b) > std::abs(a);
    return Orientation()
        .setFlag(QImageIOHandler::TransformationRotate90, swapsAxes)
        .setFlag(QImageIOHandler::TransformationMirror, swapsAxes ? b < 0 : a < 0)
        .setFlag(QImageIOHandler::TransformationFlip, swapsAxes ? c > 0 : d < 0);
}

/// Returns the stream that OpenCV decodes, or null if there is none.
const AVStream* firstVideoStreamOf(const AVFormatContext& file)
{
    const std::span streams(file.streams, file.nb_streams);
    const auto video = std::ranges::find(streams, AVMEDIA_TYPE_VIDEO,
                                         [](const AVStream* stream) { return stream->codecpar->codec_type; });
    return video != streams.end() ? *video : nullptr;
}

Orientation orientationOf(const char* path)
{
    av_log_set_level(AV_LOG_QUIET);
    AVFormatContext* file = nullptr;
    if (avformat_open_input(&file, path, nullptr, nullptr) < 0)
        return {};
    const AVStream* const video = firstVideoStreamOf(*file);
    const std::int32_t* const matrix = video != nullptr ? displayMatrixOf(*video) : nullptr;
    const Orientation orientation = matrix != nullptr ? orientationOfMatrix(matrix) : Orientation();
    avformat_close_input(&file);
    return orientation;
}

/// The time at which each frame is shown, in milliseconds and in rising order. It comes from the packets, so
/// nothing is decoded. The result is empty if a packet has no time.
std::vector<double> frameTimesOf(const char* path)
{
    AVFormatContext* file = nullptr;
    if (avformat_open_input(&file, path, nullptr, nullptr) < 0)
        return {};
    const auto close = qScopeGuard([&] { avformat_close_input(&file); });
    const AVStream* const stream =
        avformat_find_stream_info(file, nullptr) >= 0 ? firstVideoStreamOf(*file) : nullptr;
    if (stream == nullptr || stream->start_time == AV_NOPTS_VALUE)
        return {};
    AVPacket* packet = av_packet_alloc();
    const auto release = qScopeGuard([&] { av_packet_free(&packet); });
    std::vector<double> times;
    for (; av_read_frame(file, packet) >= 0; av_packet_unref(packet)) {
        if (packet->stream_index != stream->index || (packet->flags & AV_PKT_FLAG_DISCARD) != 0)
            continue;
        if (packet->pts == AV_NOPTS_VALUE)
            return {};
        times.push_back(1000 * av_q2d(stream->time_base) *
                        static_cast<double>(packet->pts - stream->start_time));
    }
    std::ranges::sort(times);
    return std::ranges::adjacent_find(times) == times.end() ? times : std::vector<double>();
}

class OpenCvVideo final : public headroom::Video {
public:
    explicit OpenCvVideo(const char* path) : m_path(path), m_capture(path, cv::CAP_FFMPEG)
    {
        if (!m_capture.isOpened()) // JetPack's OpenCV may have GStreamer instead.
            m_capture.open(path, cv::CAP_GSTREAMER);
        // Whether OpenCV rotates frames, and which way, depends on its version.
        m_capture.set(cv::CAP_PROP_ORIENTATION_AUTO, 0);
    }

    bool read(cv::Mat& frame) override { return m_capture.read(frame); }
    bool skip() override { return m_capture.grab(); }
    double framesPerSecond() const override { return m_capture.get(cv::CAP_PROP_FPS); }

    std::int64_t advertisedFrames() const override
    {
        return static_cast<std::int64_t>(std::max(m_capture.get(cv::CAP_PROP_FRAME_COUNT), 0.0));
    }

    /// OpenCV seeks by the mean frame rate, so it may land on any neighbour. The time of the frame that it
    /// decodes there tells which.
    std::optional<std::int64_t> seek(std::int64_t index) override
    {
        if (times().empty() || !decodesInOrderOfTimes())
            return std::nullopt;
        index = std::min(index, std::ssize(m_times) - 1);
        for (std::int64_t margin = 2; margin <= index; margin *= 4) {
            m_capture.set(cv::CAP_PROP_POS_MSEC, m_times[index - margin]);
            const std::optional<std::int64_t> landing = grabAndIdentify(m_capture);
            // OpenCV gives the time 0 to the last frames, which the decoder releases after the last packet.
            if (landing && *landing > 0 && *landing < index)
                return *landing + 1;
        }
        return std::nullopt;
    }

    std::optional<double> secondsAt(std::int64_t index) override
    {
        if (index < std::ssize(times()) &&
            (std::ssize(m_times) == advertisedFrames() || decodesInOrderOfTimes()))
            return (m_times[index] - m_times.front()) / 1000;
        // AVI stores no times, since its rate is constant. The rate of a raw stream would be a guess.
        if (QByteArray::fromStdString(m_path).toLower().endsWith(".avi") && framesPerSecond() > 0)
            return static_cast<double>(index) / framesPerSecond();
        return std::nullopt;
    }

private:
    const std::vector<double>& times()
    {
        if (!std::exchange(m_hasReadTimes, true))
            m_times = frameTimesOf(m_path.c_str());
        return m_times;
    }

    /// Decodes a frame, and returns its number if its time is among those of the packets.
    std::optional<std::int64_t> grabAndIdentify(cv::VideoCapture& capture) const
    {
        constexpr double tolerance = 1e-3;
        if (!capture.grab())
            return std::nullopt;
        const double time = capture.get(cv::CAP_PROP_POS_MSEC);
        const auto found = std::ranges::lower_bound(m_times, time - tolerance);
        return found != m_times.end() && *found <= time + tolerance ? std::optional(found - m_times.begin())
                                                                    : std::nullopt;
    }

    /// Whether the first frames are the first packets, one for one. That fails for a video that starts with
    /// frames that cannot be decoded, or that has a packet for each field.
    bool decodesInOrderOfTimes()
    {
        if (!m_decodesInOrder) {
            cv::VideoCapture fresh(m_path, cv::CAP_FFMPEG);
            m_decodesInOrder = std::ranges::all_of(
                std::array{0, 1, 2, 3, 4, 5}, [&](int frame) { return grabAndIdentify(fresh) == frame; });
        }
        return *m_decodesInOrder;
    }

    std::string m_path;
    cv::VideoCapture m_capture;
    std::vector<double> m_times;
    bool m_hasReadTimes = false;
    std::optional<bool> m_decodesInOrder;
};

class OpenCvRecording final : public headroom::Recording {
public:
    OpenCvRecording(const char* path, cv::Size size, double fps)
        : m_writer(path, cv::VideoWriter::fourcc('m', 'p', '4', 'v'), fps, size)
    {
    }

    bool isOpen() const { return m_writer.isOpened(); }
    void write(const cv::Mat& frame) override { m_writer.write(frame); }

private:
    cv::VideoWriter m_writer;
};

} // namespace

headroom::Video* headroomOpenVideo(const char* path)
{
    return new OpenCvVideo(path);
}

int headroomVideoOrientation(const char* path)
{
    return orientationOf(path).toInt();
}

headroom::Recording* headroomRecordVideo(const char* path, int width, int height, double framesPerSecond)
{
    auto recording = std::make_unique<OpenCvRecording>(path, cv::Size(width, height), framesPerSecond);
    return recording->isOpen() ? recording.release() : nullptr;
}
