#include "core/media/frames/picture_recorder.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <opencv2/imgproc.hpp>

namespace headroom {

void PictureRecorder::add(QImage& picture)
{
    cv::Mat frame;
    cv::cvtColor(cv::Mat(picture.height(), picture.width(), CV_8UC4, picture.bits(), picture.bytesPerLine()),
                 frame, cv::COLOR_BGRA2BGR);
    // The codec would drop an odd last row or column.
    cv::copyMakeBorder(frame, frame, 0, frame.rows % 2, 0, frame.cols % 2, cv::BORDER_REPLICATE);
    if (!m_video) {
        m_size = frame.size();
        m_video = recordVideo(m_path, m_size, m_framesPerSecond);
    }
    // A camera may come back with another size, and the encoder would drop those frames.
    if (frame.size() != m_size)
        cv::resize(frame, frame, m_size);
    m_video->write(frame);
}

QString PictureRecorder::finish()
{
    m_video.reset();
    // The encoder does not report a full disk. It writes the index last, so a truncated file cannot be
    // opened.
    const bool isReadable = openVideo(m_path)->skip();
    if (!isReadable)
        throw Error(fill(Tr::tr("%1: could not be written to its end. Is the disk full?"), m_path));
    return m_path;
}

} // namespace headroom
