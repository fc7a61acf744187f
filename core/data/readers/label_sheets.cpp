#include "core/data/readers/label_sheets.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <numeric>
#include <set>

namespace headroom {
namespace {

using Severity = Problem::Severity;

Bounds turnedUpright(Bounds box, Extent stored, QImageIOHandler::Transformations orientation)
{
    if (orientation.testFlag(QImageIOHandler::TransformationMirror))
        box = {stored.width - box.right, box.top, stored.width - box.left, box.bottom};
    if (orientation.testFlag(QImageIOHandler::TransformationFlip))
        box = {box.left, stored.height - box.bottom, box.right, stored.height - box.top};
    if (orientation.testFlag(QImageIOHandler::TransformationRotate90))
        box = {stored.height - box.bottom, box.left, stored.height - box.top, box.right};
    return box;
}

cv::Size storedSizeOf(const ImageRef& image)
{
    const bool isOnItsSide = image.orientation.testFlag(QImageIOHandler::TransformationRotate90);
    return isOnItsSide ? cv::Size(image.size.height, image.size.width) : image.size;
}

/// In pixels of the upright image.
Poses placedPoses(const Sheet& sheet, const ImageRef& image, bool isAsStored)
{
    const Extent labelled = extentOf(isAsStored ? storedSizeOf(image) : image.size);
    return withEachPoint(sheet.poses, [&](Keypoint& point) {
        if (sheet.isInShares)
            std::tie(point.x, point.y) = std::pair(point.x * labelled.width, point.y * labelled.height);
        if (isAsStored) {
            const Bounds pixel =
                turnedUpright({point.x, point.y, point.x + 1, point.y + 1}, labelled, image.orientation);
            std::tie(point.x, point.y) = std::pair(pixel.left, pixel.top);
        }
    });
}

} // namespace

LabelSheets::LabelSheets(const ReadRequest& request)
    : m_request(request), m_listing(request.listing), m_finder(m_listing)
{
}

int LabelSheets::classNamed(const QString& name)
{
    const QString spelling =
        name.trimmed().replace(QChar::Nbsp, ' ').normalized(QString::NormalizationForm_C);
    if (!m_classes.contains(spelling)) {
        m_classes.insert(spelling, static_cast<int>(m_classes.size()));
        m_dataset.profile.classes.append(spelling);
    }
    return m_classes.value(spelling);
}

void LabelSheets::sortClasses(const std::function<bool(int, int)>& less)
{
    std::vector<int> order(m_classes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, less);

    const DataProfile earlier = std::exchange(m_dataset.profile, {});
    m_classes.clear();
    std::vector<int> newIndex(order.size());
    for (const int index : order) {
        newIndex[index] = classNamed(earlier.classes[index]);
        if (!earlier.classIds.empty())
            m_dataset.profile.classIds.push_back(earlier.classIds[index]);
    }
    for (Sheet& sheet : m_sheets) {
        for (Box& box : sheet.boxes)
            box.classIndex = newIndex[box.classIndex];
    }
}

void LabelSheets::report(Severity severity, const QString& file, const QString& message)
{
    m_dataset.problems.push_back(
        {severity, file.isEmpty() ? m_listing.root : m_listing.absolute(file), message});
}

std::vector<int> LabelSheets::unlabelledImages() const
{
    std::vector<int> images(m_listing.images.size());
    std::iota(images.begin(), images.end(), 0);
    for (const Sheet& sheet : m_sheets)
        images[sheet.image] = -1;
    std::erase_if(images, [this](int index) { return index < 0 || m_unlisted.contains(index); });
    return images;
}

std::vector<std::pair<QString, Split>> LabelSheets::splitLists() const
{
    // VOC's other folders of lists are for its other tasks.
    static const QRegularExpression name(
        R"((^|/)(?<!Segmentation/|Layout/|Action/)(train|training|trainval|val|valid|validation|test)\d*\.txt$)",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<std::pair<QString, Split>> lists;
    for (const QString& file : m_listing.others.filter(name)) {
        if (m_finder.namesakesOf(file).empty())
            lists.emplace_back(file, splitNamedBy(file.section('/', -1)).value_or(Split::Train));
    }
    return lists;
}

std::vector<int> LabelSheets::imagesIn(const QString& place)
{
    std::vector<int> images;
    if (QFileInfo(m_listing.absolute(place)).isDir()) {
        for (int index = 0; index < m_listing.images.size(); ++index) {
            if (place == "." || m_listing.images[index].startsWith(place + '/'))
                images.push_back(index);
        }
        return images;
    }
    try {
        const QStringList lines = readTextFile(m_listing.absolute(place)).split('\n', Qt::SkipEmptyParts);
        for (const QString& line : lines) {
            std::vector<int> found = m_finder.find(line.trimmed(), place);
            if (found.empty()) // The path of its labels, or a flag, may follow.
                found = m_finder.find(line.simplified().section(' ', 0, 0), place);
            images.insert(images.end(), found.begin(), found.end());
        }
        if (images.empty() && !lines.isEmpty())
            report(Severity::Warning, place, Tr::tr("names none of the images here, so it decides no split"));
    } catch (const InputError& error) {
        leaveOut(m_dataset, m_listing.absolute(place), error);
    }
    return images;
}

void LabelSheets::applySplits(const std::vector<std::pair<QString, Split>>& places)
{
    QHash<int, Split> splits;
    QSet<int> forTraining; // Lists of both training and validation images aside.
    for (const auto& [place, split] : places) {
        for (const int image : imagesIn(place)) {
            const bool isValidated = splits.value(image, Split::Train) == Split::Val;
            splits[image] = isValidated || split == Split::Train ? splits.value(image, split) : split;
            if (split == Split::Train && !place.contains("trainval", Qt::CaseInsensitive))
                forTraining.insert(image);
        }
    }

    const auto shared =
        std::ranges::count_if(forTraining, [&](int image) { return splits[image] != Split::Train; });
    if (shared == forTraining.size() && shared > 0) {
        report(Severity::Warning, {},
               Tr::tr("The images for scoring are those for training, so a part is held back instead."));
        for (const int image : std::as_const(forTraining))
            splits[image] = Split::Train;
    } else if (shared > 0) {
        report(
            Severity::Warning, {},
            fill(Tr::tr("Images that are listed both for training and for scoring are not trained on (%1)."),
                 formatCount(shared)));
    }

    // A split that nothing lists still goes by the names of the folders.
    const std::set<Split> listed(splits.begin(), splits.end());
    for (Sheet& sheet : m_sheets) {
        if (splits.contains(sheet.image))
            sheet.split = splits[sheet.image];
        else if (listed.contains(Split::Train) &&
                 listed.contains(splitOfFolders(m_listing.images[sheet.image]).value_or(Split::Train)))
            m_unlisted.insert(sheet.image);
    }
    if (std::erase_if(m_sheets, [this](const Sheet& sheet) { return m_unlisted.contains(sheet.image); }) > 0)
        report(Severity::Warning, m_listing.images[std::ranges::min(m_unlisted)],
               fill(Tr::tr("is in none of the splits that the dataset lists, and is left out with all such "
                           "images (%1)"),
                    formatCount(m_unlisted.size())));
}

Dataset LabelSheets::finish() &&
{
    std::map<QString, int> unlabelled; // by folder
    for (const int image : unlabelledImages())
        ++unlabelled[m_listing.images[image].section('/', 0, -2)];
    for (const auto& [folder, count] : unlabelled)
        report(Severity::Warning, folder,
               fill(Tr::tr("has images without labels, which are left out (%1)"), formatCount(count)));

    std::ranges::stable_sort(m_sheets, [this](const Sheet& one, const Sheet& other) {
        const QString& image = m_listing.images[one.image];
        return one.image != other.image ? one.image < other.image
                                        : sharedNames(one.file, image) > sharedNames(other.file, image);
    });
    for (std::size_t index = 0, first = 0; index < m_sheets.size(); ++index) {
        m_request.monitor.report(static_cast<std::int64_t>(index), std::ssize(m_sheets));
        const Sheet& sheet = m_sheets[index];
        first = sheet.image == m_sheets[first].image ? first : index;
        if (first == index)
            addSample(sheet);
        else
            report(Severity::Warning, sheet.file,
                   fill(Tr::tr("labels %1 a second time. The labels in %2 are used."),
                        m_listing.images[sheet.image], m_sheets[first].file));
    }

    if (!m_doubtfullyTurned.isEmpty())
        report(
            Severity::Info, m_doubtfullyTurned.first(),
            fill(Tr::tr(
                     "is turned by its EXIF tag, and its labels do not tell whether their tool heeded that. "
                     "Check the labels of such images (%1). If they miss, change label_frame."),
                 formatCount(m_doubtfullyTurned.size())));
    return std::move(m_dataset);
}

void LabelSheets::addSample(const Sheet& sheet)
{
    const QString& path = m_listing.images[sheet.image];
    const std::optional<ImageRef> image = probeInto(m_dataset, m_listing.absolute(path));
    if (!image)
        return;
    const bool asStored = isAsStored(sheet, *image);
    m_dataset.samples.push_back({.image = *image,
                                 .split = sheet.split.value_or(splitOfFolders(path).value_or(Split::Train)),
                                 .boxes = usable(placed(sheet, *image, asStored), sheet, *image),
                                 .poses = placedPoses(sheet, *image, asStored)});
}

/// Whether the labels were drawn on the pixels as stored, rather than on the upright image.
bool LabelSheets::isAsStored(const Sheet& sheet, const ImageRef& image)
{
    const cv::Size stored = storedSizeOf(image);
    const bool isDeclaredRight = sheet.declaredSize == stored || sheet.declaredSize == image.size;
    if (!isDeclaredRight && !sheet.declaredSize.empty())
        report(Severity::Warning, sheet.file,
               fill(Tr::tr("says that %1 is %2×%3, but it is %4×%5. The labels are taken as they stand."),
                    m_listing.images[sheet.image], sheet.declaredSize.width, sheet.declaredSize.height,
                    image.size.width, image.size.height));

    if (isDeclaredRight && stored != image.size)
        return sheet.declaredSize == stored;
    if (image.orientation != QImageIOHandler::TransformationNone &&
        (!sheet.boxes.empty() || !sheet.poses.empty()))
        m_doubtfullyTurned.append(m_listing.images[sheet.image]);
    return m_request.labelFrame == LabelFrame::Stored;
}

/// In pixels of the upright image.
Boxes LabelSheets::placed(const Sheet& sheet, const ImageRef& image, bool isAsStored)
{
    const cv::Size stored = storedSizeOf(image);
    const auto isWithinAPixel = [](const Box& box) {
        return box.bounds.area() < 1 && box.bounds.shareWithin({0, 0, 1, 1}) > 0.9F;
    };
    const bool looksLikeShares = !sheet.boxes.empty() && std::ranges::all_of(sheet.boxes, isWithinAPixel);
    if (looksLikeShares && !sheet.isInShares)
        report(Severity::Warning, sheet.file,
               fill(Tr::tr("has only corners from 0 to 1 for %1, which are taken as shares of its sides"),
                    m_listing.images[sheet.image]));

    Boxes boxes = sheet.isInShares || looksLikeShares
                      ? resized(sheet.boxes, {1, 1}, extentOf(isAsStored ? stored : image.size))
                      : sheet.boxes;
    for (Box& box : boxes)
        box.bounds = isAsStored ? turnedUpright(box.bounds, extentOf(stored), image.orientation) : box.bounds;
    return boxes;
}

Boxes LabelSheets::usable(Boxes boxes, const Sheet& sheet, const ImageRef& image)
{
    constexpr float slip = 2; // Pixels past the border that are not worth a word.
    const Bounds whole = Bounds::of(extentOf(image.size));
    for (Box& box : boxes) {
        const Bounds given = box.bounds;
        const auto warn = [&](const QString& fault) {
            report(Severity::Warning, sheet.file,
                   fill(Tr::tr("the “%1” from (%2, %3) to (%4, %5) in %6 %7"),
                        m_dataset.profile.classes[box.classIndex], given.left, given.top, given.right,
                        given.bottom, m_listing.images[sheet.image].section('/', -1), fault));
        };
        // A box that was dragged up or to the left has its corners the other way round.
        const Bounds ordered = given.joined({given.right, given.bottom, given.left, given.top});
        const bool isSound = ordered.hasArea() && std::isfinite(given.width() * given.height());
        box.bounds = isSound ? ordered.within(whole) : Bounds();
        if (!isSound)
            warn(Tr::tr("has no area, and is left out"));
        else if (!box.bounds.hasArea())
            warn(Tr::tr("lies outside the image, and is left out"));
        else if (ordered != given)
            warn(Tr::tr("has its corners the other way round, so they are swapped"));
        else if (std::max(ordered.width() - box.bounds.width(), ordered.height() - box.bounds.height()) >
                 slip)
            warn(Tr::tr("reaches past the image, and is cut to it"));
    }
    std::erase_if(boxes, [](const Box& box) { return !box.bounds.hasArea(); });
    return boxes;
}

float numberIn(QString text)
{
    bool isNumber = false;
    const double value = text.replace(',', '.').toDouble(&isNumber);
    return isNumber && std::abs(value) < 1e9 ? static_cast<float>(value)
                                             : std::numeric_limits<float>::quiet_NaN();
}

QByteArray glimpseOf(const QString& path)
{
    constexpr qint64 length = 32 * KiB;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QByteArray bytes = file.read(length);
    file.seek(std::max(file.size() - length, file.pos()));
    return bytes.append(file.read(length)).replace('\0', QByteArray());
}

} // namespace headroom
