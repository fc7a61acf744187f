#include "core/tracking/prediction_file.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <QJsonArray>

namespace headroom {
namespace {

constexpr const char* skeletonName = "/skeleton.json";

} // namespace

PredictionReader::PredictionReader(const QString& path, Order order) : m_file(path), m_order(order)
{
    openForReading(m_file);
}

std::optional<PredictedFrame> PredictionReader::next()
{
    QByteArray text;
    for (; text.isEmpty() && !m_file.atEnd(); ++m_line)
        text = m_file.readLine().trimmed();
    if (text.isEmpty())
        return std::nullopt;
    const QJsonObject line = QJsonDocument::fromJson(text).object();
    if (line.isEmpty())
        refuse(Tr::tr("is cut short, or no JSON object. Write one object on each line, with null in place of "
                      "NaN, or predict again"));
    const std::int64_t number = line.contains("frame") ? line["frame"].toInteger(-1) : m_frame + 1;
    if (number < 0 || number > std::numeric_limits<int>::max())
        refuse(Tr::tr("has a frame that is no whole number from 0"));
    if (number <= m_frame && m_order == Order::Rising)
        refuse(Tr::tr("does not follow the frame before it. A file must hold one video, with its frames in "
                      "rising order"));
    m_frame = number;

    PredictedFrame frame{
        .line = line, .path = line["path"].toString(), .frame = number, .detections = detectionsIn(line)};
    if (line["seconds"].isDouble())
        frame.seconds = line["seconds"].toDouble();
    if (line["pixel_size"].toDouble() > 0)
        frame.pixelSize = {line["pixel_size"].toDouble(), line["unit"].toString()};
    return frame;
}

PredictedFrame PredictionReader::at(std::int64_t position)
{
    m_file.seek(position);
    m_frame = -1;
    return next().value_or(PredictedFrame());
}

void PredictionReader::forEach(const ProgressMonitor& monitor,
                               const std::function<void(PredictedFrame)>& take)
{
    const std::int64_t size = m_file.size();
    while (std::optional<PredictedFrame> frame = next()) {
        monitor.report(position(), size);
        take(std::move(*frame));
    }
}

void PredictionReader::refuse(const QString& cause) const
{
    throw LineError(m_file.fileName(), m_line, cause);
}

std::vector<Detection> PredictionReader::detectionsIn(const QJsonObject& line)
{
    std::vector<Detection> detections;
    if (line["points"].isArray()) {
        for (const QJsonValue points : line["points"].toArray())
            detections.push_back(detectionOfPose(points));
    } else if (const bool hasObjects = line["objects"].isArray(); hasObjects || line["boxes"].isArray()) {
        for (const QJsonValue box : line[hasObjects ? "objects" : "boxes"].toArray())
            detections.push_back(
                detectionOfBox(box, hasObjects ? Detection::Kind::Object : Detection::Kind::Box));
    } else {
        refuse(Tr::tr(
            "has no points, boxes or objects. Predict with a model for poses, detection or instances"));
    }

    const QJsonArray tracks = line["tracks"].toArray();
    if (line.contains("tracks") && tracks.size() != std::ssize(detections))
        refuse(Tr::tr("does not have one track for each instance"));
    for (qsizetype index = 0; Detection& detection : detections) {
        detection.track = std::max(tracks.at(index).toInt(noTrack), noTrack);
        detection.score = static_cast<float>(line["scores"][index].toDouble(detection.score));
        for (const QJsonValue value : line["appearance"][index++].toArray())
            detection.appearance.push_back(numberIn(value));
    }
    return detections;
}

Detection PredictionReader::detectionOfPose(const QJsonValue& points)
{
    Pose pose;
    for (const QJsonValue point : points.toArray()) {
        pose.push_back(
            point.isNull() || point[0].isNull()
                ? Keypoint()
                : Keypoint{numberIn(point[0]), numberIn(point[1]), static_cast<float>(point[2].toDouble(1))});
    }
    if (std::exchange(m_keypoints, pose.size()).value_or(pose.size()) != pose.size())
        refuse(Tr::tr("has another number of keypoints than the poses before it"));
    return Detection::of(std::move(pose));
}

Detection PredictionReader::detectionOfBox(const QJsonValue& box, Detection::Kind kind) const
{
    const QJsonValue edges = box["xyxy"];
    Detection detection{
        .kind = kind,
        .bounds = {numberIn(edges[0]), numberIn(edges[1]), numberIn(edges[2]), numberIn(edges[3])},
        .score = static_cast<float>(box["score"].toDouble(1)),
        .className = box["class"].toString()};
    const QJsonValue centroid = box["centroid"];
    detection.centre = centroid.isArray()
                           ? cv::Point2f(numberIn(centroid[0]), numberIn(centroid[1]))
                           : cv::Point2f(detection.bounds.centreX(), detection.bounds.centreY());
    for (const QJsonValue mean : box["intensity"].toArray())
        detection.appearance.push_back(static_cast<float>(mean.toDouble()));
    return detection;
}

float PredictionReader::numberIn(const QJsonValue& value) const
{
    constexpr double largest = 1e9; // Its square must fit a float.
    if (!value.isDouble() || std::abs(value.toDouble()) > largest)
        refuse(Tr::tr("has a coordinate that is missing, no number or far too large"));
    return static_cast<float>(value.toDouble());
}

NamedSkeleton NamedSkeleton::ofFolder(const QString& folder)
{
    return ofFile(folder + "/predictions.jsonl");
}

NamedSkeleton NamedSkeleton::ofFile(const QString& path)
{
    std::int64_t count = 0;
    PredictionReader reader(path, PredictionReader::Order::Any);
    while (const std::optional<PredictedFrame> frame = reader.next()) {
        if (!frame->detections.empty()) {
            count = std::ssize(frame->detections.front().pose);
            break;
        }
    }
    const QString beside = QFileInfo(path).path() + skeletonName;
    const QJsonObject json = QFile::exists(beside) ? readJsonFile(beside) : QJsonObject();
    NamedSkeleton skeleton{json["keypoints"].toVariant().toStringList()};
    if (count > 0 && skeleton.keypoints.size() != count) {
        skeleton.keypoints.clear();
        while (skeleton.keypoints.size() < count)
            skeleton.keypoints.append(fill("point%1", skeleton.keypoints.size()));
        return skeleton;
    }
    for (const QJsonValue edge : json["edges"].toArray()) {
        if (const auto [low, high] = std::minmax({edge[0].toInt(-1), edge[1].toInt(-1)});
            low >= 0 && high < count)
            skeleton.edges.emplace_back(edge[0].toInt(), edge[1].toInt());
    }
    return skeleton;
}

void NamedSkeleton::save(const QString& folder) const
{
    QJsonArray pairs;
    for (const auto& [from, to] : edges)
        pairs.append(QJsonArray{from, to});
    if (!keypoints.isEmpty())
        writeJsonFile(folder + skeletonName,
                      {{"keypoints", QJsonArray::fromStringList(keypoints)}, {"edges", pairs}});
}

} // namespace headroom
