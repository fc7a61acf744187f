#include "core/base/text.h"
#include "core/tracking/proofreading.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/tracks.h"

#include <QTest>

using namespace headroom;
using namespace headroom::test;
using Kind = Correction::Kind;

namespace {

/// Each track with the x at which it begins and ends.
QString describe(const Proofreading& proofreading)
{
    QStringList tracks;
    for (const auto& [track, sightings] : proofreading.tracks())
        tracks.append(fill("%1:%2-%3", proofreading.nameOf(track), sightings.front().centre.x,
                           sightings.back().centre.x));
    return tracks.join(' ');
}

} // namespace

class TestProofreading : public QObject {
    Q_OBJECT

private slots:
    void contactsJumpsAndGapsAreDoubts()
    {
        const Folder folder;
        writePredictions(folder, 41, [](int frame) {
            if (frame == 30)
                return lineWith({{140, 50}}, {0});
            return lineWith({{20.0 + 4 * frame, frame < 35 ? 50.0 : 150.0}, {180.0 - 4 * frame, 56}}, {0, 1});
        });
        const Proofreading proofreading(folder.path(), {});
        QStringList doubts;
        for (const Doubt& each : proofreading.doubts())
            doubts.append(fill("%1 %2 %3", nameOf(each.kind), each.row, each.track));
        QCOMPARE(doubts.join(", "), "contact 20 0, gap 31 1, jump 35 0");
    }

    void correctionsLastAndLeaveThePredictionsAlone()
    {
        const Folder folder;
        const QByteArray raw = readFile(writePredictions(folder, 41, swappedLine));
        Proofreading first(folder.path(), {});
        QCOMPARE(describe(first), "0:20-20 1:180-180");
        first.apply({Kind::Swap, 0, 1, 20});
        first.apply({.kind = Kind::Name, .track = 1, .name = "male"});
        first.apply({.kind = Kind::Split, .track = 0, .frame = 10});
        QCOMPARE(describe(first), "0:20-56 male:180-20 2:60-180");
        VERIFY_CONTAINS(errorOf([&] { first.apply({Kind::Join, 1, 2}); }), "Both tracks are in frame 10");
        VERIFY_CONTAINS(errorOf([&] { first.apply({.kind = Kind::Name, .track = 0, .name = "male"}); }),
                        "another name");
        first.apply({Kind::Join, 0, 2});
        first.apply({Kind::Delete, 1});
        QCOMPARE(describe(first), "0:20-180");

        Proofreading second(folder.path(), {});
        second.undo();
        QCOMPARE(describe(second), "0:20-180 male:180-20");
        VERIFY_CONTAINS(errorOf([&] { first.undo(); }), "corrected elsewhere");
        second.redo();
        QCOMPARE(describe(second), "0:20-180");
        QCOMPARE(readFile(folder / "predictions.jsonl"), raw);
    }

    void theFirstFormatOfCorrectionsOpens()
    {
        const Folder folder;
        writePredictions(folder, 41, swappedLine);
        folder.write("corrections.json", R"({"format_version": 1, "changes": [
            {"kind": "swap", "track": 0, "other": 1, "frame": 20}, {"kind": "split", "track": 1, "other": 2, "frame": 5},
            {"kind": "split", "track": 2, "other": 3, "frame": 9}, {"kind": "join", "track": 1, "other": 2},
            {"kind": "delete", "track": 3}, {"kind": "name", "track": 0, "name": "female"}]})");
        QCOMPARE(describe(Proofreading(folder.path(), {})), "female:20-180 1:180-148");
        folder.write("corrections.json", R"({"format_version": 2, "changes": []})");
        VERIFY_CONTAINS(errorOf([&] { Corrections::ofFolder(folder.path()); }), "later Headroom");
    }

    void theTerminalCorrectsAndWrites()
    {
        const Folder folder;
        writePredictions(folder, 41, swappedLine);
        const auto proofread = [&](const QString& words) {
            return headroomWith("proofread " + folder.path() + words);
        };
        QCOMPARE(proofread("")["doubts"][0]["frame"].toInt(), 20);
        VERIFY_CONTAINS(proofread(" --swap 0,1").messages, "--from is required");
        VERIFY_CONTAINS(proofread(" --delete 0 --delete 1").messages, "one correction at a time");
        QCOMPARE(proofread(" --swap 0,1 --from 20 --write csv")["corrections"].toInt(), 1);
        QVERIFY(readFile(folder / "predictions.csv")
                    .endsWith("\n40,190,50,0.9,170,50,0.9,30,56,0.9,10,56,0.9\n"));
        QCOMPARE(proofread(" --undo")["corrections"].toInt(), 0);
    }
};

HEADROOM_SUITE(TestProofreading);
#include "test_proofreading.moc"
