#pragma once

#include "core/tasks/average_precision.h"
#include "core/tasks/confusion_entry.h"

namespace headroom {

/// How the predicted objects of one image overlap the labelled ones.
class ObjectMatching {
public:
    enum class Verdict : std::uint8_t {
        Right,
        Missed,  ///< A label that no prediction of its class matches.
        False,   ///< A prediction that matches no label of its class.
        Merged,  ///< A prediction that holds most of each of several labels, or one of those.
        Split,   ///< A label that holds most of each of several predictions, or one of those.
        Ignored, ///< An area to ignore, or an unmatched prediction that lies mostly in one.
    };
    struct Object {
        Box box;
        int area = 0;
        Verdict verdict = Verdict::Right;
        int partner = -1;     ///< The object on the other side that it matches, whatever its class.
        float iou = 0;        ///< With that partner.
        bool isRight = false; ///< Whether it has a partner of its own class.
    };
    static constexpr float minIou = 0.5F;

    /// Every instance must have a box and a region.
    ObjectMatching(const Annotations& groundTruth, const Annotations& predicted);

    const std::vector<Object>& labels() const { return m_labels; }
    const std::vector<Object>& predictions() const { return m_predictions; }
    const std::vector<AveragePrecision::Contact>& contactsOf(int prediction) const
    {
        return m_contacts[prediction];
    }

    ConfusionEntries entries() const;

private:
    void pairUp();

    std::vector<Object> m_labels;
    std::vector<Object> m_predictions;
    std::vector<std::vector<AveragePrecision::Contact>> m_contacts;
};

} // namespace headroom
