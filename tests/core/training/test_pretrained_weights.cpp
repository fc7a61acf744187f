#include "core/base/text.h"
#include "core/devices/accelerator.h"
#include "core/io/files.h"
#include "core/nn/backbones.h"
#include "core/planning/advice.h"
#include "core/tasks/detect/box_settings.h"
#include "core/tasks/model_choice.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/training/initial_weights.h"
#include "core/weights/hub.h"
#include "core/weights/hub_cache.h"
#include "core/weights/safetensors.h"
#include "tests/support/poses.h"
#include "tests/support/stand_in_hub.h"
#include "tests/support/suite.h"
#include "tests/support/tensors.h"
#include "tests/support/training.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/empty_like.h>

using namespace headroom;
using namespace headroom::test;

namespace {

constexpr const char* mobileNetName = "timm/mobilenetv2_100.ra_in1k";

nn::NamedTensors patternedBackbone(nn::Backbone backbone)
{
    nn::Graph graph(3);
    nn::appendBackbone(graph, graph.input(), {.backbone = backbone}, "");
    const nn::Network network(graph, cpuAccelerator()->backend(), 0);
    fillWithPattern(network);
    return network.state();
}

QString written(const Folder& folder, const nn::NamedTensors& tensors)
{
    writeSafetensors(folder / "model.safetensors", tensors);
    return folder / "model.safetensors";
}

Recipe recipeOf(const QString& data, const QString& assignments)
{
    return makeRecipe(settingsWith(data, assignments), datasetAt(data));
}

} // namespace

