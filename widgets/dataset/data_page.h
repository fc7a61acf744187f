#pragma once

#include "widgets/dataset/sample_model.h"
#include "widgets/project.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QListView;
class QPlainTextEdit;

namespace headroom {

class ClassList;
class ImageView;

/// The browser: filters and counts, thumbnails, and one sample at full size.
class DataPage : public QWidget {
    Q_OBJECT

public:
    explicit DataPage(const Project& project);

    /// Holds few pictures, to leave the memory to a run.
    void setFrugal(bool isFrugal);

private:
    QWidget* createSidebar();
    QWidget* createViewer();
    void showDataset();
    void applyFilter();
    void showSample();

    const Project& m_project;
    SampleModel m_samples;
    bool m_isFrugal = false;

    QLabel* m_title;
    QLabel* m_summary;
    QComboBox* m_split;
    ClassList* m_classes;
    QPlainTextEdit* m_problems;
    QListView* m_grid;
    ImageView* m_view;
    QLabel* m_caption;
    QCheckBox* m_showsLabels;
    QCheckBox* m_showsObjects;
    BackgroundJob m_decoding;
};

} // namespace headroom
