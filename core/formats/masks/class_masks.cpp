#include "core/formats/masks/class_masks.h"

#include "core/annotations/shape_order.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/common/shape_masks.h"

#include <QFileInfo>

namespace headroom {
namespace {

/// The class name of every mask file, with repeats and in natural order.
QStringList classOfEachMask(const MaskPairs& found)
{
    QStringList names;
    for (const MaskPairs::Pair& pair : found.pairs) {
        for (const QString& mask : pair.objects)
            names.append(classOfMask(mask, pair.image));
    }
    std::ranges::sort(names, naturalLess);
    return names;
}

} // namespace

QString classOfMask(const QString& mask, const QString& image)
{
    const QStringList ofImage = wordsOf(QString(image).replace('/', ' '));
    QStringList words = wordsOf(QFileInfo(mask).completeBaseName());
    words.removeIf([&](const QString& word) {
        return word.front().isDigit() || isMaskWord(word) || ofImage.contains(word);
    });
    return words.join(' ');
}

bool hasMaskForEachClass(const MaskPairs& found, const ReadRequest& request)
{
    QStringList names = classOfEachMask(found);
    const qsizetype repeats = names.removeDuplicates();
    if (names.isEmpty() || names.contains(QString()) || request.maskValues == MaskValues::Binary)
        return false;
    if (request.known != nullptr)
        return std::ranges::any_of(names, [&](const QString& name) {
            return request.known->classes.contains(renamed(name, request.renames));
        });
    return names.size() > 1 && names.size() < ignoredPixel && 2 * repeats >= names.size();
}

void addMasksOfClasses(Dataset& dataset, const MaskPairs& found, const ReadRequest& request)
{
    const Listing& listing = request.listing;
    QStringList classes = classOfEachMask(found);
    classes.removeDuplicates();
    dataset.profile.classes = classes;
    const std::vector<MaskValue> values = prepareShapeMasks(dataset, request);

    for (std::int64_t done = 0; const MaskPairs::Pair& pair : found.pairs) {
        request.monitor.report(done++, std::ssize(found.pairs));
        const std::optional<ImageRef> image = probeInto(dataset, listing.absolute(pair.image));
        if (!image)
            continue;
        Sample sample{.image = *image, .split = pair.split};
        Shapes shapes;
        try {
            for (const QString& mask : pair.objects)
                shapes.push_back({Shape::runsOf(readMaskValues(listing.absolute(mask), *image) != 0, {}),
                                  static_cast<int>(classes.indexOf(classOfMask(mask, pair.image)))});
        } catch (const InputError& error) {
            leaveOut(dataset, image->path, error);
            continue;
        }
        raiseNestedShapes(shapes, image->size);
        attachShapes(sample, listing.absolute(pair.mask), std::move(shapes), values, dataset.profile,
                     image->size, QImageIOHandler::TransformationNone);
        dataset.samples.push_back(std::move(sample));
    }
}

} // namespace headroom
