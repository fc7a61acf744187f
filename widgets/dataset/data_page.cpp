#include "widgets/dataset/data_page.h"

#include "core/base/text.h"
#include "core/data/pictures.h"
#include "core/tasks/task_traits.h"
#include "widgets/common/style.h"
#include "widgets/dataset/class_list.h"
#include "widgets/dataset/image_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QListView>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QToolButton>

namespace headroom {

namespace {

QString titleOf(Split split)
{
    return std::array{DataPage::tr("Training"), DataPage::tr("Validation"), DataPage::tr("Test")}.at(
        static_cast<std::size_t>(split));
}

QString summaryOf(TaskKind task)
{
    return std::array{DataPage::tr("%1 images, each of one class"), DataPage::tr("%1 images with masks"),
                      DataPage::tr("%1 images with boxes"), DataPage::tr("%1 frames with keypoints")}
        .at(static_cast<std::size_t>(task));
}

/// The dataset may be one file.
QDir folderOf(const Dataset& dataset)
{
    const QFileInfo root(dataset.root);
    return root.isFile() ? root.dir() : QDir(dataset.root);
}

QString textOf(const std::vector<Problem>& problems, const QDir& root)
{
    constexpr std::size_t mostShown = 200;
    QStringList lines;
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostShown))) {
        const QString file =
            problem.file == root.path() ? root.dirName() : root.relativeFilePath(problem.file);
        lines.append(fill("%1: %2: %3", titleOf(problem.severity), file, problem.message));
    }
    if (problems.size() > mostShown)
        lines.append(fill(DataPage::tr("“headroom inspect” lists %1 more."), problems.size() - mostShown));
    return lines.join("\n\n");
}

} // namespace

DataPage::DataPage(const Project& project)
    : m_project(project), m_title(headingLabel()), m_summary(hintLabel()), m_split(new QComboBox),
      m_classes(new ClassList), m_problems(new QPlainTextEdit), m_grid(new QListView), m_view(new ImageView),
      m_caption(hintLabel()), m_showsLabels(new QCheckBox(tr("Show labels"))),
      m_showsObjects(new QCheckBox(tr("A crop of each object")))
{
    constexpr int side = SampleModel::thumbnailSide;
    m_grid->setObjectName("thumbnails");
    m_grid->setModel(&m_samples);
    m_grid->setViewMode(QListView::IconMode);
    m_grid->setMovement(QListView::Static);
    m_grid->setResizeMode(QListView::Adjust);
    m_grid->setUniformItemSizes(true);
    m_grid->setTextElideMode(Qt::ElideMiddle);
    m_grid->setIconSize({side, side});
    m_grid->setGridSize({side + 12, side + fontMetrics().height() + 12});

    auto* const splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(createSidebar());
    splitter->addWidget(m_grid);
    splitter->addWidget(createViewer());
    splitter->setSizes({235, 465, 440});
    (new QHBoxLayout(this))->addWidget(splitter);

    connect(&project, &Project::datasetChanged, this, &DataPage::showDataset);
    connect(m_split, &QComboBox::activated, this, &DataPage::applyFilter);
    connect(m_classes, &QTreeWidget::currentItemChanged, this, [this] {
        m_showsObjects->setChecked(!m_showsObjects->isHidden() && m_classes->chosenClass());
        applyFilter();
    });
    connect(m_showsObjects, &QCheckBox::clicked, this, &DataPage::applyFilter);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, &DataPage::showSample);
    connect(m_showsLabels, &QCheckBox::toggled, &m_samples, &SampleModel::setShowsLabels);
    connect(m_showsLabels, &QCheckBox::toggled, m_view, &ImageView::setOverlayVisible);
    connect(&m_decoding, &BackgroundJob::failed, this, [this](const QString& message) {
        m_view->setImage({});
        m_caption->setText(message);
    });
}

void DataPage::setFrugal(bool isFrugal)
{
    m_samples.setFrugal(isFrugal);
    if (std::exchange(m_isFrugal, isFrugal) != isFrugal)
        showSample();
}

QWidget* DataPage::createSidebar()
{
    m_problems->setReadOnly(true);
    m_split->setObjectName("split");
    m_split->setAccessibleName(tr("Split"));
    auto* const sidebar = new QWidget;
    auto* const layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addWidget(m_summary);
    layout->addWidget(m_split);
    layout->addWidget(m_showsObjects);
    layout->addWidget(m_classes, 3);
    layout->addWidget(m_problems, 2);
    return sidebar;
}

