// When folders are taken as classes, when the user is asked, and what format= settles.

#include "core/base/text.h"
#include "core/formats/open_dataset.h"
#include "tests/support/datasets.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

/// The masks have the size of writeImages()'s images, with 255 in its first ten columns.
void writeMasks(const Folder& folder, const QStringList& paths, bool isSoft = false)
{
    cv::Mat mask = cv::Mat::zeros(20, 40, CV_8U);
    mask.colRange(0, 10) = 255;
    if (isSoft) { // Each row has two shades of its own along the edge.
        for (int y = 0; y < mask.rows; ++y) {
            mask.at<uchar>(y, 9) = 230 - 3 * y;
            mask.at<uchar>(y, 10) = 20 + 3 * y;
        }
    }
    for (const QString& path : paths)
        folder.writeImage(path, mask);
}

void writeCatsAndDogs(const Folder& folder)
{
    writeImages(folder, {"cat/1.png", "cat/2.png", "dog/3.png", "dog/4.png"});
}

QByteArray vocFileOfOneBox(const char* name, int right = 9)
{
    return fill("<annotation><object><name>%1</name><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>%2</xmax>"
                "<ymax>9</ymax></bndbox></object></annotation>",
                name, right)
        .toUtf8();
}

QStringList classesAt(const Folder& folder, const QString& settings = {})
{
    return datasetAt(folder.path(), settings).profile.classes;
}

} // namespace

class TestClassFolders : public QObject {
    Q_OBJECT

private slots:
    void ordinaryFoldersNeedNoSetting_data()
    {
        QTest::addColumn<QString>("folders");
        QTest::addColumn<QString>("classes");
        const auto add = [](const char* folders, const char* classes) {
            QTest::newRow(folders) << folders << classes;
        };
        add("cat dog", "cat dog");
        add("0 1", "0 1");
        add("class_1 class_2", "class_1 class_2");
        add("car train", "car train");
        add("day night", "day night");
        add("mask no_mask", "mask no_mask");
        add("cat_images dog_images", "cat_images dog_images");
        add("cat/images dog/images", "cat dog");
        add("set/train/cat set/train/dog set/val/cat set/test/images", "cat dog");
    }

    void ordinaryFoldersNeedNoSetting()
    {
        QFETCH(const QString, folders);
        QFETCH(const QString, classes);
        const Folder folder;
        QByteArray table = "file,photographer\n";
        for (const QString& name : folders.split(' ')) {
            writeImages(folder, {name + "/1.png", name + "/2.png"});
            table += fill("%1/1.png,Ann\n%1/2.png,Bo\n", name).toUtf8();
        }
        folder.write("README.txt", "Pets, in a box.");
        folder.write("LICENSE", "CC0");
        folder.write("info.json", json("{'classes': ['box', 'points']}"));
        folder.write("metadata.csv", table);
        QCOMPARE(classesAt(folder), classes.split(' '));
    }

    void foldersThatAreNoClassesAreRefused_data()
    {
        QTest::addColumn<QString>("folders");
        for (const char* const folders :
             {"train test", "2023-01-02 2023-01-03", "100CANON 101CANON", "train_images test_images",
              "batch1 batch2", "HAM_images_part_1 HAM_images_part_2", "rgb depth", "cat dog test"})
            QTest::newRow(folders) << folders;
    }

    void foldersThatAreNoClassesAreRefused()
    {
        QFETCH(const QString, folders);
        const Folder folder;
        for (const QString& name : folders.split(' '))
            writeImages(folder, {name + "/1.png", name + "/2.png"});
        QCOMPARE(interpretationsAt(folder.path()), QStringList("format=class-folders"));
        QCOMPARE(interpretationsAt(folder.path(), "task=classify"), QStringList("format=class-folders"));
        QCOMPARE(classesAt(folder, "format=class-folders").size(), folders.count(' ') + 1);
    }

    void oneFolderMakesNoClasses()
    {
        for (const QString name : {"images", "train_images", "good"}) {
            const Folder folder;
            writeImages(folder, {name + "/1.png", name + "/2.png"});
            VERIFY_CONTAINS(refusalOf(folder.path()), "one folder (" + name + ") makes no classes");
        }
    }

    void masksAreFoundBesideAFolderOfImages_data()
    {
        QTest::addColumn<QString>("image");
        QTest::addColumn<QString>("mask");
        QTest::newRow("segmaps") << "images/%1.jpg" << "segmaps/%1.png";
        QTest::newRow("any name") << "images/%1.png" << "drawn/%1.png";
        QTest::newRow("numbers") << "images/scan_%1.png" << "drawn/out_%1.png";
        QTest::newRow("twins") << "crack/%1.jpg" << "crack/%1.png";
    }

    void masksAreFoundBesideAFolderOfImages()
    {
        QFETCH(const QString, image);
        QFETCH(const QString, mask);
        const Folder folder;
        for (const int number : {1, 2, 3}) {
            writeImages(folder, {fill(image, number)});
            writeMasks(folder, {fill(mask, number)}, true);
        }
        QCOMPARE(describeSamples(datasetAt(folder.path())).first(), fill(image, 1) + " train 0=600 255=200");
    }

    void foldersThatPairUpAndLookLikeMasksAreAskedAbout()
    {
        const Folder folder;
        writeImages(folder, {"leaf/1.png", "leaf/2.png"});
        writeMasks(folder, {"veins/1.png", "veins/2.png"});
        QCOMPARE(interpretationsAt(folder.path()),
                 (QStringList{"format=mask-folders", "format=class-folders"}));
        QCOMPARE(describeSamples(datasetAt(folder.path(), "format=mask-folders")).first(),
                 "leaf/1.png train 0=600 255=200");
        QCOMPARE(classesAt(folder, "format=class-folders"), (QStringList{"leaf", "veins"}));
    }

