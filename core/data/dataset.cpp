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
           std::ranges::count(boxes, index, &Box::classIndex) > 0;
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
    }
    return counts;
}

Labels readLabels(const Sample& sample, const DataProfile& profile, cv::Size size)
{
    if (sample.maskPath.isEmpty())
        return {sample.classIndex, {}, resized(sample.boxes, extentOf(sample.image.size), extentOf(size))};
    return {sample.classIndex, readMask(sample.maskPath, sample.image, profile.masks, size)};
}

} // namespace headroom
