#include "core/base/text.h"
#include "core/devices/gpu_pool.h"
#include "core/export/export.h"
#include "core/io/files.h"
#include "tests/simulated/gpu/counts.h"
#include "tests/support/poses.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <opencv2/imgcodecs.hpp>
#include <opencv2/videoio.hpp>

using namespace headroom;
using namespace headroom::test;
using Status = Outcome::Status;

namespace {

constexpr const char* gpuName = "Simulated orin-nano-8gb";

struct Model {
    const char* name;
    QString (*data)();
    const char* settings;
};

const std::array models{
    Model{"mlp", tinyClasses, "model=mlp dropout=0.2 batch=8"},
    Model{"convnet", tinyClasses, "model=convnet filters=8 batch=8 norm_group=4"},
    Model{"resnet", tinyClasses, "model=resnet weights=none batch=8 norm_group=4"},
    Model{"unet", tinyMasks, "filters=4 batch=4 norm_group=2"},
    Model{"unet in tiles", tinyMasks, "filters=4 batch=4 resolution=100 tile=64"},
    Model{"flow-unet", tinyObjects, "filters=4 batch=4 resolution=native crop=32 tile=64"},
    Model{"faster-rcnn", tinyBoxes,
          "model=faster-rcnn backbone=mobilenet weights=none filters=16 rois=32 batch=2"},
    Model{"ssd in tiles", tinyBoxes, "model=ssd weights=none filters=24 batch=4 tile=64"},
    Model{"centernet", tinyHerds, "filters=8 batch=4 crop=48"},
    Model{"leap", tinyPoses, "model=leap filters=8 batch=4"},
    Model{"hourglass in tiles", tinyPoses, "model=hourglass filters=16 batch=4 resolution=96 tile=64"}};

void addModels(const QStringList& precisions)
{
    QTest::addColumn<QString>("data");
    QTest::addColumn<QString>("settings");
    for (const Model& model : models) {
        for (const QString& precision : precisions)
            QTest::addRow("%s in %s", model.name, qPrintable(precision))
                << model.data() << fill("%1 precision=%2 steps=4 ", model.settings, precision);
    }
}

/// Frames of a moving dot, which differ from each other.
QString writeVideo(const Folder& folder, int frames)
{
    const QString path = folder / "dot.avi";
    cv::VideoWriter writer(path.toStdString(), cv::CAP_OPENCV_MJPEG,
                           cv::VideoWriter::fourcc('M', 'J', 'P', 'G'), 10, {64, 48});
    for (int index = 0; index < frames; ++index) {
        cv::Mat frame = cv::Mat::zeros(48, 64, CV_8UC3);
        frame({index % 56, index % 40, 6, 6}) = cv::Scalar::all(255);
        writer << frame;
    }
    return path;
}

/// Writes model.safetensors, with a ResNet-18 for colour images and, like timm's, no word of Headroom.
void writeResNet18(const Folder& folder)
{
    for (int index = 0; index < 8; ++index) {
        cv::Mat image(32, 32, CV_8UC3);
        cv::RNG(index + 1).fill(image, cv::RNG::UNIFORM, 0, 255);
        folder.writeImage(fill("colours/kind%1/%2.png", index % 2, index), image);
    }
    Trial pretrained;
    pretrained.start(folder / "colours",
                     "model=resnet weights=none resolution=64 batch=4 steps=1 device=cpu");
    exportModel({pretrained.folder()}, {ExportFormat::Safetensors, folder / "model.safetensors"});

    QByteArray file = readFile(folder / "model.safetensors");
    const auto length = qFromLittleEndian<qint64>(file.constData());
    QJsonObject header = QJsonDocument::fromJson(file.mid(8, length)).object();
    header.remove("__metadata__");
    file.replace(8, length, QJsonDocument(header).toJson(QJsonDocument::Compact).leftJustified(length, ' '));
    folder.write("model.safetensors", file);
}

} // namespace

