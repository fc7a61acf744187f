// openAllLabels() keeps all that label files hold, and ties the parts of each object together.

#include "core/formats/convert.h"
#include "core/formats/open_dataset.h"
#include "core/tasks/data_source.h"
#include "tests/support/datasets.h"
#include "tests/support/poses.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace {

LabelSchema namesOf(const Dataset& dataset)
{
    return dataset.schema.value_or(LabelSchema());
}

QString textOf(const Bounds& bounds)
{
    return fill("%1 %2 %3 %4", bounds.left, bounds.top, bounds.right, bounds.bottom);
}

/// The tags of a sample, and a line for each instance with the parts that it has.
QStringList labelsOf(const Dataset& dataset, int index = 0)
{
    const LabelSchema schema = namesOf(dataset);
    const Annotations& annotations = dataset.samples.at(index).annotations;
    QStringList lines;
    for (const int tag : annotations.tags)
        lines.append("tag " + schema.tags.at(tag));
    for (const Instance& instance : annotations.instances) {
        QString line = schema.classes.at(instance.classIndex);
        if (instance.hasBox())
            line += " box " + textOf(instance.bounds);
        for (const Shape& shape : instance.region())
            line += " shape " + textOf(shape.bounds());
        if (!instance.keypoints().empty())
            line += " points " + describe({instance.keypoints()});
        if (instance.parts().track >= 0)
            line += " track " + schema.tracks.at(instance.parts().track);
        if (instance.parts().id >= 0)
            line += fill(" id %1", instance.parts().id);
        lines.append(line);
    }
    return lines;
}

QStringList splitsOf(const Dataset& dataset)
{
    QStringList lines;
    for (const Sample& sample : dataset.samples)
        lines.append(dataset.keyOf(sample) + ' ' + nameOf(sample.split));
    return lines;
}

/// Exports a dataset, and reads the result.
Dataset converted(const Dataset& dataset, const QString& format, const Folder& into)
{
    convertDataset(dataset, writerNamed(format), into / format, {}, [](const Notice&) {});
    return allLabelsAt(into / format);
}

/// A label image of 40×20 pixels with a row of objects of 4×6 pixels that touch.
cv::Mat numberedObjects(int count)
{
    cv::Mat_<ushort> mask(20, 40, ushort{0});
    for (int index = 0; index < count; ++index)
        mask(cv::Rect(4 * index, 2, 4, 6)).setTo(index + 1);
    return mask;
}

} // namespace

class TestAllLabels : public QObject {
    Q_OBJECT

private slots:
    void aCocoAnnotationIsOneInstance_data()
    {
        QTest::addColumn<QString>("assignments");
        for (const char* const assignments : {"", "task=detect", "task=segment", "task=pose"})
            QTest::addRow("with %s", assignments) << assignments;
    }

    void aCocoAnnotationIsOneInstance()
    {
        QFETCH(const QString, assignments);
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write(
            "coco.json",
            json("{'images':[{'id':1,'file_name':'a.png'}],'categories':[{'id':9,'name':'cup'},"
                 "{'id':4,'name':'fly','keypoints':['head','tail'],'skeleton':[[1,2]]}],'annotations':["
                 "{'id':70,'image_id':1,'category_id':4,'bbox':[1,2,10,10],'segmentation':[[2,3,9,3,9,9]],"
                 "'keypoints':[3,4,2,5,6,1],'attributes':{'track_id':5}},"
                 "{'id':71,'image_id':1,'category_id':9,'segmentation':[[20,3,29,3,29,9]]},"
                 "{'id':72,'image_id':1,'category_id':9,'bbox':[30,2,5,5]}]}"));
        const Dataset dataset = allLabelsAt(folder.path(), assignments);
        QCOMPARE(labelsOf(dataset),
                 (QStringList{"fly box 1 2 11 12 shape 2 3 9 9 points 3,4 (5,6) track 5 id 70",
                              "cup box 20 3 29 9 shape 20 3 29 9 id 71", "cup box 30 2 35 7 id 72"}));
        QCOMPARE(namesOf(dataset).classIds, (std::vector<std::int64_t>{4, 9}));
        QCOMPARE(namesOf(dataset).skeleton.edges, (std::vector<KeypointPair>{{0, 1}}));
        QVERIFY(!dataset.samples.at(0).mask);

        const Dataset trained = datasetAt(folder.path(), assignments);
        QCOMPARE(dataset.profile.labelKind, trained.profile.labelKind);
        QVERIFY(!trained.schema);
        for (const Instance& instance : trained.samples.at(0).annotations.instances)
            QVERIFY(instance.region().empty() && instance.hasBox() == instance.keypoints().empty());
    }

