#include "tests/support/fixtures.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/samples/sample_projects.h"
#include "core/tasks/data_source.h"
#include "core/tasks/parameters/parameter_table.h"

#include <QDirIterator>
#include <QJsonDocument>

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <filesystem>

namespace headroom::test {

QString Folder::write(const QString& relative, const QByteArray& content) const
{
    makeFolder(QFileInfo(*this / relative).path());
    writeFile(*this / relative, content);
    return *this / relative;
}

QString Folder::writeImage(const QString& relative, const cv::Mat& pixels) const
{
    std::vector<uchar> encoded;
    cv::imencode('.' + QFileInfo(relative).suffix().toStdString(), pixels, encoded);
    return write(relative, QByteArrayView(encoded).toByteArray());
}

Settings settingsWith(const QString& data, const QString& assignments)
{
    Settings settings;
    settings.data = data;
    for (const QString& assignment : assignments.split(' ', Qt::SkipEmptyParts))
        applyOverride(settings, assignment);
    return settings;
}

Dataset datasetAt(const QString& data, const QString& assignments)
{
    return openDataset(dataSourceOf(settingsWith(data, assignments)));
}

QString tinyMasks()
{
    static const Folder folder;
    if (QDir(folder.path()).isEmpty())
        generateCells(folder.path(), 20, 32);
    return folder.path();
}

std::pair<cv::Mat, cv::Mat> touchingDiscs(cv::Size size, int seed)
{
    cv::RNG random(seed);
    cv::Mat labels = cv::Mat::zeros(size, CV_16U);
    cv::Mat picture(size, CV_8U, cv::Scalar(20));
    constexpr int cell = 32; // Each has one disc, or a pair.
    int count = 0;
    for (int top = 0; top + cell <= size.height; top += cell - 1) {
        for (int left = 0; left + cell <= size.width; left += cell + 3) {
            const cv::Point centre(left + random.uniform(14, 19), top + random.uniform(14, 19));
            const cv::Point apart = random.uniform(0, 2) == 0 ? cv::Point(5, 2) : cv::Point(-2, 5);
            for (int disc = random.uniform(0, 2); disc < 2; ++disc) {
                const cv::Point at = centre + (2 * disc - 1) * apart;
                cv::circle(labels, at, 6, ++count, cv::FILLED);
                cv::circle(picture, at, 6, 90, cv::FILLED);
                cv::circle(picture, at, 4, random.uniform(150, 220), cv::FILLED);
            }
        }
    }
    cv::Mat noise(size, CV_8U);
    random.fill(noise, cv::RNG::UNIFORM, 0, 20);
    return {labels, picture + noise};
}

QString tinyObjects()
{
    static const Folder folder;
    for (int index = QDir(folder.path()).isEmpty() ? 0 : 20; index < 20; ++index) {
        const auto [labels, picture] = touchingDiscs({80, 64}, index + 1);
        folder.writeImage(fill("%1.png", index), picture);
        folder.writeImage(fill("%1_masks.png", index), labels);
    }
    return folder.path();
}

QString tinyClasses()
{
    static const Folder folder;
    cv::RNG random(1);
    for (int index = QDir(folder.path()).isEmpty() ? 0 : 40; index < 40; ++index) {
        cv::Mat image(12, 12, CV_8U);
        random.fill(image, cv::RNG::UNIFORM, 0, 100);
        for (int line = 0; line < 12; line += 4)
            (index % 2 == 0 ? image.row(line) : image.col(line)) += 150;
        folder.writeImage(fill("%1/%2.png", index % 2 == 0 ? "across" : "down", index), image);
    }
    return folder.path();
}

QString tinyBoxes()
{
    static const Folder folder;
    cv::RNG random(1);
    for (int index = QDir(folder.path()).isEmpty() ? 0 : 24; index < 24; ++index) {
        cv::Mat image(80, 120, CV_8U);
        random.fill(image, cv::RNG::UNIFORM, 100, 150);
        QString lines;
        for (int slot = 0; slot < index % 4; ++slot) {
            const cv::Rect area{40 * slot + random.uniform(2, 14), random.uniform(2, 54),
                                random.uniform(16, 24), random.uniform(16, 24)};
            const int kind = random.uniform(0, 2);
            image(area) = kind == 0 ? 250 : 5;
            const Bounds box = boundsOf(area).resized(extentOf(image.size()), {1, 1});
            lines += fill("%1 %2 %3 %4 %5\n", kind, box.centreX(), box.centreY(), box.width(), box.height());
        }
        folder.writeImage(fill("images/%1.png", index), image);
        folder.write(fill("labels/%1.txt", index), lines.toUtf8());
        folder.write("classes.txt", "bright\ndark\n");
    }
    return folder.path();
}

std::vector<QJsonObject> jsonLinesOf(const QString& path)
{
    std::vector<QJsonObject> lines;
    for (const QString& line : readTextFile(path).split('\n', Qt::SkipEmptyParts))
        lines.push_back(QJsonDocument::fromJson(line.toUtf8()).object());
    return lines;
}

QMap<QString, size_t> contentsOf(const QString& folder)
{
    QMap<QString, size_t> contents;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        contents[QDir(folder).relativeFilePath(path)] = qHash(readFile(path));
    }
    return contents;
}

void copyFolder(const QString& from, const QString& to)
{
    std::filesystem::copy(from.toStdString(), to.toStdString(), std::filesystem::copy_options::recursive);
}

} // namespace headroom::test
