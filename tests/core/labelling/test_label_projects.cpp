#include "core/formats/convert.h"
#include "core/io/files.h"
#include "core/labelling/class_edits.h"
#include "core/labelling/rounds.h"
#include "core/media/frames/video.h"
#include "core/projects/project_images.h"
#include "core/runs/backup.h"
#include "core/tasks/data_source.h"
#include "tests/support/datasets.h"
#include "tests/support/poses.h"
#include "tests/support/program.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QDir>

#include <opencv2/imgcodecs.hpp>

using namespace headroom;
using namespace headroom::test;

namespace {

/// A project in "project" over "images/a.png" to "e.png", of which the third is for validation.
QString bareProject(const Folder& folder, LabelKind kind, const QStringList& classes)
{
    writeImages(folder, {"images/a.png", "images/b.png", "images/c.png", "images/d.png", "images/e.png"});
    return startProject(folder / "project", {folder / "images"}, kind, classes);
}

void writeVoc(const Folder& folder, const QString& stem, const QString& name, int left)
{
    folder.write("data/" + stem + ".xml",
                 fill("<annotation><filename>%1.png</filename><object><name>%2</name><bndbox><xmin>%3</"
                      "xmin><ymin>3</ymin>"
                      "<xmax>30</xmax><ymax>10</ymax></bndbox></object></annotation>",
                      stem, name, left)
                     .toUtf8());
}

/// The labels of each sample, in any format.
QStringList labelsIn(const Dataset& dataset)
{
    QStringList lines;
    for (const Sample& sample : dataset.samples) {
        const Annotations labels = readAnnotations(sample, dataset.profile, sample.image.size);
        QStringList parts{nameOf(sample.split), dataset.profile.classes.value(labels.tag()),
                          describe(labels.poses())};
        if (!labels.mask.empty())
            parts << QString::number(crcOfValues(labels.mask));
        for (const Instance& each : labels.instances) {
            if (each.hasBox())
                parts << dataset.profile.classes[each.classIndex]
                      << QString::number(qRound(10 * each.bounds.left))
                      << QString::number(qRound(10 * each.bounds.bottom))
                      << QString::number(areaOf(each.region()));
        }
        lines.append(parts.join(' '));
    }
    lines.sort();
    return lines;
}

} // namespace

class TestLabelProjects : public QObject {
    Q_OBJECT

private slots:
    void editsAndTheirHistorySurviveARestart()
    {
        const Folder folder;
        const QString project = bareProject(folder, LabelKind::Boxes, {"cat", "dog"});
        const auto before = contentsOf(folder / "images");
        {
            LabelEditor editor(project);
            editor.open({1}, smallSize);
            editor.add(boxAt(1, 2, 10, 12));
            editor.add(boxAt(30, 5, 55, 15, 1));
            QCOMPARE(editor.add(boxAt(45, 5, 55, 15)), -1);
            editor.remove(0);
        }
        LabelEditor editor(project);
        editor.open({1}, smallSize);
        QCOMPARE(describeBoxes(editor), {"dog 30 5 40 15"});
        QCOMPARE(editor.project().undo().value_or(LabelProject::Step()).title, "delete an object");
        editor.reload();
        QCOMPARE(describeBoxes(editor), (QStringList{"cat 1 2 10 12", "dog 30 5 40 15"}));
        QVERIFY(LabelProject(project).nextRedo());
        editor.replace(0, boxAt(2, 2, 10, 12));
        QVERIFY(!editor.project().redo());
        QCOMPARE(contentsOf(folder / "images"), before);
    }

