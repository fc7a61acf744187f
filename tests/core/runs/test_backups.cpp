#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/backup.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QProcess>

using namespace headroom;
using namespace headroom::test;
using Status = Outcome::Status;
using Steps = std::vector<std::int64_t>;

namespace {

bool succeedsIn(const QString& folder, const QString& command)
{
    QProcess shell;
    shell.setWorkingDirectory(folder);
    shell.start("sh", {"-c", command});
    return shell.waitForFinished() && shell.exitCode() == 0;
}

} // namespace

class TestBackups : public QObject {
    Q_OBJECT

    Trial m_paused;
    QString m_digest; // at the end

private slots:
    void initTestCase()
    {
        m_digest = Trial().start(tinyClasses(), smallMlp).weightsDigest;
        m_paused.options.stopAt = 6;
        m_paused.start(tinyClasses(), smallMlp);
        m_paused.run().checkpoints().read(4).setPinned(true);
    }

    void aRestoredRunIsTheSameRun()
    {
        const Folder folder;
        QCOMPARE(backUpRun(m_paused.folder(), folder / "lauf ü.tar", {}).goodSteps, (Steps{4, 6}));
        Trial restored;
        QCOMPARE(restoreRun(folder / "lauf ü.tar", restored.folder(), {}).errors, QStringList());
        QCOMPARE(contentsOf(restored.folder()), contentsOf(m_paused.folder()));
        QCOMPARE(restored.resume().weightsDigest, m_digest);
    }

    void tarReadsOursAndWeReadTars()
    {
        const Folder folder;
        backUpRun(m_paused.folder(), folder / "ours.tar", {});
        QVERIFY(succeedsIn(folder.path(), "tar -xf ours.tar && cd run && sha256sum --check SHA256SUMS"));
        backUpRun(m_paused.folder(), folder / "ours.tar.gz", {});
        QVERIFY(succeedsIn(folder.path(), "gzip --test ours.tar.gz && mkdir empty && ln -s empty restored"));
        QVERIFY(succeedsIn(folder.path(), "tar -czf theirs.tgz -C run ."));
        QCOMPARE(restoreRun(folder / "theirs.tgz", folder / "restored", {}).goodSteps, (Steps{4, 6}));
    }

    void aBackupOfFormatOneIsRestored()
    {
        Trial trial;
        QCOMPARE(restoreRun(HEADROOM_SOURCE "/tests/data/run-v1/backup.tar.gz", trial.folder(), {}).errors,
                 QStringList());
        QCOMPARE(trial.resume("data=" HEADROOM_SOURCE "/tests/data/run-v1/data").progress.step, 8);
    }

    void nothingIsOverwritten()
    {
        const Folder folder;
        backUpRun(m_paused.folder(), folder / "a.tar", {});
        folder.write("taken/notes.txt", "mine");
        const auto before = contentsOf(folder.path());
        VERIFY_CONTAINS(errorOf([&] { backUpRun(m_paused.folder(), folder / "a.tar", {}); }),
                        "never overwritten");
        VERIFY_CONTAINS(errorOf([&] { backUpRun(m_paused.folder(), tinyClasses() + "/a.tar", {}); }),
                        "only reads");
        VERIFY_CONTAINS(errorOf([&] { restoreRun(folder / "a.tar", folder / "taken", {}); }),
                        "not an empty folder");
        VERIFY_CONTAINS(errorOf([&] { restoreRun(folder / "a.tar", m_paused.folder(), {}); }),
                        "never overwritten");
        VERIFY_CONTAINS(errorOf([&] { restoreRun(folder / "a.tar", tinyClasses() + "/run", {}); }),
                        "only reads");
        QCOMPARE(contentsOf(folder.path()), before);
    }

