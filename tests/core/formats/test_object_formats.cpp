#include "core/annotations/region.h"
#include "core/base/text.h"
#include "core/formats/imagej/roi.h"
#include "core/io/files.h"
#include "tests/support/datasets.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

/// A mask of 40×20 pixels with a square of 4×4 for each value. Those that follow each other touch.
cv::Mat squares(const std::vector<int>& values, int type = CV_16U)
{
    cv::Mat mask = cv::Mat::zeros(20, 40, type);
    for (int index = 0; const int value : values)
        mask({4 * index++, 2, 4, 4}) = value;
    return mask;
}

/// Such as "cell 16, cell 16 ignored", for the first sample.
QString objectsAt(const Folder& folder, const QString& assignments = {})
{
    const Dataset dataset = datasetAt(folder.path(), assignments);
    if (dataset.profile.labelKind != LabelKind::Regions)
        return countTitleOf(dataset.profile.labelKind);
    QStringList objects;
    for (const Instance& each : dataset.samples.front().annotations.instances)
        objects << fill("%1 %2%3", dataset.profile.classes[each.classIndex], areaOf(each.region()),
                        each.box().isObject() ? "" : " ignored");
    return objects.join(", ");
}

void writeNumberedMasks(const Folder& folder, const std::vector<std::vector<int>>& values, int type = CV_16U)
{
    QStringList images;
    for (const std::vector<int>& each : values) {
        folder.writeImage(fill("%1_masks.png", images.size()), squares(each, type));
        images << fill("%1.png", images.size());
    }
    writeImages(folder, images);
}

} // namespace

class TestObjectFormats : public QObject {
    Q_OBJECT

private slots:
    void numberedObjectsOpenAsInstances()
    {
        const Folder folder;
        writeNumberedMasks(folder, {{1, 2}, {1, 2, 3, 4, 5, 6}, {1, 2, 3}});
        QCOMPARE(objectsAt(folder), "object 16, object 16");
        QCOMPARE(objectsAt(folder, "task=segment"), "Pixels");
        QCOMPARE(objectsAt(folder, "model=unet"), "Pixels");
        QCOMPARE(objectsAt(folder, "mask_values=binary"), "Pixels");
        QCOMPARE(describeSamples(datasetAt(folder.path(), "task=detect")).first().section(' ', 2),
                 "object 0 2 4 6 object 4 2 8 6");
    }

    void fewObjectsAreNotTakenForClasses()
    {
        const Folder folder;
        writeNumberedMasks(folder, {{1, 2}, {1}, {1}});
        QCOMPARE(interpretationsAt(folder.path()).value(0), "task=instances");
        QCOMPARE(objectsAt(folder, "task=instances"), "object 16, object 16");
    }

    void theAreasOfSemanticMasksBecomeObjects()
    {
        const Folder binary;
        writeNumberedMasks(binary, {{255, 255, 0, 255}, {255, 0, 255}}, CV_8U);
        QCOMPARE(objectsAt(binary, "task=instances"), "object 32, object 16");
        VERIFY_CONTAINS(problemsOf(datasetAt(binary.path(), "task=instances")),
                        "Those that touch are learned as one");

        const Folder named;
        writeNumberedMasks(named, {{1, 2}, {2, 1}}, CV_8U);
        named.write("class_names.txt", "background\nred\nwhite\n");
        QCOMPARE(objectsAt(named, "task=instances"), "red 16, white 16");
    }

    void theVoidOfPascalVocIsNoObject()
    {
        const Folder folder;
        writeNumberedMasks(folder, {{1, 255, 2}, {1, 2, 3}}, CV_8U);
        QCOMPARE(objectsAt(folder, "task=instances"), "object 16, object 16, object 16 ignored");
        writeNumberedMasks(folder, {{15, 255, 15}, {15, 0, 15}}, CV_8U);
        QCOMPARE(objectsAt(folder, "task=instances"), "object 16, object 16, object 16 ignored");
    }

    void pascalVocHasItsObjectsInASecondMask()
    {
        const Folder folder;
        writeImages(folder, {"JPEGImages/a.png", "JPEGImages/b.png"});
        for (const QString name : {"a.png", "b.png"}) {
            folder.writeImage("SegmentationClass/" + name, squares({1, 1, 2, 0, 2}, CV_8U));
            folder.writeImage("SegmentationObject/" + name, squares({1, 2, 3, 0, 3}, CV_8U));
        }
        folder.write("class_names.txt", "background\ncat\nsofa\n");
        QCOMPARE(objectsAt(folder, "task=instances"), "cat 16, cat 16, sofa 32");
    }

