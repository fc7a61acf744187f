#include "core/tasks/parameters/keys.h"

#include "core/tasks/instances/object_settings.h"

namespace headroom {

using namespace codecs;
using namespace keys;

std::vector<Parameter> objectKeys()
{
    static constexpr Text section = Text::tr("Objects");
    return inSection(
        section,
        {
            declare(&ObjectSettings::minScore, orAuto(real(0, 1, "0 0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9")),
                    {.key = "min_score",
                     .label = Text::tr("Lowest score"),
                     .help = Text::tr(
                         "Objects that score less are dropped. auto is fitted on the validation images."),
                     .mayDifferInUse = true}),
            declare(&ObjectSettings::minArea,
                    orAuto(integer(0, 1'000'000'000, "0 4 8 16 32 64 128 256 1024")),
                    {.key = "min_area",
                     .label = Text::tr("Smallest area"),
                     .unit = Text::tr("pixels"),
                     .help = Text::tr(
                         "Objects with fewer pixels are dropped. auto is fitted on the validation images."),
                     .mayDifferInUse = true}),
        });
}

} // namespace headroom
