#pragma once

#include "core/base/progress_monitor.h"
#include "core/inference/output_format.h"
#include "core/media/pixel_size.h"
#include "core/runs/run_folder.h"

#include <QFile>

namespace headroom {

/// A model's prediction for an image or a video frame.
struct ImagePrediction {
    QString path;
    QString name; ///< Path within the input folder, or the number of a video frame.
    std::optional<std::int64_t> frame;
    bool isOfVideo = false;
    cv::Size size;
    Prediction prediction;
    /// Reads the image as 8-bit or float RGB, at `size` unless that is too large to draw on. Throws
    /// InputError.
    std::function<cv::Mat()> readColours;
    std::optional<double> seconds; ///< The time of a video's or a camera's frame, from the first one.
    /// Passes the image's own values to a sink, as measure() needs them.
    std::function<void(const RowSink&)> readValues;
    std::optional<PixelSize> pixelSize;
    /// A semantic mask that was too large to hold has been written already, and is not in `prediction`.
    QString maskPath;
    std::vector<std::int64_t> classPixels;       ///< Those of that mask.
    std::vector<std::vector<float>> appearances; ///< For tracking, the appearanceOf() each instance.
};

/// Where and what the writers write.
struct Destination {
    QString folder;
    const Run& run;
    const DataProfile& profile;
    QString input; ///< Empty for a camera.
    /// A format without scores would pass low-confidence boxes off as labels, so it takes only boxes that
    /// score at least this.
    double labelScoreThreshold = confidentScore;
    double framesPerSecond = 0; ///< Frame rate of the input video, or 0 if it is unknown.
    const ProgressMonitor& monitor;
    Warn warn;

    /// Returns an unused path in `subfolder`, which it creates. "a.jpg" and "a.png" get different paths.
    QString pathFor(const ImagePrediction& predicted, const QString& subfolder, const QString& suffix) const;
};

/// Writes predictions in one format as they come. Its functions throw Error.
class Writer {
public:
    virtual ~Writer() = default;

    virtual void add(const ImagePrediction& predicted) = 0;
    /// Completes the output, and returns the path of its file or folder.
    virtual QString finish() = 0;
};

std::unique_ptr<Writer> makeCocoWriter(const Destination& destination);
std::unique_ptr<Writer> makeYoloWriter(const Destination& destination);
std::unique_ptr<Writer> makeVocWriter(const Destination& destination);
std::unique_ptr<Writer> makeCsvWriter(const Destination& destination);
std::unique_ptr<Writer> makeRoiWriter(const Destination& destination);
std::unique_ptr<Writer> makeDrawingWriter(const Destination& destination);
/// The writer of predictions.jsonl also writes the masks that the file names.
std::unique_ptr<Writer> makeJsonLinesWriter(const Destination& destination);

/// Writes the label image in which object i has the value i + 1, and returns its path. That is a 16-bit PNG,
/// or a tiled TIFF if the image is too large for that or has too many objects.
QString writeLabelImage(const ImagePrediction& predicted, const Destination& destination);
/// The memory that writeLabelImage() holds.
Bytes labelImageBytes(cv::Size size);

/// An unbuffered output file, so that a reader sees each append at once.
class GrowingFile {
public:
    GrowingFile(const QString& path, const QByteArray& start = {});
    void append(const QByteArray& bytes);
    QString path() const { return m_file.fileName(); }

private:
    QFile m_file;
};

} // namespace headroom