class TestGpuRuns : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("SIMULATED_GPU", "orin-nano-8gb"); }

    void aPausedRunEndsWithTheSameBits_data() { addModels({"fp32", "fp16"}); }

    void aPausedRunEndsWithTheSameBits()
    {
        QFETCH(const QString, data);
        QFETCH(const QString, settings);
        Trial straight;
        const Outcome expected = straight.start(data, settings);
        QVERIFY2(expected.status == Status::Finished, qPrintable(expected.error));
        QCOMPARE(straight.run().execution.device, gpuName);
        QCOMPARE(expected.recoveries, 0);
        QVERIFY(expected.gpuPeakBytes <= expected.predictedGpuPeakBytes.value_or(0) + 64 * MiB);

        Trial paused;
        paused.options.stopAt = 2;
        QCOMPARE(paused.start(data, settings).status, Status::Paused);
        QCOMPARE(paused.resume().weightsDigest, expected.weightsDigest);
        QCOMPARE(paused.metricLog(), straight.metricLog());
    }

    /// The GPU takes its images in batches, and the CPU one at a time.
    void itScoresAsTheCpuDoes_data() { addModels({"fp32"}); }

    void itScoresAsTheCpuDoes()
    {
        QFETCH(const QString, data);
        QFETCH(const QString, settings);
        Trial trial;
        const Outcome outcome = trial.start(data, settings);
        const Validation onCpu = evaluationOf(trial.folder(), {"device=cpu"}).validation;
        const Evaluation onGpu = evaluationOf(trial.folder());
        QCOMPARE(onGpu.device, gpuName);
        for (const Validation& validation :
             {onGpu.validation, outcome.progress.best.value_or(Validation())}) {
            VERIFY_NEAR(validation.loss, onCpu.loss, 1e-2 * onCpu.loss);
            VERIFY_NEAR(validation.score, onCpu.score, 1e-2 * std::max(onCpu.score, 1.0));
        }
    }

    void aRunMovesBetweenTheCpuAndTheGpu()
    {
        const QString settings = "filters=4 batch=4 norm_group=2 steps=6 precision=fp32 ";
        Trial stayed;
        stayed.start(tinyMasks(), settings + "device=cpu");

        Trial moved;
        moved.options.stopAt = 2;
        moved.start(tinyMasks(), settings + "device=cpu");
        const RunControl control;
        launch(ResumedRun{moved.folder(), {"device=cuda:0"}}, {.stopAt = 4}, control,
               [](const TrainingEvent&) {});
        QCOMPARE(moved.run().execution.device, gpuName);
        QCOMPARE(moved.resume("device=cpu").status, Status::Finished);
        VERIFY_CONTAINS(moved.notices, "but not to the last bit");
        QCOMPARE(moved.losses().size(), 6U);
        for (std::size_t step = 0; step < 6; ++step)
            VERIFY_NEAR(moved.losses()[step], stayed.losses()[step], 1e-3);
    }

    void halfPrecisionEndsWithTheGpu()
    {
        Trial trial;
        trial.options.stopAt = 2;
        trial.start(tinyMasks(), "filters=4 steps=4");
        QCOMPARE(*trial.run().recipe.settings.precision, nn::Precision::Fp16);
        QCOMPARE(trial.resume("device=cpu").status, Status::Finished);
        QCOMPARE(*trial.run().recipe.settings.precision, nn::Precision::Fp32);
    }

    void pretrainedBackbonesTrainAsOnTheCpu_data()
    {
        QTest::addColumn<QString>("data");
        QTest::addColumn<QString>("settings");
        QTest::newRow("resnet") << tinyClasses() << "model=resnet batch=4 resolution=32";
        QTest::newRow("cached features")
            << tinyClasses() << "model=resnet batch=4 resolution=32 freeze=on last_fit=1";
        QTest::newRow("faster-rcnn") << tinyBoxes()
                                     << "model=faster-rcnn backbone=resnet18 filters=16 rois=32 batch=2";
        QTest::newRow("ssd") << tinyBoxes() << "model=ssd backbone=resnet18 filters=24 batch=2";
        QTest::newRow("backbone-unet") << tinyMasks() << "backbone=resnet18 filters=4 batch=4";
        QTest::newRow("backbone-flow-unet")
            << tinyObjects() << "backbone=resnet18 filters=4 batch=4 resolution=native";
        QTest::newRow("backbone-centernet") << tinyHerds() << "backbone=resnet18 filters=8 batch=4";
        QTest::newRow("backbone-pose") << tinyPoses() << "backbone=resnet18 filters=8 batch=4";
    }

    void pretrainedBackbonesTrainAsOnTheCpu()
    {
        QFETCH(const QString, data);
        QFETCH(const QString, settings);
        const Folder folder;
        writeResNet18(folder);

        const auto lossesWith = [&](const QString& machine) {
            Trial trial;
            trial.start(data, fill("%1 weights=%2 pretrained=on steps=2 lr=1e-5 %3", settings,
                                   folder / "model.safetensors", machine));
            return trial.run().recipe.isPretrained() ? trial.losses() : std::vector<double>();
        };
        const std::vector<double> onCpu = lossesWith("device=cpu");
        QCOMPARE(onCpu.size(), 2U);
        for (const auto& [precision, tolerance] :
             {std::pair{"precision=fp32", 1e-3}, {"precision=fp16", 5e-2}}) {
            const std::vector<double> onGpu = lossesWith(precision);
            QCOMPARE(onGpu.size(), 2U);
            VERIFY_NEAR(onGpu.back(), onCpu.back(), tolerance * onCpu.back());
        }
    }

    void aVideoIsPredictedInBatches()
    {
        constexpr int frames = 300; // a whole batch and a part of one
        Trial trial;
        trial.start(tinyPoses(), "model=leap filters=8 norm=none steps=4 precision=fp32");
        const Folder folder;
        const QString video = writeVideo(folder, frames);
        predict({trial.folder(), {}, {"device=cpu"}}, {video, folder / "cpu"}, {});
        const std::int64_t before = simulated::launchesOf("convolution");
        predict({trial.folder()}, {video, folder / "gpu"}, {});
        // LEAP has 13 convolutions, and the warm-up two.
        QVERIFY(simulated::launchesOf("convolution") - before < 3 * 13);

        const std::vector<QJsonObject> expected = jsonLinesOf(folder / "cpu/predictions.jsonl");
        const std::vector<QJsonObject> lines = jsonLinesOf(folder / "gpu/predictions.jsonl");
        QCOMPARE(std::ssize(lines), frames);
        for (int index = 0; index < frames; ++index) {
            QCOMPARE(lines[index]["frame"].toInt(), index);
            const auto scoreOf = [](const QJsonObject& line) { return line["points"][0][0][2].toDouble(); };
            VERIFY_NEAR(scoreOf(lines[index]), scoreOf(expected[index]), 1e-3 * scoreOf(expected[index]));
        }
    }

    void aFolderOfSeveralSizesKeepsItsOrder()
    {
        Trial trial;
        trial.start(tinyMasks(), "filters=4 resolution=native steps=10 precision=fp32");
        const Folder folder;
        cv::RNG random(1);
        for (int index = 0; index < 7; ++index) {
            cv::Mat image(32 + index / 3 * 8, 40, CV_8U);
            random.fill(image, cv::RNG::UNIFORM, 0, 255);
            folder.writeImage(fill("images/%1.png", index), image);
        }
        folder.write("images/4.png", "damaged");
        for (const char* const device : {"cpu", "cuda"}) {
            const PredictionSummary summary = predict({trial.folder(), {}, {fill("device=%1", device)}},
                                                      {folder / "images", folder / device}, {});
            QCOMPARE(summary.predictions, 6);
            QCOMPARE(summary.problems.size(), 1U);
        }
        for (const int index : {0, 1, 2, 3, 5, 6}) {
            const auto maskOn = [&](const char* device) {
                return cv::imread((folder / fill("%1/masks/%2.png", device, index)).toStdString(),
                                  cv::IMREAD_GRAYSCALE);
            };
            QVERIFY(cv::countNonZero(maskOn("cuda") != maskOn("cpu")) <= 2);
        }
    }

    void validationWaitsOnceForEachBatch()
    {
        Trial trial;
        std::int64_t waits = 0;
        trial.onEvent = [&](const TrainingEvent& event, RunControl&) {
            const auto* const change = std::get_if<PhaseChanged>(&event);
            if (change && change->phase == Phase::Validating)
                waits -= gpu_pool::activity().value_or(DeviceActivity()).waits;
            if (std::holds_alternative<Validated>(event))
                waits += gpu_pool::activity().value_or(DeviceActivity()).waits;
        };
        trial.start(tinyPoses(), "model=leap filters=8 steps=1");
        QCOMPARE(trial.run().execution.inferenceBatch, 8); // all there are
        QCOMPARE(waits, 1);
    }
};

HEADROOM_SUITE(TestGpuRuns);
#include "test_gpu_runs.moc"
