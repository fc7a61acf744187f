#include "widgets/dataset/thumbnail_grid.h"

#include "widgets/theme/theme.h"

namespace headroom {

ThumbnailGrid::ThumbnailGrid(SampleModel& samples) : ThumbnailGrid(static_cast<QAbstractItemModel&>(samples))
{
    samples.setCellSize(cellSize());
    connect(&samples, &SampleModel::thumbnailMade, viewport(), qOverload<>(&QWidget::update));
}

ThumbnailGrid::ThumbnailGrid(QAbstractItemModel& pictures)
{
    setAccessibleName(tr("Images"));
    constexpr int side = SampleModel::thumbnailSide;
    setModel(&pictures);
    setFont(fontOf(Type::Caption));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setLayoutMode(Batched);
    setBatchSize(20'000);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideMiddle);
    setIconSize({side, side});
    setGridSize({side + 12, side + fontMetrics().height() + 12});
}

void ThumbnailGrid::initViewItemOption(QStyleOptionViewItem* option) const
{
    QListView::initViewItemOption(option);
    option->decorationPosition = QStyleOptionViewItem::Top;
    option->displayAlignment = Qt::AlignCenter;
}

} // namespace headroom
