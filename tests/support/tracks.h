#pragma once

#include "core/io/files.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QPointF>

namespace headroom::test {

/// An animal 20 pixels long that faces right, as a line of predictions has it.
inline QJsonArray poseAt(QPointF centre)
{
    return {QJsonArray{centre.x() + 10, centre.y(), 0.9}, QJsonArray{centre.x() - 10, centre.y(), 0.9}};
}

inline QJsonObject lineWith(const QList<QPointF>& animals, const QJsonArray& tracks = {})
{
    QJsonArray points;
    for (const QPointF centre : animals)
        points.append(poseAt(centre));
    QJsonObject line{{"points", points}};
    if (!tracks.isEmpty())
        line["tracks"] = tracks;
    return line;
}

/// Writes predictions.jsonl at ten frames a second, and returns its path. An empty line is left out.
inline QString writePredictions(const Folder& folder, int frames,
                                const std::function<QJsonObject(int frame)>& lineAt)
{
    QByteArray text;
    for (int frame = 0; frame < frames; ++frame) {
        if (QJsonObject line = lineAt(frame); !line.isEmpty()) {
            line["frame"] = frame;
            line["seconds"] = frame / 10.0;
            text += jsonLine(line);
        }
    }
    return folder.write("predictions.jsonl", text);
}

/// Two animals that pass each other in frame 20 of 41, from where their tracks are swapped.
inline QJsonObject swappedLine(int frame)
{
    return lineWith({{20.0 + 4 * frame, 50}, {180.0 - 4 * frame, 56}},
                    frame < 20 ? QJsonArray{0, 1} : QJsonArray{1, 0});
}

} // namespace headroom::test
