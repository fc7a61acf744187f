#pragma once

#include "widgets/charts/plot.h"

namespace headroom {

/// How often the values of one measurement occur. A click chooses a bar, and a second one lets it go.
class ValueHistogram : public Plot {
    Q_OBJECT

public:
    ValueHistogram();

    /// Forgets the chosen bar. Values that are NaN are left out.
    void showValues(const std::vector<double>& values, const QString& title);
    /// Whether a value falls into the chosen bar. Without one, all do.
    bool isChosen(double value) const { return !m_chosen || binOf(value) == m_chosen; }

signals:
    void choiceChanged();

private:
    std::optional<int> binOf(double value) const;
    void choose(std::optional<int> bin);

    QCPBars* m_bars;
    QCPBars* m_chosenBar;
    double m_start = 0;
    double m_width = 1;
    std::vector<int> m_counts;
    std::optional<int> m_chosen;
};

} // namespace headroom
