#include "core/annotations/shape_order.h"

namespace headroom {
namespace {

/// Outlines are drawn by hand, so an inner one may cross the outer one a little.
constexpr double minInsideFraction = 0.9;

struct Layer {
    Shape shape;
    cv::Rect area; // The pixels that the shape may paint.
};

Layer layerOf(Shape shape, cv::Size image)
{
    constexpr float margin = 2; // It allows for the width of strokes.
    const Bounds drawn = shape.bounds();
    const Bounds bounds =
        Bounds{drawn.left - margin, drawn.top - margin, drawn.right + margin, drawn.bottom + margin}.within(
            {0, 0, static_cast<float>(image.width), static_cast<float>(image.height)});
    return {std::move(shape), bounds.hasArea()
                                  ? cv::Rect(cv::Point(cvFloor(bounds.left), cvFloor(bounds.top)),
                                             cv::Point(cvCeil(bounds.right), cvCeil(bounds.bottom)))
                                  : cv::Rect()};
}

bool liesIn(const Layer& inner, const Layer& outer)
{
    if (inner.shape.classIndex == Shape::ignored || outer.shape.classIndex == Shape::ignored ||
        2 * (inner.area & outer.area).area() <= inner.area.area())
        return false;
    cv::Mat_<int> canvas(inner.area.size(), 0);
    inner.shape.moved(-inner.area.tl()).paint(canvas, 1);
    const int pixels = cv::countNonZero(canvas);
    outer.shape.moved(-inner.area.tl()).paint(canvas, 0);
    return pixels > 0 && pixels - cv::countNonZero(canvas) >= minInsideFraction * pixels;
}

} // namespace

Shapes raiseNestedShapes(Shapes& shapes, cv::Size image)
{
    if (std::ranges::adjacent_find(shapes, std::not_equal_to(), &Shape::classIndex) == shapes.end())
        return {};

    Shapes hidden;
    std::vector<Layer> layers;
    for (Shape& shape : shapes) {
        Layer next = layerOf(std::move(shape), image);
        std::vector<std::size_t> inside;
        bool hidesAnotherClass = false;
        for (std::size_t index = 0; index < layers.size(); ++index) {
            const Layer& earlier = layers[index];
            if (!liesIn(earlier, next))
                continue;
            const bool differs = earlier.shape.classIndex != next.shape.classIndex;
            if (!liesIn(next, earlier)) {
                inside.push_back(index);
                hidesAnotherClass |= differs;
            } else if (differs) {
                hidden.push_back(earlier.shape);
            }
        }
        layers.push_back(std::move(next));
        for (std::size_t moved = 0; hidesAnotherClass && moved < inside.size(); ++moved) {
            const auto layer = layers.begin() + static_cast<std::ptrdiff_t>(inside[moved] - moved);
            Layer raised = std::move(*layer);
            layers.erase(layer);
            layers.push_back(std::move(raised));
        }
    }
    std::ranges::transform(layers, shapes.begin(), [](Layer& layer) { return std::move(layer.shape); });
    return hidden;
}

} // namespace headroom
