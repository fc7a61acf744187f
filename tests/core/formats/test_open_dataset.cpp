#include "core/base/text.h"
#include "core/formats/masks/mask_pairs.h"
#include "core/formats/open_dataset.h"
#include "core/io/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QImage>

#include <opencv2/imgproc.hpp>

using namespace headroom;
using namespace headroom::test;

namespace {

cv::Mat grey(int level, cv::Size size = {8, 8})
{
    return {size, CV_8U, cv::Scalar(level)};
}

/// Two images, whose masks have a stripe of each value.
void writeStripedMasks(const Folder& folder, const std::vector<int>& values)
{
    cv::Mat mask = grey(0, {8, 8 * static_cast<int>(values.size())});
    for (int index = 0; index < std::ssize(values); ++index)
        mask.rowRange(8 * index, 8 * index + 8) = values[index];
    for (const QString name : {"a.png", "b.png"}) {
        folder.writeImage("images/" + name, mask);
        folder.writeImage("masks/" + name, mask);
    }
}

QStringList namesIn(const Dataset& dataset, Split split)
{
    QStringList names;
    for (const int index : dataset.indicesIn(split))
        names.append(QDir(dataset.root).relativeFilePath(dataset.samples[index].image.path));
    return names;
}

QString problemsWithPaths(const Dataset& dataset)
{
    QString text;
    for (const Problem& problem : dataset.problems)
        text += problem.file + ": " + problem.message + '\n';
    return text;
}

} // namespace

