#pragma once

#include "core/base/progress_monitor.h"
#include "core/media/pixel_size.h"
#include "core/tracking/detection.h"

#include <QFile>
#include <QJsonObject>
#include <QStringList>

namespace headroom {

/// A line of predictions.jsonl, as tracking sees it.
struct PredictedFrame {
    QJsonObject line;
    QString path; ///< The video or the image.
    std::int64_t frame = 0;
    std::optional<double> seconds;
    std::optional<PixelSize> pixelSize;
    std::vector<Detection> detections;

    bool hasTracks() const { return line.contains("tracks"); }
};

/// Reads a predictions.jsonl of poses, boxes or objects. Its functions throw InputError.
class PredictionReader {
public:
    /// The predictions of a folder of images may hold the pages of several TIFFs, whose frames start anew.
    enum class Order : std::uint8_t { Rising, Any };

    explicit PredictionReader(const QString& path, Order order = Order::Rising);

    /// Returns nothing at the end. A line without a `frame` follows the one before.
    std::optional<PredictedFrame> next();
    /// Where the next line begins.
    std::int64_t position() const { return m_file.pos(); }
    /// Reads the line at a position() again.
    PredictedFrame at(std::int64_t position);
    /// Reads all the remaining lines. Also throws Cancelled.
    void forEach(const ProgressMonitor& monitor, const std::function<void(PredictedFrame)>& take);
    /// Throws an error about the latest line.
    [[noreturn]] void refuse(const QString& cause) const;

private:
    std::vector<Detection> detectionsIn(const QJsonObject& line);
    Detection detectionOfPose(const QJsonValue& points);
    Detection detectionOfBox(const QJsonValue& box, Detection::Kind kind) const;
    float numberIn(const QJsonValue& value) const;

    QFile m_file;
    Order m_order;
    int m_line = 0;
    std::int64_t m_frame = -1;
    std::optional<std::size_t> m_keypoints;
};

/// The file skeleton.json beside the predictions, which names their keypoints.
struct NamedSkeleton {
    QStringList keypoints;
    std::vector<KeypointPair> edges;

    /// Without the file, the keypoints are numbered. Boxes and objects have none. Throws InputError.
    static NamedSkeleton ofFolder(const QString& folder);
    /// The same for the predictions at `path`, whatever their name.
    static NamedSkeleton ofFile(const QString& path);
    /// Writes nothing without keypoints. Throws Error.
    void save(const QString& folder) const;
};

} // namespace headroom
