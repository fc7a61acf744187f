#pragma once

#include <QProcessEnvironment>

namespace headroom {

/// Where a process stands among the ranks that train one run together. The default is a process on its own.
struct RankPlace {
    int rank = 0;
    int ranks = 1;
    int localRank = 0; ///< The same two, among the ranks of this machine.
    int localRanks = 1;
    /// The store at which the ranks meet. Port 0 lets the main rank take any that is free.
    QString storeHost = "127.0.0.1";
    int storePort = 0;
    bool isStoreServed = false; ///< Whether the launcher serves the store. Otherwise the main rank does.
    QString attempt;            ///< It tells the ranks from those that the launcher has started before.

    bool isMain() const { return rank == 0; }
    bool isOnOneMachine() const { return localRanks == ranks; }

    /// Reads the variables that torchrun sets. Throws InputError if they contradict each other.
    static RankPlace from(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());
    /// Sets the variables that from() reads.
    void writeTo(QProcessEnvironment& environment) const;
};

} // namespace headroom
