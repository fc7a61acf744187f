#include "core/tasks/instances/object_reviewer.h"

#include "core/base/text.h"
#include "core/tasks/instances/matching.h"

namespace headroom {
namespace {

using Verdict = ObjectMatching::Verdict;

class ObjectReviewer final : public Reviewer {
public:
    explicit ObjectReviewer(int threshold) : m_threshold(threshold) {}

    int defaultThreshold() const override { return m_threshold; }

    /// The error score counts the labels and the predictions that have no match.
    void judge(ReviewCase& reviewed, const Sample& sample, const Annotations& /*groundTruth*/,
               Prediction& /*prediction*/, Curves& curves) const override
    {
        addMatches(entriesOf(reviewed, sample, 0), curves);
        reviewed.errorScore = static_cast<double>(std::ranges::count_if(
            entriesOf(reviewed, sample, m_threshold), std::not_fn(&ConfusionEntry::isRight)));
    }

    ConfusionEntries entriesOf(const ReviewCase& reviewed, const Sample& sample, int threshold) const override
    {
        return ObjectMatching(sample.annotations, reviewed.predictedAt(threshold)).entries();
    }

    QString describe(const ReviewCase& reviewed, const Sample& sample, int threshold) const override
    {
        const ObjectMatching matching(sample.annotations, reviewed.predictedAt(threshold));
        const auto count = [](const auto& objects, Verdict verdict) {
            return std::ranges::count(objects, verdict, &ObjectMatching::Object::verdict);
        };
        return fill(Tr::tr("%1 right, %2 missed, %3 false, %4 merged, %5 split"),
                    count(matching.labels(), Verdict::Right), count(matching.labels(), Verdict::Missed),
                    count(matching.predictions(), Verdict::False), count(matching.labels(), Verdict::Merged),
                    count(matching.labels(), Verdict::Split));
    }

    QStringList markFaults(Annotations& groundTruth, Annotations& predicted, int firstFault) const override
    {
        const ObjectMatching matching(groundTruth, predicted);
        const auto mark = [&](Annotations& labels, const std::vector<ObjectMatching::Object>& objects) {
            for (std::size_t index = 0; index < objects.size(); ++index) {
                if (const Verdict verdict = objects[index].verdict;
                    verdict != Verdict::Right && verdict != Verdict::Ignored)
                    labels.instances[index].classIndex =
                        firstFault + static_cast<int>(verdict) - static_cast<int>(Verdict::Missed);
            }
        };
        mark(groundTruth, matching.labels());
        mark(predicted, matching.predictions());
        return {Tr::tr("missed"), Tr::tr("false"), Tr::tr("merged"), Tr::tr("split")};
    }

private:
    int m_threshold;
};

} // namespace

std::unique_ptr<Reviewer> makeObjectReviewer(double minScore)
{
    return std::make_unique<ObjectReviewer>(cvRound(100 * minScore));
}

} // namespace headroom
