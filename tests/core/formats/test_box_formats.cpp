#include "core/base/text.h"
#include "core/formats/open_dataset.h"
#include "core/io/files.h"
#include "tests/support/datasets.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace headroom;
using namespace headroom::test;

namespace {

QByteArray vocObject(const QString& name, const QString& corners, const QString& more = {})
{
    const QStringList edges = corners.split(' ');
    return fill("<object><name>%1</name>%2<bndbox><xmin>%3</xmin><ymin>%4</ymin><xmax>%5</xmax><ymax>%6</"
                "ymax></bndbox></object>\n",
                name, more, edges[0], edges[1], edges[2], edges[3])
        .toUtf8();
}

QByteArray vocFile(const QByteArray& objects, const QString& imageName = {}, cv::Size size = {40, 20})
{
    return fill("<annotation><filename>%1</filename><size><width>%2</width><height>%3</height></size>\n",
                imageName, size.width, size.height)
               .toUtf8() +
           objects + "</annotation>";
}

/// "a.png train cat 1 2 3 4", with a line for each sample.
QStringList describeBoxes(const Dataset& dataset)
{
    QStringList lines;
    for (const Sample& sample : dataset.samples) {
        QString line = QDir(dataset.root).relativeFilePath(sample.image.path) + ' ' + nameOf(sample.split);
        for (const Box& box : sample.annotations.boxes())
            line += fill(" %1%2 %3 %4 %5 %6", dataset.profile.classes[box.classIndex],
                         box.isObject() ? "" : "?", qRound(box.bounds.left), qRound(box.bounds.top),
                         qRound(box.bounds.right), qRound(box.bounds.bottom));
        lines.append(line);
    }
    return lines;
}

/// A JPEG of 40×20 pixels as stored, with this EXIF orientation.
void writeRotatedImage(const Folder& folder, const QString& name, char orientation)
{
    // Only the orientation's entry of a big-endian EXIF block.
    QByteArray exif =
        QByteArray::fromHex("ffe100224578696600004d4d002a00000008000101120003000000010000000000000000");
    exif[29] = orientation;
    writeImages(folder, {name});
    folder.write(name, readFile(folder / name).insert(2, exif));
}

} // namespace

