#include "core/distributed/sockets.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QUdpSocket>

#include <fcntl.h>

namespace headroom {

QString listeningAddressOf(const RankPlace& place)
{
    if (place.isOnOneMachine())
        return QHostAddress(QHostAddress::LocalHost).toString();
    QUdpSocket socket; // Connecting it sends nothing, and only chooses the route.
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(place.storeHost, static_cast<quint16>(place.storePort));
    const bool hasRoute = socket.waitForConnected();
    if (!hasRoute)
        throw InputError(fill(Tr::tr("%1: the first rank's machine cannot be reached: %2"), place.storeHost,
                              socket.errorString()));
    return socket.localAddress().toString();
}

Listener listenAt(const QString& address, int port)
{
    QTcpServer server;
    server.setProxy(QNetworkProxy::NoProxy);
    const bool isListening = server.listen(QHostAddress(address), static_cast<quint16>(port));
    if (!isListening)
        throw InputError(fill(Tr::tr("The ranks cannot meet at %1, port %2: %3. Choose another MASTER_PORT."),
                              address, port, server.errorString()));
    return {fcntl(static_cast<int>(server.socketDescriptor()), F_DUPFD_CLOEXEC, 0), server.serverPort()};
}

} // namespace headroom
