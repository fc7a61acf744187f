#pragma once

#include "widgets/labelling/label_controller.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>

namespace headroom {

/// Some images of a label project, each with its state as its caption.
class ImageListModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Row {
        ImageId image;
        QString reason; ///< Why it is listed, or an empty string.
    };

    explicit ImageListModel(const LabelController& labels);
    ~ImageListModel() override;

    void setRows(std::vector<Row> rows);
    void setCellSize(QSize size) { m_cellSize = size; }
    const std::vector<Row>& rows() const { return m_rows; }
    /// The row of an image, or -1.
    int rowOf(ImageId image) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void thumbnailMade();

private:
    std::pair<QString, QColor> captionOf(const Row& row) const;
    QPixmap thumbnail(ImageId image);

    const LabelController& m_labels;
    std::vector<Row> m_rows;
    QSize m_cellSize;
    std::shared_ptr<const ProjectImages> m_images; // Those that the thumbnails are of.
    QCache<std::pair<int, int>, QPixmap> m_thumbnails{600};
    int m_requests = 0;
    QThreadPool m_thread;
};

} // namespace headroom
