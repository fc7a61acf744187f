#pragma once

#include "core/system/sensors.h"
#include "core/training/events.h"
#include "core/training/lr_curve.h"

namespace headroom {

/// A learning-rate range test (Smith, 2017), on the model that a new run with these settings would train. It
/// keeps to the memory limit, writes nothing, and ends early once the loss diverges. Each step is reported as
/// a StepDone. `overridden` is as in NewRun. Throws InputError, OutOfMemoryError, Error and Cancelled.
LrCurve findLearningRate(const Settings& settings, const std::optional<Settings>& overridden,
                         const std::stop_token& stop, const EventSink& sink,
                         const Sensors& sensors = Sensors::local());

/// What to tell the user about a curve that has no suggestion.
Notice noSuggestionNotice();

} // namespace headroom
