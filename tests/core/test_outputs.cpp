// What `predict` and `export` write. tests/bench/exports.py runs the ONNX files.

#include "core/base/files.h"
#include "core/data/frames/video.h"
#include "core/export/export.h"
#include "tests/support/datasets.h"
#include "tests/support/poses.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QJsonArray>
#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

using enum OutputFormat;

std::vector<QJsonObject> linesOf(const PredictionSummary& summary)
{
    return jsonLinesOf(summary.file);
}

} // namespace

class TestOutputs : public QObject {
    Q_OBJECT

private slots:
    void boxesReadBackInEachFormat()
    {
        Trial trial;
        trial.start(tinyBoxes(),
                    "model=ssd weights=none filters=16 resolution=native batch=4 lr=0.005 steps=40");
        for (const OutputFormat format : {Yolo, Voc, Csv}) {
            const Folder folder;
            const PredictionSummary summary =
                predict({trial.folder()}, {tinyBoxes() + "/images", folder.path(), 0.1, {format}}, {});
            if (format == Csv) // A table with scores would be passed over.
                folder.write("predictions.csv", readFile(summary.written.at(Csv)).replace("score", "other"));
            copyFolder(tinyBoxes() + "/images", folder / "images");
            const Dataset dataset = datasetAt(folder.path());
            const std::vector<QJsonObject> lines = linesOf(summary);
            QCOMPARE(dataset.samples.size(), lines.size());
            QVERIFY(dataset.classCounts().at(0) > 0);
            for (std::size_t index = 0; index < lines.size(); ++index) {
                const QJsonArray expected = lines[index]["boxes"].toArray();
                QCOMPARE(std::ssize(dataset.samples[index].boxes), expected.size());
                for (int number = 0; const Box& box : dataset.samples[index].boxes) {
                    const QJsonValue truth = expected[number++];
                    QCOMPARE(dataset.profile.classes[box.classIndex], truth["class"].toString());
                    for (int edge = 0; const float place : {box.bounds.left, box.bounds.top, box.bounds.right,
                                                            box.bounds.bottom}) {
                        const double wanted = truth["xyxy"][edge++].toDouble();
                        VERIFY_NEAR(place, wanted, format == Voc ? 0.501 : 0.002);
                    }
                }
            }
        }
    }

    void outlinesCoverTheirMask()
    {
        Trial trial;
        trial.start(tinyMasks(), "filters=8 steps=60 mask_values=binary");
        const Folder folder;
        const PredictionSummary summary =
            predict({trial.folder()}, {tinyMasks() + "/images", folder.path(), 0, {Yolo}}, {});
        copyFolder(tinyMasks() + "/images", folder / "images");
        const std::int64_t predicted = datasetAt(folder.path()).classCounts().at(1);
        QVERIFY(QDir(summary.written.at(Masks)).removeRecursively());
        const std::int64_t outlined = datasetAt(folder.path(), "task=segment").classCounts().at(1);
        QVERIFY(predicted > 1000);
        QVERIFY(outlined >= predicted && outlined < predicted * 11 / 10); // Holes are filled.
    }

