#pragma once

#include "core/tasks/parameters/parameter_table.h"
#include "widgets/forecaster.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;
namespace headroom {

/// The editor of one parameter, built from its entry in the table: a label, a control, and its effect on
/// memory. Its object name is the key.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    ParameterRow(const Parameter& parameter, Project& project);

    /// Puts a small button after the label.
    void addTool(QWidget* tool);
    /// Puts `widget` below all else.
    void attach(QWidget* widget);

    /// `resolved` tells what `auto` stands for, and whether the parameter matters. It is null if unknown.
    void refresh(const Settings* resolved);
    /// Moves the slider to the stop that is nearest to `value`, without editing anything.
    void placeSliderAt(const QString& value);
    /// Sets the changes that come with any edit of this row.
    void setBasis(Changes basis) { m_basis = std::move(basis); }
    void showEffect(const std::optional<MemoryEffect>& effect);

    const Parameter& parameter() const { return m_parameter; }
    /// Whether the parameter has any effect on the task and the model.
    bool applies() const { return m_applies; }
    /// Whether the value is not the default.
    bool isChanged() const;
    bool mentions(const QString& words) const;
    /// The help, and what the parameter does to memory.
    QString explanation() const;

signals:
    /// The pointer or the focus has come to the row, or a valid value has been entered.
    void attended();
    void refused(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void enterEvent(QEnterEvent* event) override;

private:
    void setUpBox();
    QSlider* createSlider();
    QWidget* createBrowseButton();
    void offerModelsOf(const Task& task);
    void showValue(const QString& value, const QString& actual);
    void commit(const QString& text, int gesture = 0);

    const Parameter& m_parameter;
    Project& m_project;
    Changes m_basis;
    QLabel* m_label;
    QToolButton* m_reset;
    QComboBox* m_box;
    QSlider* m_slider = nullptr;
    QWidget* m_lastTabStop = nullptr;
    QLabel* m_effectLabel = nullptr;
    std::optional<MemoryEffect> m_effect;
    bool m_applies = true;
    int m_drags = 0;
};

} // namespace headroom
