#include "core/tasks/pose/reviewers.h"

#include "core/base/text.h"
#include "core/tasks/pose/animal_scorer.h"
#include "core/tasks/pose/point_scorer.h"
#include "core/tasks/pose/pose_settings.h"

namespace headroom {
namespace {

/// A keypoint is correct within 1% of the image's diagonal, or two pixels if that is more.
float toleranceIn(const Sample& sample)
{
    const Extent image = extentOf(sample.image.size);
    return std::max(std::hypot(image.width, image.height) / 100, 2.0F);
}

/// The predicted poses, in which only the keypoints that reach the threshold are placed.
Poses posesAt(const ReviewCase& reviewed, int threshold)
{
    return withEachPoint(reviewed.predictedAt(threshold).poses(),
                         [](Keypoint& point) { point = point.isHidden ? Keypoint() : point; });
}

class PoseReviewer final : public Reviewer {
public:
    explicit PoseReviewer(const Recipe& recipe)
        : m_countsHidden(recipe.settings.ofTask<PoseSettings>().trainsOnHiddenPoints),
          m_emptyScorer(recipe.profile.classes, m_countsHidden)
    {
    }

    void judge(ReviewCase& reviewed, const Sample& sample, const Annotations& groundTruth,
               Prediction& prediction, Curves& curves) const override
    {
        addMatches(entriesOf(reviewed, sample, 0), curves);
        PointScorer scorer = m_emptyScorer;
        scorer.add(groundTruth, prediction);
        const double error = scorer.metrics().overall.at("pixel_error");
        reviewed.errorScore = std::isnan(error) ? 0 : error; // The error is NaN if all keypoints are hidden.
    }

    ConfusionEntries entriesOf(const ReviewCase& reviewed, const Sample& sample, int threshold) const override
    {
        return matchKeypoints(sample.annotations.poses(), posesAt(reviewed, threshold).front(),
                              toleranceIn(sample), m_countsHidden);
    }

    QString describe(const ReviewCase& reviewed, const Sample& /*sample*/, int /*threshold*/) const override
    {
        return fill(Tr::tr("Mean error %1 px"), QLocale().toString(reviewed.errorScore, 'f', 1));
    }

private:
    bool m_countsHidden;
    PointScorer m_emptyScorer;
};

class AnimalReviewer final : public Reviewer {
public:
    explicit AnimalReviewer(const Recipe& recipe) : m_labels(recipe) {}

    void judge(ReviewCase& reviewed, const Sample& sample, const Annotations& /*groundTruth*/,
               Prediction& /*prediction*/, Curves& curves) const override
    {
        addMatches(entriesOf(reviewed, sample, 0), curves);
        const Faults faults = faultsOf(reviewed, sample);
        reviewed.errorScore = faults.missed + faults.surplus + 1.0 - faults.lowestOks;
    }

    /// Keypoints are matched within each pair of animals, so one on the wrong animal is wrong.
    ConfusionEntries entriesOf(const ReviewCase& reviewed, const Sample& sample, int threshold) const override
    {
        const Poses labelled = m_labels.animalsIn(sample.annotations);
        Poses predicted = posesAt(reviewed, threshold);
        ConfusionEntries entries;
        for (std::size_t animal = 0; const int partner : matchAnimals(labelled, reviewed.predicted.poses())) {
            const Pose& pose = labelled[animal++];
            std::ranges::copy(
                matchKeypoints({pose},
                               partner < 0 ? Pose(pose.size()) : std::exchange(predicted[partner], {}),
                               toleranceIn(sample), true),
                std::back_inserter(entries));
        }
        for (const Pose& surplus : predicted) {
            for (int index = 0; index < std::ssize(surplus); ++index) {
                if (surplus[index].isPlaced())
                    entries.push_back({ConfusionEntry::nothing, index, 1, surplus[index].score});
            }
        }
        return entries;
    }

    QString describe(const ReviewCase& reviewed, const Sample& sample, int /*threshold*/) const override
    {
        const Faults faults = faultsOf(reviewed, sample);
        return faults.missed + faults.surplus > 0
                   ? fill(Tr::tr("Animals missed: %1, false: %2"), faults.missed, faults.surplus)
                   : fill(Tr::tr("Lowest OKS %1"), QLocale().toString(faults.lowestOks, 'f', 2));
    }

private:
    struct Faults {
        int missed = 0;
        int surplus = 0;
        float lowestOks = 1;
    };

    Faults faultsOf(const ReviewCase& reviewed, const Sample& sample) const
    {
        const Poses labelled = m_labels.animalsIn(sample.annotations);
        const Poses predicted = reviewed.predicted.poses();
        Faults faults{.surplus = static_cast<int>(predicted.size())};
        for (std::size_t animal = 0; const int partner : matchAnimals(labelled, predicted)) {
            if (partner < 0) {
                ++faults.missed;
            } else {
                --faults.surplus;
                faults.lowestOks = std::min(faults.lowestOks, oks(labelled[animal], predicted[partner]));
            }
            ++animal;
        }
        return faults;
    }

    AnimalLabels m_labels;
};

} // namespace

std::unique_ptr<Reviewer> makePoseReviewer(const Recipe& recipe)
{
    return std::make_unique<PoseReviewer>(recipe);
}

std::unique_ptr<Reviewer> makeAnimalReviewer(const Recipe& recipe)
{
    return std::make_unique<AnimalReviewer>(recipe);
}

} // namespace headroom
