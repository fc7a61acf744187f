#include "core/tracking/doubts.h"

#include "core/base/quantile.h"
#include "core/base/text.h"

#include <span>

namespace headroom {
namespace {

struct Present {
    int track;
    const Sighting* sighting;
};
using Rows = std::vector<std::vector<Present>>;

int nearestTo(const Sighting& sighting, const Rows& rows)
{
    const Present nearest = std::ranges::min(rows[sighting.row], {}, [&](const Present& each) {
        return each.sighting == &sighting ? HUGE_VAL : cv::norm(each.sighting->centre - sighting.centre);
    });
    return nearest.sighting == &sighting ? noTrack : nearest.track;
}

void addJumpsAndGaps(int track, const std::vector<Sighting>& sightings, const Rows& rows,
                     std::vector<Doubt>& doubts)
{
    constexpr double jumpFactor = 5;
    std::vector<double> steps{0};
    for (std::size_t index = 1; index < sightings.size(); ++index)
        steps.push_back(cv::norm(sightings[index].centre - sightings[index - 1].centre));
    const double usual = quantile(steps, 0.75);
    for (std::size_t index = 1; index < sightings.size(); ++index) {
        const Sighting& each = sightings[index];
        const bool followsGap = each.row > sightings[index - 1].row + 1;
        if (followsGap || steps[index] > std::max({each.size / 2.0, jumpFactor * usual,
                                                   jumpFactor * steps[index - 1], jumpFactor}))
            doubts.push_back(
                {followsGap ? Doubt::Kind::Gap : Doubt::Kind::Jump, each.row, track, nearestTo(each, rows)});
    }
}

void addContacts(const Rows& rows, std::vector<Doubt>& doubts)
{
    constexpr int longestPause =
        10;                       // Rows in which two animals are apart, within what counts as one contact.
    constexpr float minSize = 20; // A single keypoint has no size of its own.
    struct Contact {
        std::size_t doubt;
        double distance;
        int lastRow;
    };
    std::map<std::pair<int, int>, Contact> latest;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (const Present& one : rows[row]) {
            for (const Present& other : std::span(rows[row].data(), &one)) {
                const double distance = cv::norm(one.sighting->centre - other.sighting->centre);
                if (distance >= std::max((one.sighting->size + other.sighting->size) / 4, minSize))
                    continue;
                const Contact fresh{doubts.size(), distance, row};
                const auto [entry, isFirst] = latest.try_emplace({other.track, one.track}, fresh);
                Contact& contact = entry->second;
                if (isFirst || row - contact.lastRow > longestPause) {
                    contact = fresh;
                    doubts.push_back({Doubt::Kind::Contact, row, other.track, one.track});
                } else if (distance < contact.distance) {
                    contact.distance = distance;
                    doubts[contact.doubt].row = row;
                }
                contact.lastRow = row;
            }
        }
    }
}

} // namespace

std::vector<Doubt> doubtsAbout(const Tracks& tracks)
{
    Rows rows;
    int firstEnd = std::numeric_limits<int>::max();
    for (const auto& [track, sightings] : tracks) {
        firstEnd = std::min(firstEnd, sightings.back().row);
        rows.resize(std::max<std::size_t>(rows.size(), sightings.back().row + 1));
        for (const Sighting& each : sightings)
            rows[each.row].push_back({track, &each});
    }
    std::vector<Doubt> doubts;
    for (const auto& [track, sightings] : tracks) {
        if (sightings.front().row > firstEnd)
            doubts.push_back(
                {Doubt::Kind::Gap, sightings.front().row, track, nearestTo(sightings.front(), rows)});
        addJumpsAndGaps(track, sightings, rows, doubts);
    }
    addContacts(rows, doubts);
    std::ranges::stable_sort(doubts, {}, &Doubt::row);
    return doubts;
}

QString nameOf(Doubt::Kind kind)
{
    return QStringList{"contact", "jump", "gap"}.at(static_cast<int>(kind));
}

QString titleOf(Doubt::Kind kind)
{
    return QStringList{Tr::tr("Contact"), Tr::tr("Jump"), Tr::tr("Gap")}.at(static_cast<int>(kind));
}

} // namespace headroom
