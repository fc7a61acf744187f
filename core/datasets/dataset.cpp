#include "core/datasets/dataset.h"

namespace headroom {

QString nameOf(Split split)
{
    return std::array{"train", "val", "test"}.at(static_cast<std::size_t>(split));
}

bool Sample::shows(int index) const
{
    const auto hasIt = [index](const Instance& instance) {
        const Pose& pose = instance.keypoints();
        return pose.empty() ? instance.classIndex == index && instance.role != Box::Role::Crowd
                            : pose[index].isPlaced();
    };
    return annotations.tags.contains(index) || (mask && mask->classPixels[index] > 0) ||
           std::ranges::any_of(annotations.instances, hasIt);
}

QString Dataset::keyOf(const Sample& sample) const
{
    const bool isInValidationSet = hasValidationSet() && sample.split == Split::Val;
    const QString key =
        sample.key.isEmpty()
            ? sample.image.location().mid((isInValidationSet ? validationRoot : root).size() + 1)
            : sample.key;
    return isInValidationSet ? "val:" + key : key;
}

QString Dataset::shortened(const QString& path) const
{
    if (path.startsWith(root + '/'))
        return path.sliced(root.size() + 1);
    const QString parent = root.section('/', 0, -2) + '/';
    return path.startsWith(parent) ? path.sliced(parent.size()) : path;
}

std::vector<int> Dataset::indicesIn(Split split) const
{
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(samples); ++index) {
        if (samples[index].split == split)
            indices.push_back(index);
    }
    return indices;
}

Split Dataset::validationSplit() const
{
    return std::ranges::count(samples, Split::Val, &Sample::split) > 0 ? Split::Val : Split::Test;
}

std::vector<std::int64_t> Dataset::classCounts(std::optional<Split> split) const
{
    std::vector<std::int64_t> counts(profile.classes.size());
    for (const Sample& sample : samples) {
        if (split.value_or(sample.split) != sample.split)
            continue;
        for (const int tag : sample.annotations.tags)
            ++counts[tag];
        for (std::size_t index = 0; sample.mask && index < sample.mask->classPixels.size(); ++index)
            counts[index] += sample.mask->classPixels[index];
        for (const Instance& instance : sample.annotations.instances) {
            const Pose& pose = instance.keypoints();
            if (instance.hasBox() && instance.role != Box::Role::Crowd) // A crowd is an area to ignore.
                ++counts[instance.classIndex];
            for (std::size_t index = 0; index < pose.size(); ++index)
                counts[index] += pose[index].isPlaced() ? 1 : 0;
        }
    }
    return counts;
}

Annotations readAnnotations(const Sample& sample, const DataProfile& profile, cv::Size size)
{
    Annotations annotations = sample.annotations.resized(extentOf(sample.image.size), extentOf(size));
    if (sample.mask)
        annotations.mask =
            readMask(sample.mask->path, sample.image, profile.masks, size, sample.mask->source.get());
    return annotations;
}

} // namespace headroom
