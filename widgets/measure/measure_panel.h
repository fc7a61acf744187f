#pragma once

#include "core/datasets/dataset.h"
#include "widgets/feedback/activity.h"
#include "widgets/measure/object_list.h"

#include <QStackedWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace headroom {

class ObjectTable;
class OutlineViewer;
class ValueHistogram;

/// The objects of a folder of predictions: their outlines, a histogram and a table, which follow each other.
class MeasurePanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit MeasurePanel(Feedback& feedback);

    /// Images are shown as this model saw them, and its classes in their usual colours.
    void setProfile(const DataProfile& profile) { m_profile = profile; }
    void open(const QString& folder);

private:
    QLayout* createToolbar();
    QWidget* createFigures();
    void browse();
    void showImages(std::vector<MeasuredImage> images);
    void showImage();
    void applyPixelSize();
    void select();
    Quantity shownQuantity() const;
    void listChosen();
    void outlineChosen();
    void saveTables();

    Feedback& m_feedback;
    QString m_folder;
    DataProfile m_profile;
    std::optional<PixelSize> m_pixelSize;
    ObjectList m_selected; // Those within the limits of the area.
    ObjectList m_chosen;   // Those of them in the chosen bar of the histogram.

    QComboBox* m_image;
    QLineEdit* m_scale;
    QDoubleSpinBox* m_minArea;
    QDoubleSpinBox* m_maxArea;
    QComboBox* m_quantity;
    QLabel* m_summary;
    OutlineViewer* m_viewer;
    ValueHistogram* m_histogram;
    ObjectTable* m_table;
    Activity m_reading;
    Activity m_saving;
};

} // namespace headroom
