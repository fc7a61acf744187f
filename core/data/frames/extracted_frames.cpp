#include "core/data/frames/extracted_frames.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/frames/video.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QStandardPaths>

#include <opencv2/imgcodecs.hpp>

namespace headroom {

namespace {

QString cacheFolderOf(const QFileInfo& video)
{
    const QString identity =
        fill("%1\n%2\n%3", video.canonicalFilePath(), video.size(), video.lastModified().toMSecsSinceEpoch());
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/headroom/frames/" +
           QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex().left(24);
}

} // namespace

ExtractedFrames::ExtractedFrames(const QString& video, const std::set<int>& wanted, const Monitor& monitor)
    : m_folder(cacheFolderOf(QFileInfo(video)))
{
    std::set<int> missing = wanted;
    std::erase_if(missing, [this](int frame) { return holds(frame); });
    if (missing.empty())
        return;

    const std::unique_ptr<Video> frames = openVideo(video);
    cv::Mat pixels;
    for (int frame = 0, last = *missing.rbegin(); frame <= last; ++frame) {
        monitor.report(frame, last);
        if (!(missing.contains(frame) ? frames->read(pixels) : frames->skip()))
            return;
        if (missing.contains(frame)) {
            std::vector<uchar> png;
            cv::imencode(".png", pixels, png);
            makeFolder(m_folder);
            writeFile(fileOf(frame), QByteArrayView(png).toByteArray());
        }
    }
}

cv::Mat ExtractedFrames::decode(int frame) const
{
    return decodeStored(fileOf(frame));
}

bool ExtractedFrames::holds(int frame) const
{
    return QFileInfo::exists(fileOf(frame));
}

QString ExtractedFrames::fileOf(int frame) const
{
    return fill("%1/%2.png", m_folder, frame);
}

} // namespace headroom
