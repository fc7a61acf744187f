#pragma once

#include "widgets/labelling/tools/tool.h"

#include <QWidget>

class QActionGroup;
class QLabel;

namespace headroom {

class Canvas;
class MaskItem;

/// The shared canvas with the tools for a project's task, and the keys that act on single objects.
class EditorView : public QWidget {
    Q_OBJECT

public:
    explicit EditorView(LabelController& labels);

    Canvas& canvas() const { return *m_canvas; }
    ToolContext& context() { return m_context; }
    /// Lets the tool complete what it has begun. Returns false if there is nothing.
    bool finishDrawing() { return m_tool && m_tool->finish(); }
    /// Makes a class the active one, and gives it to the selected object.
    void chooseClass(int index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* createToolbar();
    void addKeys();
    void offerTools();
    void chooseTool(const ToolType& type);
    void showImage();
    void showLabels();
    bool handleMouse(const QMouseEvent& event);
    bool mayEdit() const;
    /// The object under the pointer, or else the selected one.
    Pick target() const;
    void discardTarget();
    void skipKeypoint();

    LabelController& m_labels;
    Canvas* m_canvas;
    LabelLayer* m_layer;
    MaskItem* m_proposedMask;
    QLabel* m_hint;
    QActionGroup* m_toolActions;
    std::vector<ToolType> m_toolTypes;
    ToolContext m_context;
    std::unique_ptr<Tool> m_tool;
    std::optional<Pointer> m_pointer; // It is empty while the mouse is elsewhere.
    std::optional<QPoint> m_panningFrom;
    bool m_isPressed = false;
};

} // namespace headroom
