#include "core/tasks/model_choice.h"
#include "core/tasks/parameters/keys.h"
#include "core/tasks/registry.h"

namespace headroom::keys {

using namespace codecs;

namespace {

Codec<const ModelType*> model()
{
    std::vector<std::pair<QString, const ModelType*>> options;
    for (const auto& task : tasks()) {
        for (const ModelType& each : task->models())
            options.emplace_back(QString::fromUtf8(each.name), &each);
    }
    return choice(options);
}

} // namespace

std::vector<Parameter> essentials()
{
    return {
        declare(
            &Settings::time, duration(),
            {.key = "time",
             .label = Text::tr("Time"),
             .help = Text::tr("Trains for about this long on this machine, instead of a number of epochs. "
                              "It becomes a number of steps when the run starts. With more time, auto "
                              "chooses a larger model or a higher resolution.")}),
        declare(&Settings::model, orAuto(model()),
                {.key = "model",
                 .label = Text::tr("Model"),
                 .help = Text::tr("The kind of network. auto goes by your data and your time. To classify, "
                                  "convnet suits small images, resnet "
                                  "photographs and mlp tiny centred images. unet draws masks, and flow-unet "
                                  "those of single objects. To detect, "
                                  "ssd is lighter than faster-rcnn. For poses, hourglass takes in more of a "
                                  "frame than leap, and centernet finds several animals. The models named "
                                  "backbone- start from a pretrained backbone "
                                  "of your choice.")}),
        declare(
            &Settings::backbone, orAuto(backbone()),
            {.key = "backbone",
             .label = Text::tr("Backbone"),
             .help = Text::tr(
                 "The layers that turn pixels into features. Heavier ones need more images to do better."),
             .memoryEffect = Text::tr("resnet50 needs about four times the memory per image of resnet18, and "
                                      "vgg16 2 GiB for its weights and their optimizer."),
             .applies = [](const Settings& s) { return (*s.model)->has(Capability::Backbone); }}),
        declare(
            &Settings::filters, orAuto(integer(1, 4096, "4 8 12 16 24 32 48 64 96 128 192 256")),
            {.key = "filters",
             .label = Text::tr("Filters"),
             .help = Text::tr("The width of the first level, or of a detector's heads. More filters can "
                              "learn finer distinctions, but "
                              "train more slowly."),
             .memoryEffect = Text::tr("Twice the filters: twice the activations and four times the weights."),
             .applies = hasFilters}),
        declare(&Settings::resolution,
                orAuto(resolution("16 24 28 32 48 64 96 128 160 192 224 256 320 384 512 768 1024")),
                {.key = "resolution",
                 .label = Text::tr("Resolution"),
                 .unit = Text::tr("pixels"),
                 .help = Text::tr("The size at which the network sees your images. What you cannot make out "
                                  "in the preview, it cannot either."),
                 .memoryEffect = Text::tr("Twice the side: four times the activations.")}),
        declare(&Settings::tile, orAuto(integer(0, 8192, "0 32 64 96 128 192 256 384 512 768 1024")),
                {.key = "tile",
                 .label = Text::tr("Tile"),
                 .unit = Text::tr("pixels"),
                 .help = Text::tr("Trains on square crops of this size and predicts in overlapping tiles, so "
                                  "large images keep their detail. An epoch then takes enough crops to cover "
                                  "each image, and so more steps. 0 uses whole images."),
                 .memoryEffect = Text::tr("Activations follow the tile instead of the image."),
                 .applies = [](const Settings& s) { return (*s.task)->labels().isSpatial; }}),
        declare(&Settings::batch, orAuto(integer(1, 65536, "1 2 4 8 16 32 64 128 256 512")),
                {.key = "batch",
                 .label = Text::tr("Batch size"),
                 .unit = Text::tr("images"),
                 .help = Text::tr("How many images each learning step looks at. Larger batches give steadier "
                                  "but fewer steps."),
                 .memoryEffect = Text::tr(
                     "Little, since a batch is computed in micro-batches with gradient accumulation.")}),
        declare(&Settings::epochs, orAuto(integer(1, 1000000, "1 2 3 5 10 15 20 30 50 75 100 200 300 500")),
                {.key = "epochs",
                 .label = Text::tr("Epochs"),
                 .help = Text::tr("How often to go through the training images. Raise it if the score is "
                                  "still climbing at the end."),
                 .applies = [](const Settings& s) { return s.steps == 0 && s.time.count() == 0; },
                 .fixedFor = Lifetime::Step}),
        declare(
            &Settings::learningRate,
            orAuto(real(1e-8, 10,
                        "0.00001 0.00003 0.0001 0.0003 0.0005 0.001 0.002 0.003 0.005 0.01 0.03 0.05 0.1")),
            {.key = "lr",
             .label = Text::tr("Learning rate"),
             .help = Text::tr("How far each step moves the weights. Lower it if the loss jumps about, and "
                              "raise it if the loss barely moves."),
             .fixedFor = Lifetime::Step}),
    };
}

} // namespace headroom::keys
