#pragma once

#include "core/io/csv_table.h"
#include "core/tracking/corrections.h"
#include "core/tracking/motion/arena.h"
#include "core/tracking/motion/kinematics.h"

#include <span>

namespace headroom {

/// What one animal did in a whole video. Lengths are in the video's unit.
struct TrackSummary {
    struct Stay {
        QString zone;
        double seconds = 0;
        std::int64_t entries = 0; ///< Being there at first counts as one.
        bool isInside = false;
    };

    QString name;
    std::int64_t frames = 0;
    std::int64_t filledFrames = 0;
    double seconds = 0; ///< The time in which it was seen, or its gaps were filled.
    double distance = 0;
    double maxSpeed = Movement::unknown;
    std::vector<Stay> stays;

    double meanSpeed() const { return distance / seconds; }
};

struct PairSummary {
    std::int64_t frames = 0;
    double distanceSum = 0;
    double minDistance = std::numeric_limits<double>::infinity();
};

struct VideoMotion {
    QString folder;
    QString video;
    QString unit;
    std::map<int, TrackSummary> tracks;
    std::map<std::pair<int, int>, PairSummary> pairs;
};

/// Writes the tables by frame of one video, and sums them up. Its functions throw Error.
class MotionTables {
public:
    /// With more animals in a frame, the table of all pairs would dwarf the others, and stays empty.
    static constexpr std::size_t maxAnimalsInPairs = 50;

    /// `motion` names the folder and the video.
    MotionTables(VideoMotion motion, const Arena& arena, Corrections corrections, bool listsPairs);

    void add(const FrameMotion& moment);
    VideoMotion finish();

private:
    TrackSummary& summaryOf(int track);
    void addZones(const QStringList& start, const Movement& movement, TrackSummary& summary);
    /// Returns the distance to the nearest other animal.
    double addDistances(const QStringList& start, int track, const FrameMotion& moment);

    VideoMotion m_motion;
    double m_scale;
    std::vector<Zone> m_zones;
    Corrections m_corrections;
    bool m_listsPairs;
    CsvTable m_tracks;
    CsvTable m_distances;
    CsvTable m_zoneRows;
};

/// The unit as the headers have it, such as "um" for µm.
QString headerUnitOf(const PixelSize& pixel);

/// Writes the three summaries of videos that share a unit, and returns their paths. Throws Error.
QStringList writeSummaries(const QString& folder, std::span<const VideoMotion> videos);

} // namespace headroom
