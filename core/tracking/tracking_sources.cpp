// The part of tracking.h that finds the predictions in what the user names: a file, a folder or a SLEAP file.

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/measuring/measured_image.h"
#include "core/media/frames/hdf5.h"
#include "core/runs/output_paths.h"
#include "core/tracking/prediction_file.h"
#include "core/tracking/sleap_import.h"
#include "core/tracking/tracking.h"

#include <QDir>

namespace headroom {

TrackingSummary track(const QString& source, const QString& folder, const TrackingOptions& options,
                      const ProgressMonitor& monitor, const Warn& warn)
{
    const QFileInfo given(source);
    if (!given.exists())
        throw InputError(fill(Tr::tr("%1: there is no such file or folder"), source));
    checkOutputFolder(folder, {});
    TrackingSummary all;

    makeFolderAtOnce(folder, [&](const QString& draft) {
        QDir root = given.dir();
        QStringList files{source};
        if (given.isDir()) {
            root.setPath(source);
            files = predictionFilesIn(source);
        } else if (Hdf5File::recognizes(source)) {
            root.setPath(draft);
            files = importSleap(source, draft, monitor);
        }
        for (const QString& file : files) {
            const QString place = '/' + root.relativeFilePath(QFileInfo(file).path());
            makeFolder(draft + place);
            const TrackingSummary one = addTracks(file, draft + place, options, monitor, warn);
            NamedSkeleton::ofFile(file).save(draft + place);
            all.folders.append(QDir::cleanPath(folder + place));
            all.frames += one.frames;
            all.tracks += one.tracks;
            all.untracked += one.untracked;
        }
    });
    return all;
}

} // namespace headroom
