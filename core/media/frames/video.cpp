#include "core/media/frames/video.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/media/frames/hdf5_frames.h"
#include "core/media/frames/video_library.h"

#include <QFileInfo>

namespace headroom {

namespace {

class LeapVideo final : public Video {
public:
    explicit LeapVideo(const QString& path) : m_frames(Hdf5Frames::ofLeap(path)) {}

    bool read(cv::Mat& frame) override
    try {
        frame = m_frames->decode(m_next);
        return skip();
    } catch (const InputError&) {
        if (m_next == 0) // A failure at the first frame is more than a damaged end.
            throw;
        return false;
    }

    bool skip() override { return m_frames->holds(m_next++); }
    std::optional<std::int64_t> seek(std::int64_t index) override
    {
        m_next = static_cast<int>(std::min<std::int64_t>(index, m_frames->count() - 1));
        return m_next;
    }
    std::int64_t advertisedFrames() const override { return m_frames->count(); }
    double framesPerSecond() const override { return 0; }
    std::optional<double> secondsAt(std::int64_t /*index*/) override { return std::nullopt; }

private:
    std::shared_ptr<const Hdf5Frames> m_frames;
    int m_next = 0;
};

class UprightVideo final : public Video {
public:
    UprightVideo(std::unique_ptr<Video> stored, QImageIOHandler::Transformations orientation)
        : m_stored(std::move(stored)), m_orientation(orientation)
    {
    }

    bool read(cv::Mat& frame) override
    {
        if (!m_stored->read(frame))
            return false;
        frame = turnUpright(frame, m_orientation);
        return true;
    }

    bool skip() override { return m_stored->skip(); }
    std::optional<std::int64_t> seek(std::int64_t index) override { return m_stored->seek(index); }
    std::int64_t advertisedFrames() const override { return m_stored->advertisedFrames(); }
    double framesPerSecond() const override { return m_stored->framesPerSecond(); }
    std::optional<double> secondsAt(std::int64_t index) override { return m_stored->secondsAt(index); }

private:
    std::unique_ptr<Video> m_stored;
    QImageIOHandler::Transformations m_orientation;
};

} // namespace

std::unique_ptr<Video> openVideo(const QString& path)
{
    if (Hdf5File::recognizes(path))
        return std::make_unique<LeapVideo>(path);
    const QByteArray name = QFile::encodeName(path);
    const int orientation =
        fromVideoModule<decltype(headroomVideoOrientation)>("headroomVideoOrientation")(name.constData());
    return std::make_unique<UprightVideo>(std::unique_ptr<Video>(fromVideoModule<decltype(headroomOpenVideo)>(
                                              "headroomOpenVideo")(name.constData())),
                                          QImageIOHandler::Transformations::fromInt(orientation));
}

std::unique_ptr<Recording> recordVideo(const QString& path, cv::Size size, double framesPerSecond)
{
    std::unique_ptr<Recording> recording(
        fromVideoModule<decltype(headroomRecordVideo)>("headroomRecordVideo")(
            QFile::encodeName(path).constData(), size.width, size.height, framesPerSecond));
    if (!recording)
        throw Error(fill(Tr::tr("%1: cannot be written, or this OpenCV has no MPEG-4 encoder"), path));
    return recording;
}

const QStringList& videoSuffixes()
{
    static const QStringList suffixes{"mp4", "m4v", "avi", "mov", "mkv", "webm", "mpg", "mpeg", "wmv", "mj2"};
    return suffixes;
}

bool isVideoFile(const QString& path)
{
    return videoSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace headroom
