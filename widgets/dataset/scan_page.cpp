#include "widgets/dataset/scan_page.h"

#include "core/base/text.h"
#include "widgets/common/style.h"
#include "widgets/dataset/thumbnail_grid.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace headroom {

ScanPage::ScanPage(Project& project)
{
    QLabel* const text = headingLabel();
    auto* const bar = new QProgressBar;
    auto* const cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelScan");
    auto* const grid = new ThumbnailGrid(m_samples);
    grid->setObjectName("firstThumbnails");
    grid->setSelectionMode(QAbstractItemView::NoSelection);
    auto* const layout = new QGridLayout(this);
    layout->addWidget(text, 0, 0);
    layout->addWidget(bar, 0, 1);
    layout->addWidget(cancel, 0, 2);
    layout->addWidget(grid, 1, 0, 1, 3);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    const auto show = [text, bar](qint64 done, qint64 total) {
        text->setText(done > 0 ? fill(tr("Reading the dataset: %1 files"), formatCount(done))
                               : tr("Reading the dataset…"));
        bar->setRange(0, static_cast<int>(total));
        bar->setValue(static_cast<int>(done));
    };
    connect(&project, &Project::scanProgressed, this, show);
    connect(&project, &Project::firstImagesFound, this, [this](const std::shared_ptr<const Dataset>& images) {
        m_samples.show(images, SampleQuery().rowsOf(*images));
    });
    connect(&project, &Project::datasetChanged, this, [this, show] {
        show(0, 0);
        m_samples.show(nullptr, {});
    });
    connect(cancel, &QPushButton::clicked, &project, &Project::cancelScan);
}

} // namespace headroom
