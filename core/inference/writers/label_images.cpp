#include "core/annotations/label_image.h"
#include "core/inference/writers/writer.h"
#include "core/media/tiff/tiff_writer.h"

namespace headroom {
namespace {

constexpr std::int64_t maxPngPixels = std::int64_t{8192} * 8192;

} // namespace

QString writeLabelImage(const ImagePrediction& predicted, const Destination& destination)
{
    const std::vector<Instance>& objects = predicted.prediction.labels.instances;
    const int depth = std::in_range<std::uint16_t>(objects.size()) ? CV_16U : CV_32S;
    const cv::Rect whole({}, predicted.size);
    const bool isPng = depth == CV_16U && pixelCount(predicted.size) <= maxPngPixels;
    QString path = destination.pathFor(predicted, "masks", isPng ? ".png" : ".tif");
    if (isPng) {
        writePng(path, labelImageOf(objects, whole, depth));
        return path;
    }
    TiledTiffWriter file(path, predicted.size, depth);
    for (int top = 0; top < whole.height; top += TiledTiffWriter::tileSide)
        file.write(
            labelImageOf(objects, whole & cv::Rect(0, top, whole.width, TiledTiffWriter::tileSide), depth),
            {0, top});
    file.finish();
    return path;
}

Bytes labelImageBytes(cv::Size size)
{
    return pixelCount(size) <= maxPngPixels ? 3 * pixelCount(size)
                                            : Bytes{4} * size.width * TiledTiffWriter::tileSide;
}

} // namespace headroom
