#include "core/base/assignment.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/tracking/tracking.h"
#include "tests/support/poses.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/tracks.h"

#include <QTest>

#include <set>

using namespace headroom;
using namespace headroom::test;

namespace {

using Costs = std::vector<std::vector<Pairing>>;

double cheapestByTrying(const Costs& rows, std::size_t row = 0, unsigned taken = 0)
{
    if (row == rows.size())
        return 0;
    double best = cheapestByTrying(rows, row + 1, taken);
    for (const Pairing& each : rows[row]) {
        if ((taken >> each.column & 1U) == 0)
            best = std::min(best, each.cost + cheapestByTrying(rows, row + 1, taken | 1U << each.column));
    }
    return best;
}

/// The tracks of each frame, as in "01 01 - 10", without repeats.
QString tracksOf(int frames, const std::function<QJsonObject(int)>& lineAt, std::optional<int> animals = {})
{
    const Folder folder;
    track(writePredictions(folder, frames, lineAt), folder / "out", {animals}, {}, ignoreWarning);
    QStringList all;
    for (const QJsonObject& line : jsonLinesOf(folder / "out/predictions.jsonl")) {
        QString own = line["tracks"].toVariant().toStringList().join("").replace("-1", "x");
        own = own.isEmpty() ? "-" : own;
        if (all.isEmpty() || all.last() != own)
            all.append(own);
    }
    return all.join(' ');
}

QJsonObject boxAt(double x, double y, double side, double score = 0.9)
{
    return {{"class", "part"}, {"score", score}, {"xyxy", QJsonArray{x, y, x + side, y + side}}};
}

} // namespace

