#include "core/labelling/rounds.h"

#include "core/base/text.h"
#include "core/runs/run_folder.h"
#include "core/tasks/metric_text.h"

#include <ranges>

namespace headroom {

std::vector<Round> roundsOf(const LabelProject& project)
{
    std::vector<Round> rounds;
    for (const Database::Row& row : project.database().query("SELECT * FROM rounds ORDER BY number"))
        rounds.push_back({row[0].toInt(), row[1].toInt(), row[2].toLongLong(), row[3].toString(),
                          row[4].isNull() ? std::nullopt : std::optional(row[4].toDouble())});
    return rounds;
}

void addRound(const LabelProject& project, const Round& round)
{
    project.database().query("INSERT INTO rounds VALUES (?, ?, ?, ?, ?)",
                             {round.number, round.images, qint64{round.labels}, round.metric,
                              round.score ? *round.score : QVariant()});
}

QString runOfRound(const LabelProject& project, int number)
{
    return project.folder() + project_file::rounds + '/' + QString::number(number);
}

QString lastRunOf(const LabelProject& project)
{
    const std::vector<Round> rounds = roundsOf(project);
    const QString run = rounds.empty() ? QString() : runOfRound(project, rounds.back().number);
    return !run.isEmpty() && isRunFolder(run) ? run : QString();
}

QString verdictOn(const std::vector<Round>& rounds)
{
    constexpr double clearGain = 0.03;
    if (rounds.empty())
        return Tr::tr("Label a few images, and let the model learn from them.");
    const Round& last = rounds.back();
    if (!last.score)
        return Tr::tr(
            "There is no score yet, since no validation image has labels. The suggestions include some.");
    for (const Round& earlier : rounds | std::views::reverse) {
        if (!earlier.score || earlier.metric != last.metric || 10 * earlier.labels > 7 * last.labels)
            continue;
        const double gain = (isLowerBetter(last.metric) ? -1 : 1) * (*last.score - *earlier.score);
        const bool hasLearnedNothing = !isLowerBetter(last.metric) && *last.score < 0.2;
        return fill(
            gain > clearGain * *earlier.score || hasLearnedNothing
                ? Tr::tr("More labels still pay: from %1 to %2 of them, the score went from %3 to %4.")
                : Tr::tr("More labels have stopped paying: from %1 to %2 of them, the score went from %3 to "
                         "%4. A longer training may gain more."),
            formatCount(earlier.labels), formatCount(last.labels), formatMetric(last.metric, *earlier.score),
            formatMetric(last.metric, *last.score));
    }
    return Tr::tr("Label half as many again and learn once more, to see whether more labels pay.");
}

} // namespace headroom