    void masksAreNoExamplesOfTheirClass()
    {
        const Folder folder;
        writeImages(folder, {"crack/1.jpg", "crack/2.jpg", "hole/1.jpg"});
        writeMasks(folder, {"crack/1.png", "crack/2.png", "hole/1.png"}, true);
        QCOMPARE(datasetAt(folder.path(), "task=classify").classCounts(), (std::vector<std::int64_t>{2, 1}));
    }

    void masksThatPairWithNothingAreNoClass()
    {
        const Folder folder;
        writeMasks(folder, {"left8/train/town/a_left8.png", "gtCoarse/train/town/a_gtCoarse_ids.png",
                            "gtCoarse/train/town/a_gtCoarse_colour.png"});
        VERIFY_CONTAINS(errorOf([&] { datasetAt(folder.path()); }), "labels=");
    }

    void unreadLabelsAreNotPassedOver()
    {
        const Folder sidecars;
        const Folder single;
        writeCatsAndDogs(sidecars);
        writeCatsAndDogs(single);
        sidecars.write("cat/1.pts", "version: 1");
        sidecars.write("dog/3.pts", "version: 1");
        single.write("export.json", json("[{'asset': '1.png', 'geometry': [1, 2, 3, 4]}]"));
        VERIFY_CONTAINS(errorOf([&] { datasetAt(sidecars.path()); }), "such as cat/1.pts");
        VERIFY_CONTAINS(errorOf([&] { datasetAt(single.path()); }), "such as export.json");
        QCOMPARE(classesAt(single, "task=classify"), (QStringList{"cat", "dog"}));
    }

    void nestedFoldersDoNotCollapse()
    {
        const Folder folder;
        writeImages(folder, {"train/Apple/Red/1.png", "train/Apple/Gala/2.png", "train/Grape/Red/3.png",
                             "val/Apple/Red/4.png", "val/Grape/Red/5.png"});
        QCOMPARE(interpretationsAt(folder.path()),
                 (QStringList{"format=nested-class-folders", "format=innermost-class-folders",
                              "format=class-folders"}));
        const std::map<QString, QStringList> expected{
            {"nested-class-folders", {"Apple/Gala", "Apple/Red", "Grape/Red"}},
            {"innermost-class-folders", {"Gala", "Red"}},
            {"class-folders", {"Apple", "Grape"}}};
        for (const auto& [format, classes] : expected) {
            const Dataset dataset = datasetAt(folder.path(), "format=" + format);
            QCOMPARE(dataset.profile.classes, classes);
            // A run that has recorded no format finds it by its classes.
            QCOMPARE(describeSamples(openDatasetFor(dataset.profile, folder.path(), {})),
                     describeSamples(dataset));
        }
    }

    void aTableThatContradictsTheFoldersIsAskedAbout()
    {
        const Folder folder;
        writeCatsAndDogs(folder);
        folder.write("labels.csv", "file,label\n1.png,0\n2.png,0\n3.png,1\n4.png,1\n");
        QCOMPARE(classesAt(folder), (QStringList{"cat", "dog"}));
        folder.write("labels.csv", "file,label\n1.png,young\n2.png,old\n3.png,old\n4.png,young\n");
        QCOMPARE(interpretationsAt(folder.path()),
                 (QStringList{"format=class-table", "format=class-folders"}));
        QCOMPARE(classesAt(folder, "format=class-table"), (QStringList{"old", "young"}));
        QCOMPARE(classesAt(folder, "labels=label"), (QStringList{"old", "young"}));
    }

    void boxesInClassFoldersAreAskedAbout()
    {
        const Folder folder;
        writeCatsAndDogs(folder);
        folder.write("cat/1.xml", vocFileOfOneBox("cat"));
        folder.write("dog/3.xml", vocFileOfOneBox("dog"));
        QCOMPARE(interpretationsAt(folder.path()), (QStringList{"format=voc", "format=class-folders"}));
        QCOMPARE(datasetAt(folder.path(), "format=voc").profile.labelKind, LabelKind::Boxes);
        QCOMPARE(datasetAt(folder.path(), "model=convnet").samples.size(), 4U);
    }

    void formatsThatDifferAreAskedAbout()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write("a.xml", vocFileOfOneBox("cat"));
        folder.write("boxes.csv", "a.png,1,1,30,9,cat\n");
        QCOMPARE(interpretationsAt(folder.path()), (QStringList{"format=voc", "format=box-table"}));
        QCOMPARE(describeSamples(datasetAt(folder.path(), "format=box-table")),
                 QStringList("a.png train cat 1 1 30 9"));
        VERIFY_CONTAINS(errorOf([&] { datasetAt(folder.path(), "format=yolo"); }),
                        "no labels in the format “yolo”");
    }

    void aValidationSetMayHaveAnotherFormat()
    {
        const Folder sorted;
        const Folder listed;
        writeCatsAndDogs(sorted);
        writeImages(listed, {"images/5.png", "images/6.png"});
        listed.write("labels.csv", "file,label\n5.png,dog\n6.png,cat\n");
        QCOMPARE(
            describeSamples(datasetAt(sorted.path(), "format=class-folders val=" + listed.path())).last(),
            "val:images/6.png val cat");
        QCOMPARE(describeSamples(datasetAt(listed.path(), "format=class-table val=" + sorted.path())).last(),
                 "val:dog/4.png val dog");
    }
};

HEADROOM_SUITE(TestClassFolders);
#include "test_class_folders.moc"
