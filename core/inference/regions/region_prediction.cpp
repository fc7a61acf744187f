#include "core/inference/regions/region_prediction.h"

#include "core/inference/regions/object_joiner.h"
#include "core/inference/trained_model.h"
#include "core/media/image_header.h"
#include "core/media/image_output.h"
#include "core/media/row_converter.h"
#include "core/media/tiff/tiff_writer.h"

#include <QFile>
#include <QScopeGuard>

namespace headroom {
namespace {

/// A window is four by four tiles of the usual 512 pixels. Its side does not depend on the memory, since the
/// seams change the result a little.
RegionGrid gridFor(const Framing& framing, cv::Size image)
{
    constexpr int side = 1536; // This and the next are in the pixels that the network sees.
    constexpr int margin = 64;
    constexpr int tile = TiledTiffWriter::tileSide;
    const double scale = 1.0 * framing.scaledSize(image).width / image.width;
    const int core = tile * std::clamp(static_cast<int>(side / scale / tile + 0.01), 1, 16);
    return {image, core, std::min(cvRound(margin / scale), core / 2)};
}

} // namespace

bool spansRegions(const Recipe& recipe, cv::Size image)
{
    constexpr std::int64_t maxWholePixels = std::int64_t{2048} * 2048;
    const cv::Size scaled = recipe.framing.scaledSize(image);
    const bool keepsScale = recipe.framing.resolution.kind == Resolution::Kind::Native ||
                            recipe.framing.resolution.kind == Resolution::Kind::Scale;
    return recipe.framing.tile > 0 && keepsScale &&
           (pixelCount(scaled) > maxWholePixels || pixelCount(image) > 16 * maxWholePixels ||
            std::max(image.width, image.height) > maxImageSide);
}

RegionPrediction::RegionPrediction(TrainedModel& trained, ImageRef image, const ProgressMonitor& monitor)
    : m_trained(trained), m_recipe(trained.run().recipe), m_image(std::move(image)), m_monitor(monitor),
      m_grid(gridFor(m_recipe.framing, m_image.size))
{
}

std::vector<Instance> RegionPrediction::objects()
{
    ObjectJoiner joiner(m_grid);
    forEachRegion([&](int region, const Annotations& labels) { joiner.add(region, labels.instances); });
    return std::move(joiner).finish();
}

std::vector<std::int64_t> RegionPrediction::writeMask(const QString& path)
{
    auto removeUnfinished = qScopeGuard([&] { QFile::remove(path); });
    TiledTiffWriter file(path, m_image.size, CV_8U);
    std::vector<std::int64_t> pixels(m_recipe.profile.classes.size());
    forEachRegion([&](int region, const Annotations& labels) {
        const auto [core, window] = m_grid.at(region);
        const cv::Mat own = labels.mask(core - window.tl());
        file.write(own, core.tl());
        for (int index = 0; index < std::ssize(pixels); ++index)
            pixels[index] += cv::countNonZero(own == index);
    });
    file.finish();
    removeUnfinished.dismiss();
    return pixels;
}

void RegionPrediction::planWith(Bytes more)
{
    ImageRef window = m_image;
    window.size = m_grid.window();
    const cv::Size scaled = m_recipe.framing.scaledSize(window.size);
    m_trained.planFor(
        {{window.size, pixelCount(scaled) * m_recipe.profile.pixels.bytesPerPixel(),
          more + pixelCount(window.size) * m_image.bytesPerPixel() + RowConverter::bytesFor(window, scaled),
          m_image.location()}});
}

void RegionPrediction::forEachRegion(const std::function<void(int, const Annotations&)>& take)
{
    const PixelFormat& format = m_recipe.profile.pixels;
    format.check(m_image);
    planWith(uprightRowsBytes(m_image) +
             Bytes{m_image.size.width} * m_grid.window().height * m_image.bytesPerPixel());
    m_grid.read(m_image, renderingFor(m_image, format), [&](int region, const PixelRows& pixels) {
        m_monitor.report(region, m_grid.count());
        if (region > 0 && region % m_grid.columns() == 0)
            planWith(0); // The plan measures the process, which now holds the rows and the objects so far.
        ImageRef window = m_image;
        window.size = pixels.values.size();
        window.orientation = {};
        RowConverter converter(window, format, m_recipe.framing.scaledSize(window.size));
        converter.add(pixels);
        const InferenceInput input{{converter.finish()}, window.size};
        take(region, m_trained.predict({&input, 1}, m_monitor.stop).front().labels);
    });
}

} // namespace headroom
