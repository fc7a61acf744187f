#include "core/io/files.h"
#include "core/labelling/label_audit.h"
#include "core/labelling/pacer.h"
#include "core/labelling/prediction_doubt.h"
#include "core/labelling/rounds.h"
#include "core/labelling/suggestions.h"
#include "core/runs/run_folder.h"
#include "tests/support/datasets.h"
#include "tests/support/poses.h"
#include "tests/support/program.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

using namespace headroom;
using namespace headroom::test;

namespace {

Annotations detections(const Boxes& boxes)
{
    return Annotations::of(boxes, Instance::Origin::Model);
}

/// 60 images, each bright in one of three places, in turn.
QString threeScenes(const Folder& folder)
{
    cv::RNG random(1);
    for (int index = 0; index < 60; ++index) {
        cv::Mat pixels(24, 48, CV_8U);
        random.fill(pixels, cv::RNG::UNIFORM, 0, 30);
        pixels.colRange(16 * (index % 3), 16 * (index % 3) + 16) += 200;
        folder.writeImage(fill("images/%1.png", index), pixels);
    }
    return startProject(folder / "project", {folder / "images"}, LabelKind::Tags, {"a", "b"});
}

std::vector<LabelSuggestion> suggestionsFor(const LabelProject& project, int count)
{
    return suggestImages(project, ProjectImages(project), count, {});
}

} // namespace

class TestAssistance : public QObject {
    Q_OBJECT

private slots:
    void aRoundEndsOnTimeOnABusyProcessor_data()
    {
        QTest::addColumn<double>("busyFrom");
        QTest::addColumn<double>("end");
        QTest::newRow("never busy") << 99.0 << 33.0;
        QTest::newRow("always busy") << 0.0 << 40.0;
        QTest::newRow("busy later") << 15.0 << 40.0;
    }

    void aRoundEndsOnTimeOnABusyProcessor()
    {
        QFETCH(const double, busyFrom);
        QFETCH(const double, end);
        std::int64_t steps = 330;
        Pacer pacer(steps, 40);
        double now = 0;
        for (std::int64_t step = 1; step <= steps; ++step) {
            now += now < busyFrom ? 0.1 : 0.25;
            steps = pacer.shortenedAfter(step, now).value_or(steps);
        }
        VERIFY_NEAR(now, end, 1);
    }

    void proposalsAreNoLabelsUntilAccepted()
    {
        const Folder folder;
        writeImages(folder, {"images/a.png", "images/b.png"});
        LabelEditor editor(
            startProject(folder / "project", {folder / "images"}, LabelKind::Boxes, {"cat", "dog"}));
        const Proposal proposal{detections({{{1, 1, 5, 5}, 0, 0.9F},
                                            {{10, 1, 15, 5}, 1, 0.8F},
                                            {{20, 1, 25, 5}, 0, 0.7F},
                                            {{30, 1, 35, 5}, 0, 0.6F}}),
                                7};
        editor.proposalStore().put({1}, proposal, {"dog", "cat"});
        editor.open({1}, smallSize);
        VERIFY_CONTAINS(refusalOf(folder / "project"), "no labels to learn from");

        editor.reject(3);
        editor.accept(2, boxAt(20, 10, 25, 15));
        editor.accept(0);
        QCOMPARE(describeBoxes(editor), (QStringList{"cat 20 10 25 15", "dog 1 1 5 5"}));
        QCOMPARE(editor.objects().back().score, 1);
        editor.remove(1);
        editor.proposalStore().put({1}, {proposal.labels, 8},
                                   {"dog", "cat"}); // The next model makes the same mistakes.
        editor.reload();
        QCOMPARE(describeBoxes(editor.proposals().instances, editor.schema().classes), {"cat 10 1 15 5"});
        editor.complete();
        QCOMPARE(describeBoxes(editor), (QStringList{"cat 20 10 25 15", "cat 10 1 15 5"}));
        QVERIFY(!editor.hasOpenProposals());
    }

    void aProposedMaskNeverReplacesAStroke()
    {
        const Folder folder;
        writeImages(folder, {"a.png"});
        LabelEditor editor(startProject(folder / "project", {folder / "a.png"}, LabelKind::Mask, {"cell"}));
        cv::Mat proposed(smallSize, CV_8U, cv::Scalar(0));
        proposed(cv::Rect(0, 0, 10, 10)) = 1;
        proposed(cv::Rect(20, 0, 5, 5)) = 1;
        editor.proposalStore().put({1}, {{.mask = proposed}, 1}, editor.schema().classes);
        editor.open({1}, smallSize);
        const auto pixelsOf = [&](int value) {
            return cv::countNonZero(editor.labels().annotations.mask == value);
        };
        editor.paint({Shape::rectangle({0, 0, 10, 2})}, 0);
        editor.fill({22, 2}, 1);
        QCOMPARE(pixelsOf(1), 25);
        editor.acceptAll();
        QCOMPARE(pixelsOf(1), 25 + 80);
        QCOMPARE(pixelsOf(0), 800 - 105);
    }

    void theFirstSuggestionsCoverEveryScene()
    {
        const Folder folder;
        const LabelProject project(threeScenes(folder));
        std::multiset<int> scenes;
        for (const auto& [image, reason] : suggestionsFor(project, 4)) {
            if (reason == LabelSuggestion::Reason::Diverse)
                scenes.insert((image.file - 1) % 3);
        }
        QCOMPARE(scenes, (std::multiset{0, 1, 2}));
    }