class TestOpenDataset : public QObject {
    Q_OBJECT

private slots:
    void classFoldersKeepTheirOwnSplits()
    {
        const Folder folder;
        for (const char* const name :
             {"train/dog/1.png", "train/cat/1.png", "train/cat/2.jpg", "val/dog/3.png"})
            folder.writeImage(name, grey(9));
        folder.write("train/cat/.DS_Store", "x");
        const QString broken = folder.write("train/dog/broken.png", "not an image");

        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.profile.classes, (QStringList{"cat", "dog"}));
        QCOMPARE(dataset.classCounts(), (std::vector<std::int64_t>{2, 2}));
        QCOMPARE(namesIn(dataset, Split::Val), QStringList("val/dog/3.png"));
        QCOMPARE(dataset.samples[dataset.indicesIn(Split::Val).front()].annotations.tag(), 1);
        VERIFY_CONTAINS(problemsWithPaths(dataset), broken);
    }

    void theEndOfEachClassIsTheValidationSplit()
    {
        const Folder folder;
        for (int index = 1; index <= 10; ++index) {
            folder.writeImage(fill("a/%1.png", index), grey(index));
            folder.writeImage(fill("b/%1.png", index), grey(index));
        }
        QCOMPARE(namesIn(datasetAt(folder.path()), Split::Val),
                 (QStringList{"a/9.png", "a/10.png", "b/9.png", "b/10.png"}));
    }

    void aSeparateValidationSetUsesTheTrainingClasses()
    {
        const Folder folder;
        folder.writeImage("good/down/1.png", grey(1));
        folder.writeImage("bad/dwon/1.png", grey(1));
        const Dataset dataset = datasetAt(tinyClasses(), "val=" + folder / "good");
        QCOMPARE(dataset.indicesIn(Split::Train).size(), 40U);
        QCOMPARE(dataset.samples.back().annotations.tag(), 1);
        VERIFY_CONTAINS(errorOf([&] { datasetAt(tinyClasses(), "val=" + folder / "bad"); }),
                        "nearest is “down”");
    }

    void idxFilesAreRead()
    {
        const Folder folder;
        const QByteArray images = QByteArray::fromHex("00000803 00000003 00000002 00000001  0102 0304 0506");
        folder.write("train-images-idx3-ubyte", images);
        folder.write("train-labels-idx1-ubyte", QByteArray::fromHex("00000801 00000003  07 03 07"));
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.profile.classes, (QStringList{"3", "7"}));
        QCOMPARE(dataset.samples[1].image.size, cv::Size(1, 2));
        QCOMPARE(readImage(dataset.samples[1].image, dataset.profile.pixels, {1, 2}).at<uchar>(1), 4);

        const QString path = folder.write("train-images-idx3-ubyte", images.chopped(1));
        VERIFY_CONTAINS(errorOf([&] { datasetAt(folder.path()); }), path);
    }

    void maskValuesAreDecidedPerDataset_data()
    {
        QTest::addColumn<std::vector<int>>("values");
        QTest::addColumn<QStringList>("classes");
        QTest::newRow("255 is the foreground") << std::vector{0, 255} << QStringList{"0", "255"};
        QTest::newRow("255 is ignored") << std::vector{0, 1, 255} << QStringList{"0", "1"};
        QTest::newRow("grey levels") << std::vector{0, 128, 255} << QStringList{"0", "128", "255"};
    }

    void maskValuesAreDecidedPerDataset()
    {
        QFETCH(const std::vector<int>, values);
        QFETCH(const QStringList, classes);
        const Folder folder;
        writeStripedMasks(folder, values);
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.profile.classes, classes);
        QCOMPARE(dataset.classCounts(), std::vector<std::int64_t>(classes.size(), 128));
    }

    void paletteMasksKeepTheirIndices()
    {
        const Folder folder;
        writeStripedMasks(folder, {0, 1, 2, 255});
        for (const QString name : {"a.png", "b.png"}) {
            QImage mask(folder / ("masks/" + name));
            mask.reinterpretAsFormat(QImage::Format_Indexed8);
            mask.setColorTable(QList<QRgb>(256, qRgb(90, 20, 20)));
            QVERIFY(mask.save(folder / ("masks/" + name)));
        }
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.profile.classes, (QStringList{"0", "1", "2"}));
        const cv::Mat halved = readAnnotations(dataset.samples[0], dataset.profile, {1, 4}).mask;
        QCOMPARE(std::vector<uchar>(halved), (std::vector<uchar>{0, 1, 2, ignoredPixel}));
    }

    void blurredEdgesAreNoClasses()
    {
        cv::Mat disc = grey(0, {64, 64});
        cv::circle(disc, {32, 32}, 20, 255, cv::FILLED, cv::LINE_AA);
        for (const QString suffix : {"png", "jpg"}) {
            const Folder folder;
            folder.writeImage("images/a.png", disc);
            folder.writeImage("masks/a." + suffix, disc);
            const Dataset dataset = datasetAt(folder.path());
            QCOMPARE(dataset.profile.classes, (QStringList{"0", "255"}));
            QVERIFY(!dataset.problems.empty());
        }
    }

    void masksArePairedHoweverTheyAreNamed_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("firstPair");
        QTest::newRow("suffix") << "a.tif,a_mask.tif" << "a.tif a_mask.tif";
        QTest::newRow("Fiji") << "images/c0.tif,masks/Mask of c0.tif" << "images/c0.tif masks/Mask of c0.tif";
        QTest::newRow("common ending")
            << "images/a.png,masks/a_nuclei.png,masks/b_nuclei.png" << "images/a.png masks/a_nuclei.png";
        QTest::newRow("X and Y") << "X/1.png,Y/1.png" << "X/1.png Y/1.png";
        QTest::newRow("splits") << "test_img/1.png,train_img/1.png,train_lab/1.png"
                                << "train_img/1.png train_lab/1.png";
        QTest::newRow("MVTec")
            << "train/good/0.png,test/good/0.png,test/crack/0.png,ground_truth/crack/0_mask.png"
            << "test/crack/0.png ground_truth/crack/0_mask.png";
    }

    void masksArePairedHoweverTheyAreNamed()
    {
        QFETCH(const QString, files);
        QFETCH(const QString, firstPair);
        const MaskPairs found = pairMasks(files.split(','));
        QCOMPARE(found.pairs.size(), 1U);
        QCOMPARE(found.pairs[0].image + ' ' + found.pairs[0].mask, firstPair);
    }

    void unpairedMasksAreNoClass()
    {
        const Folder folder;
        copyFolder(tinyMasks() + "/images", folder / "images");
        folder.writeImage("masks/first.png", grey(0));
        VERIFY_CONTAINS(errorOf([&] { datasetAt(folder.path()); }), "do not pair up");
        QCOMPARE(datasetAt(folder.path(), "format=class-folders").profile.classes.size(), 2);
    }

    void objectsMarkedOneOr255AreOneClass()
    {
        const Folder folder;
        writeStripedMasks(folder, {0, 1});
        folder.writeImage("masks/b.png", grey(255, {8, 16}));
        QCOMPARE(datasetAt(folder.path()).classCounts(), (std::vector<std::int64_t>{64, 192}));
    }

    void doubtfulLabelsArePointedOut()
    {
        const Folder folder;
        folder.writeImage("data/good/1.png", grey(1));
        folder.writeImage("data/Good/1.png", grey(1));
        folder.writeImage("deep/good/1.png", cv::Mat(8, 8, CV_16U, 900));
        const QString problems = problemsWithPaths(datasetAt(folder / "data", "val=" + folder / "deep"));
        VERIFY_CONTAINS(problems, "count as two classes");
        VERIFY_CONTAINS(problems, "another bit depth");
    }

    void aMaskOfTheWrongSizeIsNamed()
    {
        const Folder folder;
        writeStripedMasks(folder, {0, 1});
        const QString path = folder.writeImage("masks/b.png", grey(0, {5, 5}));
        const Dataset dataset = datasetAt(folder.path());
        QCOMPARE(dataset.samples.size(), 1U);
        VERIFY_CONTAINS(problemsWithPaths(dataset), "5×5");
        VERIFY_CONTAINS(problemsWithPaths(dataset), path);
    }

    void highBitDepthImagesKeepTheirContrast()
    {
        const Folder folder;
        cv::Mat ramp(1, 100, CV_16U);
        for (int x = 0; x < ramp.cols; ++x)
            ramp.at<ushort>(x) = 300 + x * (4095 - 300) / 99;
        ramp = cv::repeat(ramp, 30, 1);
        ramp.at<ushort>(5, 5) = 65535; // a hot pixel
        folder.writeImage("a/1.png", ramp);
        folder.writeImage("b/1.tif", ramp);
        const Dataset dataset = datasetAt(folder.path());
        const cv::Mat pixels = readImage(dataset.samples[0].image, dataset.profile.pixels, ramp.size());
        VERIFY_NEAR(pixels.at<float>(99) - pixels.at<float>(0), 1.0F, 0.1F);
    }

    void mixedChannelsBecomeRgb()
    {
        const Folder folder;
        folder.writeImage("a/1.png", grey(50));
        folder.writeImage("a/2.png", cv::Mat(8, 8, CV_8UC3, {10, 20, 30}));
        folder.writeImage("b/3.png", cv::Mat(8, 8, CV_8UC4, {10, 20, 30, 255}));
        const Dataset dataset = datasetAt(folder.path());
        const auto pixelOf = [&](int index) {
            return readImage(dataset.samples[index].image, dataset.profile.pixels, {1, 1}).at<cv::Vec3b>(0);
        };
        QCOMPARE(pixelOf(0), cv::Vec3b(50, 50, 50));
        QCOMPARE(pixelOf(2), cv::Vec3b(30, 20, 10));
    }

    void photographsFollowTheirExifOrientation()
    {
        const Folder folder;
        cv::Mat stored = grey(0, {40, 20});
        stored({0, 0, 10, 10}) = 255;
        QByteArray jpeg = readFile(folder.writeImage("a.jpg", stored));
        // The EXIF block has orientation 6.
        jpeg.insert(2, QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 "
                                           "0006 0000 00000000"));
        const ImageRef image = probeImage(folder.write("a.png", jpeg));
        QCOMPARE(image.size, cv::Size(20, 40));
        QVERIFY(readImage(image, {.channels = 1}, image.size).at<uchar>(4, 15) > 200);
    }

    void whatIsNoDatasetIsExplained()
    {
        const Folder folder;
        VERIFY_CONTAINS(errorOf([&] { datasetAt(folder / "absent"); }), "no such file");
        VERIFY_CONTAINS(errorOf([&] { datasetAt(folder.path()); }), "a folder per class");
    }

    void realDatasetsOpen()
    {
        const QString isbi = HEADROOM_SOURCE "/../shared/data/isbi-membrane";
        if (!QFileInfo::exists(isbi))
            QSKIP("The ISBI dataset is not beside the repository.");
        const Dataset dataset = datasetAt(isbi);
        QCOMPARE(dataset.profile.classes, (QStringList{"0", "255"}));
        QCOMPARE(namesIn(dataset, Split::Val).first(), "train/image/24.png");
        QCOMPARE(namesIn(dataset, Split::Val).size(), 6);
    }
};

HEADROOM_SUITE(TestOpenDataset);
#include "test_open_dataset.moc"
