#pragma once

#include "widgets/labelling/label_controller.h"

#include <QStackedWidget>

class QAbstractButton;
class QLabel;
class QPushButton;
class QSplitter;

namespace headroom {

class ClassPanel;
class EditorView;
class ImageBrowser;
class Note;
class TimelineBar;

/// The page on which images are labelled: their lists, the editor, the classes, and the model's help.
class LabelPage : public QStackedWidget {
    Q_OBJECT

public:
    LabelPage(LabelController& labels, const Project& project);

    /// Undo and Redo for the labels.
    QList<QAction*> historyActions() const { return {m_undo, m_redo}; }

signals:
    /// The user wants to choose images or videos, for a new project or for the open one.
    void imagesRequested();
    /// The user wants to edit the labels of the open dataset.
    void datasetEditRequested();
    void modelRequested();

private:
    QWidget* createInvitation(const Project& project) const;
    QLayout* createHeader();
    QLayout* createVerdicts();
    QWidget* createEditor();
    void showProject();
    void showImage();
    void showState();
    void showNote();
    void chooseClass(int index);
    void confirm();
    bool tagsImages() const;

    LabelController& m_labels;
    QString m_shownFolder;
    QLabel* m_title;
    QLabel* m_summary;
    QLabel* m_caption;
    QAction* m_undo;
    QAction* m_redo;
    QPushButton* m_learn;
    QPushButton* m_confirm;
    QAbstractButton* m_acceptAll;
    QAbstractButton* m_rejectAll;
    QAbstractButton* m_reopen;
    QSplitter* m_columns;
    ImageBrowser* m_browser;
    EditorView* m_view;
    ClassPanel* m_classes;
    Note* m_note;
    TimelineBar* m_timeline;
};

} // namespace headroom
