#include "tests/support/stand_in_hub.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace headroom::test {

StandInHub::StandInHub(QString model, const QByteArray& weights)
    : m_model(std::move(model)), m_weights(weights), m_sent(weights)
{
    std::promise<int> port;
    m_thread.reset(QThread::create([this, &port] {
        std::array<QTcpServer, 2> servers;
        for (QTcpServer& server : servers)
            server.listen(QHostAddress::LocalHost);
        port.set_value(servers[0].serverPort());
        for (std::size_t turn = 0; !QThread::currentThread()->isInterruptionRequested(); turn = 1 - turn) {
            // One wait may accept several connections.
            if (!servers.at(turn).hasPendingConnections() && !servers.at(turn).waitForNewConnection(5))
                continue;
            const std::unique_ptr<QTcpSocket> socket(servers.at(turn).nextPendingConnection());
            QByteArray request;
            while (!request.endsWith("\r\n\r\n") && socket->waitForReadyRead())
                request += socket->readAll();
            socket->write(responseTo(request, servers[1].serverPort()));
            socket->disconnectFromHost();
            if (socket->state() != QAbstractSocket::UnconnectedState)
                socket->waitForDisconnected();
        }
    }));
    m_thread->start();
    qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(port.get_future().get()));
    qputenv("HF_HUB_CACHE", m_cache.path().toUtf8());
    qunsetenv("HF_HUB_OFFLINE");
}

StandInHub::~StandInHub()
{
    qputenv("HF_HUB_OFFLINE", "1");
    qunsetenv("HF_HUB_CACHE");
    m_thread->requestInterruption();
    m_thread->wait();
}

void StandInHub::send(const QByteArray& bytes)
{
    const std::scoped_lock lock(m_mutex);
    m_sent = bytes;
}

void StandInHub::script(const QByteArrayList& responses)
{
    const std::scoped_lock lock(m_mutex);
    m_script = responses;
}

QStringList StandInHub::takeRequests()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_requests, {});
}

QByteArray StandInHub::responseTo(const QByteArray& request, int storagePort)
{
    const std::scoped_lock lock(m_mutex);
    m_requests.append(request);
    const QByteArray end = "\r\nConnection: close\r\n\r\n";
    if (const QByteArray scripted = m_script.isEmpty() ? QByteArray() : m_script.takeFirst();
        !scripted.isEmpty())
        return scripted;
    const QRegularExpression range(R"(range: bytes=(\d+)-)", QRegularExpression::CaseInsensitiveOption);
    if (const qsizetype offset = range.match(request).captured(1).toLongLong(); offset > 0)
        return "HTTP/1.1 206 Partial Content\r\nContent-Length: " +
               QByteArray::number(m_weights.size() - offset) + end + m_sent.mid(offset);
    if (request.startsWith("GET /stored"))
        return "HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(m_weights.size()) + end + m_sent;
    if (!request.startsWith("HEAD /" + m_model.toUtf8() + "/resolve/main/model.safetensors "))
        return "HTTP/1.1 404 Not Found\r\nContent-Length: 0" + end;
    return "HTTP/1.1 302 Found\r\nContent-Length: 0\r\nX-Repo-Commit: " + QByteArray(40, 'c') +
           "\r\nX-Linked-ETag: \"" + QCryptographicHash::hash(m_weights, QCryptographicHash::Sha256).toHex() +
           "\"\r\nLocation: http://127.0.0.1:" + QByteArray::number(storagePort) + "/stored" + end;
}

} // namespace headroom::test
