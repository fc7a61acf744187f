#include "core/tasks/task.h"

#include "core/base/text.h"
#include "core/tasks/recipe.h"
#include "core/tasks/sided_classes.h"

namespace headroom {

Task::Task(Traits traits, std::vector<ModelType> models)
    : m_traits(std::move(traits)), m_models(std::move(models))
{
    for (ModelType& model : m_models)
        model.task = this;
}

QStringList Task::outputNames(const Recipe& recipe) const
{
    // A single output tells the second class from the first, so it belongs to both.
    const QStringList& classes = recipe.profile.classes;
    return recipe.graph().nodes().back().channels == 1 ? QStringList(classes.join('\n')) : classes;
}

std::vector<Suggestion> Task::augmentationFor(const Dataset& dataset) const
{
    if (!hasNoUpright(dataset) || classesMayDifferBySide(dataset.profile))
        return {};
    return {{Tr::tr("The images show no top and bottom, as from a microscope or from above, so they are "
                    "flipped both ways."),
             {{"flip", "both"}}}};
}

} // namespace headroom