    void doubtsAndJumpsChooseOnlyTrainingImages()
    {
        const Folder folder;
        LabelEditor editor(threeScenes(folder));
        editor.tag(std::array{ImageId{1}, ImageId{2}, ImageId{3}}, 0);
        const auto forValidation = [&] {
            std::vector<int> files;
            for (const auto& [image, reason] : suggestionsFor(editor.project(), 12)) {
                if (reason == LabelSuggestion::Reason::Validation)
                    files.push_back(image.file);
            }
            return files;
        };
        const std::vector<int> before = forValidation();
        QCOMPARE(before.size(), 3U);
        for (const int file : before) // The third and the eighth tenth of the series.
            QCOMPARE((file - 1) / 6 % 5, 2);

        for (const int scene : {0, 1, 2}) {
            for (int file = 1; file <= 60; ++file)
                editor.proposalStore().put(
                    {file},
                    {{}, 1, (file - 1) % 3 == scene ? 0.9 : 0.1, scene == 2 && file % 3 == 0 ? 2.0 : 0}, {});
            const LabelSuggestion next = suggestionsFor(editor.project(), 2).back();
            QCOMPARE((next.image.file - 1) % 3, scene);
            QCOMPARE(nameOf(next.reason), scene == 2 ? "jump" : "unsure");
            QCOMPARE(forValidation(), before);
        }
    }

    void wrongLabelsAreSuspected()
    {
        const ProjectSchema boxes{LabelKind::Boxes, {"cat", "dog"}};
        const ImageLabels labelled{Annotations::of(Boxes{{{0, 0, 10, 10}}}), true};
        const auto reasonFor = [&](const Box& found) {
            return suspicionOf(labelled, {detections({found})}, boxes).reason;
        };
        QCOMPARE(reasonFor({{0, 0, 10, 9}, 0, 0.9F}), "");
        QCOMPARE(reasonFor({{0, 0, 10, 9}, 1, 0.9F}), "The model takes “cat” for “dog”.");
        QCOMPARE(reasonFor({{20, 0, 30, 9}, 1, 0.9F}), "The model finds a “dog” that has no label.");
        QCOMPARE(reasonFor({{20, 0, 30, 9}, 1, 0.6F}), "");

        const ProjectSchema mouse{LabelKind::Keypoints, {"left", "right", "tail"}};
        const Proposal found{Annotations::of(Poses{{{11, 10}, {10, 21}, {100, 15}}})};
        QCOMPARE(suspicionOf({Annotations::of(Poses{{{10, 10}, {10, 20}, {95, 15}}})}, found, mouse).strength,
                 0);
        VERIFY_CONTAINS(
            suspicionOf({Annotations::of(Poses{{{10, 20}, {10, 10}, {95, 15}}})}, found, mouse).reason,
            "“right” 11 pixels");
    }

    void theThresholdLeavesFewestCorrections()
    {
        Boxes labels;
        Boxes found;
        for (int index = 0; index < 20; ++index) { // The first twelve and the sixteenth are right.
            const Bounds place = boundsOf(cv::Rect(20 * index, 0, 10, 10));
            found.push_back({place, 0, 1 - static_cast<float>(index) / 32});
            if (index < 12 || index == 15)
                labels.push_back({place});
        }
        ThresholdFit fit;
        fit.add({Annotations::of(labels), false}, detections(found));
        QVERIFY(!fit.best());
        fit.add({Annotations::of(labels), true}, detections(found));
        QCOMPARE(fit.best(), 1 - 11.0 / 32);
    }

    void theVerdictGoesByAThirdFewerLabels()
    {
        const auto verdict = [](const QString& metric, double earlier, double last) {
            return verdictOn(
                {{1, 5, 100, metric, earlier}, {2, 9, 190, metric, last}, {3, 10, 200, metric, last}});
        };
        VERIFY_CONTAINS(verdict("map", 0.5, 0.6), "still pay: from 100 to 200");
        VERIFY_CONTAINS(verdict("map", 0.6, 0.6), "stopped paying");
        VERIFY_CONTAINS(verdict("pixel_error", 5, 3), "still pay");
        VERIFY_CONTAINS(verdict("pixel_error", 3, 5), "stopped paying");
    }

    void eachTaskLearnsAndProposes_data()
    {
        QTest::addColumn<QString>("data");
        QTest::newRow("classes") << tinyClasses();
        QTest::newRow("masks") << tinyMasks();
        QTest::newRow("boxes") << tinyBoxes();
        QTest::newRow("objects") << tinyObjects();
        QTest::newRow("poses") << tinyPoses();
        QTest::newRow("animals") << tinyHerds();
    }

    void eachTaskLearnsAndProposes()
    {
        QFETCH(const QString, data);
        const Folder folder;
        const QString project = folder / "project";
        QCOMPARE(headroomWith(fill("project new %1 %2", project, data)).status, 0);
        LabelEditor editor(project);
        const Catalogue catalogue = Catalogue::of(editor.project());
        editor.open({1}, catalogue.fileOf({1}).size);
        editor.clear();
        for (int round = 0; round < 2; ++round) {
            const Result learned = headroomWith("project learn " + project + " steps=2 batch=2");
            QVERIFY2(learned.status == 0, qPrintable(learned.messages));
            QVERIFY(learned["rounds"][round]["score"].isDouble());
        }
        VERIFY_CONTAINS(*Run::open(lastRunOf(editor.project()), ignoreWarning).recipe.settings.weights,
                        "rounds/1/");
        editor.reload();
        QVERIFY(editor.isPredicted());
        QVERIFY(!editor.project().statusOf({1}).hasLabels);

        const Result suggested =
            headroomWith(fill("project suggest %1 --run %1/rounds/1 --count 3", project));
        QCOMPARE(suggested["suggestions"].toArray().size(), 1);
        QVERIFY(suggested["suggestions"][0]["path"].toString().endsWith(catalogue.keyOf({1})));
    }
};

HEADROOM_SUITE(TestAssistance);

#include "test_assistance.moc"
