#pragma once

#include "core/config/settings.h"
#include "core/datasets/dataset.h"
#include "core/tasks/task.h"

namespace headroom {

/// Chooses the task, the model, its backbone and its starting weights, as far as they are `auto`.
/// Throws InputError if they do not suit each other or the data.
void resolveModel(Settings& settings, const Dataset& dataset);

/// The task's first model that takes this backbone, or null if none does.
const ModelType* modelFor(const Task& task, nn::Backbone backbone);

/// Whether the weights are those that `auto` stands for.
bool hasDefaultWeights(const Settings& settings);
/// A run's settings spell out the weights that `auto` chose. If the network has been changed since `before`,
/// this resets the weights to `auto`.
Settings withWeightsFollowing(const Settings& before, Settings after);

// The settings that the next functions take must have a resolved model.

bool hasFilters(const Settings& resolved);
/// Whether all that learns is a last layer, on one vector of features for each image.
bool hasFrozenFeatures(const Settings& resolved);
bool hasPretrainedBatchNorms(const Settings& resolved);
bool freezesBatchNorms(const Settings& resolved);
/// Whether any layer normalises over the images of a batch.
bool takesBatchStatistics(const Settings& resolved);

} // namespace headroom
