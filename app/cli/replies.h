#pragma once

#include "app/cli/command.h"
#include "core/runs/verification.h"
#include "core/training/launch.h"

/// Output formatting that several commands share.
namespace headroom {

QJsonArray jsonOf(const std::vector<Problem>& problems);
QString textOf(const std::vector<Problem>& problems);
QString textOf(const Metrics& metrics);
/// Lists each suggestion with its "key=value" assignments and its peak memory.
QString textOf(const std::vector<Advice>& advice);

/// Builds the reply of backup, restore and verify, and prints each error that was found as a warning.
Reply replyTo(const Verification& verification, const QString& headline, Console& console);

/// Prints downloads, progress and notices on the console.
EventSink eventPrinter(Console& console);

/// The options of `train` and `resume`, with the place that torchrun has given this process.
RunOptions runOptionsOf(const Arguments& arguments);

/// Trains with a progress bar, and pauses when the invocation is stopped.
Reply trainInTerminal(const std::variant<NewRun, ResumedRun>& request, const Invocation& invocation,
                      const RunOptions& options);

} // namespace headroom
