#include "core/tasks/pose/animal_labels.h"

#include "core/tasks/pose/pose_settings.h"

namespace headroom {

AnimalLabels::AnimalLabels(const Recipe& recipe)
    : m_keypoints(recipe.profile.classes),
      m_landmarks(recipe.settings.ofTask<PoseSettings>().landmarks.valueOr({})),
      m_countsHidden(recipe.settings.ofTask<PoseSettings>().trainsOnHiddenPoints)
{
}

Poses AnimalLabels::animalsIn(const Annotations& labels) const
{
    Poses animals = withEachPoint(labels.poses(), [this](Keypoint& point) {
        point = point.counts(m_countsHidden) ? Keypoint{point.x, point.y} : Keypoint();
    });
    for (Pose& pose : animals)
        removeLandmarks(pose);
    std::erase_if(animals, [](const Pose& pose) { return std::ranges::none_of(pose, &Keypoint::isPlaced); });
    return animals;
}

void AnimalLabels::removeLandmarks(Pose& pose) const
{
    for (const QString& name : m_landmarks)
        pose[m_keypoints.indexOf(name)] = {};
}

QStringList landmarksOf(const Dataset& dataset)
{
    const QStringList& names = dataset.profile.classes;
    std::vector<bool> isRepeated(names.size());
    for (const Sample& sample : dataset.samples) {
        for (int index = 0; index < names.size(); ++index) {
            if (std::ranges::count_if(sample.annotations.instances, [&](const Instance& each) {
                    return each.keypoints()[index].isPlaced();
                }) > 1)
                isRepeated[index] = true;
        }
    }
    if (std::ranges::count(isRepeated, true) == 0)
        return {};

    QStringList landmarks = names;
    for (const Sample& sample : dataset.samples) {
        for (const Pose& pose : sample.annotations.poses()) {
            QStringList placed;
            bool isAnimal = false;
            for (int index = 0; index < names.size(); ++index) {
                if (pose[index].isPlaced()) {
                    placed.append(names[index]);
                    isAnimal = isAnimal || isRepeated[index];
                }
            }
            landmarks.removeIf([&](const QString& name) { return isAnimal && placed.contains(name); });
        }
    }
    return landmarks;
}

Keypoint centreOf(const Pose& pose)
{
    cv::Point2f sum;
    float count = 0;
    for (const Keypoint& point : pose) {
        if (point.isPlaced()) {
            sum += cv::Point2f(point.x, point.y);
            ++count;
        }
    }
    return count > 0 ? Keypoint{sum.x / count, sum.y / count} : Keypoint();
}

} // namespace headroom