class TestBoxFormats : public QObject {
    Q_OBJECT

private slots:
    void vocFollowsItsLists()
    {
        const Folder folder;
        writeImages(folder, {"JPEGImages/a.jpg", "JPEGImages/b.JPG", "JPEGImages/c.jpg", "JPEGImages/d.jpg"});
        const QString part = "<part><name>head</name><bndbox><xmin>0</xmin></bndbox></part>";
        folder.write("Annotations/a.xml", vocFile(vocObject("dog", "1 2 30,0 14", part) +
                                                      vocObject("cat", "5 5 9 9", "<difficult>1</difficult>"),
                                                  "b.JPG"));
        folder.write("Annotations/renamed.xml", vocFile(vocObject("cat", "3 3 8 8"), "C:\\photos\\b.jpg"));
        folder.write("Annotations/c.xml", vocFile({}));
        folder.write("Annotations/d.xml", vocFile({}));
        folder.write("ImageSets/Main/train.txt", "a\r\nc\r\n");
        folder.write("ImageSets/Main/trainval.txt", "a\nb\nc\n");
        folder.write("ImageSets/Main/val.txt", "b");
        folder.write("ImageSets/Layout/test.txt", "a");

        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.format, "voc");
        QCOMPARE(dataset.profile.classes, QStringList({"cat", "dog"}));
        QCOMPARE(describeBoxes(dataset),
                 QStringList({"JPEGImages/a.jpg train dog 1 2 30 14 cat? 5 5 9 9",
                              "JPEGImages/b.JPG val cat 3 3 8 8", "JPEGImages/c.jpg train"}));
        VERIFY_CONTAINS(problemsOf(dataset), "d.jpg: is in none of the splits");
    }

    void invalidBoxesAndFilesAreNamed()
    {
        const Folder folder;
        writeImages(folder, {"a.jpg", "b.png", "c.png", "d.png", "e.png"});
        QVERIFY(QFile::rename(folder / "a.jpg", folder / "a.png"));
        folder.write("a.xml", vocFile(vocObject("x", "4 4 4 9") + vocObject("x", "50 1 60 9") +
                                          vocObject("x", "9 9 2 2") + vocObject("x", "30 10 55 20"),
                                      "a", {0, 0}));
        folder.write("b.xml", vocFile(vocObject("x", "1 1 9 9")).chopped(20));
        folder.write("c.xml", vocFile(vocObject("x", "1 one 9 9")));
        folder.write("gone.xml", vocFile(vocObject("x", "1 1 9 9")));

        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(describeBoxes(dataset), QStringList{"a.png train x 2 2 9 9 x 30 10 40 20"});
        for (const char* const expected :
             {"a.xml: line 2: the “x” from (4, 4) to (4, 9) in a.png has no area", "lies outside",
              "are swapped", "is cut to it", "a.xml: gives no size", "b.xml: line 2",
              "c.xml: line 2: <ymin> is “one”", "gone.xml: has labels for “gone”", "has no labels"})
            VERIFY_CONTAINS(problemsOf(dataset), expected);
    }

    void aToolThatIgnoresExifLeavesHalfTurnsInDoubt()
    {
        const Folder folder;
        writeRotatedImage(folder, "a.jpg", 6);
        writeRotatedImage(folder, "b.jpg", 3);
        folder.write("b.xml", vocFile(vocObject("x", "0 0 10 6"), {}, {40, 20}));
        folder.write("a.xml", vocFile(vocObject("x", "0 0 10 6"), {}, {20, 40}));
        QCOMPARE(interpretationsAt(folder.path()), QStringList());
        folder.write("a.xml", vocFile(vocObject("x", "0 0 10 6"), {}, {40, 20}));
        QCOMPARE(interpretationsAt(folder.path()),
                 (QStringList{"label_frame=upright", "label_frame=stored"}));
    }

    void boxesFollowTheExifTag_data()
    {
        QTest::addColumn<int>("turn");
        QTest::addColumn<QSize>("declared");
        QTest::addColumn<QString>("frame");
        QTest::addColumn<QString>("expected");
        constexpr int quarter = QImageIOHandler::TransformationRotate90;
        constexpr int half = QImageIOHandler::TransformationRotate180;
        QTest::newRow("declared upright") << quarter << QSize(20, 40) << "stored" << "0 0 10 6";
        QTest::newRow("declared as stored") << quarter << QSize(40, 20) << "upright" << "14 0 20 10";
        QTest::newRow("upside down") << half << QSize(40, 20) << "upright" << "0 0 10 6";
        QTest::newRow("upside down, as stored") << half << QSize(40, 20) << "stored" << "30 14 40 20";
    }

    void boxesFollowTheExifTag()
    {
        QFETCH(const int, turn);
        QFETCH(const QSize, declared);
        QFETCH(const QString, frame);
        QFETCH(const QString, expected);
        const Folder folder;
        writeRotatedImage(folder, "a.jpg", turn == QImageIOHandler::TransformationRotate90 ? 6 : 3);
        folder.write("a.xml", vocFile(vocObject("x", "0 0 10 6"), {}, {declared.width(), declared.height()}));

        const Dataset dataset = datasetAt(folder.path(), "label_frame=" + frame);
        QCOMPARE(describeBoxes(dataset), QStringList{"a.jpg train x " + expected});
        QCOMPARE(problemsOf(datasetAt(folder.path())).contains("label_frame"),
                 turn == QImageIOHandler::TransformationRotate180);
    }

    void cocoClassesAreTheSameInEverySplit()
    {
        const Folder folder;
        writeImages(folder, {"images/train/a.png", "images/train/b.png", "images/val/a.png"});
        folder.write("annotations/instances_train.json",
                     json("{'annotations': [{'image_id': 1, 'category_id': 90, 'bbox': [1, 2, 3, 4], "
                          "'segmentation': [[1, 2]]},"
                          " {'image_id': 1, 'category_id': 0, 'bbox': [0, 0, 20.0, '10'], 'iscrowd': 1},"
                          " {'image_id': 1, 'category_id': 7, 'bbox': [NaN, 0, 5, 5]}, {'image_id': 9, "
                          "'category_id': 7, 'bbox': [1, 1, 5, 5]}],"
                          " 'images': [{'id': '1', 'file_name': 'a.png'}, {'id': 2, 'file_name': 'b.png'}, "
                          "{'id': 3, 'file_name': 'z.png'}],"
                          " 'categories': [{'id': 90, 'name': 'ant'}, {'id': 0, 'name': 'cow'}, {'id': 7, "
                          "'name': 'bee'}]}"));
        folder.write("annotations/instances_val.json",
                     "\xef\xbb\xbf" +
                         json("{'images': [{'id': 1, 'file_name': 'D:\\\\set\\\\a.png'}], 'categories': "
                              "[{'id': 90, 'name': 'ant'}],"
                              " 'annotations': [{'image_id': 1, 'category_id': 90, 'bbox': [5, 5, 5, 5]}]}"));

        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.profile.classes, QStringList({"cow", "bee", "ant"}));
        QCOMPARE(dataset.profile.classIds, (std::vector<std::int64_t>{0, 7, 90}));
        QCOMPARE(describeBoxes(dataset),
                 QStringList({"images/train/a.png train ant 1 2 4 6 cow? 0 0 20 10",
                              "images/train/b.png train", "images/val/a.png val ant 5 5 10 10"}));
        for (const char* const expected :
             {"has no area", "image_id is not among", "“z.png”, but there is no such"})
            VERIFY_CONTAINS(problemsOf(dataset), expected);

        const Dataset apart = datasetAt(folder / "annotations/instances_train.json",
                                        "val=" + folder / "annotations/instances_val.json");
        QCOMPARE(describeBoxes(apart), describeBoxes(dataset));
    }

    void aDamagedCocoFileIsNamed()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        const QByteArray whole =
            json("{'categories': [{'id': 1, 'name': 'x'}], 'images': [{'id': 1, 'file_name': 'a.png'}],"
                 " 'annotations': [{'image_id': 1, 'category_id': 1, 'bbox': [1, 1, 5, 5]}]}");
        for (qsizetype length = whole.indexOf("file_name"); length < whole.size(); ++length) {
            folder.write("labels.json", whole.first(length));
            VERIFY_CONTAINS(errorOf([&] { datasetAt(folder.path()); }), "labels.json: is damaged");
        }
        folder.write("labels.json", QByteArray(whole).replace("x", "\xc3\xa8\xff"));
        VERIFY_CONTAINS(errorOf([&] { datasetAt(folder.path()); }), "save it as UTF-8");
    }

    void yoloLines_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("fault");
        const auto add = [](const char* text, const char* fault = "") {
            QTest::newRow(text) << QByteArray(text) << fault;
        };
        add("0 0.5 0.5 0.2 0.2");
        add("0 0,5 0,5 0,2 0,2");
        add("0,0.5,0.5,0.2,0.2");
        add("0, 0.5, 0.5, 0.2, 0.2");
        add("0;0,5;0,5;0,2;0,2");
        add("\xef\xbb\xbf# boxes\r\n\r\n0.0\t5e-1  .5 0.2 0.2 0.93\r\n");
        add("0 0.4 0.4 0.6 0.5 0.5 0.6");
        add("0,0,5,0,5,0,2,0,2", "line 1: 5 is not a normalized coordinate");
        add("\n0 20 10 8 4", "line 2: 20 is not a normalized coordinate");
        add("0 0.5 0.5 0.2", "there are 4 numbers");
        add("cat 0.5 0.5 0.2 0.2", "“cat” is no number");
        add("-1 0.5 0.5 0.2 0.2", "no class id");
    }

    void yoloLines()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, fault);
        const Folder folder;
        writeImages(folder, {"train/a.png", "val/b.png"});
        folder.write("train/a.txt", "0 0.5 0.5 1 1");
        folder.write("val/b.txt", text);
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(describeBoxes(dataset).value(1), fault.isEmpty() ? "val/b.png val 0 16 8 24 12" : "");
        VERIFY_CONTAINS(problemsOf(dataset), fault);
    }

    void yoloTakesNamesAndSplitsFromItsDescription()
    {
        const Folder folder;
        writeImages(folder,
                    {"images/day/a.png", "images/day/empty.png", "images/night/a.png", "other/b.png"});
        folder.write("labels/day/a.txt", "1 0.5 0.5 1 1");
        folder.write("labels/night/a.txt", "2 0.5 0.5 0.5 0.5");
        folder.write(
            "data.yaml",
            "path: /home/someone/set\ntrain: [images/day]\nval: images\\night\nnames:\n  0: no\n  1: 猫\n");

        const Folder elsewhere;
        const QString apart = elsewhere.write(
            "data.yaml", readFile(folder / "data.yaml").replace("/home/someone/set", folder.path().toUtf8()));
        for (const QString& data : {folder.path(), folder / "data.yaml", apart}) {
            const Dataset dataset = datasetAt(data);
            QCOMPARE(dataset.profile.classes, QStringList({"no", "猫", "2"}));
            QCOMPARE(describeBoxes(dataset),
                     QStringList({"images/day/a.png train 猫 0 0 40 20", "images/day/empty.png train",
                                  "images/night/a.png val 2 10 5 30 15"}));
            VERIFY_CONTAINS(problemsOf(dataset), "labels/night/a.txt: has the class id 2");
            VERIFY_CONTAINS(problemsOf(dataset), "taken to show no objects (1)");
        }
    }

    void onlyWhatADescriptionListsIsUsed()
    {
        const Folder folder;
        for (const QString name : {"data/obj/a", "data/obj/b", "runs/predict/c"}) {
            writeImages(folder, {name + ".png"});
            folder.write(name + ".txt", "1 0.5 0.5 1 1");
        }
        folder.write("data/coco.names", "person\nbicycle");
        folder.write("data/obj.names", "cat\r\r\ndog\r\r\n");
        folder.write("data/obj.data",
                     "classes= 2\ntrain  = data/one.txt\nvalid = data/test.txt\nnames = data/obj.names");
        folder.write("data/one.txt", "data/obj/a.png");
        folder.write("data/test.txt", "./data/obj/b.png ./data/obj/b.txt");
        QCOMPARE(describeBoxes(datasetAt(folder.path())),
                 QStringList({"data/obj/a.png train dog 0 0 40 20", "data/obj/b.png val dog 0 0 40 20"}));

        folder.write("data.yaml", "train: data/obj\nval: gone\nnames: [x, y]");
        const Dataset dataset = datasetAt(folder / "data.yaml");
        QCOMPARE(dataset.samples.size(), 2U);
        VERIFY_CONTAINS(problemsOf(dataset), "names “gone”, which is not here");
    }

    void labelsStayWithTheirOwnImageAndClassList()
    {
        const Folder folder;
        writeImages(folder,
                    {"train/with_mask/0.png", "train/without/0.png", "train/without/1.png", "val/2.png"});
        folder.write("train/with_mask/classes.txt", "cat\ndog");
        folder.write("train/without/classes.txt", "dog\ncat");
        for (const QString name : {"train/with_mask/0", "train/with_mask/1", "train/with_mask/2",
                                   "train/without/0", "train/without/1"})
            folder.write(name + ".txt", "0 0.5 0.5 1 1");
        QCOMPARE(describeBoxes(datasetAt(folder.path(), "task=detect"))
                     .replaceInStrings(QRegularExpression("png \\w+| 0 .*"), ""),
                 QStringList({"train/with_mask/0. cat", "train/without/0. dog", "train/without/1. dog"}));
    }

    void strayLabelsLeaveClassFoldersAlone()
    {
        for (const auto& [name, content] :
             {std::pair{"meta.json", "{'categories': [], 'images': [{'id': 1, 'file_name': '1.png'}]}"},
              {"cat/1.txt", "0 0.5 0.5 1 1"}}) {
            const Folder folder;
            writeImages(folder, {"cat/1.png", "cat/2.png", "cat/3.png", "dog/4.png", "dog/5.png"});
            folder.write(name, json(content));
            QCOMPARE(datasetAt(folder.path()).format, "class-folders");
        }
    }

    void aClassListIsNoLabelFile()
    {
        const Folder folder;
        writeImages(folder, {"a.png", "classes.png"});
        folder.write("a.txt", "0 0.5 0.5 1 1\n1 0.5 0.5 1 1");
        folder.write("classes.txt", "cat\n\n");
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.profile.classes, QStringList({"cat", "1"}));
        VERIFY_CONTAINS(problemsOf(dataset), "a.txt: has the class id 1");
    }

    void theTaskChoosesBetweenBoxesAndOtherLabels()
    {
        const Folder sorted;
        const Folder masked;
        for (const QString name : {"cat/1", "cat/2", "dog/3", "dog/4"}) {
            writeImages(sorted, {name + ".png"});
            sorted.write(name + ".xml", vocFile(vocObject(name.left(3), "1 1 9 9")));
            writeImages(masked, {"JPEGImages/" + name.right(1) + ".jpg"});
            masked.writeImage("SegmentationClass/" + name.right(1) + ".png", cv::Mat::zeros(20, 40, CV_8U));
            masked.write("Annotations/" + name.right(1) + ".xml", vocFile(vocObject("x", "1 1 9 9")));
        }
        QCOMPARE(datasetAt(masked.path()).profile.labelKind, LabelKind::Mask);
        VERIFY_CONTAINS(problemsOf(datasetAt(masked.path())), "set task=detect");
        QCOMPARE(datasetAt(sorted.path(), "task=classify").samples.size(), 4U);
        for (const Folder* const folder : {&sorted, &masked}) {
            QCOMPARE(datasetAt(folder->path(), "task=detect").samples.size(), 4U);
            QCOMPARE(datasetAt(folder->path(), "model=ssd").format, "voc");
        }
    }
};

HEADROOM_SUITE(TestBoxFormats);
#include "test_box_formats.moc"
