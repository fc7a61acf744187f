#include "core/jobs/queue.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/requests.h"
#include "core/runs/run_folder.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/parameters/settings_file.h"

#include <QFile>
#include <QJsonArray>
#include <QStandardPaths>

#include <cmath>

namespace headroom {
namespace {

using Status = QueueEntry::Status;

constexpr int queueFormatVersion = 1;
constexpr const char* listFile = "/queue.json";

constexpr std::uint32_t listSlot = 0;
constexpr std::uint32_t runnerSlot = 1;

std::uint32_t slotOf(int id)
{
    return runnerSlot + id;
}

QJsonObject jsonOf(const QueueEntry& entry)
{
    const auto& [claim, seconds] = entry.demand;
    return {{"id", entry.id},
            {"run", entry.run},
            {"set", QJsonArray::fromStringList(entry.assignments)},
            {"status", nameOf(entry.status == Status::Training ? Status::Waiting : entry.status)},
            {"reason", entry.reason},
            {"owns_folder", entry.ownsFolder},
            {"seconds", std::isfinite(seconds) ? seconds : QJsonValue()},
            {"cores", claim.cores},
            {"memory_bytes", jsonInteger(claim.memory)},
            {"needs_gpu", claim.needsGpu},
            {"gpu", claim.gpu ? *claim.gpu : QJsonValue()},
            {"gpu_memory_bytes", jsonInteger(claim.gpuMemory)}};
}

QueueEntry entryFrom(const QJsonValue& json)
{
    QueueEntry entry{
        .id = json["id"].toInt(),
        .run = json["run"].toString(),
        .assignments = json["set"].toVariant().toStringList(),
        .demand = {{json["cores"].toInt(), json["memory_bytes"].toInteger(), json["needs_gpu"].toBool(),
                    json["gpu"].isDouble() ? std::optional(json["gpu"].toInt()) : std::nullopt,
                    json["gpu_memory_bytes"].toInteger()},
                   json["seconds"].toDouble(unknownSeconds)},
        .reason = json["reason"].toString(),
        .ownsFolder = json["owns_folder"].toBool()};
    for (const Status status : {Status::Paused, Status::Failed}) {
        if (json["status"] == nameOf(status))
            entry.status = status;
    }
    return entry;
}

QStringList assignmentsOf(const Job& job)
{
    QStringList assignments;
    const Settings settings = job.settings.value_or(Settings());
    for (const Parameter* const each : differencesBetween({}, settings)) {
        if (each->section != &sections::data && each->key != "data")
            assignments.append(each->key + '=' + each->text(settings));
    }
    return assignments;
}

void checkNotBegun(const QueueEntry& entry)
{
    if (entry.hasBegun() || entry.status == Status::Training)
        throw InputError(
            fill(Tr::tr("%1: has begun, so the queue cannot change its settings. Remove it from the "
                        "queue, and resume it with the changes."),
                 entry.run));
}

} // namespace

void requestPause(const QueueEntry& entry)
{
    if (entry.status == Status::Training && entry.hasBegun())
        sendRequest(entry.run, {.pause = true});
}

bool QueueEntry::hasBegun() const
{
    return ownsFolder && isRunFolder(run);
}

QString nameOf(Status status)
{
    return std::array{"waiting", "training", "paused", "failed"}.at(static_cast<std::size_t>(status));
}

QString titleOf(Status status)
{
    return std::array{Tr::tr("Waiting"), Tr::tr("Training", "what a run is doing"), Tr::tr("Paused"),
                      Tr::tr("Failed")}
        .at(static_cast<std::size_t>(status));
}

QueueEntry& Queue::Content::at(int id)
{
    const auto entry = std::ranges::find(entries, id, &QueueEntry::id);
    if (entry == entries.end())
        throw InputError(Tr::tr("That run is no longer in the queue."));
    return *entry;
}

Queue::Queue()
    : m_folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/headroom/queue")
{
}

Queue::Content Queue::read() const
{
    const QString path = m_folder + listFile;
    if (!QFile::exists(path))
        return {};
    const QJsonObject json = readJsonFile(path);
    if (json["format_version"].toInt() != queueFormatVersion)
        throw InputError(
            fill(Tr::tr("%1: is not a queue that this version of Headroom can read. Update Headroom, or "
                        "delete the file to start with an empty queue."),
                 path));
    Content content{.isStarted = json["started"].toBool(), .lastId = json["last_id"].toInt()};
    for (const QJsonValue each : json["entries"].toArray()) {
        QueueEntry& entry = content.entries.emplace_back(entryFrom(each));
        if (entry.status == Status::Waiting && (SlotLock::isTaken(lockFile(), slotOf(entry.id)) ||
                                                (entry.ownsFolder && RunLock::isHeld(entry.run))))
            entry.status = Status::Training;
    }
    return content;
}

void Queue::change(const std::function<void(Content&)>& edit) const
{
    makeFolder(m_folder);
    const SlotLock lock(lockFile(), listSlot, SlotLock::Mode::Mutex);
    const Content before = read();
    Content after = before;
    edit(after);
    write(after);
    for (const QueueEntry& entry : before.entries) {
        if (std::ranges::count(after.entries, entry.id, &QueueEntry::id) > 0)
            continue;
        for (const char* const suffix : {"yaml", "json", "log"})
            QFile::remove(fileOf(entry.id, suffix));
    }
}

int Queue::add(const Job& job, Place place) const
{
    int id = 0;
    change([&](Content& content) {
        std::vector<QueueEntry>& entries = content.entries;
        if (std::ranges::any_of(entries, [&](const QueueEntry& each) {
                return isInside(job.run, each.run) || isInside(each.run, job.run);
            }))
            throw InputError(
                fill(Tr::tr("%1: is taken by a run in the queue. Name another folder."), job.run));
        id = ++content.lastId;
        if (job.settings)
            writeSettings(fileOf(id, "yaml"), *job.settings);
        entries.insert(place == Place::First ? entries.begin() : entries.end(),
                       {.id = id,
                        .run = job.run,
                        .assignments = assignmentsOf(job),
                        .demand = job.demand,
                        .ownsFolder = !job.settings});
    });
    return id;
}

void Queue::replace(int id, const Job& job) const
{
    change([&](Content& content) {
        QueueEntry& entry = content.at(id);
        checkNotBegun(entry);
        if (job.settings)
            writeSettings(fileOf(id, "yaml"), *job.settings);
        entry = {.id = id, .run = entry.run, .assignments = assignmentsOf(job), .demand = job.demand};
    });
}

void Queue::move(int id, int index) const
{
    change([&](Content& content) {
        std::vector<QueueEntry>& entries = content.entries;
        const QueueEntry entry = content.at(id);
        entries.erase(std::ranges::find(entries, id, &QueueEntry::id));
        entries.insert(entries.begin() + std::clamp<std::int64_t>(index, 0, std::ssize(entries)), entry);
    });
}

void Queue::remove(int id) const
{
    change([&](Content& content) {
        requestPause(content.at(id));
        std::erase_if(content.entries, [&](const QueueEntry& entry) { return entry.id == id; });
    });
}

void Queue::retry(int id) const
{
    change([&](Content& content) {
        QueueEntry& entry = content.at(id);
        entry.status = Status::Waiting;
        entry.reason.clear();
    });
}

void Queue::stop() const
{
    change([this](Content& content) {
        content.isStarted = false;
        if (!hasRunner())
            std::ranges::for_each(content.entries, requestPause);
    });
}

Settings Queue::settingsOf(const QueueEntry& entry) const
{
    checkNotBegun(entry);
    return readSettings(fileOf(entry.id, "yaml"));
}

QString Queue::fileOf(int id, const char* suffix) const
{
    return fill("%1/%2.%3", m_folder, id, suffix);
}

bool Queue::hasRunner() const
{
    return SlotLock::isTaken(lockFile(), runnerSlot);
}

std::unique_ptr<SlotLock> Queue::lockAsRunner() const
{
    return tryLock(runnerSlot);
}

std::unique_ptr<SlotLock> Queue::lockAsTraining(int id) const
{
    return tryLock(slotOf(id));
}

void Queue::write(const Content& content) const
{
    QJsonArray entries;
    for (const QueueEntry& entry : content.entries)
        entries.append(jsonOf(entry));
    writeJsonFile(m_folder + listFile, {{"format_version", queueFormatVersion},
                                        {"started", content.isStarted},
                                        {"last_id", content.lastId},
                                        {"entries", entries}});
}

std::filesystem::path Queue::lockFile() const
{
    return (m_folder + "/lock").toStdString();
}

std::unique_ptr<SlotLock> Queue::tryLock(std::uint32_t slot) const
{
    auto lock = std::make_unique<SlotLock>(lockFile(), slot, SlotLock::Mode::Exclusive);
    return lock->isHeld() ? std::move(lock) : nullptr;
}

} // namespace headroom
