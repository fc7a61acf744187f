#include "core/base/text.h"
#include "core/formats/open_dataset.h"
#include "core/io/files.h"
#include "tests/support/datasets.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

cv::Mat blockIn(cv::Size size)
{
    cv::Mat mask = cv::Mat::zeros(size, CV_8U);
    mask(cv::Rect(9, 2, 8, 5)) = 1;
    return mask;
}

bool showsTheBlock(const Dataset& dataset)
{
    const Sample& sample = dataset.samples.front();
    return cv::countNonZero(readAnnotations(sample, dataset.profile, sample.image.size).mask !=
                            blockIn(sample.image.size)) == 0;
}

/// The run-length encoding in row-major order, with a run for each pixel.
QByteArray runsOf(const cv::Mat& mask)
{
    QByteArray runs;
    for (int index = 0; index < mask.rows * mask.cols; ++index)
        runs += mask.at<uchar>(index / mask.cols, index % mask.cols) == 0
                    ? QByteArray()
                    : QByteArray::number(index + 1) + " 1 ";
    return runs.trimmed();
}

} // namespace

class TestPublicDatasetFormats : public QObject {
    Q_OBJECT

private slots:
    void kitti()
    {
        const Folder folder;
        writeImages(folder, {"training/image_2/0.png", "training/image_2/1.png", "training/image_3/0.png",
                             "testing/image_2/0.png"});
        folder.write("training/label_2/0.txt",
                     "Car 0.00 0 -1.5 10.0 2.0 30.0 12.0 1.5 1.6 3.9 1.0 1.5 20.0 -1.5\n"
                     "DontCare -1 -1 -10 1 1 5 5 -1 -1 -1 -1000 -1000 -1000 -10\n");
        folder.write("training/label_2/1.txt", "");
        folder.write("training/calib/0.txt", "P0: 1 0 0 0 0 1 0 0 0 0 1 0\n");
        folder.write("ImageSets/train.txt", "0\n");
        folder.write("ImageSets/val.txt", "1\n");
        folder.write("ImageSets/test.txt", "0\n");
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.format, "kitti");
        QCOMPARE(dataset.profile.classes, QStringList("Car"));
        QCOMPARE(describeSamples(dataset),
                 (QStringList{"training/image_2/0.png train Car 1 1 5 5 Car 10 2 30 12",
                              "training/image_2/1.png val"}));
        const Boxes boxes = dataset.samples.front().annotations.boxes();
        QVERIFY(boxes.front().role == Box::Role::Crowd && boxes.back().isObject());
    }

    void dota()
    {
        const Folder folder;
        writeImages(folder, {"images/1.png"});
        folder.write(
            "labelTxt/1.txt",
            "imagesource:GoogleEarth\ngsd:0.1\n20 2 30 8 25 18 15 10 ship 0\n1 1 5 1 5 5 1 5 ship 1\n");
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(describeSamples(dataset), QStringList("images/1.png train ship 1 1 5 5 ship 15 2 30 18"));
        QCOMPARE(dataset.samples[0].annotations.boxes()[0].role, Box::Role::Difficult);
    }

    void cityscapes()
    {
        const Folder folder;
        cv::Mat ids(20, 40, CV_8U, cv::Scalar(7));
        ids.rowRange(0, 5) = 23;
        ids.row(19) = 1;
        for (const QString name : {"train/ulm/ulm_0", "val/bonn/bonn_0", "test/kiel/kiel_0"}) {
            writeImages(folder, {"leftImg8bit/" + name + "_leftImg8bit.png"});
            folder.writeImage("gtFine/" + name + "_gtFine_labelIds.png",
                              name.startsWith("test") ? cv::Mat(cv::min(ids, 1)) : ids);
            folder.writeImage("gtFine/" + name + "_gtFine_instanceIds.png", ids + 1);
            folder.writeImage("gtFine/" + name + "_gtFine_color.png", ids * 9);
            folder.write("gtFine/" + name + "_gtFine_polygons.json", json("{'imgHeight':20,'objects':[]}"));
        }
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(describeSamples(dataset),
                 (QStringList{"leftImg8bit/train/ulm/ulm_0_leftImg8bit.png train 1=40 7=560 23=200",
                              "leftImg8bit/val/bonn/bonn_0_leftImg8bit.png val 1=40 7=560 23=200"}));
        VERIFY_CONTAINS(problemsOf(dataset), "1 ego vehicle, 7 road, 23 sky");
    }

    void openImages()
    {
        const Folder folder;
        writeImages(folder, {"train/0a.jpg"});
        const QByteArray header = "ImageID,Source,LabelName,Confidence,XMin,XMax,YMin,YMax,IsGroupOf";
        const QByteArray apple = "0a,xclick,/m/1,1,0.25,0.5,0.1,0.6,0";
        folder.write("class-descriptions-boxable.csv", "/m/1,Apple\n/m/2,Person\n/m/3,Boat\n");
        folder.write("train-annotations-bbox.csv",
                     header + '\n' + apple + "\n0a,xclick,/m/2,1,0,1,0,1,0\n0b,xclick,/m/3,1,0,1,0,1,0\n");
        QCOMPARE(datasetAt(folder.path()).profile.classes, (QStringList{"Apple", "Person"}));

        folder.write("sub-train-annotations-bbox.csv", header + ",id,ClassName\n" + apple + ",/m/1,Apple\n");
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.profile.classes, QStringList("Apple"));
        QCOMPARE(describeSamples(dataset), QStringList("train/0a.jpg train Apple 10 2 20 12"));
        QVERIFY(!problemsOf(dataset).contains(".csv"));
    }

    void runLengthsShowTheirOrder_data()
    {
        QTest::addColumn<QByteArray>("table");
        const cv::Mat mask = blockIn({40, 20});
        QTest::newRow("by columns") << "ImageId,ClassId,EncodedPixels\na.png,3," + runsOf(mask.t()) +
                                           "\nb.png,3,\n";
        QTest::newRow("by rows") << "id,annotation,cell_type\na," + runsOf(mask) + ",3\nb,,3\n";
        QTest::newRow("by rows, despite the name")
            << "ImageId_ClassId,EncodedPixels\na.png_1,\na.png_3," + runsOf(mask) + "\nb.png_1,-1\n";
    }

    void runLengthsShowTheirOrder()
    {
        QFETCH(const QByteArray, table);
        const Folder folder;
        writeImages(folder, {"train_images/a.png", "train_images/b.png"});
        folder.write("train.csv", table);
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.profile.classes, (QStringList{"background", "3"}));
        QCOMPARE(dataset.samples.size(), 2U);
        QVERIFY(showsTheBlock(dataset));
    }

    void runLengthsThatCannotBeToldAreRefused()
    {
        const Folder folder;
        const cv::Mat mask = blockIn({20, 20});
        folder.writeImage("images/a.png", mask);
        folder.write("train.csv", "id,rle\na," + runsOf(mask) + '\n');
        QCOMPARE(interpretationsAt(folder.path()), (QStringList{"format=rle-columns", "format=rle-rows"}));
        QVERIFY(showsTheBlock(datasetAt(folder.path(), "format=rle-rows")));
        folder.write("train.csv", "id,EncodedPixels\na," + runsOf(mask.t()) + '\n');
        QVERIFY(showsTheBlock(datasetAt(folder.path())));

        for (const char* const runs : {"399 3", "0 4", "30 5 15 5", "1 2 3"}) {
            folder.write("train.csv", QByteArray("id,EncodedPixels\na,") + runs);
            VERIFY_CONTAINS(refusalOf(folder.path()), "train.csv: line 2");
        }
    }

    void anUnreadFormatIsNamed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("Cellpose") << "wild/a_seg.npy" << QByteArray();
        QTest::newRow("QuPath") << "wild/a.geojson" << QByteArray();
        QTest::newRow("Supervisely") << "ann/a.png.json" << json("{'objects':[{'classTitle':'x'}]}");
        QTest::newRow("Labelbox") << "export.ndjson" << json("{'data_row':{}}");
        QTest::newRow("Darwin") << "a.json" << json("{'annotations':[{'slot_names':['0']}]}");
        QTest::newRow("Datumaro") << "default.json" << json("{'items':[{'annotations':[{'label_id':0}]}]}");
        QTest::newRow("panoptic")
            << "p.json" << json("{'images':[],'categories':[],'annotations':[{'segments_info':[]}]}");
        QTest::newRow("VisDrone") << "annotations/a.txt" << QByteArray("1,1,5,5,1,4,0,0\n");
    }

    void anUnreadFormatIsNamed()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, content);
        const Folder folder;
        writeImages(folder, {"wild/a.png", "mutant/b.png"});
        folder.write(file, content);
        VERIFY_CONTAINS(refusalOf(folder.path()), QTest::currentDataTag());
        QCOMPARE(datasetAt(folder.path(), "format=class-folders").samples.size(), 2U);

        folder.write("boxes.csv", "a.png,1,2,3,4,x\nb.png,1,2,3,4,x\n");
        QVERIFY(!refusalOf(folder.path(), "task=detect").contains(QTest::currentDataTag()));
    }

    void aContainerIsNamedOnlyIfNothingElseIsThere()
    {
        const Folder folder;
        VERIFY_CONTAINS(refusalOf(folder.write("scans/1.nii.gz", "")), "NIfTI");
        VERIFY_CONTAINS(refusalOf(folder.path()), "NIfTI");
        writeImages(folder, {"cat/a.png", "cat/b.png", "dog/c.png"});
        folder.write("dog/d.HEIC", "");
        VERIFY_CONTAINS(problemsOf(datasetAt(folder.path())), "d.HEIC: is in an image format");
    }
};

HEADROOM_SUITE(TestPublicDatasetFormats);
#include "test_public_dataset_formats.moc"
