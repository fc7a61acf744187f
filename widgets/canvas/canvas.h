#pragma once

#include "widgets/canvas/edit_request.h"
#include "widgets/canvas/image_view.h"
#include "widgets/common/background_job.h"

class QBoxLayout;
class QToolButton;
namespace headroom {

class DisplayPanel;

/// The image viewer of every page: one view, or several that zoom together, above a row of tools.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(int views = 1);

    void setLayers(const Layers& layers, const DataProfile& profile, int view = 0);
    /// `index` counts the instances of the first view.
    void zoomToObject(int index);
    void fit() const;

    ImageView& view(int index = 0) const { return *m_views.at(index); }
    DisplayPanel& displayPanel() const { return *m_panel; }
    /// Adds a widget to the left of the tools.
    void addTool(QWidget* tool, int stretch = 0);

    /// For an owner that draws the objects itself.
    void hideObjectTools();
    /// Offers to open this image in the label editor, or with nothing takes the offer back.
    void offerToEdit(std::optional<EditRequest> request);

signals:
    void editRequested(const headroom::EditRequest& request);
    void displayChanged(const headroom::Display& display);
    void labelsToggled(bool areShown);

private:
    void applyDisplay();
    /// Calls `then` once the views know their masks' regions, which are found only when they are needed.
    void withRegions(std::function<void()> then);
    /// The objects of the first view that has any.
    QList<QRectF> objects() const;
    void stepThroughObjects(int step);
    void toggleZoomAt(const ImageView& view, QPointF place);
    void openPanelAt(const QWidget& button);

    std::vector<ImageView*> m_views;
    DisplayPanel* m_panel;
    QBoxLayout* m_ownersTools;
    QToolButton* m_showsLabels;
    QToolButton* m_edit;
    std::optional<EditRequest> m_editRequest;
    QList<QToolButton*> m_tools;
    QList<QToolButton*> m_objectTools; // Those of the tools that need labels with a place.
    int m_object = -1;                 // The object that was last zoomed to.
    BackgroundJob m_findingRegions;
};

} // namespace headroom
