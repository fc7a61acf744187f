// The single-shot detector of Liu et al. (2016).

#include "core/nn/host_tensors.h"
#include "core/tasks/detect/detector.h"
#include "core/tasks/detect/lesson.h"
#include "core/tasks/detect/matching.h"
#include "core/tasks/detect/suppression.h"

#include <ATen/TensorOperators.h>

namespace headroom {
namespace {

using nn::hostCopy;
using nn::valuesOf;

constexpr MatchThresholds thresholds{0.5F, 0.4F};
constexpr int negativesPerPositive = 3;
/// An image is taught as if it had at least this many matches, so that one without objects teaches too.
constexpr int fewestPositives = 8;

/// Teaches every match, and the background anchors that look least like it.
void teach(Lesson& lesson, int image, const nn::AnchorGrid& anchors, const Boxes& boxes,
           std::span<const float> backgroundScores)
{
    const std::vector<Match> matches = matchAnchors(anchors, boxes, thresholds);
    const auto positives =
        std::max<std::int64_t>(std::ranges::count_if(matches, &Match::isObject), fewestPositives);
    const float weight = 1 / static_cast<float>(positives);
    const std::int64_t first = std::int64_t{image} * anchors.size();

    std::vector<int> negatives;
    for (int anchor = 0; anchor < anchors.size(); ++anchor) {
        if (const Match match = matches[anchor]; match.isObject()) {
            const Box& box = boxes[match.box];
            lesson.teachObject(first + anchor, box.classIndex,
                               detectionCoding.encode(box.bounds, anchors[anchor]), weight);
        } else if (match.box == Match::background) {
            negatives.push_back(anchor);
        }
    }
    const auto end = negatives.begin() + std::min(negativesPerPositive * positives, std::ssize(negatives));
    std::ranges::nth_element(negatives, end, {},
                             [&](int anchor) { return std::pair(backgroundScores[anchor], anchor); });
    std::for_each(negatives.begin(), end,
                  [&](int anchor) { lesson.teachBackground(first + anchor, weight); });
}

class Ssd final : public Detector {
public:
    explicit Ssd(DetectorSpec spec) : m_spec(std::move(spec)) {}

    at::Tensor loss(const nn::Outputs& outputs, const nn::Truth& truth) const override
    {
        const nn::AnchorGrid anchors(m_spec.levels, outputs.image);
        const AnchorAnswers answers = AnchorAnswers::of(outputs, m_spec.levels);
        const at::Tensor logProbabilities = answers.logits.log_softmax(2);
        const at::Tensor background = hostCopy(logProbabilities.select(2, 0)); // [N, anchors]

        Lesson lesson(background.numel(), logProbabilities.device());
        for (int image = 0; image < background.size(0) && !background.is_meta(); ++image)
            teach(lesson, image, anchors, truth.boxes[image], valuesOf<float>(background[image]));
        return lesson.loss(logProbabilities.flatten(0, 1), answers.deltas.flatten(0, 1)) /
               truth.totals.samples;
    }

    Boxes detect(const nn::Outputs& outputs) const override
    {
        const nn::AnchorGrid anchors(m_spec.levels, outputs.image);
        const AnchorAnswers answers = AnchorAnswers::of(outputs, m_spec.levels);
        const at::Tensor scores = hostCopy(answers.logits.softmax(2));
        const at::Tensor deltas = hostCopy(answers.deltas);
        const std::int64_t columns = scores.size(2);

        const int candidates = m_spec.ssdCandidates();
        Boxes found;
        for (std::int64_t index = 0; const float score : valuesOf<float>(scores)) {
            const auto [anchor, column] = std::div(index++, columns);
            if (column == 0 || score <= leastScore)
                continue;
            const Bounds bounds =
                detectionCoding
                    .decode(valuesOf<float>(deltas).subspan(4 * anchor), anchors[static_cast<int>(anchor)])
                    .within(Bounds::of(outputs.image));
            if (isVisible(bounds))
                found.push_back({bounds, static_cast<int>(column - 1), score});
            if (std::ssize(found) == 2 * candidates) // An untrained network finds everything everywhere.
                keepBest(found, candidates);
        }
        keepBest(found, candidates);
        return suppress(std::move(found), mostOverlap, m_spec.mostBoxes);
    }

private:
    DetectorSpec m_spec;
};

} // namespace

std::shared_ptr<const Detector> makeSsd(DetectorSpec spec)
{
    return std::make_shared<Ssd>(std::move(spec));
}

} // namespace headroom
