#include "widgets/labelling/label_layer.h"

#include "core/annotations/region.h"
#include "core/datasets/drawing.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QWidget>

namespace headroom {
namespace {

constexpr double dotRadius = 4;

/// For each handle of a box, how far it is across and down.
constexpr std::array<std::pair<double, double>, 8> boxHandles{
    {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};

QPolygonF polygonOf(const auto& corners)
{
    QPolygonF polygon;
    for (const auto& corner : corners)
        polygon.append(QPointF(corner.x, corner.y));
    return polygon;
}

/// Leaves out the corners that nobody could tell from the one before, which at a low zoom are most.
QPolygonF onScreen(const QPolygonF& ring, const QTransform& toScreen)
{
    const double minStep = ring.size() > 16 && toScreen.m11() < 1 ? 3 / toScreen.m11() : 0;
    QPolygonF shown;
    QPointF last;
    for (const QPointF& corner : ring) {
        if (shown.isEmpty() || (corner - last).manhattanLength() >= minStep)
            shown.append(toScreen.map(last = corner));
    }
    return shown;
}

const Shape::Polygon* onlyPolygonOf(const Instance& object)
{
    return object.region().size() == 1 ? std::get_if<Shape::Polygon>(&object.region().front().form) : nullptr;
}

} // namespace

QList<QPointF> handlesOf(const Instance& object)
{
    QList<QPointF> handles;
    std::ranges::transform(object.keypoints(), std::back_inserter(handles), toPoint);
    if (const Shape::Polygon* const polygon = onlyPolygonOf(object))
        return polygonOf(polygon->corners);
    if (object.hasBox() && object.region().empty()) {
        const QRectF box = toRect(object.bounds);
        for (const auto& [across, down] : boxHandles)
            handles.append(box.topLeft() + QPointF(across * box.width(), down * box.height()));
    }
    return handles;
}

Instance withHandleAt(Instance object, int handle, QPointF place)
{
    const cv::Point2f point = cv::Point2d(place.x(), place.y());
    if (!object.keypoints().empty()) {
        Keypoint& moved = object.edit().keypoints.at(handle);
        std::tie(moved.x, moved.y) = std::pair(point.x - 0.5F, point.y - 0.5F);
    } else if (onlyPolygonOf(object) != nullptr) {
        std::get<Shape::Polygon>(object.edit().region.front().form).corners.at(handle) = point;
        object.bounds = object.region().front().bounds();
    } else {
        const auto [across, down] = boxHandles.at(handle);
        Bounds box = object.bounds;
        if (across != 0.5)
            (across == 0 ? box.left : box.right) = point.x;
        if (down != 0.5)
            (down == 0 ? box.top : box.bottom) = point.y;
        object.bounds =
            box.joined({box.right, box.bottom, box.left, box.top}); // An edge may have passed the other.
    }
    return object;
}

LabelLayer::Traced::Traced(Instance object) : instance(std::move(object)), place(toRect(placeOf(instance)))
{
    if (const Shape::Polygon* const polygon = onlyPolygonOf(instance)) {
        rings = {polygonOf(polygon->corners)};
    } else if (!instance.region().empty()) {
        for (const std::vector<cv::Point>& ring : ringsOf(bitmapOf(instance.region(), unbounded)))
            rings.append(polygonOf(ring));
    } else if (instance.hasBox()) {
        rings = {QPolygonF(place)};
    }
}

/// An instance shares its parts with its copies until one of them is changed, so their address tells it
/// again.
std::vector<LabelLayer::Traced> LabelLayer::retraced(const std::vector<Instance>& instances,
                                                     const std::vector<Traced>& earlier)
{
    QHash<const Instance::Parts*, const Traced*> known;
    for (const Traced& each : earlier) {
        if (!each.instance.region().empty())
            known.insert(&each.instance.parts(), &each);
    }
    std::vector<Traced> traced;
    traced.reserve(instances.size());
    for (const Instance& instance : instances) {
        if (const Traced* const same = known.value(&instance.parts()))
            traced.emplace_back(*same).instance = instance;
        else
            traced.emplace_back(instance);
    }
    return traced;
}

void LabelLayer::setContent(const ImageLabels& labels, const std::vector<Instance>& proposals,
                            const ProjectSchema& schema, QSize image)
{
    prepareGeometryChange();
    m_area = QRectF({}, image);
    m_objects = retraced(labels.annotations.instances, m_objects);
    m_proposals = retraced(proposals, m_proposals);
    m_schema = schema;
    m_completeParts.clear();
    for (const cv::Rect& area : labels.completeAreas)
        m_completeParts.append(toRect(boundsOf(area)));
    if (labels.isComplete)
        m_completeParts = {m_area};
    m_hovered = {};
    setSelection({});
}

void LabelLayer::setSelection(Pick pick, std::optional<Instance> changed)
{
    m_selected = pick;
    m_changed = changed ? std::optional<Traced>(*std::move(changed)) : std::nullopt;
    update();
}

void LabelLayer::setHovered(Pick pick)
{
    m_hovered = pick;
    update();
}

void LabelLayer::setShowsLabels(bool showsLabels)
{
    m_showsLabels = showsLabels;
    update();
}

Pick LabelLayer::pickAt(QPointF place, double reach) const
{
    Pick best;
    double bestRank = std::numeric_limits<double>::max();
    for (const bool isProposal : {false, true}) {
        for (int index = 0; const Traced& object : listOf({0, isProposal})) {
            const Pick pick{index++, isProposal};
            if (!object.place.adjusted(-reach, -reach, reach, reach).contains(place))
                continue;
            // A keypoint near the pointer goes before any area, and an area that holds it before one that is
            // near.
            double rank = 1 + object.place.width() * object.place.height();
            if (std::ranges::none_of(object.rings, [&](const QPolygonF& ring) {
                    return ring.containsPoint(place, Qt::OddEvenFill);
                }))
                rank += m_area.width() * m_area.height();
            for (const Keypoint& point : object.instance.keypoints()) {
                if (const double distance = QLineF(toPoint(point), place).length(); distance < reach)
                    rank = std::min(rank, distance / reach);
            }
            if (rank < bestRank)
                std::tie(best, bestRank) = std::pair(pick, rank);
        }
    }
    return best;
}

void LabelLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    // Qt draws lines of one pixel without antialiasing many times as fast as any others.
    constexpr std::ptrdiff_t maxSmoothObjects = 150;
    const QTransform toScreen = painter->transform();
    const QRectF visible = toScreen.inverted().mapRect(QRectF(painter->window()));
    const auto isVisible = [&](const Traced& object) {
        return m_showsLabels && object.place.intersects(visible);
    };
    const bool isCrowded =
        std::ranges::count_if(m_objects, isVisible) + std::ranges::count_if(m_proposals, isVisible) >
        maxSmoothObjects;
    painter->save();
    painter->resetTransform();
    painter->setFont(fontOf(Type::Caption));
    paintCompleteParts(*painter, toScreen);
    painter->setRenderHint(QPainter::Antialiasing, !isCrowded);
    for (const bool isProposal : {true, false}) {
        for (int index = 0; const Traced& object : listOf({0, isProposal})) {
            const Pick pick{index++, isProposal};
            if (pick != m_selected && isVisible(object))
                paintObject(*painter, object, isProposal, (isCrowded ? 1 : 2) + (pick == m_hovered ? 1 : 0),
                            toScreen);
        }
    }
    painter->setRenderHint(QPainter::Antialiasing);
    if (m_showsLabels && m_hovered.isValid() && m_hovered != m_selected)
        paintDetails(*painter, at(m_hovered), m_hovered.isProposal, toScreen);
    if (m_showsLabels && m_selected.isValid())
        paintSelection(*painter, toScreen);
    if (m_overlay)
        m_overlay(*painter, toScreen);
    painter->restore();
}

void LabelLayer::paintObject(QPainter& painter, const Traced& object, bool isProposal, int width,
                             const QTransform& toScreen) const
{
    const Pose& pose = object.instance.keypoints();
    painter.setBrush(Qt::NoBrush);
    if (pose.empty()) {
        QPen pen = penFor(object.instance.box(), width);
        if (isProposal)
            pen.setDashPattern({2.5, 2.5});
        painter.setPen(pen);
        for (const QPolygonF& ring : object.rings)
            painter.drawPolygon(onScreen(ring, toScreen));
    } else if (!isProposal) {
        paintPoses(painter, {pose}, m_schema.skeleton, toScreen, dotRadius + (width - 2) / 2.0);
    } else { // A proposed keypoint is a cross, on dashed edges.
        for (const auto& [from, to] : m_schema.skeleton.edges) {
            painter.setPen(QPen(classColour(to), 1.5, Qt::DashLine));
            if (pose[from].isPlaced() && pose[to].isPlaced())
                painter.drawLine(toScreen.map(QLineF(toPoint(pose[from]), toPoint(pose[to]))));
        }
        for (int index = 0; index < std::ssize(pose); ++index) {
            const QPointF centre = toScreen.map(toPoint(pose[index]));
            painter.setPen(QPen(classColour(index), width));
            for (const QPointF arm : {QPointF(dotRadius, dotRadius), QPointF(dotRadius, -dotRadius)}) {
                if (pose[index].isPlaced())
                    painter.drawLine(centre - arm, centre + arm);
            }
        }
    }
}

/// Names are shown only for the object in hand, since they would hide the others.
void LabelLayer::paintDetails(QPainter& painter, const Instance& object, bool isProposal,
                              const QTransform& toScreen) const
{
    const QPointF up(0, painter.fontMetrics().height() + dotRadius);
    if (object.hasBox()) {
        const QString& name = m_schema.classes[object.classIndex];
        paintCaption(painter, toScreen.map(toRect(object.bounds).topLeft()) - up,
                     isProposal ? captionOf(name + '?', object.score) : name, classColour(object.classIndex));
    }
    QList<QRectF> taken;
    for (int index = 0; index < std::ssize(object.keypoints()); ++index) {
        const QRectF caption(toScreen.map(toPoint(object.keypoints()[index])) + QPointF(2 * dotRadius, 0) -
                                 up,
                             painter.fontMetrics().size(Qt::TextSingleLine, m_schema.classes[index]));
        if (object.keypoints()[index].isPlaced() &&
            std::ranges::none_of(taken, [&](const QRectF& each) { return each.intersects(caption); }))
            paintCaption(painter, taken.emplace_back(caption).topLeft(), m_schema.classes[index],
                         classColour(index));
    }
}

void LabelLayer::paintSelection(QPainter& painter, const QTransform& toScreen) const
{
    const Traced& selected = m_changed ? *m_changed : listOf(m_selected).at(m_selected.index);
    paintObject(painter, selected, m_selected.isProposal && !m_changed, 3, toScreen);
    paintDetails(painter, selected.instance, m_selected.isProposal, toScreen);
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    for (const QPointF& handle : selected.rings.isEmpty() ? QList<QPointF>() : handlesOf(selected.instance))
        painter.drawRect(QRectF(toScreen.map(handle) - QPointF(3, 3), QSizeF(6, 6)));
}

void LabelLayer::paintCompleteParts(QPainter& painter, const QTransform& toScreen) const
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink::green, 3));
    for (const QRectF& part : m_completeParts)
        painter.drawRect(toScreen.mapRect(part).adjusted(1, 1, -1, -1));
}

} // namespace headroom