    void yoloKeepsTheBoxOfAnOutlineOrPose()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write("data.yaml", "names: [fly]");
        folder.write("a.txt", "0 0.25 0.25 0.5 0.25 0.5 0.75\n0 0.5 0.5 0.5 0.5");
        QCOMPARE(labelsOf(allLabelsAt(folder.path())),
                 (QStringList{"fly box 10 5 20 15 shape 10 5 20 15", "fly box 10 5 30 15"}));
        folder.write("data.yaml", "names: [fly]\nkpt_shape: [2, 3]");
        folder.write("a.txt", "0 0.5 0.5 0.5 0.5 0.25 0.5 2 0 0 0");
        QCOMPARE(labelsOf(allLabelsAt(folder.path())), QStringList("fly box 10 5 30 15 points 10,10 -"));
    }

    void vocKeepsOutlinesAndDifficulty()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write(
            "a.xml",
            "<annotation><object><name>cat</name><difficult>1</difficult><polygon><x1>2</x1><y1>3</y1>"
            "<x2>8</x2><y2>3</y2><x3>8</x3><y3>7</y3></polygon><bndbox><xmin>1</xmin><ymin>2</ymin>"
            "<xmax>9</xmax><ymax>8</ymax></bndbox></object></annotation>");
        const Dataset dataset = allLabelsAt(folder.path());
        QCOMPARE(labelsOf(dataset), QStringList("cat box 1 2 9 8 shape 2 3 8 7"));
        QCOMPARE(dataset.samples.at(0).annotations.boxes().at(0).role, Box::Role::Difficult);
    }

    void aLabelMeGroupIsOneInstance()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write("a.json",
                     json("{'imagePath':'a.png','flags':{'night':true},'shapes':["
                          "{'label':'fly','group_id':3,'points':[[2,3],[8,3],[8,7]]},"
                          "{'label':'head','group_id':3,'shape_type':'point','points':[[4,5]]},"
                          "{'label':'fly','group_id':3,'shape_type':'rectangle','points':[[1,2],[9,8]]},"
                          "{'label':'tail','group_id':4,'shape_type':'point','points':[[30,5]]},"
                          "{'label':'crack','shape_type':'line','points':[[20,1],[25,9]]}]}"));
        QCOMPARE(labelsOf(allLabelsAt(folder.path())),
                 (QStringList{"tag night", "fly box 1 2 9 8 shape 2 3 8 7 points 4,5 - id 3",
                              "animal points - 30,5 id 4", "crack shape 20 1 25 9"}));
    }

    void cvatTiesGroupsAndFollowsTracks()
    {
        const Folder folder;
        writeImages(folder, {"frame_000000.png", "frame_000001.png"});
        folder.write(
            "annotations.xml",
            "<annotations><image name='frame_000000.png'><box label='fly' group_id='2' xtl='1' ytl='2' "
            "xbr='9' "
            "ybr='8'/><polygon label='fly' group_id='2' points='2,3;8,3;8,7'/><skeleton label='body' "
            "group_id='2'><points label='head' points='4,5' occluded='1'/></skeleton></image></annotations>");
        QCOMPARE(labelsOf(allLabelsAt(folder.path())),
                 QStringList("fly box 1 2 9 8 shape 2 3 8 7 points (4,5) id 2"));

        folder.write(
            "annotations.xml",
            "<annotations><track id='0' label='fly'><box frame='0' xtl='1' ytl='2' xbr='9' ybr='8'/></track>"
            "<track id='1' label='fly'><box frame='0' xtl='11' ytl='2' xbr='19' ybr='8'/>"
            "<box frame='1' xtl='12' ytl='2' xbr='20' ybr='8'/></track></annotations>");
        const Dataset dataset = allLabelsAt(folder.path());
        QCOMPARE(labelsOf(dataset),
                 (QStringList{"fly box 1 2 9 8 track 0 id 0", "fly box 11 2 19 8 track 1 id 1"}));
        QCOMPARE(labelsOf(dataset, 1), QStringList("fly box 12 2 20 8 track 1 id 1"));
    }

    void labelStudioKeypointsJoinTheirParent()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write(
            "export.json",
            json(
                "[{'data':{'image':'a.png'},'annotations':[{'result':["
                "{'id':'p','from_name':'box','to_name':'image','value':{'x':10,'y':10,'width':50,'height':50,"
                "'rectanglelabels':['fly']}},{'id':'q','parentID':'p','from_name':'point','to_name':'image',"
                "'value':{'x':25,'y':25,'keypointlabels':['head']}},"
                "{'from_name':'light','to_name':'image','value':{'choices':['night']}}]}]}]"));
        for (const char* const assignments : {"", "task=detect", "task=classify"})
            QCOMPARE(labelsOf(allLabelsAt(folder.path(), assignments)),
                     (QStringList{"tag night", "fly box 4 2 24 12 points 10,5 id 0"}));
    }

    void deepLabCutIndividualsAreTracks()
    {
        const Folder folder;
        writeImages(folder, {"labeled-data/clip/img0.png"});
        folder.write("labeled-data/clip/CollectedData_me.csv",
                     "scorer,me,me,me,me,me,me\nindividuals,ann,ann,bob,bob,cy,cy\n"
                     "bodyparts,nose,nose,nose,nose,nose,nose\ncoords,x,y,x,y,x,y\n"
                     "labeled-data/clip/img0.png,1,2,,,5,6\n");
        QCOMPARE(labelsOf(allLabelsAt(folder.path(), "rename=nose:snout")),
                 (QStringList{"animal points 1,2 track ann", "animal points 5,6 track cy"}));
        QCOMPARE(namesOf(allLabelsAt(folder.path(), "rename=nose:snout")).keypoints, QStringList("snout"));
    }

    void aLabelImageGivesAnInstanceForEachNumber()
    {
        const Folder folder;
        for (int index = 0; index < 4; ++index) {
            writeImages(folder, {fill("cells/images/%1.png", index)});
            folder.writeImage(fill("cells/masks/%1.png", index), numberedObjects(5 + index));
        }
        writeImages(folder, {"few/images/a.png"});
        folder.writeImage("few/masks/a.png", numberedObjects(2));
        const Dataset trained = datasetAt(folder / "cells", "task=segment");
        VERIFY_CONTAINS(problemsOf(trained), "merged");
        QVERIFY(trained.samples.at(0).annotations.instances.empty());

        for (const char* const assignments :
             {"object:cell", "1:cell task=segment", "1:cell mask_values=binary"}) {
            const Dataset dataset =
                allLabelsAt(folder / "cells", fill("rename=%1 val=%2", QString(assignments), folder / "few"));
            QCOMPARE(labelsOf(dataset, 3).size(), 8);
            QCOMPARE(labelsOf(dataset, 4),
                     (QStringList{"cell box 0 2 4 8 shape 0 2 4 8", "cell box 4 2 8 8 shape 4 2 8 8"}));
            QVERIFY(!problemsOf(dataset).contains("are merged"));
        }
    }

    void classesThatAreReadAsBinaryAreNoObjects()
    {
        QVERIFY(namesOf(allLabelsAt(tinyMasks(), "mask_values=binary")).classes.isEmpty());
    }

    void aMaskFileForEachObjectGivesAnInstanceEach()
    {
        const Folder folder;
        for (const char* const name : {"a", "b"}) {
            writeImages(folder, {fill("cells/%1/images/%1.png", QString(name))});
            for (int index = 0; index < 2; ++index) {
                cv::Mat_<uchar> mask(20, 40, uchar{0});
                mask(cv::Rect(3 * index, 2, 4, 6)).setTo(255);
                folder.writeImage(fill("cells/%1/masks/nucleus_%2.png", QString(name), index), mask);
            }
        }
        const Dataset trained = datasetAt(folder / "cells", "task=segment");
        VERIFY_CONTAINS(problemsOf(trained), "merged");
        const Dataset dataset = allLabelsAt(folder / "cells", "rename=object:cell");
        QVERIFY(!problemsOf(dataset).contains("are merged"));
        const QStringList overlapping{"cell box 0 2 4 8 shape 0 2 4 8", "cell box 3 2 7 8 shape 3 2 7 8"};
        QCOMPARE(labelsOf(dataset), overlapping);
        QCOMPARE(labelsOf(allLabelsAt(folder / "cells", "task=segment rename=255:cell")), overlapping);
        QCOMPARE(labelsOf(converted(dataset, "coco", folder)).size(), 2);
        const Dataset masks = converted(dataset, "masks", folder);
        QCOMPARE(labelsOf(masks), QStringList());
        QCOMPARE(masks.samples.at(0).mask->classPixels, (std::vector<std::int64_t>{800 - 42, 42}));
    }

    void aRotatedBoxKeepsItsCorners_data()
    {
        QTest::addColumn<QByteArray>("content");
        // Each is a square around (20, 10) with sides of 10 pixels, which is rotated by atan(3 / 4).
        const auto row = [](const char* file, const QByteArray& content) { QTest::newRow(file) << content; };
        row("a.txt", "19 3 27 9 21 17 13 11 ship 0");
        row("difficult/a.txt", "19 3 27 9 21 17 13 11 ship 1");
        row("labels/a.txt", "0 0.475 0.15 0.675 0.45 0.525 0.85 0.325 0.55");
        row("annotations.xml", "<annotations><image name='a.png'><box label='ship' xtl='15' ytl='5' xbr='25' "
                               "ybr='15' rotation='36.8699'/></image></annotations>");
        row("a.xml", "<annotation><object><name>ship</name><robndbox><cx>20</cx><cy>10</cy><w>10</w><h>10</h>"
                     "<angle>0.643501</angle></robndbox></object></annotation>");
        row("cvat/a.xml",
            "<annotation><object><name>ship</name><bndbox><xmin>15</xmin><ymin>5</ymin><xmax>25</xmax>"
            "<ymax>15</ymax></bndbox><attributes><attribute><name>rotation</name><value>36.8699</value>"
            "</attribute></attributes></object></annotation>");
        row("coco.json",
            json("{'images':[{'id':1,'file_name':'a.png'}],'categories':[{'id':1,'name':'ship'}],'"
                 "annotations':"
                 "[{'image_id':1,'category_id':1,'bbox':[15,5,10,10],'attributes':{'rotation':36.8699}}]}"));
        row("studio.json",
            json("[{'data':{'image':'a.png'},'annotations':[{'result':[{'from_name':'box','to_name':'image',"
                 "'value':{'x':47.5,'y':15,'width':25,'height':50,'rotation':36.8699,"
                 "'rectanglelabels':['ship']}}]}]}]"));
    }

    void aRotatedBoxKeepsItsCorners()
    {
        QFETCH(const QByteArray, content);
        const Folder folder;
        writeImages(folder, {"images/a.png"});
        folder.write(QTest::currentDataTag(), content);
        const Instance ship = allLabelsAt(folder.path()).samples.at(0).annotations.instances.at(0);
        QCOMPARE(ship.region().size(), 1U);
        const std::vector<cv::Point2f> corners{{19, 3}, {27, 9}, {21, 17}, {13, 11}};
        QCOMPARE_LT(cv::norm(std::get<Shape::Polygon>(ship.region().front().form).corners, corners), 0.01);
        const Instance learned =
            datasetAt(folder.path(), "task=detect").samples.at(0).annotations.instances.at(0);
        QCOMPARE(ship.box(), learned.box());
        QVERIFY(learned.region().empty());
    }

    void anOutlineTakesThePlaceOfARotatedBox()
    {
        const QByteArray box =
            "<box label='fly' group_id='2' xtl='15' ytl='5' xbr='25' ybr='15' rotation='30'/>";
        const QByteArray outline = "<polygon label='fly' group_id='2' points='18,8;22,8;22,12'/>";
        for (const QByteArray& shapes : QByteArrayList{box + outline, outline + box}) {
            const Folder folder;
            writeImages(folder, {"a.png"});
            folder.write("annotations.xml",
                         "<annotations><image name='a.png'>" + shapes + "</image></annotations>");
            const Instance fly = allLabelsAt(folder.path()).samples.at(0).annotations.instances.at(0);
            QCOMPARE(fly.region().size(), 1U);
            QCOMPARE(textOf(fly.region().front().bounds()), "18 8 22 12");
        }
    }

    void viaKeepsBoxesBesideOutlines()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        folder.write("via.json",
                     json("[{'filename':'a.png','regions':[{'region_attributes':{'class':'cat'},"
                          "'shape_attributes':{'name':'rect','x':1,'y':2,'width':10,'height':5}},"
                          "{'region_attributes':{'class':'dog'},'shape_attributes':{'name':'polygon',"
                          "'all_points_x':[20,28,20],'all_points_y':[1,1,9]}}]}]"));
        QCOMPARE(labelsOf(allLabelsAt(folder.path())),
                 (QStringList{"cat box 1 2 11 7", "dog box 20 1 28 9 shape 20 1 28 9"}));
    }

    void splitsAndEditsAreThoseOfTraining_data()
    {
        QTest::addColumn<QString>("data");
        QTest::newRow("tags") << tinyClasses();
        QTest::newRow("masks") << tinyMasks();
        QTest::newRow("boxes") << tinyBoxes();
        QTest::newRow("keypoints") << tinyPoses();
    }

    void splitsAndEditsAreThoseOfTraining()
    {
        QFETCH(const QString, data);
        const Dataset plain = datasetAt(data);
        const QString edits = fill("exclude=%1 to_test=%2 rename=%3:other", plain.keyOf(plain.samples[1]),
                                   plain.keyOf(plain.samples[2]), plain.profile.classes.last());
        for (const QString& assignments : {edits, edits + " val=" + data}) {
            const Dataset trained = datasetAt(data, assignments);
            const Dataset all = allLabelsAt(data, assignments);
            const LabelSchema schema = namesOf(all);
            QCOMPARE(splitsOf(all), splitsOf(trained));
            QCOMPARE(all.excluded.size(), trained.excluded.size());
            QCOMPARE(schema.keypoints.isEmpty() ? schema.tags + schema.maskClasses + schema.classes
                                                : schema.keypoints,
                     trained.profile.classes);
            const Annotations own = readAnnotations(all.samples.back(), all.profile, {16, 16});
            const Annotations learned = readAnnotations(trained.samples.back(), trained.profile, {16, 16});
            QCOMPARE(own.tag(), learned.tag());
            QCOMPARE(own.mask.size(), learned.mask.size());
            QCOMPARE(own.boxes(), learned.boxes());
            QCOMPARE(describe(own.poses()), describe(learned.poses()));
        }
    }
};

HEADROOM_SUITE(TestAllLabels);
#include "test_all_labels.moc"
