#pragma once

#include "core/projects/image_labels.h"

namespace headroom {

/// Packs labels with the names of the classes that they use, for those that must outlast changes of the
/// schema. The bytes do not depend on the other classes.
QByteArray packed(ImageLabels labels, const QStringList& classes);
QStringList classesPackedIn(const QByteArray& bytes);
/// Labels of a class that `schema` does not have are dropped.
ImageLabels unpacked(const QByteArray& bytes, const ProjectSchema& schema, cv::Size image);

} // namespace headroom
