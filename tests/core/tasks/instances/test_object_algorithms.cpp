#include "core/annotations/label_image.h"
#include "core/inference/regions/object_joiner.h"
#include "core/pipeline/mosaic.h"
#include "core/tasks/instances/decoding.h"
#include "core/tasks/instances/object_scorer.h"
#include "core/tasks/instances/targets.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <opencv2/imgproc.hpp>

using namespace headroom;
using namespace headroom::test;

namespace {

std::vector<Instance> instancesOf(const cv::Mat& labels)
{
    std::vector<Instance> objects;
    for (const auto& [value, object] : objectsByValue(labels))
        objects.push_back(object);
    return objects;
}

Instance block(cv::Rect area, float score = 1, int classIndex = 0)
{
    Instance object = objectOf({cv::Mat_<uchar>::ones(area.size()), area.tl()});
    object.score = score;
    object.classIndex = classIndex;
    return object;
}

TargetMaps targetsOf(const std::vector<Instance>& objects, cv::Size size)
{
    TargetMaps maps;
    for (cv::Mat& map : maps)
        map.create(size, CV_32F);
    paintTargets(objects, maps);
    return maps;
}

/// The lowest IoU of a label with its match, or 0 unless both have the same objects.
float worstIou(const std::vector<Instance>& labels, const std::vector<Instance>& predicted)
{
    const ObjectMatching matching({.instances = labels}, {.instances = predicted});
    return labels.size() != predicted.size()
               ? 0
               : std::ranges::min(matching.labels(), {}, &ObjectMatching::Object::iou).iou;
}

/// A disc in a ring, two long bent lines side by side, a speck, and a third of the image.
cv::Mat awkwardShapes()
{
    cv::Mat labels = cv::Mat::zeros(200, 300, CV_16U);
    cv::circle(labels, {40, 40}, 30, 1, cv::FILLED);
    cv::circle(labels, {40, 40}, 18, 2, cv::FILLED);
    cv::ellipse(labels, {90, 130}, {70, 50}, 0, 0, 300, 3, 7);
    cv::ellipse(labels, {90, 130}, {64, 44}, 0, 0, 300, 4, 7);
    labels({90, 10, 2, 2}) = 5;
    labels({200, 0, 100, 200}) = 6;
    return labels;
}

} // namespace

class TestObjectAlgorithms : public QObject {
    Q_OBJECT

private slots:
    void perfectFlowsGiveBackObjectsOfAnyShape()
    {
        for (const cv::Mat& labels : {awkwardShapes(), touchingDiscs({150, 150}, 1).first}) {
            const TargetMaps maps = targetsOf(instancesOf(labels), labels.size());
            cv::Mat fields;
            cv::merge(std::vector{maps[ClassPlane], maps[FlowXPlane], maps[FlowYPlane]}, fields);
            const std::vector<Instance> found = decodeObjects(fields.reshape(1), FirstClassChannel);
            VERIFY_NEAR(worstIou(instancesOf(labels), found), 1.0F, 0.03F);
            QVERIFY(found.back().score > 0.7F);
        }
    }

    void anAreaToIgnoreHasNoWeightExceptOnObjects()
    {
        Instance crowd = block({0, 0, 20, 20});
        crowd.role = Box::Role::Crowd;
        const cv::Mat weights = targetsOf({block({5, 5, 4, 4}), crowd}, {30, 20})[WeightPlane];
        QCOMPARE(cv::countNonZero(weights), 10 * 20 + 4 * 4);
    }

    void regionsStayOnTheirPixelsUnderAugmentation()
    {
        const cv::Mat labels = awkwardShapes();
        Example whole{labels != 0, {.instances = instancesOf(labels)}};
        whole.labels.instances.back().edit().region = {{Shape::rectangle({200, 0, 300, 200})}};
        const Augmentation limits{
            .flip = Flip::Both, .shift = 0.1, .zoom = 0.4, .rotate = 180, .padding = {0}, .mosaic = 0.5};
        for (int seed = 0; seed < 20; ++seed) {
            const Example view =
                augmentOrPieceTogether(whole, [&](Random) { return whole; }, {128, 96}, limits, Random(seed));
            const cv::Mat painted = labelImageOf(view.labels.instances, {0, 0, 128, 96}, CV_16U) != 0;
            // Only a pixel that is about half covered may go either way.
            QCOMPARE(cv::countNonZero(painted & (view.image < 40)), 0);
            VERIFY_NEAR(cv::countNonZero(~painted & (view.image > 215)), 0, 20);
        }
    }

