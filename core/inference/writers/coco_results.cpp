// The list that pycocotools' loadRes() takes.

#include "core/base/files.h"
#include "core/data/readers/coco_file.h"
#include "core/data/readers/image_finder.h"
#include "core/inference/writers/writer.h"

#include <QDir>
#include <QJsonArray>
#include <QSet>

namespace headroom {
namespace {

/// COCO's compressed counts: runs down the columns, each less the one before the last, in groups of five
/// bits.
QByteArray packedRuns(const cv::Mat_<uchar>& mask, int classIndex)
{
    std::vector<std::int64_t> runs{0};
    for (int x = 0; x < mask.cols; ++x) {
        for (int y = 0; y < mask.rows; ++y) {
            if ((mask(y, x) == classIndex) != (runs.size() % 2 == 0))
                runs.push_back(0);
            ++runs.back();
        }
    }
    constexpr int base = 32;
    QByteArray text;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        std::int64_t rest = runs[index] - (index > 2 ? runs[index - 2] : 0);
        for (bool hasMore = true; hasMore;) {
            const std::int64_t group = (rest % base + base) % base;
            rest = (rest - group) / base;
            hasMore = rest != (group >= base / 2 ? -1 : 0);
            text += static_cast<char>('0' + group + (hasMore ? base : 0));
        }
    }
    return text;
}

/// What the COCO files in and around the input call its images and categories. Results can only be scored by
/// those ids.
class CocoIds {
public:
    explicit CocoIds(const Destination& destination)
    {
        const QFileInfo input(destination.input);
        const QString folder = input.isDir() ? input.filePath() : input.path();
        const QFileInfoList files = jsonFilesAround(folder);
        for (const QFileInfo& file : files) {
            try {
                if (CocoFile::isOne(file.filePath()))
                    addFrom(file.filePath(), destination.monitor.stop);
            } catch (const InputError&) {
                continue; // It names no image, and numbers stand in.
            }
        }
    }

    /// An id that has to be made up is no other image's.
    QJsonValue of(const Answer& answer, qint64 position)
    {
        if (answer.isOfVideo)
            return jsonInteger(answer.frame.value_or(position));
        const QFileInfo file(answer.path);
        const QList<Entry> namesakes = answer.frame ? QList<Entry>() : m_entries.values(file.fileName());
        const auto likeliest = std::ranges::max_element(namesakes, {}, [&](const Entry& entry) {
            return std::pair(commonEnd(partsOf(entry.name), partsOf(answer.path)),
                             entry.split == splitOfFolders(answer.path));
        });
        bool isNumber = false;
        if (likeliest != namesakes.end()) {
            const qint64 number = likeliest->id.toLongLong(&isNumber);
            return isNumber ? QJsonValue(number) : QJsonValue(likeliest->id);
        }
        qint64 guess = file.completeBaseName().toLongLong(&isNumber);
        if (!isNumber || answer.frame || isTaken(guess))
            guess = position;
        if (isTaken(guess))
            guess = std::max(guess, m_lastFallback);
        while (isTaken(guess))
            m_lastFallback = ++guess;
        m_taken.insert(QString::number(guess));
        return guess;
    }

    qint64 categoryNamed(const QString& name, qint64 otherwise) const
    {
        const auto found = std::ranges::find(m_categories, name, &CocoFile::Category::name);
        return found == m_categories.end() ? otherwise : found->id.toLongLong();
    }

    qint64 categoryWithKeypoints() const
    {
        const auto found = std::ranges::find_if(
            m_categories, [](const auto& category) { return !category.keypoints.isEmpty(); });
        return found == m_categories.end() ? 1 : found->id.toLongLong();
    }

private:
    struct Entry {
        QString id;
        QString name;
        std::optional<Split> split;
    };

    bool isTaken(qint64 id) const { return m_taken.contains(QString::number(id)); }

    static QFileInfoList jsonFilesAround(const QString& folder)
    {
        constexpr qsizetype fewFiles = 20; // More go with one image each.
        QFileInfoList files;
        for (const char* const level : {"", "/..", "/../.."}) {
            for (const char* const place : {"", "/annotations"}) {
                const QFileInfoList some =
                    QDir(folder + level + place).entryInfoList({"*.json"}, QDir::Files);
                files += some.size() <= fewFiles ? some : QFileInfoList();
            }
        }
        return files;
    }

    void addFrom(const QString& path, const std::stop_token& stop)
    {
        const std::optional<Split> split = splitOfFolders(QDir::cleanPath(path) + '/');
        const CocoFile file = CocoFile::read(path, TaskKind::Detect, stop);
        m_categories.insert(m_categories.end(), file.categories.begin(), file.categories.end());
        for (const CocoFile::Image& image : file.images) {
            m_entries.insert(QString(image.name).replace('\\', '/').section('/', -1),
                             {image.id, image.name, split});
            m_taken.insert(image.id);
        }
    }

    QMultiHash<QString, Entry> m_entries;
    QSet<QString> m_taken;
    qint64 m_lastFallback = 0; // spares a second search of the same ids
    std::vector<CocoFile::Category> m_categories;
};

class CocoWriter final : public Writer {
public:
    explicit CocoWriter(const Destination& destination)
        : m_profile(destination.profile), m_ids(destination),
          m_file(destination.folder + "/coco-results.json", "[")
    {
    }

    void add(const Answer& answer) override
    {
        const Labels& labels = answer.prediction.labels;
        const QJsonValue id = m_ids.of(answer, ++m_images);
        const auto write = [&](QJsonObject entry, qint64 category, double score) {
            entry["image_id"] = id;
            entry["file_name"] = answer.name;
            entry["category_id"] = category;
            entry["score"] = score;
            m_file.append((std::exchange(m_isEmpty, false) ? "\n" : ",\n") + jsonLine(entry).trimmed());
        };
        for (const auto& [box, classIndex, score, role] : labels.boxes)
            write({{"bbox", QJsonArray{box.left, box.top, box.width(), box.height()}}},
                  m_ids.categoryNamed(m_profile.classes[classIndex], m_profile.classIds.empty()
                                                                         ? classIndex + 1
                                                                         : m_profile.classIds[classIndex]),
                  score);
        for (int index = 1; !labels.mask.empty() && index < m_profile.classes.size(); ++index) {
            const cv::Mat region = labels.mask == index;
            if (cv::countNonZero(region) > 0)
                write({{"segmentation", QJsonObject{{"size", QJsonArray{region.rows, region.cols}},
                                                    {"counts", QString(packedRuns(labels.mask, index))}}}},
                      m_ids.categoryNamed(m_profile.classes[index], index),
                      cv::mean(answer.prediction.percents, region)[0] / 100);
        }
        for (const Pose& pose : labels.poses) {
            QJsonArray numbers;
            double sum = 0;
            for (const Keypoint& point : pose) {
                numbers << point.x << point.y << point.score;
                sum += point.score;
            }
            write({{"keypoints", numbers}}, m_ids.categoryWithKeypoints(),
                  sum / static_cast<double>(pose.size()));
        }
    }

    QString finish() override
    {
        m_file.append("\n]\n");
        return m_file.path();
    }

private:
    const DataProfile& m_profile;
    CocoIds m_ids;
    GrowingFile m_file;
    std::int64_t m_images = 0;
    bool m_isEmpty = true;
};

} // namespace

std::unique_ptr<Writer> makeCocoWriter(const Destination& destination)
{
    return std::make_unique<CocoWriter>(destination);
}

} // namespace headroom
