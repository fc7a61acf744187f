#include "core/data/readers/format_choice.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/readers/pose_labels.h"
#include "core/data/readers/reader.h"
#include "core/data/readers/yolo_description.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace headroom {
namespace {

/// For a file that labels many images, the nearest folder that holds images. Of the labels, only that file is
/// listed.
Listing listAround(const QFileInfo& file, const Monitor& monitor)
{
    Listing listing = listFiles(file.path(), monitor);
    if (listing.images.isEmpty())
        listing = listFiles(QFileInfo(file.path()).path(), monitor);
    listing.others = QStringList{QDir(listing.root).relativeFilePath(file.filePath())};
    return listing;
}

/// Whether it holds or names its frames, so that its folder is no part of the dataset.
bool standsAlone(const QFileInfo& file)
{
    static const QStringList suffixes{"slp", "mat", "h5", "hdf5"};
    return file.isFile() && suffixes.contains(file.suffix(), Qt::CaseInsensitive) &&
           !file.fileName().startsWith("CollectedData");
}

/// LEAP's frames stand for the labels beside them.
Listing listAlone(const QFileInfo& file)
{
    const QString labels = file.completeBaseName() + ".labels.mat";
    return {.root = file.path(), .others = {file.dir().exists(labels) ? labels : file.fileName()}};
}

Listing listDataset(const QString& path, const Monitor& monitor)
{
    if (path.isEmpty())
        throw InputError(Tr::tr("No dataset is given. Name one with data=FOLDER."));
    const QFileInfo info(absolutePath(path));
    if (!info.exists())
        throw InputError(fill(Tr::tr("%1: there is no such file or folder"), path));
    if (info.isDir())
        return listFiles(info.filePath(), monitor);
    if (info.suffix().toLower() == "json" || info.suffix().toLower() == "csv")
        return listAround(info, monitor);
    if (standsAlone(info))
        return listAlone(info);
    if (isDeepLabCutConfig(info.filePath()) || info.fileName().startsWith("CollectedData"))
        return listFiles(info.path(), monitor);
    if (YoloDescription::isOne(info.filePath())) {
        const QString written = YoloDescription::read(info.filePath()).root;
        const QFileInfo root(absolutePath(written.isEmpty() ? "." : written, info.path()));
        Listing listing = listFiles(info.path(), monitor);
        if (listing.images.isEmpty() && root.isDir())
            listing = listFiles(root.filePath(), monitor);
        listing.others.removeIf(
            [](const QString& file) { return file.endsWith(".xml") || file.endsWith(".json"); });
        return listing;
    }
    if (!info.fileName().contains("idx", Qt::CaseInsensitive))
        throw InputError(fill(Tr::tr("%1: is not a dataset. Name the folder that holds the images."), path));
    return listFiles(info.path(), monitor);
}

/// The class folder of each image; or none, unless there are several that are not named like splits.
QHash<QString, QString> plausibleClassFolders(const Listing& listing)
{
    const QHash<QString, QString> folders = classFoldersOf(listing);
    QSet<QString> names(folders.begin(), folders.end());
    erase_if(names, [](const QString& name) {
        return splitNamedBy(name) || name.contains("images", Qt::CaseInsensitive);
    });
    return names.size() > 1 ? folders : QHash<QString, QString>();
}

/// Whether the folders sort the images into classes, and the boxes are only a by-product: few images have
/// any, or each folder has boxes of one class.
bool foldersAreClasses(const Dataset& boxed, const QHash<QString, QString>& folders, const Listing& listing)
{
    std::map<QString, std::set<int>> classesByFolder;
    std::int64_t labelled = 0;
    std::int64_t boxes = 0;
    for (const Sample& sample : boxed.samples) {
        for (const Box& box : sample.boxes)
            classesByFolder[folders.value(sample.image.path.sliced(listing.root.size() + 1))].insert(
                box.classIndex);
        labelled += sample.boxes.empty() ? 0 : 1;
        boxes += std::ssize(sample.boxes);
    }
    if (4 * labelled < folders.size())
        return true;

    std::set<std::set<int>> kinds;
    QSet<QString> series; // "day1" and "day2" are one
    for (const auto& [folder, classes] : classesByFolder) {
        if (classes.size() > 1)
            return false;
        kinds.insert(classes);
        series.insert(QString(folder).remove(QRegularExpression("\\d")));
    }
    const bool showsOneSubjectEach = 4 * boxes < 5 * labelled;
    return kinds.size() > 1 || (showsOneSubjectEach && series.size() > 1);
}

class FormatChoice {
public:
    FormatChoice(const DataSource& source, const DataProfile* known, const Monitor& monitor)
        : m_source(source), m_listing(listDataset(source.data, monitor)),
          m_request{m_listing,
                    monitor,
                    source.maskValues,
                    known,
                    source.labelFrame,
                    absolutePath(source.data),
                    false,
                    source.videos.isEmpty() ? QString() : absolutePath(source.videos)}
    {
    }

