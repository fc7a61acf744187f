// What can be said about a sweep's trials. sweep_file.cpp reads and writes it.

#include "core/sweeps/sweep.h"

#include "core/base/text.h"
#include "core/planning/advice.h"
#include "core/tasks/metric_text.h"
#include "core/tasks/parameters/parameter_table.h"

#include <numeric>

namespace headroom {

using Status = SweepTrial::Status;

QString titleOf(Status status)
{
    return std::array{Tr::tr("Paused"),   Tr::tr("Training", "what a run is doing"),
                      Tr::tr("Finished"), Tr::tr("Does not fit"),
                      Tr::tr("Too slow"), Tr::tr("Failed")}
        .at(static_cast<std::size_t>(status));
}

QString nameOf(Status status)
{
    return std::array{"paused", "training", "finished", "out-of-memory", "too-slow", "failed"}.at(
        static_cast<std::size_t>(status));
}

QString formatMilliseconds(double seconds)
{
    const double milliseconds = 1000 * seconds;
    const int decimals = std::clamp(1 - static_cast<int>(std::floor(std::log10(milliseconds + 1e-9))), 0, 3);
    return fill(Tr::tr("%1 ms"), QLocale().toString(milliseconds, 'f', decimals));
}

Settings Sweep::settingsOf(const SweepTrial& trial) const
{
    return withChanges(withChanges(settings, shared), trial.changes);
}

std::vector<const SweepTrial*> Sweep::ranking() const
{
    std::vector<const SweepTrial*> ranked;
    for (const SweepTrial& trial : trials) {
        if (trial.competes() && !trial.scores.empty())
            ranked.push_back(&trial);
    }
    std::ranges::stable_sort(ranked, [](const SweepTrial* one, const SweepTrial* other) {
        return one->scores.size() != other->scores.size() ? one->scores.size() > other->scores.size()
                                                          : one->scores.back().beats(other->scores.back());
    });
    return ranked;
}

const SweepTrial* Sweep::best() const
{
    const std::vector<const SweepTrial*> ranked = ranking();
    return ranked.empty() ? nullptr : ranked.front();
}

std::vector<double> Sweep::seedScores() const
{
    // With more time, another trial may have become the best since. The latest one that was repeated counts.
    QString repeated;
    for (const SweepTrial& trial : trials) {
        if (!trial.repeats.isEmpty() && trial.status == Status::Finished)
            repeated = trial.repeats;
    }
    std::vector<double> scores;
    for (const SweepTrial& trial : trials) {
        if (!repeated.isEmpty() && trial.status == Status::Finished &&
            (trial.name == repeated || trial.repeats == repeated))
            scores.push_back(trial.scores.back().score);
    }
    return scores;
}

std::optional<double> Sweep::noise() const
{
    const std::vector<double> scores = seedScores();
    if (scores.size() < 2)
        return std::nullopt;
    const auto count = static_cast<double>(scores.size());
    const double mean = std::reduce(scores.begin(), scores.end()) / count;
    double squares = 0;
    for (const double each : scores)
        squares += (each - mean) * (each - mean);
    return 2 * std::sqrt(squares / (count - 1));
}

bool Sweep::isWithinNoise(const SweepTrial& trial) const
{
    const std::optional<double> margin = noise();
    return margin && trial.competes() && trial.status == Status::Finished &&
           best()->scores.back().merit() - trial.scores.back().merit() <= *margin;
}

std::vector<const SweepTrial*> Sweep::paretoFront(const std::function<double(const SweepTrial&)>& cost) const
{
    std::vector<const SweepTrial*> front;
    for (const SweepTrial* const trial : ranking()) {
        if (trial->status != Status::Finished || (!front.empty() && cost(*trial) >= cost(*front.front())))
            continue;
        if (!front.empty() && trial->scores.back().score == front.front()->scores.back().score)
            front.erase(front.begin());
        front.insert(front.begin(), trial);
    }
    return front;
}

QString Sweep::verdict() const
{
    const SweepTrial* const winner = best();
    if (winner == nullptr)
        return {};
    const auto format = [this](double value) { return formatMetric(score.key, value); };
    QStringList sentences{fill(isFinished ? Tr::tr("The best is %1, with %2 %3: %4.")
                                          : Tr::tr("The best so far is %1, with %2 %3: %4."),
                               winner->name, titleOfMetric(score.key), format(winner->scores.back().score),
                               assignmentsOf(winner->changes))};
    if (testScore)
        sentences.append(fill(Tr::tr("On the test images it scores %1."), format(*testScore)));
    if (const std::optional<double> margin = noise()) {
        QStringList seeds;
        std::ranges::transform(seedScores(), std::back_inserter(seeds), format);
        sentences.append(
            fill(Tr::tr("The same settings with different seeds gave %1, so differences up to %2 "
                        "are noise."),
                 seeds.join(" / "), format(*margin)));
        QStringList equals;
        for (const SweepTrial* const trial : ranking()) {
            if (trial != winner && isWithinNoise(*trial))
                equals.append(trial->name);
        }
        if (!equals.isEmpty())
            sentences.append(fill(Tr::tr("Within the noise of the best: %1."), equals.join(", ")));
    } else if (isFinished) {
        sentences.append(Tr::tr("No time was left to try other seeds, so small differences may be noise."));
    }
    return sentences.join(' ');
}

} // namespace headroom
