#include "core/pipeline/augment.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/pose/flip_pairs.h"
#include "core/tasks/pose/peaks.h"
#include "core/tasks/pose/point_scorer.h"
#include "core/tasks/pose/pose_settings.h"
#include "core/tasks/pose/tile_peaks.h"
#include "tests/support/poses.h"
#include "tests/support/suite.h"

#include <QTest>

#include <opencv2/imgproc.hpp>

using namespace headroom;
using namespace headroom::test;

namespace {

/// The softmax output that equals a Gaussian target heatmap of this sigma.
cv::Mat probabilitiesAround(const Poses& poses, float sigma)
{
    const cv::Mat map = targetHeatmap(poses, {60, 40}, sigma);
    return map / cv::sum(map)[0];
}

} // namespace

class TestKeypoints : public QObject {
    Q_OBJECT

private slots:
    void peaksHaveSubpixelAccuracyUpToTheCorners()
    {
        for (const Keypoint truth : {Keypoint{20.3F, 11.8F}, {0.2F, 0.4F}, {58.7F, 20.5F}}) {
            for (const float sigma : {1.0F, 3.0F}) {
                for (const Keypoint found :
                     {peakOf(probabilitiesAround({{truth}}, sigma), {HeatmapLoss::CrossEntropy, sigma}),
                      peakOf(targetHeatmap({{truth}}, {60, 40}, sigma),
                             {HeatmapLoss::SquaredError, sigma})}) {
                    VERIFY_NEAR(found.distanceTo(truth), 0.0, 0.05);
                    VERIFY_NEAR(found.score, 1.0, 0.01);
                }
            }
        }
    }

    void confidenceFallsAsAHeatmapSpreadsSplitsOrFades()
    {
        const HeatmapStyle style{HeatmapLoss::CrossEntropy, 2};
        const Pose here{{20, 20}};
        // The overlap of two Gaussians goes with the inverse of their summed variances.
        VERIFY_NEAR(peakOf(probabilitiesAround({here}, 4), style).score, (4.0 + 4) / (4 + 16), 0.01);
        VERIFY_NEAR(peakOf(probabilitiesAround({here, {{45, 20}}}, 2), style).score, 0.5, 0.01);
        VERIFY_NEAR(peakOf(probabilitiesAround({here}, 2) / 10, style).score, 0.1, 0.01);
        for (const float value : {0.0F, std::numeric_limits<float>::quiet_NaN()}) {
            const Keypoint found = peakOf(cv::Mat(9, 9, CV_32F, cv::Scalar(value)), style);
            QVERIFY(found.isPlaced() && found.score == 0);
        }
    }

    void aFlipExchangesLeftAndRight()
    {
        const Example whole{cv::Mat::zeros(10, 100, CV_8U),
                            Annotations::of(Poses{{{10, 5}, {.x = 70, .y = 5, .isHidden = true}, {}}})};
        QSet<QString> seen;
        for (int seed = 0; seed < 40; ++seed)
            seen.insert(
                describe(augment(whole, {100, 10}, {.flip = Flip::Both, .flipPairs = {{0, 1}}}, Random(seed))
                             .labels.poses()));
        QCOMPARE(seen, (QSet<QString>{"10,5 (70,5) -", "(29,5) 89,5 -", "(70,4) 10,4 -", "89,4 (29,4) -"}));
    }

    void pointsFollowTheirPixels()
    {
        const Poses poses{{{41.3F, 22.6F}}};
        const cv::Size small(50, 40);
        const Example whole{
            convertImage(targetHeatmap(poses, {80, 50}, 3), {.channels = 1, .isHighBitDepth = true}, small),
            Annotations::of(poses).resized({80, 50}, extentOf(small))};
        for (int seed = 0; seed < 50; ++seed) {
            const Example view = augment(whole, {56, 44}, {Flip::Both, 0.1, 0.3, 180, 0, {0}}, Random(seed));
            const cv::Moments spot = cv::moments(view.image);
            VERIFY_NEAR(view.labels.poses()[0][0].x, spot.m10 / spot.m00, 0.06);
            VERIFY_NEAR(view.labels.poses()[0][0].y, spot.m01 / spot.m00, 0.06);
        }
    }

    void someFramesKeepTheirCorners()
    {
        const Example whole{cv::Mat::zeros(30, 40, CV_8U), Annotations::of(Poses{{{1, 1}}})};
        int unrotated = 0;
        for (int seed = 0; seed < 100; ++seed)
            unrotated +=
                describe(augment(whole, {40, 30}, {.rotate = 180}, Random(seed)).labels.poses()) == "1,1" ? 1
                                                                                                          : 0;
        VERIFY_NEAR(unrotated, 50, 15);
    }

