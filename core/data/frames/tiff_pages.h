#pragma once

#include "core/data/frames/frame_store.h"

#include <QString>

namespace headroom {

/// The pages of a TIFF stack.
class TiffPages final : public FrameStore {
public:
    explicit TiffPages(QString path);

    /// 1 for a file that is no TIFF.
    static int countIn(const QString& path);

    int count() const { return m_count; }
    bool holds(int frame) const override { return frame >= 0 && frame < m_count; }
    cv::Mat decode(int frame) const override;

private:
    QString m_path;
    int m_count;
};

} // namespace headroom
