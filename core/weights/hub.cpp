#include "core/weights/hub.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/weights/hub_cache.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTimer>

namespace headroom {
namespace {

bool isSwitchedOn(const char* variable)
{
    return QStringList{"1", "on", "yes", "true"}.contains(qEnvironmentVariable(variable),
                                                          Qt::CaseInsensitive);
}

int millisecondsFrom(const char* variable, int defaultSeconds)
{
    const int seconds = qEnvironmentVariableIntValue(variable);
    return 1000 * (seconds > 0 ? std::min(seconds, 3600) : defaultSeconds);
}

QByteArray userToken()
{
    if (isSwitchedOn("HF_HUB_DISABLE_IMPLICIT_TOKEN"))
        return {};
    if (!qEnvironmentVariableIsEmpty("HF_TOKEN"))
        return qgetenv("HF_TOKEN").trimmed();
    QFile file(qEnvironmentVariable("HF_TOKEN_PATH", HubCache::home() + "/token"));
    return file.open(QIODevice::ReadOnly) ? file.read(KiB).trimmed() : QByteArray();
}

/// Networks that inspect their traffic name their own certificates, for Python's tools, in these variables.
void trustNamedCertificates(QNetworkRequest& request)
{
    for (const char* const variable : {"REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"}) {
        if (request.url().scheme() == "https" && !qEnvironmentVariableIsEmpty(variable)) {
            QSslConfiguration configuration = request.sslConfiguration();
            configuration.addCaCertificates(qEnvironmentVariable(variable));
            request.setSslConfiguration(configuration);
            return;
        }
    }
}

class Download {
public:
    Download(const QString& model, const Monitor& monitor)
        : m_model(model), m_monitor(monitor),
          m_origin(fill("%1/%2/resolve/main/%3", endpoint(), model, HubCache::fileName))
    {
        QNetworkProxyFactory::setUseSystemConfiguration(true);
    }

    void into(const HubCache& cache)
    {
        if (isSwitchedOn("HF_HUB_OFFLINE"))
            fail(Tr::tr("HF_HUB_OFFLINE is set"));
        const QUrl place = describe();

        try {
            store(place, cache);
        } catch (const WeightsUnavailable&) {
            throw;
        } catch (const Error& unwritable) {
            fail(messageOf(unwritable));
        }
    }

private:
    void store(const QUrl& place, const HubCache& cache)
    {
        QSaveFile file(cache.placeFor(m_sha256));
        openForWriting(file);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        QNetworkRequest request = requestFor(place, millisecondsFrom("HF_HUB_DOWNLOAD_TIMEOUT", 30));
        const std::unique_ptr<QNetworkReply> reply(m_network.get(request));
        reply->setReadBufferSize(MiB);
        await(*reply, [&] {
            const QByteArray bytes = reply->readAll();
            hash.addData(bytes);
            writeAll(file, bytes);
            m_monitor.report(file.pos(), std::max(m_size, reply->rawHeader("Content-Length").toLongLong()));
        });
        if (hash.result().toHex() != m_sha256)
            fail(Tr::tr("what arrived does not have the published checksum"));
        commit(file);
        cache.publish(m_sha256, m_commit);
    }

    static QString endpoint()
    {
        const QString chosen = qEnvironmentVariable("HF_ENDPOINT").remove(QRegularExpression("/+$"));
        return chosen.isEmpty() ? "https://huggingface.co" : chosen;
    }

    [[noreturn]] void fail(const QString& cause) const
    {
        throw WeightsUnavailable(
            fill(Tr::tr("The pretrained weights %1 are not on this machine, and cannot be downloaded: %2."),
                 m_model, cause));
    }

    /// Redirects are followed by hand, so that the token goes to the hub alone.
    QNetworkRequest requestFor(const QUrl& url, int timeout) const
    {
        QNetworkRequest request(url);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute,
                             false); // It ignores the read buffer's size.
        request.setHeader(QNetworkRequest::UserAgentHeader, "headroom/" HEADROOM_VERSION);
        request.setRawHeader("Accept-Encoding", "identity");
        request.setTransferTimeout(timeout);
        if (const QByteArray token = userToken(); !token.isEmpty() && isOnHub(url))
            request.setRawHeader("Authorization", "Bearer " + token);
        trustNamedCertificates(request);
        return request;
    }

