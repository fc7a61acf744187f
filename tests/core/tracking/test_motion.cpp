#include "core/base/random.h"
#include "core/base/text.h"
#include "core/io/csv.h"
#include "core/tracking/motion/motion.h"
#include "tests/support/suite.h"
#include "tests/support/tracks.h"

#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

TrackSummary summaryOf(const Folder& folder, const MotionRequest& request = {})
{
    return measureMotion(folder.path(), request, {}, ignoreWarning).videos.at(0).tracks.at(0);
}

} // namespace

class TestMotion : public QObject {
    Q_OBJECT

private slots:
    void shortGapsAreFilledAndFlaggedAndLongOnesLeftOut()
    {
        const Folder folder;
        writePredictions(folder, 61, [](int frame) {
            const bool isLost = frame == 10 || frame == 11 || (frame > 30 && frame < 50);
            return isLost ? lineWith({}) : lineWith({{3.0 * frame, 4.0 * frame}}, {0});
        });
        const Arena arena{PixelSize::parse("2um"), {{"start", QRectF(-1, -1, 20, 999)}}};
        const TrackSummary summary = summaryOf(folder, {.arena = arena});
        QCOMPARE(summary.filledFrames, 2);
        QCOMPARE(summary.seconds, 4.0);
        QCOMPARE(summary.distance, 400.0);
        VERIFY_NEAR(summary.stays.at(0).seconds, 19 / 30.0, 0.001);
        QCOMPARE(summary.stays.at(0).entries, 1);

        const std::vector<CsvRow> rows = readCsv(folder / "tracks.csv");
        QCOMPARE(rows.front().cells.mid(3, 3).join(' '), "x_um y_um speed_um_per_s");
        QCOMPARE(rows.at(11).cells.join(' '), "10 1 0 60 80 100 53.1301024    true");
        QCOMPARE(rows.at(32).cells.first(), "50");
        QCOMPARE(summaryOf(folder, {.cleaning = {0.2, 0}}).filledFrames, 0);
    }

    void framesThatAreMissingAreNoJourney()
    {
        const Folder folder;
        writePredictions(folder, 100, [](int frame) {
            return frame <= 10 || frame >= 89 ? lineWith({{frame < 50 ? 0.0 : 500.0, 0}}) : QJsonObject();
        });
        const TrackSummary summary = summaryOf(folder);
        QCOMPARE(summary.distance, 0.0);
        QCOMPARE(summary.seconds, 2.0);
    }

    void smoothingTakesOutJitterButNotTheWay()
    {
        const Folder folder;
        Random random(1);
        writePredictions(folder, 601,
                         [&](int frame) { return lineWith({{2.0 * frame, random.uniform(-1, 1)}}); });
        VERIFY_NEAR(summaryOf(folder, {.reading = {{}, 60}}).distance, 1200.0, 6);
        QVERIFY(summaryOf(folder, {.reading = {{}, 60}, .cleaning = {0, 0}}).distance > 1260);
    }

    void aFlickeringKeypointMovesNothing()
    {
        const Folder folder;
        writePredictions(folder, 20, [](int frame) {
            const QJsonValue tail = frame % 2 == 0 ? QJsonValue(QJsonArray{0, 0}) : QJsonValue();
            QJsonArray points;
            points.append(QJsonArray{QJsonArray{50, 0}, tail});
            return QJsonObject{{"points", points}};
        });
        QCOMPARE(summaryOf(folder).distance, 0.0);
        QCOMPARE(readJsonFile(folder / "motion.json")["place_keypoints"].toArray(), QJsonArray{"point0"});
    }

    void whatIsUnknownIsAskedFor()
    {
        const Folder folder;
        folder.write("predictions.jsonl", R"({"frame": 0, "points": [[[1, 2]]]})");
        VERIFY_CONTAINS(errorOf([&] { summaryOf(folder); }), "--fps");
        writePredictions(folder, 2, [](int) { return lineWith({{0, 0}, {50, 0}}); });
        VERIFY_CONTAINS(errorOf([&] { summaryOf(folder); }), "Track these predictions first");
        QVERIFY(!QFile::exists(folder / "tracks.csv"));
    }

    void theFirstFormatOfArenasOpens()
    {
        const Folder folder;
        const Arena arena =
            Arena::read(folder.write("zones.json", R"({"format_version": 1, "scale": "0.05 mm", "zones": [
            {"name": "a", "polygon": [[0, 0], [9, 0], [0, 9]]}, {"name": "b", "circle": [20, 20, 5]},
            {"name": "c", "rectangle": [1, 1, 30, 3]}]})"));
        arena.save(folder.path());
        const Arena saved = Arena::ofFolder(folder / "videos/a.mp4", folder.path());
        QVERIFY(saved.pixelSize == PixelSize({0.05, "mm"}));
        QString holders;
        for (const QPointF place : {QPointF(2, 2), QPointF(23, 23), QPointF(24, 24)}) {
            for (const Zone& zone : saved.zones)
                holders += zone.contains(place) ? zone.name : "-";
        }
        QCOMPARE(holders, "a-c-b----");
        VERIFY_CONTAINS(errorOf([&] {
                            Arena::read(
                                folder.write("bad.json", R"({"zones": [{"name": "a", "circle": [1, 2]}]})"));
                        }),
                        "zone 1 needs");
    }
};

HEADROOM_SUITE(TestMotion);
#include "test_motion.moc"
