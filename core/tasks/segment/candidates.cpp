#include "core/tasks/segment/candidates.h"

#include "core/base/text.h"
#include "core/tasks/recipe.h"

namespace headroom {
namespace {

/// Whole images with a shorter side of `side`, or tiles of `tile` if that would blur the thinnest class away.
Suggestion framingAt(int side, int tile, const Dataset& dataset)
{
    constexpr double enoughWidth = 5; // pixels
    const int native = typicalShorterSide(dataset);
    const double thickness = dataset.survey.thickness;
    const double needed = thickness > 0 ? native * std::min(enoughWidth / thickness, 1.0) : 0;
    if (needed > 1.25 * side)
        return {fill(Tr::tr("The thinnest class is about %1 pixels wide, so the images stay large and are "
                            "cut into tiles."),
                     std::max(cvRound(thickness), 1)),
                {{"resolution", resolutionFor(needed, dataset)}, {"tile", QString::number(tile)}}};
    if (native <= side)
        return {};
    return {Tr::tr("The regions are large, so the images are reduced and seen whole."),
            {{"resolution", QString::number(side)}}};
}

} // namespace

std::vector<Candidate> segmenterCandidates(const Dataset& dataset)
{
    constexpr int minSide = 96;
    if (typicalShorterSide(dataset) < minSide)
        return {};
    const Suggestion pretrained{Tr::tr("A U-Net on a pretrained ResNet-18 learns most from few masks."),
                                {{"model", "backbone-unet"}}};
    const Suggestion plain{Tr::tr("From random weights, a plain U-Net learns soonest."), {{"model", "unet"}}};
    return {{pretrained, framingAt(256, 256, dataset), true, 800},
            {pretrained, framingAt(160, 128, dataset), true},
            {plain, framingAt(256, 256, dataset), false, 1500},
            {plain, framingAt(128, 128, dataset), false}};
}

} // namespace headroom
