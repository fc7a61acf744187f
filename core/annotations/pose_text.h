#pragma once

#include "core/annotations/annotations.h"

#include <QJsonArray>
#include <QStringList>

namespace headroom {

/// Writes nested arrays, by instance and then by keypoint. A keypoint is [x, y] in ground truth, [x, y,
/// score] in a prediction, and null if it is not placed.
QJsonArray keypointsToJson(const Annotations& annotations);

// These two functions write a table as DeepLabCut does for a video: three header rows, and then rows with the
// x, y and likelihood of each keypoint.
/// With `individuals`, it has a fourth row for them, and a row has the keypoints of each in turn.
QByteArray deepLabCutHeader(const QStringList& keypoints, const QStringList& individuals = {});
/// `index` becomes the first cell verbatim, so the caller must quote it if need be.
QByteArray deepLabCutRow(const QString& index, const Pose& pose);

} // namespace headroom
