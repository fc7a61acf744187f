#include "core/formats/format.h"
#include "core/tasks/parameters/keys.h"
#include "core/tasks/registry.h"

namespace headroom::keys {

using namespace codecs;

namespace {

/// The codec for the name of a dataset reader. "auto" is stored as an empty name.
Codec<QString> datasetFormat()
{
    std::vector<std::pair<QString, QString>> options{{"auto", {}}};
    for (const QString& name : formatNames())
        options.emplace_back(name, name);
    return choice(options);
}

Codec<const Task*> task()
{
    std::vector<std::pair<QString, const Task*>> options;
    for (const auto& each : tasks())
        options.emplace_back(each->name(), each.get());
    return choice(options);
}

} // namespace

std::vector<Parameter> dataKeys()
{
    return {
        declare(&Settings::data, path(),
                {.key = "data",
                 .label = Text::tr("Dataset"),
                 .help = Text::tr("The labelled images to learn from. They are only ever read."),
                 .fixedFor = Lifetime::Session,
                 .mayDifferInUse = true}),
        declare(&Settings::val, path(),
                {.key = "val",
                 .label = Text::tr("Validation set"),
                 .help = Text::tr("Separate images to score the model on. Without them, the dataset's own "
                                  "split or a held-back part is used."),
                 .fixedFor = Lifetime::Session,
                 .mayDifferInUse = true}),
        declare(&Settings::videos, path(),
                {.key = "videos",
                 .label = Text::tr("Videos"),
                 .help = Text::tr("Where the videos of a SLEAP or LEAP file are, if they are neither where "
                                  "it says nor near it."),
                 .applies = [](const Settings& s) { return (*s.task)->labels().classesAreKeypoints; },
                 .fixedFor = Lifetime::Session,
                 .mayDifferInUse = true}),
        declare(&Settings::valFraction, real(0.01, 0.9, "0.05 0.1 0.15 0.2 0.25 0.3 0.4 0.5"),
                {.key = "val_fraction",
                 .label = Text::tr("Validation fraction"),
                 .help = Text::tr("The part kept for validation if the dataset has no split: the last images "
                                  "of each class and numbered series.")}),
        declare(&Settings::task, orAuto(task()),
                {.key = "task",
                 .label = Text::tr("Task"),
                 .help = Text::tr("classify gives each image one class, segment gives each pixel one, detect "
                                  "draws a box around each object, instances outlines each object to count "
                                  "and measure it, and pose finds the keypoints of an animal.")}),
        declare(
            &Settings::format, datasetFormat(),
            {.key = "format",
             .label = Text::tr("Format"),
             .help = Text::tr("How the dataset is read, where its files allow several ways. A validation set "
                              "may be in another format."),
             .fixedFor = Lifetime::Session,
             .mayDifferInUse = true}),
        declare(&Settings::maskValues,
                orAuto(choice<MaskValues>({{"exact", MaskValues::Exact}, {"binary", MaskValues::Binary}})),
                {.key = "mask_values",
                 .label = Text::tr("Mask values"),
                 .help = Text::tr("auto recognises blurred edges, numbered objects and 255 for “ignore”. "
                                  "exact makes every value a class, and binary makes all but 0 one class."),
                 .applies = [](const Settings& s) { return (*s.task)->labels().isPerPixel; }}),
        declare(&Settings::labelFrame,
                choice<LabelFrame>({{"auto", LabelFrame::Auto},
                                    {"upright", LabelFrame::Upright},
                                    {"stored", LabelFrame::Stored}}),
                {.key = "label_frame",
                 .label = Text::tr("Labels drawn on"),
                 .help = Text::tr(
                     "For photographs that an EXIF tag turns, where the label file does not tell: whether "
                     "labels were drawn on the upright image or on the pixels as stored."),
                 .applies = [](const Settings& s) { return (*s.task)->labels().isSpatial; },
                 .mayDifferInUse = true}),
        declare(&Settings::channels, channelList(),
                {.key = "channels",
                 .label = Text::tr("Channels"),
                 .help = Text::tr("The channels of an image that are learned from, counted from 0. Alpha "
                                  "follows the others, and is learned only if it is named."),
                 .memoryEffect = Text::tr("Each adds to the images that wait, and to the first layer.")}),
        declare(&Settings::labels, plainText(),
                {.key = "labels",
                 .label = Text::tr("Labels to learn"),
                 .help = Text::tr("Where a dataset has several kinds: the name of a table's column, or a "
                                  "part of the path that only the right masks have."),
                 .mayDifferInUse = true}),
        declare(&Settings::encoding, encoding(),
                {.key = "encoding",
                 .label = Text::tr("Text encoding"),
                 .help = Text::tr("For label files that are not in UTF-8: the code page of the computer that "
                                  "saved them. It holds for all label files without a byte order mark."),
                 .fixedFor = Lifetime::Session,
                 .mayDifferInUse = true}),
        declare(&Settings::exclude, nameList(),
                {.key = "exclude",
                 .label = Text::tr("Excluded"),
                 .help = Text::tr("Images that are neither learned from nor scored. Choose them on the Data "
                                  "page. Your files stay as they are.")}),
        declare(&Settings::toTrain, nameList(),
                {.key = "to_train",
                 .label = Text::tr("Moved to training"),
                 .help = Text::tr("Images that are learned from, whichever split they came in.")}),
        declare(&Settings::toVal, nameList(),
                {.key = "to_val",
                 .label = Text::tr("Moved to validation"),
                 .help = Text::tr("Images that are scored during training, whichever split they came in.")}),
        declare(
            &Settings::toTest, nameList(),
            {.key = "to_test",
             .label = Text::tr("Moved to test"),
             .help = Text::tr(
                 "Images that are kept out of training and its validation, whichever split they came in.")}),
        declare(&Settings::rename, namePairs("Cat:cat,cta:cat"),
                {.key = "rename",
                 .label = Text::tr("Renamed classes"),
                 .help = Text::tr("Old and new names of classes, applied in turn. Classes that get the same "
                                  "name are merged."),
                 .mayDifferInUse = true}),
        declare(
            &Settings::crop, orAuto(integer(0, 8192, "0 64 96 128 192 256 384 512")),
            {.key = "crop",
             .label = Text::tr("Training crop"),
             .unit = Text::tr("pixels"),
             .help = Text::tr("Trains on crops of this size, while predictions see whole tiles. Small crops "
                              "bring more images into each step. 0 trains on whole tiles."),
             .memoryEffect = Text::tr("The activations of training follow the crop."),
             .applies = [](const Settings& s) { return (*s.model)->has(Capability::Crops); }}),
        declare(
            &Settings::maxSide, orAuto(integer(0, 16384, "0 64 128 256 384 512 768 1024 1333 2048")),
            {.key = "max_side",
             .label = Text::tr("Longest side"),
             .unit = Text::tr("pixels"),
             .help = Text::tr("Caps the longer side when the resolution names the shorter one. 0 is no cap, "
                              "and auto four times the shorter side."),
             .memoryEffect = Text::tr("Keeps one very wide image from setting the size of all."),
             .applies =
                 [](const Settings& s) { return (*s.resolution).kind == Resolution::Kind::ShorterSide; }}),
    };
}

} // namespace headroom::keys
