#include "widgets/labelling/tools/object_drag.h"

namespace headroom {

ObjectDrag::ObjectDrag(ToolContext& context, Pick pick, int handle, const Pointer& start)
    : m_context(&context), m_original(context.layer().at(pick)), m_handle(handle), m_start(start.place)
{
    context.select(pick);
}

std::optional<int> ObjectDrag::handleAt(const ToolContext& context, Pick pick, const Pointer& pointer)
{
    std::optional<int> nearest;
    double least = pointer.reach;
    const QList<QPointF> handles = pick.isValid() ? handlesOf(context.layer().at(pick)) : QList<QPointF>();
    for (int index = 0; index < handles.size(); ++index) {
        if (const double distance = QLineF(handles[index], pointer.place).length(); distance < least)
            std::tie(nearest, least) = std::pair(index, distance);
    }
    return nearest;
}

void ObjectDrag::moveTo(const Pointer& pointer)
{
    const QPointF way = pointer.place - m_start;
    if (!m_changed && QLineF({}, way).length() < pointer.reach / 4) // A hand trembles in a click.
        return;
    if (m_handle != wholeObject) {
        m_changed = withHandleAt(m_original, m_handle, handlesOf(m_original)[m_handle] + way);
    } else {
        m_changed = m_original.moved({qRound(way.x()), qRound(way.y())});
        for (Keypoint& point : m_changed->edit().keypoints) {
            point.x += static_cast<float>(way.x());
            point.y += static_cast<float>(way.y());
        }
    }
    m_context->layer().setSelection(m_context->selection(), m_changed);
}

void ObjectDrag::drop() const
{
    if (const Pick pick = m_context->selection(); m_changed && pick.isValid())
        m_context->store(pick, *m_changed);
}

} // namespace headroom
