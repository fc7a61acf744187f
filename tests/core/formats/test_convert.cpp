// Writes seeded random labels in each format, and reads them again. tests/bench/convert.py asks other tools.

#include "core/annotations/region.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/formats/convert.h"
#include "core/io/files.h"
#include "core/media/image_output.h"
#include "core/tasks/data_source.h"
#include "tests/support/datasets.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>

#include <opencv2/imgproc.hpp>

using namespace headroom;
using namespace headroom::test;

namespace {

LabelSchema schemaOf(const Dataset& dataset)
{
    return dataset.schema.value_or(LabelSchema());
}

/// Returns the notices, one on each line.
QString convert(const Dataset& dataset, const QString& format, const QString& folder)
{
    QString notices;
    convertDataset(dataset, writerNamed(format), folder, {},
                   [&](const Notice& notice) { notices += notice.text + '\n'; });
    return notices;
}

bool areEqual(const cv::Mat& one, const cv::Mat& other)
{
    return one.size == other.size && one.type() == other.type() && cv::norm(one, other, cv::NORM_INF) == 0;
}

cv::Mat noise(cv::Size size, int type, int seed, int limit = 256)
{
    cv::Mat pixels(size, type);
    cv::RNG(seed + 1).fill(pixels, cv::RNG::UNIFORM, 0, limit);
    return pixels;
}

cv::Mat painted(const Shapes& region, cv::Size size)
{
    cv::Mat_<int> canvas(size, 0);
    for (const Shape& shape : region)
        shape.paint(canvas, 1);
    return canvas != 0;
}

/// The sample with the same pixels, whatever it is called now.
const Sample& twinOf(const Sample& sample, const Dataset& among)
{
    const cv::Mat pixels = readUpright(sample.image).values;
    const auto found = std::ranges::find_if(
        among.samples, [&](const Sample& each) { return areEqual(readUpright(each.image).values, pixels); });
    if (found == among.samples.end())
        qFatal("%s is lost:\n%s", qPrintable(sample.image.location()), qPrintable(problemsOf(among)));
    return *found;
}

Instance randomInstance(Content content, cv::Size size, Random& random)
{
    const auto point = [&] {
        return cv::Point2f(
                   cv::Point(random.between(0, 4 * size.width - 4), random.between(0, 4 * size.height - 4))) /
               4;
    };
    Instance instance;
    instance.classIndex = random.between(0, 3);
    if (content == Content::Boxes) {
        instance.bounds = Bounds{0, 0, 9.25F, 7.75F}.moved(point().x / 2, point().y / 2);
    } else if (content == Content::Regions) { // Noise has holes, islands and pixels that touch at a corner.
        // No edge runs exactly through the centre of a pixel, where the last digit would decide.
        const Shape triangle{Shape::Polygon{{point() / 7.77F, {25.3F, 3.1F}, {4.2F, 20.7F}}}};
        instance.edit().region = {
            random.chance(0.5)
                ? triangle
                : Shape{Shape::runsOf(noise({12, 9}, CV_8U, random.between(0, 999), 3), point() / 2)}};
    } else {
        for (int index = 0; index < 4; ++index) {
            const auto [x, y] = point();
            instance.edit().keypoints.push_back(index > 0 && random.chance(0.2)
                                                    ? Keypoint()
                                                    : Keypoint{x, y, 1, index > 0 && random.chance(0.3)});
        }
    }
    return instance;
}

/// Images whose names collide in every way, with one kind of label and awkward names for it.
Dataset randomDataset(const Folder& folder, Content content, int seed)
{
    Random random(seed);
    // NOLINTNEXTLINE(modernize-raw-string-literal): moc cannot read this text as a raw string.
    const QStringList names{"big dog", "猫", "a,b;c: #d", "<b>&\"it's\"\\%1"};
    LabelSchema schema{.classes = names, .classIds = {3, 7, 8, 20}};
    if (content == Content::Keypoints) {
        schema.keypoints = names;
        schema.skeleton = {{{0, 1}, {3, 1}}, {{{1, 2}}}};
        schema.tracks = QStringList{"male", "fé,male", "pup"};
    }
    Dataset dataset{.root = folder / "in", .schema = schema};
    for (int index = 0; const QString name : {"a.png", "a.bmp", "A.png", "b/a.png", "c/b/a.png",
                                              "día 2.jpg.png", "x%2&.tif", "=1.pgm"}) {
        const cv::Size size(random.between(40, 90), random.between(40, 90));
        const int type = name.endsWith("pgm") || random.chance(0.5) ? CV_8U : CV_8UC3;
        Sample& sample = dataset.samples.emplace_back(Sample{
            probeImage(folder.writeImage("in/" + name, noise(size, type, index))), allSplits.at(index % 3)});
        for (int count = 0; count < 1 + index % 3; ++count) {
            Instance& instance =
                sample.annotations.instances.emplace_back(randomInstance(content, size, random));
            if (content == Content::Keypoints)
                instance.edit().track = count;
        }
        ++index;
    }
    return dataset;
}

/// Calls `compare` with each instance before and after, whose order the formats keep.
void forEachPair(const Dataset& before, const Dataset& after,
                 const std::function<void(const Instance&, const Instance&, cv::Size)>& compare)
{
    QCOMPARE(after.samples.size(), before.samples.size());
    for (const Sample& sample : before.samples) {
        const Sample& twin = twinOf(sample, after);
        QVERIFY(twin.split == sample.split || after.format == "deeplabcut");
        QCOMPARE(twin.annotations.instances.size(), sample.annotations.instances.size());
        for (std::size_t index = 0; const Instance& instance : sample.annotations.instances)
            compare(instance, twin.annotations.instances[index++], sample.image.size);
    }
}

cv::Mat maskOf(const Sample& sample, const Dataset& dataset)
{
    return readAnnotations(sample, dataset.profile, sample.image.size).mask;
}

void addRows(const QStringList& formats)
{
    QTest::addColumn<QString>("format");
    QTest::addColumn<int>("seed");
    for (const QString& format : formats) {
        for (const int seed : {1, 2, 3})
            QTest::addRow("%s %d", qPrintable(format), seed) << format << seed;
    }
}

} // namespace

