#include "core/data/frames/tiff_pages.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <opencv2/imgcodecs.hpp>

namespace headroom {

TiffPages::TiffPages(QString path) : m_path(std::move(path)), m_count(countIn(m_path)) {}

int TiffPages::countIn(const QString& path)
try {
    const bool isTiff = path.section('.', -1).startsWith("tif", Qt::CaseInsensitive);
    return isTiff ? std::max(static_cast<int>(cv::imcount(path.toStdString())), 1) : 1;
} catch (const cv::Exception&) {
    return 1; // It is reported when it is decoded.
}

cv::Mat TiffPages::decode(int frame) const
{
    std::vector<cv::Mat> pages;
    try {
        cv::imreadmulti(m_path.toStdString(), pages, frame, 1, cv::IMREAD_ANYDEPTH | cv::IMREAD_ANYCOLOR);
    } catch (const cv::Exception& error) {
        if (error.code == cv::Error::StsNoMem)
            throw;
    }
    if (pages.empty() || pages.front().empty())
        throw InputError(fill(Tr::tr("%1: its page %2 is damaged"), m_path, frame));
    return pages.front();
}

} // namespace headroom
