#include "core/training/lr_finder.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QDir>

using namespace headroom;
using namespace headroom::test;

namespace {

/// A whole range test, in which the loss is a function of the rate's logarithm.
LrCurve curveOf(const std::function<double(double exponent)>& lossAt)
{
    LrCurve curve;
    for (int step = 0; step < rangeTestSteps && !curve.hasDiverged(); ++step) {
        const double exponent = -5 + 5.0 * step / (rangeTestSteps - 1);
        curve.add({std::pow(10, exponent), lossAt(exponent)});
    }
    return curve;
}

LrCurve rangeTestOn(
    const QString& data, const QString& assignments, const std::stop_token& stop = {},
    const EventSink& sink = [](const TrainingEvent&) {})
{
    return findLearningRate(settingsWith(data, assignments), std::nullopt, stop, sink);
}

} // namespace

class TestLrFinder : public QObject {
    Q_OBJECT

private slots:
    void theSuggestionLiesOnTheSlopeAndMovesWithIt()
    {
        for (const double bottom : {-3.0, -2.0, -1.0}) {
            const LrCurve curve = curveOf([&](double exponent) {
                return exponent < bottom ? std::min(0.2 + 0.5 * (bottom - exponent), 1.0)
                                         : 0.2 + std::pow(2 * (exponent - bottom), 3);
            });
            VERIFY_NEAR(std::log10(curve.suggestion().value_or(1e9)), bottom - 0.8, 0.5);
            QVERIFY(curve.hasDiverged());
        }
    }

    void noiseAloneGivesNoSuggestion()
    {
        int suggestions = 0;
        for (int seed = 1; seed <= 100; ++seed) {
            cv::RNG random(seed);
            suggestions += curveOf([&](double) { return 1 + random.gaussian(0.1); }).suggestion() ? 1 : 0;
        }
        QVERIFY2(suggestions <= 5, qPrintable(QString::number(suggestions)));
        QVERIFY(!LrCurve().suggestion());
    }

    void itBeginsAsTheRunWouldAndWritesNothing()
    {
        const QString settings =
            "model=unet filters=4 depth=2 batch=4 steps=2 last_fit=1 lr=0.00001 warmup=0";
        const auto data = contentsOf(tinyMasks());
        const auto home = contentsOf(QDir::homePath());
        const LrCurve curve = rangeTestOn(tinyMasks(), settings);
        QCOMPARE(contentsOf(tinyMasks()), data);
        QCOMPARE(contentsOf(QDir::homePath()), home);
        QVERIFY(curve.suggestion());

        // The run's length and its last fit do not reach the test, whose first rate is this run's.
        Trial trial;
        trial.start(tinyMasks(), settings + " last_fit=0");
        QCOMPARE(curve.points()[0].loss, trial.losses()[0]);
        QCOMPARE(curve.points()[1].loss, trial.losses()[1]);
    }

    void microBatchesLeaveTheCurveAsItIs()
    {
        const QString settings = "model=mlp batch=8 optimizer=sgd micro_batch=";
        const LrCurve whole = rangeTestOn(tinyClasses(), settings + "8");
        const LrCurve accumulated = rangeTestOn(tinyClasses(), settings + "2");
        QCOMPARE(whole.points().front().learningRate, 1e-4);
        for (const std::size_t index : {0, 20, 40})
            VERIFY_NEAR(accumulated.points().at(index).loss, whole.points().at(index).loss, 1e-4);
    }

    void itIsRefusedIfItDoesNotFitAndCanBeCancelled()
    {
        VERIFY_CONTAINS(errorOf([] { rangeTestOn(tinyMasks(), "model=unet memory=100MiB"); }), "100 MiB");
        std::stop_source stop;
        int steps = 0;
        const auto stopAtTheThird = [&](const TrainingEvent& event) {
            steps += std::holds_alternative<StepDone>(event) ? 1 : 0;
            if (steps == 3)
                stop.request_stop();
        };
        QCOMPARE(errorOf([&] { rangeTestOn(tinyClasses(), "model=mlp", stop.get_token(), stopAtTheThird); }),
                 "cancelled");
        QCOMPARE(steps, 3);
    }
};

HEADROOM_SUITE(TestLrFinder);
#include "test_lr_finder.moc"
