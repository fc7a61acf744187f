#include "core/sweeps/halving.h"
#include "core/tasks/parameters/parameter_table.h"
#include "tests/support/suite.h"

using namespace headroom;
using namespace headroom::test;
using Status = SweepTrial::Status;

namespace {

Variations parsed(const QString& texts)
{
    Variations variations;
    std::ranges::transform(texts.split(' '), std::back_inserter(variations), Variation::parse);
    return variations;
}

std::vector<Changes> pointsOf(const Variations& variations, std::size_t count)
{
    std::vector<Changes> points;
    for (std::optional<Changes> point; points.size() < count && (point = nextPoint(variations, points));)
        points.push_back(*point);
    return points;
}

/// Plays a sweep through, in which a whole trial takes 9 seconds and is best at a rate of 0.003 and 16
/// filters.
void play(Sweep& sweep)
{
    while (const std::optional<Move> move = nextMove(sweep)) {
        if (move->kind != Move::Kind::Promote) {
            const bool isRepeat = move->kind == Move::Kind::Repeat;
            sweep.trials.push_back({.name = QString::number(sweep.trials.size()),
                                    .changes = isRepeat ? sweep.trials[move->trial].changes : move->changes,
                                    .repeats = isRepeat ? sweep.trials[move->trial].name : QString(),
                                    .fullSeconds = 9});
        }
        SweepTrial& trial =
            move->kind == Move::Kind::Promote ? sweep.trials[move->trial] : sweep.trials.back();
        const double quality = 1 - std::abs(std::log(trial.changes["lr"].toDouble() / 0.003)) / 10 -
                               std::abs(std::log(trial.changes["filters"].toDouble() / 16)) / 10;
        const std::size_t rung = trial.scores.size();
        sweep.secondsSpent += 9 * (rungs.at(rung) - (rung > 0 ? rungs.at(rung - 1) : 0));
        trial.predictionBytes = trial.changes["filters"].toInt() * MiB;
        trial.scores.push_back({.score = quality * rungs.at(rung)});
        trial.status = rung + 1 == rungs.size() ? Status::Finished : Status::Paused;
    }
}

/// How many competing trials have reached each rung, and how many repeats there are.
std::vector<int> pyramidOf(const Sweep& sweep)
{
    std::vector<int> counts(rungs.size() + 1);
    for (const SweepTrial& trial : sweep.trials) {
        for (std::size_t rung = 0; rung < trial.scores.size() && trial.competes(); ++rung)
            ++counts[rung];
        counts.back() += trial.competes() ? 0 : 1;
    }
    return counts;
}

SweepTrial finished(const char* name, double score, Bytes bytes, const char* repeats = "")
{
    return {.name = name,
            .repeats = repeats,
            .status = Status::Finished,
            .scores = std::vector<Validation>(rungs.size(), {.score = score, .scoreIsError = true}),
            .predictionBytes = bytes};
}

} // namespace

