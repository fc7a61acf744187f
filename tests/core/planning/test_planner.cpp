#include "core/nn/cpu/kernel_choice.h"
#include "core/planning/advice.h"
#include "core/tasks/parameters/parameter_table.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace headroom;
using namespace headroom::test;

namespace {

constexpr const char* bigUNet = "filters=64 resolution=256 batch=32 ";

DeviceProfile workstation(Bytes capacity = 64 * GiB)
{
    return {.cores = 8, .hostCapacity = capacity, .runtime = 230 * MiB};
}

} // namespace

class TestPlanner : public QObject {
    Q_OBJECT

    Dataset m_dataset = datasetAt(tinyMasks());

    Plan planFor(const Settings& settings, const DeviceProfile& deviceProfile) const
    {
        return makePlan(makeRecipe(settings, m_dataset, deviceProfile.fastestPrecision()), m_dataset,
                        deviceProfile);
    }

    Plan planFor(const QString& assignments, const DeviceProfile& deviceProfile = workstation()) const
    {
        return planFor(settingsWith(tinyMasks(), assignments), deviceProfile);
    }

    std::vector<Advice> adviceFor(const QString& assignments,
                                  const DeviceProfile& deviceProfile = workstation()) const
    {
        return advise(settingsWith(tinyMasks(), assignments), m_dataset, deviceProfile,
                      planFor(assignments, deviceProfile));
    }

private slots:
    void aTighterLimitTakesALeanerMicroBatchPlan()
    {
        const QString settings = QString(bigUNet) + "norm=none ";
        const Plan roomy = planFor(settings);
        QCOMPARE(roomy.host.budget, 64 * GiB / 10 * 9);
        QCOMPARE(roomy.microBatching.checkpointedBlocks, 0);
        QCOMPARE(roomy.host.parts[Part::Optimizer], 2 * roomy.host.parts[Part::Weights]);

        const Plan smaller = planFor(settings + "memory=1400MiB");
        QVERIFY(smaller.fits() && smaller.microBatching.microBatch < roomy.microBatching.microBatch &&
                smaller.microBatching.checkpointedBlocks == 0);
        // A plan needs a margin, so it does not fit in its own peak.
        const QString limit =
            QString("memory=%1MiB ").arg(planFor(settings + "micro_batch=1").host.peak() / MiB);
        const Plan tight = planFor(settings + limit);
        QVERIFY(tight.fits() && tight.microBatching.microBatch == 1 &&
                tight.microBatching.checkpointedBlocks > 0);
        QVERIFY(!planFor(settings + limit + "recompute=off").fits());
        QVERIFY(!planFor(settings + "memory=1400MiB micro_batch=8").fits());
    }

    void aRunThatJustFitsStartsInASlightlyLargerProcess()
    {
        const QString pinned = "batch=2 micro_batch=2 recompute=off ";
        const Pool leanest = planFor(pinned + "memory=1MiB").host;
        const QString limit = QString("memory=%1").arg(leanest.peak() + leanest.margin());
        const auto largerBy = [&](Bytes more) {
            DeviceProfile deviceProfile = workstation();
            deviceProfile.runtime += more;
            return planFor(pinned + limit, deviceProfile);
        };
        QVERIFY(largerBy(0).fits());
        QVERIFY(!largerBy(MiB).fits() && largerBy(MiB).mayStart());
        QVERIFY(!largerBy(3 * MiB).mayStart());
    }

    void microBatchesAreWholeGhostBatches()
    {
        QCOMPARE(planFor("batch=24 norm_group=4 micro_batch=10").microBatching,
                 (nn::MicroBatchPlan{8, 4, 0}));
        QCOMPARE(planFor("batch=24 norm_group=4 micro_batch=1").microBatching, (nn::MicroBatchPlan{4, 4, 0}));
    }

    void aLimitAboveWhatIsFreeDoesNotCount()
    {
        QVERIFY(!planFor(QString(bigUNet) + "memory=32GiB", workstation(GiB)).fits());
    }

    void validationOfALargeImageIsPlanned()
    {
        Dataset dataset = m_dataset;
        dataset.samples[dataset.indicesIn(Split::Val).front()].image.size = {3000, 2000};
        const auto planWith = [&](const QString& assignments) {
            return makePlan(makeRecipe(settingsWith({}, assignments), dataset), dataset, workstation());
        };
        const Plan whole = planWith("resolution=native");
        QCOMPARE(whole.fullestPhase, Phase::Validating);
        QVERIFY(whole.host.peak() > GiB);
        QVERIFY(planWith("resolution=native tile=128").host.peak() < 512 * MiB);
    }

