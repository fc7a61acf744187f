// The tools that give pixels to a class of a mask, or to an object.

#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "widgets/labelling/tools/tool.h"

#include <QPainter>

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

bool hasPixels(LabelTraits labels)
{
    return labels.isPerPixel || labels.hasRegions;
}

QPolygonF onScreen(const std::vector<cv::Point2f>& points, const QTransform& toScreen)
{
    QPolygonF line;
    for (const cv::Point2f& point : points)
        line.append(toScreen.map(QPointF(point.x, point.y)));
    return line;
}

/// Sets the pixels of `stencil` in `bitmap`, which grows to hold them.
void stamp(Bitmap& bitmap, const Bitmap& stencil, uchar value)
{
    if (stencil.pixels.empty())
        return;
    const cv::Rect area = bitmap.rect() | stencil.rect();
    if (area != bitmap.rect()) {
        const Bitmap earlier = std::exchange(bitmap, {cv::Mat_<uchar>(area.size(), 0), area.tl()});
        if (!earlier.pixels.empty())
            earlier.pixels.copyTo(bitmap.pixels(earlier.rect() - area.tl()));
    }
    bitmap.pixels(stencil.rect() - area.tl()).setTo(value, stencil.pixels);
}

Instance withPixels(const Instance& object, const Bitmap& pixels)
{
    Instance changed = objectOf(pixels);
    changed.classIndex = object.classIndex;
    changed.role = object.role;
    return changed;
}

class PolygonTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override
    {
        const auto isAt = [&](cv::Point2f corner) { return pointer.isNear({corner.x, corner.y}); };
        // A second click on the last corner closes it too, and so does a double click.
        m_isClosing =
            m_corners.size() >= 3 &&
            (isAt(m_corners.front()) || cv::norm(pointer.point() - m_corners.back()) < pointer.reach / 4);
        m_isOneStroke = m_corners.empty();
        if (!m_isClosing)
            m_corners.push_back(pointer.point());
    }

    void drag(const Pointer& pointer) override
    {
        if (!m_isClosing && !m_corners.empty() &&
            cv::norm(pointer.point() - m_corners.back()) > pointer.reach / 2)
            m_corners.push_back(pointer.point());
    }

    void release(const Pointer& /*pointer*/) override
    {
        constexpr std::size_t minFreehandCorners = 5;
        if (m_isClosing || (m_isOneStroke && m_corners.size() >= minFreehandCorners))
            finish();
    }

    bool finish() override
    {
        const Shape::Polygon polygon{std::exchange(m_corners, {})};
        if (polygon.corners.size() < 3)
            return !polygon.corners.empty();
        if (context().paintsMask()) {
            context().labels().edit(
                [&](LabelEditor& editor) { editor.paint({polygon}, context().activeClass()); });
        } else {
            Instance object;
            object.edit().region = {{polygon}};
            context().add(object);
        }
        return true;
    }

    void cancel() override { m_corners.clear(); }

    void paint(QPainter& painter, const QTransform& toScreen, const Pointer& pointer) const override
    {
        if (m_corners.empty())
            return;
        const QPolygonF line = onScreen(m_corners, toScreen) << toScreen.map(pointer.place);
        painter.setPen(QPen(classColour(context().activeClass()), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolyline(line);
        painter.drawEllipse(line.first(), 5, 5);
    }

private:
    std::vector<cv::Point2f> m_corners;
    bool m_isClosing = false;
    bool m_isOneStroke = false;
};

/// In a mask it paints at once. An object gets the whole stroke at its end.
class BrushTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override
    {
        if (!context().paintsMask())
            chooseObject(pointer);
        m_path = {pointer.point()};
        drag(pointer);
    }

    void drag(const Pointer& pointer) override
    {
        if (m_path.empty())
            return;
        if (context().paintsMask())
            context().labels().paint(m_path.back(), pointer.point(), context().brushRadius(),
                                     erases() ? ignoredPixel : context().activeClass());
        m_path.push_back(pointer.point());
    }

    void release(const Pointer& pointer) override
    {
        drag(pointer);
        const std::vector<cv::Point2f> path = std::exchange(m_path, {});
        if (context().paintsMask()) {
            context().labels().edit(&LabelEditor::finishStroke);
            return;
        }
        const cv::Size size = context().editor().size();
        const Pick pick = context().selection();
        Bitmap pixels = pick.isValid() ? bitmapOf(context().layer().at(pick).region(), size) : Bitmap();
        for (std::size_t end = 1; end < path.size(); ++end)
            stamp(pixels, brushStroke(path[end - 1], path[end], context().brushRadius(), size),
                  erases() ? 0 : 255);
        if (pick.isValid() && !path.empty())
            context().store(pick, withPixels(context().layer().at(pick), pixels));
        else if (pixels.area() > 0)
            context().select({context().add(objectOf(pixels))});
    }

    void cancel() override
    {
        const bool wasPainting = !std::exchange(m_path, {}).empty();
        if (wasPainting)
            context().labels().edit(&LabelEditor::reload);
    }

    void paint(QPainter& painter, const QTransform& toScreen, const Pointer& pointer) const override
    {
        const double radius = context().brushRadius() * toScreen.m11();
        QColor colour = erases() ? QColor(Qt::white) : classColour(context().activeClass());
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::black, 3), QPen(colour, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(toScreen.map(pointer.place), radius, radius);
        }
        colour.setAlpha(120);
        painter.setPen(QPen(colour, 2 * radius, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (!context().paintsMask())
            painter.drawPolyline(onScreen(m_path, toScreen));
    }

private:
    virtual bool erases() const { return false; }

    /// A stroke that begins on an object changes that one. Elsewhere the brush begins a new one, whereas the
    /// eraser and Shift keep to the selection.
    void chooseObject(const Pointer& pointer)
    {
        if (pointer.modifiers.testFlag(Qt::ShiftModifier))
            return;
        Pick pick = context().layer().pickAt(pointer.place, 0);
        const cv::Rect pixel(cvFloor(pointer.place.x()), cvFloor(pointer.place.y()), 1, 1);
        if (pick.isValid() && !erases() &&
            bitmapOf(context().layer().at(pick).region(), context().editor().size()).within(pixel).area() ==
                0)
            pick = {};
        if (pick.isValid() || !erases())
            context().select(pick);
    }

    std::vector<cv::Point2f> m_path;
};

class EraserTool final : public BrushTool {
public:
    using BrushTool::BrushTool;

private:
    bool erases() const override { return true; }
};

class FillTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override
    {
        if (context().paintsMask()) {
            const cv::Point pixel(cvFloor(pointer.place.x()), cvFloor(pointer.place.y()));
            context().labels().edit(
                [&](LabelEditor& editor) { editor.fill(pixel, context().activeClass()); });
            return;
        }
        const Pick pick = context().layer().pickAt(pointer.place, 0);
        if (!pick.isValid())
            return;
        const Instance& object = context().layer().at(pick);
        Bitmap pixels = bitmapOf(object.region(), context().editor().size());
        std::vector<std::vector<cv::Point>> outlines;
        cv::findContours(pixels.pixels, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
        cv::drawContours(pixels.pixels, outlines, -1, 255, cv::FILLED);
        context().store(pick, withPixels(object, pixels));
    }
};

} // namespace

ToolType polygonTool()
{
    return {"polygon",
            "pentagon",
            Tr::tr("Polygon"),
            Tr::tr("Draw around it in one stroke, or click its corners and then the first again."),
            Qt::Key_P,
            hasPixels,
            createTool<PolygonTool>};
}

ToolType brushTool()
{
    return {"brush",
            "brush",
            Tr::tr("Brush"),
            Tr::tr("Paint with the chosen class. [ and ] change the size."),
            Qt::Key_B,
            hasPixels,
            createTool<BrushTool>};
}

ToolType eraserTool()
{
    return {"eraser",  "eraser",  Tr::tr("Eraser"),      Tr::tr("Take labels away. [ and ] change the size."),
            Qt::Key_E, hasPixels, createTool<EraserTool>};
}

ToolType fillTool()
{
    return {"fill",
            "paint-bucket",
            Tr::tr("Fill"),
            Tr::tr("Click to fill an enclosed or a proposed area, or an object's holes."),
            Qt::Key_G,
            hasPixels,
            createTool<FillTool>};
}

} // namespace headroom
