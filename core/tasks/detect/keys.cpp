#include "core/tasks/parameters/keys.h"

#include "core/tasks/detect/box_settings.h"

namespace headroom {

using namespace codecs;
using namespace keys;

std::vector<Parameter> boxKeys()
{
    const auto hasRegions = [](const Settings& s) { return (*s.model)->has(Capability::RegionHead); };
    static constexpr Text section = Text::tr("Anchors and boxes");
    return inSection(
        section,
        {
            declare(
                &BoxSettings::anchorScales, orAuto(numberList(minAnchorScale, maxAnchorScale, "32,64,128")),
                {.key = "anchor_scales",
                 .label = Text::tr("Anchor scales"),
                 .unit = Text::tr("pixels"),
                 .help = Text::tr("The sizes from which boxes start, at the training resolution. auto fits "
                                  "them to your objects. They follow a change of resolution."),
                 .memoryEffect = Text::tr("Small anchors need the large feature maps.")}),
            declare(&BoxSettings::anchorRatios,
                    orAuto(numberList(minAnchorRatio, 1 / minAnchorRatio, "0.5,1,2")),
                    {.key = "anchor_ratios",
                     .label = Text::tr("Anchor ratios"),
                     .help = Text::tr("The shapes from which boxes start, as height over width. auto fits "
                                      "them to your objects.")}),
            declare(&BoxSettings::rois, orAuto(integer(4, 8192, "16 32 64 128 256 512 1024")),
                    {.key = "rois",
                     .label = Text::tr("Regions"),
                     .unit = Text::tr("per image"),
                     .help = Text::tr("How many region proposals (RoIs) the box head trains on. More help in "
                                      "crowded images, but train more slowly."),
                     .memoryEffect = Text::tr("The box head's activations grow in proportion."),
                     .applies = hasRegions}),
            declare(
                &BoxSettings::proposals, orAuto(integer(0, 100000, "0 100 300 1000 2000 5000")),
                {.key = "proposals",
                 .label = Text::tr("Proposals"),
                 .help = Text::tr("How many region proposals the box head scores after NMS when it predicts. "
                                  "0 takes only those that may hold an object, which is faster."),
                 .applies = hasRegions,
                 .mayDifferInUse = true}),
            declare(&BoxSettings::maxBoxes, orAuto(integer(1, 100000, "10 30 100 300 1000 3000 10000")),
                    {.key = "max_boxes",
                     .label = Text::tr("Max. detections"),
                     .help = Text::tr(
                         "The maximum number of detections in one image after non-maximum suppression "
                         "(NMS). auto is 100, or twice as many as the fullest image has."),
                     .mayDifferInUse = true}),
        });
}

} // namespace headroom
