#pragma once

#include "core/base/notice.h"
#include "core/base/progress_monitor.h"
#include "core/projects/catalogue.h"

/// Making a label project, and keeping it in step with its sources. These functions throw InputError, Error
/// and Cancelled.
namespace headroom {

/// Images, videos, folders of them, or datasets.
struct NewSources {
    QStringList paths;
    Settings settings;          ///< Those that say how a dataset is read.
    bool ignoresLabels = false; ///< Takes only the images of a dataset.
};

struct NewProject {
    QString folder;
    NewSources sources;
    Auto<LabelKind> kind; ///< It may be left to a dataset among the sources.
    QStringList classes;  ///< Those that follow a dataset's own. A mask gets a background before them.
};

/// What has changed in a project's sources.
struct SourceChanges {
    int added = 0;     ///< New files.
    int moved = 0;     ///< Files and sources that were found in another place.
    int merged = 0;    ///< Images that have taken the labels of their source dataset.
    int conflicts = 0; ///< Images whose labels wait for the user's decision.

    bool operator==(const SourceChanges&) const = default;
    /// A sentence for the user.
    QString describe() const;
};

/// The folder appears whole or not at all.
void createProject(const NewProject& request, const ProgressMonitor& monitor, const Warn& warn);
SourceChanges addSources(LabelProject& project, const NewSources& sources, const ProgressMonitor& monitor,
                         const Warn& warn);
/// Takes in new, moved and changed files, and merges the labels of source datasets. The merge is one step of
/// the history.
SourceChanges updateProject(LabelProject& project, const ProgressMonitor& monitor, const Warn& warn);
/// Looks for moved sources, also in and around `folder`, and stores where they are. Returns their number.
int relinkSources(LabelProject& project, const QString& folder = {});

} // namespace headroom
