#pragma once

#include "core/media/frames/video.h"

#include <QImage>

namespace headroom {

/// Records pictures as an MP4 file, at the size of the first. Its functions throw Error.
class PictureRecorder {
public:
    /// An unknown rate is given as 0, and becomes 30.
    PictureRecorder(QString path, double framesPerSecond)
        : m_path(std::move(path)), m_framesPerSecond(framesPerSecond >= 1 ? framesPerSecond : 30)
    {
    }

    /// `picture` must be in QImage::Format_RGB32.
    void add(QImage& picture);
    /// Completes the file, and returns its path.
    QString finish();

private:
    QString m_path;
    double m_framesPerSecond;
    std::unique_ptr<Recording> m_video;
    cv::Size m_size;
};

} // namespace headroom
