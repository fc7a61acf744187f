#pragma once

#include "widgets/labelling/tools/tool.h"

namespace headroom {

/// The dragging of an object, or of one of its handles.
class ObjectDrag {
public:
    static constexpr int wholeObject = -1;

    /// Selects the object.
    ObjectDrag(ToolContext& context, Pick pick, int handle, const Pointer& start);
    /// The nearest of the object's handles that is near the pointer, if any is.
    static std::optional<int> handleAt(const ToolContext& context, Pick pick, const Pointer& pointer);

    void moveTo(const Pointer& pointer);
    /// Stores the object, unless this was only a click.
    void drop() const;

private:
    ToolContext* m_context;
    Instance m_original;
    int m_handle;
    QPointF m_start;
    std::optional<Instance> m_changed;
};

} // namespace headroom
