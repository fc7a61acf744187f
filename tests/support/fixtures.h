#pragma once

#include "core/config/settings.h"
#include "core/datasets/dataset.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace headroom::test {

/// A temporary folder to build files in.
class Folder {
public:
    QString path() const { return m_folder.path(); }
    QString operator/(const QString& relative) const { return m_folder.filePath(relative); }

    // Both make the parent folders, and return the file's path.
    QString write(const QString& relative, const QByteArray& content) const;
    /// The format follows the suffix.
    QString writeImage(const QString& relative, const cv::Mat& pixels) const;

private:
    QTemporaryDir m_folder;
};

/// The defaults, with "key=value key=value" applied.
Settings settingsWith(const QString& data, const QString& assignments = {});
Dataset datasetAt(const QString& data, const QString& assignments = {});

/// 20 images of 32×32 pixels with masks of three classes. They are made once.
QString tinyMasks();
/// 40 images of 12×12 pixels, striped "across" or "down".
QString tinyClasses();
/// 24 images of 120×80 pixels with up to three "bright" or "dark" rectangles each, as YOLO has them.
QString tinyBoxes();

/// A 16-bit label image of discs that touch each other, and the picture that shows them.
std::pair<cv::Mat, cv::Mat> touchingDiscs(cv::Size size, int seed);
/// 20 such pictures of 80×64 pixels, with their label images as Cellpose names them.
QString tinyObjects();

std::vector<QJsonObject> jsonLinesOf(const QString& path);
/// A checksum of each file that is not hidden, by its path within the folder.
QMap<QString, size_t> contentsOf(const QString& folder);
void copyFolder(const QString& from, const QString& to);

} // namespace headroom::test
