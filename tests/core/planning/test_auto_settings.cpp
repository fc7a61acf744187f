#include "core/base/text.h"
#include "core/planning/auto_settings.h"
#include "core/planning/run_length.h"
#include "core/tasks/parameters/parameter_table.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <opencv2/imgproc.hpp>

#include <numbers>

using namespace headroom;
using namespace headroom::test;

namespace {

using Draw = std::function<void(cv::Mat& image, int tag, cv::RNG& random)>;

/// Two classes with placeholder names, on noise.
void drawClasses(const Folder& folder, int perClass, const Draw& draw)
{
    cv::RNG random(1);
    for (int index = 0; index < 2 * perClass; ++index) {
        cv::Mat image(96, 96, CV_8U);
        random.fill(image, cv::RNG::UNIFORM, 90, 110);
        draw(image, index % 2, random);
        folder.writeImage(fill("c%1/%2.png", index % 2, index), image);
    }
}

cv::Point anywhere(cv::RNG& random)
{
    return {random.uniform(20, 76), random.uniform(20, 76)};
}

void drawSpot(cv::Mat& image, int tag, cv::RNG& random)
{
    cv::circle(image, anywhere(random), 10, tag == 0 ? 0 : 255, cv::FILLED);
}

/// A triangle anywhere in the image, which points along `direction` in one class and against it in the other.
Draw arrowsAlong(cv::Point direction)
{
    return [direction](cv::Mat& image, int tag, cv::RNG& random) {
        const cv::Point centre = anywhere(random);
        const cv::Point tip = direction * (tag == 0 ? 16 : -16);
        const cv::Point across(tip.y, tip.x);
        cv::fillConvexPoly(image, std::vector{centre + tip, centre - tip + across, centre - tip - across},
                           255);
    };
}

AutoSettings chosenFor(const QString& data, const QString& assignments, bool mayDownload = true)
{
    const DeviceProfile device = localDevice(DeviceName());
    return chooseSettings(settingsWith(data, assignments), datasetAt(data),
                          {device, [](nn::Precision) { return Speed::reference(); }, mayDownload});
}

/// The values of some keys, with spaces between them.
QString valuesOf(const AutoSettings& chosen, const QString& keys)
{
    QStringList values;
    for (const QString& key : keys.split(' '))
        values.append(parameter(key).text(chosen.settings));
    return values.join(' ');
}

} // namespace