class TestConvert : public QObject {
    Q_OBJECT

private slots:
    void boxesSurvive_data() { addRows({"coco", "yolo", "voc"}); }
    void boxesSurvive()
    {
        QFETCH(const QString, format);
        QFETCH(const int, seed);
        const Folder folder;
        const Dataset before = randomDataset(folder, Content::Boxes, seed);
        const QString notices = convert(before, format, folder / "out");
        QCOMPARE(notices.contains("rounded"), format == "voc");
        QCOMPARE(notices.contains("ids (4)"), format != "coco");
        const Dataset after = allLabelsAt(folder / "out");
        QCOMPARE(schemaOf(after).classIds == schemaOf(before).classIds, format == "coco");
        forEachPair(before, after, [&](const Instance& one, const Instance& other, cv::Size) {
            QCOMPARE(schemaOf(after).classes[other.classIndex], schemaOf(before).classes[one.classIndex]);
            for (const auto edge : {&Bounds::left, &Bounds::top, &Bounds::right, &Bounds::bottom})
                VERIFY_NEAR(other.bounds.*edge, one.bounds.*edge, format == "voc" ? 0.5 : 1e-3);
        });
    }

    void regionsSurviveToThePixel_data() { addRows({"coco", "yolo"}); }
    void regionsSurviveToThePixel()
    {
        QFETCH(const QString, format);
        QFETCH(const int, seed);
        const Folder folder;
        const Dataset before = randomDataset(folder, Content::Regions, seed);
        convert(before, format, folder / "out");
        forEachPair(before, allLabelsAt(folder / "out"),
                    [&](const Instance& one, const Instance& other, cv::Size size) {
                        QVERIFY(areEqual(painted(other.region(), size), painted(one.region(), size)));
                        QVERIFY(iou(other.bounds, one.region().front().bounds()) > 0.999);
                    });
    }

