#pragma once

#include "widgets/dataset/sample_model.h"

#include <QListView>

namespace headroom {

/// Thumbnails with captions. It is a wrapping list, since Qt's icon mode takes seconds to lay out 100,000.
class ThumbnailGrid : public QListView {
    Q_OBJECT
public:
    explicit ThumbnailGrid(SampleModel& samples);
    /// The model must give cellSize() as the size of each item.
    explicit ThumbnailGrid(QAbstractItemModel& pictures);

    QSize cellSize() const { return gridSize() - QSize(4, 4); }

protected:
    void initViewItemOption(QStyleOptionViewItem* option) const override;
};

} // namespace headroom
