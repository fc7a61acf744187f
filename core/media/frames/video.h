#pragma once

#include <QStringList>

#include <opencv2/core.hpp>

#include <cstdint>
#include <memory>
#include <optional>

namespace headroom {

/// A video that is read sequentially. Frame N is the Nth that is decoded.
class Video {
public:
    virtual ~Video() = default;

    /// Reads the next frame: grey or BGR, and upright as a player shows it. Returns false at the end, or
    /// where the file is damaged.
    virtual bool read(cv::Mat& frame) = 0;
    /// Advances by one frame without retrieving its pixels, which is faster than read().
    virtual bool skip() = 0;
    /// Jumps to a frame at or shortly before `index`, and returns the number of the frame that read() gives
    /// next. The result is empty if that cannot be known for sure, and the video must then be opened again.
    virtual std::optional<std::int64_t> seek(std::int64_t index) = 0;
    /// The number of frames in the header, which may be 0 or too high.
    virtual std::int64_t advertisedFrames() const = 0;
    /// The frame rate is 0 if the file does not give one.
    virtual double framesPerSecond() const = 0;
    /// When a frame is shown, in seconds from the first one. It is empty if the file does not say.
    virtual std::optional<double> secondsAt(std::int64_t index) = 0;
};

/// A video that is being written. The file is complete once this object is destroyed.
class Recording {
public:
    virtual ~Recording() = default;
    /// `frame` must be 8-bit BGR.
    virtual void write(const cv::Mat& frame) = 0;
};

/// Starts writing MPEG-4 video to an MP4 file. Throws Error.
std::unique_ptr<Recording> recordVideo(const QString& path, cv::Size size, double framesPerSecond);

/// Opens a video, or LEAP's frames in HDF5. Any other file has no frames. Throws InputError and Error.
std::unique_ptr<Video> openVideo(const QString& path);

/// The suffixes of the usual video formats, without their dots.
const QStringList& videoSuffixes();
/// Whether a file has one of those.
bool isVideoFile(const QString& path);

} // namespace headroom

/// The codecs are in a module that is loaded on demand, because they would cost every run memory and time.
/// This function opens a video whose frames come as they are stored, not yet upright.
extern "C" headroom::Video* headroomOpenVideo(const char* path);
/// The QImageIOHandler::Transformations that the file's display matrix asks for.
extern "C" int headroomVideoOrientation(const char* path);
/// Returns null if the file cannot be opened for writing.
extern "C" headroom::Recording* headroomRecordVideo(const char* path, int width, int height,
                                                    double framesPerSecond);
