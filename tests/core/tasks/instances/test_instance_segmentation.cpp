#include "core/annotations/label_image.h"
#include "core/base/text.h"
#include "core/inference/regions/region_prediction.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/measuring/tables.h"
#include "core/review/review.h"
#include "core/runs/history.h"
#include "core/tasks/instances/matching.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QJsonArray>
#include <QTest>

#include <opencv2/imgcodecs.hpp>

using namespace headroom;
using namespace headroom::test;

namespace {

constexpr const char* tiny = "filters=8 depth=2 resolution=native crop=48 tile=256 batch=4 lr=0.01 ";

const Trial& trained()
{
    static Trial trial;
    if (!QFile::exists(trial.folder()))
        trial.start(tinyObjects(), tiny + QString("steps=300 validate_every=100"));
    return trial;
}

PredictionSummary predictInto(const QString& output, const QString& input, const QStringList& overrides = {},
                              const Trial& trial = trained())
{
    return predict({trial.folder(), {}, overrides, ignoreWarning},
                   {.input = input, .outputFolder = output, .formats = {OutputFormat::Csv}}, {});
}

Annotations objectsOf(const cv::Mat& labels)
{
    Annotations all;
    for (const auto& [value, object] : objectsByValue(labels))
        all.instances.push_back(object);
    return all;
}

} // namespace

class TestInstanceSegmentation : public QObject {
    Q_OBJECT

private slots:
    void objectsThatTouchAreCountedAndScoredAsInValidation()
    {
        const Validation best = evaluationOf(trained().folder()).validation;
        VERIFY_NEAR(best.metrics.overall.at("object_accuracy"), 1.0, 0.1);
        const std::vector<Validation> all =
            HistoryReader(trained().folder(), {"panoptic_quality"}).readNew().validations;
        const Metrics recorded = std::ranges::find(all, best.step, &Validation::step)->metrics;
        for (const char* const key : {"panoptic_quality", "min_score", "min_area"})
            VERIFY_NEAR(best.metrics.overall.at(key), recorded.overall.at(key), 1e-6);
        QCOMPARE(evaluationOf(trained().folder(), {"min_area=5000"}).validation.score, 0.0);
    }

    void objectIHasTheValueIPlusOne()
    {
        const Folder output;
        const QJsonObject line =
            jsonLinesOf(predictInto(output / "out", tinyObjects() + "/3.png").file).front();
        const cv::Mat mask =
            cv::imread((output / "out/" + line["mask"].toString()).toStdString(), cv::IMREAD_UNCHANGED);
        QCOMPARE(mask.type(), CV_16U);
        const QJsonArray objects = line["objects"].toArray();
        QVERIFY(objects.size() >= 4);
        for (int value = 1; const QJsonValue object : objects)
            QCOMPARE(cv::countNonZero(mask == value++), object["area"].toInt());
        QCOMPARE(std::ssize(readCsv(output / "out/predictions.csv")), objects.size() + 1);
    }

