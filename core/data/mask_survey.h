#pragma once

#include "core/config/settings.h"
#include "core/data/mask_file.h"

namespace headroom {

/// Looks at all masks of a dataset, then decides which of their values are classes.
class MaskSurvey {
public:
    struct Decision {
        MaskCoding coding;
        QString remark; ///< For the user, unless every value simply is a class.
    };

    /// `values` as from readMaskValues(), `counts` as from countValues().
    void add(const cv::Mat& values, const ValueCounts& counts, bool isJpeg);

    Decision decide(Auto<MaskValues> wish) const;

private:
    struct Tally {
        std::int64_t pixels = 0;
        std::int64_t interior = 0; // All eight neighbours have the same value.
        std::int64_t between = 0;  // One neighbour is lower and another higher, as on a blurred edge.

        bool fillsRegions() const { return 5 * interior >= pixels; }
    };

    bool endsVary() const;
    bool countsUp() const;
    bool numbersObjects() const;
    bool holdsIndices() const;
    std::vector<MaskValue> edgeValues() const;
    std::vector<MaskValue> solidValues() const;

    std::map<MaskValue, Tally> m_tallies;
    bool m_anyJpeg = false;
    bool m_anyHasOneAnd255 = false;
    int m_masks = 0;
    std::size_t m_mostValues = 0; // in one mask
    int m_gaplessMasks = 0;       // They hold nearly every number from 1 to their largest.
    std::map<MaskValue, int> m_masksByLargest;
};

} // namespace headroom