    void aSecondWindowNeverOverwritesTheFirst()
    {
        const Folder folder;
        LabelEditor one(bareProject(folder, LabelKind::Boxes, {"cat", "dog", "fox"}));
        LabelEditor other(folder / "project");
        one.open({1}, smallSize);
        other.open({1}, smallSize);
        one.add(boxAt(1, 1, 5, 5));
        VERIFY_CONTAINS(errorOf([&] { other.add(boxAt(9, 9, 15, 15)); }), "Another window");
        other.add(boxAt(9, 9, 15, 15, 1));

        one.open({2}, smallSize);
        renameClass(other.project(), "cat", "fox");
        VERIFY_CONTAINS(errorOf([&] { one.add(boxAt(1, 1, 5, 5, 1)); }),
                        "Another window"); // 1 is no longer the dog.
        one.open({1}, smallSize);
        QCOMPARE(describeBoxes(one), (QStringList{"fox 1 1 5 5", "dog 9 9 15 15"}));
    }

    void classesAreMergedInMasksAndUndone()
    {
        const Folder folder;
        LabelEditor editor(bareProject(folder, LabelKind::Mask, {"cell", "Cell", "dirt"}));
        editor.open({1}, smallSize);
        for (const int index : {1, 2, 3})
            editor.paint({Shape::rectangle(boundsOf(cv::Rect(10 * index, 0, index, 10)))}, index);
        const auto counts = [&] { return datasetAt(folder / "project").classCounts(); };
        renameClass(editor.project(), "Cell", "cell");
        QCOMPARE(counts(), (std::vector<std::int64_t>{0, 30, 30}));
        editor.project().undo();
        QCOMPARE(counts(), (std::vector<std::int64_t>{0, 10, 20, 30}));
        VERIFY_CONTAINS(errorOf([&] { removeClass(editor.project(), "background"); }),
                        "stays the first class");
    }

    void keypointsKeepTheirPlacesAndEdgesWhenReordered()
    {
        const Folder folder;
        LabelEditor editor(bareProject(folder, LabelKind::Keypoints, {"head", "ear", "tail"}));
        editor.open({1}, smallSize);
        editor.add(Instance(Pose{{1, 1}, {2, 2}, {3, 3, 1, true}}));
        editor.complete();
        toggleEdge(editor.project(), "head", "tail");
        moveClass(editor.project(), "tail", 0);
        removeClass(editor.project(), "ear");
        addClass(editor.project(), "paw");
        const Dataset dataset = datasetAt(folder / "project");
        QCOMPARE(dataset.profile.classes, (QStringList{"tail", "head", "paw"}));
        QCOMPARE(describe(dataset.samples.front().annotations.poses()), "(3,3) 1,1 -");
        QCOMPARE(dataset.profile.skeleton.edges, (std::vector<KeypointPair>{{1, 0}}));
    }

    void onlyCompletePartsOfAMaskAreBackground()
    {
        const Folder folder;
        LabelEditor editor(bareProject(folder, LabelKind::Mask, {"cell"}));
        editor.open({1}, smallSize);
        editor.paint({2.5, 2.5}, {11.5, 2.5}, 0.5, 1);
        editor.finishStroke();
        QCOMPARE(datasetAt(folder / "project").classCounts(), (std::vector<std::int64_t>{0, 10}));
        editor.complete(cv::Rect(0, 0, 5, 5));
        const Dataset dataset = datasetAt(folder / "project");
        const cv::Mat_<uchar> mask =
            readAnnotations(dataset.samples.front(), dataset.profile, smallSize).mask;
        QCOMPARE(cv::countNonZero(mask == 0), 25 - 3);
        QCOMPARE(cv::countNonZero(mask == ignoredPixel), 800 - 25 - 7);
        editor.complete();
        QCOMPARE(datasetAt(folder / "project").classCounts(), (std::vector<std::int64_t>{790, 10}));
    }

