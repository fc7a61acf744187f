#include "core/annotations/label_kind.h"

#include "core/base/text.h"

#include <array>

namespace headroom {

QString classTitleOf(LabelKind kind)
{
    return traitsOf(kind).classesAreKeypoints ? Tr::tr("Keypoint") : Tr::tr("Class");
}

QString countTitleOf(LabelKind kind)
{
    return std::array{Tr::tr("Images"), Tr::tr("Pixels"), Tr::tr("Boxes"), Tr::tr("Points"),
                      Tr::tr("Objects")}
        .at(static_cast<std::size_t>(kind));
}

} // namespace headroom
