#pragma once

#include "core/formats/class_folders/class_tree.h"
#include "core/formats/format.h"
#include "core/formats/open_dataset.h"
#include "core/io/encoding.h"
#include "core/io/parsing_limit.h"

namespace headroom {

/// One way to read a dataset: a format under one of its names, for one kind of label.
struct FormatCandidate {
    const Format* format = nullptr;
    QString name;
    LabelKind kind{};
    Confidence confidence = Confidence::None;

    bool isOnRequest() const { return !format->kinds.contains(kind); }
};

/// The files of one dataset, listed once, on which formats are probed and read. The rules for labels that
/// compete are left to the callers of this class.
class FormatTrials {
public:
    /// `known` is as in ReadRequest. Throws InputError and Cancelled, as all reading does. The source's
    /// encoding and memory limit
    /// hold while this object lives.
    FormatTrials(const DataSource& source, const DataProfile* known, const ProgressMonitor& monitor);
    Q_DISABLE_COPY_MOVE(FormatTrials)
    ~FormatTrials() = default;

    const DataSource& source() const { return m_source; }
    const Listing& listing() const { return m_listing; }
    const DataProfile* known() const { return m_request.known; }
    QString root() const;
    const ClassTree& tree();
    /// Whether the dataset is a folder, and the names of its subfolders could be classes.
    bool hasClassFolders();
    /// Whether the user has named one label file, rather than a folder or an archive.
    bool isOneFile() const;
    /// Whether the user has asked for this kind of label, by naming a task or a model.
    bool isAskedFor(LabelKind kind) const
    {
        return m_source.labelKind == kind || m_source.preferredLabelKind == kind;
    }

    /// The formats that may hold this kind of label by their probes, in the order in which they are tried.
    std::vector<FormatCandidate> candidatesFor(LabelKind kind);
    bool hasCandidate(LabelKind kind, Confidence confidence);

    /// Unless `isKindNamed`, a reader of shapes takes the kind that most of them suit.
    std::optional<Dataset> read(const FormatCandidate& candidate, bool isKindNamed);
    /// Reads the format with this name. `wantsAll` is as in ReadRequest.
    std::optional<Dataset> read(const QString& name, LabelKind kind, bool wantsAll = false);
    std::optional<Dataset> readFolders(ClassLevel level) { return read(formatOf(level), LabelKind::Tags); }
    /// Returns the result of the first candidate that gives any samples, or else of the first that can say
    /// why it gives none. Class folders are not tried.
    std::optional<Dataset> readFor(LabelKind kind);

    /// Throws InputError that says why a dataset has no samples.
    void checkUsable(const Dataset& dataset) const;

private:
    Confidence confidenceIn(const Format& format, LabelKind kind);

    const DataSource& m_source;
    NamedEncoding m_encoding;
    ParsingLimit m_limit;
    Listing m_listing;
    ReadRequest m_request;
    std::optional<ClassTree> m_tree;
    std::map<const Format*, Probe> m_probes;
};

/// Adds a notice about the whole dataset, ahead of the possibly many problems of single files.
Dataset withNotice(Dataset dataset, Problem::Severity severity, const QString& notice);

} // namespace headroom