    void anEmptyImageCountsAsZero()
    {
        const Folder folder;
        cv::Mat noise(64, 64, CV_8U);
        cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 20, 40);
        predictInto(folder / "out", folder.writeImage("in/=1+1.png", noise));
        QCOMPARE(readCsv(folder / "out/predictions.csv").size(), 1);
        QCOMPARE(readCsv(folder / "out/images.csv").back().cells.mid(3, 2), QStringList({"px", "0"}));
    }

    void aScaleAndLimitsApplyToTheTables()
    {
        const Folder folder;
        folder.write(
            "predictions.jsonl",
            R"({"path":"/a/1.png","objects":[{"class":"=x","area":100},{"class":"=x","area":400},{"class":"y","area":4}]})"
            "\n"
            R"({"path":"/a/2.png","objects":[]})"
            "\n");
        const MeasurementTables tables =
            writeMeasurements(folder.path(), {PixelSize::parse("0,5 µm"), 2}, folder / "objects.csv", {});
        QCOMPARE(tables.objectCount, 2);
        QCOMPARE(readFile(tables.folders).replace("\"", "").split('\n').mid(1, 2),
                 QByteArrayList({"/a,'=x,um,2,2,0,125,62.5,62.5", "/a,y,um,2,0,0,0,,"}));
        folder.write("predictions.jsonl", R"({"path":"/a/1.png","boxes":[]})");
        VERIFY_CONTAINS(errorOf([&] { writeMeasurements(folder.path(), {}, folder / "objects.csv", {}); }),
                        "task=instances");
        VERIFY_CONTAINS(errorOf([] { PixelSize::parse("0.5"); }), "0.65um");
    }

    void aPausedRunEndsLikeOneThatRanThrough()
    {
        const QString settings = tiny + QString("steps=8 validate_every=4 mosaic=0.5");
        Trial whole;
        whole.start(tinyObjects(), settings);
        Trial paused;
        paused.options.stopAt = 3;
        paused.start(tinyObjects(), settings);
        paused.options.stopAt.reset();
        QCOMPARE(paused.resume().status, Outcome::Status::Finished);
        QCOMPARE(paused.metricLog(), whole.metricLog());
    }

    void aReviewMovesBothThresholdsWithoutTheNetwork()
    {
        const Review reviewed = review({trained().folder(), {}, {}, ignoreWarning}, {}, {});
        const auto accuracy = [](const Review& each, int threshold) {
            return each.metricsWith(each.confusionAt(threshold)).overall.at("object_accuracy");
        };
        const double own = reviewed.evaluation.validation.metrics.overall.at("object_accuracy");
        const int threshold = reviewed.defaultThreshold();
        QCOMPARE(accuracy(reviewed, threshold), own);
        QCOMPARE(accuracy(reviewed, 100), 0.0);
        const Review strict = reviewed.withMinArea(5000);
        QCOMPARE(accuracy(strict, threshold), 0.0);
        QCOMPARE(strict.countsOf(0, 0).second, 0);
        QCOMPARE(accuracy(strict.withMinArea(reviewed.minArea), threshold), own);
    }

    void regionsFindTheObjectsOfTheWholeImage()
    {
        const Folder folder;
        const QString image = folder.writeImage("in/large.tif", touchingDiscs({2300, 1900}, 5).second);
        QVERIFY(spansRegions(trained().run().recipe, {2300, 1900}));
        const auto predicted = [&](const QString& name, const QStringList& overrides) {
            predictInto(folder / name, image, overrides);
            return objectsOf(
                cv::imread((folder / name + "/masks/large.png").toStdString(), cv::IMREAD_UNCHANGED));
        };
        const ObjectMatching matching(predicted("whole", {"tile=0"}), predicted("regions", {}));
        const auto same =
            std::ranges::count_if(matching.labels(), [](const auto& each) { return each.iou > 0.95F; });
        QVERIFY(same > 4000);
        VERIFY_NEAR(same, std::ssize(matching.labels()), same / 200);
        VERIFY_NEAR(same, std::ssize(matching.predictions()), same / 200);
    }

    void aSemanticMaskPastTheLimitOfSizeIsWrittenByRegion()
    {
        Trial trial;
        trial.start(tinyObjects(),
                    "task=segment filters=4 depth=2 resolution=native tile=64 steps=150 lr=0.01");
        const Folder folder;
        const auto [labels, picture] = touchingDiscs({33000, 64}, 5);
        predictInto(folder / "out", folder.writeImage("in/long.tif", picture), {}, trial);
        const cv::Mat mask = cv::imread((folder / "out/masks/long.tif").toStdString(), cv::IMREAD_UNCHANGED);
        QCOMPARE(mask.size(), labels.size());
        QVERIFY(cv::countNonZero((mask != 0) != (labels != 0)) < cv::countNonZero(labels) / 5);
        QCOMPARE(readCsv(folder / "out/predictions.csv").back().cells.last().toInt(), cv::countNonZero(mask));
    }
};

HEADROOM_SUITE(TestInstanceSegmentation);
#include "test_instance_segmentation.moc"
