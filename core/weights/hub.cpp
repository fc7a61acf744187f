#include "core/weights/hub.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/system/lock_waiting.h"
#include "core/weights/hub_cache.h"
#include "core/weights/hub_client.h"

#include <QFile>
#include <QRegularExpression>

namespace headroom {
namespace {

/// What the hub publishes about a file.
struct Metadata {
    QString sha256;
    QString commit;
    Bytes size = 0; ///< The size, or 0 if the hub does not give it.
};

/// Extracts a hex string of `digits` digits. The checksum and the commit become file names, so
/// nothing else may pass.
QString hexIn(const QByteArray& header, int digits)
{
    return QRegularExpression(fill("\\b[0-9a-f]{%1}\\b", digits))
        .match(QString::fromLatin1(header))
        .captured();
}

class Download {
public:
    Download(const QString& model, const HubCache& cache, const ProgressMonitor& monitor)
        : m_cache(cache), m_monitor(monitor), m_client(monitor.stop),
          m_url(fill("%1/%2/resolve/main/%3", HubClient::endpoint(), model, HubCache::fileName))
    {
    }

    /// Throws Error, whose message is the cause alone.
    void run()
    try {
        m_client.retry([this] { fetchMetadata(); });
        const QString blob = m_cache.blobPathFor(m_metadata.sha256);
        const auto lock = waitForLock(m_cache.lockPathFor(m_metadata.sha256).toStdString(), m_monitor.stop);
        if (m_cache.isIntact(m_monitor))
            return; // Another process has fetched it meanwhile.

        QFile part(blob + ".part");
        // A partial file from an earlier download may be damaged, so a resumed download gets a second
        // try from the start.
        const bool isResumed = part.size() > 0;
        bool isVerified = complete(part);
        if (!isVerified && isResumed)
            isVerified = complete(part);
        if (!isVerified)
            throw Error(Tr::tr("what arrived does not have the published checksum"));
        syncOrThrow(part.fileName());
        movePath(part.fileName(), blob);
        m_cache.publish(m_metadata.sha256, m_metadata.commit);
    } catch (const HttpError& error) {
        if (error.status == 401 || error.status == 403 || error.status == 404)
            throw Error(fill(Tr::tr("%1 has no such model with a %2, or does not give it out (HTTP %3)"),
                             m_url.host(), HubCache::fileName, error.status));
        throw;
    }

private:
    void fetchMetadata()
    {
        const HubClient::Reply reply = m_client.head(m_url, "X-Linked-ETag");
        const bool isLinked = reply->hasRawHeader("X-Linked-ETag");
        m_metadata = {
            hexIn(reply->rawHeader(isLinked ? "X-Linked-ETag" : "ETag"), 64),
            hexIn(reply->rawHeader("X-Repo-Commit"), 40),
            reply->rawHeader(statusOf(*reply) == 200 ? "Content-Length" : "X-Linked-Size").toLongLong()};
        if (m_metadata.sha256.isEmpty() || m_metadata.commit.isEmpty())
            throw Error(fill(Tr::tr("%1 publishes no checksum for them"), m_url.host()));
        m_downloadUrl = reply->url().resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
    }

    /// Fetches what the file lacks. If it then has the wrong checksum, it is removed and the result is false.
    bool complete(QFile& part)
    {
        openForWriting(part, QIODevice::Append);
        m_client.retry([&] { appendRest(part); }, [&] { return part.size(); });
        flush(part);
        part.close();
        if (sha256Of(part.fileName(), m_monitor) == m_metadata.sha256)
            return true;
        part.remove();
        return false;
    }

    void appendRest(QFile& part)
    try {
        if (m_metadata.size > 0 && part.size() >= m_metadata.size)
            return;
        bool isFirstChunk = true;
        m_client.get(m_downloadUrl, part.size(), [&](QNetworkReply& reply) {
            const bool startsFromZero = isFirstChunk && statusOf(reply) == 200;
            isFirstChunk = false;
            if (startsFromZero) {
                part.resize(0);
                m_metadata.size =
                    std::max<Bytes>(m_metadata.size, reply.rawHeader("Content-Length").toLongLong());
            }
            writeAll(part, reply.readAll());
            m_monitor.report(part.size(), m_metadata.size);
        });
        if (part.size() < m_metadata.size)
            throw HttpError(fill(Tr::tr("%1 does not answer"), m_downloadUrl.host()), {.isTransient = true});
    } catch (const HttpError& error) {
        if (error.status != 416) // HTTP 416 means that the partial file is complete already.
            throw;
    }

    const HubCache& m_cache;
    const ProgressMonitor& m_monitor;
    HubClient m_client;
    QUrl m_url;
    QUrl m_downloadUrl; // where the file's content is served, usually by another host
    Metadata m_metadata;
};

} // namespace

void fetchFromHub(const QString& model, const ProgressMonitor& monitor)
try {
    const HubCache cache(model);
    if (cache.isIntact(monitor))
        return;
    if (HubClient::isOffline())
        throw Error(Tr::tr("HF_HUB_OFFLINE is set"));
    Download(model, cache, monitor).run();
} catch (const Error& error) {
    throw WeightsUnavailable(
        fill(Tr::tr("The pretrained weights %1 are not on this machine, and cannot be downloaded: %2."),
             model, messageOf(error)));
}

bool isHubOffline()
{
    return HubClient::isOffline();
}

} // namespace headroom
