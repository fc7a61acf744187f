#pragma once

#include "core/distributed/rank_place.h"

#include <QProcess>

#include <deque>

namespace headroom {

/// The further ranks that a main rank starts on its own machine, as torchrun would.
class LocalRanks {
public:
    /// Starts `headroom train` for every rank after `main`. Throws Error.
    explicit LocalRanks(const RankPlace& main);
    /// They end by themselves once the main rank has left. One that does not is killed.
    ~LocalRanks();
    Q_DISABLE_COPY_MOVE(LocalRanks)

private:
    std::deque<QProcess> m_processes;
};

} // namespace headroom
