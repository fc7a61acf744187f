#pragma once

#include "core/labelling/project_setup.h"

namespace headroom {

/// Compares one source with what a project knows of it, and then takes the differences in.
///
/// Labels are merged three ways, by image. Where only the source dataset has changed since it was last read,
/// its labels are taken. Where the project's have changed too, those stay, and the image gets a conflict.
class SourceMerge {
public:
    enum class History : std::uint8_t { Keep, Skip };

    /// Reads the files, which takes long, while others may go on editing. `source` may be new to the project.
    SourceMerge(LabelProject& project, ProjectSource source, std::optional<Dataset> dataset,
                const ProgressMonitor& monitor, const Warn& warn);

    bool isEmpty() const { return m_found.empty(); }
    /// Writes all in one transaction, and adds to `changes`.
    void store(SourceChanges& changes, History history);

private:
    struct Found {
        ProjectFile file;
        std::map<int, QByteArray> labels; ///< The dataset's, packed, by frame.
        std::map<int, Split> splits;      ///< Likewise.
    };

    void find(const QString& path, const ProgressMonitor& monitor);
    void find(const Dataset& dataset, const Sample& sample, const ProgressMonitor& monitor);
    Found& foundAt(const QString& path, const std::function<void(ProjectFile&)>& measure);
    void matchFiles(const Catalogue& catalogue, SourceChanges& changes);
    void assignSplits(const Catalogue& catalogue);
    void mergeLabels(const Found& found, bool hasNewPixels, SourceChanges& changes);

    LabelProject& m_project;
    ProjectSource m_source;
    std::map<QString, ProjectFile> m_known; // The source's files before the merge, by name.
    QSet<QString> m_foreignPaths;           // The files of other sources, which may lie within this one.
    std::vector<Found> m_found;
    std::map<QString, std::size_t> m_indexByName;
    ProjectSchema m_schema;
    Records m_changes;
};

} // namespace headroom
