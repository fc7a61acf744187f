#include "core/tasks/detect/candidates.h"

#include "core/base/quantile.h"
#include "core/base/text.h"
#include "core/tasks/detect/box_settings.h"
#include "core/tasks/recipe.h"

namespace headroom {
namespace {

/// In pixels of an image of the typical size.
struct ObjectSizes {
    double small = 0;   ///< The side that four in five objects reach, in the class with the smallest ones.
    double large = 0;   ///< The longer side that few objects pass.
    double typical = 0; ///< The median of the longer sides.
};

Boxes objectsOf(const Dataset& dataset)
{
    const int native = typicalShorterSide(dataset);
    return objectsAtTrainingSize(dataset, {.resolution = {Resolution::Kind::ShorterSide, native, native}});
}

ObjectSizes sizesOf(const Boxes& objects)
{
    std::map<int, std::vector<double>> sidesByClass;
    std::vector<double> lengths;
    for (const Box& object : objects) {
        sidesByClass[object.classIndex].push_back(object.bounds.size().side());
        lengths.push_back(std::max(object.bounds.width(), object.bounds.height()));
    }
    ObjectSizes sizes{std::numeric_limits<double>::max(), quantile(lengths, 0.95), quantile(lengths, 0.5)};
    for (const auto& [index, sides] : sidesByClass)
        sizes.small = std::min(sizes.small, quantile(sides, 0.2));
    return sizes;
}

/// Gives the small objects `objectSide` pixels and the images at least `minSide`, and never enlarges.
Suggestion framingAt(int objectSide, int minSide, ObjectSizes sizes, const Dataset& dataset)
{
    const int native = typicalShorterSide(dataset);
    const double scale = std::min(std::max(objectSide / sizes.small, 1.0 * minSide / native), 1.0);
    const int side = cvRound(scale * native);
    // An object that fills more than half a tile is seldom whole in any.
    const int tile = std::max(roundUp(minSide, 32), roundUp(cvRound(2 * scale * sizes.large), 32));
    if (side > 2 * tile)
        return {
            Tr::tr("The objects are small in large images, so the images stay large and are cut into tiles."),
            {{"resolution", resolutionFor(side, dataset)}, {"tile", QString::number(tile)}}};
    // A number, in place of native, also reduces the odd image that is far larger than the rest.
    const QString resolution = resolutionFor(side, dataset).replace("native", QString::number(native));
    return {fill(Tr::tr("At this resolution the small objects measure about %1 pixels."),
                 cvRound(sizes.small * resolution.toInt() / native)),
            {{"resolution", resolution}}};
}

} // namespace

std::vector<Candidate> detectorCandidates(const Dataset& dataset)
{
    const Boxes objects = objectsOf(dataset);
    if (objects.empty())
        return {};
    const ObjectSizes sizes = sizesOf(objects);
    const Suggestion pretrained{Tr::tr("Faster R-CNN on a pretrained ResNet-18 learns boxes soonest."),
                                {{"model", "faster-rcnn"}, {"freeze_norm", "off"}}};
    const Suggestion light{Tr::tr("An SSD on a pretrained MobileNet needs least memory."),
                           {{"model", "ssd"}}};
    const Suggestion plain{Tr::tr("Faster R-CNN can learn boxes from random weights too."),
                           {{"model", "faster-rcnn"}, {"weights", "none"}}};
    const Suggestion fine = framingAt(28, 384, sizes, dataset);
    const Suggestion medium = framingAt(20, 256, sizes, dataset);
    const Suggestion coarse = framingAt(14, 192, sizes, dataset);
    return {{pretrained, fine, true, 3000}, {pretrained, medium, true, 400}, {pretrained, coarse, true},
            {light, coarse, true},          {plain, fine, false, 6000},      {plain, medium, false, 1000},
            {plain, coarse, false}};
}

std::optional<Suggestion> mosaicFor(const Dataset& dataset)
{
    const Boxes objects = objectsOf(dataset);
    return objects.empty() ? std::nullopt : mosaicFor(dataset, sizesOf(objects).typical);
}

std::optional<Suggestion> mosaicFor(const Dataset& dataset, double objectSize)
{
    if (3 * objectSize > typicalShorterSide(dataset))
        return std::nullopt;
    return Suggestion{
        Tr::tr(
            "Most objects fit in a quarter of an image, so half of the examples are mosaics of four images."),
        {{"mosaic", "0.5"}}};
}

} // namespace headroom
