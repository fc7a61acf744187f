// Labels are neither merged nor dropped by a guess.

#include "core/base/text.h"
#include "core/formats/open_dataset.h"
#include "core/system/machine.h"
#include "core/tasks/data_source.h"
#include "tests/support/datasets.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

/// An image and a mask for each count, with that many squares of 64 pixels that are numbered from 1.
void writeNumberedSquares(const Folder& folder, const QString& maskPath, const std::vector<int>& counts)
{
    for (const int count : counts) {
        cv::Mat mask = cv::Mat::zeros(80, 80, CV_8U);
        for (int index = 0; index < count; ++index)
            mask(cv::Rect(index % 8 * 10 + 1, index / 8 * 10 + 1, 8, 8)) = index + 1;
        folder.writeImage(fill("images/%1.png", count), mask);
        folder.writeImage(fill(maskPath, count), mask);
    }
}

void writeColumns(const Folder& folder, const QString& path, cv::Range columns)
{
    cv::Mat mask = cv::Mat::zeros(20, 40, CV_8U);
    mask.colRange(columns) = 255;
    folder.writeImage(path, mask);
}

/// The images and the annotations are the entries of their lists.
QByteArray cocoFile(const QByteArray& annotations, const QByteArray& images = "{'id':1,'file_name':'a.png'}")
{
    return json("{'categories':[{'id':1,'name':'cell'},{'id':2,'name':'core'}],'images':[" + images +
                "],'annotations':[" + annotations + "]}");
}

QByteArray cocoBox(int image, int left)
{
    return fill("{'image_id':%1,'category_id':1,'bbox':[%2,0,5,5]}", image, left).toUtf8();
}

QByteArray cocoSquare(int category, int corner, int side)
{
    return fill("{'image_id':1,'category_id':%1,'segmentation':[[%2,%2,%3,%2,%3,%3,%2,%3]]}", category,
                corner, corner + side)
        .toUtf8();
}

void writeTags(const Folder& folder, const QStringList& cells)
{
    QByteArray table = "image,labels\n";
    for (int index = 0; index < cells.size(); ++index) {
        writeImages(folder, {fill("images/%1.png", index)});
        table += fill("%1.png,\"%2\"\n", index, cells[index]).toUtf8();
    }
    folder.write("train.csv", table);
}

} // namespace

class TestAmbiguousLabels : public QObject {
    Q_OBJECT

private slots:
    void numberedRegionsAreClassesOrObjectsAsTheFilesSay()
    {
        const Folder folder;
        writeNumberedSquares(folder, "masks/%1.png", {45, 48, 50});
        QCOMPARE(interpretationsAt(folder.path()),
                 (QStringList{"task=instances", "mask_values=binary", "mask_values=exact"}));

        QByteArray names;
        for (int value = 1; value <= 50; ++value)
            names += fill("region %1\n", value).toUtf8();
        for (const QByteArray& list : {names, QByteArray("background\n" + names)}) {
            folder.write("class_names.txt", list);
            const Dataset dataset = datasetAt(folder.path());
            QCOMPARE(dataset.profile.classes.size(), 51);
            QCOMPARE(dataset.profile.classes[46], "region 46");
            QCOMPARE(dataset.classCounts()[46], 2 * 64);
        }

        const Folder cellpose;
        writeNumberedSquares(cellpose, "images/%1_masks.png", {5, 7, 12});
        QCOMPARE(datasetAt(cellpose.path()).classCounts(), std::vector<std::int64_t>{24});
        const Dataset cells = datasetAt(cellpose.path(), "task=segment");
        QCOMPARE(cells.classCounts(), (std::vector<std::int64_t>{3 * 6400 - 24 * 64, 24 * 64}));
        VERIFY_CONTAINS(problemsOf(cells), "objects (24), which are merged into one class");
    }

    void classesInSeveralPlacesAreNoObjects()
    {
        const Folder folder;
        for (const int count : {3, 4, 6}) {
            cv::Mat stripes = cv::Mat::zeros(20, 40, CV_8U);
            for (int stripe = 0; stripe < 2 * count; ++stripe)
                stripes.colRange(3 * stripe, 3 * stripe + 3) = 1 + stripe % count;
            writeImages(folder, {fill("%1.png", count)});
            folder.writeImage(fill("%1_masks.png", count), stripes);
        }
        QCOMPARE(datasetAt(folder.path()).profile.classes.size(), 7);
    }

    void aThinClassThatHasANameIsKept()
    {
        const Folder folder;
        cv::Mat mask = cv::Mat::zeros(20, 40, CV_8U);
        mask.colRange(10, 40) = 1;
        mask.colRange(11, 40) = 2;
        mask.row(19) = 255;
        writeImages(folder, {"a.png"});
        folder.writeImage("a_mask.png", mask);
        folder.write("classes.txt", "background\nwall\ncell\n");
        QCOMPARE(samplesAt(folder), QStringList("a.png train background=190 wall=19 cell=551"));
    }

