#pragma once

#include "core/projects/catalogue.h"

namespace headroom {

/// Returns where a source is now, or an empty string. It is looked for where it was, where it would be if it
/// had moved with the project in `home`, and in and around `folders`, `home` and its old place. A source that
/// has moved is known by the content of its files, never by its name alone.
QString findSource(const Catalogue& catalogue, const ProjectSource& source, const QString& home,
                   const QStringList& folders = {});

/// The message for a source that is not found.
QString describeMissing(const ProjectSource& source);

/// The places that no command may write into, because the project at `path` points at them. It is empty if
/// `path` is no project.
QStringList sourcesOfProject(const QString& path);

} // namespace headroom