    void keypointsSurvive_data() { addRows({"coco", "yolo", "deeplabcut", "sleap"}); }
    void keypointsSurvive()
    {
        QFETCH(const QString, format);
        QFETCH(const int, seed);
        const Folder folder;
        const Dataset before = randomDataset(folder, Content::Keypoints, seed);
        const QString notices = convert(before, format, folder / "out");
        const bool isForObjects = format == "coco" || format == "yolo";
        QCOMPARE(notices.contains("hidden keypoints", Qt::CaseInsensitive), !isForObjects);
        const Dataset after = allLabelsAt(folder / "out");
        const LabelSchema schema = schemaOf(after);
        QCOMPARE(schema.keypoints, schemaOf(before).keypoints);
        QCOMPARE(schema.skeleton.edges, schemaOf(before).skeleton.edges);
        QCOMPARE(schema.skeleton.flipPairs == schemaOf(before).skeleton.flipPairs,
                 !notices.contains("flip pairs (1)"));
        forEachPair(before, after, [&](const Instance& one, const Instance& other, cv::Size) {
            if (!isForObjects)
                QCOMPARE(schema.tracks.value(other.parts().track),
                         schemaOf(before).tracks[one.parts().track]);
            for (std::size_t index = 0; const Keypoint& point : one.keypoints()) {
                const Keypoint& read = other.keypoints().at(index++);
                QCOMPARE(read.isVisible(), point.isVisible());
                QVERIFY(!point.counts(isForObjects) || read.distanceTo(point) < 1e-3);
            }
        });
    }

    void masksSurvive_data() { addRows({"masks", "voc", "coco", "yolo"}); }
    void masksSurvive()
    {
        QFETCH(const QString, format);
        QFETCH(const int, seed);
        const Folder folder;
        const bool holdsMasks = format == "masks" || format == "voc";
        folder.write("in/class_names.txt", "background\nleaf\n<rust> & \"spot\"\n");
        for (int index = 0; index < 5; ++index) {
            cv::Mat mask;
            cv::resize(noise({12, 9}, CV_8U, 10 * seed + index, 3), mask, {}, 4, 4, cv::INTER_NEAREST);
            mask.rowRange(0, 4) = ignoredPixel;
            folder.writeImage(fill("in/masks/%1.png", index), mask);
            folder.writeImage(fill("in/images/%1.png", index), noise(mask.size(), CV_8UC3, index));
        }
        const Dataset before = allLabelsAt(folder / "in");
        QCOMPARE(convert(before, format, folder / "out").contains("pixels to ignore (960)"), !holdsMasks);
        const Dataset after = datasetAt(folder / "out", "task=segment");
        QCOMPARE(after.profile.classes, schemaOf(before).maskClasses);
        for (const Sample& sample : before.samples) {
            cv::Mat expected = maskOf(sample, before);
            expected.rowRange(0, 4) = holdsMasks ? ignoredPixel : 0;
            QVERIFY(areEqual(maskOf(twinOf(sample, after), after), expected));
            QCOMPARE(twinOf(sample, after).split, sample.split);
        }
    }

    void outlinesArePaintedAndBoxesIgnored()
    {
        const Folder folder;
        writeImages(folder, {"in/a.png"});
        folder.write(
            "in/labels.json",
            json("{'images':[{'id':1,'file_name':'a.png'}],'categories':[{'id':1,'name':'nucleus'},{'id':2,'"
                 "name':'cell'}],'annotations':["
                 "{'image_id':1,'category_id':1,'bbox':[2,2,5,2],'segmentation':[[2,2,4,2,4,4,2,4]]},"
                 "{'image_id':1,'category_id':2,'bbox':[0,0,10,10],'segmentation':[[0,0,10,0,10,10,0,10]]},"
                 "{'image_id':1,'category_id':2,'bbox':[20,0,5,10]}]}"));
        VERIFY_CONTAINS(convert(allLabelsAt(folder / "in"), "masks", folder / "out"),
                        "without an outline (1)");
        QCOMPARE(describeSamples(datasetAt(folder / "out")),
                 QStringList("images/train/a.png train background=650 nucleus=4 cell=96"));
        VERIFY_CONTAINS(convert(allLabelsAt(folder / "in"), "yolo", folder / "yolo"),
                        "from their outline (1)");
    }

