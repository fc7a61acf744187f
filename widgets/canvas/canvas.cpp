#include "widgets/canvas/canvas.h"

#include "widgets/canvas/display_panel.h"
#include "widgets/common/controls.h"

#include <QBoxLayout>
namespace headroom {

Canvas::Canvas(int views)
    : m_panel(new DisplayPanel(this)), m_ownersTools(new QHBoxLayout),
      m_showsLabels(iconButton("eye", tr("Show labels"), Qt::ALT | Qt::Key_L)),
      m_edit(iconButton("pencil", tr("Edit the labels"), Qt::Key_E))
{
    auto* const viewports = new QHBoxLayout;
    for (int index = 0; index < views; ++index) {
        ImageView* const added = m_views.emplace_back(new ImageView);
        viewports->addWidget(added, 1);
        connect(added, &ImageView::doubleClicked, this, [this, added](QPointF place) {
            withRegions([this, added, place] { toggleZoomAt(*added, place); });
        });
        if (index > 0) {
            added->follow(view());
            view().follow(*added);
        }
    }

    auto* const tools = new QHBoxLayout;
    tools->setSpacing(0);
    m_ownersTools->setSpacing(spacing::normal);
    m_ownersTools->setContentsMargins(0, 0, spacing::normal, 0);
    tools->addLayout(m_ownersTools, 1);
    const auto add = [&](QToolButton* button, auto action) {
        tools->addWidget(button);
        m_tools.append(button);
        connect(button, &QToolButton::clicked, this, action);
        return button;
    };
    add(m_edit, [this] { emit editRequested(m_editRequest.value_or(EditRequest())); })->hide();
    m_edit->setObjectName("editLabels");
    m_showsLabels->setCheckable(true);
    m_showsLabels->setChecked(true);
    m_objectTools = {add(iconButton("chevron-left", tr("Previous object"), Qt::SHIFT | Qt::Key_F3),
                         [this] { stepThroughObjects(-1); }),
                     add(iconButton("focus", tr("Zoom to the next object"), Qt::Key_F3),
                         [this] { stepThroughObjects(1); }),
                     add(m_showsLabels, &Canvas::applyDisplay)};
    m_objectTools[1]->setObjectName("nextObject");
    QToolButton* const display = iconButton("contrast", tr("Contrast, channels and overlay"));
    add(display, [this, display] { openPanelAt(*display); });
    add(iconButton("zoom-out", tr("Zoom out"), QKeySequence::ZoomOut), [this] { view().zoomBy(1 / 1.5); });
    add(iconButton("zoom-in", tr("Zoom in"), QKeySequence::ZoomIn), [this] { view().zoomBy(1.5); });
    add(iconButton("maximize", tr("Show the whole image"), Qt::CTRL | Qt::Key_0), &Canvas::fit);

    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addLayout(viewports, 1);
    layout->addLayout(tools);
    connect(m_showsLabels, &QToolButton::toggled, this, &Canvas::labelsToggled);
    connect(m_panel, &DisplayPanel::changed, this, &Canvas::applyDisplay);
}

void Canvas::setLayers(const Layers& layers, const DataProfile& profile, int view)
{
    m_findingRegions.cancel();
    m_object = -1;
    m_views.at(view)->setLayers(layers, profile);
    const LabelTraits labels = traitsOf(profile.labelKind);
    m_panel->offerFor(labels.isPerPixel, profile.skeleton.maxAnimals > 1);
    for (QToolButton* const tool : m_objectTools)
        tool->setVisible(labels.isSpatial);
    if (m_objectTools.front() != m_showsLabels)
        m_objectTools.front()->setEnabled(labels.isPerPixel || objects().size() > 1);
    applyDisplay();
}

void Canvas::zoomToObject(int index)
{
    m_object = index;
    view().zoomTo(objects().value(index, view().sceneRect()));
}

void Canvas::fit() const
{
    view().fit();
}

void Canvas::addTool(QWidget* tool, int stretch)
{
    m_ownersTools->addWidget(tool, stretch);
    // The new tool has joined the focus chain at its end, after tools that lie to its right.
    const QList<QWidget*> parts = tool->findChildren<QWidget*>();
    QWidget* previous = parts.isEmpty() ? tool : parts.last();
    for (QToolButton* const each : std::as_const(m_tools)) {
        if (previous->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(previous, each), each);
    }
}

void Canvas::hideObjectTools()
{
    for (QToolButton* const tool : std::exchange(m_objectTools, {m_showsLabels}))
        tool->setVisible(tool == m_showsLabels);
}

void Canvas::offerToEdit(std::optional<EditRequest> request)
{
    m_editRequest = std::move(request);
    m_edit->setVisible(m_editRequest.has_value());
}

void Canvas::applyDisplay()
{
    Display display = m_panel->displayFor(view().image().levels.back());
    display.showsLabels = m_showsLabels->isChecked();
    for (ImageView* const each : m_views)
        each->setDisplay(display);
    emit displayChanged(display);
    if (display.coloursEachObject)
        withRegions([] {});
}

void Canvas::withRegions(std::function<void()> then)
{
    std::vector<std::pair<MaskItem*, cv::Mat>> lacking;
    for (const ImageView* const each : m_views) {
        if (MaskItem& item = each->maskItem(); !item.mask().empty() && item.regions().ids.empty())
            lacking.emplace_back(&item, item.mask());
    }
    if (lacking.empty()) {
        then();
        return;
    }
    m_findingRegions.start([lacking, then = std::move(then)](const BackgroundJob::Context& job) {
        for (const auto& entry : lacking)
            job.post(
                [item = entry.first, regions = MaskRegions::of(entry.second)] { item->setRegions(regions); });
        job.post(then);
    });
}

QList<QRectF> Canvas::objects() const
{
    const auto withObjects =
        std::ranges::find_if(m_views, [](const ImageView* each) { return !each->objects().isEmpty(); });
    return withObjects != m_views.end() ? (*withObjects)->objects() : QList<QRectF>();
}

void Canvas::stepThroughObjects(int step)
{
    withRegions([this, step] {
        if (const auto count = static_cast<int>(objects().size()); count > 0)
            zoomToObject((std::max(m_object + step, -1) + count) % count);
    });
}

/// Zooms to the smallest object at or near `place`, or back out.
void Canvas::toggleZoomAt(const ImageView& view, QPointF place)
{
    const double reach = spacing::normal / view.transform().m11();
    QList<QRectF> hits = view.objects();
    hits.removeIf(
        [&](const QRectF& object) { return !object.adjusted(-reach, -reach, reach, reach).contains(place); });
    if (hits.isEmpty() || !view.isFitted())
        fit();
    else
        m_views.front()->zoomTo(std::ranges::min(
            hits, {}, [](const QRectF& object) { return object.width() * object.height(); }));
}

void Canvas::openPanelAt(const QWidget& button)
{
    m_panel->adjustSize();
    m_panel->move(
        button.mapToGlobal(QPoint(button.width() - m_panel->width(), -m_panel->height() - spacing::tight)));
    m_panel->show();
}

} // namespace headroom
