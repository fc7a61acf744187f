#include "core/distributed/roster.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/io/files.h"

#include <QHostAddress>
#include <QSysInfo>

#include <ranges>

namespace headroom {
namespace {

using namespace std::chrono_literals;

/// A machine that swaps may stand still for many seconds, and come back.
constexpr int beatsUntilSilent = 60s / Roster::beat;
/// Once the run is ending anyway, the only question is whom to name.
constexpr int beatsUntilBlamed = 3s / Roster::beat;

QString keyOf(int rank)
{
    return fill("card/%1", rank);
}

} // namespace

Roster::Roster(std::unique_ptr<SharedStore> store, RankPlace place, const QString& address,
               std::stop_token stop)
    : m_store(std::move(store)), m_place(std::move(place)), m_stop(std::move(stop)),
      m_own{fill(Tr::tr("Rank %1 (process %2 on %3)"), m_place.rank, QCoreApplication::applicationPid(),
                 QSysInfo::machineHostName()),
            address}
{
    for (int rank = 0; rank < m_place.ranks; ++rank) {
        if ((rank == 0) != m_place.isMain())
            m_watched[rank] = {};
    }
    m_thread = std::jthread(std::bind_front(&Roster::keepBeating, this));
}

void Roster::awaitOthers(std::chrono::seconds patience)
{
    std::unique_lock lock(m_mutex);
    QStringList missing;
    m_changed.wait_for(lock, m_stop, patience, [&] {
        missing.clear();
        for (const auto& [rank, watched] : m_watched) {
            if (watched.card.name.isEmpty())
                missing.append(QString::number(rank));
        }
        return missing.isEmpty() || m_isOver;
    });
    throwIfStopped(m_stop);
    if (!missing.isEmpty())
        throw RankLost(
            fill(Tr::tr("These ranks have not joined at %1, port %2: %3. Start the same command on "
                        "every machine."),
                 m_place.storeHost, m_place.storePort, missing.join(", ")));
    checkAddresses();
}

/// Debian gives a machine's own name a loopback address, where no other machine can reach it.
void Roster::checkAddresses() const
{
    for (const Watched& watched : m_watched | std::views::values) {
        if (QHostAddress(watched.card.address).isLoopback() != QHostAddress(m_own.address).isLoopback())
            throw InputError(
                fill(Tr::tr("%1 listens at %2 and this one at %3, so they cannot reach each other. "
                            "Give --master-addr the first machine's IP address."),
                     watched.card.name, watched.card.address, m_own.address));
    }
}

bool Roster::isAnyoneSilent() const
{
    const std::scoped_lock lock(m_mutex);
    // Once the thread has ended, no beats are counted, and one that has not answered never will.
    return std::ranges::any_of(m_watched | std::views::values, [this](const Watched& each) {
        return each.missedBeats >= beatsUntilSilent || (m_isOver && !each.card.hasLeft);
    });
}

void Roster::tell(const Notice& notice)
{
    constexpr std::size_t maxNotices = 100; // The whole card is sent at every beat.
    const std::scoped_lock lock(m_mutex);
    if (m_own.notices.size() < maxNotices)
        m_own.notices.push_back(notice);
}

Notices Roster::takeNotices()
{
    const std::scoped_lock lock(m_mutex);
    Notices notices;
    for (auto& [rank, watched] : m_watched) {
        for (; watched.noticesTaken < watched.card.notices.size(); ++watched.noticesTaken) {
            Notice& notice = notices.emplace_back(watched.card.notices[watched.noticesTaken]);
            notice.text = fill("%1: %2", watched.card.name, notice.text);
        }
    }
    return notices;
}

QString Roster::leave(const QString& failure)
{
    std::unique_lock lock(m_mutex);
    if (!m_own.hasLeft)
        m_own.failure = failure;
    m_own.hasLeft = true;
    m_changed.wait(lock, [this] { return m_isOver; });
    // On a signal to all ranks, the main one may take its store away before the others have seen it leave.
    return m_place.isMain() || !m_stop.stop_requested() ? describeLosses() : QString();
}

QString Roster::describeLosses() const
{
    QStringList sentences;
    for (const Watched& watched : m_watched | std::views::values) {
        const Card& card = watched.card;
        if (!card.hasLeft)
            sentences.append(
                fill(Tr::tr("%1 is lost: it was killed, has crashed, or is cut off."), card.name));
        else if (!card.failure.isEmpty())
            sentences.append(fill(Tr::tr("%1 cannot go on: %2"), card.name, card.failure));
        else if (card.wasInterrupted && m_place.isMain() && !m_stop.stop_requested())
            sentences.append(fill(Tr::tr("%1 was interrupted."), card.name));
    }
    return sentences.join(' ');
}

void Roster::keepBeating(const std::stop_token& stop)
{
    const auto hasAnswered = [](const auto& each) {
        return each.second.card.hasLeft || each.second.missedBeats >= beatsUntilBlamed;
    };
    std::unique_lock lock(m_mutex);
    try {
        // A rank that has left beats on, until the others have left too and will not look for it any more.
        for (bool isLast = false; !isLast && !stop.stop_requested();) {
            if (m_stop.stop_requested() && !m_own.hasLeft)
                m_own.hasLeft = m_own.wasInterrupted = true;
            const bool isAnswered = std::ranges::all_of(m_watched, hasAnswered);
            isLast = m_own.hasLeft && isAnswered;
            lock.unlock();
            publish();
            for (const int rank : m_watched | std::views::keys) {
                if (!isLast)
                    look(rank);
            }
            lock.lock();
            m_changed.notify_all();
            if (!isLast)
                m_changed.wait_for(lock, stop, beat, [] { return false; });
        }
    } catch (const std::exception&) {
        lock.lock(); // Without the store, nobody can be heard any more.
    }
    m_isOver = true;
    m_changed.notify_all();
}

void Roster::publish()
{
    std::unique_lock lock(m_mutex);
    const QJsonObject card{{"name", m_own.name},
                           {"address", m_own.address},
                           {"beats", jsonInteger(++m_own.beats)},
                           {"notices", jsonOf(m_own.notices)},
                           {"has_left", m_own.hasLeft},
                           {"was_interrupted", m_own.wasInterrupted},
                           {"failure", m_own.failure}};
    if (m_own.hasLeft)
        m_ending.request_stop();
    lock.unlock();
    m_store->set(keyOf(m_place.rank), jsonLine(card));
}

void Roster::look(int rank)
{
    const QJsonDocument json = QJsonDocument::fromJson(m_store->get(keyOf(rank)));
    const Card card{json["name"].toString(),   json["address"].toString(),
                    json["beats"].toInteger(), noticesFrom(json["notices"]),
                    json["has_left"].toBool(), json["was_interrupted"].toBool(),
                    json["failure"].toString()};
    const std::scoped_lock lock(m_mutex);
    Watched& watched = m_watched.at(rank);
    watched.missedBeats = card.beats == watched.card.beats && !card.hasLeft ? watched.missedBeats + 1 : 0;
    watched.card = card;
    // One that leaves ends the run, and the others answer at once, whatever their main threads are doing.
    if (card.hasLeft) {
        m_own.hasLeft = true;
        m_ending.request_stop();
    }
}

} // namespace headroom