    bool isOnHub(const QUrl& url) const
    {
        return url.scheme() == m_origin.scheme() && url.authority() == m_origin.authority();
    }

    /// Learns the checksum and the commit, and returns where the bytes are.
    QUrl describe()
    {
        constexpr int mostRedirects = 5;
        QUrl url = m_origin;
        for (int hop = 0; hop < mostRedirects && isOnHub(url); ++hop) {
            const std::unique_ptr<QNetworkReply> reply(
                m_network.head(requestFor(url, millisecondsFrom("HF_HUB_ETAG_TIMEOUT", 10))));
            await(*reply, [] {});
            for (const char* const header : {"X-Linked-ETag", "ETag"})
                m_sha256 = m_sha256.isEmpty() ? hexIn(reply->rawHeader(header), 64) : m_sha256;
            m_commit = m_commit.isEmpty() ? hexIn(reply->rawHeader("X-Repo-Commit"), 40) : m_commit;
            const bool isMoved = reply->hasRawHeader("Location");
            m_size =
                std::max(m_size, reply->rawHeader(isMoved ? "X-Linked-Size" : "Content-Length").toLongLong());
            if (!isMoved)
                break;
            url = url.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
        }
        if (m_sha256.isEmpty() || m_commit.isEmpty())
            fail(fill(Tr::tr("%1 publishes no checksum for them"), m_origin.host()));
        return url;
    }

    /// Both become names of files, so nothing else is let through.
    static QString hexIn(const QByteArray& header, int digits)
    {
        return QRegularExpression(fill("\\b[0-9a-f]{%1}\\b", digits))
            .match(QString::fromLatin1(header))
            .captured();
    }

    /// Calls `take` as bytes arrive. It may throw, so it is called between the turns of the event loop.
    void await(QNetworkReply& reply, const std::function<void()>& take) const
    {
        QEventLoop loop;
        QTimer heartbeat;
        QObject::connect(&heartbeat, &QTimer::timeout, &loop, &QEventLoop::quit);
        QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
        QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
        heartbeat.start(std::chrono::milliseconds(100));
        // Qt may neither finish a reply whose connection has closed, nor let it time out.
        const int patience = reply.request().transferTimeout();
        QDeadlineTimer silence(patience);
        const auto length = [&] { return reply.rawHeader("Content-Length").toLongLong(); };
        for (qint64 received = 0; !reply.isFinished() && (received == 0 || received != length());) {
            loop.exec();
            throwIfStopped(m_monitor.stop);
            if (reply.error() != QNetworkReply::NoError)
                break;
            if (reply.bytesAvailable() > 0)
                silence.setRemainingTime(patience);
            else if (silence.hasExpired())
                reply.abort();
            received += reply.bytesAvailable();
            if (reply.isOpen())
                take();
        }

        const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status == 401 || status == 403 || status == 404)
            fail(fill(Tr::tr("%1 has no such model with a %2, or does not give it out (HTTP %3)"),
                      m_origin.host(), HubCache::fileName, status));
        if (reply.error() == QNetworkReply::OperationCanceledError)
            fail(fill(Tr::tr("%1 does not answer"), reply.url().host()));
        if (reply.error() != QNetworkReply::NoError)
            fail(reply.errorString());
    }

    QString m_model;
    const Monitor& m_monitor;
    QUrl m_origin;
    QString m_sha256;
    QString m_commit;
    qint64 m_size = 0;
    QNetworkAccessManager m_network;
};

} // namespace

void fetchFromHub(const QString& model, const Monitor& monitor)
{
    const HubCache cache(model);
    if (!cache.isWhole(monitor))
        Download(model, monitor).into(cache);
}

} // namespace headroom
