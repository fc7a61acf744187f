#include "core/base/text.h"
#include "core/io/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/poses.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <opencv2/imgcodecs.hpp>
#include <opencv2/videoio.hpp>

#include <csignal>

using namespace headroom;
using namespace headroom::test;

namespace {

/// Starts a run without end, and waits until it has taken some steps.
void startLongRun(QProcess& process, const QString& run)
{
    process.start(HEADROOM_PROGRAM, {"train", "data=" + tinyClasses(), "model=mlp", "steps=100000000",
                                     "validate_every=20", "--out", run, "--json"});
    QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(run + "/metrics.jsonl").size() > 5000, 60'000);
}

} // namespace

class TestCommandLine : public QObject {
    Q_OBJECT

    Folder m_folder;

private slots:
    void aRunsNameAndNoteTravelWithItsBackup()
    {
        const Folder folder;
        QCOMPARE(headroomWith(fill("train data=%1 model=mlp steps=2 --out %2", tinyClasses(),
                                   folder / "run"))["trend"],
                 "too-early");
        QCOMPARE(headroomWith(fill("annotate %1 --name first --note lr=0.1", folder / "run")).status, 0);
        headroomWith(fill("annotate %1 --name second", folder / "run"));
        QCOMPARE(headroomWith(fill("backup %1 --out %2", folder / "run", folder / "run.tar")).status, 0);
        QCOMPARE(headroomWith(fill("restore %1 --out %2", folder / "run.tar", folder / "copy")).status, 0);
        const Result restored = headroomWith("annotate " + folder / "copy");
        QCOMPARE(restored["name"], "second");
        QCOMPARE(restored["note"], "lr=0.1");
    }

    void initTestCase()
    {
        const Result masks =
            headroomWith(fill("train data=%1 filters=4 depth=2 resolution=24 steps=30 lr=0.02 --out %2",
                              tinyMasks(), m_folder / "masks"));
        QVERIFY2(masks.status == 0, qPrintable(masks.messages));
        QCOMPARE(masks["status"].toString(), "finished");
        for (const char* const key :
             {"step", "loss", "peak_bytes", "predicted_peak_bytes", "samples_per_second"})
            QVERIFY2(masks[key].toDouble() > 0, key);
        QCOMPARE(masks["recoveries"], QJsonValue(0));
        QCOMPARE(masks["weights_sha256"].toString().size(), 64);

        const QString config =
            m_folder.write("classes.yaml", fill("data: %1\nmodel: mlp\nsteps: 5\n", tinyClasses()).toUtf8());
        QCOMPARE(headroomWith(
                     fill("train %1 steps=30 --stop-at 10 --out %2", config, m_folder / "classes"))["status"]
                     .toString(),
                 "paused");
        QCOMPARE(headroomWith("resume " + m_folder / "classes")["step"].toInt(), 30);
    }

    void inspectDescribesEachSample()
    {
        const Result result = headroomWith(fill("inspect %1 --samples", tinyMasks()));
        QCOMPARE(result["task"].toString(), "segment");
        QCOMPARE(result["splits"].toObject(), (QJsonObject{{"train", 16}, {"val", 4}}));
        QCOMPARE(result["classes"][1]["name"].toString(), "cell");
        const cv::Mat mask = cv::imread((tinyMasks() + "/masks/0.png").toStdString(), cv::IMREAD_UNCHANGED);
        QCOMPARE(result["samples"][0]["pixels"]["rod"].toInt(), cv::countNonZero(mask == 2));
    }

