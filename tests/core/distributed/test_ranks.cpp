#include "core/io/files.h"
#include "core/runs/requests.h"
#include "tests/support/poses.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"
#include "tests/support/workbench.h"

#include <QTcpServer>

#include <csignal>

using namespace headroom;
using namespace headroom::test;

namespace {

constexpr const char* unet = "filters=4 depth=2 batch=8 norm_group=2 threads=1 ";

QStringList wordsOf(const QString& path)
{
    QFile file(path);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    return QString(isOpen ? file.readAll() : "").simplified().split(' ', Qt::SkipEmptyParts);
}

/// The ranks that this thread has started.
QStringList startedRanks()
{
    return wordsOf("/proc/thread-self/children");
}

/// The addresses at which a process listens, as /proc/net/tcp writes them.
QStringList listenersOf(const QString& process)
{
    QStringList sockets;
    for (const QFileInfo& descriptor :
         QDir("/proc/" + process + "/fd").entryInfoList(QDir::System | QDir::Files))
        sockets.append(descriptor.symLinkTarget().section("socket:[", 1).remove(']'));
    QStringList addresses;
    for (const char* const table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        const QStringList words = wordsOf(table);
        for (qsizetype state = 3; state + 6 < words.size(); ++state) {
            if (words[state] == "0A" && sockets.contains(words[state + 6]))
                addresses.append(words[state - 2].section(':', 0, 0));
        }
    }
    return addresses;
}

/// Starts a process for each command as a launcher would, with the variables that torchrun sets.
std::vector<Result> launchRanks(const QStringList& commands)
{
    QTcpServer vacancy;
    vacancy.listen(QHostAddress::LocalHost);
    const auto ranks = static_cast<int>(commands.size());
    RankPlace place{.ranks = ranks, .localRanks = ranks, .storePort = vacancy.serverPort()};
    vacancy.close();
    std::deque<QProcess> processes;
    for (const QString& command : commands) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        place.writeTo(environment);
        processes.emplace_back().setProcessEnvironment(environment);
        processes.back().start(HEADROOM_PROGRAM, command.split(' ', Qt::SkipEmptyParts) << "--json");
        place.localRank = ++place.rank;
    }
    std::vector<Result> results;
    std::ranges::transform(processes, std::back_inserter(results), finish);
    return results;
}

void compareLosses(const Trial& actual, const Trial& expected)
{
    const std::vector<double> losses = actual.losses();
    const std::vector<double> wanted = expected.losses();
    QVERIFY(!wanted.empty());
    QCOMPARE(losses.size(), wanted.size());
    for (std::size_t step = 0; step < wanted.size(); ++step)
        VERIFY_NEAR(losses[step], wanted[step], 1e-3 * wanted[step]);
}

} // namespace