    void onlyCompletePartsAroundBoxesAreBackground()
    {
        const Folder folder;
        LabelEditor editor(bareProject(folder, LabelKind::Boxes, {"cat"}));
        for (const int file : {3, 1}) {
            editor.open({file}, smallSize);
            editor.add(boxAt(1, 1, 5, 5));
            editor.add(boxAt(30, 1, 35, 5));
        }
        VERIFY_CONTAINS(refusalOf(folder / "project"), "nothing is known to be background");
        for (const int file : {3, 1}) {
            editor.open({file}, smallSize);
            editor.complete(cv::Rect(0, 0, 15, 20));
        }
        const Dataset dataset = datasetAt(folder / "project");
        const Box rest{.bounds = {15, 0, 40, 20}, .role = Box::Role::Crowd};
        QCOMPARE(dataset.samples[0].annotations.boxes(), (Boxes{{{1, 1, 5, 5}}, {{30, 1, 35, 5}}, rest}));
        QCOMPARE(dataset.samples[1].split, Split::Val);
        QCOMPARE(dataset.samples[1].annotations.boxes(), (Boxes{{{1, 1, 5, 5}}, rest}));
        QCOMPARE(dataset.classCounts(), std::vector<std::int64_t>{3});
    }

    void whatIsNotLabelledNeverConvertsToALabel()
    {
        const Folder folder;
        LabelEditor editor(bareProject(folder, LabelKind::Regions, {"cell", "dirt"}));
        for (const int file : {1, 2, 3}) {
            editor.open({file}, smallSize);
            for (const cv::Rect area : {cv::Rect(1, 1, 4, 4), cv::Rect(30, 1, 5, 5)}) {
                Instance object(Box{boundsOf(area)});
                object.edit().region = {{Shape::rectangle(boundsOf(area))}};
                editor.add(object);
            }
            editor.complete(cv::Rect(0, 0, file == 1 ? 15 : 40, 20));
        }
        const auto convert = [&](const char* format, const char* words) {
            convertDataset(openAllLabels(dataSourceOf(settingsWith(folder / "project", words))),
                           writerNamed(format), folder / format, {}, ignoreWarning);
        };
        convert("masks", "");
        const cv::Mat mask =
            cv::imread((folder / "masks/masks/train/a.png").toStdString(), cv::IMREAD_UNCHANGED);
        QCOMPARE(cv::countNonZero(mask == 1), 16 + 25);
        QCOMPARE(cv::countNonZero(mask == ignoredPixel), 25 * 20 - 25);
        VERIFY_CONTAINS(errorOf([&] { convert("yolo", ""); }), "not labelled in a.png");
        convert("yolo", "exclude=a.png");
        QCOMPARE(datasetAt(folder / "yolo").samples.size(), 2U);
    }

    void aFrameThatMayLackAnAnimalIsLeftOut()
    {
        const Folder folder;
        LabelEditor editor(bareProject(folder, LabelKind::Keypoints, {"head"}));
        for (const auto& [file, animals] : {std::pair{2, 1}, {4, 2}, {1, 2}}) {
            editor.open({file}, smallSize);
            for (int animal = 0; animal < animals; ++animal)
                editor.add(Instance(Pose{{5.0F + 20.0F * static_cast<float>(animal), 5}}));
        }
        VERIFY_CONTAINS(refusalOf(folder / "project"), "until you mark them as complete");
        editor.complete();
        const Dataset dataset = datasetAt(folder / "project");
        QCOMPARE(dataset.samples.size(), 2U);
        QCOMPARE(dataset.samples[0].key + ' ' + dataset.samples[1].key, "a.png d.png");
    }

    void aDatasetGoesThroughAProjectUnchanged_data()
    {
        QTest::addColumn<QString>("data");
        QTest::addColumn<QString>("writer");
        QTest::newRow("classes") << tinyClasses() << "folders";
        QTest::newRow("masks") << tinyMasks() << "masks";
        QTest::newRow("boxes") << tinyBoxes() << "coco";
        QTest::newRow("objects") << tinyObjects() << "coco";
        QTest::newRow("animals") << tinyHerds() << "coco";
        QTest::newRow("frames within a file") << poseFile("embedded.pkg.slp") << "sleap";
    }

