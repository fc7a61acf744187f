#include "core/tasks/instances/object_scorer.h"

#include "core/base/quantile.h"

namespace headroom {

struct ObjectScorer::Tally {
    double labels = 0;
    double predictions = 0;
    double matches = 0;
    double iouSum = 0;

    // Without labels or predictions, nothing is wrong.
    double accuracy() const
    {
        return labels + predictions > 0 ? matches / (labels + predictions - matches) : 1;
    }
    double f1() const { return labels + predictions > 0 ? 2 * matches / (labels + predictions) : 1; }
    double panopticQuality() const
    {
        return labels + predictions > 0 ? 2 * iouSum / (labels + predictions) : 1;
    }
};

void ObjectScorer::add(const Annotations& groundTruth, const Prediction& prediction)
{
    const ObjectMatching matching(groundTruth, prediction.labels);
    m_precision.add(groundTruth.boxes(), prediction.labels.boxes(),
                    [&](int index) { return matching.contactsOf(index); });
    const auto image = static_cast<int>(m_labelsByImage.size());
    m_labelsByImage.push_back(0);
    for (const ObjectMatching::Object& label : matching.labels()) {
        if (label.box.isObject()) {
            ++m_labelsByImage.back();
            ++m_labelsByClass[label.box.classIndex];
            m_labelAreas.push_back(label.area);
        }
    }
    for (const ObjectMatching::Object& each : matching.predictions()) {
        if (each.verdict != ObjectMatching::Verdict::Ignored)
            m_found.push_back(
                {each.box.score, each.area, each.box.classIndex, image, each.isRight ? each.iou : 0});
    }
}

ObjectScorer::Tally ObjectScorer::tally(ObjectFilter filter, float minIou,
                                        std::optional<int> classIndex) const
{
    Tally sum;
    for (const auto& [index, count] : m_labelsByClass)
        sum.labels += classIndex.value_or(index) == index ? count : 0;
    for (const Found& each : m_found) {
        if (classIndex.value_or(each.classIndex) != each.classIndex || !filter.passes(each.score, each.area))
            continue;
        ++sum.predictions;
        sum.matches += each.iou >= minIou ? 1 : 0;
        sum.iouSum += each.iou >= minIou ? each.iou : 0;
    }
    return sum;
}

/// Many thresholds come near the best F1, and the very best follows single objects. Of those, this takes one
/// that counts well. The area stays below that of nearly all labels, whatever these images would gain.
ObjectFilter ObjectScorer::fittedFilter() const
{
    const auto middleOfBest = [&](std::vector<ObjectFilter> filters) {
        const auto keepNearBest = [&](const std::function<double(ObjectFilter)>& error, double tolerance) {
            const double least = error(std::ranges::min(filters, {}, error));
            std::erase_if(filters, [&](ObjectFilter each) { return error(each) > least + tolerance; });
        };
        keepNearBest([&](ObjectFilter each) { return 1 - tally(each, ObjectMatching::minIou).f1(); }, 0.0075);
        keepNearBest([&](ObjectFilter each) { return meanCountError(each); }, 0.002);
        return filters[filters.size() / 2];
    };
    ObjectFilter fitted{m_thresholds.minScore.valueOr(0), m_thresholds.minArea.valueOr(0)};
    if (m_thresholds.minScore.isAuto()) {
        std::vector<ObjectFilter> filters;
        // A few objects seldom include the faint ones, of which a high threshold would lose all in other
        // images.
        constexpr std::size_t enoughLabels = 150;
        for (int percent = 0; percent <= (m_labelAreas.size() < enoughLabels ? 40 : 80); percent += 2)
            filters.push_back({percent / 100.0, fitted.minArea});
        fitted = middleOfBest(filters);
    }
    if (m_thresholds.minArea.isAuto() && !m_labelAreas.empty()) {
        const int small = quantile(m_labelAreas, 0.02);
        std::vector<ObjectFilter> filters;
        for (const double fraction : {0.0, 0.125, 0.25, 0.375, 0.5, 0.75})
            filters.push_back({fitted.minScore, cvRound(fraction * small)});
        fitted = middleOfBest(filters);
    }
    return fitted;
}

std::vector<double> ObjectScorer::countErrors(ObjectFilter filter) const
{
    std::vector<double> errors(m_labelsByImage.size());
    for (const Found& each : m_found)
        errors[each.image] += filter.passes(each.score, each.area) ? 1 : 0;
    for (std::size_t image = 0; const int labels : m_labelsByImage) {
        errors[image] = std::abs(errors[image] - labels) / std::max(labels, 1);
        ++image;
    }
    return errors;
}

double ObjectScorer::meanCountError(ObjectFilter filter) const
{
    const std::vector<double> errors = countErrors(filter);
    return errors.empty() ? 0 : cv::mean(errors)[0];
}

Metrics ObjectScorer::metrics() const
{
    const ObjectFilter filter = fittedFilter();
    const Tally atHalf = tally(filter, ObjectMatching::minIou);
    Metrics metrics = m_precision.metrics("mask_");
    metrics.overall.insert({{"object_accuracy", atHalf.accuracy()},
                            {"object_accuracy75", tally(filter, 0.75F).accuracy()},
                            {"f1", atHalf.f1()},
                            {"panoptic_quality", atHalf.panopticQuality()},
                            {"miscount", m_labelsByImage.empty() ? 0 : medianOf(countErrors(filter))},
                            {"min_score", filter.minScore},
                            {"min_area", filter.minArea}});
    constexpr int thresholds = 10;
    for (int index = 0; index < thresholds; ++index) {
        const Tally stricter = tally(filter, static_cast<float>(0.5 + 0.05 * index));
        metrics.overall["mean_object_accuracy"] += stricter.accuracy() / thresholds;
        metrics.overall["mean_f1"] += stricter.f1() / thresholds;
    }
    for (const auto& [index, count] : m_labelsByClass)
        metrics.byClass["class_f1"][m_classes[index]] = tally(filter, ObjectMatching::minIou, index).f1();
    return metrics;
}

} // namespace headroom
