// The tools that draw rectangles, place keypoints, and move what is there.

#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "widgets/labelling/tools/object_drag.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace headroom {
namespace {

/// A tool in which a press may take hold of an object.
class DraggingTool : public Tool {
public:
    using Tool::Tool;

    void drag(const Pointer& pointer) override
    {
        if (m_drag)
            m_drag->moveTo(pointer);
    }
    void release(const Pointer& pointer) override
    {
        drag(pointer);
        if (const std::optional<ObjectDrag> finished = std::exchange(m_drag, {}))
            finished->drop();
    }
    void cancel() override { m_drag.reset(); }

protected:
    void grab(Pick pick, int handle, const Pointer& pointer)
    {
        m_drag.emplace(context(), pick, handle, pointer);
    }
    /// Returns false if the object has no handle near the pointer.
    bool grabHandle(Pick pick, const Pointer& pointer)
    {
        const std::optional<int> handle = ObjectDrag::handleAt(context(), pick, pointer);
        if (handle)
            grab(pick, *handle, pointer);
        return handle.has_value();
    }
    Pick pickAt(const Pointer& pointer) const
    {
        return context().layer().pickAt(pointer.place, pointer.reach);
    }

private:
    std::optional<ObjectDrag> m_drag;
};

class SelectTool final : public DraggingTool {
public:
    using DraggingTool::DraggingTool;

    void press(const Pointer& pointer) override
    {
        const bool hasHandle = grabHandle(context().selection(), pointer);
        if (hasHandle)
            return;
        if (const Pick pick = pickAt(pointer); pick.isValid())
            grab(pick, ObjectDrag::wholeObject, pointer);
        else
            context().select({});
    }
};

/// A drag spans a rectangle, a click selects, and the handles of the selection can be dragged.
class RectangleTool : public DraggingTool {
public:
    using DraggingTool::DraggingTool;

    void press(const Pointer& pointer) override
    {
        const bool hasHandle = grabHandle(context().selection(), pointer);
        if (!hasHandle)
            m_start = pointer.place;
    }

    void release(const Pointer& pointer) override
    {
        DraggingTool::release(pointer);
        const std::optional<QPointF> start = std::exchange(m_start, {});
        if (!start)
            return;
        const QRectF area = QRectF(*start, pointer.place).normalized();
        const bool isClick = std::min(area.width(), area.height()) < pointer.reach / 3;
        context().select(isClick ? pickAt(pointer) : Pick());
        if (!isClick)
            take(cv::Rect2d(area.x(), area.y(), area.width(), area.height()));
    }

    void cancel() override
    {
        DraggingTool::cancel();
        m_start.reset();
    }

    void paint(QPainter& painter, const QTransform& toScreen, const Pointer& pointer) const override
    {
        const QPointF centre = toScreen.map(pointer.place);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QColor(255, 255, 255, 110)); // The cross hairs help to meet an object's edges.
        painter.drawLine(QLineF(0, centre.y(), painter.window().width(), centre.y()));
        painter.drawLine(QLineF(centre.x(), 0, centre.x(), painter.window().height()));
        painter.setPen(QPen(colour(), 2));
        painter.setBrush(Qt::NoBrush);
        if (m_start)
            painter.drawRect(QRectF(toScreen.map(*m_start), centre));
    }

private:
    virtual QColor colour() const = 0;
    virtual void take(const cv::Rect2f& area) = 0;

    std::optional<QPointF> m_start;
};

class BoxTool final : public RectangleTool {
public:
    using RectangleTool::RectangleTool;

private:
    QColor colour() const override { return classColour(context().activeClass()); }
    void take(const cv::Rect2f& area) override { context().add(Instance(Box{boundsOf(area)})); }
};

class CompleteAreaTool final : public RectangleTool {
public:
    using RectangleTool::RectangleTool;

private:
    QColor colour() const override { return ink::green; }
    void take(const cv::Rect2f& area) override
    {
        context().labels().edit([&](LabelEditor& editor) { editor.complete(cv::Rect(area)); });
    }
};

class KeypointTool final : public DraggingTool {
public:
    using DraggingTool::DraggingTool;

