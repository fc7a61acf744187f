#include "core/pipeline/mosaic.h"
#include "core/tasks/model_choice.h"
#include "core/tasks/parameters/keys.h"

namespace headroom::keys {

using namespace codecs;

std::vector<Parameter> augmentationKeys()
{
    return {
        declare(&Settings::flip,
                orAuto(choice<Flip>({{"none", Flip::None},
                                     {"horizontal", Flip::Horizontal},
                                     {"vertical", Flip::Vertical},
                                     {"both", Flip::Both}})),
                {.key = "flip",
                 .label = Text::tr("Flip"),
                 .help = Text::tr(
                     "Flips images at random. auto does so unless the classes may differ by side, as "
                     "letters do, or the keypoints' pairs are unknown. It flips upside down only if the "
                     "images have no upright.")}),
        declare(&Settings::shift, orAuto(real(0, 0.5, "0 0.03 0.06 0.1 0.15 0.2 0.3")),
                {.key = "shift",
                 .label = Text::tr("Shift"),
                 .help = Text::tr("Moves images by up to this fraction of their size.")}),
        declare(&Settings::zoom, orAuto(real(0, 1, "0 0.05 0.1 0.2 0.3 0.5")),
                {.key = "zoom",
                 .label = Text::tr("Zoom"),
                 .help = Text::tr("Enlarges or shrinks half of the images by up to this fraction, or nine "
                                  "in ten for several animals.")}),
        declare(
            &Settings::rotate, orAuto(real(0, 180, "0 5 10 15 30 45 90 180")),
            {.key = "rotate",
             .label = Text::tr("Rotation"),
             .unit = Text::tr("degrees"),
             .help = Text::tr("Rotates half of the images by up to this angle, or nine in ten for several "
                              "animals. Use 180 for views from above, which have no upright.")}),
        declare(&Settings::brightness, orAuto(real(0, 0.9, "0 0.05 0.1 0.2 0.3 0.5")),
                {.key = "brightness",
                 .label = Text::tr("Brightness"),
                 .help = Text::tr("Changes brightness and contrast by up to this fraction.")}),
        declare(&Settings::mosaic, orAuto(real(0, 1, "0 0.25 0.5 0.75 1")),
                {.key = "mosaic",
                 .label = Text::tr("Mosaic"),
                 .help = Text::tr("The share of the examples that are pieced together from four images, so "
                                  "that each step sees more objects. The end of a run has none. auto is half "
                                  "for boxes, unless the objects are large."),
                 .applies = [](const Settings& s) { return takesMosaics((*s.task)->labels()); }}),
        declare(&Settings::copyPaste, orAuto(real(0, 1, "0 0.25 0.5 0.75 1")),
                {.key = "copy_paste",
                 .label = Text::tr("Copy and paste"),
                 .help = Text::tr("The share of the examples into which animals from another frame are "
                                  "pasted, so that the model learns to tell animals apart where they touch. "
                                  "auto is half for animals that are seen from above."),
                 .applies = [](const Settings& s) { return (*s.model)->has(Capability::Grouping); }}),
        declare(&Settings::elastic, orAuto(real(0, 0.06, "0 0.02 0.03 0.04 0.05 0.06")),
                {.key = "elastic",
                 .label = Text::tr("Elastic deformation"),
                 .help = Text::tr("Bends images smoothly, by up to this fraction of their size, so that the "
                                  "model sees postures that the labels lack. auto is 0.05 for several "
                                  "animals, and otherwise 0."),
                 .applies = [](const Settings& s) { return (*s.task)->labels().classesAreKeypoints; }}),
        declare(&Settings::balance, onOrOff(),
                {.key = "balance",
                 .label = Text::tr("Balance classes"),
                 .help = Text::tr("Draws the images of rare classes more often, places tiles on each class "
                                  "of a mask alike, and gives thin classes more weight. With a training "
                                  "crop, it takes more crops from images of a rare size. Without it, a short "
                                  "run may never learn a rare class."),
                 .applies =
                     [](const Settings& s) {
                         return !(*s.task)->labels().hasInstances || (*s.model)->has(Capability::Crops);
                     }}),
        declare(
            &Settings::views, orAuto(integer(0, 1000, "0 1 2 4 8 16 32")),
            {.key = "views",
             .label = Text::tr("Cached views"),
             .help = Text::tr("A frozen backbone computes the features of this many versions of each image "
                              "once, the first of them unaugmented. The last layer then learns from those in "
                              "seconds. 0 augments and computes anew each time."),
             .memoryEffect = Text::tr("A few kilobytes for each view of each image."),
             .applies = hasFrozenFeatures}),
    };
}

} // namespace headroom::keys
