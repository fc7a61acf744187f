#include "widgets/dataset/sample_model.h"

#include "core/datasets/drawing.h"
#include "core/pipeline/example.h"
#include "widgets/common/controls.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPainter>

namespace headroom {

namespace {

constexpr Bytes picturesWhileBrowsing = 32 * MiB;

/// A crop of one object with a small margin. The image is decoded no larger than the thumbnail needs.
QImage cropOf(const Sample& sample, int box, const DataProfile& profile, bool showsLabels, int pixels)
{
    const Bounds& original = sample.annotations.instances[box].bounds;
    const double scale = static_cast<float>(pixels) / std::max(original.width(), original.height());
    const cv::Size size = scaledBy(sample.image.size, std::min(scale, 1.0));
    Example whole{readImage(sample.image, profile.pixels, size), readAnnotations(sample, profile, size)};
    whole.labels.instances = {whole.labels.instances[box]};

    const Bounds& bounds = whole.labels.instances.front().bounds;
    const int side = cvCeil(1.25 * std::max(bounds.width(), bounds.height())) + 4;
    const Example crop = whole.previewCrop({std::min(side, size.width), std::min(side, size.height)});
    return toPicture(crop.image, showsLabels ? crop.labels : Annotations(), {});
}

QImage pictureOf(const Sample& sample, const DataProfile& profile, bool showsLabels, int pixels)
{
    const cv::Size size = fitWithin(sample.image.size, pixels);
    return toPicture(readImage(sample.image, profile.pixels, size),
                     showsLabels ? readAnnotations(sample, profile, size) : Annotations(), profile.skeleton);
}

/// Makes a square thumbnail, so that captions line up. A `box` of -1 means the whole image. The square is
/// crossed out if the file cannot be read.
QImage makeThumbnail(const Sample& sample, int box, const DataProfile& profile, bool showsLabels, int side)
{
    QImage square(side, side, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    QPainter painter(&square);
    try {
        const QImage picture = box < 0 ? pictureOf(sample, profile, showsLabels, side)
                                       : cropOf(sample, box, profile, showsLabels, side);
        const QSize shown = picture.size().scaled(side, side, Qt::KeepAspectRatio);
        painter.drawImage(QRect(QPoint(side - shown.width(), side - shown.height()) / 2, shown), picture);
    } catch (const std::exception&) {
        painter.setPen(QPen(ink::red, 2));
        painter.drawLines(QList{QLine(0, 0, side, side), QLine(0, side, side, 0)});
    }
    painter.end();
    return square;
}

} // namespace

SampleModel::SampleModel() : m_blank(thumbnailSide, thumbnailSide), m_thumbnails(picturesWhileBrowsing)
{
    m_blank.fill(QColor(128, 128, 128, 40));
    m_thread.setMaxThreadCount(1);
}

SampleModel::~SampleModel()
{
    m_thread.clear();
    m_thread.waitForDone();
}

void SampleModel::show(std::shared_ptr<const Dataset> dataset, std::vector<Row> rows)
{
    beginResetModel();
    if (dataset != m_dataset)
        clearThumbnails();
    m_dataset = std::move(dataset);
    m_rows = std::move(rows);
    endResetModel();
}

void SampleModel::setShowsLabels(bool showsLabels)
{
    m_showsLabels = showsLabels;
    clearThumbnails();
    emit thumbnailMade();
}

void SampleModel::setLowMemory(bool isLowMemory)
{
    m_thumbnails.setMaxCost(isLowMemory ? maxThumbnailBytesWhileTraining : picturesWhileBrowsing);
    m_ledgerEntry.add(m_thumbnails.totalCost() - m_ledgerEntry.bytes());
}

int SampleModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant SampleModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Sample& sample = m_dataset->at(m_rows[index.row()].first);
    const int box = m_rows[index.row()].second;
    switch (role) {
    case Qt::DisplayRole:
        return m_dataset->profile.classes.value(box < 0 ? sample.annotations.tag()
                                                        : sample.annotations.instances[box].classIndex,
                                                QFileInfo(sample.image.location()).fileName());
    case Qt::SizeHintRole:
        return m_cellSize.isValid() ? m_cellSize : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(sample.image.location());
    case Qt::DecorationRole:
        return const_cast<SampleModel*>(this)->thumbnail(index.row()); // Loading changes no data.
    default:
        return {};
    }
}

QPixmap SampleModel::thumbnail(int row)
{
    constexpr int maxQueued = 1000;
    const Row shown = m_rows[row];
    if (const QPixmap* const cached = m_thumbnails.object(shown))
        return *cached;
    // Most requests in a long queue have been scrolled past, and the view will repeat the rest.
    if (m_requested.size() > maxQueued) {
        m_thread.clear();
        m_requested.clear();
    }
    if (!m_requested.contains(shown)) {
        m_requested.insert(shown);
        const auto make = [this, shown, dataset = m_dataset, showsLabels = m_showsLabels,
                           generation = m_generation, ratio = qGuiApp->devicePixelRatio()] {
            QImage picture = makeThumbnail(dataset->at(shown.first), shown.second, dataset->profile,
                                           showsLabels, qRound(thumbnailSide * ratio));
            picture.setDevicePixelRatio(ratio);
            QMetaObject::invokeMethod(this, [this, shown, picture, generation] {
                if (generation == m_generation)
                    addToCache(shown, picture);
            });
        };
        m_thread.start(make, ++m_requests); // The latest request is the most likely to be in view.
    }
    return m_blank;
}

void SampleModel::addToCache(Row shown, const QImage& picture)
{
    // The low-memory cache may not hold one screenful. A thumbnail that evicts another then stays in
    // m_requested, or the two would evict each other for ever.
    const bool evicts = m_thumbnails.totalCost() + picture.sizeInBytes() > m_thumbnails.maxCost();
    const bool isLowMemory = m_thumbnails.maxCost() < picturesWhileBrowsing;
    if (!evicts || !isLowMemory)
        m_requested.remove(shown);
    m_thumbnails.insert(shown, new QPixmap(QPixmap::fromImage(picture)), picture.sizeInBytes());
    m_ledgerEntry.add(m_thumbnails.totalCost() - m_ledgerEntry.bytes());
    emit thumbnailMade();
}

void SampleModel::clearThumbnails()
{
    ++m_generation;
    m_thread.clear();
    m_requested.clear();
    m_thumbnails.clear();
    m_ledgerEntry.add(-m_ledgerEntry.bytes());
}

} // namespace headroom