QWidget* DataPage::createViewer()
{
    m_showsLabels->setChecked(true);
    auto* const tools = new QHBoxLayout;
    tools->addWidget(m_showsLabels);
    tools->addStretch();
    const auto addTool = [&](const QString& title, auto action) {
        auto* const button = new QToolButton;
        button->setText(title);
        tools->addWidget(button);
        connect(button, &QToolButton::clicked, m_view, action);
    };
    addTool(tr("Zoom out"), [this] { m_view->zoomBy(1 / 1.5); });
    addTool(tr("Zoom in"), [this] { m_view->zoomBy(1.5); });
    addTool(tr("Fit"), [this] { m_view->fit(); });

    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // A long path must not widen it.
    auto* const viewer = new QWidget;
    auto* const layout = new QVBoxLayout(viewer);
    layout->setContentsMargins({});
    layout->addLayout(tools);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_caption);
    return viewer;
}

void DataPage::showDataset()
{
    if (const std::shared_ptr<const Dataset>& dataset = m_project.dataset()) {
        const QDir root(dataset->root);
        const TaskKind task = dataset->profile.task;
        m_title->setText(root.dirName());
        m_title->setToolTip(plainToolTip(dataset->root));
        m_summary->setText(fill(summaryOf(task), formatCount(std::ssize(dataset->samples))));
        m_showsLabels->setVisible(traitsOf(task).locatesLabels);
        m_showsObjects->setVisible(task == TaskKind::Detect);
        m_showsObjects->setChecked(false);
        m_split->clear();
        m_split->addItem(tr("All splits"));
        for (const Split split : allSplits) {
            if (const auto count = std::ssize(dataset->indicesIn(split)); count > 0)
                m_split->addItem(fill("%1 (%2)", titleOf(split), formatCount(count)),
                                 QVariant::fromValue(split));
        }
        m_classes->showClassesOf(*dataset);
        m_problems->setPlainText(textOf(dataset->problems, folderOf(*dataset)));
        m_problems->setVisible(!dataset->problems.empty());
    }
    applyFilter();
}

void DataPage::applyFilter()
{
    const QVariant split = m_split->currentData();
    m_samples.show(m_project.dataset(), {split.isValid() ? std::optional(split.value<Split>()) : std::nullopt,
                                         m_classes->chosenClass(), m_showsObjects->isChecked()});
    m_view->fit();
    if (m_samples.rowCount() > 0)
        m_grid->setCurrentIndex(m_samples.index(0));
    else
        showSample();
}

void DataPage::showSample()
{
    if (!m_grid->currentIndex().isValid()) {
        m_decoding.cancel();
        m_view->setImage({});
        m_caption->setText(tr("No image is in both this split and this class."));
        return;
    }
    const Sample& sample = m_samples.sampleAt(m_grid->currentIndex().row());
    const DataProfile& profile = m_project.dataset()->profile;
    QStringList facts{fill("%1×%2", sample.image.size.width, sample.image.size.height),
                      titleOf(sample.split)};
    if (sample.classIndex >= 0)
        facts.prepend(profile.classes[sample.classIndex]);
    const int chosen = m_samples.boxAt(m_grid->currentIndex().row());
    if (profile.task == TaskKind::Detect)
        facts.append(fill(tr("Boxes: %1"), formatCount(std::ssize(sample.boxes))));
    if (const int animals = countAnimals(sample.poses); animals > 1)
        facts.append(fill(tr("Animals: %1"), formatCount(animals)));
    m_caption->setText(folderOf(*m_project.dataset()).relativeFilePath(sample.image.location()) + '\n' +
                       facts.join("  ·  "));

    m_decoding.start(
        [this, sample, profile, chosen,
         size = fitWithin(sample.image.size, m_isFrugal ? 1024 : 6000)](const BackgroundJob::Context& job) {
            const QImage image = toPicture(readImage(sample.image, profile.pixels, size));
            const Labels labels = readLabels(sample, profile, size);
            job.post([this, image, chosen, profile, boxes = labels.boxes, poses = labels.poses,
                      overlay = labels.mask.empty() ? QImage() : toOverlay(labels.mask)] {
                m_view->setImage(image, overlay);
                m_view->setBoxes(boxes, profile.classes, chosen);
                m_view->setPoses(poses, profile);
            });
        });
}

} // namespace headroom
