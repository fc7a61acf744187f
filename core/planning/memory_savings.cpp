#include "core/planning/memory_savings.h"

#include "core/base/text.h"
#include "core/nn/backbones.h"
#include "core/tasks/model_choice.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {

namespace {

QString text(int number)
{
    return QString::number(number);
}

/// A saving with an option for each of `values` that lies below `current`.
template <typename Describe>
MemorySaving lowering(int current, std::initializer_list<int> values, Describe describe)
{
    MemorySaving saving;
    for (const int value : values) {
        if (value < current)
            saving.options.push_back(describe(value));
    }
    return saving;
}

MemorySaving single(bool applies, Changes changes, const QString& text)
{
    return applies ? MemorySaving{{{std::move(changes), text}}} : MemorySaving();
}

MemorySaving automaticMicroBatching(const Settings& settings)
{
    MemorySaving saving = single(!settings.microBatch.isAuto() || !settings.recompute.isAuto(),
                                 {{"micro_batch", "auto"}, {"recompute", "auto"}},
                                 Tr::tr("Let Headroom choose gradient accumulation and activation "
                                        "checkpointing. What is learned stays the same."));
    saving.changesResults = false;
    return saving;
}

MemorySaving smallerNormGroup(const Recipe& recipe)
{
    MemorySaving saving;
    for (int group = recipe.normGroup() / 2; group >= 2; --group) {
        if (*recipe.settings.batch % group == 0)
            saving.options.push_back(
                {{{"norm_group", text(group)}},
                 Tr::tr("Use ghost batch norm over %Ln images. The statistics get noisier.", nullptr,
                        group)});
    }
    if (const int batch = recipe.normGroup();
        saving.options.empty() && batch > 4 && batch == *recipe.settings.batch)
        saving.options.push_back(
            {{{"batch", text(batch - 1)}, {"norm_group", "2"}},
             fill(Tr::tr("Use batches of %1, since %2 cannot be split into groups for ghost batch norm."),
                  batch - 1, batch)});
    return saving;
}

/// Smaller images would get a larger norm group by default, which would undo the saving.
Changes keepingNormGroup(const Recipe& recipe, Changes changes)
{
    if (recipe.normGroup() > 1)
        changes["norm_group"] = text(recipe.normGroup());
    return changes;
}

/// An `auto` depth follows the image size. If smaller images shrink the network, the option must say so.
MemorySaving::Option withDepthFollowing(const Recipe& recipe, int side, MemorySaving::Option option)
{
    const Architecture& model = **recipe.settings.model;
    const int depth = model.depth(side);
    if (model.has(Capability::Depth) && depth < *recipe.settings.depth) {
        option.changes["depth"] = text(depth);
        option.text += ' ' + fill(Tr::tr("The network gets smaller too, with %Ln levels in place of %1.",
                                         nullptr, depth),
                                  *recipe.settings.depth);
    }
    return option;
}

MemorySaving tiles(const Recipe& recipe)
{
    const int side = std::max(recipe.framing.canvas.width, recipe.framing.canvas.height);
    const int current = recipe.framing.tile > 0 ? recipe.framing.tile : side;
    return lowering(recipe.labels().isSpatial ? current : 0,
                    {1024, 768, 512, 384, 256, 192, 128, 96, 64, 48, 32}, [&](int tile) {
                        Changes changes{{"tile", text(tile)}};
                        if (recipe.task().traits().needsWholeObjects)
                            changes["resolution"] = parameter("resolution").text(recipe.settings);
                        return withDepthFollowing(
                            recipe, tile,
                            {keepingNormGroup(recipe, changes),
                             fill(Tr::tr("Train on tiles of %1 pixels. All detail stays, but less is seen at "
                                         "once, and an epoch has more steps."),
                                  tile)});
                    });
}

MemorySaving lighterBackbone(const Settings& settings)
{
    if (!(*settings.model)->has(Capability::Backbone))
        return {};
    const auto all = nn::backbones();
    MemorySaving saving;
    for (auto lighter = std::ranges::find(all, *settings.backbone, &nn::BackboneTraits::kind) + 1;
         lighter != all.end(); ++lighter) {
        const QString name = QString::fromUtf8(lighter->name);
        MemorySaving::Option option{
            {{"backbone", name}},
            fill(Tr::tr("Use the backbone %1. It is faster, and may score lower on a large dataset."), name)};
        if (hasDefaultWeights(settings))
            option.changes["weights"] = "auto";
        if ((*settings.model)->suits(lighter->kind))
            saving.options.push_back(option);
    }
    return saving;
}

MemorySaving savingOfTask(const Recipe& recipe)
{
    MemorySaving saving;
    for (const Suggestion& each : recipe.task().memorySavings(recipe))
        saving.options.push_back({each.changes, each.text});
    return saving;
}

MemorySaving fewerFilters(const Settings& settings)
{
    const int current = hasFilters(settings) ? *settings.filters : 0;
    return lowering(current, {1024, 512, 256, 192, 128, 96, 64, 48, 32, 24, 16, 12, 8, 4}, [](int filters) {
        return MemorySaving::Option{
            {{"filters", text(filters)}},
            fill(Tr::tr("Use %1 filters. It is faster, but learns fewer distinctions."), filters)};
    });
}

MemorySaving fewerLevels(const Settings& settings)
{
    return lowering(
        (*settings.model)->has(Capability::Depth) ? *settings.depth : 0, {7, 6, 5, 4, 3, 2}, [](int depth) {
            return MemorySaving::Option{
                {{"depth", text(depth)}},
                Tr::tr("Use %Ln levels. The network takes in less of the image at once.", nullptr, depth)};
        });
}

MemorySaving lowerResolution(const Recipe& recipe)
{
    const cv::Size canvas = recipe.framing.canvas;
    const int current = recipe.framing.tile > 0 ? 0 : std::min(canvas.width, canvas.height);
    return lowering(current, {2048, 1536, 1024, 768, 512, 384, 320, 256, 192, 160, 128, 96, 64, 48, 32},
                    [&](int side) {
                        return withDepthFollowing(
                            recipe, side,
                            {keepingNormGroup(recipe, {{"resolution", text(side)}}),
                             fill(Tr::tr("Reduce the images to %1 pixels. Fine detail is lost."), side)});
                    });
}

MemorySaving smallerBatch(const Settings& settings)
{
    return lowering(*settings.batch, {4096, 1024, 512, 256, 128, 64, 32, 16, 8, 4, 2}, [&](int batch) {
        // SGD's learning rate scales with the batch size (Goyal et al. 2017), and Adam's with its square root
        // (Malladi et al. 2022).
        const double fraction = static_cast<double>(batch) / *settings.batch;
        const double learningRate =
            *settings.learningRate *
            (settings.optimizer == nn::OptimizerKind::Sgd ? fraction : std::sqrt(fraction));
        return MemorySaving::Option{
            {{"batch", text(batch)}, {"norm_group", "auto"}, {"lr", QString::number(learningRate, 'g', 2)}},
            fill(Tr::tr("Use batches of %1, with a learning rate to match. The steps get noisier."), batch)};
    });
}

} // namespace

