// What `predict` and `export` write. tests/bench/exports.py runs the ONNX files.

#include "core/export/export.h"
#include "core/inference/folder_inputs.h"
#include "core/io/files.h"
#include "core/media/frames/video.h"
#include "tests/support/datasets.h"
#include "tests/support/poses.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QJsonArray>
#include <QRegularExpression>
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

class TestPredictionWriters : public QObject {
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
                QCOMPARE(std::ssize(dataset.samples[index].annotations.boxes()), expected.size());
                for (int number = 0; const Box& box : dataset.samples[index].annotations.boxes()) {
                    const QJsonValue truth = expected[number++];
                    QCOMPARE(dataset.profile.classes[box.classIndex], truth["class"].toString());
                    // VOC has whole pixels, and widens a thinner box to one.
                    const double rounding =
                        std::min(box.bounds.width(), box.bounds.height()) > 1 ? 0.501 : 1.501;
                    for (int edge = 0; const float place : {box.bounds.left, box.bounds.top, box.bounds.right,
                                                            box.bounds.bottom}) {
                        const double wanted = truth["xyxy"][edge++].toDouble();
                        VERIFY_NEAR(place, wanted, format == Voc ? rounding : 0.002);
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
        const ProgressMonitor monitor{stop.get_token(), [&](std::int64_t done, std::int64_t) {
                                          if (done == 12)
                                              stop.request_stop();
                                      }};
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, predict({trial.folder()},
                               {poseFile("clip.mp4"), folder.path(), 0, {Coco, Yolo, Drawn}}, monitor));
        const std::unique_ptr<Video> drawn = openVideo(folder / "incomplete/drawn.mp4");
        int frames = 0;
        for (cv::Mat frame; drawn->read(frame); ++frames) { // The clip's frames are grey, and ever brighter.
            std::vector<uchar> values = frame.reshape(1, 1);
            std::ranges::sort(values);
            VERIFY_NEAR(values[values.size() / 2], 8 * frames, 7);
            QVERIFY(values.back() > 8 * frames + 60); // the skeleton
        }
        QCOMPARE(frames, 12);
        const QJsonArray results = readJsonDocument(folder / "incomplete/coco-results.json").array();
        QCOMPARE(results.size(), 12);
        QCOMPARE(results[11]["image_id"], 11);
        VERIFY_NEAR(results[11]["keypoints"][4].toDouble(),
                    jsonLinesOf(folder / "incomplete/predictions.jsonl")[11]["points"][0][1][1].toDouble(),
                    1e-3);
        QCOMPARE(readFile(folder / "incomplete/labels/000011.txt"), ""); // It is sure of no point.
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), {"incomplete"});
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

    void masksBesideTheirImagesAreNotPredicted()
    {
        const Folder folder;
        writeImages(folder, {"data/a/1.png", "data/a/2.png", "data/b/3.png"});
        const QStringList labels{"cell_cp_masks.png", "cell_flows.tif", "cell_masks.png"};
        const QStringList images{"bottle.png", "bottle_label.png", "carnival_masks.png",
                                 "cell.tif",   "cell_masks.jpg",   "day2/cell_masks.png"};
        for (const QString& name : labels + images)
            writeImages(folder, {"new/" + name});
        QCOMPARE(listInputs(folder / "new", {}).images, images);

        Trial trial;
        trial.start(folder / "data", "model=mlp steps=1");
        const PredictionSummary summary = predict({trial.folder()}, {folder / "new", folder / "out"}, {});
        QCOMPARE(summary.predictions, images.size());
        QCOMPARE(summary.problems.size(), 1);
        QCOMPARE(summary.problems[0].file, folder / "new/cell_cp_masks.png");
        VERIFY_CONTAINS(summary.problems[0].message, "3 files");
        const PredictionRequest alone{folder / "new/cell_masks.png", folder / "alone"};
        QCOMPARE(predict({trial.folder()}, alone, {}).predictions, 1);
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

    void cocoIdsComeFromTheRunsDatasetOrAreAnnounced()
    {
        const Folder data;
        writeImages(data, {"a.png", "b.png", "c.png"});
        data.write("labels.json", json(R"({'categories': [{'id': 7, 'name': 'cat'}],
            'images': [{'id': 100, 'file_name': 'a.png'}, {'id': 101, 'file_name': 'b.png'}, {'id': 102, 'file_name': 'c.png'}],
            'annotations': [{'image_id': 100, 'category_id': 7, 'bbox': [2, 2, 16, 16]},
                            {'image_id': 101, 'category_id': 7, 'bbox': [9, 2, 16, 16]}]})"));
        Trial trial;
        trial.start(data.path(), "model=ssd weights=none filters=8 steps=1 batch=2");

        const Folder folder;
        folder.write("x/y/new/renamed.png", readFile(data / "b.png"));
        folder.writeImage("x/y/new/a.png", cv::Mat::zeros(20, 40, CV_8UC3)); // only a namesake
        Notices notices;
        predict({trial.folder(), {}, {}, [&](const Notice& notice) { notices.push_back(notice); }},
                {folder / "x/y/new", folder / "out", {}, {Coco}}, {});
        const QJsonDocument listed = readJsonDocument(folder / "out/coco-images.json");
        QCOMPARE(listed["images"][0]["id"], 1);
        QCOMPARE(listed["images"][1]["id"], 101);
        QCOMPARE(listed["categories"][0]["id"], 7);
        QCOMPARE(nameOf(notices.at(0).kind), "invented-ids");
        VERIFY_CONTAINS(notices.at(0).text, "1 of the 2");
    }

    void labelsWithoutScoresAreTheConfidentOnes()
    {
        const Folder data;
        copyFolder(tinyBoxes(), data.path());
        QFile::remove(data / "classes.txt");
        data.write("data.yaml", R"(names: ["new\nline", "del\x7f"])");
        Trial trial;
        trial.start(data.path(),
                    "model=ssd weights=none filters=16 resolution=native batch=4 lr=0.005 steps=40");
        const Folder folder;
        const PredictionSummary summary =
            predict({trial.folder()}, {data / "images", folder.path(), {}, {Yolo}}, {});
        int faint = 0;
        for (const QJsonObject& line : linesOf(summary)) {
            const QJsonArray boxes = line["boxes"].toArray();
            const auto confident = std::count_if(boxes.begin(), boxes.end(), [](const QJsonValue& box) {
                return box["score"].toDouble() >= 0.5;
            });
            faint += static_cast<int>(boxes.size() - confident);
            const QString name = QFileInfo(line["path"].toString()).baseName();
            QCOMPARE(readFile(folder / fill("labels/%1.txt", name)).count('\n'), confident);
        }
        QVERIFY(faint > 0);
        QCOMPARE(readFile(folder / "classes.txt"), "new line\ndel\x7f\n");
        QCOMPARE(readFile(folder / "data.yaml"), R"(names: ["new\u000aline","del\u007f"])"
                                                 "\n");
    }

    void tilesAreOnlyEverTheUsersChoice()
    {
        Trial trial;
        trial.start(tinyMasks(), "filters=16 resolution=native steps=1");
        const Folder folder;
        const QString image = folder.writeImage("large.png", cv::Mat::zeros(1000, 1200, CV_8U));
        ModelChoice model{trial.folder(), {}, {fill("memory=%1MiB", Machine().residentBytes() / MiB + 130)}};
        const QString refusal = errorOf([&] { predict(model, {image, folder / "out"}, {}); });
        VERIFY_CONTAINS(refusal, "It also fits with tile=");
        QVERIFY(!QFileInfo::exists(folder / "out"));

        model.overrides.append(QRegularExpression(R"(tile=\d+)").match(refusal).captured());
        predict(model, {image, folder / "out"}, {});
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

HEADROOM_SUITE(TestPredictionWriters);
#include "test_prediction_writers.moc"