    void aDatasetGoesThroughAProjectUnchanged()
    {
        QFETCH(const QString, data);
        QFETCH(const QString, writer);
        const Folder folder;
        const QString project = startProject(folder / "project", {data}, {});
        QCOMPARE(labelsIn(datasetAt(project)), labelsIn(datasetAt(data)));
        LabelProject opened(project);
        QCOMPARE(updateProject(opened, {}, ignoreWarning), SourceChanges());
        for (const auto& [source, copy] : {std::pair{data, "direct"}, {project, "converted"}})
            convertDataset(openAllLabels(dataSourceOf(settingsWith(source))), writerNamed(writer),
                           folder / copy, {}, ignoreWarning);
        QCOMPARE(labelsIn(datasetAt(folder / "converted")), labelsIn(datasetAt(folder / "direct")));
    }

    void aChangedSourceIsMergedWithItsConflictsShown()
    {
        const Folder folder;
        writeImages(folder, {"data/a.png", "data/b.png", "data/c.png", "data/d.png"});
        for (const char* const stem : {"a", "b", "c"})
            writeVoc(folder, stem, "cat", 2);
        LabelEditor editor(startProject(folder / "project", {folder / "data"}, {}));
        const auto boxesOf = [&](int file) {
            editor.open({file}, smallSize);
            return describeBoxes(editor);
        };
        QVERIFY(boxesOf(4).isEmpty()); // The image without a label file is there to be labelled.
        for (const int file : {1, 2}) {
            editor.open({file}, smallSize);
            editor.replace(0, boxAt(7, 7, 9, 9));
        }
        renameClass(editor.project(), "cat", "lynx");
        writeVoc(folder, "b", "dog", 11);
        writeVoc(folder, "c", "cat", 21);

        QCOMPARE(updateProject(editor.project(), {}, ignoreWarning),
                 (SourceChanges{.merged = 1, .conflicts = 1}));
        QCOMPARE(boxesOf(1), {"lynx 7 7 9 9"});
        QCOMPARE(boxesOf(3), {"lynx 21 3 30 10"});
        QCOMPARE(boxesOf(2), {"lynx 7 7 9 9"});
        VERIFY_CONTAINS(problemsOf(datasetAt(folder / "project")), "conflict (1)");
        editor.settleConflict(LabelEditor::Side::Source);
        QCOMPARE(describeBoxes(editor), {"dog 11 3 30 10"});
        QCOMPARE(updateProject(editor.project(), {}, ignoreWarning), SourceChanges());
    }

    void aSourceMayLieWithinAnother()
    {
        const Folder folder;
        writeImages(folder, {"data/a.png", "data/b.png", "data/later/c.png"});
        writeVoc(folder, "a", "cat", 2);
        writeVoc(folder, "b", "cat", 2);
        LabelProject project(startProject(folder / "project", {folder / "data"}, LabelKind::Boxes));
        const auto add = [&](const char* name) {
            const NewSources sources{{folder / name}};
            return addSources(project, sources, {}, ignoreWarning);
        };
        QCOMPARE(add("data/later/c.png"), SourceChanges{.added = 1});
        VERIFY_CONTAINS(errorOf([&] { add("data/later"); }), "no new image");
        QCOMPARE(updateProject(project, {}, ignoreWarning), SourceChanges());
    }

    void unlabelledImagesJoinWhateverTheirNames()
    {
        const Folder folder;
        writeImages(folder, {"data/a.png", "data/a_2.png", "data/a (copy).png", "data/a.day2.png",
                             "data/a_mask.png", "data/b.png"});
        writeVoc(folder, "a", "cat", 2);
        writeVoc(folder, "b", "cat", 2);
        const LabelProject project(startProject(folder / "project", {folder / "data"}, LabelKind::Boxes));
        QStringList names;
        for (const auto& [id, file] : Catalogue::of(project).files)
            names.append(file.name);
        names.sort();
        QCOMPARE(names, (QStringList{"a (copy).png", "a.day2.png", "a.png", "a_2.png", "b.png"}));
    }

