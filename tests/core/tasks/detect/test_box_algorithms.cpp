#include "core/io/files.h"
#include "core/pipeline/augment.h"
#include "core/pipeline/framing.h"
#include "core/tasks/detect/anchor_fit.h"
#include "core/tasks/detect/box_scorer.h"
#include "core/tasks/detect/tile_merging.h"
#include "core/tasks/parameters/parameter_table.h"
#include "tests/support/boxes.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <opencv2/imgproc.hpp>

using namespace headroom;
using namespace headroom::test;

namespace {

/// What a perfect detector would report in each tile.
std::vector<TileDetections> tileDetectionsOf(const Boxes& objects, cv::Size image, int tile)
{
    std::vector<TileDetections> tiles;
    for (const int top : tileOffsets(image.height, tile)) {
        for (const int left : tileOffsets(image.width, tile)) {
            TileDetections& found =
                tiles.emplace_back(TileDetections{boundsOf(cv::Rect(left, top, tile, tile))});
            for (Box box : objects) {
                box.bounds = box.bounds.within(found.tile);
                if (box.bounds.hasArea())
                    found.boxes.push_back(box);
            }
        }
    }
    return tiles;
}

} // namespace

class TestBoxAlgorithms : public QObject {
    Q_OBJECT

private slots:
    void averagePrecisionMatchesPycocotools()
    {
        const QJsonValue expected =
            readJsonFile(HEADROOM_SOURCE "/tests/data/detection_reference.json").value("ap");
        const auto boxesIn = [&](const char* list, int image) {
            Boxes boxes;
            for (const QJsonValue row : expected[list].toArray()) {
                const auto at = [&](int column) { return static_cast<float>(row[column].toDouble()); };
                if (row[0].toInt() == image)
                    boxes.push_back({boundsOf({at(2), at(3), at(4), at(5)}), row[1].toInt(), at(6),
                                     at(6) == 1 ? Box::Role::Crowd : Box::Role::Object});
            }
            return boxes;
        };
        BoxScorer scorer({"a", "b", "never found", "never there"});
        for (int image = 0; image < 8; ++image)
            scorer.add(Annotations::of(boxesIn("truth", image)), {Annotations::of(boxesIn("found", image))});

        const Metrics metrics = scorer.metrics();
        for (const char* const name : {"map", "map50", "map75"})
            VERIFY_NEAR(metrics.overall.at(name), expected[name].toDouble(), 1e-9);
        QCOMPARE(metrics.byClass.at("ap50").size(), 3U);
    }

    void boxesFollowTheirPixels()
    {
        Example whole{cv::Mat::zeros(120, 160, CV_8U), Annotations::of(Boxes{{{60, 45, 101, 66}}})};
        cv::ellipse(whole.image, {80, 55}, {20, 10}, 0, 0, 360, 255, cv::FILLED);
        const Augmentation limits{Flip::Both, 0.1, 0.3, 180, 0, {0}};
        for (int seed = 0; seed < 100; ++seed) {
            const Example view = augment(whole, {200, 140}, limits, Random(seed));
            QCOMPARE(view.labels.boxes().size(), 1U);
            VERIFY_NEAR(distance(view.labels.boxes()[0].bounds, boundsOf(cv::boundingRect(view.image > 127))),
                        0.0F, 1.2F);
        }
    }

    void cropsSeekOutRareObjectsAndKeepNoSlivers()
    {
        const Example whole{cv::Mat::zeros(1500, 2000, CV_8U),
                            Annotations::of(Boxes{{{1800, 100, 1812, 112}}})};
        int withObject = 0;
        for (int seed = 0; seed < 200; ++seed) {
            for (const Box& box :
                 augment(whole, {128, 128}, {.padding = {0, 0, 0}}, Random(seed)).labels.boxes()) {
                QCOMPARE(box.isObject(), box.bounds.area() >= 0.3F * 144);
                ++withObject;
            }
        }
        QVERIFY(withObject > 120 && withObject < 180);
        QVERIFY(whole.cropped({1812, 100, 50, 50}).labels.boxes().empty());
    }

    void everyObjectComesOutOfTheTilesOnce()
    {
        Boxes objects{{{100, 80, 520, 300}, 1}}; // larger than a tile
        for (int y = 0; y < 490; y += 23) {
            for (int x = 0; x < 690; x += 13) // a pixel apart
                objects.push_back({boundsOf(cv::Rect(x, y, 12, 10))});
        }
        const Boxes merged = mergeTiles(tileDetectionsOf(objects, {701, 500}, 128), {701, 500});
        QVERIFY(std::ranges::is_permutation(merged, objects));
    }

    void aPartialBoxThatTheNextTileDoesNotConfirmIsDropped()
    {
        const std::vector<TileDetections> tiles{{{0, 0, 100, 100}, {{{92, 40, 100, 50}}}},
                                                {{60, 0, 160, 100}, {}}};
        QVERIFY(mergeTiles(tiles, {160, 100}).empty());
    }

    void fittedAnchorsCoverARareClassToo()
    {
        Random random(1);
        const auto near = [&](double value) { return static_cast<float>(value * random.uniform(0.8, 1.25)); };
        Boxes objects;
        for (int index = 0; index < 1010; ++index) {
            const bool isRare = index < 10;
            objects.push_back(
                {Bounds::around(near(300), near(300), {near(isRare ? 14 : 90), near(isRare ? 42 : 60)}),
                 isRare ? 1 : 0});
        }
        const auto coverageOf = [&](const nn::Anchors& anchors) {
            return fractionByClass(coveredBy(nn::AnchorRule{4, 64, 8}.levelsOf(anchors), objects), objects,
                                   3);
        };
        using Shares = std::vector<std::optional<double>>;
        QCOMPARE(coverageOf(fitAnchors(objects)), (Shares{1, 1, {}}));
        QCOMPARE(coverageOf({{73}, {0.67}}).at(1), 0.0);
    }

    void objectsSmallerThanTheStrideFallBetweenAnchors()
    {
        const Boxes objects{{Bounds::around(64, 64, {12, 12})}, {Bounds::around(72, 72, {12, 12})}};
        QCOMPARE(coveredBy(nn::AnchorRule{16, 16, 8}.levelsOf({{12}, {1}}), objects),
                 std::vector({true, false}));
    }

    void listsAreReadAsPeopleWriteThem()
    {
        const Parameter& ratios = parameter("anchor_ratios");
        Settings settings;
        for (const char* const text :
             {"0.5,1,2", "2 1 0.5 1", "[0.5, 1, 2]", "- 0.5\n- 1\n- 2", "0,5; 1; 2"}) {
            ratios.assign(settings, text);
            QCOMPARE(ratios.text(settings), "0.5,1,2");
        }
        for (const char* const text : {"", "0,5,1,2", "1,-2", "1,x"})
            VERIFY_CONTAINS(errorOf([&] { ratios.assign(settings, text); }), "a list such as 0.5,1,2");
    }
};

HEADROOM_SUITE(TestBoxAlgorithms);
#include "test_box_algorithms.moc"
