#include "widgets/results/scrubber.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/timeline_bar.h"
#include "widgets/common/controls.h"
#include "widgets/results/threshold_slider.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QLabel>

namespace headroom {

Scrubber::Scrubber()
    : m_canvas(new Canvas), m_timeline(new TimelineBar), m_showsHeatmaps(new QCheckBox(tr("Heatmaps"))),
      m_threshold(new ThresholdSlider), m_position(lineLabel({}, Type::Strong))
{
    m_position->setObjectName("framePosition");
    m_position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_threshold->setValue(50);
    m_canvas->view().setObjectName("playbackView");
    m_canvas->addTool(m_showsHeatmaps);
    m_canvas->addTool(m_threshold, 3);
    m_canvas->addTool(new QWidget, 1);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addWidget(m_position);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(m_timeline);

    connect(m_timeline, &TimelineBar::frameRequested, this, &Scrubber::request);
    connect(m_showsHeatmaps, &QCheckBox::toggled, this, &Scrubber::draw);
    connect(m_threshold, &ThresholdSlider::changed, this, &Scrubber::draw);
    connect(&m_job, &BackgroundJob::failed, this, &Scrubber::failed);
}

void Scrubber::open(const ModelChoice& model, const DataProfile& profile, const QString& input)
{
    close(input == m_input && profile.classes == m_profile.classes ? Picture::Keep : Picture::Clear);
    m_profile = profile;
    m_showsHeatmaps->setVisible(traitsOf(profile.labelKind).classesAreKeypoints);
    m_threshold->setVisible(traitsOf(profile.labelKind).hasInstances);
    if (m_input != input) {
        m_input = input;
        m_timeline->rewind();
    }
    m_timeline->setVisible(!CameraAddress::parse(input));
    m_session = std::make_shared<Session>();
    m_session->model = model;
    m_session->input = input;
    m_position->setText(tr("Loading the model…"));
    request();
}

double Scrubber::scoreThreshold() const
{
    return m_threshold->value() / 100.0;
}

void Scrubber::close(Picture picture)
{
    m_timeline->pause();
    // Closing a camera may take seconds, so that is left to the job's thread.
    m_job.start([session = std::move(m_session)](const BackgroundJob::Context&) {
        if (session)
            session->playback.reset();
    });
    if (picture == Picture::Clear)
        m_frame = {};
    draw();
}

void Scrubber::request()
{
    if (!m_session)
        return;

    m_job.start([this, session = m_session, index = m_timeline->frame()](const BackgroundJob::Context& job) {
        if (!session->playback)
            session->playback.emplace(session->model, session->input, ProgressMonitor{job.stop});
        Playback& playback = *session->playback;
        const auto report = [this](std::int64_t done, std::int64_t total) {
            m_position->setText(
                fill(tr("Decoding up to frame %1: %2"), formatCount(total), formatCount(done)));
        };
        job.post([this, frame = playback.at(index, job.monitor(report)), rate = playback.framesPerSecond()] {
            showFrame(frame, rate);
        });
    });
}

void Scrubber::showFrame(Playback::Frame frame, double framesPerSecond)
{
    m_frame = std::move(frame);
    if (m_frame.failure.isEmpty() && std::exchange(m_modelsThreshold, m_frame.minScore) != m_frame.minScore)
        m_threshold->setValue(qRound(100 * m_frame.minScore));
    QString position =
        m_frame.name.isEmpty()
            ? fill(tr("Frame %1 (0 to %2)"), formatCount(m_frame.index), formatCount(m_frame.frames - 1))
            : fill(tr("%1 of %2: %3"), formatCount(m_frame.index + 1), formatCount(m_frame.frames),
                   m_frame.failure.isEmpty() ? m_frame.name : m_frame.failure);
    if (m_frame.liveRate)
        position = m_frame.failure.isEmpty() ? m_frame.liveRate->text() : m_frame.failure;
    for (const int tag : m_frame.labels.tags)
        position += "  ·  " + fill(tr("%1 (%2%)"), m_profile.classes[tag], percentOf(m_frame.confidence));
    m_position->setText(position);
    draw();

    if (m_frame.liveRate) {
        request();
        return;
    }
    m_timeline->setIsVideo(m_frame.name.isEmpty());
    m_timeline->setFrameShown(m_frame.frames, framesPerSecond);
}

void Scrubber::draw()
{
    const Annotations shown =
        m_frame.labels.thresholded([this](float score) { return score < scoreThreshold(); });
    if (m_showsHeatmaps->isChecked() && !m_frame.heatmaps.isNull()) // The dots would hide the peaks.
        m_canvas->setLayers({.image = m_frame.picture, .heatmaps = m_frame.heatmaps}, m_profile);
    else
        m_canvas->setLayers({m_frame.picture, shown}, m_profile);

    const bool isVideo = m_frame.name.isEmpty();
    EditRequest request{isVideo || !QFileInfo(m_input).isDir() ? m_input : m_input + '/' + m_frame.name,
                        isVideo ? static_cast<int>(m_frame.index) : -1,
                        {},
                        {{shown, {m_frame.picture.width(), m_frame.picture.height()}, m_profile.classes}}};
    request.predicted->labels.forEachKeypoint([](Keypoint& point) { point.isHidden = false; });
    m_canvas->offerToEdit(m_frame.picture.isNull() || m_frame.liveRate ? std::nullopt
                                                                       : std::optional(request));
}

} // namespace headroom
