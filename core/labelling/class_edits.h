#pragma once

#include "core/projects/label_project.h"

/// Changes to a project's classes or keypoints. Each is one step of the history, however many images it
/// touches, and throws InputError if it cannot be made.
namespace headroom {

/// Adds a name to a schema that is not stored yet.
void appendClass(ProjectSchema& schema, const QString& name);

void addClass(LabelProject& project, const QString& name);
/// If another class has that name, the two are merged.
void renameClass(LabelProject& project, const QString& from, const QString& to);
/// Deletes the class with its labels. In masks, its pixels become background.
void removeClass(LabelProject& project, const QString& name);
/// Gives a class another place, which is its number key, and for keypoints the order of placing.
void moveClass(LabelProject& project, const QString& name, int place);
/// Adds the edge or the flip pair between two keypoints, or removes it if it is there.
void toggleEdge(LabelProject& project, const QString& one, const QString& other);
void toggleFlipPair(LabelProject& project, const QString& one, const QString& other);

} // namespace headroom
