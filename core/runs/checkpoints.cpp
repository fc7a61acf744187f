#include "core/runs/checkpoints.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <QDir>
#include <QScopeGuard>

#include <span>

namespace headroom {

QString Checkpoint::checked(const QString& name) const
{
    if (!files.contains(name) || Checksum::of(folder + name) != files.at(name))
        throwChecksumMismatch(folder + name);
    return folder + name;
}

void Checkpoint::verify() const
{
    for (const auto& [name, sum] : files)
        checked(name);
}

void Checkpoint::setPinned(bool shouldBePinned) const
{
    if (shouldBePinned == isPinned())
        return;
    if (shouldBePinned)
        writeFile(folder + run_file::pin, {});
    else if (QFile pin(folder + run_file::pin); !pin.remove())
        throwWriteError(pin);
}

void Checkpoint::writeState() const
{
    QJsonObject sums;
    for (const auto& [name, sum] : files)
        sums[name.sliced(1)] = sum.toJson();
    QJsonObject state = progress.toJson();
    state["weights_sha256"] = weightsDigest;
    state["metric_log"] = metrics.toJson();
    state["files"] = sums;
    writeFile(folder + run_file::state, checksummedJson(state));
}

CheckpointChoice CheckpointChoice::parse(const QString& text)
{
    if (text == "best" || text == "last")
        return {text == "best" ? Kind::Best : Kind::Last};
    bool isNumber = false;
    const std::int64_t step = text.toLongLong(&isNumber);
    if (!isNumber)
        throw InputError(fill(Tr::tr("--checkpoint cannot be “%1”. It takes best, last or a step."), text));
    return {Kind::Step, step};
}

std::vector<std::int64_t> CheckpointStore::steps() const
{
    std::vector<std::int64_t> steps;
    for (const QString& name : QDir(m_folder).entryList({"step-*"}, QDir::Dirs)) {
        const std::int64_t step = name.section('-', 1).toLongLong();
        if (folderOf(step).endsWith('/' + name))
            steps.push_back(step);
    }
    std::ranges::sort(steps);
    return steps;
}

Checkpoint CheckpointStore::read(std::int64_t step) const
{
    const QString path = folderOf(step) + run_file::state;
    const QJsonObject state = parseChecksummedJson(readFile(path), path);
    if (state["step"].toInteger() != step)
        throw InputError(fill(Tr::tr("%1: belongs to another step"), path));
    Checkpoint checkpoint{folderOf(step), Progress::fromJson(state), state["weights_sha256"].toString(),
                          Checksum::fromJson(state["metric_log"])};
    for (const char* const name : run_file::checksummed)
        checkpoint.files[name] = Checksum::fromJson(state["files"][QString(name).sliced(1)]);
    return checkpoint;
}

std::vector<Checkpoint> CheckpointStore::readAll() const
{
    std::vector<Checkpoint> all;
    for (const std::int64_t step : steps()) {
        try {
            all.push_back(read(step));
        } catch (const InputError&) {
            continue; // open() reports the damage if this checkpoint is ever needed.
        }
    }
    return all;
}

Checkpoint CheckpointStore::open(CheckpointChoice choice, const std::function<void(const Checkpoint&)>& use,
                                 const Warn& warn) const
{
    std::vector<std::int64_t> order = steps();
    if (order.empty())
        throw InputError(fill(Tr::tr("%1: holds no checkpoint yet"), m_folder));
    if (choice.kind == CheckpointChoice::Kind::Step) {
        if (std::ranges::count(order, choice.step) == 0) {
            QStringList kept;
            for (const std::int64_t step : order)
                kept.append(QString::number(step));
            throw InputError(fill(Tr::tr("%1: has no checkpoint of step %2, only of: %3"), m_folder,
                                  choice.step, kept.join(", ")));
        }
        order = {choice.step};
    }
    std::ranges::reverse(order);
    if (choice.kind == CheckpointChoice::Kind::Best) {
        // An unreadable checkpoint may have been the best, so it is tried first, and thereby reported.
        const std::vector<std::int64_t> ranked = stepsByScore();
        std::erase_if(order, [&](std::int64_t step) { return std::ranges::count(ranked, step) > 0; });
        order.insert(order.end(), ranked.begin(), ranked.end());
    }

    for (std::size_t index = 0;; ++index) {
        try {
            Checkpoint checkpoint = read(order[index]);
            use(checkpoint);
            return checkpoint;
        } catch (const InputError& damage) {
            if (index + 1 == order.size())
                throw;
            warn({Notice::Kind::Damage, fill(Tr::tr("%1. Using the checkpoint of step %2 instead."),
                                             messageOf(damage), order[index + 1])});
        }
    }
}

void CheckpointStore::add(std::int64_t step, const std::function<void(const QString&)>& write) const
{
    const QString draft = m_folder + "/draft";
    QDir(draft).removeRecursively();
    const auto cleanUp = qScopeGuard([&] { QDir(draft).removeRecursively(); });
    makeFolder(draft);
    write(draft);
    syncOrThrow(draft);
    movePath(draft, folderOf(step));
}

void CheckpointStore::remove(std::int64_t step) const
{
    // The folder is renamed first, so that no half-deleted checkpoint is left.
    QDir discarded(m_folder + "/discarded");
    discarded.removeRecursively();
    movePath(folderOf(step), discarded.path());
    discarded.removeRecursively();
}

void CheckpointStore::prune(int keep, const Warn& warn) const
{
    const std::vector<std::int64_t> all = steps();
    if (std::ssize(all) <= keep)
        return;
    const std::vector<std::int64_t> ranked = stepsByScore();
    const std::int64_t best = ranked.empty() ? 0 : ranked.front();
    for (const std::int64_t step : std::span(all).first(all.size() - keep)) {
        if (step == best || QFile::exists(folderOf(step) + run_file::pin))
            continue;
        try {
            remove(step);
        } catch (const Error& error) {
            warn({Notice::Kind::Housekeeping,
                  fill(Tr::tr("%1. The old checkpoint of step %2 stays for now, and the run goes on."),
                       messageOf(error), step)});
        }
    }
}

void CheckpointStore::setAside(std::int64_t step) const
{
    if (!QFile::exists(folderOf(step)))
        return;
    makeFolder(m_folder + "/superseded");
    movePath(folderOf(step), unusedPath(fill("%1/superseded/step-%2", m_folder, step)));
}

void CheckpointStore::setAsideAfter(std::int64_t step) const
{
    // The latest goes first, so that a kill leaves a run that is intact up to its last checkpoint.
    for (std::vector<std::int64_t> all = steps(); !all.empty() && all.back() > step; all.pop_back())
        setAside(all.back());
}

bool CheckpointStore::hasSetAside(std::int64_t step) const
{
    return QFile::exists(fill("%1/superseded/step-%2", m_folder, step));
}

QString CheckpointStore::folderOf(std::int64_t step) const
{
    return fill("%1/step-%2", m_folder, step);
}

std::vector<std::int64_t> CheckpointStore::stepsByScore() const
{
    std::vector<Validation> ranking;
    const std::vector<Checkpoint> all = readAll();
    for (const Checkpoint& checkpoint : all) {
        const Progress& progress = checkpoint.progress;
        const Validation unscored{.step = progress.step,
                                  .loss = -static_cast<double>(progress.step),
                                  .score = -std::numeric_limits<double>::infinity()};
        const bool isComparable =
            progress.isValidated() && progress.step > all.back().progress.dataChangedAfter;
        ranking.push_back(isComparable ? progress.latest.value_or(unscored) : unscored);
    }
    std::ranges::stable_sort(ranking, &Validation::beats);
    std::vector<std::int64_t> steps(ranking.size());
    std::ranges::transform(ranking, steps.begin(), &Validation::step);
    return steps;
}

} // namespace headroom
