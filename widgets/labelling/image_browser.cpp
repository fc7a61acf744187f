#include "widgets/labelling/image_browser.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/dataset/thumbnail_grid.h"

#include <QBoxLayout>
#include <QComboBox>

namespace headroom {

ImageBrowser::ImageBrowser(LabelController& labels)
    : m_labels(labels), m_model(labels), m_lists(new QComboBox), m_grid(new ThumbnailGrid(m_model)),
      m_empty(hintLabel())
{
    m_lists->setObjectName("imageLists");
    m_lists->setAccessibleName(tr("List of images"));
    m_lists->addItems(QStringList(static_cast<int>(List::Conflicts) + 1));
    m_grid->setObjectName("imagesToLabel");
    m_model.setCellSize(m_grid->cellSize());
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, spacing::normal, 0, 0);
    layout->setSpacing(spacing::tight);
    layout->addWidget(m_lists);
    layout->addWidget(m_empty);
    layout->addWidget(m_grid, 1);

    connect(m_lists, &QComboBox::currentIndexChanged, this, [this] {
        if (list() == List::ProbablyWrong && m_labels.images()) // Some may have been corrected since.
            m_labels.suggest();
        refill();
        if (!m_model.rows().empty() && m_model.rowOf(m_labels.wantedImage()) < 0)
            m_grid->setCurrentIndex(m_model.index(0));
    });
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && m_model.rows()[index.row()].image != m_labels.wantedImage())
                    m_labels.show(m_model.rows()[index.row()].image);
            });
    connect(&m_model, &ImageListModel::thumbnailMade, m_grid->viewport(), qOverload<>(&QWidget::update));
    connect(&labels, &LabelController::projectChanged, this, &ImageBrowser::refill);
    connect(&labels, &LabelController::suggestionsChanged, this, &ImageBrowser::takeSuggestions);
    connect(&labels, &LabelController::imageChanged, this, &ImageBrowser::markOpenImage);
    connect(&labels, &LabelController::labelsChanged, this, &ImageBrowser::showCounts);
    refill();
}

int ImageBrowser::cellWidth() const
{
    return m_grid->gridSize().width();
}

std::vector<ImageId> ImageBrowser::chosen() const
{
    std::vector<ImageId> images;
    for (const QModelIndex& index : m_grid->selectionModel()->selectedIndexes())
        images.push_back(m_model.rows()[index.row()].image);
    if (images.empty() && m_labels.showsWantedImage())
        images.push_back(m_labels.wantedImage());
    return images;
}

QString ImageBrowser::reasonForOpenImage() const
{
    const int row = m_model.rowOf(m_labels.wantedImage());
    return row < 0 ? QString() : m_model.rows()[row].reason;
}

void ImageBrowser::step(int direction)
{
    const std::vector<ImageListModel::Row>& rows = m_model.rows();
    int row = m_model.rowOf(m_labels.wantedImage());
    for (const QModelIndex& index : m_grid->selectionModel()->selectedIndexes())
        row = direction > 0 ? std::max(row, index.row()) : std::min(row, index.row());
    if (row < 0 && list() == List::All) // A frame between two listed ones.
        row = static_cast<int>(
                  std::ranges::lower_bound(rows, m_labels.wantedImage(), {}, &ImageListModel::Row::image) -
                  rows.begin()) -
              (direction > 0 ? 1 : 0);
    row += direction;
    if (row >= 0 && row < std::ssize(rows)) {
        m_grid->selectionModel()->setCurrentIndex(m_model.index(row), QItemSelectionModel::ClearAndSelect);
    } else if (direction > 0 && list() == List::Suggested && m_labels.images()) {
        m_awaitsSuggestions = true;
        m_labels.suggest();
    }
}

ImageBrowser::List ImageBrowser::list() const
{
    return static_cast<List>(m_lists->currentIndex());
}

std::vector<ImageListModel::Row> ImageBrowser::rowsOf(List list) const
{
    constexpr int framesOfEachVideo = 100;
    std::vector<ImageListModel::Row> rows;
    if (!m_labels.images())
        return rows;
    if (list == List::Suggested) {
        for (const auto& [image, reason] : m_labels.suggestions())
            rows.push_back({image, titleOf(reason)});
    } else if (list == List::ProbablyWrong) {
        for (const Suspicion& each : m_labels.suspicions())
            rows.push_back({each.image, each.reason});
    } else {
        const std::vector<ImageId> overview = list == List::All
                                                  ? m_labels.images()->catalogue().overview(framesOfEachVideo)
                                                  : std::vector<ImageId>();
        std::set<ImageId> images(overview.begin(), overview.end());
        for (const auto& [image, status] : m_labels.statuses()) {
            if (list == List::Conflicts ? status.hasConflict
                                        : status.hasLabels && (list != List::InPart || !status.isComplete))
                images.insert(image);
        }
        for (const ImageId image : images)
            rows.push_back({image});
    }
    // Another window may have added files that this one has yet to read.
    std::erase_if(
        rows, [&](const ImageListModel::Row& row) { return !m_labels.images()->catalogue().has(row.image); });
    return rows;
}

void ImageBrowser::refill()
{
    m_model.setRows(rowsOf(list()));
    m_empty->setVisible(m_model.rows().empty());
    if (list() == List::Suggested)
        m_empty->setText(tr("Images without labels appear here once they have been compared."));
    else if (list() == List::ProbablyWrong)
        m_empty->setText(tr("Labels that the model contradicts appear here after it has learned."));
    else
        m_empty->setText(tr("There is no such image."));
    markOpenImage();
    showCounts();
}

void ImageBrowser::takeSuggestions()
{
    if (list() == List::Suggested && m_labels.suggestions().empty()) { // Every image has labels.
        const bool showsConflicts = !m_labels.wantedImage().isValid() && !rowsOf(List::Conflicts).empty();
        m_lists->setCurrentIndex(static_cast<int>(showsConflicts ? List::Conflicts : List::All));
    }
    if (list() == List::Suggested || list() == List::ProbablyWrong)
        refill();
    showCounts();
    const bool opensFirst = std::exchange(m_awaitsSuggestions, false) || !m_labels.wantedImage().isValid();
    if (opensFirst && list() == List::Suggested && !m_model.rows().empty())
        m_grid->setCurrentIndex(m_model.index(0));
}

void ImageBrowser::markOpenImage()
{
    m_awaitsSuggestions = m_awaitsSuggestions && !m_labels.wantedImage().isValid();
    const QModelIndex open = m_model.index(m_model.rowOf(m_labels.wantedImage()));
    if (open != m_grid->currentIndex())
        m_grid->selectionModel()->setCurrentIndex(open, QItemSelectionModel::ClearAndSelect);
}

void ImageBrowser::showCounts()
{
    const auto count = [&](auto holds) {
        return std::ranges::count_if(m_labels.statuses(),
                                     [&](const auto& each) { return holds(each.second); });
    };
    const QStringList titles{
        tr("Suggested"),
        tr("All images"),
        fill(tr("Labelled in part (%1)"),
             count([](const ImageStatus& each) { return each.hasLabels && !each.isComplete; })),
        fill(tr("Labelled (%1)"), count([](const ImageStatus& each) { return each.hasLabels; })),
        fill(tr("Probably wrong (%1)"), m_labels.suspicions().size()),
        fill(tr("Conflicts (%1)"), count([](const ImageStatus& each) { return each.hasConflict; }))};
    for (int index = 0; index < titles.size(); ++index)
        m_lists->setItemText(index, titles[index]);
    m_grid->viewport()->update();
}

} // namespace headroom
