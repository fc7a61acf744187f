#include "core/tasks/instances/candidates.h"

#include "core/annotations/region.h"
#include "core/base/evenly_spaced.h"
#include "core/base/quantile.h"
#include "core/base/text.h"
#include "core/tasks/detect/candidates.h"
#include "core/tasks/recipe.h"
#include "core/tasks/sided_classes.h"

namespace headroom {
namespace {

/// In pixels of the original images.
struct ObjectSizes {
    double small = 16;   ///< The side of a square with an area that four in five objects reach.
    double typical = 16; ///< The same for half of the objects.
    double width = 16;   ///< How thick four in five objects are.
    double longest = 16; ///< The longer side that few objects pass.
};

ObjectSizes sizesIn(const Dataset& dataset)
{
    constexpr std::size_t enough = 500;
    std::vector<const Instance*> objects;
    for (const int index : dataset.indicesIn(Split::Train)) {
        for (const Instance& object : dataset.samples[index].annotations.instances) {
            if (object.box().isObject())
                objects.push_back(&object);
        }
    }
    std::vector<double> sides;
    std::vector<double> widths;
    std::vector<double> lengths;
    for (const Instance* const object : evenlySpaced(objects, enough)) {
        const double area = std::max(areaOf(object->region()), 1);
        sides.push_back(std::sqrt(area));
        widths.push_back(area / std::max(std::hypot(object->bounds.width(), object->bounds.height()), 1.0F));
        lengths.push_back(std::max(object->bounds.width(), object->bounds.height()));
    }
    return objects.empty() ? ObjectSizes()
                           : ObjectSizes{quantile(sides, 0.2), quantile(sides, 0.5), quantile(widths, 0.2),
                                         quantile(lengths, 0.95)};
}

/// In a photograph, an object's size follows the image's. Under a microscope or from above, it does not.
bool areWholePhotographs(const Dataset& dataset, ObjectSizes sizes)
{
    return dataset.profile.pixels.channels == 3 && !hasNoUpright(dataset) &&
           3 * sizes.longest > typicalShorterSide(dataset);
}

} // namespace

Suggestion framingOfObjects(const Dataset& dataset)
{
    constexpr double enoughSmall = 14; // pixels, like the next two
    constexpr double enoughTypical = 20;
    constexpr double enoughWidth = 4;
    constexpr int wholeSide = 256;
    const ObjectSizes sizes = sizesIn(dataset);
    const int native = typicalShorterSide(dataset);
    double scale = std::max({enoughSmall / sizes.small, enoughTypical / sizes.typical,
                             enoughWidth / sizes.width, std::min(1.0 * wholeSide / native, 1.0)});
    scale = scale > 0.8 && scale < 1.25 ? 1 : std::min(scale, 3.0);

    if (areWholePhotographs(dataset, sizes) && scale * native <= 2 * wholeSide)
        return {Tr::tr("The objects are large, so the photographs are reduced and seen whole."),
                {{"resolution", QString::number(roundUp(cvRound(scale * native), 32))},
                 {"tile", "0"},
                 {"crop", "0"}}};
    const int percent = 5 * std::max(cvRound(20 * scale), 1);
    const int crop = std::clamp(32 * cvRound(1.5 * scale * sizes.longest / 32), 96, 384);
    return {fill(Tr::tr("At this scale a typical object measures about %1 pixels, in images of any size."),
                 cvRound(sizes.typical * percent / 100)),
            {{"resolution", percent == 100 ? "native" : QString::number(percent) + '%'},
             {"tile", QString::number(std::max(512, 2 * crop))},
             {"crop", QString::number(crop)}}};
}

std::vector<Candidate> flowCandidates(const Dataset& dataset)
{
    const Suggestion framing = framingOfObjects(dataset);
    return {
        {{Tr::tr("A U-Net on a pretrained ResNet-18 learns most from few masks."),
          {{"model", "backbone-flow-unet"}}},
         framing,
         true},
        {{Tr::tr("From random weights, a plain U-Net learns soonest."), {{"model", "flow-unet"}}}, framing}};
}

std::optional<Suggestion> mosaicOfPhotographs(const Dataset& dataset)
{
    const ObjectSizes sizes = sizesIn(dataset);
    return areWholePhotographs(dataset, sizes) ? mosaicFor(dataset, sizes.typical) : std::nullopt;
}

} // namespace headroom