    void eachThreadOfAWideLinearLayerInLibTorchTakesMemory()
    {
        const Dataset classes = datasetAt(tinyClasses());
        const auto takenByThreeMoreThreads = [&](const QString& model) {
            const auto runtimeWith = [&](int threads) {
                const Settings settings = settingsWith({}, model + " threads=" + QString::number(threads));
                return makePlan(makeRecipe(settings, classes), classes, workstation())
                    .host.parts[Part::Runtime];
            };
            return runtimeWith(4) - runtimeWith(1);
        };
        // PyTorch's resident size grows by 7 to 11 MiB for each thread of a layer as wide as this one.
        const QString wide = "model=mlp resolution=128 filters=512";
        VERIFY_NEAR(takenByThreeMoreThreads(wide + " precision=bf16"), 27 * MiB, 6 * MiB);
        QCOMPARE(takenByThreeMoreThreads(wide) < MiB, nn::cpu::isSupported());
        QVERIFY(takenByThreeMoreThreads("model=convnet") < MiB);
    }

    void aJetsonHasOnePoolAndACardTwo()
    {
        const Plan jetson = planFor(bigUNet, presetDevice("orin-nano-8gb"));
        QVERIFY(jetson.fits() && jetson.isEstimate && !jetson.gpu);
        QVERIFY(jetson.host.parts[Part::Weights] > 0);

        const Plan card = planFor(bigUNet, presetDevice("gpu-4gb"));
        QVERIFY(card.fits() && card.gpu.has_value());
        QCOMPARE(card.host.parts[Part::Weights], 0);
        QVERIFY(card.microBatching.microBatch <
                planFor(bigUNet, presetDevice("gpu-11gb")).microBatching.microBatch);
        VERIFY_CONTAINS(errorOf([] { presetDevice("orin-nano-8"); }), "Did you mean “orin-nano-8gb”");
        VERIFY_CONTAINS(errorOf([] { presetDevice("gpu"); }), "gpu_memory=");
    }

    void allAdviceFits_data()
    {
        QTest::addColumn<QString>("assignments");
        QTest::addColumn<QString>("expectedKey");
        QTest::newRow("a pinned cut") << "memory=2GiB micro_batch=32" << "micro_batch";
        QTest::newRow("activations") << "memory=950MiB" << "tile";
        QTest::newRow("weights") << "memory=600MiB" << "filters";
        QTest::newRow("a large norm group") << "memory=1500MiB norm_group=32" << "norm_group";
        QTest::newRow("a prime batch") << "memory=2GiB batch=37" << "batch=36 norm_group";
        QTest::newRow("starting weights") << "memory=950MiB weights=/some/run" << "freeze";
        QTest::newRow("several at once") << "memory=330MiB resolution=2048 depth=8" << "filters";
    }

    void allAdviceFits()
    {
        QFETCH(const QString, assignments);
        QFETCH(const QString, expectedKey);
        const Settings settings = settingsWith(tinyMasks(), bigUNet + assignments);
        QVERIFY(!planFor(settings, workstation()).fits());
        QStringList keys;
        for (const Advice& advice : adviceFor(bigUNet + assignments)) {
            const Plan plan = planFor(withChanges(settings, advice.changes), workstation());
            QVERIFY2(plan.fits(), qPrintable(assignmentsOf(advice.changes)));
            QCOMPARE(plan.host.peak(), advice.peak);
            keys += assignmentsOf(advice.changes);
        }
        VERIFY_CONTAINS(keys.join(' '), expectedKey + '=');
    }

    void aSmallerBatchLowersTheLearningRate()
    {
        const std::vector<Advice> advice =
            adviceFor("norm=none filters=4 resolution=256 batch=4096 lr=0.004 memory=1200MiB");
        const auto smaller =
            std::ranges::find_if(advice, [](const Advice& each) { return each.changes.contains("batch"); });
        QVERIFY(smaller != advice.end());
        QCOMPARE(assignmentsOf(smaller->changes), "batch=1024 lr=0.002 norm_group=auto");
    }

    void otherProgramsThatHoldMemoryAreNamed()
    {
        DeviceProfile deviceProfile = workstation(900 * MiB);
        deviceProfile.others = {
            {"firefox", {11}, 2 * GiB}, {"gnome-shell", {12}, 700 * MiB}, {"editor", {13}, 60 * MiB}};
        const QString explanation =
            explainShortage(planFor(bigUNet, deviceProfile), deviceProfile, Phase::Training);
        VERIFY_CONTAINS(explanation, "Host memory runs out while training");
        VERIFY_CONTAINS(explanation, "firefox 2");

        const std::vector<Advice> advice = adviceFor(bigUNet, deviceProfile);
        QCOMPARE(advice.at(0).programToClose.value_or(Program()).name, "firefox");
        QVERIFY(advice.at(1).leavesDesktop);
        QVERIFY(!advice.at(2).programToClose); // Closing the editor would not be enough.
    }
};

HEADROOM_SUITE(TestPlanner);
#include "test_planner.moc"
