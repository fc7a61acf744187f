#pragma once

#include "core/formats/listing.h"

namespace headroom {

/// Images matched with their masks by name alone. Paths are relative, as in the listing.
struct MaskPairs {
    struct Pair {
        QString image;
        QString mask;
        Split split = Split::Train;
        /// All mask files of the image, if each object has its own. `mask` is the first of them.
        QStringList objects;
    };

    std::vector<Pair> pairs;
    QStringList imagesWithoutMask;
    QStringList masksWithoutImage;
    QStringList ambiguous; ///< Further files that claim an image or a mask that is already paired.

    bool hasSeveralMasksOfAnImage() const
    {
        return std::ranges::any_of(pairs, [](const Pair& pair) { return pair.objects.size() > 1; });
    }
};

/// Whether a word from wordsOf() refers to masks, as "mask", "gt" and "seg" do.
bool isMaskWord(const QString& word);

/// Pairs images and masks whose paths differ only in words such as "images" and "masks": images/a.jpg and
/// masks/a.png, train/a.jpg and train_labels/a_gt.png, or a.tif and a_mask.tif.
/// If any paths contain `chosen`, those are the only masks, and their names need only have the numbers of
/// their images. For this test, a path counts as beginning with a slash.
MaskPairs pairMasks(const QStringList& files, const QString& chosen = {});

/// Pairs a.jpg with the a.png beside it, if most images are in such pairs.
MaskPairs pairPhotosWithPngs(const QStringList& files);

} // namespace headroom
