#pragma once

#include "app/cli/command.h"

#include <span>

namespace headroom {

// Both are made from the tables of commands and parameters, so they cannot fall behind.

QString manualPage(std::span<const Command> commands);
QString bashCompletion(std::span<const Command> commands);

} // namespace headroom
