#pragma once

#include "app/cli/command.h"

#include <span>

namespace headroom {

/// The command itself, or each of its subcommands under its whole name, such as "queue add".
std::vector<Command> formsOf(const Command& command);

// The manual page and the Bash completion are generated from the tables of commands and parameters, so they
// cannot go out of date.

QString manualPage(std::span<const Command> commands);
QString bashCompletion(std::span<const Command> commands);

} // namespace headroom
