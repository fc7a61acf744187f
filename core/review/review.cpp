#include "core/review/review.h"

#include "core/review/kept_mask.h"
#include "core/tasks/parameters/parameter_table.h"

#include <opencv2/imgproc.hpp>

namespace headroom {

namespace {

Metrics scoredAgain(const Review& review, int threshold)
{
    Recipe recipe = review.run.recipe;
    recipe.settings = withChanges(recipe.settings, {{"min_score", QString::number(threshold / 100.0)},
                                                    {"min_area", QString::number(review.minArea)}});
    const std::unique_ptr<Scorer> scorer = recipe.task().createScorer(recipe);
    for (const ReviewCase& reviewed : review.cases) {
        Prediction all{reviewed.predicted};
        std::ranges::copy(reviewed.tooSmall, std::back_inserter(all.labels.instances));
        scorer->add(review.dataset->samples[reviewed.sample].annotations, all);
    }
    return scorer->metrics();
}

} // namespace

std::int64_t Confusion::countAt(Place place) const
{
    const auto cell = cells.find(place);
    return cell == cells.end() ? 0 : cell->second.count;
}

std::vector<std::int64_t> Confusion::rowSums(int classes) const
{
    std::vector<std::int64_t> sums(classes + 1);
    for (const auto& [place, cell] : cells)
        sums[place.first == ConfusionEntry::nothing ? classes : place.first] += cell.count;
    return sums;
}

bool Confusion::hasUnmatched() const
{
    return std::ranges::any_of(cells, [](const auto& cell) {
        return std::min(cell.first.first, cell.first.second) == ConfusionEntry::nothing;
    });
}

Annotations Review::View::predictedAt(int threshold) const
{
    Annotations labels = predicted.thresholded([&](float score) { return percentOf(score) < threshold; });
    // Assigning a bare cv::MatExpr would overwrite the pixels that the copy shares with the view.
    if (!labels.mask.empty())
        labels.mask = cv::Mat(predicted.mask & (percents >= threshold));
    return labels;
}

Confusion Review::confusionAt(int threshold) const
{
    Confusion confusion{.threshold = threshold};
    for (int index = 0; index < std::ssize(cases); ++index) {
        for (const ConfusionEntry& entry : reviewer->entriesOf(cases[index], sampleOf(index), threshold)) {
            Confusion::Cell& cell = confusion.cells[{entry.truth, entry.predicted}];
            cell.count += entry.count;
            if (cell.cases.empty() || cell.cases.back() != index)
                cell.cases.push_back(index);
        }
    }
    return confusion;
}

Metrics Review::metricsWith(const Confusion& confusion) const
{
    ClassTally tally(profile().classes);
    for (const auto& [place, cell] : confusion.cells)
        tally.addMany(place.first, place.second, cell.count);
    Metrics metrics = run.recipe.labels().hasRegions ? scoredAgain(*this, confusion.threshold)
                                                     : evaluation.validation.metrics;
    metrics.byClass["precision"] = tally.byClass(ClassTally::precision);
    metrics.byClass["recall"] = tally.byClass(ClassTally::recall);
    return metrics;
}

Review Review::withMinArea(int area) const
{
    Review filtered = *this;
    filtered.minArea = area;
    filtered.curves = Reviewer::Curves(curves.size());
    for (ReviewCase& reviewed : filtered.cases) {
        std::vector<Instance>& objects = reviewed.predicted.instances;
        objects.insert(objects.end(), reviewed.tooSmall.begin(), reviewed.tooSmall.end());
        const auto small = std::ranges::stable_partition(
            objects, [&](const Instance& each) { return ObjectFilter{.minArea = area}.passes(each); });
        reviewed.tooSmall.assign(small.begin(), small.end());
        objects.erase(small.begin(), small.end());
        const Sample& sample = dataset->samples[reviewed.sample];
        Prediction prediction{reviewed.predicted};
        reviewer->judge(reviewed, sample, sample.annotations, prediction, filtered.curves);
    }
    return filtered;
}

std::pair<int, int> Review::countsOf(int index, int threshold) const
{
    return {std::ranges::count_if(sampleOf(index).annotations.boxes(), &Box::isObject),
            cases[index].predictedAt(threshold).instances.size()};
}

Review::View Review::viewOf(int index, int side) const
{
    const Sample& sample = sampleOf(index);
    const cv::Size size = fitWithin(sample.image.size, side);

    View view{readImage(sample.image, profile().pixels, size), readAnnotations(sample, profile(), size),
              cases[index].predicted.resized(extentOf(sample.image.size), extentOf(size))};
    if (masks)
        std::tie(view.predicted.mask, view.percents) = readKeptMask(*masks, cases[index].sample, size);
    return view;
}

} // namespace headroom
