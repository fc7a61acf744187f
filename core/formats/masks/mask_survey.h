#pragma once

#include "core/config/settings.h"
#include "core/formats/masks/instance_evidence.h"

#include <set>

namespace headroom {

/// Looks at all masks of a dataset, then decides which of their values are classes.
class MaskSurvey {
public:
    struct Decision {
        MaskCoding coding;
        QString notice;           ///< A message for the user. It is empty if every value simply is a class.
        bool isWarning = false;   ///< Values that could be classes are merged or ignored.
        bool isAmbiguous = false; ///< The values may number objects or be classes, and there is no coding.
        bool areObjects = false;  ///< The values number objects, which the coding merges.
    };

    /// Evidence other than the pixels.
    struct Hints {
        std::set<MaskValue> named;    ///< Values that a file declares to be classes.
        bool suggestsObjects = false; ///< The names of the masks are those of instance masks.
    };

    /// `values` comes from readMaskValues(), `counts` from countValues(), and `file` from
    /// probing the mask's file.
    void add(const cv::Mat& values, const ValueCounts& counts, const ImageRef& file);

    /// The distinct values of all masks, in ascending order.
    std::vector<MaskValue> values() const;
    Decision decide(Auto<MaskValues> requested, const Hints& hints) const;
    /// Whether the pixels look like those of instance masks, whatever the files are called.
    bool mayNumberObjects() const;

private:
    struct Tally {
        std::int64_t pixels = 0;
        std::int64_t interior = 0; // Pixels whose eight neighbours all have the same value.
        std::int64_t between = 0;  // Pixels with a lower and a higher neighbour, as on a blurred edge.

        bool fillsRegions() const { return 5 * interior >= pixels; }
    };

    InstanceEvidence::MaskKind classify(bool suggestsObjects) const;
    bool holdsIndices() const;
    std::vector<MaskValue> edgeValues() const;
    std::vector<MaskValue> solidValues(const std::set<MaskValue>& named) const;
    Decision decideOnIndices(const std::set<MaskValue>& named) const;
    Decision decideOnColours(const std::set<MaskValue>& named) const;

    std::map<MaskValue, Tally> m_tallies;
    bool m_anyJpeg = false;
    bool m_anyHasOneAnd255 = false;
    int m_masks = 0;
    InstanceEvidence m_instances;
};

} // namespace headroom
