#pragma once

#include "core/base/text.h"
#include "core/labelling/label_editor.h"
#include "core/labelling/project_setup.h"

namespace headroom::test {

/// Returns `folder`. The sources may be datasets.
inline QString startProject(const QString& folder, const QStringList& sources, Auto<LabelKind> kind,
                            const QStringList& classes = {})
{
    const NewSources given{sources};
    createProject({folder, given, kind, classes}, {}, ignoreWarning);
    return folder;
}

inline Instance boxAt(float left, float top, float right, float bottom, int classIndex = 0)
{
    return Instance(Box{{left, top, right, bottom}, classIndex});
}

/// "cat 1 2 3 4" for each box.
inline QStringList describeBoxes(const std::vector<Instance>& objects, const QStringList& classes)
{
    QStringList lines;
    for (const Instance& each : objects)
        lines.append(fill("%1 %2 %3 %4 %5", classes[each.classIndex], each.bounds.left, each.bounds.top,
                          each.bounds.right, each.bounds.bottom));
    return lines;
}

inline QStringList describeBoxes(const LabelEditor& editor)
{
    return describeBoxes(editor.objects(), editor.schema().classes);
}

} // namespace headroom::test
