#include "core/io/csv.h"
#include "core/pipeline/sampler.h"
#include "core/tasks/pose/animal_scorer.h"
#include "core/tasks/pose/centre_maps.h"
#include "core/tasks/pose/grouping.h"
#include "core/tasks/pose/pose_settings.h"
#include "core/tasks/pose/search_areas.h"
#include "tests/support/poses.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QTest>

#include <opencv2/imgcodecs.hpp>

using namespace headroom;
using namespace headroom::test;

namespace {

/// The maps of a network for two keypoints, which are empty until something is put there.
struct Maps {
    static constexpr int keypoints = 2;
    static constexpr int channels = centre_maps::Groups * keypoints;
    static constexpr float certain = 20;

    float& at(cv::Point cell, int group, int keypoint)
    {
        return maps(cell.y, cell.x * channels + group * keypoints + keypoint);
    }

    /// A centre that expects its keypoints in these cells.
    void addCentre(cv::Point cell, const std::array<cv::Point, keypoints>& expected, float logit = certain)
    {
        centres(cell) = logit;
        for (int index = 0; index < keypoints; ++index) {
            at(cell, centre_maps::ReachX, index) =
                static_cast<float>(expected.at(index).x - cell.x) / centre_maps::reachUnit;
            at(cell, centre_maps::ReachY, index) =
                static_cast<float>(expected.at(index).y - cell.y) / centre_maps::reachUnit;
        }
    }

    void addPeak(int keypoint, cv::Point cell) { at(cell, centre_maps::Logit, keypoint) = certain; }

    QString animals() const
    {
        KeypointGrouping grouping(keypoints);
        grouping.add(centres, maps, {}, {0, 0, 160, 160});
        Annotations found{.instances = grouping.animals()};
        found.forEachKeypoint(
            [](Keypoint& point) { point = {std::round(point.x), std::round(point.y), 1, point.score == 0}; });
        return describe(found.poses());
    }

    cv::Mat_<float> centres = cv::Mat_<float>::zeros(40, 40);
    cv::Mat_<float> maps = cv::Mat_<float>::zeros(40, 40 * channels);
};

} // namespace

class TestSeveralAnimals : public QObject {
    Q_OBJECT

private slots:
    void eachPeakGoesToOneAnimal()
    {
        Maps maps;
        maps.addCentre({20, 10}, {{{10, 10}, {30, 10}}});
        maps.addCentre({20, 14}, {{{10, 13}, {30, 14}}}, 6);
        maps.addCentre({23, 10}, {{{11, 10}, {30, 11}}}, 5); // the first animal again
        maps.addPeak(0, {10, 12});                           // Both heads are expected nearest to this one.
        maps.addPeak(0, {10, 16});
        maps.addPeak(1, {31, 10});
        maps.at({31, 10}, centre_maps::OffsetX, 1) = 0.25F;
        maps.addPeak(1, {2, 38}); // It is nobody's.
        QCOMPARE(maps.animals(), "40,48 125,40 | 40,64 (120,56)");
    }

    void anUnsureCentreBesideAnAnimalIsThatAnimal()
    {
        const auto animalsWith = [](float logit) {
            Maps maps;
            for (const int row : {10, 14}) {
                maps.addCentre({20, row}, {{{10, row}, {30, row}}}, row == 10 ? Maps::certain : logit);
                maps.addPeak(0, {10, row});
                maps.addPeak(1, {30, row});
            }
            return maps.animals();
        };
        QCOMPARE(animalsWith(4), "40,40 120,40"); // a probability of 35%
        QCOMPARE(animalsWith(6), "40,40 120,40 | 40,56 120,56");
    }

    void aCentreWithoutKeypointsIsNoAnimal()
    {
        Maps maps;
        maps.addCentre({20, 10}, {{{10, 10}, {30, 10}}});
        QCOMPARE(maps.animals(), "");
    }

