#include "core/data/frames/video.h"

#include <opencv2/videoio.hpp>

namespace {

class OpenCvVideo final : public headroom::Video {
public:
    explicit OpenCvVideo(const char* path) : m_capture(path, cv::CAP_FFMPEG)
    {
        if (!m_capture.isOpened()) // JetPack's OpenCV may have GStreamer instead.
            m_capture.open(path, cv::CAP_GSTREAMER);
    }

    bool read(cv::Mat& frame) override { return m_capture.read(frame); }
    bool skip() override { return m_capture.grab(); }
    double framesPerSecond() const override { return m_capture.get(cv::CAP_PROP_FPS); }

    std::int64_t advertisedFrames() const override
    {
        return static_cast<std::int64_t>(std::max(m_capture.get(cv::CAP_PROP_FRAME_COUNT), 0.0));
    }

private:
    cv::VideoCapture m_capture;
};

class OpenCvRecording final : public headroom::Recording {
public:
    OpenCvRecording(const char* path, cv::Size size, double rate)
        : m_writer(path, cv::VideoWriter::fourcc('m', 'p', '4', 'v'), rate, size)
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

headroom::Recording* headroomRecordVideo(const char* path, int width, int height, double framesPerSecond)
{
    auto recording = std::make_unique<OpenCvRecording>(path, cv::Size(width, height), framesPerSecond);
    return recording->isOpen() ? recording.release() : nullptr;
}
