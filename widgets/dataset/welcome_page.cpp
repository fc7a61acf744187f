#include "widgets/dataset/welcome_page.h"

#include "core/base/text.h"
#include "widgets/common/style.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QDir>
#include <QLabel>
#include <QProgressBar>

namespace headroom {

WelcomePage::WelcomePage(Project& project) : m_recent(new QVBoxLayout)
{
    QWidget* const choices = createChoices();
    QWidget* const progress = createScanProgress(project);
    auto* const layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addWidget(choices, 8);
    layout->addWidget(progress, 2);
    layout->addStretch();

    const auto update = [choices, progress, &project] {
        choices->setVisible(!project.isScanning());
        progress->setVisible(project.isScanning());
    };
    connect(&project, &Project::datasetChanged, this, update);
    progress->hide();
}

void WelcomePage::setRecent(const QStringList& paths)
{
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)})
        item->widget()->deleteLater();
    if (!paths.isEmpty())
        m_recent->addWidget(headingLabel(tr("Recent")));
    for (const QString& path : paths.first(std::min<qsizetype>(paths.size(), 3))) {
        auto* const button = new QCommandLinkButton(QDir(path).dirName().replace('&', "&&"));
        button->setToolTip(plainToolTip(path));
        m_recent->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, path] { emit openRequested(path); });
    }
}

QWidget* WelcomePage::createChoices()
{
    auto* const browse = new QCommandLinkButton(
        tr("Open a dataset…"), tr("Or drop its folder on this window. Your files are only ever read."));
    connect(browse, &QPushButton::clicked, this, &WelcomePage::browseRequested);
    auto* const own = new QVBoxLayout;
    own->addWidget(headingLabel(tr("Your images")));
    own->addWidget(browse);
    own->addWidget(
        hintLabel(tr("To classify: a folder for each class, or IDX files.\nTo segment: images/ "
                     "beside masks/, with matching file names.\nTo detect: boxes as Pascal VOC, COCO or "
                     "YOLO.\nTo find poses: keypoints from DeepLabCut, SLEAP, LEAP, COCO or YOLO.")));
    own->addSpacing(12);
    own->addLayout(m_recent);
    own->addStretch();

    auto* const samples = new QVBoxLayout;
    samples->addWidget(headingLabel(tr("A sample that trains in under a minute")));
    for (const SampleProject& sample : sampleProjects()) {
        auto* const button = new QCommandLinkButton(sample.title, sample.description);
        button->setObjectName(sample.name);
        samples->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, sample] { emit sampleRequested(sample); });
    }
    samples->addStretch();

    auto* const columns = new QHBoxLayout;
    columns->addLayout(own, 1);
    columns->addSpacing(32);
    columns->addLayout(samples, 1);

    auto* const choices = new QWidget;
    auto* const layout = new QVBoxLayout(choices);
    layout->addStretch();
    layout->addWidget(headingLabel(tr("Welcome to Headroom"), 2));
    layout->addWidget(
        hintLabel(tr("Train a model on your labelled images, within the memory that you have.")));
    layout->addSpacing(28);
    layout->addLayout(columns);
    layout->addStretch();
    return choices;
}

QWidget* WelcomePage::createScanProgress(Project& project)
{
    QLabel* const text = textLabel();
    auto* const bar = new QProgressBar;
    auto* const cancel = new QPushButton(tr("Cancel"));
    const auto show = [text, bar](qint64 done, qint64 total) {
        text->setText(done > 0 ? fill(tr("Reading the dataset: %1 files"), formatCount(done))
                               : tr("Reading the dataset…"));
        bar->setRange(0, static_cast<int>(total));
        bar->setValue(static_cast<int>(done));
    };
    connect(&project, &Project::scanProgressed, this, show);
    connect(&project, &Project::datasetChanged, this, [show] { show(0, 0); });
    connect(cancel, &QPushButton::clicked, &project, &Project::cancelScan);

    auto* const progress = new QWidget;
    auto* const layout = new QVBoxLayout(progress);
    layout->addStretch();
    layout->addWidget(text);
    layout->addWidget(bar);
    layout->addWidget(cancel, 0, Qt::AlignRight);
    layout->addStretch();
    return progress;
}

} // namespace headroom
