#pragma once

#include "core/projects/label_project.h"

namespace headroom {

/// One time that a model has learned from a project's labels.
struct Round {
    int number = 0;
    int images = 0;          ///< The labelled images that it was trained on.
    std::int64_t labels = 0; ///< Their tags, objects, animals or pixels.
    QString metric;
    std::optional<double> score; ///< It is empty while no validation image has labels.
};

std::vector<Round> roundsOf(const LabelProject& project);
void addRound(const LabelProject& project, const Round& round);

/// The run folder of a round. Only the last two are kept.
QString runOfRound(const LabelProject& project, int number);
/// The run of the last round, or an empty string.
QString lastRunOf(const LabelProject& project);

/// Says whether more labels still raise the score, by comparing the last round with one that had about two
/// thirds as many.
QString verdictOn(const std::vector<Round>& rounds);

} // namespace headroom
