#pragma once

#include "core/annotations/region.h"

#include <map>
#include <span>

namespace headroom {

/// Collects the objects of a label image, in which all pixels of one value are one object. It takes a few
/// rows at a time, so the image need not fit in memory.
class LabelImageScanner {
public:
    /// `values` are the next rows, from the top down.
    void add(const cv::Mat_<int>& values);
    /// The object of each value but 0.
    std::map<int, Instance> objects() const;

private:
    std::map<int, std::vector<cv::Rect>> m_spans; // Each is one row high.
    int m_row = 0;
};

inline std::map<int, Instance> objectsByValue(const cv::Mat_<int>& labelImage)
{
    LabelImageScanner scanner;
    scanner.add(labelImage);
    return scanner.objects();
}

/// Paints `area` of the label image in which object i has the value i + 1. `type` is CV_16U or CV_32S.
cv::Mat labelImageOf(std::span<const Instance> objects, cv::Rect area, int type);

} // namespace headroom