std::vector<MemorySaving> memorySavingsFor(const Recipe& recipe, const DeviceProfile& deviceProfile)
{
    const Settings& settings = recipe.settings;
    return {
        automaticMicroBatching(settings),
        single(deviceProfile.accelerator->isUsableInHalf() && *settings.precision == nn::Precision::Fp32,
               {{"precision", "fp16"}},
               Tr::tr("Use mixed precision. Results differ slightly, and older GPUs get slower.")),
        smallerNormGroup(recipe),
        savingOfTask(recipe),
        tiles(recipe),
        single(!(*settings.weights).isEmpty() && !*settings.freeze, {{"freeze", "on"}},
               Tr::tr("Freeze the backbone. It is faster, but its features no longer adapt to your images.")),
        single(recipe.normGroup() > 1 && recipe.isPretrained(), {{"freeze_norm", "on"}, {"lr", "auto"}},
               Tr::tr("Freeze the backbone's batch norm. Short runs usually score lower.")),
        single(recipe.normGroup() > 1 && !recipe.isPretrained(), {{"norm", "group"}},
               Tr::tr("Use group norm. Short runs usually score a little lower.")),
        single(settings.optimizer != nn::OptimizerKind::Sgd,
               {{"optimizer", "sgd"}, {"lr", "auto"}, {"weight_decay", "auto"}},
               Tr::tr("Use SGD, which keeps half as much state. It often needs more epochs.")),
        lighterBackbone(settings),
        fewerFilters(settings),
        fewerLevels(settings),
        lowerResolution(recipe),
        smallerBatch(settings)};
}

} // namespace headroom
