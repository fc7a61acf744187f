#include "widgets/tracks/tracks_panel.h"

#include "core/base/text.h"
#include "core/inference/track_output.h"
#include "core/measuring/measured_image.h"
#include "core/tracking/tracking.h"
#include "widgets/common/cards.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/tracks/motion_dialog.h"
#include "widgets/tracks/motion_view.h"
#include "widgets/tracks/proofreading_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QInputDialog>
#include <QMenu>

namespace headroom {

TracksPanel::TracksPanel(Feedback& feedback)
    : m_feedback(feedback), m_videos(new QComboBox), m_views(new QStackedWidget),
      m_proofreading(new ProofreadingView), m_motion(new MotionView),
      m_reading(feedback, Activity::Kind::Repeatable, Message::Topic::Results),
      m_writing(feedback, Activity::Kind::Lasting)
{
    setObjectName("tracks");
    auto* const guidance = new EmptyState(
        "shuffle", tr("Follow each animal"),
        tr("Tick “Track” on the Predict tab, open earlier tracks, or track the predictions of Headroom or "
           "SLEAP. Then correct the identities, and measure speeds, distances and zones."));
    connect(guidance->addButton(tr("Open tracks…")), &QPushButton::clicked, this, &TracksPanel::browse);
    QPushButton* const track = guidance->addButton(tr("Track predictions…"));
    track->setObjectName("trackFile");
    connect(track, &QPushButton::clicked, this, &TracksPanel::trackFile);
    addWidget(guidance);

    m_views->addWidget(m_proofreading);
    m_views->addWidget(m_motion);
    auto* const view = new QWidget;
    auto* const layout = new QVBoxLayout(view);
    layout->setContentsMargins(0, spacing::normal, 0, 0);
    layout->addLayout(createToolbar());
    layout->addWidget(m_views, 1);
    addWidget(view);

    connect(m_videos, &QComboBox::activated, this, &TracksPanel::openVideo);
    connect(m_proofreading, &ProofreadingView::failed, this, &TracksPanel::fail);
    connect(m_proofreading, &ProofreadingView::videoMissing, this, [this](const QString& reason) {
        m_feedback.post({Message::Severity::Warning,
                         reason + '\n' + tr("The tracks are shown without their video."),
                         Message::Topic::Results});
    });
    for (const Activity* const activity : {&m_reading, &m_writing})
        connect(activity, &Activity::failed, this, &TracksPanel::fail);
    // A correction in the middle of the writing would be in some of the rows only.
    connect(&m_writing, &Activity::runningChanged, this, [this] { setEnabled(!m_writing.isRunning()); });
}

QLayout* TracksPanel::createToolbar()
{
    QToolButton* const openFolder = iconButton("folder-open", tr("Open tracks…"));
    QToolButton* const track = iconButton("file-text", tr("Track predictions…"));
    m_videos->setObjectName("trackedVideo");
    m_videos->setAccessibleName(tr("Video to show"));
    m_videos->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* const back = new QPushButton(tr("Back to the video"));
    back->hide();
    QPushButton* const measuring = primaryButton(tr("Measure…"));
    measuring->setObjectName("measureMotion");
    auto* const saving = new QPushButton(tr("Save as"));
    saving->setMenu(new QMenu(saving));
    for (const OutputTraits& format : trackFormats())
        saving->menu()
            ->addAction(format.title, this, [this, format] { write(format); })
            ->setObjectName("write-" + format.name);

    connect(openFolder, &QToolButton::clicked, this, &TracksPanel::browse);
    connect(track, &QToolButton::clicked, this, &TracksPanel::trackFile);
    connect(back, &QPushButton::clicked, this, [this] { m_views->setCurrentWidget(m_proofreading); });
    connect(m_views, &QStackedWidget::currentChanged, back,
            [this, back] { back->setVisible(m_views->currentWidget() == m_motion); });
    connect(measuring, &QPushButton::clicked, this, &TracksPanel::measure);

    auto* const toolbar = new QHBoxLayout;
    for (QWidget* const each :
         std::initializer_list<QWidget*>{openFolder, track, m_videos, back, saving, measuring})
        toolbar->addWidget(each, each == m_videos ? 1 : 0);
    return toolbar;
}

void TracksPanel::browse()
{
    if (const QString folder = askForFolder(this, tr("Open a folder of predictions"), DialogFor::Output);
        !folder.isEmpty())
        open(folder);
}

void TracksPanel::trackFile()
{
    const QString source =
        askForFile(this, tr("Track predictions"), DialogFor::Output, tr("Predictions") + " (*.jsonl *.slp)");
    bool isConfirmed = !source.isEmpty();
    const int animals =
        isConfirmed
            ? QInputDialog::getInt(this, tr("Track predictions"),
                                   tr("How many animals does the video have? Leave 0 if they come and go."),
                                   0, 0, 100'000, 1, &isConfirmed)
            : 0;
    const QString parent =
        isConfirmed ? askForOutputFolder(this, tr("Where should the tracks go?")) : QString();
    if (parent.isEmpty())
        return;
    const QString folder = unusedPath(parent + '/' + QFileInfo(source).completeBaseName() + "-tracks");
    m_writing.start(
        tr("Tracking"), [this, source, folder, animals](const ProgressMonitor& monitor, const Warn& warn) {
            track(source, folder, {animals > 0 ? std::optional(animals) : std::nullopt}, monitor, warn);
            return [this, folder] { open(folder); };
        });
}

void TracksPanel::open(const QString& folder)
try {
    m_feedback.withdraw(Message::Topic::Results);
    const QStringList files = predictionFilesIn(folder);
    m_root = folder;
    m_request = {};
    m_videos->clear();
    for (const QString& file : files) {
        const QString own = QFileInfo(file).path();
        m_videos->addItem(
            own == folder ? QDir(folder).dirName() : QDir(folder + "/videos").relativeFilePath(own), own);
    }
    openVideo();
} catch (const InputError& error) {
    fail(messageOf(error));
}

void TracksPanel::openVideo()
{
    m_views->setEnabled(false); // It shows another video than the list does, until this one has been read.
    m_folder = m_videos->currentData().toString();
    m_reading.start(tr("Reading the predictions"),
                    [this, folder = m_folder](const ProgressMonitor& monitor, const Warn&) {
                        return [this, proofreading = std::make_shared<Proofreading>(folder, monitor)] {
                            try {
                                m_proofreading->open(proofreading, m_root);
                                m_views->setCurrentWidget(m_proofreading);
                                m_views->setEnabled(true);
                                setCurrentIndex(1);
                            } catch (const InputError& error) {
                                fail(messageOf(error));
                            }
                        };
                    });
}

void TracksPanel::measure()
{
    MotionDialog dialog(m_request, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_request = dialog.request();
    m_writing.start(tr("Writing the tables"), [this, root = m_root, request = m_request](
                                                  const ProgressMonitor& monitor, const Warn& warn) {
        return [this, report = measureMotion(root, request, monitor, warn)] {
            if (const auto shown = std::ranges::find(report.videos, m_folder, &VideoMotion::folder);
                shown != report.videos.end()) {
                m_motion->showMotion(*shown);
                m_views->setCurrentWidget(m_motion);
            }
            m_feedback.succeed(fill(tr("The tables and plots are in %1."), m_root));
        };
    });
}

void TracksPanel::write(const OutputTraits& format)
{
    m_writing.start(format.title,
                    [this, folder = m_folder, format](const ProgressMonitor& monitor, const Warn&) {
                        return [this, format, path = writeTracks(folder, format.format, monitor)] {
                            m_feedback.succeed(fill("%1: %2", format.title, path));
                        };
                    });
}

void TracksPanel::fail(const QString& message)
{
    m_feedback.fail(message, Message::Topic::Results);
}

} // namespace headroom
