#pragma once

#include "core/nn/batch_share.h"
#include "core/pipeline/augment.h"
#include "core/pipeline/framing.h"
#include "core/tasks/task.h"

namespace headroom {

/// Everything that decides the result of training. It follows from the settings and the data, and except for
/// `precision=auto` never from the machine. chooseSettings() comes before it, and does know the machine. A
/// run keeps it for good.
struct Recipe {
    Settings settings; ///< No `auto` is left, except among the keys for the machine or for other models.
    DataProfile profile;
    Framing framing;
    std::int64_t epochLength =
        0; ///< The number of examples in an epoch, without the repeats of rare classes.
    bool mayRaisePrecision = false; ///< The user left `precision` on `auto`.
    ScoreRule score;                ///< The task's rule at the time when the run began.

    const Task& task() const { return **settings.task; }
    const ModelType& model() const { return **settings.model; }
    LabelTraits labels() const { return traitsOf(profile.labelKind); }
    nn::Graph graph() const;
    /// Sets the side of the tiles for prediction.
    void setTile(int side) { settings.tile = framing.tile = side; }
    bool isPretrained() const { return settings.pretrained.valueOr(false); }
    double learningRateAt(std::int64_t step) const;
    Augmentation augmentation() const;
    std::int64_t totalSteps() const;
    /// The last step that learns from the training images alone, after which the model is last scored.
    std::int64_t lastValidatedStep() const;
    bool hasLastFit() const { return isLastFit(totalSteps()); }
    /// Whether this step learns from the validation images too.
    bool isLastFit(std::int64_t step) const;
    /// Whether the weights after this step are the result of a last fit that has finished.
    bool endsLastFit(std::int64_t step) const { return isLastFit(step) && step >= totalSteps(); }
    /// The number of versions of each image whose frozen features are computed once, or 0 if none are.
    int cachedViews() const;
    /// The epoch in which a step begins. Steps and epochs count from 1.
    std::int64_t epochOf(std::int64_t step) const;
    /// The group size of ghost batch norm, which is the smallest possible micro-batch.
    /// It is 1 if no layer takes batch statistics.
    int normGroup() const;
    nn::BatchShare shareOf(int rank, int ranks) const;
    /// The recipe with the largest share in place of the batch, from which to plan the work of one rank.
    Recipe ofOneAmong(int ranks) const;
};

/// Chooses a value for each `auto`. Throws InputError if the settings do not suit each other or the data.
Recipe makeRecipe(const Settings& settings, const Dataset& dataset,
                  nn::Precision fastest = nn::Precision::Fp32);

/// Lets the task adjust in `after` the settings that must follow its changes since `before`, as
/// Task::follow().
QString followChanges(const Settings& before, Settings& after, const Dataset& dataset);
/// `changes`, and those that must follow them.
Changes withFollowingChanges(Changes changes, const Settings& settings, const Dataset& dataset);

/// The median shape of the training images, at their median shorter side.
cv::Size typicalSize(const Dataset& dataset);
int typicalShorterSide(const Dataset& dataset);

/// The value of `resolution` that gives a typical image about this shorter side: "native" if it would be
/// reduced by little.
QString resolutionFor(double shorterSide, const Dataset& dataset);

/// `resolved` and `canvas` are the settings and the canvas of a Recipe.
Framing framingFor(const Settings& resolved, cv::Size canvas);

} // namespace headroom