    void aCountHasItsPluralForm_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("expected");
        QTest::newRow("one") << "en" << 1 << "Its 1 step takes";
        QTest::newRow("several") << "en" << 2 << "Its 2 steps take";
        QTest::newRow("one in German") << "de" << 1 << "1 Schritt dauert";
        QTest::newRow("several in German") << "de" << 2 << "2 Schritte dauern";
        QTest::newRow("one in Chinese") << "zh_CN" << 1 << "其 1 步";
        QTest::newRow("one in a language without a catalogue") << "fi" << 1 << "Its 1 step takes";
    }

    void aCountHasItsPluralForm()
    {
        QFETCH(const QString, language);
        QFETCH(const int, steps);
        QFETCH(const QString, expected);
        QProcess plan;
        plan.start("env", {"LANGUAGE=" + language, "LC_ALL=C.UTF-8", HEADROOM_PROGRAM, "plan",
                           "data=" + tinyMasks(), "model=unet", fill("steps=%1", steps)});
        QVERIFY(plan.waitForFinished(120'000));
        VERIFY_CONTAINS(plan.readAllStandardOutput(), expected);
    }

    void evaluateAgreesWithThePredictedMasks()
    {
        const QString out = m_folder / "predicted";
        QCOMPARE(
            headroomWith(fill("predict %1 %2/images --out %3", m_folder / "masks", tinyMasks(), out)).status,
            0);
        double both = 0;
        double either = 0;
        for (const QJsonObject& line : jsonLinesOf(out + "/predictions.jsonl")) {
            const cv::Mat predicted =
                cv::imread((out + '/' + line["mask"].toString()).toStdString(), cv::IMREAD_UNCHANGED) == 0;
            const cv::Mat truth =
                cv::imread(line["path"].toString().replace("/images/", "/masks/").toStdString(),
                           cv::IMREAD_UNCHANGED) == 0;
            both += cv::countNonZero(predicted & truth);
            either += cv::countNonZero(predicted | truth);
        }
        const Result scored =
            headroomWith(fill("evaluate %1 data=%2 --split all", m_folder / "masks", tinyMasks()));
        QCOMPARE(scored["images"].toInt(), 20);
        QCOMPARE(scored["metrics"]["iou"]["background"].toDouble(), both / either);
    }

    void predictReadsEveryFrameOfAVideo()
    {
        const QString video = m_folder / "clip.avi";
        {
            cv::VideoWriter writer(video.toStdString(), cv::CAP_OPENCV_MJPEG,
                                   cv::VideoWriter::fourcc('M', 'J', 'P', 'G'), 10, {12, 12});
            for (const char* const name : {"/across/0.png", "/down/1.png", "/down/3.png"})
                writer << cv::imread((tinyClasses() + name).toStdString());
        }
        const Result result =
            headroomWith(fill("predict %1 %2 --out %3", m_folder / "classes", video, m_folder / "frames"));
        QVERIFY2(result.status == 0, qPrintable(result.messages));
        QStringList predictedClasses;
        for (const QJsonObject& line : jsonLinesOf(m_folder / "frames/predictions.jsonl"))
            predictedClasses.append(fill("%1 %2", line["frame"].toInt(), line["class"].toString()));
        QCOMPARE(predictedClasses, (QStringList{"0 across", "1 down", "2 down"}));
    }

    void badInputIsNamed_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("message");
        const QString train = fill("train data=%1 --out %2", tinyClasses(), m_folder / "never");
        QTest::newRow("command") << "trian x" << "Did you mean “train”?";
        QTest::newRow("key") << train + " epoch=3" << "Did you mean “epochs”?";
        QTest::newRow("key as an option") << train + " --batch 3" << "batch=";
        QTest::newRow("no output") << "train data=x" << "--out";
        QTest::newRow("no data") << "train --out " + m_folder / "never" << "data=FOLDER";
        QTest::newRow("no GPU") << train + " device=cuda:0" << "cuda:0 cannot be used";
        QTest::newRow("an existing run") << train + " --out " + m_folder / "masks" << "never overwritten";
        QTest::newRow("into the dataset") << train + " --out " + tinyClasses() + "/run" << "only reads";
        QTest::newRow("no run") << "evaluate " + tinyClasses() << "is not a run";
        QTest::newRow("no such step")
            << "evaluate --checkpoint 7 " + m_folder / "masks" << "no checkpoint of step 7";
        QTest::newRow("no image") << fill("predict %1 %2 --out %3", m_folder / "masks",
                                          m_folder / "classes.yaml", m_folder / "never")
                                  << "classes.yaml";
    }

    void badInputIsNamed()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, message);
        const Result result = headroomWith(words);
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result["error"].toString(), message);
        QVERIFY(!QFileInfo::exists(m_folder / "never"));
    }

    void aMissingDisplayIsExplained()
    {
        const QString foreign = QFileInfo(m_folder.write("other-qt/libqxcb.so", "")).path();
        for (const char* const platform : {"", "absent"}) {
            QProcess process;
            process.start("env",
                          {"DISPLAY=", "WAYLAND_DISPLAY=", fill("QT_QPA_PLATFORM=%1", platform),
                           "QT_DEBUG_PLUGINS=1", "QT_QPA_PLATFORM_PLUGIN_PATH=" + foreign, HEADROOM_PROGRAM});
            const Result result = finish(process);
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.messages, "There is no display");
            QVERIFY(!result.messages.contains(foreign));
        }
    }

    void adviceFromThePlanHoldsUnderTime()
    {
        SKIP_UNDER_A_SANITIZER();
        const QString settings = fill("data=%1 filters=48 resolution=128 batch=4 steps=2", tinyMasks());
        const Bytes limit = headroomWith("plan " + settings)["breakdown"]["runtime"].toInteger() + 130 * MiB;
        const Result plan = headroomWith(fill("plan %1 memory=%2", settings, limit));
        QCOMPARE(plan["fits"], QJsonValue(false));
        const Result refused =
            headroomWith(fill("train %1 memory=%2 --out %3", settings, limit, m_folder / "never"));
        QCOMPARE(refused.status, 3);
        QCOMPARE(refused["status"].toString(), "out-of-memory");

        QJsonValue advice;
        for (const QJsonValue each : plan["advice"].toArray())
            advice = each["set"]["filters"].isString() ? each : advice;
        const QString words =
            fill("-f %M %1 train %2 memory=%3 filters=%4 --out %5", HEADROOM_PROGRAM, settings, limit,
                 advice["set"]["filters"].toString(), m_folder / "advised");
        QProcess timed;
        timed.start("/usr/bin/time", words.split(' '));
        const Result result = finish(timed);
        QVERIFY2(result.status == 0, qPrintable(result.messages));
        const Bytes peak = result.messages.trimmed().section('\n', -1).toLongLong() * KiB;
        QVERIFY(peak <= limit);
        VERIFY_NEAR(advice["peak_bytes"].toDouble() / static_cast<double>(peak), 1.0, 0.15);
    }

    void aSignalSavesACheckpoint()
    {
        for (const int signal : {SIGINT, SIGTERM}) {
            const QString run = m_folder / QString::number(signal);
            QProcess process;
            startLongRun(process, run);
            VERIFY_CONTAINS(headroomWith("resume " + run)["error"].toString(), "another process");
            for (int echo = 0; echo < 2; ++echo) { // as `timeout` does
                kill(static_cast<pid_t>(process.processId()), signal);
                QTest::qSleep(1);
            }
            const Result result = finish(process);
            QCOMPARE(result.status, 128 + signal);
            QCOMPARE(result["status"].toString(), "paused");
            QVERIFY(QFileInfo::exists(
                fill("%1/checkpoints/step-%2/state.json", run, result["step"].toInteger())));
        }
    }

    void aKilledRunIsExplainedAndResumes()
    {
        const QString run = m_folder / "killed";
        QProcess process;
        startLongRun(process, run);
        process.kill();
        finish(process);
        const qint64 stop = std::ssize(jsonLinesOf(run + "/metrics.jsonl")) + 1;

        const Result next = headroomWith(
            fill("train %1/config.yaml --stop-at %2 --out %3", run, stop, m_folder / "straight"));
        VERIFY_CONTAINS(next.messages, run + " was killed. Memory was not short");
        VERIFY_CONTAINS(next.messages, "headroom resume " + run);
        QCOMPARE(headroomWith(fill("resume %1 --stop-at %2", run, stop))["weights_sha256"],
                 next["weights_sha256"]);
        QCOMPARE(readFile(run + "/metrics.jsonl"), readFile(m_folder / "straight/metrics.jsonl"));
    }

    void backupRestoreVerifyAndPinReply()
    {
        const QString archive = m_folder / "classes.tar";
        const QString run = m_folder / "restored";
        QCOMPARE(headroomWith(fill("backup %1 --out %2", m_folder / "classes", archive)).status, 0);
        QCOMPARE(headroomWith("verify " + archive).status, 0);
        QCOMPARE(headroomWith(fill("restore %1 --out %2", archive, run)).status, 0);
        QCOMPARE(headroomWith(fill("pin %1 --checkpoint last", run)).json,
                 (QJsonObject{{"step", 30}, {"pinned", true}, {"notices", QJsonArray()}}));
        QCOMPARE(headroomWith(fill("resume %1 steps=32 --out %2", run, m_folder / "branch"))["step"].toInt(),
                 32);
        QCOMPARE(headroomWith("runs")["runs"][0]["path"].toString(), m_folder / "branch");

        const QString weights = m_folder.write("restored/checkpoints/step-30/weights.safetensors", "lost");
        const Result damaged = headroomWith("verify " + run);
        QCOMPARE(damaged.status, 2);
        VERIFY_CONTAINS(damaged["error"].toString(), weights);
    }

    void aRunOutlivesThePipeOfItsMessages()
    {
        const QString run = m_folder / "piped";
        QProcess::execute("sh", {"-c", fill("%1 train data=%2 model=mlp steps=5 --out %3 2>&1 | true",
                                            HEADROOM_PROGRAM, tinyClasses(), run)});
        QVERIFY(QFileInfo::exists(run + "/checkpoints/step-5"));
    }

    void devicesShowsMissingSensorsAsNull()
    {
        qputenv("HEADROOM_NVML", STAND_IN_NVIDIA);
        const Result result = headroomWith("devices");
        qputenv("HEADROOM_NVML", "off");
        QVERIFY(result["host"]["available_bytes"].toInteger() > 0);
        QVERIFY(result["gpus"][0]["load"].isNull());
        QCOMPARE(result["gpus"][1]["load"].toInt(), 37);
    }

    void everyWarningIsInTheJson()
    {
        const Folder folder;
        copyFolder(tinyClasses(), folder / "data");
        folder.write("data/down/broken.png", "no image");
        const QString run = folder / "run";
        const QString settings = "model=mlp steps=1 data=" + folder / "data";
        for (const QString& words : {"plan " + settings, fill("train %1 --out %2", settings, run),
                                     "evaluate " + run, "inspect " + folder / "data",
                                     fill("predict %1 %2 --out %3", run, folder / "data", folder / "out")}) {
            const QJsonArray notices = headroomWith(words)["notices"].toArray();
            QVERIFY2(notices.size() == 1, qPrintable(words));
            QCOMPARE(notices[0]["kind"], "unreadable");
            QCOMPARE(notices[0]["severity"], "error");
            VERIFY_CONTAINS(notices[0]["message"].toString(), "broken.png");
        }
        QCOMPARE(headroomWith("evaluate nowhere")["notices"], QJsonArray());
    }

    void framesAreCachedOnADiskThatIsNotListedAsMounted()
    {
        // That is how a chroot sees its own disk.
        const auto withoutMounts = [](const QStringList& command) {
            const QString script =
                R"(for table in mounts mountinfo; do mount --bind /dev/null /proc/$$/$table || exit; done; exec "$@")";
            return QProcess::execute(
                "unshare", QStringList{"--map-root-user", "--mount", "sh", "-c", script, "sh"} + command);
        };
        if (withoutMounts({"true"}) != 0)
            QSKIP("This system does not let a process have mounts of its own.");
        const Folder folder;
        for (const char* const video : {"day1/clip.mp4", "day2/clip.mp4"})
            folder.write(video, readFile(poseFile("clip.mp4")));
        const QString labels = folder.write("mice.slp", readFile(poseFile("two-videos.slp")));
        QCOMPARE(withoutMounts({HEADROOM_PROGRAM, "inspect", labels}), 0);
    }

    void closedStreamsWriteIntoNoFile()
    {
        const Folder folder;
        QCOMPARE(QProcess::execute("sh",
                                   {"-c", R"("$0" train model=mlp steps=1 data="$1" --out "$2" <&- >&- 2>&-)",
                                    HEADROOM_PROGRAM, tinyClasses(), folder / "run"}),
                 0);
        QCOMPARE(readFile(folder / "run/.lock"), "");
    }
};

HEADROOM_SUITE(TestCommandLine);
#include "test_command_line.moc"