    void rolesGoToTheNearestThatAFormatHas()
    {
        const Folder folder;
        Dataset before = randomDataset(folder, Content::Boxes, 1);
        std::vector<Instance>& three = before.samples[2].annotations.instances;
        three[0].role = Box::Role::Crowd;
        three[1].role = Box::Role::Difficult;
        using enum Box::Role;
        const std::map<QString, std::vector<Box::Role>> expected{{"coco", {Crowd, Crowd, Object}},
                                                                 {"voc", {Difficult, Difficult, Object}},
                                                                 {"yolo", {Object, Object}}};
        for (const auto& [format, roles] : expected) {
            VERIFY_CONTAINS(convert(before, format, folder / format),
                            format == "coco" ? "Difficult objects (1)" : "Crowds (1)");
            const Dataset after = allLabelsAt(folder / format);
            QVERIFY(std::ranges::equal(twinOf(before.samples[2], after).annotations.boxes(), roles, {},
                                       &Box::role));
        }
    }

    void classFoldersNeitherEscapeNorMerge()
    {
        const Folder folder;
        Dataset before = randomDataset(folder, Content::Boxes, 1);
        before.schema = {.tags = {"../../up", "a/b", "a_b", "A_B", "..", "aux", QString(300, u'猫')}};
        for (int index = 0; Sample& sample : before.samples) {
            sample.split = Split::Train;
            sample.annotations = {.tags = {index++}};
        }
        before.samples.back().annotations.tags = {0, 1};
        const QString notices = convert(before, "folders", folder / "out");
        VERIFY_CONTAINS(notices, "“a/b” is not safe in this format, and becomes “a_b-3”");
        VERIFY_CONTAINS(notices, "with several (1)");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"in", "out"}));
        const Dataset after = datasetAt(folder / "out");
        QCOMPARE(after.classCounts(), std::vector<std::int64_t>(7, 1));
        QCOMPARE(after.profile.classes[twinOf(before.samples[2], after).annotations.tag()], "a_b");
    }

    void landmarksStayApartFromAnimals()
    {
        const Folder folder;
        writeImages(folder, {"in/labeled-data/arena/img1.png"});
        const QByteArray rows = "coords,x,y,x,y,x,y\n\"labeled-data/arena/img1.png\",1,2,3,4,5.5,6\n";
        folder.write("in/labeled-data/arena/CollectedData_A.csv",
                     "scorer,A,A,A,A,A,A\nindividuals,m,m,f,f,single,single\nbodyparts,=nose,=nose,=nose,="
                     "nose,corner,corner\n" +
                         rows);
        convert(allLabelsAt(folder / "in"), "deeplabcut", folder / "out");
        VERIFY_CONTAINS(readTextFile(folder / "out/labeled-data/arena/CollectedData_Headroom.csv"),
                        "\"'=nose\",\"corner\",\"corner\"\n" + rows);
        VERIFY_CONTAINS(
            readTextFile(folder / "out/config.yaml"),
            "individuals: [\"m\",\"f\"]\nmultianimalbodyparts: [\"'=nose\"]\nuniquebodyparts: [\"corner\"]");
    }

    void imagesAreCopiedOrSavedUprightWithoutLoss()
    {
        const Folder folder;
        for (const auto& [name, type, suffix] : {std::tuple{"a.jpg", CV_8UC3, ".png"},
                                                 {"b.png", CV_16UC4, ".png"},
                                                 {"c.tif", CV_32FC1, ".tif"},
                                                 {"d.tif", CV_16SC1, ".tif"}}) {
            const cv::Mat pixels = noise({30, 20}, type, 1);
            ImageRef image = probeImage(folder.writeImage(name, pixels));
            const QString copy = folder / "copy";
            QCOMPARE(readFile(copy + saveUpright(image, copy, ImageFormats::Common)), readFile(image.path));

            cv::Mat expected;
            cv::rotate(readUpright(image).values, expected, cv::ROTATE_90_CLOCKWISE);
            image.orientation = QImageIOHandler::TransformationRotate90;
            QCOMPARE(saveUpright(image, folder / "turned", ImageFormats::Common), suffix);
            QVERIFY2(areEqual(readUpright(probeImage(folder / "turned" + suffix)).values, expected), name);
        }
    }

    void framesKeepTheirNumbersAndColours()
    {
        const Folder folder;
        const Dataset stills = randomDataset(folder, Content::Keypoints, 1);
        convert(stills, "sleap", folder / "sleap");
        convert(allLabelsAt(folder / "sleap"), "coco", folder / "coco");
        const Dataset after = allLabelsAt(folder / "coco");
        for (const Sample& sample : stills.samples)
            VERIFY_CONTAINS(twinOf(sample, after).image.path, "_000000.png");
    }

    void aCancelledExportLeavesNothing()
    {
        const Folder folder;
        const Dataset dataset = randomDataset(folder, Content::Keypoints, 1);
        for (const char* const format : {"coco", "sleap"}) {
            std::stop_source stop;
            const ProgressMonitor monitor{stop.get_token(), [&](std::int64_t done, std::int64_t) {
                                              if (done == 4)
                                                  stop.request_stop();
                                          }};
            QCOMPARE(errorOf([&] {
                         convertDataset(dataset, writerNamed(format), folder / "out", monitor, ignoreWarning);
                     }),
                     "cancelled");
            QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                     QStringList("in"));
        }
    }

    void aFailedWriteIsReportedAndLeavesNothing()
    {
        const Folder folder;
        convert(randomDataset(folder, Content::Keypoints, 1), "coco", folder / "coco");
        for (const char* const format : {"yolo", "sleap"}) {
            QProcess process;
            process.start("sh", {"-c", R"(ulimit -f 8; exec "$@")", "sh", HEADROOM_PROGRAM, "convert",
                                 folder / "coco", "--to", format, "--out", folder / "out"});
            process.waitForFinished(120'000);
            VERIFY_CONTAINS(process.readAllStandardError(), "cannot be written");
            QVERIFY(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 1);
            QCOMPARE(QDir(folder.path()).entryList({"out*"}), QStringList());
        }
    }

    void theCommandAppliesSettingsAndRefusesWhatCannotWork()
    {
        const Folder folder;
        writeImages(folder,
                    {"in/train/cat/1.png", "in/train/cat/2.png", "in/train/dog/1.png", "in/val/dog/2.png"});
        QJsonObject reply;
        const auto statusOf = [&](const QString& words) {
            QProcess process;
            process.setWorkingDirectory(folder.path());
            process.start(HEADROOM_PROGRAM, QString("convert in --json " + words).split(' '));
            process.waitForFinished(120'000);
            reply = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
            return process.exitCode();
        };
        QCOMPARE(statusOf("--to folders --out out rename=dog:pup exclude=train/cat/2.png"), 0);
        QCOMPARE(reply["images"].toInt(), 3);
        QCOMPARE(contentsOf(folder / "out").keys(),
                 (QStringList{"train/cat/1.png", "train/pup/1.png", "val/pup/2.png"}));
        for (const auto& [words, message] : {std::pair{"--to folders --out out", "not an empty folder"},
                                             {"--to folders --out in/new", "only reads"},
                                             {"--to coco --out new", "These can: folders."},
                                             {"--to kitti --out new", "coco, deeplabcut, folders"}}) {
            QCOMPARE(statusOf(words), 2);
            VERIFY_CONTAINS(reply["error"].toString(), message);
        }
        QVERIFY(!QFileInfo::exists(folder / "new") && !QFileInfo::exists(folder / "in/new"));
    }
};

HEADROOM_SUITE(TestConvert);
#include "test_convert.moc"
