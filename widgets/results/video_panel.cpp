#include "widgets/results/video_panel.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "widgets/common/style.h"
#include "widgets/results/scrubber.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace headroom {

VideoPanel::VideoPanel(const RunController& controller)
    : m_controller(controller), m_title(headingLabel()), m_guidance(hintLabel()),
      m_open(new QPushButton(tr("Open a video…"))), m_predict(new QPushButton(tr("Predict all frames…"))),
      m_cancel(new QPushButton(tr("Cancel"))), m_progress(new QProgressBar), m_scrubber(new Scrubber)
{
    m_open->setObjectName("openVideo");
    m_predict->setObjectName("predictAll");
    m_guidance->setAlignment(Qt::AlignCenter);
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // A long name must not widen it.
    auto* const tools = new QHBoxLayout;
    tools->addWidget(m_title, 1);
    for (QWidget* const tool : std::initializer_list<QWidget*>{m_progress, m_cancel, m_predict, m_open})
        tools->addWidget(tool);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(tools);
    layout->addWidget(m_guidance, 1);
    layout->addWidget(m_scrubber, 1);

    connect(&controller, &RunController::stateChanged, this, &VideoPanel::refresh);
    connect(&controller, &RunController::opened, this, &VideoPanel::refresh);
    connect(m_open, &QPushButton::clicked, this, &VideoPanel::browse);
    connect(m_predict, &QPushButton::clicked, this, &VideoPanel::predictAll);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        setPredicting(false);
        emit said(tr("Predicting is cancelled. The frames so far are written."));
    });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        setPredicting(false);
        emit said(message);
    });
    connect(m_scrubber, &Scrubber::failed, this, [this](const QString& message) {
        openVideo({});
        emit said(message);
    });
    setPredicting(false);
    refresh();
}

void VideoPanel::openVideo(const QString& path)
{
    m_video = path;
    refresh();
}

/// While this process trains, the memory is the run's.
bool VideoPanel::hasModel() const
{
    return m_controller.recipe() && !m_controller.folder().isEmpty() && !m_controller.isTraining();
}

void VideoPanel::refresh()
{
    const bool showsVideo = hasModel() && !m_video.isEmpty();
    m_title->setText(m_video.isEmpty() ? tr("Try it on a video") : QFileInfo(m_video).fileName());
    m_guidance->setText(
        m_controller.isTraining()
            ? tr("The run needs the memory now. Pause it, or let it finish, to try it on a video.")
            : tr("Open a video, or drop one here, to see the best checkpoint's answers frame by frame."));
    m_guidance->setVisible(!showsVideo);
    m_scrubber->setVisible(showsVideo);
    m_open->setEnabled(hasModel());
    m_predict->setEnabled(showsVideo);
    if (const std::optional<Recipe>& recipe = m_controller.recipe(); recipe && showsVideo)
        m_scrubber->open(m_controller.folder(), recipe->profile, m_video);
    else
        m_scrubber->close();
    if (m_controller.isTraining() && !m_cancel->isHidden())
        m_cancel->click();
}

void VideoPanel::browse()
{
    const std::optional<Recipe>& recipe = m_controller.recipe();
    const QString start = m_video.isEmpty() && recipe ? recipe->settings.data : m_video;
    const QString filter = fill("%1 (*.%2 *.h5);;%3 (*)", tr("Videos, and LEAP's frames"),
                                videoSuffixes().join(" *."), tr("All files"));
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a video"), start, filter);
        !path.isEmpty())
        openVideo(path);
}

void VideoPanel::predictAll()
{
    const QString parent = QFileDialog::getExistingDirectory(this, tr("Where should the predictions go?"),
                                                             RunController::runsFolder());
    if (parent.isEmpty() || !hasModel())
        return;
    setPredicting(true);
    const QString folder = unusedPath(parent + '/' + QFileInfo(m_video).completeBaseName() + "-predictions");
    m_job.start(
        [this, folder, video = m_video, run = m_controller.folder()](const BackgroundJob::Context& job) {
            const auto report = [this](std::int64_t done, std::int64_t total) {
                m_progress->setRange(0, static_cast<int>(total));
                m_progress->setValue(static_cast<int>(done));
            };
            job.post([this, folder,
                      summary = predict({.runFolder = run, .warn = ignoreWarning}, video, folder,
                                        job.monitor(report))] {
                setPredicting(false);
                const QString remark =
                    summary.problems.empty() ? QString() : ' ' + summary.problems.front().message;
                emit said(fill(tr("The predictions for %1 frames are in %2."),
                               formatCount(summary.predictions), folder) +
                          remark);
            });
        });
}

void VideoPanel::setPredicting(bool isPredicting)
{
    m_job.cancel();
    m_progress->setRange(0, 0);
    m_progress->setVisible(isPredicting);
    m_cancel->setVisible(isPredicting);
    m_predict->setVisible(!isPredicting);
}

} // namespace headroom
