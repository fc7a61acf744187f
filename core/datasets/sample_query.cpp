#include "core/datasets/sample_query.h"

#include "core/base/text.h"

#include <numeric>

namespace headroom {

namespace {

/// Counts boxes, labelled keypoints, or mask pixels that are not of the first class.
std::int64_t countLabels(const Sample& sample)
{
    if (sample.mask)
        return std::reduce(sample.mask->classPixels.begin() + 1, sample.mask->classPixels.end());
    std::int64_t count = 0;
    for (const Instance& instance : sample.annotations.instances) {
        if (instance.role != Box::Role::Crowd)
            count += instance.hasBox() ? 1 : std::ranges::count_if(instance.keypoints(), &Keypoint::isPlaced);
    }
    return count;
}

void sortSamples(std::vector<int>& indices, const Dataset& dataset, SampleQuery::Order order)
{
    using Order = SampleQuery::Order;
    const auto sortBy = [&](auto keyOf, int sign) {
        std::ranges::stable_sort(indices, {}, [&](int index) { return sign * keyOf(dataset.at(index)); });
    };
    const auto nameOf = [&](int index) {
        const QString& path = dataset.at(index).image.path;
        return QStringView(path).sliced(path.lastIndexOf('/') + 1);
    };
    if (order == Order::Name)
        std::ranges::stable_sort(indices, naturalLess, nameOf);
    else if (order == Order::Smallest || order == Order::Largest)
        sortBy([](const Sample& sample) { return pixelCount(sample.image.size); },
               order == Order::Smallest ? 1 : -1);
    else if (order != Order::Dataset)
        sortBy(countLabels, order == Order::FewestLabels ? 1 : -1);
}

/// Without a class, any will do.
bool isObjectOf(std::optional<int> classIndex, const Box& box)
{
    return box.role != Box::Role::Crowd && classIndex.value_or(box.classIndex) == box.classIndex;
}

class Search {
public:
    Search(const QString& text, const Dataset& dataset) : m_dataset(dataset)
    {
        for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
            std::vector<int>& classes = m_classesByWord[word];
            for (int index = 0; index < dataset.profile.classes.size(); ++index) {
                if (dataset.profile.classes[index].contains(word, Qt::CaseInsensitive))
                    classes.push_back(index);
            }
        }
    }

    bool matches(const Sample& sample) const
    {
        return std::ranges::all_of(m_classesByWord, [&](const auto& entry) {
            return m_dataset.keyOf(sample).contains(entry.first, Qt::CaseInsensitive) ||
                   std::ranges::any_of(entry.second, [&](int index) { return sample.shows(index); });
        });
    }

private:
    const Dataset& m_dataset;
    std::map<QString, std::vector<int>> m_classesByWord;
};

} // namespace

SizeBin SizeBin::of(Extent size)
{
    return {static_cast<int>(2 * std::log2(std::max(static_cast<double>(size.side()), 1.0)) + 1e-6)};
}

int SizeBin::smallestSide() const
{
    return static_cast<int>(std::ceil(std::exp2(index / 2.0) - 1e-6));
}

DatasetStatistics DatasetStatistics::of(const Dataset& dataset)
{
    DatasetStatistics figures{dataset.classCounts()};
    for (const Sample& sample : dataset.samples) {
        ++figures.splits[sample.split];
        ++figures.imageSizes[SizeBin::of(extentOf(sample.image.size))];
        for (const Instance& instance : sample.annotations.instances) {
            const Bounds bounds =
                instance.hasBox() ? instance.bounds : boundsOf({instance.keypoints()}).value_or(Bounds());
            if (instance.role != Box::Role::Crowd)
                ++figures.objectSizes[SizeBin::of(bounds.size())];
        }
        for (std::size_t index = 1; sample.mask && index < sample.mask->classPixels.size(); ++index) {
            if (const std::int64_t pixels = sample.mask->classPixels[index]; pixels > 0)
                ++figures.objectSizes[SizeBin::of({static_cast<float>(pixels), 1})];
        }
    }
    for (const Problem& problem : dataset.problems) {
        if (problem.sample >= 0)
            ++figures.problems[problem.kind];
    }
    return figures;
}

std::vector<SampleQuery::Row> SampleQuery::rowsOf(const Dataset& dataset) const
{
    std::vector<bool> hasProblem(dataset.sizeWithExcluded());
    for (const Problem& each : dataset.problems) {
        if (each.sample >= 0 && problem.value_or(each.kind) == each.kind)
            hasProblem[each.sample] = true;
    }
    const Search words(search, dataset);
    const auto kept = static_cast<int>(dataset.samples.size());
    std::vector<int> indices;
    for (int index = showsExcluded ? kept : 0; index < (showsExcluded ? dataset.sizeWithExcluded() : kept);
         ++index) {
        const Sample& sample = dataset.at(index);
        if (split.value_or(sample.split) == sample.split && (!classIndex || sample.shows(*classIndex)) &&
            (!size || size == SizeBin::of(extentOf(sample.image.size))) &&
            (!needsProblem || hasProblem[index]) && words.matches(sample))
            indices.push_back(index);
    }
    sortSamples(indices, dataset, order);

    std::vector<Row> rows;
    for (const int index : indices) {
        const Boxes boxes = showsObjects ? dataset.at(index).annotations.boxes() : Boxes();
        if (!showsObjects)
            rows.emplace_back(index, -1);
        for (int box = 0; box < std::ssize(boxes); ++box) {
            if (isObjectOf(classIndex, boxes[box]))
                rows.emplace_back(index, box);
        }
    }
    return rows;
}

} // namespace headroom
