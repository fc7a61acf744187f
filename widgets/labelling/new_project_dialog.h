#pragma once

#include "core/labelling/project_setup.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace headroom {

/// Asks what is to be labelled in some images, and where the labels are kept.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    /// `remark` is shown above the questions, unless it is empty.
    NewProjectDialog(QStringList sources, const QString& folder, const QString& remark, QWidget* parent);

signals:
    void requested(const headroom::NewProject& request);

private:
    LabelKind kind() const;
    QStringList names() const;
    void followTask();
    void submit();

    QStringList m_sources;
    QComboBox* m_task;
    QLabel* m_namesTitle;
    QLineEdit* m_names;
    QLineEdit* m_folder;
    QLabel* m_problem;
};

} // namespace headroom
