#pragma once

#include "core/distributed/rank_place.h"

// Where a rank listens. Whoever can reach a rank can change what it learns, so that is as narrow as can be.

namespace headroom {

/// Loopback if all ranks are on one machine, and otherwise this machine's address on the way to the store.
/// Throws InputError.
QString listeningAddressOf(const RankPlace& place);

struct Listener {
    int descriptor = -1; ///< The caller owns it.
    int port = 0;
};

/// Opens a listening TCP socket, at any free port if `port` is 0. Throws InputError.
Listener listenAt(const QString& address, int port);

} // namespace headroom
