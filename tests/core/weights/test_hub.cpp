#include "core/io/files.h"
#include "core/weights/hub.h"
#include "core/weights/hub_cache.h"
#include "tests/support/stand_in_hub.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

const QByteArray& weights()
{
    static const QByteArray bytes = [] {
        QByteArray noise(4 * MiB, '\0');
        QRandomGenerator random(1);
        std::ranges::generate(noise, [&] { return static_cast<char>(random.generate()); });
        return noise;
    }();
    return bytes;
}

QByteArray response(const QByteArray& statusAndHeaders, const QByteArray& body = {}, qsizetype length = -1)
{
    return "HTTP/1.1 " + statusAndHeaders +
           "\r\nContent-Length: " + QByteArray::number(length < 0 ? body.size() : length) +
           "\r\nConnection: close\r\n\r\n" + body;
}

QByteArray truncatedAfter(qsizetype bytes)
{
    return response("200 OK", weights().first(bytes), weights().size());
}

bool fetchesTheWeights()
{
    fetchFromHub("a/b", {});
    return readFile(HubCache("a/b").weightsFile()) == weights();
}

/// How many requests followed the first for the bytes from 1000 on, or -1 if none asked for them. Earlier
/// ones do not count, since Qt sometimes repeats a request whose connection was closed early.
qsizetype requestsAfterResuming(StandInHub& hub)
{
    const QStringList asked = hub.takeRequests();
    const auto resuming =
        std::ranges::find_if(asked, [](const QString& request) { return request.contains("bytes=1000-"); });
    return asked.end() - resuming - 1;
}

const QByteArray usual;

} // namespace

class TestHub : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBusyServerIsAskedAgainFiveTimes()
    {
        StandInHub hub("a/b", weights());
        const QByteArray busy = response("503 Busy\r\nRetry-After: 0");
        hub.script(QByteArrayList(6, busy));
        VERIFY_CONTAINS(errorOf([] { fetchFromHub("a/b", {}); }), "HTTP 503");
        QCOMPARE(hub.takeRequests().size(), 6);

        hub.script(
            {busy, usual, response("429 Slow down\r\nRetry-After: 0", "a page that is no part of the file")});
        QVERIFY(fetchesTheWeights());
    }

    void aBrokenDownloadGoesOnWhereItWas()
    {
        StandInHub hub("a/b", weights());
        hub.script({usual, truncatedAfter(1000)});
        QVERIFY(fetchesTheWeights());
        QCOMPARE(requestsAfterResuming(hub), 0);
    }

    void aServerMayIgnoreTheRange()
    {
        StandInHub hub("a/b", weights());
        const QByteArray whole = response("200 OK", weights());
        hub.script({usual, truncatedAfter(1000), whole, whole, whole});
        QVERIFY(fetchesTheWeights());
        QCOMPARE(requestsAfterResuming(hub), 0);
    }

    void aCancelledDownloadIsResumed_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<int>("restarts");
        QTest::newRow("sound") << weights().first(1000) << 0;
        QTest::newRow("damaged") << QByteArray(1000, 'x') << 1;
    }

    void aCancelledDownloadIsResumed()
    {
        QFETCH(const QByteArray, start);
        QFETCH(const int, restarts);
        StandInHub hub("a/b", weights());
        hub.script({usual, response("200 OK", start, weights().size())});
        std::stop_source cancel;
        const ProgressMonitor impatient{cancel.get_token(), [&](Bytes, Bytes) { cancel.request_stop(); }};
        QCOMPARE(errorOf([&] { fetchFromHub("a/b", impatient); }), "cancelled");
        QVERIFY(HubCache("a/b").weightsFile().isEmpty());

        QVERIFY(fetchesTheWeights());
        QCOMPARE(requestsAfterResuming(hub), restarts);
    }

    void redirectsAreFollowedAndTheTokenStaysWithTheHub()
    {
        StandInHub hub("a/b", weights());
        hub.script({response("307 Renamed\r\nLocation: /a/b/resolve/main/model.safetensors"), usual,
                    response("302 Found\r\nLocation: /stored-elsewhere", "moved")});
        qputenv("HF_TOKEN", "made-up");
        const bool isFetched = fetchesTheWeights();
        qunsetenv("HF_TOKEN");
        QVERIFY(isFetched);
        const QStringList requests = hub.takeRequests();
        QCOMPARE(requests.size(), 4);
        QCOMPARE(requests.filter("made-up"), requests.first(2));
    }

    void aCircleOfRedirectsEnds()
    {
        StandInHub hub("a/b", weights());
        hub.script(QByteArrayList(30, response("302 Found\r\nLocation: /again")));
        VERIFY_CONTAINS(errorOf([] { fetchFromHub("a/b", {}); }), "redirects without end");
    }
};

HEADROOM_SUITE(TestHub);
#include "test_hub.moc"