    void backgroundTilesShowTheCornersToo()
    {
        Example whole{cv::Mat::zeros(480, 640, CV_8U), Annotations::of(Poses{{{100, 100}}})};
        whole.image.at<uchar>(470, 630) = 1;
        whole.image.at<uchar>(280, 380) = 2;
        std::array<int, 3> seen{};
        for (int seed = 0; seed < 8000; ++seed)
            ++seen.at(cvRound(
                cv::norm(augment(whole, {160, 160}, {.padding = {0}}, Random(seed)).image, cv::NORM_INF)));
        // Among crops that are all equally likely, the middle would be in 250 times as many.
        QVERIFY(seen[2] > 0 && seen[2] < 5 * seen[1]);
    }

    void anUnsureKeypointStaysWithItsAnimal()
    {
        const auto earWith = [](float scoreInCorner) {
            const cv::Rect animal(0, 0, 100, 100);
            const cv::Rect corner(500, 300, 100, 100);
            TilePeaks peaks({600, 400}, 2);
            peaks.add(0, {40, 40, 0.9F}, animal);
            peaks.add(1, {50, 45, 0.2F}, animal);
            peaks.add(0, {70, 70, 0.1F}, corner);
            peaks.add(1, {60, 60, scoreInCorner}, corner);
            return describe(Poses{{peaks.pose()[1]}});
        };
        QCOMPARE(earWith(0.4F), "50,45");
        QCOMPARE(earWith(0.6F), "560,360");
    }

    void flipPairsAreGuessedFromNames_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("snout,leftear,rightear,tailbase") << "1-2";
        QTest::newRow("Right_eye,nose,Left_eye") << "2-0";
        QTest::newRow("forelegL1,forelegL2,forelegR1,forelegR2,tail") << "0-2 1-3";
        QTest::newRow("l_paw,r_paw,paw l,paw r,LHip,RHip,earl,earr") << "0-1 2-3 4-5 6-7";
        QTest::newRow("ohr_links,ohr_rechts,左耳,右耳") << "0-1 2-3";
        QTest::newRow("leftear,rightear,left paw") << "unknown";
        QTest::newRow("wingL,wingR,legR") << "unknown";
        QTest::newRow("head,tail,leg") << "unknown";
        QTest::newRow("0,1,2") << "unknown";
    }

    void flipPairsAreGuessedFromNames()
    {
        QFETCH(const QString, expected);
        const auto pairs = guessFlipPairs(QString(QTest::currentDataTag()).split(','));
        QStringList words;
        for (const auto& [left, right] : pairs.value_or(std::vector<KeypointPair>()))
            words.append(fill("%1-%2", left, right));
        QCOMPARE(pairs ? words.join(' ') : "unknown", expected);
    }

    void anyNameSurvivesInThePairs()
    {
        const Parameter& key = parameter("flip_pairs");
        Settings written;
        written.ofTask<PoseSettings>().flipPairs = NamePairs{{"a:b, 100%", "[左]"}, {"- c", "none"}};
        Settings read;
        key.assign(read, key.text(written));
        QVERIFY(read == written);
        key.assign(read, "a:b\nc : d\n");
        QCOMPARE(key.text(read), "a:b,c:d");
        VERIFY_CONTAINS(errorOf([&] { key.assign(read, "a,b"); }), "leftear:rightear");
    }

    void errorsSkipHiddenPoints()
    {
        PointScorer scorer({"a", "b", "c"}, false);
        const Prediction found{Annotations::of(Poses{{{0, 0}, {0, 0}, {0, 0}}})};
        scorer.add(Annotations::of(Poses{{{3, 4}, {0, 1}, {}}}), found);
        scorer.add(Annotations::of(Poses{{{0, 12}, {.x = 99, .y = 99, .isHidden = true}, {}}}), found);
        const Metrics metrics = scorer.metrics();
        QCOMPARE(metrics.overall.at("pixel_error"), 6.0);
        QCOMPARE(metrics.overall.at("median_pixel_error"), 5.0);
        QCOMPARE(metrics.overall.at("rms_pixel_error"), std::sqrt((25 + 1 + 144) / 3.0));
        QVERIFY(metrics.byClass.at("keypoint_error") == (std::map<QString, double>{{"a", 8.5}, {"b", 1}}));
    }
};

HEADROOM_SUITE(TestKeypoints);
#include "test_keypoints.moc"
