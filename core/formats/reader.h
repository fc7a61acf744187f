#pragma once

#include "core/config/settings.h"
#include "core/datasets/dataset_edits.h"
#include "core/formats/listing.h"

namespace headroom {

struct ReadRequest {
    const Listing& listing;
    const ProgressMonitor& monitor;
    Auto<MaskValues> maskValues;
    /// The profile of a model or training set whose classes the data must match. Null if the data
    /// decides its own classes.
    const DataProfile* known = nullptr;
    LabelFrame labelFrame{};
    QString file;             ///< The dataset as it was named, which may be one file.
    bool isKindNamed = false; ///< Whether the user has asked for `kind`.
    QString videos;           ///< Where to look for the videos that label files name, if the user has said.
    LabelKind kind{};         ///< The kind of label that the reader is called for.
    /// Whether the other kinds are wanted too. The dataset then gets a schema, and `kind` only chooses the
    /// files.
    bool wantsAll = false;
    NamePairs renames;
    QString labels; ///< A column, or a part of a path, that chooses among several kinds of labels.
    /// The format that the user has named, or empty. Its reader then skips the checks that rest on guesses.
    QString format;
    QString variant; ///< The name under which the format is read.

    bool wants(LabelKind other) const { return wantsAll || kind == other; }
    /// Whether the reader may give each object's outline in place of `kind`, if that suits the labels better.
    bool mayFindRegions() const { return !isKindNamed && !wantsAll && known == nullptr; }
};

/// The value of the setting `task` that learns this kind of label, for messages.
QString taskNameOf(LabelKind kind);

/// Whether so many of some objects have outlines that those are the labels to learn.
constexpr bool areOutlined(std::int64_t outlined, std::int64_t objects)
{
    return 10 * outlined > 9 * objects;
}
/// The notice for a dataset that is read as single objects although no task is named.
Problem learnedAsObjects(const QString& root);

/// The schema that a reader collects keypoints and tracks in. It is created on first use.
LabelSchema& schemaOf(Dataset& dataset);

/// Calls `read` for each file and reports progress. A file for which it throws InputError is left out.
void readEach(const QStringList& files, const ReadRequest& request, Dataset& dataset,
              const std::function<void(const QString& file)>& read);

/// Adds a problem whose message has `count` in place of %1, unless that is 0.
void reportCount(Dataset& dataset, std::int64_t count, Problem problem);

/// Records that a file is left out. `error` says "<file>: <cause>", as the errors of the file readers do.
/// UndecodableText and AmbiguousDataset are rethrown instead.
void leaveOut(Dataset& dataset, const QString& file, const std::exception& error);

/// Calls probeImage(), and records an error among the dataset's problems instead of throwing it.
std::optional<ImageRef> probeInto(Dataset& dataset, const QString& path, SizeLimit limit = SizeLimit::Whole);

} // namespace headroom
