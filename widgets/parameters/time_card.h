#pragma once

#include "widgets/common/cards.h"
#include "widgets/forecaster.h"

#include <array>

namespace headroom {

/// Shows how long the run takes, and offers three lengths that suit the data and this machine.
class TimeCard : public Card {
    Q_OBJECT

public:
    TimeCard(Project& project, const Forecaster& forecaster);

private:
    void refresh();
    void choose(std::size_t preset, bool isChecked);

    Project& m_project;
    const Forecaster& m_forecaster;
    QLabel* m_headline;
    QLabel* m_detail;
    std::array<QPushButton*, 3> m_presets{};
    std::array<QString, 3> m_times; // The value of `time` that each preset stands for.
};

} // namespace headroom