    Dataset read()
    {
        std::optional<Dataset> dataset;
        if (!m_source.task.isAuto())
            dataset = readFor(*m_source.task);
        else if (m_source.taskOfModel == TaskKind::Detect || m_source.taskOfModel == TaskKind::Pose)
            dataset = readFor(*m_source.taskOfModel);
        if (!dataset && m_source.task.isAuto())
            dataset = readForAnyTask();
        if (!dataset)
            throw InputError(
                fill(Tr::tr("%1: no labelled images were found. Headroom reads a folder per class, IDX "
                            "files, images/ beside masks/, boxes as Pascal VOC, COCO or YOLO, and keypoints "
                            "from DeepLabCut, SLEAP, LEAP, COCO or YOLO. Name the folder that holds both "
                            "images and labels."),
                     m_source.data) +
                (m_source.task.isAuto() ? QString() : ' ' + Tr::tr("It must suit the task of the model.")));
        checkUsable(*dataset);
        mentionOtherLabels(*dataset);
        dataset->root = root();
        dataset->problems.insert(dataset->problems.end(), m_listing.problems.begin(),
                                 m_listing.problems.end());
        return *std::move(dataset);
    }

private:
    QString root() const { return standsAlone(QFileInfo(m_request.file)) ? m_request.file : m_listing.root; }

    bool seemsLabelledFor(TaskKind task) const
    {
        return std::ranges::any_of(readers(), [&](const Reader& each) {
            return each.task == task && each.isIn != nullptr && each.isIn(m_listing);
        });
    }

    std::optional<Dataset> readFor(TaskKind task)
    {
        m_request.isTaskNamed = m_source.task == task || m_source.taskOfModel == task;
        for (const Reader& reader : readers()) {
            if (reader.task == task) {
                if (std::optional<Dataset> dataset = readWith(reader))
                    return dataset;
            }
        }
        return std::nullopt;
    }

    /// Labels for other tasks come before boxes, unless they are clearly not what the dataset is about.
    std::optional<Dataset> readForAnyTask()
    {
        std::optional<Dataset> dataset = readWith(*std::ranges::find(readers(), "idx", &Reader::format));
        // The folders of a DeepLabCut project look like classes, and are taken as such for a classifier.
        const bool wantsClasses =
            m_source.taskOfModel == TaskKind::Classify && !plausibleClassFolders(m_listing).isEmpty();
        if (!dataset && !wantsClasses && seemsLabelledFor(TaskKind::Pose)) {
            std::optional<Dataset> posed = readFor(TaskKind::Pose);
            if (posed && (!posed->samples.empty() || posed->lacksVideos ||
                          plausibleClassFolders(m_listing).isEmpty() ||
                          !m_listing.images.filter("labeled-data/").isEmpty()))
                return posed;
        }
        if (!dataset)
            dataset = readFor(TaskKind::Segment);
        if (!seemsLabelledFor(TaskKind::Detect))
            return dataset ? std::move(dataset) : readFor(TaskKind::Classify);
        if (dataset && dataset->samples.size() > 1) // One mask is too few to train on and to score.
            return withRemark(*std::move(dataset),
                              Tr::tr("It has boxes too. To learn those, set task=detect."));
        return boxesOrClasses(std::move(dataset));
    }

