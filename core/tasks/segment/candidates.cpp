#include "core/tasks/segment/candidates.h"

#include "core/base/text.h"
#include "core/tasks/recipe.h"
#include "core/tasks/sided_classes.h"

namespace headroom {
namespace {

/// Under a microscope or from above, a larger image shows more at the same scale, so it must not be shrunk to
/// the size of the training images.
QString resolutionOfTiles(double shorterSide, const Dataset& dataset)
{
    QString side = resolutionFor(shorterSide, dataset);
    if (side == "native" || (dataset.profile.pixels.channels == 3 && !hasNoUpright(dataset)))
        return side;
    return QString::number(std::max(cvRound(100 * side.toDouble() / typicalShorterSide(dataset)), 1)) + '%';
}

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
                {{"resolution", resolutionOfTiles(needed, dataset)}, {"tile", QString::number(tile)}}};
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
    const auto fromRandomWeights = [&](const Suggestion& network) {
        return std::vector<Candidate>{{network, framingAt(256, 256, dataset), false, 1500},
                                      {network, framingAt(128, 128, dataset), false}};
    };
    if (dataset.profile.pixels.channels != 3 && framingAt(160, 128, dataset).changes.contains("tile")) {
        Suggestion microscopy{Tr::tr("Fine structures without colour are unlike photographs, so a plain "
                                     "U-Net learns them sooner than a pretrained one."),
                              {{"model", "unet"}}};
        if (!classesMayDifferBySide(dataset.profile) && !classesAreNamedAfterAnEnd(dataset.profile))
            microscopy.changes["flip"] = "both";
        return fromRandomWeights(microscopy);
    }
    std::vector<Candidate> all = fromRandomWeights(plain);
    all.insert(all.begin(), {{pretrained, framingAt(256, 256, dataset), true, 800},
                             {pretrained, framingAt(160, 128, dataset), true}});
    return all;
}

} // namespace headroom
