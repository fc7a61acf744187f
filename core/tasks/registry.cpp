#include "core/tasks/registry.h"

#include "core/tasks/classify/classification.h"
#include "core/tasks/detect/detection.h"
#include "core/tasks/instances/instance_segmentation.h"
#include "core/tasks/pose/pose_estimation.h"
#include "core/tasks/segment/segmentation.h"

namespace headroom {
namespace {

using Tasks = std::vector<std::unique_ptr<const Task>>;

Tasks& registry()
{
    static Tasks all = [] {
        Tasks builtIn;
        for (const auto make : {makeClassification, makeSegmentation, makeDetection, makePoseEstimation,
                                makeInstanceSegmentation})
            builtIn.push_back(make());
        return builtIn;
    }();
    return all;
}

} // namespace

const Tasks& tasks()
{
    return registry();
}

void registerTask(std::unique_ptr<const Task> task)
{
    registry().push_back(std::move(task));
}

const Task& defaultTask(LabelKind labels)
{
    return **std::ranges::find(tasks(), labels, [](const auto& task) { return task->traits().labelKind; });
}

const Task& taskFor(const Settings& settings, LabelKind labels)
{
    const Task* const ofModel = settings.model.isAuto() ? nullptr : (*settings.model)->task;
    const bool modelSuits = ofModel != nullptr && ofModel->traits().labelKind == labels;
    return *settings.task.valueOr(modelSuits ? ofModel : &defaultTask(labels));
}

} // namespace headroom
