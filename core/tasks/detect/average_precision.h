#pragma once

#include "core/tasks/scoring.h"

#include <array>

namespace headroom {

/// Average precision by COCO's rules, at IoUs from 0.5 to 0.95. Classes without objects are left out.
class BoxScorer final : public Scorer {
public:
    explicit BoxScorer(QStringList classes) : m_classes(std::move(classes)), m_tallies(m_classes.size()) {}

    void add(const Labels& truth, const Prediction& prediction) override;
    Metrics metrics() const override;

private:
    static constexpr int thresholds = 10;
    enum class Verdict : std::uint8_t { Wrong, Right, Neither };

    struct Finding {
        float score;
        std::array<Verdict, thresholds> verdicts;
    };
    struct Tally {
        std::int64_t objects = 0;
        std::vector<Finding> findings;
    };

    static void judge(Tally& tally, Boxes truth, Boxes found);
    /// `findings` are in falling order.
    static double averagePrecision(const std::vector<Finding>& findings, std::int64_t objects, int threshold);

    QStringList m_classes;
    std::vector<Tally> m_tallies;
};

} // namespace headroom
