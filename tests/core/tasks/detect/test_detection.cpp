#include "core/base/text.h"
#include "core/devices/arena.h"
#include "core/io/files.h"
#include "core/planning/advice.h"
#include "core/tasks/detect/box_settings.h"
#include "core/tasks/parameters/parameter_table.h"
#include "tests/support/boxes.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

using namespace headroom;
using namespace headroom::test;

namespace {

constexpr const char* smallSsd = "model=ssd weights=none filters=24 batch=4 ";
constexpr const char* smallRcnn = "model=faster-rcnn backbone=mobilenet weights=none filters=16 rois=32 ";

/// One image with squares of 12 pixels, and a second like it.
void writeSpecks(const Folder& folder, cv::Size size, int count)
{
    cv::Mat image = cv::Mat::zeros(size, CV_8U);
    QString lines;
    for (int index = 0; index < count; ++index) {
        const cv::Rect speck(index * 53 % (size.width - 12), index * 37 % (size.height - 12), 12, 12);
        image(speck) = 255;
        const Bounds box = boundsOf(speck).resized(extentOf(size), {1, 1});
        lines += fill("0 %1 %2 %3 %4\n", box.centreX(), box.centreY(), box.width(), box.height());
    }
    for (const QString name : {"1", "2"}) {
        folder.writeImage(name + ".png", image);
        folder.write(name + ".txt", lines.toUtf8());
    }
}

std::vector<Advice> concernsOf(const Settings& settings, const Dataset& dataset)
{
    return concernsAbout(settings, makeRecipe(settings, dataset), dataset);
}

} // namespace

