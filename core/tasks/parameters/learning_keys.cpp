#include "core/tasks/parameters/keys.h"
#include "core/tasks/task.h"

namespace headroom::keys {

using namespace codecs;

std::vector<Parameter> learningKeys()
{
    return {
        declare(&Settings::steps,
                integer(0, 1000000000, "0 100 200 300 500 1000 2000 5000 10000 20000 50000"),
                {.key = "steps",
                 .label = Text::tr("Steps"),
                 .help = Text::tr(
                     "Trains for this many steps instead of a time or a number of epochs. 0 goes by those."),
                 .fixedFor = Lifetime::Step}),
        declare(
            &Settings::optimizer,
            choice<nn::OptimizerKind>({{"adamw", nn::OptimizerKind::AdamW},
                                       {"adam", nn::OptimizerKind::Adam},
                                       {"sgd", nn::OptimizerKind::Sgd}}),
            {.key = "optimizer",
             .label = Text::tr("Optimizer"),
             .help = Text::tr(
                 "The rule that updates the weights. adamw rarely needs tuning; sgd has a momentum of 0.9."),
             .memoryEffect = Text::tr("adamw and adam keep two copies of the weights, and sgd one.")}),
        declare(&Settings::backboneLr, orAuto(real(1e-4, 1, "0.003 0.01 0.02 0.05 0.1 0.3 1")),
                {.key = "backbone_lr",
                 .label = Text::tr("Backbone's learning rate"),
                 .help = Text::tr(
                     "The backbone's learning rate, as a fraction of the run's. auto is lower for a "
                     "pretrained ConvNeXt or DINOv2, which large steps would make forget what they know."),
                 .applies =
                     [](const Settings& s) {
                         return (*s.model)->has(Capability::Backbone) && !s.freeze.valueOr(false);
                     }}),
        declare(&Settings::weightDecay, orAuto(real(0, 1, "0 0.0001 0.0005 0.001 0.01 0.05 0.1")),
                {.key = "weight_decay",
                 .label = Text::tr("Weight decay"),
                 .help = Text::tr("Pulls the weights towards zero, which works against overfitting: learning "
                                  "the images by heart.")}),
        declare(&Settings::schedule,
                choice<nn::LrDecay>({{"cosine", nn::LrDecay::Cosine},
                                     {"linear", nn::LrDecay::Linear},
                                     {"step", nn::LrDecay::Step},
                                     {"constant", nn::LrDecay::Constant}}),
                {.key = "schedule",
                 .label = Text::tr("Schedule"),
                 .help = Text::tr("How the learning rate falls. cosine and linear end at zero; step divides "
                                  "it by ten at 60% and 85% of the run.")}),
        declare(&Settings::warmup, orAuto(integer(0, 1000000000, "0 10 20 50 100 200 500 1000")),
                {.key = "warmup",
                 .label = Text::tr("Warm-up"),
                 .unit = Text::tr("steps"),
                 .help = Text::tr("The first steps, over which the learning rate rises from zero.")}),
        declare(&Settings::validateEvery, orAuto(integer(1, 1000000000, "10 20 50 100 200 500 1000 5000")),
                {.key = "validate_every",
                 .label = Text::tr("Validate every"),
                 .unit = Text::tr("steps"),
                 .help = Text::tr("How often the model is scored, besides at the end. auto is each epoch, or "
                                  "less often if that would take over a tenth of the work."),
                 .fixedFor = Lifetime::Step}),
        declare(
            &Settings::lastFit, orAuto(integer(0, 1000000000)),
            {.key = "last_fit",
             .label = Text::tr("Last fit after"),
             .unit = Text::tr("steps"),
             .help = Text::tr("After this step the model learns from the validation images too, and is no "
                              "longer scored. 0 is never. auto does so if labels are few, and Headroom has "
                              "chosen the model, the split and the steps.")}),
        declare(&Settings::patience, integer(0, 1000000, "0 1 2 3 5 10 20 50"),
                {.key = "patience",
                 .label = Text::tr("Early stopping"),
                 .unit = Text::tr("validations"),
                 .help = Text::tr("The patience of early stopping: training ends after this many validations "
                                  "without a better score. 0 never stops early."),
                 .fixedFor = Lifetime::Step}),
        declare(&Settings::seed, integer(0, std::numeric_limits<int>::max()),
                {.key = "seed",
                 .label = Text::tr("Seed"),
                 .help = Text::tr(
                     "Decides the starting weights, the order of the images and their augmentation.")}),
    };
}

} // namespace headroom::keys
