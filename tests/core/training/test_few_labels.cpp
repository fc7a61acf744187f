#include "core/base/text.h"
#include "core/export/export.h"
#include "core/training/data_loader.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QTest>

using namespace headroom;
using namespace headroom::test;

/// The last fit, and the cache of frozen features.
class TestFewLabels : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_source.start(tinyClasses(), "model=convnet filters=4 steps=10"); }

    void onlyTheLastFitSeesValidationImages()
    {
        const Dataset dataset = datasetAt(tinyClasses());
        const Recipe recipe =
            makeRecipe(settingsWith(tinyClasses(), "batch=8 steps=20 last_fit=10"), dataset);
        DataLoader loader(recipe, dataset, {}, ignoreWarning);
        const auto seenIn = [&](int first, int last) {
            std::set<int> samples;
            for (int step = first; step <= last; ++step) {
                for (const Example& example : loader.examplesOf(step, {}))
                    samples.insert(example.sample);
            }
            return std::vector(samples.begin(), samples.end());
        };
        QCOMPARE(seenIn(1, 10), dataset.indicesIn(Split::Train));
        QCOMPARE(seenIn(11, 20).size(), dataset.samples.size());
    }

    void noScoreRestsOnImagesThatTheLastFitHasLearned()
    {
        const QString settings = "model=convnet filters=4 batch=8 validate_every=4 warmup=1 ";
        Trial plain;
        const Outcome shorter = plain.start(tinyClasses(), settings + "steps=10");
        Trial trial;
        const Outcome outcome = trial.start(tinyClasses(), settings + "steps=16 last_fit=10");
        QCOMPARE(outcome.status, Outcome::Status::Finished);
        QCOMPARE(outcome.progress.step, 16);
        QCOMPARE(outcome.progress.latest.value_or(Validation()).loss,
                 shorter.progress.latest.value_or(Validation()).loss);

        const ModelChoice automatic{trial.folder(), {CheckpointChoice::Kind::Auto}};
        const Evaluation heldBack = evaluate(automatic, {});
        QCOMPARE(heldBack.validation.step, shorter.progress.best.value_or(Validation()).step);
        QCOMPARE(heldBack.trainedOn, 0);
        QCOMPARE(evaluate({trial.folder(), {CheckpointChoice::Kind::Last}}, {}).trainedOn, heldBack.images);
        QCOMPARE(evaluate(automatic, {}, {.split = Split::Train}).validation.step, 16);
        const Folder folder;
        QCOMPARE(exportModel(automatic, {.file = folder / "model.onnx"}, {}).step, 16);

        Trial paused;
        paused.options.stopAt = 13;
        paused.start(tinyClasses(), settings + "steps=16 last_fit=10");
        QCOMPARE(paused.run().resolved(automatic.checkpoint).kind, CheckpointChoice::Kind::Best);
        QCOMPARE(paused.resume().weightsDigest, outcome.weightsDigest);
        QCOMPARE(paused.resume("steps=24").progress.latest.value_or(Validation()).step, 10);
    }

    void aSeparateValidationSetIsNeverLearned()
    {
        Trial trial;
        VERIFY_CONTAINS(
            errorOf([&] { trial.start(tinyClasses(), fill("val=%1 steps=4 last_fit=2", tinyClasses())); }),
            "last_fit=0");
    }

    void eachViewIsComputedOnceIfTheCacheHoldsIt()
    {
        const Dataset dataset = datasetAt(tinyClasses());
        const Recipe recipe = makeRecipe(settingsWith(tinyClasses(), frozen() + "views=3"), dataset);
        const auto computedWithin = [&](Bytes cache) {
            DataLoader loader(recipe, dataset, {.cache = cache}, ignoreWarning);
            int computed = 0;
            const auto extract = [&](const Example&) {
                ++computed;
                return cv::Mat(1, 8, CV_32F);
            };
            for (int step = 1; step <= 40; ++step)
                loader.featuresOf(step, extract, {});
            return computed;
        };
        QCOMPARE(computedWithin(MiB), 3 * 32);
        QCOMPARE(computedWithin(0), 40 * 8);
    }

    void cachedFeaturesTeachWhatTheImagesWould()
    {
        const auto lossesWith = [&](const QString& assignments) {
            Trial trial;
            trial.start(tinyClasses(), frozen() + assignments);
            return trial.losses();
        };
        const std::vector<double> fromImages = lossesWith("views=0 shift=0 zoom=0 rotate=0 brightness=0");
        const std::vector<double> fromFeatures = lossesWith("views=1");
        QCOMPARE(fromFeatures.size(), 40U);
        for (std::size_t step = 0; step < fromFeatures.size(); ++step)
            VERIFY_NEAR(fromFeatures[step], fromImages.at(step), 1e-4);
        QVERIFY(lossesWith("views=3") != fromFeatures);
    }

    void aRunOnCachedFeaturesResumesExactly()
    {
        const QString settings = frozen() + "views=3 dropout=0.2 last_fit=20";
        Trial paused;
        paused.options.stopAt = 17;
        paused.start(tinyClasses(), settings);
        const Outcome resumed = paused.resume();
        QCOMPARE(resumed.status, Outcome::Status::Finished);
        QCOMPARE(resumed.weightsDigest, Trial().start(tinyClasses(), settings).weightsDigest);
    }

private:
    QString frozen() const { return fill("weights=%1 freeze=on batch=8 steps=40 ", m_source.folder()); }

    Trial m_source;
};

HEADROOM_SUITE(TestFewLabels);
#include "test_few_labels.moc"
