#include "widgets/dataset/scan_page.h"

#include "core/base/text.h"
#include "widgets/common/cards.h"
#include "widgets/dataset/thumbnail_grid.h"

#include <QGridLayout>
#include <QLabel>

namespace headroom {

ScanPage::ScanPage(Project& project, Feedback& feedback) : m_reading(feedback, Activity::Kind::Repeatable)
{
    QLabel* const text = lineLabel({}, Type::Title);
    auto* const grid = new ThumbnailGrid(m_samples);
    grid->setObjectName("firstThumbnails");
    grid->setSelectionMode(QAbstractItemView::NoSelection);
    auto* const waiting = new EmptyState("images", tr("The images appear once they have been found"),
                                         tr("Labelled frames of videos are decoded first, and cached for the "
                                            "next time. The sidebar shows the time left."));
    connect(&m_samples, &SampleModel::modelReset, this, [this, grid, waiting] {
        grid->setVisible(m_samples.rowCount() > 0);
        waiting->setVisible(m_samples.rowCount() == 0);
    });
    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(text);
    layout->addWidget(grid, 1);
    layout->addWidget(waiting, 1);

    const auto show = [this, text](qint64 done, qint64 total) {
        text->setText(done > 0 ? tr("Reading the dataset: %Ln files", nullptr, static_cast<int>(done))
                               : tr("Reading the dataset…"));
        m_reading.report(done, total);
    };
    connect(&project, &Project::scanProgressed, this, show);
    connect(&project, &Project::firstImagesFound, this, [this](const std::shared_ptr<const Dataset>& images) {
        m_samples.show(images, SampleQuery().rowsOf(*images));
    });
    connect(&project, &Project::datasetChanged, this, [this, show, &project] {
        if (project.isScanning())
            m_reading.begin(tr("Reading the dataset"));
        else
            m_reading.stop();
        show(0, 0);
        m_samples.show(nullptr, {});
    });
    connect(&m_reading, &Activity::cancelled, &project, &Project::cancelScan);
}

} // namespace headroom
