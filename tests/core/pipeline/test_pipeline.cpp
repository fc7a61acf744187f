#include "core/pipeline/augment.h"
#include "core/pipeline/mosaic.h"
#include "core/pipeline/prefetch_queue.h"
#include "core/pipeline/sampler.h"
#include "core/tasks/scoring.h"
#include "core/tasks/segment/tiling.h"
#include "core/training/step_timer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <opencv2/imgproc.hpp>

#include <atomic>

using namespace headroom;
using namespace headroom::test;

class TestPipeline : public QObject {
    Q_OBJECT

private slots:
    void labelsMoveWithThePixels()
    {
        cv::Mat mask = cv::Mat::zeros(60, 90, CV_8U);
        mask({10, 5, 30, 25}) = 1;
        const Example whole{mask * 200, {.mask = mask}};
        int moved = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const Example view = augment(whole, {70, 70}, {Flip::Both, 0.2, 0.3, 180, 0}, Random(seed));
            const cv::Mat labelled = view.labels.mask != ignoredPixel;
            QVERIFY(cv::countNonZero(((view.image > 100) != (view.labels.mask == 1)) & labelled) <
                    15); // at corners
            QVERIFY(cv::countNonZero(labelled) > 1000);
            moved += view.labels.mask.at<uchar>(15, 15) != 1 ? 1 : 0;
        }
        QVERIFY(moved > 20);
    }

    void noAugmentationChangesNothing()
    {
        cv::Mat image(9, 7, CV_8UC3);
        cv::RNG(1).fill(image, cv::RNG::UNIFORM, 0, 256);
        QCOMPARE(cv::norm(augment({image}, image.size(), {}, Random(5)).image, image), 0.0);
    }

    void eachEpochIsANewShuffleOfAll()
    {
        const Dataset dataset = datasetAt(tinyClasses());
        const Sampler stream(dataset, {}, {.seed = 3});
        std::array<std::vector<int>, 2> epochs;
        for (std::int64_t position = 0; position < 2 * stream.epochLength(); ++position)
            epochs.at(position / stream.epochLength()).push_back(stream.sampleAt(position));
        QVERIFY(epochs[0] != epochs[1]);
        for (const std::vector<int>& epoch : epochs)
            QVERIFY(std::ranges::is_permutation(epoch, dataset.indicesIn(Split::Train)));
    }

    void rareClassesRepeatByTheRootOfTheirRarity()
    {
        Dataset dataset{.profile = {.classes = {"common", "rare", "single"}}};
        for (const auto& [tag, count] : {std::pair{0, 400}, {1, 25}, {2, 1}})
            dataset.samples.insert(dataset.samples.end(), count, Sample{.annotations = {.tags = {tag}}});
        const Sampler stream(dataset, {.stretches = true, .canvas = {1, 1}}, {.balances = true});
        std::vector<int> draws(3);
        for (std::int64_t position = 0; position < stream.epochLength(); ++position)
            ++draws[dataset.samples[stream.sampleAt(position)].annotations.tag()];
        QCOMPARE(draws, (std::vector{400, 4 * 25, 10}));
    }

    void aRareCameraGetsMoreCrops()
    {
        const auto sampleOf = [](cv::Size size) {
            Sample sample{.annotations = {.instances = std::vector<Instance>(80)}};
            sample.image.size = size;
            return sample;
        };
        Dataset dataset;
        dataset.samples.assign(8, sampleOf({300, 200}));
        dataset.samples.insert(dataset.samples.end(), 8, sampleOf({200, 300}));
        dataset.samples.push_back(sampleOf({256, 256}));
        const auto crops = [&](bool balances) {
            return Sampler(dataset, {.canvas = {64, 64}, .crop = 64}, {.balances = balances}).epochLength();
        };
        QCOMPARE(crops(false), 17 * 10);
        QCOMPARE(crops(true), 16 * 10 + 4 * 10);
    }

    void halfOfTheTilesHoldARareDefect()
    {
        cv::Mat mask = cv::Mat::zeros(600, 800, CV_8U);
        mask.at<uchar>(123, 654) = 1;
        const auto tilesWithIt = [&](int maskClasses) {
            int count = 0;
            for (int seed = 0; seed < 400; ++seed) {
                const Example view =
                    augment({mask, {.mask = mask}}, {32, 32}, {.maskClasses = maskClasses}, Random(seed));
                count += cv::countNonZero(view.labels.mask == 1);
            }
            return count;
        };
        VERIFY_NEAR(tilesWithIt(2), 200, 50);
        QVERIFY(tilesWithIt(0) < 10);
    }

    void aMosaicsLabelsLieOnItsPixels()
    {
        // Image k is grey, with a box and a mask of class k on a square of brightness 50 * k.
        const auto imageOf = [](int index) {
            const cv::Rect square(20, 24, 16, 12);
            Example example{cv::Mat(60, 60, CV_8U, 10), Annotations::of(Boxes{{boundsOf(square), index}})};
            example.labels.mask = cv::Mat::zeros(60, 60, CV_8U);
            example.image(square) = 50 * index;
            example.labels.mask(square) = index;
            return example;
        };
        std::size_t boxes = 0;
        for (int seed = 0; seed < 20; ++seed) {
            int next = 1;
            const Example mosaic = augmentOrPieceTogether(
                imageOf(1), [&](Random) { return imageOf(++next); }, {60, 60},
                {.flip = Flip::Both, .mosaic = 1}, Random(seed));
            QCOMPARE(next, 4);
            cv::Mat painted(60, 60, CV_8U, 10);
            for (const Box& box : mosaic.labels.boxes()) {
                painted(cv::Rect2f(box.bounds.left, box.bounds.top, box.bounds.width(),
                                   box.bounds.height())) = 50 * box.classIndex;
                ++boxes;
            }
            QCOMPARE(cv::norm(painted, mosaic.image), 0.0);
            QCOMPARE(cv::norm(cv::Mat(cv::max(mosaic.labels.mask * 50, 10)), mosaic.image), 0.0);
        }
        QVERIFY(boxes > 60);
    }

    void thePrefetchQueueKeepsOrderAndItsBound()
    {
        std::atomic<Bytes> peakBytes = 0;
        const auto make = [&](std::int64_t position) {
            peakBytes = std::max(peakBytes.load(), LedgerEntry::total(MemoryCategory::Queue));
            if (position == 200)
                throw std::runtime_error("broken");
            return Example{.sample = static_cast<int>(position)};
        };
        PrefetchQueue queue({0, 300, make, [](std::int64_t position) { return 100 + position; }}, 4, 1000);
        const std::vector<Example> examples = queue.take(200, {});
        QVERIFY(std::ranges::is_sorted(examples, {}, &Example::sample));
        QCOMPARE(examples.back().sample, 199);
        QVERIFY(peakBytes > 0 && peakBytes <= 1000);
        QCOMPARE(errorOf([&] { queue.take(1, {}); }), "broken");
    }

    void tilesGiveWhatTheWholeImageGives()
    {
        constexpr int classes = 3;
        cv::Mat scores(53, 70, CV_32FC(classes));
        cv::RNG(1).fill(scores, cv::RNG::UNIFORM, 0, 1);
        for (const cv::Size size : {scores.size(), cv::Size(141, 100), cv::Size(30, 20)}) {
            const cv::Mat mask = Tiling{scores.size(), {16, 24}, classes}.bestClasses(
                [&](cv::Rect tile) { return scores(tile).clone().reshape(1); }, size);
            cv::Mat resized;
            cv::resize(scores, resized, size, 0, 0, cv::INTER_LINEAR);
            cv::Mat_<uchar> expected(size);
            std::transform(resized.begin<cv::Vec3f>(), resized.end<cv::Vec3f>(), expected.begin(),
                           [](const cv::Vec3f& pixel) {
                               return std::ranges::max_element(pixel.val) - std::begin(pixel.val);
                           });
            QVERIFY(cv::countNonZero(mask != expected) <= 1);
        }
    }

    void aTilesEdgeYieldsToItsNeighbour()
    {
        // Each tile is wrong along its left and right edge, where a real one lacks context.
        const auto scoresOf = [](cv::Rect tile) {
            cv::Mat scores(tile.size(), CV_32FC2, {1, 0});
            scores.colRange(2, tile.width - 2) = cv::Scalar(0, 1);
            return scores.reshape(1);
        };
        const cv::Mat mask = Tiling{{100, 32}, {32, 32}, 2}.bestClasses(scoresOf, {100, 32});
        QCOMPARE(cv::countNonZero(mask.colRange(2, 98)), 96 * 32);
    }

    void aStarvedRunIsToldFromABusyOne()
    {
        StepTimer starved;
        StepTimer busy;
        busy.addStep(9, 8); // The first batch is always waited for.
        for (int step = 0; step < 100; ++step) {
            starved.addStep(0.2, 0.1);
            busy.addStep(0.2, 0.01);
        }
        QVERIFY(starved.isStarved() && !busy.isStarved());
        QCOMPARE(starved.secondsFor(50, 1), 10.0);
    }

    void classesThatNeverOccurAreNotAveraged()
    {
        ClassTally tally({"a", "b", "absent"});
        for (const auto& [truth, predicted] : {std::pair{0, 0}, {0, 0}, {0, 1}, {1, 1}})
            tally.add(truth, predicted);
        QCOMPARE(tally.accuracy(), 0.75);
        QCOMPARE(meanOf(tally.byClass([](const ClassTally::Counts& n) { return n.truePositives / n.truth; })),
                 (2.0 / 3 + 1) / 2);
    }
};

HEADROOM_SUITE(TestPipeline);
#include "test_pipeline.moc"
