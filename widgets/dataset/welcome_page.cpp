#include "widgets/dataset/welcome_page.h"

#include "core/base/text.h"
#include "widgets/common/style.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QDir>
#include <QLabel>

namespace headroom {

WelcomePage::WelcomePage() : m_recent(new QVBoxLayout)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    auto* const layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addWidget(createChoices(), 8);
    layout->addStretch(1);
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
    own->addWidget(hintLabel(
        tr("To classify: a folder for each class, a table, or IDX files.\nTo segment: images/ beside masks/, "
           "or outlines from COCO, LabelMe or CVAT.\nTo detect: boxes as Pascal VOC, COCO, YOLO, a table or "
           "TFRecords.\nTo find poses: keypoints from DeepLabCut, SLEAP, LEAP, COCO or YOLO.")));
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

} // namespace headroom
