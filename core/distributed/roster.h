#pragma once

#include "core/base/error.h"
#include "core/base/notice.h"
#include "core/distributed/rank_place.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace headroom {

/// The run cannot go on, since another rank has failed or is gone. The message names that rank.
class RankLost : public Error {
public:
    using Error::Error;
};

/// Values by key, which all ranks can reach. Both functions throw once the store is gone.
class SharedStore {
public:
    virtual ~SharedStore() = default;

    virtual void set(const QString& key, const QByteArray& value) = 0;
    /// Empty if the key has not been set.
    virtual QByteArray get(const QString& key) = 0;
};

/// Who is still there, and why the others are not.
///
/// A failed all-reduce does not tell which rank is to blame, and one that waits for a machine without power
/// never fails. So each rank has a card in the store, which a thread rewrites at every beat. The main rank
/// watches the cards of all others, and they watch its card.
class Roster {
public:
    static constexpr std::chrono::milliseconds beat{100};

    /// `address` is where this rank listens. On `stop`, the rank tells the others that it leaves.
    Roster(std::unique_ptr<SharedStore> store, RankPlace place, const QString& address, std::stop_token stop);

    /// Returns once the watched ranks have joined. Throws RankLost after `patience`, and Cancelled.
    void awaitOthers(std::chrono::seconds patience);

    /// A stop is requested once this rank or a watched one leaves.
    std::stop_token ending() const { return m_ending.get_token(); }
    /// Whether a watched rank has not been heard from for a minute.
    bool isAnyoneSilent() const;

    /// Passes a notice to the main rank.
    void tell(const Notice& notice);
    /// What the watched ranks have told since the last call, each with its rank's name.
    Notices takeNotices();

    /// Says that this rank leaves, because of `failure` if there is one, and waits for the answer of the
    /// watched ranks. Returns sentences about those that are lost or have failed.
    QString leave(const QString& failure = {});

private:
    struct Card {
        QString name; // It is empty until the rank has joined.
        QString address;
        std::int64_t beats = 0;
        Notices notices;
        bool hasLeft = false;
        bool wasInterrupted = false;
        QString failure;
    };
    struct Watched {
        Card card;
        // Beats are counted in place of seconds, which would go on while the machine is suspended.
        int missedBeats = 0;
        std::size_t noticesTaken = 0;
    };

    void keepBeating(const std::stop_token& stop);
    void publish();
    void look(int rank);
    void checkAddresses() const;
    QString describeLosses() const;

    std::unique_ptr<SharedStore> m_store;
    RankPlace m_place;
    std::stop_token m_stop;
    std::stop_source m_ending;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Card m_own;
    std::map<int, Watched> m_watched; // by rank
    bool m_isOver = false;            // The thread has ended.
    std::jthread m_thread;            // last, so that it ends before the other members do
};

} // namespace headroom
