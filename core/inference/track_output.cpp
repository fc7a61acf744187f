#include "core/inference/track_output.h"

#include "core/base/text.h"
#include "core/tracking/writers/track_writers.h"

namespace headroom {

QString writeTracks(const QString& folder, OutputFormat format, const ProgressMonitor& monitor)
{
    switch (format) {
    case OutputFormat::Slp:
        return writeSleapTracks(folder, monitor);
    case OutputFormat::Mot:
        return writeMotTracks(folder, monitor);
    case OutputFormat::Trails:
        return writeTrailVideo(folder, monitor);
    default:
        return writeDeepLabCutTracks(folder, monitor);
    }
}

std::vector<OutputTraits> trackFormats()
{
    std::vector<OutputTraits> formats = outputFormats();
    std::erase_if(formats, [](const OutputTraits& each) { return !each.needsTracks; });
    formats.insert(formats.begin(),
                   {OutputFormat::Csv, "csv", Tr::tr("DeepLabCut table"), {LabelKind::Keypoints}});
    return formats;
}

} // namespace headroom
