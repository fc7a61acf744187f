#include "core/formats/sleap/sleap_tables.h"

#include "core/io/files.h"

#include <QJsonArray>

namespace headroom {
namespace {

QByteArray textOf(const QJsonObject& object)
{
    return jsonLine(object).trimmed();
}

/// SLEAP pickles a skeleton as a networkx graph. Its jsonpickle spells out each type of link once, and
/// afterwards refers to it by its position among the types.
QJsonObject metadataOf(const LabelSchema& schema)
{
    QJsonArray names;
    QJsonArray nodes;
    for (const QString& name : schema.keypoints) {
        nodes.append(QJsonObject{{"id", names.size()}});
        names.append(QJsonObject{{"name", name}, {"weight", 1}});
    }
    QJsonArray links;
    QList<int> types;
    const auto addLink = [&](int from, int to, int type) {
        const QJsonArray spelled{QJsonObject{{"py/type", "sleap.skeleton.EdgeType"}},
                                 QJsonObject{{"py/tuple", QJsonArray{type}}}};
        const QJsonObject pickled = types.contains(type) ? QJsonObject{{"py/id", types.indexOf(type) + 1}}
                                                         : QJsonObject{{"py/reduce", spelled}};
        if (!types.contains(type))
            types.append(type);
        // The key tells apart an edge and a symmetry between the same nodes.
        links.append(QJsonObject{{"source", from},
                                 {"target", to},
                                 {"key", type - 1},
                                 {"type", pickled},
                                 {"edge_insert_idx", links.size()}});
    };
    constexpr int edge = 1;
    constexpr int symmetry = 2;
    for (const auto& [from, to] : schema.skeleton.edges)
        addLink(from, to, edge);
    for (const auto& [one, other] : schema.skeleton.flipPairs.value_or(std::vector<KeypointPair>())) {
        addLink(one, other, symmetry);
        addLink(other, one, symmetry);
    }
    const QJsonObject skeleton{
        {"directed", true},
        {"multigraph", true},
        {"nodes", nodes},
        {"links", links},
        {"graph", QJsonObject{{"name", "Skeleton-0"}, {"num_edges_inserted", links.size()}}}};
    return {{"version", "2.0.0"},
            {"skeletons", QJsonArray{skeleton}},
            {"nodes", names},
            {"videos", QJsonArray()},
            {"tracks", QJsonArray()},
            {"suggestions", QJsonArray()},
            {"negative_anchors", QJsonObject()},
            {"provenance", QJsonObject()}};
}

} // namespace

void SleapTables::addFrame(std::int64_t number, const std::vector<Instance>& instances)
{
    const std::int64_t firstInstance = m_instances.rows;
    for (const Instance& instance : instances) {
        if (instance.keypoints().empty())
            continue;
        const bool isPredicted = instance.origin == Instance::Origin::Model;
        Table& points = isPredicted ? m_predictedPoints : m_points;
        const std::int64_t firstPoint = points.rows;
        Pose pose = instance.keypoints();
        pose.resize(m_schema.keypoints.size());
        for (const Keypoint& point : pose) {
            if (isPredicted)
                points.add(point.x, point.y, point.isVisible(), false, point.isPlaced() ? point.score : 0);
            else
                points.add(point.x, point.y, point.isVisible(), point.isPlaced());
        }
        m_instances.add(m_instances.rows, isPredicted, m_frames.rows, 0, instance.parts().track, -1,
                        isPredicted ? instance.score : 0, firstPoint, points.rows, 0);
    }
    m_frames.add(m_frames.rows, m_videos.size(), number, firstInstance, m_instances.rows);
    constexpr int framesAtOnce = 256;
    if (m_frames.rows % framesAtOnce == 0)
        writeRows();
}

void SleapTables::endVideo(const QJsonObject& backend)
{
    m_videos.append(textOf({{"backend", backend}}));
}

void SleapTables::finish()
{
    m_file.addGroup("metadata");
    m_file.setAttribute("metadata", "format_id", 1.2);
    m_file.setAttribute("metadata", "json", textOf(metadataOf(m_schema)));
    QByteArrayList tracks;
    for (const QString& name :
         std::as_const(m_schema.tracks)) // The number is the frame in which the track begins.
        tracks.append(QJsonDocument(QJsonArray{0, name}).toJson(QJsonDocument::Compact));
    m_file.addTexts("tracks_json", tracks);
    m_file.addTexts("videos_json", m_videos);
    m_file.addTexts("suggestions_json", {});
    writeRows();
    m_file.close();
}

void SleapTables::writeRows()
{
    using enum Hdf5Writer::Type;
    m_file.appendRows("frames",
                      {{"frame_id", UInt64},
                       {"video", UInt32},
                       {"frame_idx", UInt64},
                       {"instance_id_start", UInt64},
                       {"instance_id_end", UInt64}},
                      std::exchange(m_frames.unwritten, {}));
    m_file.appendRows("instances",
                      {{"instance_id", Int64},
                       {"instance_type", UInt8},
                       {"frame_id", UInt64},
                       {"skeleton", UInt32},
                       {"track", Int32},
                       {"from_predicted", Int64},
                       {"score", Float},
                       {"point_id_start", UInt64},
                       {"point_id_end", UInt64},
                       {"tracking_score", Float}},
                      std::exchange(m_instances.unwritten, {}));
    std::vector<Hdf5Writer::Column> point{
        {"x", Double}, {"y", Double}, {"visible", Bool}, {"complete", Bool}};
    m_file.appendRows("points", point, std::exchange(m_points.unwritten, {}));
    point.push_back({"score", Double});
    m_file.appendRows("pred_points", point, std::exchange(m_predictedPoints.unwritten, {}));
}

} // namespace headroom