    void theCacheFollowsAChangedFileAndSurvivesDamage()
    {
        const Folder folder;
        writeImages(folder, {"a/images/a.png", "b/images/b.png"});
        for (const char* const name : {"a/masks/17.png", "b/masks/23.png"})
            folder.writeImage(name, squares({255}, CV_8U));
        folder.writeImage("a/masks/42.png", squares({0, 255}, CV_8U));
        QCOMPARE(objectsAt(folder), "object 16, object 16");
        QCOMPARE(objectsAt(folder), "object 16, object 16");
        QTest::qSleep(20); // The new file may have the same size, so its date must differ.
        folder.writeImage("a/masks/42.png", squares({0, 255, 255}, CV_8U));
        QCOMPARE(objectsAt(folder), "object 16, object 32");

        const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                         "/headroom/objects-1");
        QVERIFY(!cache.isEmpty());
        for (const QFileInfo& file : cache.entryInfoList(QDir::Files))
            writeFile(file.filePath(), readFile(file.filePath()).chopped(3));
        QCOMPARE(objectsAt(folder), "object 16, object 32");
    }

    void outlinesOpenAsInstancesUnlessTheyAreBoxes_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("expected");
        QTest::newRow("outline") << QByteArray("0 0 0 0.5 0 0.5 0.5 0.25 0.5 0.25 0.25 0 0.25") << "0 150";
        QTest::newRow("rotated box") << QByteArray("0 0.5 0.1 0.9 0.5 0.5 0.9 0.1 0.5") << "Boxes";
        QTest::newRow("box") << QByteArray("0 0.5 0.5 0.2 0.2") << "Boxes";
    }

    void outlinesOpenAsInstancesUnlessTheyAreBoxes()
    {
        QFETCH(const QByteArray, line);
        const Folder folder;
        writeImages(folder, {"images/a.png", "images/b.png"});
        folder.write("labels/a.txt", line);
        folder.write("labels/b.txt", line);
        QTEST(objectsAt(folder), "expected");
        QCOMPARE(objectsAt(folder, "task=detect"), "Boxes");
        QCOMPARE(refusalOf(folder.path(), "task=instances").isEmpty(), line.count(' ') > 4);
    }

    void cocoKeepsPartsTogetherAndCrowdsApart()
    {
        const Folder folder;
        writeImages(folder, {"a.png", "b.png"});
        folder.write("labels.json",
                     json("{'images': [{'id': 1, 'file_name': 'a.png'}, {'id': 2, 'file_name': 'b.png'}], "
                          "'categories': [{'id': 1, 'name': 'cell'}], 'annotations': ["
                          "{'image_id': 1, 'category_id': 1, 'bbox': [0, 0, 1, 1], 'segmentation': [[0, 0, "
                          "8, 0, 8, 4, 4, 4, 4, 2, 0, 2], [10, 0, 12, 0, 12, 2, 10, 2]]},"
                          "{'image_id': 1, 'category_id': 1, 'iscrowd': 1, 'bbox': [20, 0, 1, 5], "
                          "'segmentation': {'size': [20, 40], 'counts': [400, 5, 395]}}]}"));
        QCOMPARE(objectsAt(folder), "cell 28, cell 5 ignored");
        QCOMPARE(datasetAt(folder.path()).samples.front().annotations.instances.front().bounds,
                 Bounds({0, 0, 12, 4}));
    }

    void labelMeHasInstancesIfItNumbersThem()
    {
        const Folder folder;
        writeImages(folder, {"a.png", "b.png"});
        const auto write = [&](const QByteArray& group) {
            for (const QByteArray name : {"a", "b"})
                folder.write(
                    name + ".json",
                    json("{'imagePath': '" + name +
                         ".png', 'shapes': ["
                         "{'label': 'cell', 'group_id': " +
                         group +
                         ", 'shape_type': 'polygon', 'points': [[0, 0], [4, 0], [4, 4], [0, 4]]},"
                         "{'label': 'cell', 'group_id': " +
                         group +
                         ", 'shape_type': 'polygon', 'points': [[8, 0], [10, 0], [10, 2], [8, 2]]},"
                         "{'label': 'cell', 'shape_type': 'rectangle', 'points': [[20, 0], [25, 2]]}]}"));
        };
        write("null");
        QCOMPARE(objectsAt(folder), "Pixels");
        QCOMPARE(objectsAt(folder, "task=instances"), "cell 16, cell 4, cell 10 ignored");
        write("7");
        QCOMPARE(objectsAt(folder, "task=instances"), "cell 20, cell 10 ignored");
        QCOMPARE(objectsAt(folder), "Pixels"); // A mask can use the rectangle.
        for (const char* const name : {"a.json", "b.json"})
            folder.write(name, readFile(folder / name).replace("rectangle", "circle"));
        QVERIFY(objectsAt(folder).startsWith("cell 20, cell "));
    }

    void cvatJoinsTheShapesOfAGroup()
    {
        const Folder folder;
        writeImages(folder, {"a.png", "b.png"});
        folder.write("annotations.xml",
                     "<annotations><version>1.1</version><image id='0' name='a.png' width='40' height='20'>"
                     "<polygon label='cell' group_id='1' points='0,0;4,0;4,4;0,4'/><polygon label='cell' "
                     "group_id='1' points='8,0;10,0;10,2;8,2'/>"
                     "<polygon label='cell' points='20,0;23,0;23,3;20,3'/></image><image id='1' name='b.png' "
                     "width='40' height='20'/></annotations>");
        QCOMPARE(objectsAt(folder, "task=instances"), "cell 20, cell 9");
    }

    void aDamagedRoiIsRefusedAtAnyLength()
    {
        const QByteArray whole = Roi{.outline = Shape::rectangle({70000, 2, 70005, 6}), .group = 3}.encoded();
        const Roi read = Roi::parse(whole, "a.roi");
        QCOMPARE(Shape{read.outline.value_or(Shape::Polygon())}.bounds(), Bounds({70000, 2, 70005, 6}));
        QCOMPARE(read.group, 3);
        for (qsizetype length = 0; length < 64 + 4 * 12; ++length)
            VERIFY_CONTAINS(errorOf([&] { Roi::parse(whole.first(length), "a.roi"); }), "a.roi: is damaged");
    }
};

HEADROOM_SUITE(TestObjectFormats);
#include "test_object_formats.moc"
