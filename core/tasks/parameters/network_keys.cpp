#include "core/nn/backbones.h"
#include "core/tasks/model_choice.h"
#include "core/tasks/parameters/keys.h"

namespace headroom::keys {

using namespace codecs;

std::vector<Parameter> networkKeys()
{
    return {
        declare(
            &Settings::depth, orAuto(integer(1, 8, "1 2 3 4 5 6 7 8")),
            {.key = "depth",
             .label = Text::tr("Depth"),
             .unit = Text::tr("levels"),
             .help = Text::tr(
                 "The number of levels. Each one lets the network take in about twice as much of the image."),
             .memoryEffect = Text::tr("Each level adds few activations, but up to four times the weights."),
             .applies = [](const Settings& s) { return (*s.model)->has(Capability::Depth); }}),
        declare(&Settings::stacks, orAuto(integer(1, 8, "1 2 3 4 6 8")),
                {.key = "stacks",
                 .label = Text::tr("Stacks"),
                 .help = Text::tr("How many hourglasses follow each other. Each refines what the one before "
                                  "has found. auto is 1."),
                 .memoryEffect = Text::tr("Activations and weights grow in proportion."),
                 .applies = [](const Settings& s) { return (*s.model)->has(Capability::Stacks); }}),
        declare(&Settings::norm,
                orAuto(choice<nn::Norm>(
                    {{"batch", nn::Norm::Batch}, {"group", nn::Norm::Group}, {"none", nn::Norm::None}})),
                {.key = "norm",
                 .label = Text::tr("Normalisation"),
                 .help = Text::tr("Keeps the layers in scale, so that they learn faster. batch usually "
                                  "learns best; auto takes group for a batch of one, and for masks on a mix "
                                  "of dark and bright images."),
                 .memoryEffect = Text::tr("none needs about a third less for activations."),
                 .applies =
                     [](const Settings& s) {
                         return (*s.model)->has(Capability::Norm) && !s.pretrained.valueOr(false);
                     }}),
        declare(&Settings::normGroup, orAuto(integer(1, 65536, "1 2 4 8 16 32 64 128")),
                {.key = "norm_group",
                 .label = Text::tr("Ghost batch size"),
                 .unit = Text::tr("images"),
                 .help = Text::tr("The group size of ghost batch norm: how many images batch norm averages "
                                  "over. It must divide the batch size, and is the same on every machine."),
                 .memoryEffect = Text::tr("One group is the smallest possible micro-batch."),
                 .applies = takesBatchStatistics}),
        declare(&Settings::dropout, real(0, 0.9, "0 0.1 0.2 0.3 0.4 0.5"),
                {.key = "dropout",
                 .label = Text::tr("Dropout"),
                 .help = Text::tr(
                     "The fraction of the last features that is hidden at random in training. Try it against "
                     "overfitting, when the validation loss rises while the training loss falls."),
                 .applies = [](const Settings& s) { return (*s.model)->has(Capability::Dropout); }}),
        declare(
            &Settings::weights, orAuto(weights()),
            {.key = "weights",
             .label = Text::tr("Starting weights"),
             .help = Text::tr(
                 "What to start from, as far as its layers and classes match. auto downloads a backbone's "
                 "pretrained weights, and none is random ones.")}),
        declare(&Settings::pretrained, orAuto(onOrOff()),
                {.key = "pretrained",
                 .label = Text::tr("Pretrained"),
                 .help = Text::tr("Prepares images as ImageNet's were. auto does so for weights from timm, "
                                  "torchvision or transformers."),
                 .applies =
                     [](const Settings& s) {
                         return (*s.model)->has(Capability::Backbone) && !(*s.weights).isEmpty();
                     }}),
        declare(&Settings::freeze, orAuto(onOrOff()),
                {.key = "freeze",
                 .label = Text::tr("Freeze backbone"),
                 .help = Text::tr("Keeps the starting weights of the feature layers, and trains only the "
                                  "last layer, a network's way back up to full size, or a detector's heads."),
                 .memoryEffect =
                     Text::tr("Frozen layers need no gradients, optimizer state or kept activations.")}),
        declare(&Settings::frozenStages, orAuto(integer(0, nn::backboneStages, "0 1 2 3 4 5")),
                {.key = "frozen_stages",
                 .label = Text::tr("Frozen stages"),
                 .help = Text::tr("How many of the backbone's five stages keep their starting weights. auto "
                                  "is 2 for a pretrained detector, else 0."),
                 .memoryEffect = Text::tr(
                     "The first stages have the largest activations, and the last the most weights."),
                 .applies =
                     [](const Settings& s) {
                         return (*s.model)->has(Capability::Backbone) && !(*s.weights).isEmpty() &&
                                !s.freeze.valueOr(false);
                     }}),
        declare(&Settings::freezeNorm, orAuto(onOrOff()),
                {.key = "freeze_norm",
                 .label = Text::tr("Freeze batch norm"),
                 .help = Text::tr("Keeps the statistics and weights of a pretrained backbone's batch norm. "
                                  "Adapting them to your images usually learns better, so auto freezes them "
                                  "only in a frozen backbone and for batches of under four images."),
                 .memoryEffect = Text::tr("Fewer activations, and a micro-batch can be a single image."),
                 .applies = hasPretrainedBatchNorms}),
    };
}

} // namespace headroom::keys
