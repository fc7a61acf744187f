#include "core/tracking/motion/motion_tables.h"

#include "core/base/text.h"
#include "core/io/csv.h"

#include <QRegularExpression>

namespace headroom {
namespace {

/// The share of the latest step that lies in the zone.
double shareInside(const Zone& zone, const Movement& movement)
{
    constexpr int parts = 100;
    int inside = 0;
    for (int part = 0; part < parts; ++part) {
        const cv::Point2d place = movement.place - movement.step * ((part + 0.5) / parts);
        inside += zone.contains({place.x, place.y}) ? 1 : 0;
    }
    return 1.0 * inside / parts;
}

QString flagOf(bool isSet)
{
    return isSet ? "true" : "false";
}

} // namespace

MotionTables::MotionTables(VideoMotion motion, const Arena& arena, Corrections corrections, bool listsPairs)
    : m_motion(std::move(motion)), m_scale(arena.pixelSize.value_or(PixelSize()).length),
      m_zones(arena.zones), m_corrections(std::move(corrections)), m_listsPairs(listsPairs),
      m_tracks(
          m_motion.folder + "/tracks.csv",
          fill("frame,time_s,track,x_%1,y_%1,speed_%1_per_s,heading_deg,facing_deg,nearest_%1,score,filled",
               m_motion.unit)),
      m_distances(m_motion.folder + "/distances.csv",
                  fill("frame,time_s,track,other,distance_%1,filled", m_motion.unit)),
      m_zoneRows(m_motion.folder + "/zones.csv", "frame,time_s,track,zone,entry,filled")
{
}

void MotionTables::add(const FrameMotion& moment)
{
    for (const auto& [track, movement] : moment.animals) {
        TrackSummary& summary = summaryOf(track);
        ++summary.frames;
        summary.filledFrames += movement.isFilled ? 1 : 0;
        summary.seconds += movement.duration;
        summary.distance += m_scale * cv::norm(movement.step);
        summary.maxSpeed = std::fmax(summary.maxSpeed, m_scale * movement.speed);

        const QStringList start{QString::number(moment.frame), cellOf(moment.seconds), csvText(summary.name)};
        addZones(start, movement, summary);
        const double nearest = addDistances(start, track, moment);
        m_tracks.add(start + QStringList{cellOf(m_scale * movement.place.x),
                                         cellOf(m_scale * movement.place.y), cellOf(m_scale * movement.speed),
                                         cellOf(movement.heading), cellOf(movement.facing), cellOf(nearest),
                                         cellOf(std::round(1e4 * movement.score) / 1e4),
                                         flagOf(movement.isFilled)});
    }
}

VideoMotion MotionTables::finish()
{
    for (CsvTable* const table : {&m_tracks, &m_distances, &m_zoneRows})
        table->finish();
    return m_motion;
}

TrackSummary& MotionTables::summaryOf(int track)
{
    const auto [entry, isNew] = m_motion.tracks.try_emplace(track);
    if (isNew) {
        entry->second.name = m_corrections.nameOf(track);
        for (const Zone& zone : m_zones)
            entry->second.stays.push_back({zone.name});
    }
    return entry->second;
}

void MotionTables::addZones(const QStringList& start, const Movement& movement, TrackSummary& summary)
{
    for (std::size_t index = 0; index < m_zones.size(); ++index) {
        TrackSummary::Stay& stay = summary.stays[index];
        const bool wasInside =
            std::exchange(stay.isInside, m_zones[index].contains({movement.place.x, movement.place.y}));
        if (stay.isInside !=
            wasInside) // The durations alone would put the crossing halfway between two frames.
            stay.seconds += (shareInside(m_zones[index], movement) - 0.5) * movement.stepSeconds;
        if (!stay.isInside)
            continue;
        stay.seconds += movement.duration;
        stay.entries += wasInside ? 0 : 1;
        m_zoneRows.add(start +
                       QStringList{csvText(stay.zone), flagOf(!wasInside), flagOf(movement.isFilled)});
    }
}

double MotionTables::addDistances(const QStringList& start, int track, const FrameMotion& moment)
{
    const Movement& own = moment.animals.at(track);
    double nearest = Movement::unknown;
    for (const auto& [other, movement] : moment.animals) {
        const double distance = m_scale * cv::norm(movement.place - own.place);
        nearest = other == track ? nearest : std::fmin(nearest, distance);
        if (other <= track || !m_listsPairs)
            continue;
        PairSummary& pair = m_motion.pairs[{track, other}];
        ++pair.frames;
        pair.distanceSum += distance;
        pair.minDistance = std::min(pair.minDistance, distance);
        m_distances.add(start + QStringList{csvText(summaryOf(other).name), cellOf(distance),
                                            flagOf(own.isFilled || movement.isFilled)});
    }
    return nearest;
}

QString headerUnitOf(const PixelSize& pixel)
{
    static const QRegularExpression micro("[µμ]");
    static const QRegularExpression others("[^A-Za-z]");
    return QString(pixel.unit).replace(micro, "u").remove(others);
}

QStringList writeSummaries(const QString& folder, std::span<const VideoMotion> videos)
{
    const QString& unit = videos.front().unit;
    CsvTable tracks(
        folder + "/track_summary.csv",
        fill("video,track,frames,filled_frames,time_s,distance_%1,mean_speed_%1_per_s,max_speed_%1_per_s",
             unit));
    CsvTable zones(folder + "/zone_summary.csv", "video,track,zone,time_s,entries");
    CsvTable pairs(folder + "/distance_summary.csv",
                   fill("video,track,other,frames,mean_distance_%1,min_distance_%1", unit));
    for (const VideoMotion& motion : videos) {
        const QString video = csvText(motion.video);
        for (const auto& [track, each] : motion.tracks) {
            tracks.add({video, csvText(each.name), QString::number(each.frames),
                        QString::number(each.filledFrames), cellOf(each.seconds), cellOf(each.distance),
                        cellOf(each.meanSpeed()), cellOf(each.maxSpeed)});
            for (const TrackSummary::Stay& stay : each.stays)
                zones.add({video, csvText(each.name), csvText(stay.zone), cellOf(stay.seconds),
                           QString::number(stay.entries)});
        }
        for (const auto& [two, pair] : motion.pairs)
            pairs.add({video, csvText(motion.tracks.at(two.first).name),
                       csvText(motion.tracks.at(two.second).name), QString::number(pair.frames),
                       cellOf(pair.distanceSum / static_cast<double>(pair.frames)),
                       cellOf(pair.minDistance)});
    }
    QStringList paths;
    for (CsvTable* const table : {&tracks, &zones, &pairs}) {
        table->finish();
        paths.append(table->path());
    }
    return paths;
}

} // namespace headroom
