#include "widgets/labelling/editor_view.h"

#include "core/base/text.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/controls.h"
#include "widgets/labelling/tools/object_drag.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QMouseEvent>
#include <QScrollBar>
#include <QShortcut>

namespace headroom {

EditorView::EditorView(LabelController& labels)
    : m_labels(labels), m_canvas(new Canvas), m_layer(new LabelLayer), m_proposedMask(new MaskItem(nullptr)),
      m_hint(lineLabel({}, Type::Caption, Role::Hint)), m_toolActions(new QActionGroup(this)),
      m_toolTypes{keypointTool(), boxTool(),  brushTool(),  polygonTool(),
                  eraserTool(),   fillTool(), selectTool(), completeAreaTool()},
      m_context(labels, *m_layer)
{
    ImageView& view = m_canvas->view();
    view.setObjectName("editorView");
    view.scene()->addItem(m_proposedMask);
    view.scene()->addItem(m_layer);
    view.viewport()->setMouseTracking(true);
    view.viewport()->installEventFilter(this);
    m_canvas->hideObjectTools();
    m_proposedMask->setLook(MaskItem::Look::Proposal);
    m_layer->setOverlay([this](QPainter& painter, const QTransform& toScreen) {
        if (m_tool && m_pointer)
            m_tool->paint(painter, toScreen, *m_pointer);
    });
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* const layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addWidget(m_hint, 0, 1);
    layout->addLayout(createToolbar(), 1, 0);
    layout->addWidget(m_canvas, 1, 1);
    layout->setColumnStretch(1, 1);
    addKeys();

    connect(m_canvas, &Canvas::displayChanged, this, [this](const Display& display) {
        m_proposedMask->setDisplay(display);
        m_layer->setShowsLabels(display.showsLabels);
    });
    connect(&labels, &LabelController::imageChanged, this, &EditorView::showImage);
    connect(&labels, &LabelController::labelsChanged, this, &EditorView::showLabels);
    showImage();
}

QLayout* EditorView::createToolbar()
{
    auto* const column = new QVBoxLayout;
    column->setSpacing(2);
    for (const ToolType& type : m_toolTypes) {
        QAction* const action = m_toolActions->addAction(iconNamed(type.icon), type.title);
        action->setObjectName(type.name + "Tool");
        action->setCheckable(true);
        action->setShortcut(type.key);
        action->setToolTip(
            fill("%1 (%2)", type.title, action->shortcut().toString(QKeySequence::NativeText)));
        auto* const button = new QToolButton;
        button->setDefaultAction(action);
        column->addWidget(button);
        connect(action, &QAction::triggered, this, [this, &type] { chooseTool(type); });
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
    }
    column->addStretch();
    return column;
}

void EditorView::addKeys()
{
    const auto add = [this](const QKeySequence& key, const std::function<void()>& perform) {
        connect(new QShortcut(key, this), &QShortcut::activated, this, [this, perform] {
            if (mayEdit())
                perform();
        });
    };
    const auto scaleBrush = [this](float factor) {
        m_context.setBrushRadius(std::clamp(factor * m_context.brushRadius(), 0.5F, 400.0F));
        m_layer->update();
    };
    add(Qt::Key_BracketLeft, [scaleBrush] { scaleBrush(0.8F); });
    add(Qt::Key_BracketRight, [scaleBrush] { scaleBrush(1.25F); });
    add(Qt::Key_S, [this] { skipKeypoint(); });
    add(Qt::CTRL | Qt::Key_D, [this] { m_labels.edit(&LabelEditor::copyFromPrevious); });
    add(Qt::Key_Delete,
        [this] { m_context.discard(m_context.selection().isValid() ? m_context.selection() : target()); });
    add(Qt::Key_X, [this] { discardTarget(); });
    add(Qt::Key_A, [this] {
        if (const Pick pick = target(); pick.isProposal)
            m_labels.edit([&](LabelEditor& editor) { editor.accept(pick.index); });
        else if (!m_context.editor().schema().traits().hasInstances)
            m_labels.edit(&LabelEditor::acceptAll);
    });
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, [this] {
        if (m_tool)
            m_tool->cancel();
        m_context.select({});
    });
}

void EditorView::offerTools()
{
    const LabelEditor* const editor = m_labels.editor();
    const QList<QAction*> actions = m_toolActions->actions();
    const ToolType* first = nullptr;
    for (int index = 0; const ToolType& type : m_toolTypes) {
        const bool suits = editor != nullptr && type.suits(editor->schema().traits());
        actions[index++]->setVisible(suits);
        // An outline is drawn sooner than painted.
        if (suits && (first == nullptr || (editor->schema().traits().hasRegions && type.name == "polygon")))
            first = &type;
    }
    if (first == nullptr) {
        m_tool.reset();
        m_hint->setText(tr("Choose thumbnails, and press the number of their class."));
    } else if (const QAction* const chosen = m_toolActions->checkedAction();
               !m_tool || !chosen->isVisible()) {
        actions[first - m_toolTypes.data()]->trigger();
    }
    m_canvas->view().setDragMode(m_tool ? QGraphicsView::NoDrag : QGraphicsView::ScrollHandDrag);
    if (m_tool)
        m_canvas->view().viewport()->setCursor(Qt::CrossCursor);
}

void EditorView::chooseTool(const ToolType& type)
{
    if (m_tool)
        m_tool->cancel();
    m_tool = type.create(m_context);
    m_hint->setText(type.hint);
    m_hint->setToolTip(plainToolTip(type.hint));
    m_layer->update();
}

