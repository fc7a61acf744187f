#pragma once

#include "widgets/sweep/sweep_controller.h"

#include <QWidget>

class QAbstractButton;
class QCheckBox;
class QLabel;
class QSlider;

namespace headroom {

/// A parameter's slider opened into a range, or its choice into a set. It shows itself while the parameter is
/// varied.
class VariationEditor : public QWidget {
    Q_OBJECT

public:
    VariationEditor(const Parameter& parameter, SweepController& sweep);

    /// Whether a parameter can vary, and has a slider or a choice to open.
    static bool suits(const Parameter& parameter);

private:
    void createRange();
    void createSet();
    void commitRange(const QSlider* moved);
    void commitSet();
    void refresh();

    const Parameter& m_parameter;
    SweepController& m_sweep;
    struct End {
        QSlider* slider = nullptr;
        QLabel* value = nullptr;
    };
    std::array<End, 2> m_ends;
    std::map<QString, QCheckBox*> m_members; // by their values
};

/// The button that opens and closes a parameter's VariationEditor.
QAbstractButton* createVaryButton(const Parameter& parameter, SweepController& sweep);

} // namespace headroom
