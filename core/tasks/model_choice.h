#pragma once

#include "core/config/settings.h"
#include "core/data/dataset.h"

namespace headroom {

/// Chooses the task, the model, its backbone and its starting weights, as far as they are `auto`.
/// Throws InputError if they do not suit each other or the data.
void resolveModel(Settings& settings, const Dataset& dataset);

bool suitsModel(nn::Backbone backbone, const Architecture& model);

// Of settings whose model is resolved.
bool hasFilters(const Settings& resolved);
/// Whether any layer normalises over the images of a batch.
bool takesBatchStatistics(const Settings& resolved);

} // namespace headroom