class TestDetection : public QObject {
    Q_OBJECT

private slots:
    void trainsAndPredictsInOriginalPixels_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::newRow("ssd") << smallSsd + QString("lr=0.005 resolution=64x96 steps=250");
        QTest::newRow("faster-rcnn on tiles") << smallRcnn + QString("lr=0.003 tile=64 batch=4 steps=120");
    }

    void trainsAndPredictsInOriginalPixels()
    {
        QFETCH(const QString, settings);
        Trial trial;
        const Outcome outcome = trial.start(tinyBoxes(), settings + " validate_every=1000");
        QCOMPARE(outcome.error, "");
        const double score = evaluationOf(trial.folder()).validation.metrics.overall.at("map50");
        QVERIFY2(score > 0.8, qPrintable(QString::number(score)));

        const Folder output;
        const Sample sample = datasetAt(tinyBoxes()).samples.at(3);
        const QString file =
            predict({trial.folder(), {}, {}, ignoreWarning}, {sample.image.path, output.path(), 0.15}, {})
                .file;
        const QJsonArray boxes = jsonLinesOf(file).front()["boxes"].toArray();
        QVERIFY(!boxes.isEmpty() && boxes.last()["score"].toDouble() >= 0.15);
        QVERIFY(std::ranges::any_of(sample.annotations.boxes(), [&](const Box& box) {
            return iou(box.bounds, boundsIn(boxes.first()["xyxy"])) > 0.5F &&
                   boxes.first()["class"] == (box.classIndex == 0 ? "bright" : "dark");
        }));
    }

    void aPausedRunEndsLikeOneThatRanThrough_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::newRow("ssd") << smallSsd + QString("tile=64");
        QTest::newRow("faster-rcnn") << smallRcnn;
    }

    void aPausedRunEndsLikeOneThatRanThrough()
    {
        QFETCH(QString, settings);
        settings += " steps=6 validate_every=4";
        Trial through;
        const Outcome expected = through.start(tinyBoxes(), settings + " workers=0");
        Trial paused;
        paused.options.stopAt = 3;
        QCOMPARE(paused.start(tinyBoxes(), settings).status, Outcome::Status::Paused);
        QCOMPARE(paused.resume().weightsDigest, expected.weightsDigest);
        QCOMPARE(paused.metricLog(), through.metricLog());
        QCOMPARE(through.losses().size(), 6U);
    }

    void anEditedBoxIsNoticedOnResume()
    {
        const Folder folder;
        copyFolder(tinyBoxes(), folder / "data");
        Trial trial;
        trial.options.stopAt = 1;
        trial.start(folder / "data", smallSsd + QString("steps=2"));
        folder.write("data/labels/1.txt", "1 0.5 0.5 0.2 0.2");
        VERIFY_CONTAINS(errorOf([&] { trial.resume(); }), "1.png: its labels have been edited");
    }

    void imagesWithoutObjectsAreNegativeExamples()
    {
        const Folder folder;
        writeSpecks(folder, {64, 64}, 1);
        for (const QString name : {"3", "4", "5"}) {
            folder.writeImage(name + ".png", cv::Mat::zeros(64, 64, CV_8U));
            folder.write(name + ".txt", "");
        }
        for (const char* const model : {smallSsd, smallRcnn}) {
            Trial trial;
            QCOMPARE(trial.start(folder.path(), model + QString("batch=1 steps=8")).status,
                     Outcome::Status::Finished);
            QVERIFY(std::ranges::min(trial.losses()) > 0);
        }
    }

    void aCrowdedImageStaysInsideThePlan()
    {
        const Folder folder;
        writeSpecks(folder, {640, 480}, 2000);
        const Dataset dataset = datasetAt(folder.path());
        const QString settings = smallRcnn + QString("batch=1 steps=1");
        const Recipe recipe = makeRecipe(settingsWith(folder.path(), settings), dataset);
        QCOMPARE(*recipe.settings.ofTask<BoxSettings>().maxBoxes, 4000);

        Trial trial;
        Plan plan;
        Bytes tensors = 0;
        trial.onEvent = [&](const TrainingEvent& event, RunControl&) {
            if (const auto* const started = std::get_if<RunStarted>(&event))
                plan = started->plan;
            tensors = std::holds_alternative<Validated>(event) ? arena::residentBytes() : tensors;
        };
        QCOMPARE(trial.start(folder.path(), settings).status, Outcome::Status::Finished);
        VERIFY_NEAR(tensors, plan.tensors, plan.tensors / 20);
    }

    void objectsThatAreTooSmallBringAnOfferOfTiles()
    {
        const Folder folder;
        writeSpecks(folder, {1920, 1080}, 20);
        const Dataset dataset = datasetAt(folder.path());
        const Settings settings = settingsWith(folder.path(), smallSsd + QString("resolution=300"));
        const std::vector<Advice> concerns = concernsOf(settings, dataset);
        QCOMPARE(concerns.size(), 1U);
        VERIFY_CONTAINS(concerns[0].describe(), "too small to find");
        QCOMPARE(assignmentsOf(concerns[0].changes), "resolution=native tile=512");
        QVERIFY(concernsOf(withChanges(settings, concerns[0].changes), dataset).empty());

        Trial trial;
        trial.start(folder.path(), smallSsd + QString("resolution=64 steps=1"));
        VERIFY_CONTAINS(trial.notices, "tile=512");
    }

    void anchorsThatMissBringAnOfferToFitThem()
    {
        const Dataset dataset = datasetAt(tinyBoxes());
        const Settings settings = settingsWith(tinyBoxes(), "anchor_scales=128,256");
        const std::vector<Advice> concerns = concernsOf(settings, dataset);
        QCOMPARE(concerns.size(), 1U);
        VERIFY_CONTAINS(concerns[0].text, "cover only 0%");
        QVERIFY(concernsOf(withChanges(settings, concerns[0].changes), dataset).empty());
    }

    void anchorsFollowTheResolution()
    {
        const Dataset dataset = datasetAt(tinyBoxes());
        const auto scalesAfter = [&](const QString& first, const Changes& changes) {
            const Settings before = settingsWith(tinyBoxes(), first);
            return parameter("anchor_scales")
                .text(withChanges(before, withFollowingChanges(changes, before, dataset)));
        };
        QCOMPARE(scalesAfter("anchor_scales=16,25", {{"resolution", "40"}}), "8,12.5");
        QCOMPARE(scalesAfter("anchor_scales=16,25 resolution=160", {{"resolution", "native"}}), "8,12.5");
        QCOMPARE(scalesAfter("anchor_scales=16,25", {{"tile", "32"}}), "16,25");
        QCOMPARE(scalesAfter("anchor_scales=16", {{"resolution", "40"}, {"anchor_scales", "20"}}), "20");
        QCOMPARE(scalesAfter("", {{"resolution", "40"}}), "auto");
    }

    void theAdviceKnowsRegionsAndRescalesAnchors()
    {
        const Dataset dataset = datasetAt(tinyBoxes());
        const DeviceProfile target{.hostCapacity = 64 * GiB, .runtime = 200 * MiB};
        const auto planOf = [&](const Settings& each) {
            return makePlan(makeRecipe(each, dataset), dataset, target);
        };
        QStringList offers;
        for (const QString hungry : {"rois=4096", "resolution=1024 anchor_scales=64,128"}) {
            Settings settings = settingsWith(tinyBoxes(), hungry + " batch=1 memory=1MiB");
            settings.memory = planOf(settings).host.peak();
            for (const Advice& advice : advise(settings, dataset, target, planOf(settings))) {
                QVERIFY(planOf(withChanges(settings, advice.changes)).fits());
                offers.append(assignmentsOf(advice.changes));
            }
        }
        for (const char* const offer :
             {"rois=2048", "anchor_scales=48,96 resolution=768", "backbone=mobilenet weights=auto"})
            VERIFY_CONTAINS(offers.join('\n'), offer);
    }

    void savedDetectorsKeepTheirNetworks_data()
    {
        QTest::addColumn<double>("loss");
        QTest::newRow("faster-rcnn") << 2.31484;
        QTest::newRow("ssd") << 5.89325;
    }

    /// Starting weights follow from the tensors' names and shapes, so the first loss stands for a checkpoint
    /// that is too large to keep here.
    void savedDetectorsKeepTheirNetworks()
    {
        QFETCH(const double, loss);
        Trial trial;
        copyFolder(HEADROOM_SOURCE "/tests/data/detectors-v1/" + QString(QTest::currentDataTag()),
                   trial.folder());
        QCOMPARE(trial.resume("data=" HEADROOM_SOURCE "/tests/data/detectors-v1/data").status,
                 Outcome::Status::Finished);
        VERIFY_NEAR(trial.losses().at(0), loss, 1e-3);
    }

    void fineTuningKeepsClassesByName()
    {
        Trial first;
        first.start(tinyBoxes(), smallSsd + QString("lr=0.005 steps=200 validate_every=1000"));
        const double score = evaluationOf(first.folder()).validation.score;

        // The same boxes, with the classes in another order and one more.
        const Folder folder;
        copyFolder(tinyBoxes(), folder / "data");
        folder.write("data/classes.txt", "dark\nnew\nbright");
        for (const QFileInfo& file : QDir(folder / "data/labels").entryInfoList(QDir::Files))
            writeFile(
                file.filePath(),
                readFile(file.filePath()).prepend('\n').replace("\n0 ", "\n2 ").replace("\n1 ", "\n0 "));
        Trial second;
        second.start(folder / "data", "steps=1 lr=1e-8 batch=32 weights=" + first.folder());
        VERIFY_CONTAINS(second.notices, "keeps 3 of its 4 outputs");
        QVERIFY(score > 0.3);
        VERIFY_NEAR(evaluationOf(second.folder()).validation.score, score, 0.15);
    }
};

HEADROOM_SUITE(TestDetection);
#include "test_detection.moc"