class TestHalving : public QObject {
    Q_OBJECT

private slots:
    void badVariationsAreRefused_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("lr=0.1..0.001") << "neither a rising range";
        QTest::newRow("lr=0.1/1e-1") << "neither a rising range";
        QTest::newRow("lr") << "neither a rising range";
        QTest::newRow("optimizer=adam..sgd") << "neither a rising range";
        QTest::newRow("filters=8/0") << "from 1 to 4096";
        QTest::newRow("filter=8/16") << "filters";
        QTest::newRow("val_fraction=0.1/0.2") << "cannot vary";
        QTest::newRow("seed=1/2") << "cannot vary";
    }

    void badVariationsAreRefused()
    {
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf([] { Variation::parse(QTest::currentDataTag()); }), message);
    }

    void pointsSpreadEvenly()
    {
        std::map<int, int> byDecade;
        std::map<QString, int> byDepth;
        for (const Changes& point : pointsOf(parsed("lr=1e-5..1e-1 depth=2..4"), 36)) {
            ++byDecade[static_cast<int>(std::floor(std::log10(point.at("lr").toDouble()) + 1e-9))];
            ++byDepth[point.at("depth")];
        }
        QCOMPARE(byDecade, (std::map<int, int>{{-5, 9}, {-4, 9}, {-3, 9}, {-2, 9}}));
        QCOMPARE(byDepth, (std::map<QString, int>{{"2", 12}, {"3", 12}, {"4", 12}}));
    }

    void aGridIsCoveredOnce()
    {
        QCOMPARE(pointsOf(parsed("lr=0.1/0.01/0.001/0.0001 filters=4/8/16 flip=none/both"), 100).size(), 24);
    }

    void everySliderOpensIntoARangeThatReadsBack()
    {
        for (const Parameter& each : parameters()) {
            for (const QString& stop : canVary(each) ? each.domain.stops : QStringList()) {
                const Variation variation = Variation::around(each, stop, 2.5);
                QCOMPARE(Variation::parse(variation.text()).text(), variation.text());
                QVERIFY2(variation.values.first().toDouble() <= stop.toDouble() &&
                             stop.toDouble() <= variation.values.last().toDouble(),
                         qPrintable(variation.text()));
            }
        }
    }

    void withoutATimeAThirdGoesOnFromEachRung()
    {
        Sweep sweep{.variations = parsed("lr=1e-4..1e-1 filters=8/16/32")};
        play(sweep);
        QCOMPARE(pyramidOf(sweep), (std::vector{27, 9, 3, 2}));
    }

    void theTimeIsUsedAndKept()
    {
        for (const double seconds : {12, 20, 40, 72, 150, 400}) {
            Sweep sweep{.variations = parsed("lr=1e-4..1e-1 filters=8/16/32"), .seconds = seconds};
            play(sweep);
            QVERIFY2(sweep.secondsSpent <= seconds + 1e-6 && sweep.secondsSpent > seconds - 9,
                     qPrintable(QString::number(sweep.secondsSpent)));
            QCOMPARE(sweep.best()->status, Status::Finished);
            QCOMPARE(sweep.noise().has_value(), seconds >= 40);
        }
    }

    void aThirdOfAGridsTimeFindsItsBestAndMoreTimeFinishesAll()
    {
        Sweep sweep{.variations = parsed("lr=0.0003/0.001/0.003/0.01 filters=8/16/32 zoom=0/0.3"),
                    .seconds = 72};
        play(sweep);
        QCOMPARE(pyramidOf(sweep), (std::vector{20, 7, 3, 2})); // 20 + 14 + 18 + 18 seconds
        QCOMPARE(sweep.best()->changes.at("lr") + ' ' + sweep.best()->changes.at("filters"), "0.003 16");
        sweep.seconds = 300;
        play(sweep);
        QCOMPARE(pyramidOf(sweep), (std::vector{24, 24, 24, 2}));
    }

    void withTimeToSpareSmallerNetworksAreFinishedToo()
    {
        Sweep sweep{.variations = parsed("lr=1e-4..1e-1 filters=1/3/16"), .seconds = 150};
        play(sweep);
        QStringList front;
        for (const SweepTrial* const trial : sweep.paretoFront(&SweepTrial::predictionBytes))
            front.append(trial->changes.at("filters"));
        QCOMPARE(front.join(' '), "1 3 16");
        QVERIFY(sweep.secondsSpent <= 150.001);
    }

    void noiseAndTheParetoFrontGoByTheDirectionOfTheScore()
    {
        const Sweep sweep{.score = {"pixel_error", true},
                          .trials = {finished("big", 2.0, 900), finished("near", 2.3, 500),
                                     finished("wasteful", 2.5, 600), finished("small", 4.0, 100),
                                     finished("luckier", 1.8, 900, "big"),
                                     finished("unluckier", 2.2, 900, "big")}};
        QCOMPARE(sweep.best()->name, "big");
        QCOMPARE(sweep.noise().value_or(0), 0.4);
        VERIFY_CONTAINS(sweep.verdict(), "Within the noise of the best: near.");
        QStringList front;
        for (const SweepTrial* const trial : sweep.paretoFront(&SweepTrial::predictionBytes))
            front.append(trial->name);
        QCOMPARE(front.join(' '), "small near big");
    }
};

HEADROOM_SUITE(TestHalving);
#include "test_halving.moc"
