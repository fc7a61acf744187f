#include "core/pipeline/mosaic.h"

#include "core/annotations/region.h"

namespace headroom {
namespace {

std::array<cv::Rect, 4> partsOf(cv::Size canvas, Random& random)
{
    const auto cut = [&](int length) { return cvRound(length * random.uniform(0.3, 0.7)); };
    const cv::Point meeting{cut(canvas.width), cut(canvas.height)};
    return {{{meeting, cv::Point(0, 0)},
             {meeting, cv::Point(canvas.width, 0)},
             {meeting, cv::Point(0, canvas.height)},
             {meeting, cv::Point(canvas)}}};
}

void paste(const Example& view, cv::Rect area, Example& mosaic)
{
    view.image.copyTo(mosaic.image(area));
    if (!view.labels.mask.empty())
        view.labels.mask.copyTo(mosaic.labels.mask(area));
    for (Instance instance : view.labels.instances) {
        if (!instance.region().empty()) // A polygon would reach into the other parts.
            instance.edit().region = objectOf(bitmapOf(instance.region(), area.size())).region();
        mosaic.labels.instances.push_back(instance.moved(area.tl()));
    }
}

} // namespace

Example augmentOrPieceTogether(const Example& whole, const std::function<Example(Random)>& another,
                               cv::Size canvas, const Augmentation& limits, Random random)
{
    Random layout = random.fork("mosaic");
    if (!layout.chance(limits.mosaic))
        return augment(whole, canvas, limits, random);

    Example mosaic{.image = cv::Mat(canvas, whole.image.type()), .sample = whole.sample};
    if (!whole.labels.mask.empty())
        mosaic.labels.mask = cv::Mat(canvas, CV_8U, cv::Scalar(ignoredPixel));
    for (int index = 0; const cv::Rect area : partsOf(canvas, layout)) {
        const Random own = layout.fork(index);
        const Example source = index++ == 0 ? whole : another(own.fork("source"));
        if (!area.empty())
            paste(augment(source, area.size(), limits, own), area, mosaic);
    }
    return mosaic;
}

} // namespace headroom
