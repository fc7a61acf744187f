#include "widgets/labelling/image_list_model.h"

#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "widgets/common/controls.h"
#include "widgets/dataset/sample_model.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace headroom {

ImageListModel::ImageListModel(const LabelController& labels) : m_labels(labels)
{
    m_thread.setMaxThreadCount(1);
}

ImageListModel::~ImageListModel()
{
    m_thread.clear();
    m_thread.waitForDone();
}

void ImageListModel::setRows(std::vector<Row> rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    if (m_images != m_labels.imagesForThumbnails()) {
        m_images = m_labels.imagesForThumbnails();
        m_thread.clear();
        m_thumbnails.clear();
    }
    endResetModel();
}

int ImageListModel::rowOf(ImageId image) const
{
    const auto found = std::ranges::find(m_rows, image, &Row::image);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int ImageListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant ImageListModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid) || m_labels.editor() == nullptr)
        return {};
    const Row& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return captionOf(row).first;
    case Qt::ForegroundRole:
        return captionOf(row).second;
    case Qt::SizeHintRole:
        return m_cellSize;
    case Qt::ToolTipRole:
        return plainToolTip((m_images->catalogue().keyOf(row.image) + '\n' + row.reason).trimmed());
    case Qt::DecorationRole:
        return const_cast<ImageListModel*>(this)->thumbnail(row.image); // Loading changes no data.
    default:
        return {};
    }
}

std::pair<QString, QColor> ImageListModel::captionOf(const Row& row) const
{
    const ImageStatus status = m_labels.statusOf(row.image);
    const QStringList& classes = m_labels.editor()->schema().classes;
    if (status.hasConflict)
        return {tr("Conflict"), colourOf(Role::Error)};
    if (status.isComplete)
        return {"✓ " + classes.value(status.tag, tr("Complete")), colourOf(Role::Good)};
    if (status.hasLabels)
        return {tr("In part"), colourOf(Role::Accent)};
    if (const int proposed = m_labels.proposedTagOf(row.image); proposed >= 0)
        return {classes.value(proposed) + '?', colourOf(Role::Warning)};
    if (!row.reason.isEmpty())
        return {row.reason, colourOf(Role::Hint)};
    return {QFileInfo(m_images->catalogue().keyOf(row.image)).fileName(), colourOf(Role::Hint)};
}

QPixmap ImageListModel::thumbnail(ImageId image)
{
    const std::pair key(image.file, image.frame);
    if (const QPixmap* const known = m_thumbnails.object(key))
        return *known;
    const double ratio = qGuiApp->devicePixelRatio();
    const int side = qRound(SampleModel::thumbnailSide * ratio);
    const auto squareOf = [side, ratio](const QImage& picture) {
        QImage square = picture.convertToFormat(QImage::Format_ARGB32)
                            .copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
        square.setDevicePixelRatio(ratio);
        return square;
    };
    // The blank one stands for the request, and stays if the image cannot be read.
    QImage grey(side, side, QImage::Format_ARGB32);
    grey.fill(QColor(128, 128, 128, 40));
    QPixmap blank = QPixmap::fromImage(squareOf(grey));
    m_thumbnails.insert(key, new QPixmap(blank));
    const auto make = [this, images = m_images, image, key, side, squareOf] {
        try {
            const ImageRef opened = images->open(image);
            const QImage picture =
                toPicture(readImage(opened, viewingFormatOf(opened), fitWithin(opened.size, side)));
            QMetaObject::invokeMethod(
                this,
                [this, images, key, square = squareOf(picture.scaled(side, side, Qt::KeepAspectRatio))] {
                    if (images == m_images)
                        m_thumbnails.insert(key, new QPixmap(QPixmap::fromImage(square)));
                    emit thumbnailMade();
                });
        } catch (const std::exception&) {
            return; // The editor says why when the image is chosen.
        }
    };
    m_thread.start(make, ++m_requests);
    return blank;
}

} // namespace headroom
