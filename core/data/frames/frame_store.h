#pragma once

#include <opencv2/core.hpp>

namespace headroom {

/// Many images of one size in one file. Any thread may read them.
class FrameStore {
public:
    virtual ~FrameStore() = default;

    virtual bool holds(int frame) const = 0;
    /// The pixels as stored: any depth, grey or BGR. They are the caller's own. Throws InputError.
    virtual cv::Mat decode(int frame) const = 0;
    /// Then no cache needs to keep them.
    virtual bool isInMemory() const { return false; }
};

} // namespace headroom
