#include "core/inference/folder_inputs.h"

#include "core/base/text.h"

#include <QSet>

namespace headroom {

Listing listInputs(const QString& folder, const ProgressMonitor& monitor)
{
    Listing listing = listFiles(folder, monitor);
    QSet<QString> stems;
    for (const QString& image : listing.images)
        stems.insert(image.section('.', 0, -2));

    // Other words for labels do not count: "bottle_label.png" may well be a photograph beside "bottle.png".
    static const auto labelsOfImage = anyCase(R"(^(.+?)(_cp)?_(masks|flows)\.(png|tiff?)$)");
    const auto isLabels = [&](const QString& image) {
        const QRegularExpressionMatch match = labelsOfImage.match(image);
        return match.hasMatch() &&
               (stems.contains(match.captured(1)) || stems.contains(match.captured(1) + match.captured(2)));
    };
    if (const auto first = std::ranges::find_if(listing.images, isLabels); first != listing.images.end()) {
        const QString example = listing.absolute(*first);
        const auto count = static_cast<int>(listing.images.removeIf(isLabels));
        listing.problems.push_back({Severity::Info, example,
                                    Tr::tr("%Ln files like this one are left out, since they are named like "
                                           "the masks or flows of images beside them.",
                                           nullptr, count)});
    }
    return listing;
}

} // namespace headroom
