#pragma once

#include "core/runs/progress.h"
#include "core/sweeps/variation.h"

#include <array>

namespace headroom {

/// The shares of its steps after which a trial is compared with the others. Only the last is a finished run.
inline constexpr std::array rungs{1.0 / 9, 1.0 / 3, 1.0};

/// One set of values in a sweep. It is an ordinary run, in a folder of the sweep's.
struct SweepTrial {
    enum class Status : std::uint8_t { Paused, Training, Finished, DoesNotFit, TooSlow, Failed };

    QString name;
    Changes changes;
    /// The name of the trial that this one repeats with another seed. Such a one does not compete.
    QString repeats;
    Status status = Status::Paused;
    QString reason;                 ///< Why it was left out, or has failed.
    std::vector<Validation> scores; ///< The best up to each rung that it has reached, without the metrics.
    std::int64_t steps = 0;         ///< The length of the whole run.
    std::int64_t step = 0;          ///< Where the sweep has last saved it.
    double fullSeconds = 0;         ///< What the whole run takes: planned at first, and then measured.

    // What the network costs. The bytes are those of its tensors, without the program's own memory.
    std::int64_t parameters = 0;
    Bytes trainingBytes = 0;
    Bytes predictionBytes = 0;
    double predictionSeconds = 0; ///< For one image on this machine, or 0 until that is measured.

    /// Whether it can still be trained on, or has finished.
    bool isViable() const { return status <= Status::Finished; }
    bool competes() const { return isViable() && repeats.isEmpty(); }
};

QString titleOf(SweepTrial::Status status);
/// The untranslated name that JSON uses.
QString nameOf(SweepTrial::Status status);

/// Gives "0.42 ms" or "130 ms".
QString formatMilliseconds(double seconds);

/// A search for good settings, as its folder records it. docs/sweeps.md describes the files.
struct Sweep {
    QString folder;
    Settings settings; ///< As the user has given them.
    Changes shared;    ///< What `auto` has chosen, once for all trials.
    Variations variations;
    std::optional<double> seconds; ///< The time that it may take.
    Bytes diskLimit = 0;
    ScoreRule score;

    QString dataDigest; ///< A checksum of the images and labels. It is empty until they have been read.
    double secondsSpent = 0;
    std::vector<SweepTrial> trials;
    bool isFinished = false;
    QString reason;                  ///< Why it has stopped before its end, if nobody asked for that.
    std::optional<double> testScore; ///< The best trial's score on the test split.
    Notices caveats;                 ///< The warnings that qualify the scores.

    QString folderOf(const SweepTrial& trial) const { return folder + '/' + trial.name; }
    /// The settings with which `headroom train` would learn what a trial has.
    Settings settingsOf(const SweepTrial& trial) const;

    /// The competing trials that have a score: those that got furthest first, and among them the best.
    std::vector<const SweepTrial*> ranking() const;
    /// The head of the ranking, or null.
    const SweepTrial* best() const;
    /// The final scores of one trial with different seeds. It is empty without a finished repeat.
    std::vector<double> seedScores() const;
    /// Twice the standard deviation of those.
    std::optional<double> noise() const;
    /// Whether a finished trial is behind the best by no more than the noise.
    bool isWithinNoise(const SweepTrial& trial) const;
    /// The finished trials than which no other is both better and cheaper, the cheapest first.
    std::vector<const SweepTrial*> paretoFront(const std::function<double(const SweepTrial&)>& cost) const;
    /// Sentences on the best trial, the noise and the test score.
    QString verdict() const;

    static bool isAt(const QString& folder);
    /// Throws InputError.
    static Sweep open(const QString& folder);
    /// Throws Error.
    void save() const;
};

} // namespace headroom
