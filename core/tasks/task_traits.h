#pragma once

#include "core/config/settings.h"

#include <memory>

namespace headroom {

class Task;
struct Recipe;

/// What is known of a task without LibTorch, and the way to the rest of it.
struct TaskTraits {
    TaskKind kind;
    QString name;
    /// Labels have a place in the image. So images keep their shape, and tiles make sense.
    bool locatesLabels;
    QString (*countedTitle)(); ///< What a class has so many of.

    QString scoreKey; ///< The metric that picks the best checkpoint; higher is better.
    QString (*scoreTitle)();

    // What `auto` means for it.

    int smallestNormGroup;
    Flip flip;

    std::unique_ptr<Task> (*create)(const Recipe& recipe);
};

std::span<const TaskTraits> tasks();
const TaskTraits& traitsOf(TaskKind kind);

} // namespace headroom