    void eachKindOfFaultIsNamed()
    {
        using enum ObjectMatching::Verdict;
        Instance crowd = block({200, 0, 30, 30});
        crowd.role = Box::Role::Crowd;
        const ObjectMatching matching(
            {.instances = {block({0, 0, 10, 10}), block({20, 0, 10, 10}), block({40, 0, 10, 10}),
                           block({51, 0, 10, 10}), block({80, 0, 21, 10}), block({140, 0, 10, 10}), crowd}},
            {.instances = {block({1, 0, 10, 10}), block({40, 0, 21, 10}), block({80, 0, 10, 10}),
                           block({91, 0, 10, 10}), block({120, 0, 5, 5}), block({140, 0, 10, 10}, 1, 1),
                           block({205, 5, 9, 9})}});
        const auto verdicts = [](const std::vector<ObjectMatching::Object>& objects) {
            std::vector<ObjectMatching::Verdict> all;
            std::ranges::transform(objects, std::back_inserter(all), &ObjectMatching::Object::verdict);
            return all;
        };
        QVERIFY(verdicts(matching.labels()) ==
                std::vector({Right, Missed, Merged, Merged, Split, Missed, Ignored}));
        QVERIFY(verdicts(matching.predictions()) ==
                std::vector({Right, Merged, Split, Split, False, False, Ignored}));
    }

    void thresholdsAreFittedOnlyWhileTheyAreAuto()
    {
        const auto scored = [](ObjectSettings thresholds, int images = 100) {
            ObjectScorer scorer({"cell"}, thresholds);
            for (int image = 0; image < images; ++image)
                scorer.add(
                    {.instances = {block({0, 0, 10, 10}), block({20, 0, 10, 10})}},
                    {.labels = {.instances = {block({0, 0, 10, 8}, 0.9F), block({20, 0, 10, 10}, 0.6F),
                                              block({40, 0, 10, 10}, 0.3F), block({60, 0, 2, 2}, 0.9F)}}});
            return scorer.metrics().overall;
        };
        const std::map<QString, double> fitted = scored({});
        QCOMPARE(fitted.at("object_accuracy"), 1.0);
        VERIFY_NEAR(fitted.at("panoptic_quality"), 0.9, 1e-6);
        VERIFY_NEAR(fitted.at("min_score"), 0.45, 0.02);
        VERIFY_NEAR(scored({}, 1).at("min_score"), 0.36, 0.02); // Few objects are no reason for a high one.
        const std::map<QString, double> given = scored({0.0, 0});
        QCOMPARE(given.at("object_accuracy"), 0.5);
        QCOMPARE(given.at("miscount"), 1.0);
    }

    void ofThresholdsThatMatchAlikeTheOneThatCountsBestIsFitted()
    {
        // Ten unsure objects lie beside their labels. Dropping them gains a little F1, and loses them from
        // the count.
        Annotations labels;
        Prediction prediction;
        for (int index = 0; index < 1000; ++index) {
            labels.instances.push_back(block({20 * index, 0, 10, 10}));
            prediction.labels.instances.push_back(index < 990 ? labels.instances.back()
                                                              : block({20 * index, 6, 10, 10}, 0.21F));
        }
        ObjectScorer scorer({"cell"}, {});
        scorer.add(labels, prediction);
        QCOMPARE(scorer.metrics().overall.at("miscount"), 0.0);
        VERIFY_NEAR(scorer.metrics().overall.at("f1"), 0.99, 1e-9);
    }

    void objectsAreJoinedAcrossSeams()
    {
        for (const cv::Mat& labels : {awkwardShapes(), touchingDiscs({300, 197}, 1).first}) {
            const RegionGrid grid{labels.size(), 48, 16};
            ObjectJoiner joiner(grid);
            for (int region = 0; region < grid.count(); ++region)
                joiner.add(region, instancesOf(labels(grid.at(region).window)));
            QCOMPARE(worstIou(instancesOf(labels), std::move(joiner).finish()), 1.0F);
        }
    }

    void eachWindowIsReadFromItsPlace()
    {
        const Folder folder;
        const cv::Mat picture = touchingDiscs({700, 517}, 1).second;
        const RegionGrid grid{picture.size(), 128, 20};
        int windows = 0;
        grid.read(probeImage(folder.writeImage("a.tif", picture)), Rendering::Picture,
                  [&](int region, const PixelRows& window) {
                      windows += cv::norm(window.values, picture(grid.at(region).window)) == 0 ? 1 : 0;
                  });
        QCOMPARE(windows, 6 * 5);
    }
};

HEADROOM_SUITE(TestObjectAlgorithms);
#include "test_object_algorithms.moc"