void EditorView::chooseClass(int index)
{
    m_context.setActiveClass(index);
    if (const Pick pick = m_context.selection(); pick.isValid() && m_layer->at(pick).hasBox()) {
        Instance object = m_layer->at(pick);
        object.classIndex = index;
        m_context.store(pick, object);
        m_context.select({}); // The next number is for the next object.
    }
    m_layer->update();
}

void EditorView::showImage()
{
    m_tool.reset(); // What it has begun belongs to the image before.
    m_isPressed = false;
    m_context.select({});
    const LabelEditor* const editor = m_labels.editor();
    if (QAction* const chosen = m_toolActions->checkedAction();
        chosen != nullptr && editor != nullptr &&
        m_toolTypes[m_toolActions->actions().indexOf(chosen)].suits(editor->schema().traits()))
        chosen->trigger();
    offerTools();
    const LabelKind kind = editor != nullptr ? editor->schema().kind : LabelKind::Tags;
    if (traitsOf(kind).classesAreKeypoints)
        m_context.setActiveClass(0);
    m_canvas->setLayers({m_labels.picture()}, {.labelKind = kind});
    showLabels();
}

void EditorView::showLabels()
{
    const LabelEditor* const editor = m_labels.editor();
    if (editor == nullptr) {
        m_layer->setContent({}, {}, {}, {});
        m_proposedMask->setMask({});
        return;
    }
    // The labels that conflict with the project's take the place of the proposals.
    const std::optional<ImageLabels>& theirs = editor->conflict();
    const Annotations& others = theirs ? theirs->annotations : editor->proposals();
    m_layer->setContent(editor->labels(), others.instances, editor->schema(), m_labels.picture().size());
    m_context.restoreSelection();
    m_context.setActiveClass(std::min(m_context.activeClass(),
                                      std::max(static_cast<int>(editor->schema().classes.size()) - 1, 0)));
    MaskItem& mask = m_canvas->view().maskItem();
    mask.setLook(editor->labels().isComplete ? MaskItem::Look::Whole : MaskItem::Look::Strokes);
    mask.setMask(editor->labels().annotations.mask);
    m_proposedMask->setMask(others.mask);
}

bool EditorView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        m_layer->setHovered({});
    }
    if (const auto* const mouse = dynamic_cast<QMouseEvent*>(event); mouse != nullptr && m_tool)
        return handleMouse(*mouse);
    return QWidget::eventFilter(watched, event);
}

/// Returns false for moves, which the view needs to zoom around the pointer.
bool EditorView::handleMouse(const QMouseEvent& event)
{
    constexpr double reachOnScreen = 8;
    ImageView& view = m_canvas->view();
    const Pointer pointer{view.viewportTransform().inverted().map(event.position()),
                          reachOnScreen / view.transform().m11(), event.modifiers()};
    m_pointer = pointer;
    m_layer->update();
    if (event.type() == QEvent::MouseMove) {
        if (m_panningFrom) {
            const QPoint way = event.pos() - *m_panningFrom;
            m_panningFrom = event.pos();
            view.horizontalScrollBar()->setValue(view.horizontalScrollBar()->value() - way.x());
            view.verticalScrollBar()->setValue(view.verticalScrollBar()->value() - way.y());
        } else if (m_isPressed) {
            m_tool->drag(pointer);
        } else {
            m_layer->setHovered(m_layer->pickAt(pointer.place, pointer.reach));
        }
        return false;
    }
    if (event.type() == QEvent::MouseButtonRelease) {
        m_panningFrom.reset();
        if (m_isPressed && event.button() == Qt::LeftButton) {
            m_isPressed = false;
            m_tool->release(pointer);
        }
        return true;
    }
    view.setFocus();
    if (event.button() == Qt::MiddleButton || event.modifiers().testFlag(Qt::ControlModifier)) {
        m_panningFrom = event.pos();
    } else if (!mayEdit()) {
        return true;
    } else if (event.button() == Qt::LeftButton) {
        m_isPressed = true;
        m_tool->press(pointer);
    } else {
        m_tool->pressOther(pointer);
    }
    return true;
}

bool EditorView::mayEdit() const
{
    return !m_isPressed && m_labels.showsWantedImage() && !m_context.editor().schema().classes.isEmpty() &&
           !m_labels.statusOf(m_labels.wantedImage()).hasConflict;
}

Pick EditorView::target() const
{
    const Pick hovered = m_pointer ? m_layer->pickAt(m_pointer->place, m_pointer->reach) : Pick();
    return hovered.isValid() ? hovered : m_context.selection();
}

void EditorView::discardTarget()
{
    const Pick pick = target();
    const int handle = m_pointer ? ObjectDrag::handleAt(m_context, pick, *m_pointer).value_or(-1) : -1;
    if (!m_context.editor().schema().traits().hasInstances) {
        m_labels.edit(&LabelEditor::rejectAll);
    } else if (handle >= 0 && !pick.isProposal &&
               !m_layer->at(pick).hasBox()) { // Only the keypoint goes, and is the next to place.
        Instance animal = m_layer->at(pick);
        animal.edit().keypoints[handle] = {};
        m_context.store(pick, animal);
        m_context.setActiveClass(handle);
    } else {
        m_context.discard(pick);
    }
}

void EditorView::skipKeypoint()
{
    const ProjectSchema& schema = m_context.editor().schema();
    if (!schema.traits().classesAreKeypoints)
        return;
    m_context.setActiveClass((m_context.activeClass() + 1) % static_cast<int>(schema.classes.size()));
    if (m_context.activeClass() == 0)
        m_context.select({});
    m_layer->update();
}

} // namespace headroom
