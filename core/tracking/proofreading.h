#pragma once

#include "core/tracking/corrections.h"
#include "core/tracking/doubts.h"

namespace headroom {

/// The tracks of one video in memory, for a person to correct. Each change is saved at once.
///
/// The functions that change anything throw InputError if the change makes no sense, or another program has
/// made one meanwhile, and Error if it cannot be saved. Nothing has changed then.
class Proofreading {
public:
    /// Throws InputError and Cancelled.
    Proofreading(QString folder, const ProgressMonitor& monitor);

    const QString& folder() const { return m_folder; }
    int rowCount() const { return static_cast<int>(m_rows.size()); }
    std::int64_t frameAt(int row) const { return m_rows.at(row).frame; }
    /// The rate by the predictions' own times, or 0 if they have none.
    double rowsPerSecond() const { return m_rowsPerSecond; }
    /// Reads the corrected detections of a row from the file. Throws InputError.
    PredictedFrame read(int row) const;

    const Tracks& tracks() const { return m_tracks; }
    const std::vector<Doubt>& doubts() const { return m_doubts; }
    const Corrections& corrections() const { return m_corrections; }
    QString nameOf(int track) const { return m_corrections.nameOf(track); }
    /// The track that has this name or number. Throws InputError.
    int trackNamed(const QString& name) const;

    /// For a split, it chooses the number of the new track.
    void apply(Correction change);
    bool canUndo() const { return !m_corrections.changes.empty(); }
    bool canRedo() const { return !m_undone.empty(); }
    /// It also takes back the changes of earlier days.
    void undo();
    void redo();

private:
    struct Row {
        std::int64_t frame;
        std::int64_t position; // in the file
    };

    void check(const Correction& change) const;
    void save(Corrections corrections);
    void correctTracks();

    QString m_folder;
    std::vector<Row> m_rows;
    double m_rowsPerSecond = 0;
    Tracks m_uncorrected;
    Tracks m_tracks;
    std::vector<Doubt> m_doubts;
    Corrections m_corrections;
    std::vector<Correction> m_undone;
};

} // namespace headroom
