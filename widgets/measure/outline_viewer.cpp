#include "widgets/measure/outline_viewer.h"

#include "core/annotations/label_image.h"
#include "core/base/cancel.h"
#include "core/datasets/drawing.h"
#include "core/formats/common/label_text.h"
#include "core/media/frames/frame_cursor.h"
#include "core/media/frames/tiff_pages.h"
#include "widgets/theme/theme.h"

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

cv::Mat pixelsOf(const MeasuredImage& image, const PixelFormat& format, cv::Size size,
                 const std::stop_token& stop)
{
    if (std::int64_t frame = image.frame.value_or(0); !isImageFile(image.path))
        return convertImage(FrameCursor(image.path).at(frame, {stop}), format, size);
    const ImageRef whole = probeImage(image.path, SizeLimit::ByRows);
    if (!image.frame || !whole.isStack) // Numbered images are frames too.
        return readImage(whole, format, size);
    FrameProber pages(std::make_shared<TiffPages>(image.path), image.path);
    return readImage(pages.probe(static_cast<int>(*image.frame)).value_or(whole), format, size);
}

} // namespace

OutlineViewer::OutlineViewer()
{
    view().setObjectName("outlineView");
    addTool(new QWidget, 1);
    connect(&view(), &ImageView::doubleClicked, this, &OutlineViewer::chooseAt);
    connect(&m_loading, &BackgroundJob::failed, this, &OutlineViewer::failed);
}

OutlineViewer::Loaded OutlineViewer::load(const MeasuredImage& image, const DataProfile& profile,
                                          const std::stop_token& stop)
{
    constexpr int maxSide = 4096;
    const ImageRef mask = probeImage(image.mask, SizeLimit::ByRows);
    const cv::Size size = fitWithin(mask.size, maxSide);
    Loaded loaded{toPicture(pixelsOf(image, profile.pixels.inColour(), size, stop)), {}, profile};
    LabelImageScanner scanner;
    readRows(mask, Rendering::Values, [&](const PixelRows& rows) {
        throwIfStopped(stop);
        rows.forEachBand([&](const PixelRows& band) { scanner.add(band.values); });
    });
    const std::map<int, Instance> objects = scanner.objects();
    for (const MeasuredObject& each : image.objects) {
        if (!objects.contains(each.number))
            continue;
        // Polygons keep their detail in a picture that is reduced, where pixels would not.
        Instance outline(Box{each.bounds, findOrAppend(loaded.profile.classes, each.className)});
        for (const std::vector<cv::Point>& ring :
             ringsOf(bitmapOf(objects.at(each.number).region(), unbounded)))
            outline.edit().region.push_back({Shape::Polygon{{ring.begin(), ring.end()}}});
        loaded.outlines[each.number] = Annotations{.instances = {outline}}
                                           .resized(extentOf(mask.size), extentOf(size))
                                           .instances.front();
    }
    return loaded;
}

void OutlineViewer::showImage(const MeasuredImage& image, const DataProfile& profile)
{
    m_loaded = {};
    m_chosen = 0;
    draw();
    m_loading.start([this, image, profile](const BackgroundJob::Context& job) {
        job.post([this, loaded = load(image, profile, job.stop)] {
            m_loaded = loaded;
            showChosen(m_chosen);
        });
    });
}

void OutlineViewer::showOnly(std::vector<int> numbers)
{
    m_numbers = std::move(numbers);
    draw();
}

void OutlineViewer::showChosen(int number)
{
    m_chosen = number;
    draw();
    if (m_loaded.outlines.contains(number))
        view().zoomTo(toRect(m_loaded.outlines[number].bounds));
}

void OutlineViewer::draw()
{
    Layers layers{m_loaded.picture};
    for (const int number : m_numbers) {
        const auto outline = m_loaded.outlines.find(number);
        if (outline == m_loaded.outlines.end())
            continue;
        layers.labels.instances.push_back(outline->second);
        if (number == m_chosen)
            layers.guides.push_back({toRect(outline->second.bounds), QString::number(number), ink::orange});
    }
    setLayers(layers, m_loaded.profile);
}

void OutlineViewer::chooseAt(QPointF place)
{
    for (const auto& [number, outline] : m_loaded.outlines) {
        const bool isAround =
            toRect(outline.bounds).contains(place) && std::ranges::count(m_numbers, number) > 0;
        if (isAround && std::ranges::any_of(outline.region(), [&](const Shape& ring) {
                return cv::pointPolygonTest(std::get<Shape::Polygon>(ring.form).corners,
                                            cv::Point2d(place.x(), place.y()), false) >= 0;
            })) {
            emit chosen(number);
            return;
        }
    }
}

} // namespace headroom