class TestPretrainedWeights : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDownloadIsCheckedAndKept()
    {
        const QByteArray weights(3 * MiB, 'w');
        StandInHub hub("a/b", weights);
        qputenv("HF_TOKEN", "made-up");
        std::vector<Bytes> progress;
        fetchFromHub("a/b", {{}, [&](Bytes done, Bytes total) { progress = {done, total}; }});
        qunsetenv("HF_TOKEN");
        QCOMPARE(progress, std::vector(2, 3 * MiB));
        const QString file = HubCache("a/b").weightsFile();
        VERIFY_CONTAINS(file, "/models--a--b/snapshots/cccc");
        QCOMPARE(readFile(file), weights);

        const QStringList requests = hub.takeRequests();
        QCOMPARE(requests.size(), 2);
        QVERIFY(requests[0].contains("Bearer made-up") && !requests[1].contains("made-up"));

        fetchFromHub("a/b", {});
        QVERIFY(hub.takeRequests().isEmpty());
        writeFile(QFileInfo(file).symLinkTarget(), "damaged");
        fetchFromHub("a/b", {});
        QCOMPARE(readFile(file), weights);
    }

    void aFailedDownloadLeavesNothing()
    {
        StandInHub hub("a/b", QByteArray(8 * MiB, 'w'));
        VERIFY_CONTAINS(errorOf([] { fetchFromHub("a/other", {}); }), "HTTP 404");

        hub.send(QByteArray(8 * MiB, 'x'));
        VERIFY_CONTAINS(errorOf([] { fetchFromHub("a/b", {}); }), "checksum");
        QVERIFY(contentsOf(qEnvironmentVariable("HF_HUB_CACHE") + "/models--a--b").isEmpty());

        const Folder folder;
        qputenv("HF_HUB_CACHE", folder.write("a file", "").toUtf8());
        VERIFY_CONTAINS(errorOf([] { fetchFromHub("a/b", {}); }), "cannot be downloaded: " + folder.path());
    }

    void aDetectorStartsFromTheHubAndKeepsWhatIsFrozen()
    {
        const Folder folder;
        const nn::NamedTensors published = patternedBackbone(nn::Backbone::MobileNet);
        const StandInHub hub(mobileNetName, readFile(written(folder, published)));
        Trial trial;
        QCOMPARE(trial.start(tinyBoxes(), "model=ssd filters=16 batch=3 steps=2 frozen_stages=3").error, "");
        VERIFY_CONTAINS(trial.notices, mobileNetName);
        QCOMPARE(trial.run().recipe.normGroup(), 1);

        SafetensorsFile trained(trial.run().checkpoints().folderOf(2) + run_file::weights);
        for (const auto& [name, tensor] : published) {
            const at::Tensor after = at::empty_like(tensor);
            trained.readInto({{nn::backbonePrefix + name, after}});
            const bool isFrozen =
                name.find("bn") != std::string::npos || name < "blocks.3" || name.starts_with("conv_stem");
            QVERIFY2(after.equal(tensor) == isFrozen, name.c_str());
        }

        // Whoever starts from the run, or from a bare copy of its weights, prepares images in the same way.
        QVERIFY(QFile::copy(trial.run().checkpoints().folderOf(2) + run_file::weights,
                            folder / "copy.safetensors"));
        for (const QString& weights : {trial.folder(), folder / "copy.safetensors"})
            QVERIFY(recipeOf(tinyBoxes(), "model=ssd weights=" + weights).isPretrained());
    }

    void aPretrainedBatchNormAdaptsUnlessTheBatchIsTiny()
    {
        const auto adapts = [](const QString& assignments) {
            const nn::Graph graph = recipeOf(tinyClasses(), "model=resnet " + assignments).graph();
            return std::ranges::none_of(graph.nodes(), &nn::Node::isFrozen);
        };
        QVERIFY(adapts("") && adapts("batch=4") && adapts("batch=2 freeze_norm=off"));
        QVERIFY(!adapts("batch=3") && !adapts("freeze_norm=on"));

        // A run of format 1 has no value for the key. It goes on as it began, and so does one that starts
        // from it.
        Recipe stored = recipeOf(tinyClasses(), "model=resnet");
        stored.settings.freezeNorm = {};
        QCOMPARE(stored.normGroup(), 1);
        const Folder run;
        run.write("config.yaml", "model: resnet\nbackbone: resnet18\npretrained: on");
        QVERIFY(!adapts("weights=" + run.path()));
    }

    void aBackboneChoosesTheModel()
    {
        const auto modelFor = [](const QString& data, const QString& assignments) {
            return QString::fromUtf8(recipeOf(data, assignments).model().name);
        };
        QCOMPARE(modelFor(tinyClasses(), "backbone=resnet50"), "resnet");
        QCOMPARE(modelFor(tinyClasses(), "backbone=dinov2-small"), "backbone-classifier");
        QCOMPARE(modelFor(tinyMasks(), "weights=timm/convnext_tiny.fb_in1k"), "backbone-unet");
        QCOMPARE(modelFor(tinyPoses(), "backbone=mobilenet"), "backbone-pose");
        VERIFY_CONTAINS(errorOf([&] { modelFor(tinyClasses(), "model=resnet backbone=mobilenet"); }),
                        "model=backbone-classifier");
        VERIFY_CONTAINS(errorOf([&] { modelFor(tinyBoxes(), "backbone=dinov2-small"); }),
                        "backbone=resnet18");

        // The settings of every run name a backbone, which a model without one must go on ignoring.
        const Settings typed = settingsWith(tinyMasks(), "model=unet backbone=resnet18");
        const Dataset dataset = datasetAt(tinyMasks());
        const Recipe recipe = makeRecipe(typed, dataset);
        QVERIFY(recipe.graph().backbone().empty() && concernsAbout(recipe.settings, recipe, dataset).empty());
        QCOMPARE(concernsAbout(typed, recipe, dataset).at(0).changes.at("model"), "backbone-unet");
    }

    void modelsOnABackboneResumeExactly_data()
    {
        QTest::addColumn<QString>("data");
        QTest::addColumn<nn::Backbone>("backbone");
        QTest::newRow("classes") << tinyClasses() << nn::Backbone::ConvNextTiny;
        QTest::newRow("masks") << tinyMasks() << nn::Backbone::DinoV2Small;
        QTest::newRow("poses") << tinyPoses() << nn::Backbone::MobileNet;
    }

    void modelsOnABackboneResumeExactly()
    {
        QFETCH(const QString, data);
        QFETCH(const nn::Backbone, backbone);
        const Folder folder;
        const QString weights = written(folder, patternedBackbone(backbone));
        Trial trial;
        const Outcome whole = trial.start(
            data, "resolution=32 filters=4 batch=4 steps=2 checkpoint_every=1 weights=" + weights);
        QCOMPARE(whole.error, "");
        QVERIFY(trial.run().recipe.isPretrained() && trial.run().recipe.settings.backbone == backbone);
        QCOMPARE(trial.resume("", {CheckpointChoice::Kind::Step, 1}).weightsDigest, whole.weightsDigest);
    }

    void offlineWeightsAreNeverSilentlyRandom()
    {
        for (const auto& [data, model] :
             {std::pair{tinyBoxes(), "faster-rcnn"}, {tinyBoxes(), "ssd"}, {tinyClasses(), "resnet"}}) {
            Trial trial;
            const QString refusal = errorOf(std::bind_front(
                &Trial::start, &trial, data, fill("steps=1 backbone=resnet18 model=%1", model)));
            for (const char* const part : {"timm/resnet18.a1_in1k", "HF_HUB_OFFLINE", "weights=none"})
                VERIFY_CONTAINS(refusal, part);
            QVERIFY(!QFileInfo::exists(trial.folder()));
        }
    }

    void autoGoesOnWithoutWeightsThatTheHubDoesNotGive()
    {
        const StandInHub hub("another/model", "weights");
        Trial trial;
        QCOMPARE(trial.start(tinyBoxes(), "steps=1").status, Outcome::Status::Finished);
        QVERIFY(!trial.run().recipe.isPretrained());
        VERIFY_CONTAINS(trial.notices, "HTTP 404");
        VERIFY_CONTAINS(trial.notices, "need no download");
    }

    void aCheckpointsFileGoesByItsRun()
    {
        // Early runs' weights have no metadata, and would pass for a pretrained backbone.
        const Folder run;
        run.write("config.yaml", "model: resnet\nbackbone: resnet18\npretrained: off");
        const QString weights = run.write("checkpoints/step-1/weights.safetensors",
                                          readFile(written(run, patternedBackbone(nn::Backbone::ResNet18))));
        QVERIFY(!recipeOf(tinyClasses(), "weights=" + weights).isPretrained());
    }

    void aFileTellsItsBackbone()
    {
        const Folder folder;
        nn::NamedTensors tensors = patternedBackbone(nn::Backbone::ResNet18);
        const QString weights = "weights=" + written(folder, tensors);
        const Recipe recipe = recipeOf(tinyClasses(), weights);
        QVERIFY(recipe.isPretrained() && (*recipe.settings.model)->name == "resnet");
        QCOMPARE(errorOf([&] { checkStartingWeights(recipe); }), ""); // on grey images
        VERIFY_CONTAINS(errorOf([&] { recipeOf(tinyBoxes(), weights + " backbone=resnet50"); }),
                        "resnet18, not resnet50");

        tensors["layer1.2.conv1.weight"] = tensors["layer1.1.conv1.weight"]; // as in ResNet-34
        written(folder, tensors);
        VERIFY_CONTAINS(errorOf([&] { checkStartingWeights(recipe); }), "has “layer1.2.conv1”");
        tensors.erase("layer1.2.conv1.weight");
        tensors.erase("layer3.0.conv1.weight");
        written(folder, tensors);
        VERIFY_CONTAINS(errorOf([&] { checkStartingWeights(recipe); }),
                        "no matching “layer3.0.conv1.weight”");
    }

    void torchvisionsDetectorGetsANewClassHead()
    {
        const Recipe pretrained = recipeOf(tinyBoxes(), "filters=8 anchor_scales=32 anchor_ratios=0.5,1,2");
        const nn::Network original(pretrained.graph(), cpuAccelerator()->backend(), 1);
        nn::NamedTensors tensors;
        for (const auto& [name, tensor] : original.state()) {
            const bool goesByClass = name.find("box_predictor") != std::string::npos;
            const QString before013 = QString::fromStdString(name)
                                          .replace("conv.0.0.", "conv.")
                                          .replace("_blocks.1.0.", "_blocks.1.");
            tensors[before013.toStdString()] = goesByClass ? tensor.detach().repeat_interleave(2, 0) : tensor;
        }
        const Folder folder;
        const Recipe recipe = recipeOf(tinyBoxes(), "weights=" + written(folder, tensors));
        QCOMPARE(parameter("anchor_scales").text(recipe.settings), "32,64,128,256,512");
        QCOMPARE(*recipe.settings.ofTask<BoxSettings>().proposals, 1000);

        const nn::Network network(recipe.graph(), cpuAccelerator()->backend(), 0);
        VERIFY_CONTAINS(loadStartingWeights(recipe, network),
                        QString("%1 of %2").arg(tensors.size() - 4).arg(tensors.size()));
        QVERIFY(network.state().at("rpn.head.conv.0.0.weight").equal(tensors.at("rpn.head.conv.weight")));
    }

    void aRunPassesOnItsNetwork()
    {
        const Folder classifier;
        classifier.write("config.yaml", "model: resnet\nbackbone: resnet50");
        QCOMPARE(*recipeOf(tinyClasses(), "weights=" + classifier.path()).settings.backbone,
                 nn::Backbone::ResNet50);

        const Folder detector;
        detector.write("config.yaml", "model: ssd\nresolution: 40\nanchor_scales: 11");
        const Recipe same = recipeOf(tinyBoxes(), "weights=" + detector.path());
        QCOMPARE(same.framing.canvas.height, 40);
        QCOMPARE(anchorsOf(same).scales, std::vector{11.0});
        QVERIFY(anchorsOf(recipeOf(tinyBoxes(), "resolution=160 weights=" + detector.path())).scales.front() >
                30);
    }

    void defaultWeightsFollowAChangeOfNetwork()
    {
        const Settings saved = recipeOf(tinyClasses(), "model=resnet").settings;
        const auto weightsAfter = [&](const Changes& changes) {
            return *makeRecipe(withWeightsFollowing(saved, withChanges(saved, changes)),
                               datasetAt(tinyClasses()))
                        .settings.weights;
        };
        QCOMPARE(weightsAfter({{"lr", "0.1"}}), "timm/resnet18.a1_in1k");
        QCOMPARE(weightsAfter({{"backbone", "resnet50"}}), "timm/resnet50.a1_in1k");
        QCOMPARE(weightsAfter({{"norm", "group"}}), "");
        QCOMPARE(weightsAfter({{"model", "convnet"}}), "");
    }

    void aNameIsToldFromAPath()
    {
        const Folder folder;
        folder.write("runs/first/config.yaml", "");
        const Domain& domain = parameter("weights").domain;
        for (const QString name : {"timm/resnet50.a1_in1k", "someone/model"})
            QCOMPARE(domain.anchored(name, folder.path()), name);
        for (const QString path : {"runs/first", "runs/frist", "gone/model.safetensors", "a/b/c", "first"})
            QCOMPARE(domain.anchored(path, folder.path()), folder / path);
    }
};

HEADROOM_SUITE(TestPretrainedWeights);
#include "test_pretrained_weights.moc"