    void aVideoIsDrawnAndStaysWholeWhenCancelled()
    {
        Trial trial;
        trial.start(tinyPoses(), "filters=4 steps=1");
        const Folder folder;
        std::stop_source stop;
        const Monitor monitor{stop.get_token(), [&](std::int64_t done, std::int64_t) {
                                  if (done == 12)
                                      stop.request_stop();
                              }};
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, predict({trial.folder()},
                               {poseFile("clip.mp4"), folder.path(), 0, {Coco, Yolo, Drawn}}, monitor));
        const std::unique_ptr<Video> drawn = openVideo(folder / "drawn.mp4");
        int frames = 0;
        for (cv::Mat frame; drawn->read(frame); ++frames) { // The clip's frames are grey, and ever brighter.
            std::vector<uchar> values = frame.reshape(1, 1);
            std::ranges::sort(values);
            VERIFY_NEAR(values[values.size() / 2], 8 * frames, 7);
            QVERIFY(values.back() > 8 * frames + 60); // the skeleton
        }
        QCOMPARE(frames, 12);
        const QJsonArray results = readJsonDocument(folder / "coco-results.json").array();
        QCOMPARE(results.size(), 12);
        QCOMPARE(results[11]["image_id"], 11);
        VERIFY_NEAR(results[11]["keypoints"][4].toDouble(),
                    jsonLinesOf(folder / "predictions.jsonl")[11]["points"][0][1][1].toDouble(), 1e-3);
        QCOMPARE(readFile(folder / "labels/000011.txt").count(' '), 4 + 4 * 3);
    }

    void badFilesAreSkippedAndNamesStayText()
    {
        const Folder folder;
        writeImages(folder,
                    {"data/=1+1/1.png", "data/=1+1/2.png", "data/=b/3.png", "new/a.png", "new/a.jpg"});
        folder.write("new/broken.png", "no image");
        folder.write("new/clip.mp4", "a video");
        Trial trial;
        trial.start(folder / "data", "model=mlp steps=1");
        const PredictionSummary summary =
            predict({trial.folder()}, {folder / "new", folder / "out", 0, {Csv, Drawn}}, {});
        QCOMPARE(summary.problems.size(), 2);
        QCOMPARE(summary.problems[0].file, folder / "new/clip.mp4");
        QCOMPARE(summary.problems[1].file, folder / "new/broken.png");
        QCOMPARE(readFile(summary.written.at(Csv)).count("'="), 2);
        QCOMPARE(QDir(summary.written.at(Drawn)).entryList(QDir::Files), (QStringList{"a.jpg", "a.jpg.jpg"}));
        QVERIFY(probeImage(folder / "out/drawn/a.jpg").size == cv::Size(40, 20));
        VERIFY_CONTAINS(
            errorOf([&] { predict({trial.folder()}, {folder / "new", folder / "more", 0, {Voc}}, {}); }),
            "“voc” cannot hold");
    }

    void madeUpImageIdsDiffer()
    {
        const Folder folder;
        writeImages(folder, {"a/b/new/002.png", "a/b/new/a.png", "a/b/new/listed.png", "a/b/new/more/2.png"});
        folder.write(
            "a/b/new/labels.json",
            R"({"images": [{"id": 3, "file_name": "listed.png"}], "annotations": [], "categories": []})");
        Trial trial;
        trial.start(tinyBoxes(), "model=ssd weights=none filters=8 steps=1");
        predict({trial.folder()}, {folder / "a/b/new", folder / "out", 0, {Coco}}, {});
        std::map<QString, int> ids;
        const QJsonArray results = readJsonDocument(folder / "out/coco-results.json").array();
        for (const QJsonValue entry : results)
            ids[entry["file_name"].toString()] = entry["image_id"].toInt();
        QCOMPARE(ids, (std::map<QString, int>{
                          {"002.png", 2}, {"a.png", 4}, {"listed.png", 3}, {"more/2.png", 5}}));
    }

    void anImageThatDoesNotFitIsTiled()
    {
        Trial trial;
        trial.start(tinyMasks(), "filters=16 resolution=native steps=1");
        const Folder folder;
        const QString image = folder.writeImage("large.png", cv::Mat::zeros(1000, 1200, CV_8U));
        QString warnings;
        const auto within = [&](Bytes spare) {
            return ModelChoice{trial.folder(),
                               {},
                               {fill("memory=%1MiB", (Machine().residentBytes() + spare) / MiB)},
                               [&](const QString& text) { warnings += text; }};
        };
        QVERIFY_THROWS_EXCEPTION(NoRoom, predict(within(0), {image, folder / "none"}, {}));
        predict(within(130 * MiB), {image, folder / "out"}, {});
        VERIFY_CONTAINS(warnings, "overlapping tiles");
        QVERIFY(probeImage(folder / "out/masks/large.png").size == cv::Size(1200, 1000));
    }

    void exportedWeightsStartAnotherRun()
    {
        Trial first;
        first.start(tinyMasks(), "filters=4 norm=none steps=30");
        const Folder folder;
        exportModel({first.folder()}, {ExportFormat::Safetensors, folder / "new/model.safetensors"});
        Trial second;
        second.start(tinyMasks(), "filters=auto norm=auto steps=1 lr=1e-8 seed=5 weights=" +
                                      folder / "new/model.safetensors");
        VERIFY_NEAR(evaluationOf(second.folder()).validation.loss,
                    evaluationOf(first.folder()).validation.loss, 1e-4);
        VERIFY_CONTAINS(errorOf([&] {
                            exportModel({first.folder()}, {ExportFormat::Onnx, tinyMasks() + "/model.onnx"});
                        }),
                        "only reads");
    }
};

HEADROOM_SUITE(TestOutputs);
#include "test_outputs.moc"
