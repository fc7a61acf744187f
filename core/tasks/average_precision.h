#pragma once

#include "core/tasks/scoring.h"

#include <array>

namespace headroom {

/// Mean average precision (mAP) by COCO's rules, at IoUs from 0.5 to 0.95. Classes without
/// objects are left out.
class AveragePrecision {
public:
    /// How much a prediction overlaps a label: their IoU, or for a crowd the prediction's share that lies in
    /// it.
    struct Contact {
        int label;
        float overlap;
    };
    /// The labels that a prediction overlaps, in any order. Both go by their index.
    using ContactsOf = std::function<std::vector<Contact>(int prediction)>;

    explicit AveragePrecision(QStringList classes)
        : m_classes(std::move(classes)), m_tallies(m_classes.size())
    {
    }

    /// Adds one image. Of the boxes, only the classes, roles and scores count.
    void add(const Boxes& groundTruth, const Boxes& predicted, const ContactsOf& contactsOf);
    /// Each key begins with `prefix`.
    Metrics metrics(const QString& prefix = {}) const;

private:
    static constexpr int thresholds = 10;
    enum class MatchResult : std::uint8_t { FalsePositive, TruePositive, Ignored };
    struct Detection {
        float score;
        std::array<MatchResult, thresholds> results;
    };
    struct Tally {
        std::int64_t objects = 0;
        std::vector<Detection> detections;
    };

    /// `detections` are sorted by falling score. `threshold` is the index of an IoU threshold.
    static double averagePrecision(const std::vector<Detection>& detections, std::int64_t objects,
                                   int threshold);

    QStringList m_classes;
    std::vector<Tally> m_tallies;
};

} // namespace headroom
