#pragma once

#include "widgets/labelling/label_controller.h"

#include <QWidget>

class QAbstractButton;
class QLabel;
class QListWidget;

namespace headroom {

/// A project's classes or keypoints with their number keys, and the buttons that change them.
class ClassPanel : public QWidget {
    Q_OBJECT

public:
    explicit ClassPanel(LabelController& labels);

    void setCurrent(int index);

signals:
    /// Is emitted for a click, and for a number key.
    void chosen(int index);
    /// The current class has another index, since the classes have changed.
    void currentMoved(int index);

private:
    QLayout* createButtons();
    void showSchema();
    QString currentName() const;
    void askForNewName();
    void askForOtherName();

    LabelController& m_labels;
    QLabel* m_title;
    QListWidget* m_list;
    QAbstractButton* m_skeleton;
    QList<QAbstractButton*> m_buttonsForOne;
    QStringList m_names;
};

} // namespace headroom
