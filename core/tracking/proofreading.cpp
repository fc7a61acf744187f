#include "core/tracking/proofreading.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace headroom {

Proofreading::Proofreading(QString folder, const ProgressMonitor& monitor)
    : m_folder(std::move(folder)), m_corrections(Corrections::ofFolder(m_folder))
{
    PredictionReader reader(m_folder + "/predictions.jsonl");
    std::int64_t position = 0;
    std::optional<double> start;
    reader.forEach(monitor, [&](PredictedFrame frame) {
        applyTo(frame, {}, reader);
        for (const Detection& each : frame.detections)
            m_uncorrected[each.track].push_back({rowCount(), each.centre, each.size(), each.score});
        start = m_rows.empty() ? frame.seconds : start;
        if (start && frame.seconds > start)
            m_rowsPerSecond = rowCount() / (frame.seconds.value_or(0) - *start);
        m_rows.push_back({frame.frame, std::exchange(position, reader.position())});
    });
    if (m_rows.empty())
        throw InputError(fill(Tr::tr("%1: holds no predictions"), m_folder));
    correctTracks();
}

PredictedFrame Proofreading::read(int row) const
{
    PredictionReader reader(m_folder + "/predictions.jsonl");
    PredictedFrame frame = reader.at(m_rows.at(row).position);
    frame.frame = frameAt(row);
    applyTo(frame, m_corrections, reader);
    return frame;
}

int Proofreading::trackNamed(const QString& name) const
{
    for (const auto& [track, sightings] : m_tracks) {
        if (nameOf(track) == name || QString::number(track) == name)
            return track;
    }
    throw InputError(fill(Tr::tr("%1: has no track “%2”."), m_folder, name));
}

void Proofreading::apply(Correction change)
{
    change.name = change.name.trimmed();
    check(change);
    if (change.kind ==
        Correction::Kind::Split) { // A number is never used twice, or it would bring its name along.
        change.other = m_uncorrected.rbegin()->first + 1;
        for (const Correction& earlier : m_corrections.changes)
            change.other = std::max(change.other, earlier.other + 1);
    }
    Corrections longer = m_corrections;
    longer.changes.push_back(change);
    save(longer);
    m_undone.clear();
}

void Proofreading::undo()
{
    if (!canUndo())
        throw InputError(fill(Tr::tr("%1: has no correction to undo."), m_folder));
    const Correction last = m_corrections.changes.back();
    save({{m_corrections.changes.begin(), m_corrections.changes.end() - 1}});
    m_undone.push_back(last);
}

void Proofreading::redo()
{
    if (!canRedo())
        return;
    Corrections longer = m_corrections;
    longer.changes.push_back(m_undone.back());
    save(longer);
    m_undone.pop_back();
}

void Proofreading::check(const Correction& change) const
{
    using enum Correction::Kind;
    const bool needsTwo = change.kind == Swap || change.kind == Join;
    if (!m_tracks.contains(change.track) ||
        (needsTwo && (change.other == change.track || !m_tracks.contains(change.other))))
        throw InputError(needsTwo ? Tr::tr("Choose two tracks first.") : Tr::tr("Choose a track first."));
    const std::vector<Sighting>& own = m_tracks.at(change.track);
    const std::int64_t last =
        frameAt(std::max(own.back().row, needsTwo ? m_tracks.at(change.other).back().row : 0));
    if (change.kind == Swap && change.frame > last)
        throw InputError(
            fill(Tr::tr("Both tracks have ended by frame %1, so a swap after it changes nothing."), last));
    if (change.kind == Split && (change.frame <= frameAt(own.front().row) || change.frame > last))
        throw InputError(fill(Tr::tr("The track “%1” can be split from frame %2 to %3."),
                              nameOf(change.track), frameAt(own.front().row) + 1, last));
    if (change.kind == Join) {
        for (const Sighting& each : m_tracks.at(change.other)) {
            if (std::ranges::binary_search(own, each.row, {}, &Sighting::row))
                throw InputError(fill(Tr::tr("Both tracks are in frame %1, so they cannot be one animal. "
                                             "Split or delete the wrong part first."),
                                      frameAt(each.row)));
        }
    }
    if (change.kind == Name && !change.name.isEmpty()) {
        bool isNumber = false;
        change.name.toInt(&isNumber);
        if (isNumber || std::ranges::any_of(m_tracks, [&](const auto& each) {
                return each.first != change.track && nameOf(each.first) == change.name;
            }))
            throw InputError(fill(
                Tr::tr("“%1” is a number, or the name of another track. Choose another name."), change.name));
    }
}

void Proofreading::save(Corrections corrections)
{
    if (Corrections::ofFolder(m_folder).changes != m_corrections.changes)
        throw InputError(
            fill(Tr::tr("%1: has been corrected elsewhere meanwhile. Open it again."), m_folder));
    corrections.save(m_folder);
    m_corrections = std::move(corrections);
    correctTracks();
}

void Proofreading::correctTracks()
{
    m_tracks.clear();
    for (const auto& [track, sightings] : m_uncorrected) {
        for (const Sighting& each : sightings)
            m_tracks[m_corrections.trackAt(track, frameAt(each.row))].push_back(each);
    }
    m_tracks.erase(noTrack);
    for (auto& [track, sightings] : m_tracks)
        std::ranges::stable_sort(sightings, {}, &Sighting::row);
    m_doubts = doubtsAbout(m_tracks);
}

} // namespace headroom