    void everyOccupiedCellIsSearchedOnce()
    {
        const SearchArea tile = searchAreaOf({100, 50, 1001, 777}, {1101, 827});
        for (int seed = 0; seed < 20; ++seed) {
            cv::RNG random(seed);
            cv::Mat_<float> presence(49, 63, -9.0F);
            presence(cv::Rect(61, 47, 2, 2)) = 0;
            for (int animal = 0; animal < 8; ++animal)
                presence(cv::Rect(random.uniform(0, 58), random.uniform(0, 44), 5, 5)) = 0;
            cv::Mat_<uchar> searches(827, 1101, uchar{0});
            for (const auto& [window, core] : narrowedDown(tile, presence)) {
                QCOMPARE(window & tile.window, window);
                QCOMPARE(core & window, core);
                QCOMPARE((window.x - tile.window.x) % 16 + (window.y - tile.window.y) % 16, 0);
                searches(core) += 1;
            }
            QVERIFY(cv::countNonZero(searches) < 100'000);
            QCOMPARE(cv::countNonZero(searches > 1), 0);
            QCOMPARE(searches(826, 1100), 1);
            std::vector<cv::Point> cells;
            cv::findNonZero(presence == 0, cells);
            for (const cv::Point cell : cells) {
                const cv::Point pixel = tile.window.tl() + 16 * cell;
                QCOMPARE(searches(pixel) == 1, tile.core.contains(pixel));
            }
        }
        QCOMPARE(narrowedDown(tile, cv::Mat_<float>::zeros(49, 63)).at(0).window,
                 tile.window); // as before training
        cv::Mat_<float> speck(49, 63, -9.0F);
        speck(20, 20) = 9;
        QVERIFY(narrowedDown(tile, speck).empty());
    }

    void missedFalseAndMixedAnimalsAreCounted()
    {
        AnimalScorer scorer(makeRecipe(settingsWith(tinyHerds()), datasetAt(tinyHerds())));
        const Poses labelled{{{0, 0}, {40, 0}}, {{0, 10}, {40, 10}}, {{0, 200}, {40, 200}}, {{0, 400}, {}}};
        const Poses predicted{{{0, 10}, {40, 10}}, {{0, 0}, {40, 8}}, {{300, 300}, {340, 300}}};
        scorer.add(Annotations::of(labelled), {Annotations::of(predicted)});
        const std::map<QString, double> scores = scorer.metrics().overall;
        QCOMPARE(scores.at("missed_animals"), 0.5);
        QCOMPARE(scores.at("false_animals"), 1.0 / 3);
        QCOMPARE(scores.at("mixed_answers"), 0.5);
        QCOMPARE(scores.at("pixel_error"), 2.0);
    }

    void theLabelsChooseTheModel()
    {
        const auto modelFor = [](const QString& data, const QString& settings) {
            return QString::fromUtf8(makeRecipe(settingsWith(data, settings), datasetAt(data)).model().name);
        };
        QCOMPARE(modelFor(tinyHerds(), "filters=8"), "centernet");
        QCOMPARE(modelFor(tinyHerds(), "backbone=mobilenet weights=none"), "backbone-centernet");
        QCOMPARE(modelFor(tinyPoses(), "filters=8"), "hourglass");
    }

    void restingAnimalsAreRotatedAllTheSame()
    {
        Dataset dataset = datasetAt(tinyHerds());
        for (Sample& sample : dataset.samples)
            sample.annotations = Annotations::of(Poses{{{10, 10}, {40, 10}}, {{10, 50}, {40, 50}}});
        const Task& task = makeRecipe(settingsWith(tinyHerds()), dataset).task();
        const auto rotates = [&] {
            return std::ranges::any_of(task.augmentationFor(dataset), [](const Suggestion& each) {
                return each.changes.contains("rotate");
            });
        };
        QVERIFY(rotates());

        dataset.survey.topBottom = {1, 1};
        dataset.profile.pixels.channels = 3;
        dataset.profile.mean =
            dataset.profile.deviation = {0.2F, 0.201F, 0.2F}; // a grey video, decoded to RGB
        QVERIFY(rotates());
        dataset.profile.mean = {0.3F, 0.25F, 0.2F};
        QVERIFY(!rotates());
    }

    void framesWithMovementGetMoreCrops()
    {
        Dataset dataset = datasetAt(tinyHerds());
        const std::vector<int> training = dataset.indicesIn(Split::Train);
        for (const int index : std::span(training).first(16))
            dataset.samples[index].annotations = dataset.samples[training.front()].annotations;
        const Sampler sampler(dataset, makeRecipe(settingsWith(tinyHerds()), dataset).framing,
                              {.balances = true});
        std::map<int, int> draws;
        for (std::int64_t position = 0; position < sampler.epochLength(); ++position)
            ++draws[sampler.sampleAt(position)];
        QCOMPARE(draws[training.back()], 4 * draws[training.front()]);
    }

    void landmarksAreNoAnimal()
    {
        Dataset dataset = datasetAt(tinyHerds());
        dataset.profile.classes.append("feeder");
        for (Sample& sample : dataset.samples)
            sample.annotations =
                Annotations::of(Poses{{{10, 10}, {40, 10}, {}}, {{10, 50}, {}, {}}, {{}, {}, {5, 5}}});
        const AnimalLabels labels(makeRecipe(settingsWith(tinyHerds()), dataset));
        QCOMPARE(labels.landmarks(), QStringList("feeder"));
        QCOMPARE(describe(labels.animalsIn(dataset.samples.front().annotations)),
                 "10,10 40,10 - | 10,50 - -");
    }

    void aPausedRunEndsLikeOneThatRanThrough()
    {
        const QString settings =
            "filters=4 batch=2 crop=48 copy_paste=0.5 elastic=0.05 steps=6 validate_every=2";
        const Outcome expected = Trial().start(tinyHerds(), settings);
        QCOMPARE(expected.error, "");
        Trial paused;
        paused.options.stopAt = 3;
        paused.start(tinyHerds(), settings);
        paused.options.stopAt.reset();
        QCOMPARE(paused.resume().weightsDigest, expected.weightsDigest);
        QVERIFY(!paused.run().recipe.score.isError);
    }

    void modelsWithOtherScoresAreNotSweptTogether()
    {
        const Folder folder;
        VERIFY_CONTAINS(headroomWith(fill("sweep data=%1 steps=9 --vary model=centernet/leap --out %2",
                                          tinyHerds(), folder / "sweep"))
                            .messages,
                        "cannot be compared");
    }

    void everyAnimalIsFoundWholeAndInTiles()
    {
        Trial trial;
        QCOMPARE(
            trial
                .start(tinyHerds(),
                       "filters=16 resolution=native crop=48 rotate=180 lr=0.01 steps=400 validate_every=400")
                .error,
            "");
        QVERIFY(!trial.notices.contains("predicts one"));
        for (const char* const tile : {"tile=0", "tile=64"}) {
            const std::map<QString, double> scores =
                evaluationOf(trial.folder(), {tile}).validation.metrics.overall;
            VERIFY_NEAR(scores.at("missed_animals") + scores.at("false_animals"), 0.0, 0.15);
            VERIFY_NEAR(scores.at("median_pixel_error"), 0.0, 1.0);
        }

        // A large frame is searched only where animals are, with the same result.
        const Folder folder;
        const cv::Mat small = cv::imread((tinyHerds() + "/1.png").toStdString(), cv::IMREAD_GRAYSCALE);
        cv::Mat large(500, 700, CV_8U, cv::Scalar(20));
        small.copyTo(large({{400, 208}, small.size()}));
        folder.writeImage("sizes/large.png", large);
        folder.writeImage("sizes/small.png", small);
        const auto lines =
            jsonLinesOf(predict({trial.folder()}, {folder / "sizes", folder / "found"}, {}).file);
        const auto headsIn = [](const QJsonObject& line) {
            std::map<double, double> heads;
            for (const QJsonValue pose : line["points"].toArray())
                heads[pose[0][0].toDouble()] = pose[0][1].toDouble();
            return std::vector(heads.begin(), heads.end());
        };
        QCOMPARE(headsIn(lines.front()).size(), 3U);
        for (std::size_t index = 0; const auto& [x, y] : headsIn(lines.back())) {
            const auto [largeX, largeY] = headsIn(lines.front()).at(index++);
            VERIFY_NEAR(std::hypot(largeX - 400 - x, largeY - 208 - y), 0.0, 1.0);
        }

        for (const QString name : {"f8.png", "f9.png", "f10.png"})
            folder.write("frames/" + name, readFile(tinyHerds() + "/1.png"));
        const PredictionSummary images =
            predict({trial.folder()}, {folder / "frames", folder / "images"}, {});
        QCOMPARE(readCsv(images.written.at(OutputFormat::Csv)).back().cells.first(), "f10.png");
        const PredictionRequest video{
            .input = folder / "frames", .outputFolder = folder / "video", .tracking = TrackingOptions()};
        const QJsonObject last = jsonLinesOf(predict({trial.folder()}, video, {}).file).back();
        QCOMPARE(last["frame"].toInt(), 2);
        QCOMPARE(last["tracks"].toArray(), QJsonArray({0, 1, 2}));

        folder.write("frames/f12.png", readFile(tinyHerds() + "/1.png"));
        VERIFY_CONTAINS(headroomWith(fill("predict %1 %2 --track --out %3", trial.folder(), folder / "frames",
                                          folder / "gap"))
                            .messages,
                        "f12.png: is not the frame after f10.png");
    }
};

HEADROOM_SUITE(TestSeveralAnimals);
#include "test_several_animals.moc"