    void aDamagedArchiveLeavesNothingBehind()
    {
        const Folder folder;
        backUpRun(m_paused.folder(), folder / "a.tar", {});
        const QByteArray whole = readFile(folder / "a.tar");
        const qsizetype lastHeader = whole.indexOf("run/SHA256SUMS");
        for (const QByteArray& damaged :
             {QByteArray(), whole.first(1024), whole.first(whole.size() / 2), whole.first(lastHeader),
              QByteArray(whole).replace("\"step\":5", "\"step\":7")}) {
            const QString path = folder.write("a.tar", damaged);
            VERIFY_CONTAINS(errorOf([&] { verifyBackup(path, {}); }), path);
            VERIFY_CONTAINS(errorOf([&] { restoreRun(path, folder / "run", {}); }), path);
            QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                     QStringList("a.tar"));
        }
    }

    void pathsThatLeaveTheTargetAreRefused_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        QTest::newRow("upwards") << "tar -Pcf a.tar --transform 's,^,run/../../../,' note"
                                 << "would lead out";
        QTest::newRow("absolute") << "tar -Pcf a.tar $PWD/note" << "would lead out";
        QTest::newRow("symbolic link") << "ln -s $PWD link && tar -cf a.tar link link/note" << "is a link";
        QTest::newRow("hard link") << "ln note twin && tar -cf a.tar note twin" << "is a link";
    }

    void pathsThatLeaveTheTargetAreRefused()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, message);
        const Folder folder;
        QVERIFY(succeedsIn(folder.path(), "echo text >note && " + command + " && rm note"));
        VERIFY_CONTAINS(errorOf([&] { restoreRun(folder / "a.tar", folder / "run", {}); }), message);
        QVERIFY(!QFileInfo::exists(folder / "note") && !QFileInfo::exists(folder / "run"));
    }

    void aRunCanBeBackedUpWhileItTrains()
    {
        const Folder folder;
        Trial trial;
        trial.onEvent = afterStep(7, [&](RunControl&) { backUpRun(trial.folder(), folder / "a.tar", {}); });
        QCOMPARE(trial.start(tinyClasses(), smallMlp).weightsDigest, m_digest);
        Trial restored;
        restoreRun(folder / "a.tar", restored.folder(), {});
        QCOMPARE(restored.resume().weightsDigest, m_digest);
        QCOMPARE(restored.metricLog(), trial.metricLog());
    }

    void theMirrorCatchesUpWhenItsDiskIsBack()
    {
        const Folder media;
        makeFolder(media / "disk");
        const QString mirror = media / "disk/backups/run";
        Trial trial;
        trial.options.stopAt = 2;
        trial.start(tinyClasses(),
                    smallMlp + fill("checkpoint_every=1 backup_to=%1", media / "disk/backups"));
        QCOMPARE(CheckpointStore(mirror).steps(), trial.run().checkpoints().steps());

        QDir().rename(media / "disk", media / "unplugged");
        QCOMPARE(trial.resume().weightsDigest, m_digest);
        QCOMPARE(trial.notices.count("may be unplugged"), 1);
        QVERIFY(!QFileInfo::exists(media / "disk"));

        QDir().rename(media / "unplugged", media / "disk");
        trial.resume();
        const Verification copy = verifyRun(mirror, {});
        QCOMPARE(copy.errors, QStringList());
        QCOMPARE(copy.goodSteps, trial.run().checkpoints().steps());
        QCOMPARE(readFile(mirror + run_file::metrics), trial.metricLog());
    }

    void aMirrorThatIsAheadIsKept()
    {
        const Folder disk;
        Trial trial;
        trial.options.stopAt = 6;
        trial.start(tinyClasses(), smallMlp + ("backup_to=" + disk.path()));
        launch(ResumedRun{disk / "run"}, {}, {}, [](const TrainingEvent&) {});
        trial.resume("steps=8");
        VERIFY_CONTAINS(trial.notices, "ahead of the run");
        QCOMPARE(CheckpointStore(disk / "run-step-12").read(12).weightsDigest, m_digest);
        QCOMPARE(CheckpointStore(disk / "run").steps().back(), 8);
    }

    void twoRunsOfOneNameGetTwoMirrors()
    {
        const Folder disk;
        Trial().start(tinyClasses(), "model=mlp steps=1 backup_to=" + disk.path());
        Trial().start(tinyClasses(), "model=mlp steps=2 backup_to=" + disk.path());
        QCOMPARE(QDir(disk.path()).entryList({"run*"}).size(), 2);
        QCOMPARE(CheckpointStore(disk / "run").steps(), Steps{1});
    }
};

HEADROOM_SUITE(TestBackups);
#include "test_backups.moc"