    void masksThatAreNamedAfterClassesAreNotJoined()
    {
        const Folder folder;
        for (const QString name : {"p", "q"}) {
            writeImages(folder, {name + "/images/scan.png"});
            writeColumns(folder, name + "/masks/cyst.png", {2, 4});
            writeColumns(folder, name + "/masks/liver.png", {0, 10});
        }
        QCOMPARE(samplesAt(folder).first(), "p/images/scan.png train background=600 cyst=40 liver=160");
        const Dataset joined = datasetAt(folder.path(), "mask_values=binary");
        QCOMPARE(joined.classCounts()[1], 400);
        VERIFY_CONTAINS(problemsOf(joined), "single objects (4) are merged into one class");
    }

    void anImageThatIsListedTwiceKeepsAllItsLabels()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write("coco.json", cocoFile(cocoBox(1, 0) + ',' + cocoBox(2, 0) + ',' + cocoBox(2, 20),
                                           "{'id':1,'file_name':'a.png'},{'id':2,'file_name':'./a.png'}"));
        QCOMPARE(samplesAt(folder), QStringList("a.png train cell 0 0 5 5 cell 20 0 25 5"));
    }

    void filesThatDisagreeAreNotChosenBetween()
    {
        const Folder folder;
        writeImages(folder, {"a.png", "b.png"});
        const QByteArray images = "{'id':1,'file_name':'a.png'},{'id':2,'file_name':'b.png'}";
        const QString first = folder.write("first.json", cocoFile(cocoBox(1, 0), images));
        folder.write("second.json", cocoFile(cocoBox(1, 0) + ',' + cocoBox(2, 9), images));
        QCOMPARE(samplesAt(folder), (QStringList{"a.png train cell 0 0 5 5", "b.png train cell 9 0 14 5"}));
        const QString second = folder.write("second.json", cocoFile(cocoBox(1, 20), images));
        QCOMPARE(interpretationsAt(folder.path()), (QStringList{"data=" + first, "data=" + second}));
    }

    void nestedOutlinesShowInAnyOrder()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        // A cell with a core, in which lies one more cell.
        std::array squares{cocoSquare(1, 0, 16), cocoSquare(1, 6, 2), cocoSquare(2, 4, 8)};
        std::ranges::sort(squares);
        do {
            folder.write("coco.json", cocoFile(squares[0] + ',' + squares[1] + ',' + squares[2]));
            QCOMPARE(samplesAt(folder, "task=segment"),
                     QStringList("a.png train background=544 cell=196 core=60"));
        } while (std::ranges::next_permutation(squares).found);

        folder.write("coco.json", cocoFile(cocoSquare(2, 0, 8) + ',' + cocoSquare(1, 4, 10)));
        QCOMPARE(samplesAt(folder, "task=segment"),
                 QStringList("a.png train background=652 cell=100 core=48"));
    }

    void boxesAndOutlinesMayBeMixed()
    {
        const Folder yolo;
        writeImages(yolo, {"a.png"});
        yolo.write("a.txt", "0 0 0 0.25 0 0.25 0.5 0 0.5\n0 0.75 0.5 0.25 0.5\n");
        yolo.write("classes.txt", "cell\n");
        QCOMPARE(samplesAt(yolo, "task=segment"), QStringList("a.png train background=600 cell=100"));

        const Folder coco;
        writeImages(coco, {"a.png"});
        coco.write("coco.json", cocoFile(cocoBox(1, 20) + ',' + cocoSquare(2, 4, 8)));
        QCOMPARE(samplesAt(coco), QStringList("a.png train cell 20 0 25 5 core 4 4 12 12"));
    }

    void rotatedBoxesHaveTheirAngleApplied_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("coco.json") << cocoFile("{'image_id':1,'category_id':1,'bbox':[12,8,16,4],'attributes'"
                                               ":{'occluded':false,'rotation':90.0}}");
        QTest::newRow("five.json") << cocoFile(
            "{'image_id':1,'category_id':1,'bbox':[20,10,16,4,90],'segmentation':[[18,2,22,2,22,18,18,18]]}");
        QTest::newRow("cvat/a.xml") << QByteArray("<annotation><object><name>cell</name><bndbox><xmin>12</"
                                                  "xmin><ymin>8</ymin><xmax>28</xmax><ymax>12</ymax>"
                                                  "</bndbox><attributes><attribute><name>rotation</"
                                                  "name><value>90.0</value></attribute></attributes>"
                                                  "</object></annotation>");
        QTest::newRow("rolabelimg/a.xml")
            << QByteArray("<annotation><object><type>robndbox</type><name>cell</name><robndbox><cx>20</"
                          "cx><cy>10</cy><w>16</w>"
                          "<h>4</h><angle>1.570796</angle></robndbox></object></annotation>");
        QTest::newRow("obb/a.txt") << QByteArray("0 0.45 0.1 0.55 0.1 0.55 0.9 0.45 0.9");
    }

    void rotatedBoxesHaveTheirAngleApplied()
    {
        QFETCH(const QByteArray, content);
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write(QTest::currentDataTag(), content);
        const Boxes boxes = datasetAt(folder.path(), "task=detect").samples.at(0).annotations.boxes();
        QCOMPARE(boxes.size(), 1U);
        QVERIFY(iou(boxes[0].bounds, {18, 2, 22, 18}) > 0.999F);
    }

    void anglesOfNoKnownMeaningAreRefused_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("coco.json") << cocoFile("{'image_id':1,'category_id':1,'bbox':[20,10,16,4,90]}");
        QTest::newRow("a.txt") << QByteArray("0 0.5 0.5 0.4 0.2 90");
        QTest::newRow("boxes.csv") << QByteArray("file,class,cx,cy,w,h,angle\na.png,cell,20,10,16,4,90\n");
    }

    void anglesOfNoKnownMeaningAreRefused()
    {
        QFETCH(const QByteArray, content);
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write(QTest::currentDataTag(), content);
        VERIFY_CONTAINS(errorOf([&] { datasetAt(folder.path()); }), "rotated");
    }

    void severalTagsInACellAreNoClass_data()
    {
        QTest::addColumn<QStringList>("cells");
        QTest::addColumn<QStringList>("classes");
        const QStringList two{"rust", "scab"};
        QTest::newRow("spaces") << QStringList{"scab", "rust", "scab rust", "rust scab"} << two;
        QTest::newRow("bars") << QStringList{"scab", "rust", "scab|rust"} << two;
        QTest::newRow("lists") << QStringList{"['scab']", "['rust']", "['scab', 'rust']"} << two;
        const QStringList names{"black rot", "leaf rust", "rust", "tench, Tinca tinca"};
        QTest::newRow("names") << names << names;
    }

    void severalTagsInACellAreNoClass()
    {
        QFETCH(const QStringList, cells);
        QFETCH(const QStringList, classes);
        const Folder folder;
        writeTags(folder, cells);
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.profile.classes, classes);
        QCOMPARE(problemsOf(dataset).contains("2 classes rather than one"), cells != classes);
    }

    void cellsThatMayListTagsAreAskedAbout()
    {
        const Folder folder;
        writeTags(folder, {"red", "wine", "red wine"});
        QCOMPARE(interpretationsAt(folder.path()), (QStringList{"format=class-table", "format=tag-table"}));
        const Dataset whole = datasetAt(folder.path(), "format=class-table");
        QCOMPARE(whole.samples.size(), 3U);
        QCOMPARE(openDatasetFor(whole.profile, folder.path(), {}).samples.size(), 3U);
        QCOMPARE(samplesAt(folder, "format=tag-table"),
                 (QStringList{"images/0.png train red", "images/1.png train wine"}));

        writeTags(folder, {"['a', 'b']", "['a', 'c']", "['a']"});
        VERIFY_CONTAINS(errorOf([&] { datasetAt(folder.path()); }), "most images (2 of 3) several classes");
    }

    void measurementsAreNoClasses()
    {
        const Folder folder;
        writeTags(folder, {"0.5", "1.25", "2", "3.5", "4", "7.75"});
        QCOMPARE(interpretationsAt(folder.path()), QStringList("format=class-table"));
        QCOMPARE(datasetAt(folder.path(), "format=class-table").profile.classes.size(), 6);
        writeTags(folder, {"0", "0.5", "1", "0", "0.5", "1"});
        QCOMPARE(datasetAt(folder.path()).profile.classes.size(), 3);
    }

    void negativeMaskValuesAreIgnored()
    {
        const Folder folder;
        cv::Mat mask = cv::Mat::zeros(20, 40, CV_16S);
        mask.colRange(0, 10) = -1;
        mask.colRange(30, 40) = 1;
        writeImages(folder, {"images/a.png"});
        folder.writeImage("masks/a.tif", mask);
        QCOMPARE(samplesAt(folder), QStringList("images/a.png train 0=400 1=200"));
    }

    void aKeypointWithoutItsColumnIsNamed()
    {
        const Folder folder;
        writeImages(folder, {"labeled-data/v/1.png"});
        folder.write(
            "labeled-data/v/CollectedData_me.csv",
            "scorer,me,me,me\nbodyparts,tail,nose,nose\ncoords,y,x,y\nlabeled-data/v/1.png,5,10,11\n");
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.profile.classes, (QStringList{"tail", "nose"}));
        QCOMPARE(dataset.samples.at(0).annotations.poses().at(0).at(1).x, 10);
        VERIFY_CONTAINS(problemsOf(dataset), "“tail” lacks its column x");
    }

    void labelsThatWouldPassTheLimitAreNotParsed()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        const QString file =
            folder.write("a.json", json("{'imagePath':'a.png','shapes':[{'label':'x','points':[" +
                                        QByteArray("[1,2],").repeated(500'000) + "[9,9]]}]}"));
        DataSource source = dataSourceOf(settingsWith(folder.path()));
        source.memory = Machine().residentBytes() + 40 * MiB;
        QString refusal;
        try {
            openDataset(source);
        } catch (const OutOfMemoryError& error) {
            refusal = messageOf(error);
        }
        VERIFY_CONTAINS(refusal, file);
    }
};

HEADROOM_SUITE(TestAmbiguousLabels);
#include "test_ambiguous_labels.moc"
