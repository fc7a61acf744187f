#include "core/tasks/pose/animal_scorer.h"

#include "core/base/assignment.h"

namespace headroom {
namespace {

Extent scaleOf(const Pose& labelled)
{
    constexpr float minSide = 32; // Without it, points on one line would have to be met exactly.
    const Bounds pixels = boundsOf(Poses{labelled}).value_or(Bounds());
    return {std::max(pixels.width() - 1, minSide), std::max(pixels.height() - 1, minSide)};
}

} // namespace

float oks(const Pose& labelled, const Pose& predicted)
{
    constexpr float sigma = 0.025F;
    const float spread = 2 * sigma * scaleOf(labelled).side();
    float sum = 0;
    for (std::size_t index = 0; index < labelled.size(); ++index) {
        if (const float distance = labelled[index].distanceTo(predicted[index]) / spread;
            std::isfinite(distance))
            sum += std::exp(-distance * distance / 2);
    }
    return sum / static_cast<float>(std::ranges::count_if(labelled, &Keypoint::isPlaced));
}

std::vector<int> matchAnimals(const Poses& labelled, const Poses& predicted)
{
    std::vector<std::vector<Pairing>> options;
    for (const Pose& pose : labelled) {
        const Extent scale = scaleOf(pose);
        const double limit = std::hypot(scale.width, scale.height) / 2;
        std::vector<Pairing>& own = options.emplace_back();
        for (int other = 0; other < std::ssize(predicted); ++other) {
            if (const double distance = meanDistance(pose, predicted[other], true); distance < limit)
                own.push_back({other, distance / limit - 1});
        }
    }
    return assignCheapest(options, static_cast<int>(predicted.size()));
}

void AnimalScorer::add(const Annotations& groundTruth, const Prediction& prediction)
{
    const Poses labelled = m_labels.animalsIn(groundTruth);
    const Poses predicted = prediction.labels.poses();
    Boxes scores;
    for (const Instance& animal : prediction.labels.instances)
        scores.push_back({.score = animal.score});
    m_precision.add(Boxes(labelled.size()), scores, [&](int index) {
        std::vector<AveragePrecision::Contact> contacts;
        for (const Pose& pose : labelled)
            contacts.push_back({static_cast<int>(contacts.size()), oks(pose, predicted[index])});
        return contacts;
    });

    m_labelled += static_cast<double>(labelled.size());
    m_predicted += static_cast<double>(predicted.size());
    const std::vector<int> partners = matchAnimals(labelled, predicted);
    for (std::size_t animal = 0; animal < labelled.size(); ++animal) {
        if (partners[animal] < 0)
            continue;
        const Pose& partner = predicted[partners[animal]];
        for (int index = 0; index < std::ssize(partner); ++index) {
            if (labelled[animal][index].isPlaced())
                m_errors.add(index, labelled[animal][index].distanceTo(partner[index]));
        }
        ++m_paired;
        m_mixed += mixesAnimals(partner, labelled[animal], labelled, true) ? 1 : 0;
    }
}

Metrics AnimalScorer::metrics() const
{
    Metrics metrics = m_errors.metrics();
    metrics.overall.merge(m_precision.metrics("oks_").overall);
    metrics.overall["missed_animals"] = 1 - m_paired / m_labelled;
    metrics.overall["false_animals"] = (m_predicted - m_paired) / std::max(m_predicted, 1.0);
    metrics.overall["mixed_answers"] = m_mixed / std::max(m_paired, 1.0);
    return metrics;
}

} // namespace headroom
