#pragma once

#include "widgets/dataset/sample_model.h"

#include <QListView>

namespace headroom {

/// Thumbnails with captions. It is a wrapping list, since Qt's icon mode takes seconds to lay out 100,000.
class ThumbnailGrid : public QListView {
    Q_OBJECT
public:
    explicit ThumbnailGrid(SampleModel& samples);

protected:
    void initViewItemOption(QStyleOptionViewItem* option) const override;
};

} // namespace headroom
