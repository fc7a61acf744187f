#include "core/data/readers/format_choice.h"

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/readers/dataset_files.h"
#include "core/data/readers/pose_labels.h"
#include "core/data/readers/reader.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>
#include <thread>

namespace headroom {
namespace {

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

    if (2 * folders.size() >= std::ssize(boxed.samples))
        classesByFolder.erase(QString()); // A test set is often unsorted.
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

/// Has the system fetch the start of each image while the labels are parsed, so that its probe need not wait
/// for the disk.
std::jthread readAhead(const Listing& listing)
{
    return std::jthread([&listing](const std::stop_token& stop) {
        for (auto image = listing.images.begin(); image != listing.images.end() && !stop.stop_requested();
             ++image) {
            if (QFile file(listing.absolute(*image)); file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
                file.read(1);
        }
    });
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
                    source.videos.isEmpty() ? QString() : absolutePath(source.videos),
                    {},
                    source.choices.renames,
                    source.labels}
    {
    }

    Dataset read()
    {
        const std::jthread readingAhead = readAhead(m_listing);
        std::optional<Dataset> dataset;
        if (!m_source.task.isAuto())
            dataset = readFor(*m_source.task);
        else if (m_source.taskOfModel.valueOr(TaskKind::Classify) != TaskKind::Classify)
            dataset = readFor(*m_source.taskOfModel);
        if (!dataset && m_source.task.isAuto())
            dataset = readForAnyTask();
        if (!dataset)
            throw InputError(
                fill(Tr::tr("%1: no labelled images were found. Headroom reads a folder per class, images/ "
                            "beside masks/, and the files of Pascal VOC, COCO, YOLO, LabelMe, CVAT, "
                            "TensorFlow, DeepLabCut, SLEAP and LEAP, among others. Name the folder that "
                            "holds both images and labels."),
                     m_source.data) +
                (' ' + (m_source.task.isAuto() ? remarkOnUnreadLabels(m_listing)
                                               : Tr::tr("It must suit the task of the model."))));
        checkUsable(*dataset);
        mentionOtherLabels(*dataset);
        if (dataset->format == "class-folders" && plausibleClassFolders(m_listing).isEmpty()) {
            if (const QString remark = remarkOnUnreadLabels(m_listing); !remark.isEmpty())
                dataset = withRemark(*std::move(dataset),
                                     Tr::tr("Its folders are taken as classes.") + ' ' + remark);
        }
        dataset->root = root();
        dataset->problems.insert(dataset->problems.end(), m_listing.problems.begin(),
                                 m_listing.problems.end());
        return *std::move(dataset);
    }

private:
    QString root() const { return standsAlone(m_request.file) ? m_request.file : m_listing.root; }

    /// Several readers share a quick look, and each is taken once.
    bool seemsToSuit(const Reader& reader)
    {
        if (reader.isIn != nullptr && !m_looks.contains(reader.isIn))
            m_looks[reader.isIn] = reader.isIn(m_listing);
        return reader.isIn != nullptr && m_looks[reader.isIn];
    }

    bool seemsLabelledFor(TaskKind task)
    {
        return std::ranges::any_of(
            readers(), [&](const Reader& each) { return each.task == task && seemsToSuit(each); });
    }

    /// The first format that gives any samples; failing that, the first that can say why not.
    std::optional<Dataset> readFor(TaskKind task)
    {
        m_request.task = task;
        m_request.isTaskNamed = m_source.task == task || m_source.taskOfModel == task;
        std::optional<Dataset> failure;
        for (const Reader& reader : readers()) {
            if (reader.task != task || (reader.needsNaming && !m_request.isTaskNamed) ||
                yieldsToClassFolders(reader))
                continue;
            std::optional<Dataset> dataset = readWith(reader);
            if (dataset && !dataset->samples.empty())
                return dataset;
            if (!failure)
                failure = std::move(dataset);
            if (failure &&
                task == TaskKind::Classify) // Its folders would pass for classes, which they are not.
                break;
        }
        return failure;
    }

    bool yieldsToClassFolders(const Reader& reader)
    {
        return reader.task == TaskKind::Classify && seemsToSuit(reader) &&
               QFileInfo(m_request.file).isDir() && !plausibleClassFolders(m_listing).isEmpty();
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
            (m_source.taskOfModel == TaskKind::Classify ||
             (boxed->profile.task != TaskKind::Segment && foldersAreClasses(*boxed, folders, m_listing))))
            return withRemark(readFor(TaskKind::Classify).value_or(Dataset()), remark);
        if (!folders.isEmpty())
            boxed->problems.push_back({Problem::Severity::Info, m_listing.root,
                                       Tr::tr("Its label files are used. To take its folders as classes "
                                              "instead, set task=classify.")});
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

    std::optional<Dataset> readWith(const Reader& reader)
    {
        if (reader.isIn != nullptr && !seemsToSuit(reader))
            return std::nullopt;
        std::optional<Dataset> dataset = reader.read(m_request);
        if (dataset) {
            dataset->format = reader.format;
            if (reader.task != TaskKind::Detect) // Those go by the kind of their labels.
                dataset->profile.task = reader.task;
            dataset->root = root();
            if (reader.task == TaskKind::Pose)
                finishPoses(*dataset);
        }
        return dataset;
    }

    void mentionOtherLabels(Dataset& dataset)
    {
        for (const Reader& reader : readers()) {
            if (reader.task == dataset.profile.task && reader.format != dataset.format &&
                !reader.needsNaming && seemsToSuit(reader))
                dataset.problems.push_back(
                    {Problem::Severity::Info, m_listing.root,
                     fill(Tr::tr("There are labels in the format “%1” too. Those in “%2” are used."),
                          reader.format, dataset.format)});
        }
    }

    const DataSource& m_source;
    Listing m_listing;
    ReadRequest m_request;
    std::map<bool (*)(const Listing&), bool> m_looks;
};

} // namespace

Dataset readAnyFormat(const DataSource& source, const DataProfile* known, const Monitor& monitor)
{
    const FallbackEncoding encoding(source.encoding);
    return FormatChoice(source, known, monitor).read();
}

} // namespace headroom
