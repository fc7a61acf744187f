#include "core/media/frames/extracted_frames.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/media/frames/video.h"
#include "core/media/image_file.h"
#include "core/system/disk.h"

#include <QFileInfo>

#include <opencv2/core.hpp>

namespace headroom {

namespace {

/// Most laboratory videos are grey, and such frames take a third of the space when stored as one channel.
QByteArray encodeFrame(const cv::Mat& frame)
{
    std::vector<cv::Mat> colours;
    cv::split(frame, colours);
    const bool isGrey = std::ranges::all_of(
        colours, [&](const cv::Mat& each) { return cv::norm(each, colours.front(), cv::NORM_INF) == 0; });
    return encodePng(isGrey ? colours.front() : frame);
}

/// Evicts other videos from the cache to fit about `bytes` more. Throws DiskFull if that would leave too
/// little disk space for checkpoints.
void makeCacheSpace(Bytes bytes, const QString& video)
{
    constexpr Bytes leftFree = 256 * MiB;
    frame_cache::trimTo(std::max<Bytes>(frame_cache::limit() - bytes, 0));
    const auto lacksSpace = [&] {
        return freeDiskBytes(frame_cache::folder().toStdString()) < bytes + std::min(bytes, leftFree);
    };
    if (lacksSpace())
        frame_cache::trimTo(0);
    if (lacksSpace())
        throw DiskFull(
            fill(Tr::tr("%1: its labelled frames need about %2 in %3, which that disk cannot spare. Free "
                        "some space, or point XDG_CACHE_HOME at another disk."),
                 video, formatBytes(bytes), frame_cache::folder()));
}

} // namespace

ExtractedFrames::ExtractedFrames(const QString& video, const std::set<int>& wanted,
                                 const ProgressMonitor& monitor)
    : m_lease(video)
{
    std::set<int> missing = wanted;
    std::erase_if(missing, [this](int frame) { return holds(frame); });
    if (missing.empty())
        return;

    constexpr std::int64_t farFrames = 1000;
    std::unique_ptr<Video> frames = openVideo(video);
    bool canSeek = true;
    cv::Mat pixels;
    for (std::int64_t next = 0; const int frame : missing) {
        if (canSeek && frame > next + farFrames) {
            const std::optional<std::int64_t> landing = frames->seek(frame);
            canSeek = landing.has_value();
            next = landing.value_or(0);
            if (!canSeek)
                frames = openVideo(video);
        }
        for (; next <= frame; ++next) {
            monitor.report(next, *missing.rbegin());
            const bool hasFrame = next == frame ? frames->read(pixels) : frames->skip();
            if (!hasFrame)
                return;
        }
        const QByteArray png = encodeFrame(pixels);
        if (frame == *missing.begin())
            makeCacheSpace(png.size() * std::ssize(missing), video);
        writeFile(fileOf(frame), png);
    }
    frame_cache::trimTo(frame_cache::limit());
}

cv::Mat ExtractedFrames::decode(int frame) const
{
    cv::Mat pixels = decodeStored(fileOf(frame));
    if (pixels.channels() == 1) // The video's decoder gave three channels.
        cv::merge(std::vector(3, pixels), pixels);
    return pixels;
}

bool ExtractedFrames::holds(int frame) const
{
    return QFileInfo::exists(fileOf(frame));
}

QString ExtractedFrames::fileOf(int frame) const
{
    return fill("%1/%2.png", m_lease.folder(), frame);
}

} // namespace headroom
