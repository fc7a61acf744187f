#include "core/training/grad_scaler.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <atomic>

using namespace headroom;
using namespace headroom::test;
using StepSet = std::set<std::int64_t>;

namespace {

/// A run in which only the steps take time, and each exactly as much as it is told.
class TimedTrial : public Trial, private Clock {
public:
    explicit TimedTrial(double secondsPerStep)
    {
        options.clock = this;
        onEvent = [this, secondsPerStep](const TrainingEvent& event, RunControl&) {
            if (const auto* const done = std::get_if<StepDone>(&event)) {
                steps.push_back(*done);
                m_now = m_now + secondsPerStep;
            } else if (std::holds_alternative<Previewed>(event)) {
                previewedAfter.insert(steps.back().record.step);
            } else if (const auto* const mark = std::get_if<Mark>(&event);
                       mark && mark->kind == Mark::Kind::Save) {
                savedAfter.insert(mark->step);
            }
        };
    }

    std::vector<StepDone> steps;
    StepSet savedAfter;
    StepSet previewedAfter;

private:
    double now() const override { return m_now; }

    std::atomic<double> m_now = 0;
};

} // namespace

class TestTrainingLoop : public QObject {
    Q_OBJECT

private slots:
    void checkpointsFollowTheClock_data()
    {
        QTest::addColumn<double>("secondsPerStep");
        QTest::addColumn<QString>("assignments");
        QTest::addColumn<StepSet>("saved");
        QTest::newRow("once five minutes have passed") << 100.0 << "" << StepSet{4, 8, 10};
        QTest::newRow("never in a short run") << 1.0 << "" << StepSet{10};
        QTest::newRow("not with a set interval") << 100.0 << "checkpoint_every=6" << StepSet{6, 10};
    }

    void checkpointsFollowTheClock()
    {
        QFETCH(const double, secondsPerStep);
        QFETCH(const QString, assignments);
        QFETCH(const StepSet, saved);
        TimedTrial trial(secondsPerStep);
        const Outcome outcome =
            trial.start(tinyClasses(), "model=mlp steps=10 validate_every=100 " + assignments);
        QCOMPARE(trial.savedAfter, saved);
        QCOMPARE(outcome.progress.seconds, 10 * secondsPerStep);
    }

    void previewsAreSpacedOutAndShowTheLastStep()
    {
        TimedTrial trial(0.5);
        trial.options.showsPreviews = true;
        trial.start(tinyClasses(), "model=mlp steps=8 validate_every=100");
        QCOMPARE(trial.previewedAfter, (StepSet{1, 4, 7, 8}));
    }

    void theLossScaleBacksOffAndGrowsBack()
    {
        double scale = GradScaler::initialScale(nn::Precision::Fp16);
        GradScaler scaler(scale);
        QVERIFY(!scaler.canBackOff(std::numeric_limits<double>::infinity()));
        int backOffs = 0;
        for (; scaler.canBackOff(0.5); ++backOffs)
            scaler.backOff();
        QCOMPARE(backOffs, 16);

        for (std::int64_t step = 1; step < 3000; ++step)
            scaler.update(step, nn::Precision::Fp16);
        QCOMPARE(scale, 4.0);
        for (std::int64_t step = 3000; step < 30'000; ++step)
            scaler.update(step, nn::Precision::Fp16);
        QCOMPARE(scale, 65536.0);
    }
};

HEADROOM_SUITE(TestTrainingLoop);
#include "test_training_loop.moc"