    void press(const Pointer& pointer) override
    {
        const Pick pick = pickAt(pointer);
        if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            if (pick.isValid())
                grab(pick, ObjectDrag::wholeObject, pointer);
            return;
        }
        const bool hasHandle = grabHandle(pick, whilePlacing(pointer));
        if (!hasHandle)
            place(pointer, false);
    }

    void pressOther(const Pointer& pointer) override
    {
        const Pick pick = pickAt(pointer);
        const std::optional<int> handle = ObjectDrag::handleAt(context(), pick, whilePlacing(pointer));
        if (!handle) {
            place(pointer, true);
            return;
        }
        Instance animal = context().layer().at(pick);
        Keypoint& point = animal.edit().keypoints.at(*handle);
        point.isHidden = !point.isHidden;
        context().store(pick, animal);
    }

    void paint(QPainter& painter, const QTransform& toScreen, const Pointer& pointer) const override
    {
        const int next = context().activeClass();
        if (!ObjectDrag::handleAt(context(), pickAt(pointer), whilePlacing(pointer)))
            paintCaption(painter, toScreen.map(pointer.place) + QPointF(12, 12),
                         context().editor().schema().classes.value(next), classColour(next));
    }

private:
    /// Whether the selected animal lacks the keypoint that comes next.
    bool isPlacing() const
    {
        const Pick pick = context().selection();
        return pick.isValid() &&
               !context().layer().at(pick).keypoints().at(context().activeClass()).isPlaced();
    }

    /// The next keypoint may belong close to the last, so that one is then harder to grab.
    Pointer whilePlacing(Pointer pointer) const
    {
        pointer.reach /= isPlacing() ? 2 : 1;
        return pointer;
    }

    void place(const Pointer& pointer, bool isHidden)
    {
        const int index = context().activeClass();
        const auto count = static_cast<int>(context().editor().schema().classes.size());
        const Pick pick = isPlacing() ? context().selection() : Pick();
        Instance animal = withHandleAt(pick.isValid() ? context().layer().at(pick) : Instance(Pose(count)),
                                       index, pointer.place);
        animal.edit().keypoints[index].isHidden = isHidden;
        if (pick.isValid())
            context().store(pick, animal);
        else
            context().select({context().add(animal)});

        const Pose& pose = animal.keypoints();
        const auto next =
            std::find_if_not(pose.begin() + index, pose.end(), std::mem_fn(&Keypoint::isPlaced));
        context().setActiveClass(next == pose.end() ? 0 : static_cast<int>(next - pose.begin()));
        if (next == pose.end())
            context().select({});
    }
};

} // namespace

ToolType selectTool()
{
    return {"select",
            "mouse-pointer-2",
            Tr::tr("Select and move"),
            Tr::tr("Drag an object or its handles. A number gives it another class, and X deletes it."),
            Qt::Key_V,
            [](LabelTraits labels) { return labels.hasBoxes(); },
            createTool<SelectTool>};
}

ToolType boxTool()
{
    return {"box",
            "square",
            Tr::tr("Box"),
            Tr::tr("Drag to draw a box, and click one to change it. X deletes or rejects the one under the "
                   "pointer."),
            Qt::Key_R,
            [](LabelTraits labels) { return labels.hasBoxes() && !labels.hasRegions; },
            createTool<BoxTool>};
}

ToolType completeAreaTool()
{
    return {"completeArea",
            "square-check",
            Tr::tr("Mark an area as complete"),
            Tr::tr("Drag over an area in which all is labelled, also what its edges cut. The rest of it is "
                   "background."),
            Qt::Key_C,
            [](LabelTraits labels) { return labels.hasBoxes() || labels.isPerPixel; },
            createTool<CompleteAreaTool>};
}

ToolType keypointTool()
{
    return {"keypoint",
            "locate-fixed",
            Tr::tr("Keypoints"),
            Tr::tr("Click the keypoints in order, or drag one. A right click hides it, S skips it, and Shift "
                   "drags the animal."),
            Qt::Key_K,
            [](LabelTraits labels) { return labels.classesAreKeypoints; },
            createTool<KeypointTool>};
}

} // namespace headroom