    std::optional<Dataset> boxesOrClasses(std::optional<Dataset> otherwise)
    {
        const QHash<QString, QString> folders = plausibleClassFolders(m_listing);
        std::optional<Dataset> boxed;
        QString remark =
            Tr::tr("Its folders are taken as classes. To learn its boxes instead, set task=detect.");
        try {
            boxed = readFor(TaskKind::Detect);
            if (boxed)
                checkUsable(*boxed);
        } catch (const InputError& error) {
            if (folders.isEmpty())
                throw;
            boxed = Dataset();
            remark = fill(Tr::tr("Its folders are taken as classes, since its boxes cannot be read. %1"),
                          messageOf(error));
        }
        if (!boxed && !otherwise && (folders.isEmpty() || m_source.taskOfModel != TaskKind::Classify))
            otherwise = readFor(TaskKind::Pose); // Those boxes came with keypoints.
        if (!boxed)
            return otherwise ? std::move(otherwise) : readFor(TaskKind::Classify);
        if (!folders.isEmpty() &&
            (m_source.taskOfModel == TaskKind::Classify || foldersAreClasses(*boxed, folders, m_listing)))
            return withRemark(readFor(TaskKind::Classify).value_or(Dataset()), remark);
        if (!folders.isEmpty())
            boxed->problems.push_back(
                {Problem::Severity::Info, m_listing.root,
                 Tr::tr("Its boxes are used. To take its folders as classes instead, set task=classify.")});
        return boxed;
    }

    /// It comes first, ahead of what may be many remarks on single files.
    Dataset withRemark(Dataset dataset, const QString& remark) const
    {
        dataset.problems.insert(dataset.problems.begin(),
                                {Problem::Severity::Warning, m_listing.root, remark});
        return dataset;
    }

    void checkUsable(const Dataset& dataset) const
    {
        if (!dataset.samples.empty())
            return;
        QString message = fill(Tr::tr("%1: no image is usable."), m_source.data);
        if (!dataset.problems.empty()) {
            const Problem& example = *std::ranges::max_element(dataset.problems, {}, &Problem::severity);
            message += ' ' + (example.file == root() && example.message.endsWith('.')
                                  ? example.message
                                  : fill(Tr::tr("For example, %1: %2."), example.file, example.message));
        }
        if (dataset.lacksVideos)
            throw MissingVideos(message);
        throw InputError(message);
    }

    std::optional<Dataset> readWith(const Reader& reader) const
    {
        if (reader.isIn != nullptr && !reader.isIn(m_listing))
            return std::nullopt;
        std::optional<Dataset> dataset = reader.read(m_request);
        if (dataset) {
            dataset->format = reader.format;
            dataset->profile.task = reader.task;
            dataset->root = root();
            if (reader.task == TaskKind::Pose)
                finishPoses(*dataset);
        }
        return dataset;
    }

    void mentionOtherLabels(Dataset& dataset) const
    {
        for (const Reader& reader : readers()) {
            if (reader.task == dataset.profile.task && reader.format != dataset.format &&
                reader.isIn != nullptr && reader.isIn(m_listing))
                dataset.problems.push_back(
                    {Problem::Severity::Info, m_listing.root,
                     fill(Tr::tr("There are labels in the format “%1” too. Those in “%2” are used."),
                          reader.format, dataset.format)});
        }
    }

    const DataSource& m_source;
    Listing m_listing;
    ReadRequest m_request;
};

} // namespace

bool describesDataset(const QString& path)
{
    return YoloDescription::isOne(path) || isDeepLabCutConfig(path);
}

Dataset readAnyFormat(const DataSource& source, const DataProfile* known, const Monitor& monitor)
{
    return FormatChoice(source, known, monitor).read();
}

} // namespace headroom
