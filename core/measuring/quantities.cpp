#include "core/measuring/quantities.h"

#include "core/base/text.h"

namespace headroom {

std::vector<Quantity> quantitiesFor(int channels)
{
    using Object = const MeasuredObject&;
    std::vector<Quantity> all{
        {"area", Tr::tr("Area"), 2, [](Object each) { return each.measures.area; }},
        {"perimeter", Tr::tr("Perimeter"), 1, [](Object each) { return each.measures.perimeter; }},
        {"major_axis", Tr::tr("Major axis"), 1, [](Object each) { return each.measures.majorAxis; }},
        {"minor_axis", Tr::tr("Minor axis"), 1, [](Object each) { return each.measures.minorAxis; }},
        {"roundness", Tr::tr("Roundness"), 0, [](Object each) { return each.measures.roundness(); }},
        {"circularity", Tr::tr("Circularity"), 0, [](Object each) { return each.measures.circularity(); }},
        {"centroid_x", Tr::tr("Centroid x"), 1, [](Object each) { return each.measures.centroid.x; }},
        {"centroid_y", Tr::tr("Centroid y"), 1, [](Object each) { return each.measures.centroid.y; }},
        {"score", Tr::tr("Score"), 0, [](Object each) { return each.score; }}};
    for (int channel = 0; channel < channels; ++channel) {
        all.push_back({fill("mean_intensity_%1", channel), fill(Tr::tr("Mean of channel %1"), channel), 0,
                       [channel](Object each) {
                           const std::vector<double>& means = each.measures.intensities;
                           return channel < std::ssize(means) ? means[channel]
                                                              : std::numeric_limits<double>::quiet_NaN();
                       }});
    }
    return all;
}

} // namespace headroom
