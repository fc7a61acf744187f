#include "core/pipeline/copy_paste.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <opencv2/imgproc.hpp>

using namespace headroom;

namespace {

/// A frame with one animal, whose three keypoints are discs that differ from the background by these amounts.
Example frameWith(int background, const std::array<int, 3>& contrasts)
{
    const Pose pose{{80, 90}, {120, 90}, {100, 115}};
    cv::Mat image(200, 200, CV_8U, cv::Scalar(background));
    for (std::size_t index = 0; index < pose.size(); ++index)
        cv::circle(image, {cvRound(pose[index].x), cvRound(pose[index].y)}, 3,
                   background + contrasts.at(index), cv::FILLED);
    return {image, Annotations::of(Poses{pose})};
}

bool isWellInside(const Keypoint& point, const cv::Mat& image)
{
    return cv::Rect2f(8, 8, static_cast<float>(image.cols) - 16, static_cast<float>(image.rows) - 16)
        .contains(cv::Point2f(point.x, point.y));
}

} // namespace

class TestPoseAugmentation : public QObject {
    Q_OBJECT

private slots:
    void keypointsFollowAnElasticDeformation()
    {
        const Example whole = frameWith(0, {200, 0, 0});
        const Augmentation rigid{.flip = Flip::Both, .rotate = 180, .padding = {0}, .warpedShare = 1};
        Augmentation bending = rigid;
        bending.elastic = 0.06;
        int bent = 0;
        for (int seed = 0; seed < 60; ++seed) {
            const Example view = augment(whole, {96, 96}, bending, Random(seed));
            const Keypoint point = view.labels.poses().front().front();
            if (!isWellInside(point, view.image))
                continue;
            const cv::Moments disc = cv::moments(view.image);
            VERIFY_NEAR(std::hypot(disc.m10 / disc.m00 - point.x, disc.m01 / disc.m00 - point.y), 0.0, 0.4);
            const Keypoint unbent =
                augment(whole, {96, 96}, rigid, Random(seed)).labels.poses().front().front();
            bent += point.distanceTo(unbent) > 2 ? 1 : 0;
        }
        QVERIFY(bent > 10);
    }

    void pastedAnimalsComeWithTheirLabels_data()
    {
        QTest::addColumn<int>("background");
        QTest::addColumn<int>("contrast");
        QTest::newRow("bright on dark") << 20 << 150;
        QTest::newRow("dark on bright") << 200 << -150;
    }

    void pastedAnimalsComeWithTheirLabels()
    {
        QFETCH(const int, background);
        QFETCH(const int, contrast);
        const Example whole = frameWith(background, {contrast, contrast, contrast});
        const auto inOtherLight = [&](Random) {
            return frameWith(background + 30, {contrast, contrast, contrast});
        };
        int pasted = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const Example view =
                augmentAndPaste(whole, inOtherLight, {96, 96}, {.copyPaste = 1}, Random(seed));
            pasted += view.labels.instances.size() == 2 ? 1 : 0;
            cv::Mat difference;
            cv::absdiff(view.image, background, difference);
            for (const Pose& pose : view.labels.poses()) {
                for (const Keypoint& point : pose) {
                    if (isWellInside(point, view.image))
                        QVERIFY(difference.at<uchar>(cvRound(point.y), cvRound(point.x)) > 120);
                }
            }
            // Nothing shows but the discs: no patch of the other background, and no animal without a label.
            for (const Pose& pose : view.labels.poses()) {
                for (const Keypoint& point : pose)
                    cv::circle(difference, {cvRound(point.x), cvRound(point.y)}, 5, 0, cv::FILLED);
            }
            QCOMPARE(cv::countNonZero(difference > 10), 0);
        }
        QVERIFY(pasted > 20);
    }

    void anAnimalWhoseKeypointsOutlineNothingIsNotPasted()
    {
        Example whole = frameWith(20, {150, 150, 150});
        whole.labels = Annotations::of(Poses{{{80, 90}}});
        for (int seed = 0; seed < 20; ++seed) {
            const Example view = augmentAndPaste(
                whole, [&](Random) { return whole; }, {96, 96}, {.copyPaste = 1}, Random(seed));
            QCOMPARE(view.labels.instances.size(), 1U);
        }
    }
};

HEADROOM_SUITE(TestPoseAugmentation);
#include "test_pose_augmentation.moc"
