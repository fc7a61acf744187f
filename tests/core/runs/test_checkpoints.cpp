#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/verification.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <sys/resource.h>

using namespace headroom;
using namespace headroom::test;
using Status = Outcome::Status;
using Steps = std::vector<std::int64_t>;

namespace {

/// While it lasts, no file of this process can grow past `size`, as if the disk were full.
class FileSizeLimit {
public:
    explicit FileSizeLimit(Bytes size)
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit lower{static_cast<rlim_t>(size), m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lower);
    }
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FileSizeLimit)

private:
    rlimit m_before{};
};

} // namespace

class TestCheckpoints : public QObject {
    Q_OBJECT

    Trial m_straight;
    QString m_digest;

    void verifyExactEnd(Trial& trial) const
    {
        QCOMPARE(trial.resume().weightsDigest, m_digest);
        QCOMPARE(trial.metricLog(), m_straight.metricLog());
    }

private slots:
    void initTestCase() { m_digest = m_straight.start(tinyClasses(), smallMlp).weightsDigest; }

    void theBestThePinnedAndTheLatestAreKept()
    {
        Trial trial;
        trial.onEvent = afterStep(3, [&](RunControl&) { trial.run().checkpoints().read(2).setPinned(true); });
        // It scores perfectly early on, and at this learning rate its loss cannot then fall any further.
        const Outcome outcome = trial.start(
            tinyClasses(), "model=mlp lr=0.05 steps=30 validate_every=5 checkpoint_every=1 keep=2");
        const std::int64_t best = outcome.progress.best.value_or(Validation()).step;
        QVERIFY(best < 29);
        QCOMPARE(trial.run().checkpoints().steps(), (Steps{2, best, 29, 30}));
    }

    void damageIsNamedAndRepaired_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* const name :
             {run_file::record, run_file::config, run_file::metrics, run_file::spareMetrics})
            QTest::newRow(name) << name;
        for (const char* const name :
             {run_file::record, run_file::state, run_file::weights, run_file::optimizer})
            QTest::addRow("checkpoint%s", name) << QString("/checkpoints/step-6") + name;
    }

    void damageIsNamedAndRepaired()
    {
        QFETCH(const QString, name);
        for (const bool isTruncated : {false, true}) {
            Trial trial;
            trial.options.stopAt = 6;
            trial.start(tinyClasses(), smallMlp);
            QCOMPARE(verifyRun(trial.folder(), {}).errors, QStringList());

            const QString path = trial.folder() + name;
            QByteArray content = readFile(path);
            const qsizetype digit = content.lastIndexOf('2'); // Text stays well-formed.
            writeFile(path, isTruncated ? content.first(content.size() / 2) : content.replace(digit, 1, "3"));
            VERIFY_CONTAINS(verifyRun(trial.folder(), {}).errors.join(' '), path);
            verifyExactEnd(trial);
            VERIFY_CONTAINS(trial.notices, path);
            QCOMPARE(verifyRun(trial.folder(), {}).errors, QStringList());
        }
    }

    void fallingBackFromTheBestCheckpointWarns()
    {
        Trial trial;
        const Outcome outcome = trial.start(tinyClasses(), smallMlp);
        const QString path =
            trial.run().checkpoints().folderOf(outcome.progress.best.value_or(Validation()).step) +
            run_file::state;
        writeFile(path, {});
        QString warnings;
        evaluate({trial.folder(), {}, {}, [&](const Notice& notice) { warnings += notice.text; }}, {});
        VERIFY_CONTAINS(warnings, path);
    }

    void withNoWholeCheckpointItBeginsAgainOnlyIfTold()
    {
        Trial trial;
        trial.options.stopAt = 2;
        trial.start(tinyClasses(), smallMlp);
        writeFile(trial.folder() + "/checkpoints/step-2" + run_file::weights, {});
        VERIFY_CONTAINS(errorOf([&] { evaluationOf(trial.folder()); }), "does not match its checksum");
        VERIFY_CONTAINS(errorOf([&] { trial.resume(); }), "--checkpoint 0");
        QCOMPARE(trial.resume({}, {CheckpointChoice::Kind::Step, 0}).weightsDigest, m_digest);
    }

    void aFullDiskPausesTheRun()
    {
        // The limits fit no line of the log, a part of one, not the weights, and not the optimizer's state.
        for (const Bytes maxFileBytes : {0, 420, 2000, 12000}) {
            Trial trial;
            std::optional<FileSizeLimit> limit;
            trial.onEvent = afterStep(5, [&](RunControl&) { limit.emplace(maxFileBytes); });
            const Outcome outcome = trial.start(tinyClasses(), smallMlp);
            limit.reset();
            QVERIFY2(outcome.status == Status::Paused, qPrintable(outcome.error));
            VERIFY_CONTAINS(outcome.reason, "The disk is full");
            QCOMPARE(verifyRun(trial.folder(), {}).goodSteps, Steps{outcome.progress.step});
            verifyExactEnd(trial);
        }
    }

    void aDivergingRunKeepsItsGoodCheckpoints()
    {
        Trial trial;
        trial.options.stopAt = 4;
        trial.start(tinyClasses(), "model=mlp depth=6 optimizer=sgd warmup=0 steps=200 validate_every=1000 "
                                   "checkpoint_every=1 keep=1");
        const Outcome outcome = trial.resume("lr=10");
        QCOMPARE(outcome.status, Status::Failed);
        VERIFY_CONTAINS(outcome.error, "lower learning rate");
        QVERIFY(std::isfinite(evaluationOf(trial.folder()).validation.loss));
    }

    void aSecondWriterIsRefused()
    {
        Trial trial;
        trial.options.stopAt = 2;
        trial.start(tinyClasses(), smallMlp);
        {
            const RunLock other(trial.folder());
            VERIFY_CONTAINS(errorOf([&] { trial.resume(); }), "another process");
        }
        verifyExactEnd(trial);
    }
};

HEADROOM_SUITE(TestCheckpoints);
#include "test_checkpoints.moc"
