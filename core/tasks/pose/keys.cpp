#include "core/tasks/parameters/keys.h"

#include "core/base/text.h"
#include "core/tasks/pose/pose_settings.h"

namespace headroom {

using namespace codecs;
using namespace keys;

namespace {

Codec<QStringList> keypointNames()
{
    Codec<QStringList> names = nameList();
    names.domain = {Domain::Kind::List, [] { return Tr::tr("names of keypoints, such as feeder,corner"); }};
    return names;
}

} // namespace

std::vector<Parameter> keypointKeys()
{
    static constexpr Text section = Text::tr("Keypoints");
    return inSection(
        section,
        {
            declare(&PoseSettings::sigma, orAuto(real(0.5, 64, "0.5 1 1.5 2 2.5 3 4 5 6 8 12")),
                    {.key = "sigma",
                     .label = Text::tr("Sigma"),
                     .unit = Text::tr("pixels"),
                     .help = Text::tr(
                         "The standard deviation of the Gaussian in each keypoint's heatmap, at the "
                         "training resolution. Make it about as large as your labels are uncertain.")}),
            declare(
                &PoseSettings::heatmapLoss,
                choice<HeatmapLoss>(
                    {{"cross-entropy", HeatmapLoss::CrossEntropy}, {"mse", HeatmapLoss::SquaredError}}),
                {.key = "map_loss",
                 .label = Text::tr("Heatmap loss"),
                 .help = Text::tr("cross-entropy treats each heatmap (confidence map) as a choice of one "
                                  "place. mse is LEAP's mean squared error, which takes many more steps."),
                 .applies = [](const Settings& s) { return !findsSeveralAnimals(s); }}),
            declare(&PoseSettings::flipPairs, orAuto(namePairs("leftear:rightear,leftpaw:rightpaw")),
                    {.key = "flip_pairs",
                     .label = Text::tr("Flip pairs"),
                     .help = Text::tr(
                         "The keypoints that change places in a flipped frame. auto goes by the label "
                         "files and the names. Frames are not flipped until the pairs are known.")}),
            declare(
                &PoseSettings::trainsOnHiddenPoints, choice<bool>({{"ignore", false}, {"learn", true}}),
                {.key = "hidden_points",
                 .label = Text::tr("Hidden points"),
                 .help = Text::tr("Whether points that are labelled as covered are learned and scored. They "
                                  "are drawn as rings."),
                 .mayDifferInUse = true}),
            declare(&PoseSettings::landmarks, orAuto(keypointNames()),
                    {.key = "landmarks",
                     .label = Text::tr("Landmarks"),
                     .help = Text::tr(
                         "The keypoints that mark the arena and belong to no animal. A model for several "
                         "animals leaves them out. auto takes those that are never labelled on an animal."),
                     .applies = findsSeveralAnimals}),
        });
}

} // namespace headroom
