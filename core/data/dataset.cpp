#include "core/data/dataset.h"

#include "core/base/text.h"

namespace headroom {

QString nameOf(Split split)
{
    return std::array{"train", "val", "test"}.at(static_cast<std::size_t>(split));
}

QString titleOf(Problem::Severity severity)
{
    return std::array{Tr::tr("Note"), Tr::tr("Warning"), Tr::tr("Left out")}.at(
        static_cast<std::size_t>(severity));
}

bool Sample::shows(int index) const
{
    return classIndex == index || (!classPixels.empty() && classPixels[index] > 0) ||
           std::ranges::count(boxes, index, &Box::classIndex) > 0 ||
           std::ranges::any_of(poses, [index](const Pose& pose) { return pose[index].isPlaced(); });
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

std::vector<std::int64_t> Dataset::classCounts() const
{
    std::vector<std::int64_t> counts(profile.classes.size());
    for (const Sample& sample : samples) {
        if (sample.classIndex >= 0)
            ++counts[sample.classIndex];
        for (std::size_t index = 0; index < sample.classPixels.size(); ++index)
            counts[index] += sample.classPixels[index];
        for (const Box& box : sample.boxes)
            ++counts[box.classIndex];
        for (const Pose& pose : sample.poses) {
            for (std::size_t index = 0; index < pose.size(); ++index)
                counts[index] += pose[index].isPlaced() ? 1 : 0;
        }
    }
    return counts;
}

Labels readLabels(const Sample& sample, const DataProfile& profile, cv::Size size)
{
    const Extent original = extentOf(sample.image.size);
    if (sample.maskPath.isEmpty())
        return {sample.classIndex,
                {},
                resized(sample.boxes, original, extentOf(size)),
                resized(sample.poses, original, extentOf(size))};
    return {sample.classIndex, readMask(sample.maskPath, sample.image, profile.masks, size)};
}

} // namespace headroom
