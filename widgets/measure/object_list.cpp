#include "widgets/measure/object_list.h"

#include "core/base/text.h"

namespace headroom {

ObjectList ObjectList::of(std::shared_ptr<const std::vector<MeasuredImage>> images, Selection selection)
{
    if (std::ranges::any_of(*images, [&](const MeasuredImage& each) {
            return each.pixelSize.unit != images->front().pixelSize.unit;
        }))
        selection.pixelSize = selection.pixelSize.value_or(PixelSize());
    ObjectList list{std::move(images), std::move(selection)};
    for (int index = 0; const MeasuredImage& image : *list.images) {
        for (const MeasuredObject& object : image.objects) {
            if (list.selection.has(object, image))
                list.entries.push_back({index, object.number - 1});
        }
        ++index;
    }
    return list;
}

std::vector<Quantity> ObjectList::quantities() const
{
    std::size_t channels = 0;
    for (const MeasuredImage& image : *images)
        channels =
            std::max(channels, image.objects.empty() ? 0 : image.objects.front().measures.intensities.size());
    return quantitiesFor(static_cast<int>(channels));
}

QString ObjectList::titleOf(const Quantity& quantity) const
{
    if (quantity.dimension == 0 || images->empty())
        return quantity.title;
    QString unit = selection.pixelSizeOf(images->front()).unit;
    return fill("%1 (%2%3)", quantity.title, unit.replace("um", "µm"),
                quantity.dimension == 2 && unit != "px" ? "²" : "");
}

} // namespace headroom
