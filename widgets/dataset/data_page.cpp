#include "widgets/dataset/data_page.h"

#include "core/base/text.h"
#include "core/tasks/parameters/parameter_table.h"
#include "widgets/common/controls.h"
#include "widgets/dataset/class_list.h"
#include "widgets/dataset/filter_bar.h"
#include "widgets/dataset/health_report.h"
#include "widgets/dataset/histograms.h"
#include "widgets/dataset/sample_browser.h"
#include "widgets/dataset/sample_viewer.h"
#include "widgets/feedback/note.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

namespace headroom {

namespace {

QString headlineOf(const Dataset& dataset)
{
    const auto count = static_cast<int>(dataset.samples.size());
    const std::array byLabelKind{DataPage::tr("%Ln images, each of one class", nullptr, count),
                                 DataPage::tr("%Ln images with masks", nullptr, count),
                                 DataPage::tr("%Ln images with boxes", nullptr, count),
                                 DataPage::tr("%Ln frames with keypoints", nullptr, count),
                                 DataPage::tr("%Ln images with outlined objects", nullptr, count)};
    return byLabelKind.at(static_cast<std::size_t>(dataset.profile.labelKind)) + "  ·  " +
           fill(DataPage::tr("Read as “%1”"), dataset.format);
}

} // namespace

DataPage::DataPage(Project& project)
    : m_project(project), m_title(lineLabel({}, Type::Title)),
      m_summary(lineLabel({}, Type::Body, Role::Hint)), m_classes(new ClassList),
      m_showsObjects(new QCheckBox(tr("A crop of each object"))),
      m_rename(iconButton("pencil", tr("Rename or merge…"))), m_verdict(new QPushButton),
      m_tabs(new QTabWidget), m_browser(new SampleBrowser(project)), m_health(new HealthReport(project)),
      m_histograms(new Histograms), m_viewer(new SampleViewer)
{
    m_tabs->setObjectName("dataTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(createImagesTab(), tr("Images"));
    m_tabs->addTab(m_health, tr("Health"));
    m_tabs->addTab(m_histograms, tr("Histograms"));

    auto* const splitter = new QSplitter;
    splitter->setObjectName("dataColumns");
    splitter->setChildrenCollapsible(false);

    splitter->addWidget(m_tabs);
    splitter->addWidget(m_viewer);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({3 * m_browser->cellWidth() + 2 * spacing::wide, 1});
    auto* const layout = new QVBoxLayout(this);
    layout->addLayout(createHeader());
    layout->addWidget(splitter, 1);
    connectParts();
}

void DataPage::setLowMemory(bool isLowMemory)
{
    m_browser->samples().setLowMemory(isLowMemory);
    m_viewer->setLowMemory(isLowMemory);
}

void DataPage::setLocked(bool isLocked)
{
    m_isLocked = isLocked;
    m_browser->setLocked(isLocked);
    m_health->setLocked(isLocked);
    m_rename->setEnabled(!isLocked && m_classes->chosenClass());
}

QLayout* DataPage::createHeader()
{
    m_verdict->setObjectName("healthVerdict");
    auto* const next = new QPushButton(iconNamed("arrow-right", Role::Accent), tr("Set up the model"));
    connect(m_verdict, &QPushButton::clicked, this, [this] { m_tabs->setCurrentWidget(m_health); });
    connect(next, &QPushButton::clicked, this, &DataPage::modelRequested);
    auto* const header = new QHBoxLayout;
    header->addWidget(m_title);
    header->addWidget(m_summary, 1);
    header->addWidget(m_verdict);
    header->addWidget(next);
    return header;
}

QWidget* DataPage::createImagesTab()
{
    m_rename->setObjectName("renameClass");
    m_rename->setToolTip(
        tr("Rename or merge the chosen class. This changes the settings, never your files."));
    auto* const classes = new QHBoxLayout;
    classes->addWidget(m_classes, 1);
    classes->addWidget(m_rename, 0, Qt::AlignTop);
    auto* const tab = new QWidget;
    auto* const layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, spacing::normal, 0, 0);
    layout->setSpacing(spacing::tight);
    layout->addLayout(classes);
    layout->addWidget(m_showsObjects);
    layout->addWidget(m_browser, 1);
    return tab;
}

void DataPage::showVerdict()
{
    const auto problems = std::ranges::count_if(
        m_dataset->problems, [](const Problem& each) { return each.severity != Problem::Severity::Info; });
    const auto remarks = std::ssize(m_dataset->problems);
    m_tabs->setTabText(m_tabs->indexOf(m_health),
                       remarks == 0 ? tr("Health") : fill(tr("Health (%1)"), formatCount(remarks)));
    m_verdict->setIcon(iconOf(problems > 0 ? Message::Severity::Warning : Message::Severity::Success));
    if (problems > 0)
        m_verdict->setText(fill(tr("Problems: %1"), formatCount(problems)));
    else
        m_verdict->setText(remarks > 0 ? fill(tr("Remarks: %1"), formatCount(remarks)) : tr("No problems"));
}

void DataPage::connectParts()
{
    connect(&m_project, &Project::datasetChanged, this, &DataPage::followProject);
    connect(m_classes, &QTreeWidget::currentItemChanged, this, [this] {
        m_showsObjects->setChecked(!m_showsObjects->isHidden() && m_classes->chosenClass());
        m_tabs->setCurrentIndex(0);
        filterByClass(false);
    });
    connect(m_showsObjects, &QCheckBox::clicked, this, [this] { filterByClass(false); });
    connect(m_rename, &QAbstractButton::clicked, this, &DataPage::askForName);

    connect(m_browser, &SampleBrowser::sampleChosen, m_viewer, &SampleViewer::showSample);
    connect(m_browser, &SampleBrowser::emptied, this, [this] {
        m_viewer->showNothing(m_dataset ? tr("No image passes the search and the filters.") : QString());
    });
    connect(m_viewer, &SampleViewer::labelsToggled, &m_browser->samples(), &SampleModel::setShowsLabels);

    connect(m_health, &HealthReport::sampleChosen, this, [this](int sample) {
        if (sample >= 0)
            m_viewer->showSample(m_dataset, {sample, -1});
        else
            m_viewer->showNothing(tr("This entry is about no image that is in use."));
    });
    connect(m_health, &HealthReport::exclusionRequested, this, [this](int sample) {
        m_project.replace(
            withExcluded(m_project.settings(), *m_dataset, {m_dataset->keyOf(m_dataset->at(sample))}, true),
            tr("exclude an image"));
    });
    connect(m_health, &HealthReport::changeRequested, this, [this](const Changes& changes) {
        m_project.replace(withChanges(m_project.settings(), changes), tr("take advice"));
    });
    connect(m_health, &HealthReport::mergeRequested, this, &DataPage::rename);

    connect(m_histograms, &Histograms::classChosen, this,
            [this](int index) { m_classes->setCurrentItem(m_classes->topLevelItem(index + 1)); });
    connect(m_histograms, &Histograms::sizeChosen, this, [this](SizeBin size) {
        m_browser->filters().chooseSize(size);
        m_tabs->setCurrentIndex(0);
    });
}

void DataPage::followProject()
{
    if (!m_project.browsedDataset()) {
        m_counting.cancel();
        showDataset(nullptr, {});
    } else if (m_project.browsedDataset() != m_dataset) {
        m_counting.start([this, dataset = m_project.browsedDataset()](const BackgroundJob::Context& job) {
            job.post([this, dataset, figures = DatasetStatistics::of(*dataset)] {
                showDataset(dataset, figures);
            });
        });
    }
}

void DataPage::showDataset(std::shared_ptr<const Dataset> dataset, const DatasetStatistics& figures)
{
    const bool isRevision = m_dataset != nullptr && dataset != nullptr;
    m_dataset = std::move(dataset);
    if (!isRevision) {
        m_browser->filters().clear();
        m_classes->clearClasses();
        m_showsObjects->setChecked(false);
        m_tabs->setCurrentIndex(0);
    }
    m_health->showProblemsOf(m_dataset);
    if (m_dataset) {
        m_title->setText(QFileInfo(m_dataset->root).fileName());
        m_title->setToolTip(plainToolTip(m_dataset->root));
        m_summary->setText(headlineOf(*m_dataset));
        m_showsObjects->setVisible(traitsOf(m_dataset->profile.labelKind).hasBoxes());
        m_classes->showClasses(m_dataset->profile, figures.classes);
        m_browser->filters().offer(figures, std::ssize(m_dataset->excluded), m_dataset->profile.labelKind);
        m_histograms->showFigures(figures, m_dataset->profile);
        showVerdict();
    }
    filterByClass(isRevision);
}

void DataPage::filterByClass(bool keepsPosition)
{
    setLocked(m_isLocked);
    m_browser->showDataset(m_dataset, m_classes->chosenClass(), m_showsObjects->isChecked(), keepsPosition);
}

void DataPage::askForName()
{
    const int index = m_classes->chosenClass().value_or(0);
    const QStringList classes = m_dataset->profile.classes;
    bool isAccepted = false;
    const QString name =
        QInputDialog::getItem(this, tr("Rename or merge"),
                              tr("Type a new name, or choose another class to merge it into."), classes,
                              index, true, &isAccepted)
            .trimmed();
    if (isAccepted && !name.isEmpty() && name != classes[index])
        rename(classes[index], name);
}

void DataPage::rename(const QString& from, const QString& to)
{
    Settings settings = m_project.settings();
    settings.rename.emplace_back(from, to);
    m_project.replace(settings, tr("rename a class"));
}

} // namespace headroom