    void farFramesOfAVideoAreTheOnesThatWereLabelled()
    {
        const Folder folder;
        {
            const std::unique_ptr<Recording> video = recordVideo(folder / "long.mp4", {32, 32}, 30);
            for (int frame = 0; frame < 2600; ++frame)
                video->write(cv::Mat(32, 32, CV_8UC3, cv::Scalar::all(20 + frame % 11 * 20)));
        }
        LabelEditor editor(startProject(folder / "project", {folder / "long.mp4"}, LabelKind::Tags, {"a"}));
        const std::array frames{ImageId{1, 3}, ImageId{1, 1234}, ImageId{1, 1235}, ImageId{1, 2599}};
        editor.tag(frames, 0);
        const Dataset dataset = datasetAt(folder / "project");
        QCOMPARE(dataset.samples.size(), frames.size());
        for (const Sample& sample : dataset.samples)
            VERIFY_NEAR(cv::mean(readImage(sample.image, {}, {32, 32}))[0], 20 + sample.image.frame % 11 * 20,
                        8);
    }

    void movedFilesAreFoundByTheirContent()
    {
        const Folder folder;
        LabelEditor editor(bareProject(folder, LabelKind::Tags, {"cat", "dog"}));
        editor.tag(std::array{ImageId{1}}, 0);
        editor.tag(std::array{ImageId{2}}, 1);
        movePath(folder / "images", folder / "renamed");
        folder.writeImage("images/a.png",
                          cv::Mat(20, 40, CV_8U, 7)); // Another folder has taken the old name.
        QCOMPARE(datasetAt(folder / "project").samples.front().image.path, folder / "renamed/a.png");

        const Folder faraway;
        QDir(folder / "images").removeRecursively();
        makeFolder(faraway / "disk");
        movePath(folder / "renamed", faraway / "disk/pictures");
        VERIFY_CONTAINS(refusalOf(folder / "project"), "project relink");
        QCOMPARE(relinkSources(editor.project(), faraway / "disk"), 1);

        // The two files swap their names, and their labels go with the pixels.
        const QString pictures = faraway / "disk/pictures/";
        for (const auto& [from, to] : {std::pair{"a.png", "x"}, {"b.png", "a.png"}, {"x", "b.png"}})
            movePath(pictures + from, pictures + to);
        VERIFY_CONTAINS(refusalOf(folder / "project"), "has changed");
        QCOMPARE(updateProject(editor.project(), {}, ignoreWarning), SourceChanges{.moved = 2});
        const Dataset dataset = datasetAt(folder / "project");
        QCOMPARE(dataset.samples.front().image.path, pictures + "b.png");
        QCOMPARE(dataset.samples.front().annotations.tag(), 0);

        faraway.writeImage("disk/pictures/b.png", cv::Mat(20, 40, CV_8U, 9));
        QCOMPARE(updateProject(editor.project(), {}, ignoreWarning), SourceChanges{.conflicts = 1});
    }

    void aRunKeepsItsSnapshotAndItsBackupTheProject()
    {
        const Folder folder;
        const QString project = startProject(folder / "project", {tinyMasks()}, {});
        const QString settings = "filters=4 depth=2 steps=8 batch=4";
        const QString expected = Trial().start(project, settings).weightsDigest;
        Trial paused;
        paused.options.stopAt = 3;
        QCOMPARE(paused.start(project, settings).status, Outcome::Status::Paused);

        LabelEditor editor(project);
        editor.open({1}, {32, 32});
        editor.paint({Shape::rectangle({0, 0, 32, 32})}, 1);
        addClass(editor.project(), "new");
        QVERIFY(Trial().start(project, settings).weightsDigest != expected);
        backUpRun(paused.folder(), folder / "run.tar", {});
        QDir(project).removeRecursively();
        paused.options.stopAt.reset();
        QCOMPARE(paused.resume().weightsDigest, expected);
        QCOMPARE(evaluationOf(paused.folder()).images, 4);

        restoreRun(folder / "run.tar", folder / "restored", {});
        QCOMPARE(datasetAt(folder / "restored/project").profile.classes.last(), "new");
    }

