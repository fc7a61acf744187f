#pragma once

#include "core/tracking/prediction_file.h"

namespace headroom {

/// One change that a person has made to the tracks.
struct Correction {
    enum class Kind : std::uint8_t {
        Swap,   ///< `track` and `other` change places from `frame` on.
        Split,  ///< `track` becomes the new track `other` from `frame` on.
        Join,   ///< `other` becomes part of `track`.
        Delete, ///< The detections of `track` no longer count.
        Name,
    };

    Kind kind = Kind::Swap;
    int track = 0;
    int other = noTrack;
    std::int64_t frame = 0;
    QString name;

    /// The word for each Kind, in corrections.json and on the command line.
    static const QStringList& namesOfKinds();
    bool operator==(const Correction&) const = default;
};

/// The file corrections.json, which lies beside the predictions and leaves those as they are.
struct Corrections {
    std::vector<Correction> changes; ///< Each speaks of the tracks as those before it have left them.

    /// They are empty without the file. Throws InputError.
    static Corrections ofFolder(const QString& folder);
    /// Throws Error.
    void save(const QString& folder) const;

    /// What has become of the tracker's `track` in this frame.
    int trackAt(int track, std::int64_t frame) const;
    /// The name that a person has given, or else the number.
    QString nameOf(int track) const;
};

/// What to do with a frame that has several instances and no tracks.
enum class Untracked : std::uint8_t { Refuse, NumberInOrder };

/// Leaves in a frame only the detections that have a track after the corrections, and gives them that track.
/// A lone instance needs no tracking, and is track 0. Throws InputError.
void applyTo(PredictedFrame& frame, const Corrections& corrections, const PredictionReader& reader,
             Untracked untracked = Untracked::Refuse);

/// Reads the predictions in `folder`, with applyTo() for each frame. Throws InputError and Cancelled.
void forEachTrackedFrame(const QString& folder, const ProgressMonitor& monitor,
                         const std::function<void(const PredictedFrame&)>& take,
                         Untracked untracked = Untracked::Refuse);

} // namespace headroom
