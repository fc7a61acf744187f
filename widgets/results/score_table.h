#pragma once

#include "core/tasks/recipe.h"

#include <QTreeWidget>

namespace headroom {

/// The scores of each class or keypoint, as bars.
class ScoreTable : public QTreeWidget {
    Q_OBJECT
public:
    ScoreTable();

    void showScores(const Metrics& metrics, const Recipe& recipe);
};

} // namespace headroom
