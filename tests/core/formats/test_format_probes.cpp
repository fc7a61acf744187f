#include "core/formats/format.h"
#include "tests/support/datasets.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

/// "name: reason" for each format that is at least likely.
QStringList likelyFormatsAt(const QString& folder)
{
    const Listing listing = listFiles(folder, {});
    QStringList lines;
    for (const Format& format : formats()) {
        if (const Probe probe = format.probe(listing); probe.confidence >= Confidence::Likely)
            lines.append(format.name + ": " + probe.reason);
    }
    return lines;
}

} // namespace

class TestFormatProbes : public QObject {
    Q_OBJECT

private slots:
    void theValuesOfTheFormatKeyStay()
    {
        QCOMPARE(
            formatNames().join(' '),
            "box-lines box-table cityscapes class-folders class-table coco coco-keypoints create-ml cvat "
            "deeplabcut deepposekit dota idx imagej-rois innermost-class-folders kitti label-studio labelme "
            "leap "
            "mask-folders nested-class-folders nnunet open-images rle-columns rle-rows rle-table sleap "
            "tag-table tfrecord via voc yolo yolo-pose");
    }

    void aProbeNamesItsEvidence()
    {
        const Folder folder;
        writeImages(folder, {"cat/a.png", "dog/b.png"});
        QCOMPARE(likelyFormatsAt(folder.path()), QStringList());
        folder.write("readme.txt", "Two animals.");
        folder.write("dog/b.txt", "0 0.5 0.5 0.5 0.5");
        folder.write("all.json", json("{'images':[],'categories':[]}"));
        QCOMPARE(likelyFormatsAt(folder.path()), (QStringList{"coco: all.json", "yolo: dog/b.txt"}));
    }

    void masksComeFromTheDrawingToolBeforeItsExport()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write("a.json",
                     json("{'imagePath':'a.png','shapes':[{'label':'fly','points':[[2,3],[8,3],[8,7]]}]}"));
        folder.write("coco.json",
                     json("{'images':[{'id':1,'file_name':'a.png'}],'categories':[{'id':1,'name':'fly'}],"
                          "'annotations':[{'image_id':1,'category_id':1,'bbox':[2,3,6,4],'segmentation':[[2,"
                          "3,8,3,8,7]]}]}"));
        QCOMPARE(datasetAt(folder.path(), "task=segment").format, "labelme");
        QCOMPARE(datasetAt(folder.path(), "task=detect").format, "coco");
    }
};

HEADROOM_SUITE(TestFormatProbes);
#include "test_format_probes.moc"
