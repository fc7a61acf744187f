#pragma once

#include "widgets/forecaster.h"
#include "widgets/theme/theme.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QScrollArea;
class QToolButton;
namespace headroom {

class ParameterRow;

/// A search, a row for every parameter, and the explanation of the row that the user is at. The essentials
/// come first, and the other sections are folded away.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    /// `tools` become buttons beside the search.
    ParameterForm(Project& project, const Forecaster& forecaster, const QList<QAction*>& tools);

    /// Puts `widget` below the controls of a parameter.
    void attach(const QString& key, QWidget* widget);
    /// Puts a small button beside the label of a parameter.
    void addTool(const QString& key, QWidget* tool);
    /// While a run trains, only some settings can change.
    void setLocked(bool isLocked);
    /// Unfolds the section of a parameter, scrolls to it, and gives it the focus.
    void reveal(const QString& key);

private:
    QWidget* createRows(Project& project);
    QToolButton* createHeading() const;
    QWidget* createHelp();
    void refresh();
    void filterRows();
    void explain(const QString& title, const QString& text, Role role = Role::Hint);

    const Forecaster& m_forecaster;
    QLineEdit* m_search;
    QScrollArea* m_scroller;
    std::vector<ParameterRow*> m_rows;
    std::map<const Text*, QToolButton*> m_headings; // The essentials have none.
    QLabel* m_helpTitle;
    QLabel* m_help;
};

} // namespace headroom
