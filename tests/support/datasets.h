#pragma once

#include "core/datasets/dataset.h"
#include "tests/support/fixtures.h"

namespace headroom::test {

inline const cv::Size smallSize(40, 20);

/// The images are of `smallSize`, and no two are alike.
void writeImages(const Folder& folder, const QStringList& paths);

/// Turns single quotes, which need no escaping in C++, into JSON's double quotes.
QByteArray json(QByteArray text);

/// One line for each problem: "<file>: <message>".
QString problemsOf(const Dataset& dataset);

/// The "key=value" of each interpretation that the user is offered. Empty if the dataset opens.
QStringList interpretationsAt(const QString& data, const QString& assignments = {});

/// Why the dataset cannot be opened with these settings. Empty if it can.
QString refusalOf(const QString& data, const QString& assignments = {});

/// A line for each sample: "a.png train cat 1 2 3 4" with boxes, "a.png val background=700 cat=100" with a
/// mask.
QStringList describeSamples(const Dataset& dataset);

/// describeSamples() of the folder, with every image in the training split.
QStringList samplesAt(const Folder& folder, const QString& assignments = {});

/// With the labels of every kind, whichever task would learn from them.
Dataset allLabelsAt(const QString& data, const QString& assignments = {});

/// A TFRecord of one tf.train.Example. The boxes have normalized coordinates, and their classes are ids.
QByteArray tfRecord(const QByteArray& image, const Boxes& boxes);

} // namespace headroom::test
