#pragma once

#include "core/runs/manifest_entry.h"
#include "core/runs/run_folder.h"

#include <QSet>

namespace headroom {

/// Recognizes the images that a run was trained on, even after they are moved or renamed.
class TrainingImages {
public:
    /// `run` must be without overrides, so that its `data` is the folder that it was trained on. With
    /// Split::Val, the images are those that only its last fit has learned from.
    explicit TrainingImages(const Run& run, Split split = Split::Train);

    /// Whether `dataset`, with all its samples, is the run's own after a move or a copy.
    bool areIn(const Dataset& dataset) const;

    /// Whether `image` has the same content as a training image. Always false for a run of format 1, and for
    /// a frame of a packed file, which have no checksum of their own.
    bool haveContentOf(const ImageRef& image) const;
    /// Whether the manifest lists `sample` for training. The sample must be of the run's own
    /// dataset at `root`.
    bool haveNameOf(const QString& root, const Sample& sample) const;

private:
    bool hasEntry(const Dataset& dataset, const std::vector<int>& samples, qsizetype position) const;

    QString m_root;
    QJsonObject m_splitManifest;
    QSet<QString> m_digests;
    QMultiHash<QString, ManifestEntry> m_entries; // by name
};

} // namespace headroom
