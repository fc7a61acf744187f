#include "core/tasks/classify/candidates.h"

#include "core/base/text.h"
#include "core/tasks/recipe.h"
#include "core/tasks/sided_classes.h"

namespace headroom {
namespace {

/// Smaller images, such as digits, are nothing like what backbones were trained on.
bool areLikePhotographs(const Dataset& dataset)
{
    constexpr int minSide = 64;
    return typicalShorterSide(dataset) >= minSide;
}

/// The typical shape at about the area of a square of `side`, in whole patches, and enlarged twice at most.
Suggestion resizedTo(int side, int patch, const Dataset& dataset)
{
    const cv::Size typical = typicalSize(dataset);
    const double scale = std::min(2.0, 1.0 * side / extentOf(typical).side());
    const auto scaled = [&](int length) { return patch * std::max(cvRound(scale * length / patch), 1); };
    const int width = scaled(typical.width);
    const int height = scaled(typical.height);
    return {
        fill(Tr::tr("At %1×%2 pixels the images keep their shape, and as much detail as the time allows."),
             width, height),
        {{"resolution", fill("%1x%2", width, height)}}};
}

Suggestion fineTuning(const QString& text, Changes changes)
{
    changes.insert(
        {{"model", "backbone-classifier"}, {"zoom", "0.3"}, {"shift", "0.1"}, {"brightness", "0.2"}});
    return {text, changes};
}

Candidate onFrozenFeatures(const QString& text, const Dataset& dataset)
{
    return {fineTuning(text, {{"backbone", "dinov2-small"}, {"freeze", "on"}}), resizedTo(224, 14, dataset),
            true, 1};
}

} // namespace

std::vector<Candidate> classifierCandidates(const Dataset& dataset)
{
    if (!areLikePhotographs(dataset))
        return {};
    const std::int64_t images = std::ssize(dataset.indicesIn(Split::Train));
    const std::int64_t classes = dataset.profile.classes.size();
    // Frozen layers cannot adapt to other channels.
    const bool mayFreeze = dataset.profile.pixels.isGreyOrRgb();
    std::vector<Candidate> all;
    if (mayFreeze && images < 10 * classes)
        all.push_back(onFrozenFeatures(Tr::tr("With under ten images a class, only a last layer is trained, "
                                              "on the features of a pretrained DINOv2."),
                                       dataset));

    constexpr int batch = 8;
    const Suggestion convNext = fineTuning(
        Tr::tr("A pretrained ConvNeXt learns most from few labels, and there is time to fine-tune it."),
        {{"backbone", "convnext-tiny"},
         {"batch", QString::number(batch)},
         {"frozen_stages", mayFreeze ? "2" : "0"}});
    const auto enough = std::max<std::int64_t>({80, images / batch, 10 * classes});
    all.push_back({convNext, resizedTo(224, 32, dataset), true, 4 * enough});
    all.push_back({convNext, resizedTo(176, 32, dataset), true, enough});
    if (mayFreeze)
        all.push_back(onFrozenFeatures(
            Tr::tr("Time is short, so only a last layer is trained, on the features of a pretrained DINOv2."),
            dataset));
    all.push_back({fineTuning(Tr::tr("A pretrained ResNet-18 is light enough for this time and memory."),
                              {{"backbone", "resnet18"}, {"batch", "16"}}),
                   resizedTo(128, 32, dataset), true});
    all.push_back({.network = {Tr::tr("From random weights, a small network learns soonest."),
                               {{"model", "convnet"}}}});
    return all;
}

std::vector<Suggestion> classifierAugmentation(const Dataset& dataset)
{
    if (!areLikePhotographs(dataset) || taggedImagesMayDifferBySide(dataset))
        return {};
    if (hasNoUpright(dataset))
        return {
            {Tr::tr(
                 "The classes look the same mirrored and upside down, so the images are flipped both ways."),
             {{"flip", "both"}}}};
    return {{Tr::tr("The classes look the same mirrored, so the images are flipped from left to right."),
             {{"flip", "horizontal"}}}};
}

} // namespace headroom