class TestAutoSettings : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { drawClasses(m_spots, 30, drawSpot); }

    void theModelFollowsTheLabelsAndTheTime()
    {
        const QString keys = "model backbone freeze";
        QCOMPARE(valuesOf(chosenFor(m_spots.path(), "time=10min"), keys),
                 "backbone-classifier convnext-tiny auto");
        QCOMPARE(valuesOf(chosenFor(m_spots.path(), "time=30s"), keys),
                 "backbone-classifier dinov2-small on");
        const Folder few;
        drawClasses(few, 5, drawSpot);
        QCOMPARE(valuesOf(chosenFor(few.path(), "time=10min"), keys), "backbone-classifier dinov2-small on");
        QVERIFY(chosenFor(tinyClasses(), {}).choices.empty());
    }

    void tinyImagesGetLessTime()
    {
        const auto secondsFor = [](cv::Size size) {
            Dataset dataset;
            dataset.samples.resize(60'000);
            for (Sample& sample : dataset.samples)
                sample.image.size = size;
            return defaultSecondsFor(dataset);
        };
        QCOMPARE(secondsFor({4900, 3600}), 30'000.0);
        QCOMPARE(secondsFor({96, 96}), 30'000.0);
        QCOMPARE(secondsFor({24, 24}), 1'875.0);
        QCOMPARE(secondsFor({8, 8}), 600.0);
    }

    void whatTheUserHasSetStays()
    {
        QVERIFY(chosenFor(m_spots.path(), "model=convnet").network.empty());
        QVERIFY(chosenFor(m_spots.path(), "filters=8").network.empty());
        QCOMPARE(valuesOf(chosenFor(m_spots.path(), "weights=none"), "model"), "convnet");
        QCOMPARE(valuesOf(chosenFor(m_spots.path(), "resolution=64 batch=4 flip=none steps=7"),
                          "backbone resolution batch flip steps last_fit"),
                 "convnext-tiny 64 4 none 7 auto");
    }

    void aModelThatCannotBeHadOrDoesNotFitIsPassedOverAloud()
    {
        const AutoSettings offline = chosenFor(m_spots.path(), {}, false);
        QCOMPARE(valuesOf(offline, "model"), "convnet");
        VERIFY_CONTAINS(offline.warnings.at(0).text, "need no download");

        const AutoSettings roomy = chosenFor(m_spots.path(), {});
        QVERIFY(roomy.warnings.empty());
        const Bytes limit =
            localDevice(DeviceName()).runtime + 300 * MiB; // ConvNeXt's state alone has 400 MiB.
        const AutoSettings tight = chosenFor(m_spots.path(), fill("memory=%1MiB", limit / MiB));
        QVERIFY(tight.network != roomy.network);
        VERIFY_CONTAINS(tight.warnings.at(0).text, "does not fit");
    }

    void withoutATimeNothingDependsOnTheMachine()
    {
        const Dataset dataset = datasetAt(m_spots.path());
        const auto choicesOn = [&](const DeviceProfile& device) {
            const auto unknown = [](nn::Precision) -> Speed {
                throw std::logic_error("the speed was asked for");
            };
            return chooseSettings(settingsWith(m_spots.path()), dataset, {device, unknown}).settings;
        };
        QVERIFY(choicesOn(localDevice(DeviceName())).steps > 0);
        QVERIFY(choicesOn(localDevice(DeviceName())) == choicesOn(presetDevice("gpu-8gb")));
    }

    void bf16IsTakenOnlyForATimeAndWhereItIsFaster()
    {
        const DeviceProfile device = localDevice(DeviceName());
        if (!device.accelerator->mayGainFromBf16())
            QSKIP("This processor has no bf16.");
        const auto chosen = [&](const QString& data, const QString& assignments, double gain) {
            const auto speed = [&](nn::Precision precision) {
                ProbeTimes probes{};
                probes.fill(precision == nn::Precision::Bf16 ? 0.003 / gain : 0.003);
                return Speed(probes, false, 0);
            };
            return chooseSettings(settingsWith(data, assignments), datasetAt(data), {device, speed});
        };
        const AutoSettings fast = chosen(tinyObjects(), "time=10min", 2);
        const AutoSettings given = chosen(tinyObjects(), "time=10min precision=fp32", 2);
        QCOMPARE(valuesOf(fast, "precision"), "bf16");
        QCOMPARE(valuesOf(given, "precision"), "fp32");
        VERIFY_NEAR(1.0 * fast.settings.steps / given.settings.steps, 2, 0.2);
        QCOMPARE(valuesOf(chosen(tinyObjects(), "time=10min", 1.05), "precision"), "auto");
        QCOMPARE(valuesOf(chosen(tinyObjects(), {}, 2), "precision"), "auto");
        QCOMPARE(valuesOf(chosen(m_spots.path(), "time=10min", 2), "precision"), "auto");
    }

    void onlyFewLabelsThatHeadroomHasSplitGetALastFit()
    {
        const Settings settings = chosenFor(m_spots.path(), "time=10min").settings;
        VERIFY_NEAR(*settings.lastFit, 0.75 * settings.steps, 1);
        QVERIFY(chosenFor(m_spots.path(), "time=10min patience=3").settings.lastFit.isAuto());
        const Folder split;
        copyFolder(m_spots.path(), split / "train");
        copyFolder(m_spots.path(), split / "val");
        QVERIFY(chosenFor(split.path(), "time=10min").settings.lastFit.isAuto());
    }

    void classesAreFlippedOnlyAlongAxesThatDoNotTellThemApart()
    {
        const auto flipFor = [](const Draw& draw) {
            const Folder folder;
            drawClasses(folder, 30, draw);
            return valuesOf(chosenFor(folder.path(), "model=convnet"), "flip");
        };
        QCOMPARE(flipFor(drawSpot), "both");
        QCOMPARE(flipFor(arrowsAlong({1, 0})), "auto");
        QCOMPARE(flipFor(arrowsAlong({0, 1})), "horizontal");
        QCOMPARE(flipFor([](cv::Mat& image, int tag, cv::RNG& random) {
                     image.rowRange(0, 30) += 100; // the sky
                     drawSpot(image, tag, random);
                 }),
                 "horizontal");
    }

    void aChanceAsymmetryAmongTheFirstImagesDoesNotRuleOutFlips()
    {
        // Of 96 training images a class, every fourth is looked at first. A third of those happen to point
        // one way.
        int drawn = 0;
        const Folder folder;
        drawClasses(folder, 120, [&](cv::Mat& image, int tag, cv::RNG& random) {
            const int numberInClass = drawn++ / 2;
            (numberInClass % 12 == 0 ? arrowsAlong({1, 0}) : drawSpot)(image, tag, random);
        });
        QCOMPARE(valuesOf(chosenFor(folder.path(), "model=convnet"), "flip"), "both");
    }

    void thinMasksKeepTheirPixels()
    {
        const auto framingFor = [](int width) {
            const Folder folder;
            for (int index = 0; index < 5; ++index) {
                cv::Mat mask = cv::Mat::zeros(640, 640, CV_8U);
                mask.colRange(50 * index + 10, 50 * index + 10 + width) = 255;
                folder.writeImage(fill("images/%1.png", index), mask / 2);
                folder.writeImage(fill("masks/%1.png", index), mask);
            }
            return std::pair(datasetAt(folder.path()).survey.thickness,
                             valuesOf(chosenFor(folder.path(), "time=1min"), "resolution tile"));
        };
        QCOMPARE(framingFor(3), std::pair(3.0, QString("native 128")));
        QCOMPARE(framingFor(200), std::pair(200.0, QString("160 auto")));
    }

    void aUNetTakesNoBatchStatisticsOfDarkAndBrightFields()
    {
        const auto normFor = [](int brightField) {
            const Folder folder;
            for (int index = 0; index < 10; ++index) {
                cv::Mat mask = cv::Mat::zeros(32, 32, CV_8U);
                mask.colRange(index, index + 8) = 255;
                folder.writeImage(fill("images/%1.png", index), mask / 5 + index % 2 * brightField);
                folder.writeImage(fill("masks/%1.png", index), mask);
            }
            return *makeRecipe(settingsWith(folder.path()), datasetAt(folder.path())).settings.norm;
        };
        QCOMPARE(normFor(200), nn::Norm::Group);
        QCOMPARE(normFor(30), nn::Norm::Batch);
    }

    void smallBoxesKeepTheirPixelsAndLargeOnesStayWhole()
    {
        const auto framingFor = [](int side, const char* assignments = "time=5min") {
            const Folder folder;
            for (int index = 0; index < 5; ++index) {
                folder.writeImage(fill("images/%1.png", index),
                                  cv::Mat(1000, 1000, CV_8U, cv::Scalar(40 * index)));
                folder.write(fill("labels/%1.txt", index), fill("0 0.5 0.5 %1 %1\n", side / 1000.0).toUtf8());
            }
            return valuesOf(chosenFor(folder.path(), assignments), "model resolution tile mosaic");
        };
        QCOMPARE(framingFor(12), "faster-rcnn native 256 0.5");
        QCOMPARE(framingFor(400), "faster-rcnn 256 auto auto");

        // An SSD's own 320 pixels would leave 4 of the 12.
        QCOMPARE(framingFor(12, "model=ssd"), "ssd native 192 0.5");
        QCOMPARE(framingFor(40, "model=ssd"), "ssd auto auto 0.5");
        QCOMPARE(framingFor(12, "model=ssd resolution=320"), "ssd 320 auto 0.5");
        QCOMPARE(framingFor(12, "model=ssd anchor_scales=4"), "ssd auto auto 0.5");
    }

    void onlyAnimalsSeenFromAboveAreRotatedFreely()
    {
        const auto choiceFor = [](int headings) {
            const Folder folder;
            QString table = "scorer,a,a,a,a\nbodyparts,snout,snout,tail,tail\ncoords,x,y,x,y\n";
            for (int index = 0; index < 20; ++index) {
                const double angle = 2 * std::numbers::pi * index / headings;
                const QString name = fill("labeled-data/video/img%1.png", index);
                folder.writeImage(name, cv::Mat(480, 640, CV_8U, cv::Scalar(10 * index)));
                table += fill("%1,300,200,%2,%3\n", name, cvRound(300 + 120 * std::cos(angle)),
                              cvRound(200 + 120 * std::sin(angle)));
            }
            folder.write("labeled-data/video/CollectedData_a.csv", table.toUtf8());
            return valuesOf(chosenFor(folder.path(), "time=10min"), "model rotate tile");
        };
        QCOMPARE(choiceFor(8), "hourglass 180 160");
        QCOMPARE(choiceFor(2), "backbone-pose auto 160"); // to the left and to the right
    }

    void adviceKeepsTheNetworkThatItWasPlannedFor()
    {
        const AutoSettings chosen = chosenFor(m_spots.path(), {});
        const std::vector<Advice> advice = chosen.keepingNetwork(
            {{.changes = {{"backbone", "resnet18"}}}, {.changes = {{"memory", "2GiB"}}}});
        QCOMPARE(advice[0].changes.at("backbone"), "resnet18");
        QCOMPARE(advice[0].changes.at("resolution"), chosen.network.at("resolution"));
        QCOMPARE(advice[1].changes.size(), 1U);
    }

private:
    Folder m_spots;
};

HEADROOM_SUITE(TestAutoSettings);
#include "test_auto_settings.moc"
