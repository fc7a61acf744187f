#include "core/tasks/model_choice.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/nn/backbones.h"
#include "core/tasks/registry.h"
#include "core/tasks/sided_classes.h"
#include "core/tasks/weights_origin.h"

namespace headroom {
namespace {

QString nameOf(nn::Backbone backbone)
{
    return QString::fromUtf8(nn::traitsOf(backbone).name);
}

/// The task's default model. If a backbone is named, or the starting weights are a backbone's, it is the
/// task's first model for that backbone.
const ModelType& defaultModel(const Settings& settings, const Settings& origin, const DataProfile& profile)
{
    Auto<nn::Backbone> backbone = settings.backbone;
    if (origin.model.isAuto() || (*origin.model)->has(Capability::Backbone))
        backbone.inherit(origin.backbone);
    const Task& task = **settings.task;
    return *std::ranges::max_element(task.models(), {}, [&](const ModelType& each) {
        return std::pair(task.suits(each, profile),
                         !backbone.isAuto() && each.has(Capability::Backbone) && each.suits(*backbone));
    });
}

[[noreturn]] void refuseBackbone(const ModelType& model, nn::Backbone backbone)
{
    const QString name = QString::fromUtf8(model.name);
    if (const ModelType* const other = modelFor(*model.task, backbone))
        throw InputError(fill(Tr::tr("The model %1 does not take the backbone %2. Try model=%3."), name,
                              nameOf(backbone), QString::fromUtf8(other->name)));
    throw InputError(fill(Tr::tr("The model %1 does not take the backbone %2. Try backbone=%3."), name,
                          nameOf(backbone), nameOf(model.backbone)));
}

/// Starting weights only fit the network that they come from.
void inheritNetwork(Settings& settings, const Settings& origin, const DataProfile& profile)
{
    const auto inherit = [&](auto... fields) { ((settings.*fields).inherit(origin.*fields), ...); };
    if (!origin.model.isAuto() && (*origin.model)->task == *settings.task)
        inherit(&Settings::model);
    const ModelType& model = *settings.model.resolve(&defaultModel(settings, origin, profile));

    if (model.has(Capability::Backbone) && origin.model.valueOr(&model)->has(Capability::Backbone)) {
        inherit(&Settings::backbone, &Settings::norm);
        if (settings.norm.valueOr(nn::Norm::Batch) == nn::Norm::Batch)
            inherit(&Settings::pretrained);
    }
    if (settings.model != origin.model)
        return;
    inherit(&Settings::filters, &Settings::depth, &Settings::stacks, &Settings::norm);
    // The layers after a backbone with frozen batch norm are of another kind.
    if (settings.pretrained.valueOr(false))
        settings.freezeNorm.resolve(freezesBatchNorms(origin));
    model.task->inherit(settings, origin);
}

void resolveWeights(Settings& settings, const Settings& origin, const PixelFormat& pixels)
{
    const ModelType& model = **settings.model;
    const nn::Backbone backbone = settings.backbone.resolve(model.backbone);
    if (!model.suits(backbone))
        refuseBackbone(model, backbone);

    const bool downloads = settings.weights.isAuto() && model.has(Capability::Backbone) &&
                           settings.norm.valueOr(nn::Norm::Batch) == nn::Norm::Batch;
    const QString weights =
        settings.weights.resolve(downloads ? QString::fromUtf8(nn::traitsOf(backbone).hubModel) : QString());
    settings.pretrained =
        settings.pretrained.valueOr(downloads) && model.has(Capability::Backbone) && !weights.isEmpty();
    if (*settings.pretrained) {
        if (origin.backbone.valueOr(backbone) != backbone)
            throw InputError(fill(
                Tr::tr("%1: has weights for the backbone %2, not %3. Try backbone=auto, or weights=auto."),
                weights, nameOf(*origin.backbone), nameOf(backbone)));
        const nn::Norm norm = settings.norm.resolve(nn::Norm::Batch);
        if (norm != nn::Norm::Batch)
            throw InputError(Tr::tr("A pretrained backbone keeps its own normalisation. Try norm=auto."));
    }

    const int frozen = settings.frozenStages.resolve(
        *settings.pretrained && pixels.isGreyOrRgb() ? model.task->traits().frozenStages : 0);
    if (weights.isEmpty() && *settings.freeze)
        throw InputError(Tr::tr("freeze=on would keep random weights. Name trained ones with weights=RUN."));
    if (weights.isEmpty() && frozen > 0 && model.has(Capability::Backbone))
        throw InputError(
            fill(Tr::tr("frozen_stages=%1 would keep random weights. Try frozen_stages=auto."), frozen));
}

} // namespace

void resolveModel(Settings& settings, const Dataset& dataset)
{
    const Task& task = *settings.task.resolve(&taskFor(settings, dataset.profile.labelKind));
    const Settings origin = WeightsOrigin::of(settings.weights.valueOr({})).settings;
    inheritNetwork(settings, origin, dataset.profile);
    settings.freeze.resolve(false);

    const ModelType& model = **settings.model;
    if (model.task != &task) {
        throw InputError(
            fill(Tr::tr("The model %1 is for the task “%2”, but %3 is labelled for “%4”. Try model=%5."),
                 QString::fromUtf8(model.name), model.task->name(), dataset.root, task.name(),
                 QString::fromUtf8(task.models().front().name)));
    }
    if (dataset.profile.classes.size() < 2 && task.labels().needsTwoClasses())
        throw InputError(
            fill(Tr::tr("%1: has only one class, so there is nothing to tell apart"), dataset.root));
    if (settings.tile.valueOr(0) > 0 && !task.labels().isSpatial)
        throw InputError(Tr::tr("Tiles need labels that have a place in the image. Set tile=0 to classify."));

    resolveWeights(settings, origin, dataset.profile.pixels);
    task.resolveModel(settings, dataset);
    settings.tile.resolve(0);
    settings.filters.resolve(model.filters);
    settings.flip.resolve(classesMayDifferBySide(dataset.profile) ? Flip::None : task.traits().flip);
}

const ModelType* modelFor(const Task& task, nn::Backbone backbone)
{
    const auto found = std::ranges::find_if(task.models(), [&](const ModelType& each) {
        return each.has(Capability::Backbone) && each.suits(backbone);
    });
    return found == task.models().end() ? nullptr : &*found;
}

bool hasDefaultWeights(const Settings& settings)
{
    return !settings.backbone.isAuto() &&
           settings.weights == QString::fromUtf8(nn::traitsOf(*settings.backbone).hubModel);
}

Settings withWeightsFollowing(const Settings& before, Settings after)
{
    const bool isSameNetwork = std::tie(before.model, before.backbone, before.norm) ==
                               std::tie(after.model, after.backbone, after.norm);
    if (!hasDefaultWeights(before) || (isSameNetwork && after.weights == before.weights))
        return after;
    const auto release = [&](auto... fields) {
        ((after.*fields = after.*fields == before.*fields ? Settings().*fields : after.*fields), ...);
    };
    release(&Settings::weights, &Settings::pretrained, &Settings::frozenStages, &Settings::freezeNorm,
            &Settings::backboneLr);
    return after;
}

bool hasFilters(const Settings& resolved)
{
    const ModelType& model = **resolved.model;
    return model.has(Capability::Filters) &&
           !(model.has(Capability::RegionHead) && resolved.backbone == nn::Backbone::Vgg16);
}

bool hasFrozenFeatures(const Settings& resolved)
{
    return resolved.freeze.valueOr(false) && !(*resolved.task)->labels().isSpatial;
}

bool hasPretrainedBatchNorms(const Settings& resolved)
{
    return resolved.pretrained.valueOr(false) &&
           nn::traitsOf(resolved.backbone.valueOr(nn::Backbone::ResNet18)).hasBatchNorm;
}

bool freezesBatchNorms(const Settings& resolved)
{
    // Runs of format 1 have no such key, and always froze them.
    return hasPretrainedBatchNorms(resolved) && resolved.freezeNorm.valueOr(true);
}

bool takesBatchStatistics(const Settings& resolved)
{
    const ModelType& model = **resolved.model;
    return model.has(Capability::Norm) && *resolved.norm == nn::Norm::Batch && !freezesBatchNorms(resolved) &&
           (!model.has(Capability::Backbone) || nn::traitsOf(*resolved.backbone).hasBatchNorm);
}

} // namespace headroom