    void nothingIsWrittenIntoASource()
    {
        const Folder folder;
        const QString project = bareProject(folder, LabelKind::Tags, {"a", "b"});
        VERIFY_CONTAINS(
            errorOf([&] { startProject(folder / "images/inside", {folder / "images"}, LabelKind::Tags); }),
            "only reads");
        const Result refused = headroomWith(fill("train data=%1 --out %2", project, folder / "images/run"));
        VERIFY_CONTAINS(refused["error"].toString(), "only reads");
    }

    void masksOf255AreNotIgnoredUnnoticed()
    {
        const Folder folder;
        LabelEditor editor(bareProject(folder, LabelKind::Mask, {"cell"}));
        editor.open({1}, smallSize);
        editor.complete();
        cv::Mat mask(smallSize, CV_8U, cv::Scalar(0));
        mask.colRange(0, 20) = 255;
        writeImages(folder, {"test/images/1.png", "test/images/2.png"});
        folder.writeImage("test/masks/1.png", mask);
        folder.writeImage("test/masks/2.png", mask);
        const auto open = [&] {
            return openDatasetFor(datasetAt(folder / "project").profile, folder / "test", {});
        };
        VERIFY_CONTAINS(errorOf(open), "255 means “ignore”");
        renameClass(editor.project(), "background", "0");
        renameClass(editor.project(), "cell", "255");
        QCOMPARE(open().classCounts(), (std::vector<std::int64_t>{800, 800}));
    }

    void aProjectOfVersion1OpensWhole()
    {
        const Folder folder;
        copyFolder(HEADROOM_SOURCE "/tests/data/project-v1", folder / "v1");
        LabelEditor editor(folder / "v1/outlines");
        editor.open({1}, smallSize);
        QCOMPARE(describeBoxes(editor), (QStringList{"cell 2 2 12 10", "rod 20 4 26 7"}));
        QCOMPARE(areaOf(editor.objects()[0].region()), 40);
        QCOMPARE(areaOf(editor.objects()[1].region()), 18);
        QCOMPARE(editor.labels().completeAreas, std::vector{cv::Rect(0, 0, 30, 15)});
        QCOMPARE(editor.schema().indexOf("stick"), 1);
        QCOMPARE(roundsOf(editor.project()).at(0).score, 0.5);
        editor.project().undo();
        QCOMPARE(editor.project().schema().classes, (QStringList{"cell", "stick"}));

        QCOMPARE(datasetAt(folder / "v1/mask").classCounts(), (std::vector<std::int64_t>{20, 30}));
        const Dataset poses = datasetAt(folder / "v1/poses");
        QCOMPARE(describe(poses.samples.front().annotations.poses()), "1.5,2 (7,8) -");
        QCOMPARE(poses.profile.skeleton.edges, (std::vector<KeypointPair>{{0, 1}}));
        LabelEditor tags(folder / "v1/tags");
        tags.open({1}, smallSize);
        QCOMPARE(tags.labels().annotations.tag(), 1);
        QCOMPARE(tags.conflict().value_or(ImageLabels()).annotations.tag(), 0);
    }

    void laterAndDamagedProjectsAreRefused()
    {
        const Folder folder;
        const QString project = bareProject(folder, LabelKind::Boxes, {"cat"});
        LabelProject(project).store({{{{1}, RecordKind::Object}, R"({"class":5,"box":[1,1,2,2]})"}});
        VERIFY_CONTAINS(refusalOf(project), "damaged");
        LabelProject(project).database().query("PRAGMA user_version = 2");
        VERIFY_CONTAINS(refusalOf(project), "of format 2");
        folder.write("project/labels.sqlite", QByteArray(5000, 'x'));
        VERIFY_CONTAINS(refusalOf(project), "labels.sqlite: is damaged");
    }
};

HEADROOM_SUITE(TestLabelProjects);

#include "test_label_projects.moc"
