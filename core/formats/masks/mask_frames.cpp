#include "core/formats/masks/mask_frames.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/masks/object_masks.h"
#include "core/media/frames/tiff_pages.h"

namespace headroom {

void forEachMaskFrame(Dataset& dataset, const MaskPairs::Pair& pair, const ReadRequest& request,
                      const std::function<void(Sample, MaskRef, const ImageRef&)>& take)
{
    const QString path = request.listing.absolute(pair.image);
    const QString maskPath = request.listing.absolute(pair.mask);
    try {
        const auto masks = std::make_shared<TiffPages>(maskPath);
        const auto images = masks->count() > 1 ? std::make_shared<TiffPages>(path) : nullptr;
        if (!images) {
            QStringList objects = pair.objects;
            for (QString& object : objects)
                object = request.listing.absolute(object);
            if (const std::optional<ImageRef> image = probeInto(dataset, path))
                take({*image, pair.split}, {maskPath, objects.isEmpty() ? nullptr : masksOfObjects(objects)},
                     probeImage(maskPath));
            return;
        }
        if (images->count() != masks->count())
            throw InputError(fill(Tr::tr("%1: has %Ln pages, but its image has %2", nullptr, masks->count()),
                                  maskPath, images->count()));
        const ImageRef mask = FrameProber(masks, maskPath).probe(0).value_or(ImageRef());
        FrameProber pages(images, path);
        for (int page = 0; const std::optional<ImageRef> image = pages.probe(page); ++page) {
            throwIfStopped(request.monitor.stop);
            take({.image = *image, .split = pair.split, .key = fill("%1#%2", pair.image, page)},
                 {maskPath, maskFromFrame(masks, page, maskPath)}, mask);
        }
    } catch (const InputError& error) {
        leaveOut(dataset, maskPath, error);
    }
}

} // namespace headroom