class TestRanks : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!HEADROOM_HAS_C10D)
            QSKIP("This LibTorch has no c10d.");
    }

    void sharesAreWholeGroupsThatCoverTheBatch()
    {
        const auto sharesOf = [](int batch, int normGroup, int ranks) {
            QStringList shares;
            for (int rank = 0; rank < ranks; ++rank) {
                const auto [first, count] = nn::BatchShare::of(batch, normGroup, rank, ranks);
                shares.append(fill("%1+%2", first, count));
            }
            return shares.join(' ');
        };
        QCOMPARE(sharesOf(8, 2, 1), "0+8");
        QCOMPARE(sharesOf(8, 2, 3), "0+4 4+2 6+2");
        QCOMPARE(sharesOf(11, 1, 3), "0+4 4+4 8+3");
        QCOMPARE(sharesOf(8, 4, 3), "0+4 4+4 8+0");
    }

    void whatIsLearnedDoesNotDependOnTheRanks_data()
    {
        QTest::addColumn<QString>("data");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("device");
        QTest::newRow("classes, with dropout")
            << tinyClasses() << "model=convnet filters=4 batch=12 norm_group=4 dropout=0.3"
            << "cpu,cpu";
        QTest::newRow("masks, in uneven shares") << tinyMasks() << unet << "cpu,cpu,cpu";
        QTest::newRow("boxes, with mosaics")
            << tinyBoxes() << "model=ssd weights=none filters=8 batch=4 norm_group=2 mosaic=0.5"
            << "cpu,cpu";
        QTest::newRow("poses") << tinyPoses() << "model=leap filters=4 batch=6 norm_group=2"
                               << "cpu,cpu,cpu";
        QTest::newRow("a rank without work") << tinyMasks() << "filters=4 depth=2 batch=4 norm_group=4"
                                             << "cpu,cpu";
        QTest::newRow("a layer that is larger than a bucket")
            << tinyClasses() << "model=mlp filters=1200 depth=2 batch=4 norm=none"
            << "cpu,cpu";
    }

    void whatIsLearnedDoesNotDependOnTheRanks()
    {
        QFETCH(const QString, data);
        QFETCH(const QString, settings);
        QFETCH(const QString, device);
        // Adam would turn the rounding of gradients near zero into whole steps.
        const QString common = settings + " steps=5 optimizer=sgd lr=0.01 threads=1 device=";
        Trial alone;
        Trial shared;
        const Outcome expected = alone.start(data, common + "cpu");
        const Outcome outcome = shared.start(data, common + device);
        QCOMPARE(outcome.error + outcome.reason, "");
        QCOMPARE(shared.run().execution.ranks, device.count(',') + 1);
        compareLosses(shared, alone);
        // Validation goes by the running statistics of batch norm, to which all ranks add.
        const double loss = expected.progress.latest.value_or(Validation()).loss;
        VERIFY_NEAR(outcome.progress.latest.value_or(Validation()).loss, loss, 1e-4 * loss);
        QCOMPARE(shared.notices.contains("Only 1 of the 2 ranks have work"),
                 settings.endsWith("batch=4 norm_group=4"));
        QCOMPARE(startedRanks(), QStringList());
    }

    void aPausedRunEndsWithTheSameBits()
    {
        const QString settings = QString(unet) + "steps=8 device=cpu,cpu";
        const Outcome straight = Trial().start(tinyMasks(), settings);
        Trial trial;
        trial.onEvent = afterStep(3, [](RunControl& control) { control.pause.request_stop(); });
        const Outcome paused = trial.start(tinyMasks(), settings);
        QCOMPARE(paused.status, Outcome::Status::Paused);
        QCOMPARE(paused.reason, "");
        QCOMPARE(trial.resume().weightsDigest, straight.weightsDigest);
    }

    void aKilledRankIsNamedAndNothingIsLost()
    {
        const QString settings = QString(unet) + "steps=8 optimizer=sgd lr=0.01 device=";
        Trial alone;
        alone.start(tinyMasks(), settings + "cpu");
        Trial trial;
        QString victim;
        trial.onEvent = afterStep(4, [&](RunControl&) {
            victim = startedRanks().last();
            kill(victim.toInt(), SIGKILL);
        });
        const Outcome paused = trial.start(tinyMasks(), settings + "cpu,cpu,cpu");
        QCOMPARE(paused.status, Outcome::Status::Paused);
        VERIFY_CONTAINS(paused.reason, "Rank 2 (process " + victim);
        QVERIFY2(!paused.reason.contains("Rank 1"), qPrintable(paused.reason));
        QCOMPARE(trial.run().checkpoints().steps().back(), 4);

        QCOMPARE(trial.resume("device=cpu,cpu").status, Outcome::Status::Finished);
        VERIFY_CONTAINS(trial.notices, "with 3 ranks");
        compareLosses(trial, alone);
    }

    void aRunCanBePausedWhileItWaitsForARankThatHangs()
    {
        Trial trial;
        std::jthread user;
        trial.onEvent = afterStep(2, [&](RunControl& control) {
            kill(startedRanks().first().toInt(), SIGSTOP);
            user = std::jthread([pause = control.pause]() mutable {
                std::this_thread::sleep_for(std::chrono::milliseconds(500));
                pause.request_stop();
            });
        });
        const Outcome paused = trial.start(tinyMasks(), QString(unet) + "steps=8 device=cpu,cpu");
        VERIFY_CONTAINS(paused.reason, "Rank 1 (process");
        QCOMPARE(trial.run().checkpoints().steps().back(), 2);
        QCOMPARE(startedRanks(), QStringList());
    }

    void liveChangesReachAllRanks()
    {
        struct HastyClock : Clock { // The run looks for requests before every step.
            double now() const override { return 1000 * Clock::now(); }
        } const clock;
        std::array<Trial, 2> trials;
        for (const char* device = "cpu"; Trial& trial : trials) {
            trial.options.clock = &clock;
            trial.onEvent = afterStep(2, [&](RunControl&) {
                sendRequest(trial.folder(), {.assignments = {"steps=9", "lr=0.03"}});
            });
            trial.start(tinyMasks(), QString(unet) + "steps=6 optimizer=sgd lr=0.01 device=" +
                                         std::exchange(device, "cpu,cpu"));
            QCOMPARE(trial.losses().size(), 9);
        }
        compareLosses(trials[1], trials[0]);
    }

    void theWindowPlansAndTrainsWithSeveralRanks()
    {
        forgetRuns();
        Workbench window;
        window.open(tinyMasks());
        AWAIT(window.button("train").isEnabled());
        for (const QString& assignment : (QString(unet) + "steps=4 device=cpu,cpu").split(' '))
            window.type(qPrintable(assignment.section('=', 0, 0)), assignment.section('=', 1));
        AWAIT(window.button("train").isEnabled());
        window.press("train");
        AWAIT(window.status().contains("Finished"));
        QCOMPARE(Run::open(onlyRun(), ignoreWarning).execution.ranks, 2);
    }

    void ranksListenOnLoopbackOnly()
    {
        Trial trial;
        QStringList addresses;
        trial.onEvent = afterStep(
            1, [&](RunControl&) { addresses = listenersOf("self") + listenersOf(startedRanks().first()); });
        trial.start(tinyMasks(), QString(unet) + "steps=1 device=cpu,cpu");
        QVERIFY(addresses.size() >= 3); // the store, and Gloo in each rank
        QCOMPARE(addresses, QStringList(addresses.size(), "0100007F"));
    }

    void underALauncherOnlyTheMainRankReplies()
    {
        const Folder folder;
        const QString train = fill("train data=%1 %2 steps=4 --out %3", tinyMasks(), unet, folder / "run");
        for (const QString& command : {train, "resume " + folder / "run"}) { // Nothing is left to resume.
            const std::vector<Result> results = launchRanks({command, command});
            QCOMPARE(results[0]["status"], "finished");
            QCOMPARE(results[1].json, QJsonObject());
            QCOMPARE(results[1].messages, "");
            QCOMPARE(results[1].status, 0);
        }
    }

    void aRankThatCannotTakePartKeepsTheRunFromStarting()
    {
        const Folder folder;
        copyFolder(tinyMasks(), folder / "copy");
        folder.writeImage("copy/images/3.png", cv::Mat(32, 32, CV_8UC3, cv::Scalar::all(9)));
        const QString train = fill("train data=%1 %2 steps=4 --out %3", tinyMasks(), unet, folder / "run");
        for (const auto& [own, cause] :
             {std::pair{" data=" + folder / "copy", "3.png"}, {" memory=64MiB", "memory"}}) {
            const std::vector<Result> results = launchRanks({train, train + own});
            VERIFY_CONTAINS(results[0]["error"].toString(), "Rank 1 (process");
            VERIFY_CONTAINS(results[0]["error"].toString(), cause);
            QVERIFY(results[0].status != 0 && results[1].status != 0);
            QVERIFY(!QFile::exists(folder / "run"));
        }
    }

    void aLaunchersVariablesAreChecked()
    {
        QProcessEnvironment environment;
        QCOMPARE(RankPlace::from(environment).ranks, 1);
        RankPlace{.rank = 3, .ranks = 3, .storePort = 29500}.writeTo(environment);
        VERIFY_CONTAINS(errorOf([&] { RankPlace::from(environment); }), "RANK is “3”");
    }
};

HEADROOM_SUITE(TestRanks);
#include "test_ranks.moc"
