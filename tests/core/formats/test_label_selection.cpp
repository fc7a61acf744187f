// Folders with several kinds of labels, or with files that only look like labels.

#include "core/formats/open_dataset.h"
#include "tests/support/datasets.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

/// The mask has the size of writeImages()'s images, with 255 in these columns.
void writeMask(const Folder& folder, const QString& path, cv::Range columns)
{
    cv::Mat mask = cv::Mat::zeros(20, 40, CV_8U);
    mask.colRange(columns) = 255;
    folder.writeImage(path, mask);
}

} // namespace

class TestLabelSelection : public QObject {
    Q_OBJECT

private slots:
    void columnsAreFoundByTheirValues()
    {
        const Folder folder;
        writeImages(folder, {"train_images/a.png", "train_images/b.png", "test_images/c.png"});
        folder.write("train.csv", "id_code,diagnosis\na,mild\nb,severe\n");
        folder.write("sample_submission.csv", "id_code,diagnosis\nc,made up\n");
        const QStringList expected{"train_images/a.png train mild", "train_images/b.png train severe"};
        QCOMPARE(samplesAt(folder), expected);
        folder.write("train.csv", "a.png,mild\nb.png,severe\n");
        QCOMPARE(samplesAt(folder), expected);
    }

    void anAmbiguousColumnIsLeftToTheUser()
    {
        const Folder folder;
        writeImages(folder, {"images/a.png", "images/b.png"});
        folder.write("metadata.csv", "image_id,dx,dx_type,age\na,nv,histo,50\nb,mel,consensus,60\n");
        QCOMPARE(interpretationsAt(folder.path()),
                 (QStringList{"labels=dx", "labels=dx_type", "labels=age"}));
        QCOMPARE(samplesAt(folder, "labels=dx"),
                 (QStringList{"images/a.png train nv", "images/b.png train mel"}));
        VERIFY_CONTAINS(errorOf([&] { datasetAt(folder.path(), "labels=sex"); }), "has no column “sex”");

        folder.write("metadata.csv", "ImageId,ClassId,EncodedPixels\na.png,1,3 4\nb.png,2,5 6\n");
        QCOMPARE(datasetAt(folder.path()).format, "rle-table");
    }

    void normalizedCoordinatesAreCentresWhereThatFits()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write("boxes.csv", "file,class,x,y,w,h\na.png,cat,0.5,0.5,0.25,0.5\n");
        QCOMPARE(samplesAt(folder), QStringList("a.png train cat 15 5 25 15"));
        folder.write("boxes.csv", "file,class,x,y,w,h\na.png,cat,0,0.5,0.25,0.5\n");
        QCOMPARE(samplesAt(folder), QStringList("a.png train cat 0 10 10 20"));
    }

    void severalKindsOfMasksAreNamed()
    {
        const Folder folder;
        for (const QString id : {"21", "22"}) {
            writeImages(folder, {"images/" + id + "_training.png"});
            writeMask(folder, "mask/" + id + "_training_mask.png", {0, 30});
            writeMask(folder, "1st_manual/" + id + "_manual1.png", {0, 1});
        }
        QCOMPARE(interpretationsAt(folder.path()), (QStringList{"labels=/mask/", "labels=/1st_manual/"}));
        QCOMPARE(samplesAt(folder, "labels=/mask/").first(), "images/21_training.png train 0=200 255=600");
        QCOMPARE(samplesAt(folder, "labels=1st_manual"),
                 (QStringList{"images/21_training.png train 0=780 255=20",
                              "images/22_training.png train 0=780 255=20"}));
    }

    void masksOfSingleObjectsAreJoined()
    {
        const Folder folder;
        writeImages(folder, {"p/images/p.png", "q/images/q.png"});
        writeMask(folder, "p/masks/ab.png", {0, 2});
        writeMask(folder, "p/masks/cd.png", {1, 5});
        writeMask(folder, "q/masks/ef.png", {9, 10});
        QCOMPARE(samplesAt(folder, "task=segment"),
                 (QStringList{"p/images/p.png train 0=700 255=100", "q/images/q.png train 0=780 255=20"}));
    }

    void numberedObjectsMayHaveGaps()
    {
        const Folder folder;
        cv::Mat_<ushort> mask(20, 40 * 8);
        for (int x = 0; x < mask.cols; ++x)
            mask.col(x) = 3 * (x / 5);
        folder.writeImage("a_mask.png", mask);
        folder.writeImage("a.png", cv::Mat::zeros(mask.size(), CV_8U));
        QCOMPARE(samplesAt(folder, "task=segment"), QStringList("a.png train 0=100 1=6300"));
        QCOMPARE(samplesAt(folder).first().count("object"), 63);
    }

    void copiesOfPhotographsAreNoMasks()
    {
        const Folder folder;
        folder.write("labelImg/a.xml", "<annotation><object><name>cat</name><bndbox><xmin>1</xmin><ymin>2</"
                                       "ymin><xmax>9</xmax><ymax>8</ymax></bndbox></object></annotation>");
        folder.write("yolo/classes.txt", "cat\n");
        for (const QString path : {"labelImg/a.jpg", "labelImg/b.jpg", "yolo/a.jpg", "yolo/b.jpg"})
            folder.writeImage(path, cv::Mat::zeros(20, 40, CV_8U));
        QCOMPARE(samplesAt(folder), QStringList("labelImg/a.jpg train cat 1 2 9 8"));
    }
};

HEADROOM_SUITE(TestLabelSelection);
#include "test_label_selection.moc"