class TestTracking : public QObject {
    Q_OBJECT

private slots:
    void anAssignmentIsTheCheapest()
    {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            Costs rows(random.between(1, 6));
            for (std::vector<Pairing>& row : rows) {
                for (int column = 0; column < 6; ++column) {
                    if (random.chance(0.6))
                        row.push_back({column, 1.0 * random.between(-9, 2)});
                }
            }
            double cost = 0;
            std::set<int> taken;
            for (std::size_t row = 0; const int column : assignCheapest(rows, 6)) {
                cost += column < 0 ? 0 : std::ranges::find(rows[row], column, &Pairing::column)->cost;
                QVERIFY(column < 0 || taken.insert(column).second);
                ++row;
            }
            QCOMPARE(cost, cheapestByTrying(rows));
        }
    }

    // Each comes back nearer to where the other was lost, so only the motion tells them apart.
    void animalsThatCrossUnseenKeepTheirCourse()
    {
        const auto crossing = [](int frame) {
            return std::abs(frame - 30) < 5 ? lineWith({})
                                            : lineWith({{4.0 * frame, 50}, {240.0 - 4 * frame, 54}});
        };
        QCOMPARE(tracksOf(60, crossing), "01 - 01");
        QCOMPARE(tracksOf(60, crossing, 2), "01 - 01");
        QCOMPARE(tracksOf(60, [&](int frame) { return frame % 3 == 0 ? crossing(frame) : QJsonObject(); }),
                 "01 - 01");
    }

    void appearanceOutweighsAShortWay()
    {
        const auto exchanging = [](bool looksDiffer) {
            return [looksDiffer](int frame) {
                const bool isAfter = frame >= 50;
                QJsonObject line = lineWith({{isAfter ? 130.0 : 100.0, 50}, {isAfter ? 110.0 : 140.0, 50}});
                line["appearance"] = QJsonArray{QJsonArray{30}, QJsonArray{looksDiffer ? 200 : 30}};
                return frame >= 30 && !isAfter ? lineWith({}) : line;
            };
        };
        QCOMPARE(tracksOf(80, exchanging(true), 2), "01 - 01");
        QCOMPARE(tracksOf(80, exchanging(false), 2), "01 - 10");
    }

    void aKnownNumberJoinsAcrossAnyGapAndDropsTheSurplus()
    {
        const auto hiding = [](int frame) {
            QList<QPointF> animals{{50, 50}};
            if (frame < 20 || frame >= 300)
                animals.append(frame < 20 ? QPointF(200, 50) : QPointF(600, 700));
            if (frame == 10)
                animals.append({400, 400});
            return lineWith(animals);
        };
        QCOMPARE(tracksOf(320, hiding), "01 012 01 0 03");
        QCOMPARE(tracksOf(320, hiding, 2), "01 01x 01 0 01");
    }

    // For a few frames the second is seen far from its place, as a pose that is made of two animals is.
    void aStandInIsNoThirdAnimal()
    {
        const auto straying = [](int until) {
            return [until](int frame) {
                return lineWith(
                    {{50, 50}, frame >= 20 && frame < until ? QPointF(600, 700) : QPointF(200, 50)});
            };
        };
        const QString tracks = tracksOf(60, straying(23));
        QVERIFY2(tracks == "01" || tracks == "01 0x 01", qPrintable(tracks));
        QCOMPARE(tracksOf(60, straying(60)), "01 02"); // It has left, and another has come.
    }

    void anAnimalThatIsFoundTwiceGoesOnInEither()
    {
        const auto doubling = [](int frame) {
            const QList<QPointF> both{{50, 50}, {56, 50}};
            return lineWith(frame / 2 == 14 ? both : both.mid(frame / 30, 1));
        };
        const QString tracks = tracksOf(60, doubling, 1);
        QVERIFY2(tracks == "0 0x 0" || tracks == "0 x0 0", qPrintable(tracks));
    }

    void partsOnABeltAreEachTheirOwn()
    {
        const auto belt = [](int frame) {
            return QJsonObject{
                {"boxes", QJsonArray{boxAt(20 * (frame % 30), 40, 50), boxAt(300, 300, 20, 0.1)}}};
        };
        QCOMPARE(tracksOf(90, belt), "0x 1x 2x");
    }

    void objectsKeepTheirMasks()
    {
        const Folder folder;
        const QString file = writePredictions(folder, 3, [](int frame) {
            return QJsonObject{{"mask", "masks/a.png"}, {"objects", QJsonArray{boxAt(frame, 0, 9)}}};
        });
        QCOMPARE(headroomWith(fill("track %1 --out %2 --write mot", file, folder / "out"))["tracks"].toInt(),
                 1);
        QCOMPARE(jsonLinesOf(folder / "out/predictions.jsonl").back()["mask"].toString(),
                 folder / "masks/a.png");
        QVERIFY(readFile(folder / "out/mot.txt").endsWith("\n3,1,3,1,9,9,0.9,-1,-1,-1\n"));
    }

    void eachVideoOfASleapFileIsTracked()
    {
        const Folder folder;
        const Result result =
            headroomWith(fill("track %1 --out %2", poseFile("two-videos.slp"), folder / "out"));
        QCOMPARE(result["videos"].toArray(),
                 QJsonArray({folder / "out/videos/clip", folder / "out/videos/clip-2"}));
    }

    void badPredictionsAreRefusedWhole_data()
    {
        QTest::addColumn<QByteArray>("secondLine");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut") << QByteArray(R"({"frame": 6, "points")") << "cut short";
        QTest::newRow("order") << QByteArray(R"({"frame": 5, "points": []})") << "rising order";
        QTest::newRow("frame") << QByteArray(R"({"frame": "6", "points": []})") << "no whole number";
        QTest::newRow("classes") << QByteArray(R"({"frame": 6, "class": "cat"})")
                                 << "no points, boxes or objects";
        QTest::newRow("text") << QByteArray(R"({"frame": 6, "points": [[["1", 2]]]})") << "no number";
        QTest::newRow("skeleton") << QByteArray(R"({"frame": 6, "points": [[[1, 2], null]]})")
                                  << "another number of keypoints";
    }

    void badPredictionsAreRefusedWhole()
    {
        QFETCH(const QByteArray, secondLine);
        QFETCH(const QString, cause);
        const Folder folder;
        const QString file =
            folder.write("p.jsonl", "{\"frame\": 5, \"points\": [[[1, 2]]]}\r\n" + secondLine);
        const QString error = errorOf([&] { track(file, folder / "out", {}, {}, ignoreWarning); });
        VERIFY_CONTAINS(error, cause);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList("p.jsonl"));
    }
};

HEADROOM_SUITE(TestTracking);
#include "test_tracking.moc"
