#include "widgets/shell/welcome_page.h"

#include "core/runs/run_folder.h"
#include "core/runs/run_notes.h"
#include "widgets/common/cards.h"
#include "widgets/shell/picture_button.h"
#include "widgets/shell/recent_work.h"

#include <QDir>
#include <QGridLayout>
namespace headroom {

namespace {

QString titleOf(const QString& path)
try {
    return (isRunFolder(path) ? RunNotes::read(path) : RunNotes()).titleFor(path);
} catch (const InputError&) { // The Runs page reports the damage.
    return QDir(path).dirName();
}

} // namespace

WelcomePage::WelcomePage(const RecentWork& recent)
    : m_recentHeading(headingLabel(tr("Recent"))), m_recent(new QHBoxLayout)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    m_recent->setSpacing(spacing::wide);
    auto* const column = new QVBoxLayout;
    column->addStretch(1);
    column->addWidget(createOwnImages());
    column->addSpacing(spacing::normal);
    column->addWidget(m_recentHeading);
    column->addLayout(m_recent);
    column->addSpacing(spacing::normal);
    column->addWidget(headingLabel(tr("A sample that trains in under a minute")));
    column->addLayout(createSamples());
    column->addStretch(2);
    auto* const layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 14);
    layout->addStretch(1);
    connect(&recent, &RecentWork::changed, this, &WelcomePage::showRecent);
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    showRecent();
}

QWidget* WelcomePage::createOwnImages() const
{
    QPushButton* const browse = primaryButton(tr("Open a dataset…"));
    browse->setIcon(iconNamed("folder-open", Role::OnAccent));
    connect(browse, &QPushButton::clicked, this, &WelcomePage::browseRequested);
    auto* const capture = new QPushButton(iconNamed("camera"), tr("Use a camera…"));
    capture->setObjectName("captureStills");
    connect(capture, &QPushButton::clicked, this, &WelcomePage::captureRequested);
    auto* const label = new QPushButton(iconNamed("pencil"), tr("Label images…"));
    connect(label, &QPushButton::clicked, this, &WelcomePage::labellingRequested);
    auto* const buttons = new QHBoxLayout;
    buttons->addWidget(browse);
    buttons->addWidget(label);
    buttons->addWidget(capture);
    buttons->addStretch();
    auto* const invitation = new QVBoxLayout;
    invitation->addWidget(textLabel(tr("Welcome to Headroom"), Type::Figure));
    invitation->addWidget(
        textLabel(tr("Train a model on your own images, within the memory that you have.")));
    invitation->addStretch();
    invitation->addLayout(buttons);
    invitation->addWidget(hintLabel(tr("Or drop a folder or a video on this window, with or without labels. "
                                       "Your files are only ever read."),
                                    Type::Caption));

    auto* const formats = new QGridLayout;
    formats->setColumnStretch(1, 1);
    for (const auto& [task, files] :
         {std::pair{tr("Classes"), tr("A folder for each class, a table, or IDX files")},
          {tr("Masks"), tr("Images beside masks, or outlines from COCO, LabelMe or CVAT")},
          {tr("Boxes"), tr("Pascal VOC, COCO, YOLO, a table or TFRecords")},
          {tr("Keypoints"), tr("DeepLabCut, SLEAP, LEAP, COCO or YOLO")}}) {
        const int row = formats->rowCount();
        formats->addWidget(textLabel(task, Type::Strong), row, 0);
        formats->addWidget(hintLabel(files), row, 1);
    }
    auto* const card = new Card;
    auto* const layout = new QHBoxLayout(card);
    layout->setContentsMargins(spacing::section, 2 * spacing::normal, spacing::section, 2 * spacing::normal);
    layout->addLayout(invitation, 1);
    layout->addSpacing(spacing::section);
    layout->addLayout(formats, 1);
    return card;
}

QLayout* WelcomePage::createSamples()
{
    auto* const samples = new QHBoxLayout;
    samples->setSpacing(spacing::wide);
    for (const SampleProject& sample : sampleProjects()) {
        auto* const button =
            new PictureButton(sample.title, sample.description, sample.picture(), "images", 3);
        button->setObjectName(sample.name);
        samples->addWidget(button, 1);
        connect(button, &QPushButton::clicked, this, [this, sample] { emit sampleRequested(sample); });
    }
    return samples;
}

void WelcomePage::showRecent()
{
    constexpr qsizetype places = 5;
    if (!isVisible())
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        if (QWidget* const button = item->widget()) {
            button->hide();
            button->deleteLater(); // It may be in the middle of its click.
        }
    }
    const QStringList paths = RecentWork::paths().mid(0, places);
    m_recentHeading->setVisible(!paths.isEmpty());
    for (const QString& path : paths) {
        const bool isRun = isRunFolder(path);
        auto* const button =
            new PictureButton(titleOf(path), isRun ? tr("Run") : tr("Dataset"), RecentWork::pictureOf(path),
                              isRun ? "chart-line" : "images", 1);
        button->setObjectName("recent");
        button->setToolTip(plainToolTip(path));
        m_recent->addWidget(button, 1);
        connect(button, &QPushButton::clicked, this, [this, path] { emit openRequested(path); });
    }
    m_recent->addStretch(static_cast<int>(places - paths.size()));
}

} // namespace headroom
