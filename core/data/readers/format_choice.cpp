#include "core/data/readers/format_choice.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/readers/image_finder.h"
#include "core/data/readers/reader.h"
#include "core/data/readers/yolo_description.h"

#include <QDir>
#include <QFileInfo>

namespace headroom {
namespace {

/// For a COCO file, the nearest folder that holds images. Of the labels, only that file is listed.
Listing listAround(const QFileInfo& file, const Monitor& monitor)
{
    Listing listing = listFiles(file.path(), monitor);
    if (listing.images.isEmpty())
        listing = listFiles(QFileInfo(file.path()).path(), monitor);
    listing.others = QStringList{QDir(listing.root).relativeFilePath(file.filePath())};
    return listing;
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
    if (info.suffix().toLower() == "json")
        return listAround(info, monitor);
    if (YoloDescription::isOne(info.filePath())) {
        const QFileInfo root(absolutePath("./" + YoloDescription::read(info.filePath()).root, info.path()));
        Listing listing = listFiles(info.path(), monitor);
        if (listing.images.isEmpty() && root.isDir())
            listing = listFiles(root.filePath(), monitor);
        listing.others = listing.others.filter(".txt", Qt::CaseInsensitive);
        return listing;
    }
    if (!info.fileName().contains("idx", Qt::CaseInsensitive))
        throw InputError(fill(Tr::tr("%1: is not a dataset. Name the folder that holds the images."), path));
    return listFiles(info.path(), monitor);
}

/// Whether the folders sort the images into classes, and the boxes are only a by-product.
bool foldersAreClasses(const Dataset& boxed, const Listing& listing)
{
    QSet<QString> folders;
    for (const QString& image : listing.images)
        folders.insert(image.section('/', -2, -2).toLower());
    const auto isSplit = [](const QString& folder) {
        return folder.isEmpty() || folder == "images" || splitNamedBy(folder);
    };
    if (folders.size() < 2 || std::ranges::any_of(folders, isSplit))
        return false;

    const auto agreeing = std::ranges::count_if(boxed.samples, [&](const Sample& sample) {
        const QString folder = sample.image.path.section('/', -2, -2);
        return !sample.boxes.empty() && std::ranges::all_of(sample.boxes, [&](const Box& box) {
            return folder.contains(boxed.profile.classes[box.classIndex], Qt::CaseInsensitive);
        });
    });
    return 10 * std::ssize(boxed.samples) < listing.images.size() ||
           (boxed.profile.classes.size() > 1 && 2 * agreeing > std::ssize(boxed.samples));
}

class FormatChoice {
public:
    FormatChoice(const DataSource& source, const DataProfile* known, const Monitor& monitor)
        : m_source(source), m_listing(listDataset(source.data, monitor)),
          m_request{m_listing, monitor,           source.maskValues,
                    known,     source.labelFrame, absolutePath(source.data)}
    {
    }

    Dataset read()
    {
        std::optional<Dataset> dataset;
        if (const Auto<TaskKind> wish = m_source.task.isAuto() ? m_source.taskOfModel : m_source.task;
            !wish.isAuto())
            dataset = readFor(*wish);
        if (!dataset && m_source.task.isAuto())
            dataset = readForAnyTask();
        if (!dataset)
            throw InputError(
                fill(Tr::tr(
                         "%1: no labelled images were found. Headroom reads a folder per class, IDX files, "
                         "images/ beside masks/, and boxes as Pascal VOC, COCO or YOLO. Name the folder that "
                         "holds both images and labels."),
                     m_source.data) +
                (m_source.task.isAuto() ? QString() : ' ' + Tr::tr("It must suit the task of the model.")));
        if (dataset->samples.empty()) {
            const Problem& example = *std::ranges::max_element(dataset->problems, {}, &Problem::severity);
            throw InputError(fill(Tr::tr("%1: no image is usable. For example, %2: %3."), m_source.data,
                                  example.file, example.message));
        }
        mentionOtherBoxes(*dataset);
        dataset->root = m_listing.root;
        dataset->problems.insert(dataset->problems.end(), m_listing.problems.begin(),
                                 m_listing.problems.end());
        return *std::move(dataset);
    }

private:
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

    std::optional<Dataset> readForAnyTask()
    {
        m_request.isTaskNamed = false;
        const auto findsBoxes = [this](const Reader& each) {
            return each.isIn != nullptr && each.isIn(m_listing);
        };
        for (const Reader& reader : readers()) {
            std::optional<Dataset> dataset = readWith(reader);
            if (!dataset)
                continue;
            // One mask is too few to train on and to score.
            const bool yields = reader.task == TaskKind::Detect
                                    ? foldersAreClasses(*dataset, m_listing)
                                    : reader.task == TaskKind::Segment && dataset->samples.size() < 2 &&
                                          std::ranges::any_of(readers(), findsBoxes);
            if (!yields)
                return dataset;
        }
        return std::nullopt;
    }

    std::optional<Dataset> readWith(const Reader& reader) const
    {
        if (reader.isIn != nullptr && !reader.isIn(m_listing))
            return std::nullopt;
        std::optional<Dataset> dataset = reader.read(m_request);
        if (dataset) {
            dataset->format = reader.format;
            dataset->profile.task = reader.task;
        }
        return dataset;
    }

    void mentionOtherBoxes(Dataset& dataset) const
    {
        const bool hasBoxes = dataset.profile.task == TaskKind::Detect;
        for (const Reader& reader : readers()) {
            if ((!hasBoxes && !m_source.task.isAuto()) || reader.format == dataset.format ||
                reader.isIn == nullptr || !reader.isIn(m_listing))
                continue;
            const QString pattern =
                hasBoxes ? Tr::tr("There are boxes in the format “%1” too. Those in “%2” are used.")
                         : Tr::tr("It is read as “%2”. For its boxes in the format “%1”, set task=detect.");
            dataset.problems.push_back(
                {Problem::Severity::Info, m_listing.root, fill(pattern, reader.format, dataset.format)});
        }
    }

    const DataSource& m_source;
    Listing m_listing;
    ReadRequest m_request;
};

} // namespace

Dataset readAnyFormat(const DataSource& source, const DataProfile* known, const Monitor& monitor)
{
    return FormatChoice(source, known, monitor).read();
}

} // namespace headroom
