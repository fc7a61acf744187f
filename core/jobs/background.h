#pragma once

#include <QStringList>

namespace headroom {

/// Runs a command of `headroom` in a process that outlives this one. Its messages go to `logFile`, if one is
/// named. Throws Error.
void startInBackground(const QStringList& arguments, const QString& logFile = {});

} // namespace headroom
