#include "widgets/canvas/timeline_bar.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QPainter>
#include <QSlider>
#include <QTime>
namespace headroom {

TimelineBar::TimelineBar(const QString& prefix)
    : m_play(new QPushButton), m_slider(new QSlider(Qt::Horizontal))
{
    m_play->setObjectName(prefix + "play");
    m_play->setCheckable(true);
    m_slider->setObjectName(prefix + "frame");
    m_slider->setAccessibleName(tr("Frame"));
    QToolButton* const back = iconButton("step-back", tr("Previous frame"), Qt::Key_Comma);
    QToolButton* const forward = iconButton("step-forward", tr("Next frame"), Qt::Key_Period);
    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, spacing::normal); // The ruler reaches below the slider.
    layout->setSpacing(spacing::tight);
    for (QWidget* const button : std::initializer_list<QWidget*>{back, m_play, forward})
        layout->addWidget(button);
    layout->addWidget(m_slider, 1);

    m_nextFrame.setSingleShot(true);
    connect(back, &QToolButton::clicked, this, [this] { goTo(frame() - 1); });
    connect(forward, &QToolButton::clicked, this, [this] { goTo(frame() + 1); });
    connect(&m_nextFrame, &QTimer::timeout, this, [this] { m_slider->setValue(frame() + 1); });
    connect(m_slider, &QSlider::valueChanged, this, &TimelineBar::request);
    connect(m_slider, &QSlider::sliderPressed, this, &TimelineBar::pause);
    connect(m_play, &QPushButton::clicked, this, &TimelineBar::setPlaying);
    m_sinceRequest.start();
    pause();
}

int TimelineBar::frame() const
{
    return m_slider->value();
}

void TimelineBar::rewind()
{
    m_slider->setRange(0, 0);
}

void TimelineBar::goTo(int frame)
{
    pause();
    m_slider->setValue(frame);
}

void TimelineBar::setFrameShown(std::int64_t frames, double framesPerSecond)
{
    const int last = static_cast<int>(std::min<std::int64_t>(frames - 1, std::numeric_limits<int>::max()));
    if (last != m_slider->maximum() || framesPerSecond != m_framesPerSecond)
        update();
    m_framesPerSecond = framesPerSecond;
    m_slider->setMaximum(last);
    m_slider->setPageStep(std::max(last / 50, 1));
    setVisible(frames > 1);
    const auto interval = qRound64(1000 / (framesPerSecond >= 1 ? framesPerSecond : 30));
    if (frame() >= last)
        pause();
    else if (m_play->isChecked())
        m_nextFrame.start(
            std::chrono::milliseconds(std::max<qint64>(interval - m_sinceRequest.elapsed(), 0)));
}

void TimelineBar::setIsVideo(bool isVideo)
{
    m_isVideo = isVideo;
    update();
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(fontOf(Type::Caption));
    painter.setPen(colourOf(Role::Hint));
    const bool showsTime = m_isVideo && m_framesPerSecond > 0;
    const int last = m_slider->maximum();
    const int intervals = std::min(last, 4);
    for (int tick = 0; tick <= intervals && last > 0; ++tick) {
        const std::int64_t frame = std::int64_t{last} * tick / intervals;
        QString label = formatCount(m_isVideo ? frame : frame + 1);
        if (showsTime) {
            const QTime time =
                QTime(0, 0).addMSecs(qRound(1000.0 * static_cast<double>(frame) / m_framesPerSecond));
            label = time.toString(time.hour() > 0 ? "h:mm:ss" : "m:ss");
        }
        // The first label starts at its place, and the last ends there.
        const int room = m_slider->width() - painter.fontMetrics().horizontalAdvance(label);
        painter.drawText(m_slider->x() + static_cast<int>(room * frame / last), height() - 1, label);
    }
}

void TimelineBar::setPlaying(bool isPlaying)
{
    m_play->setChecked(isPlaying);
    m_play->setIcon(iconNamed(isPlaying ? "pause" : "play"));
    m_play->setAccessibleName(isPlaying ? tr("Pause") : tr("Play"));
    m_nextFrame.stop();
    if (isPlaying && frame() == m_slider->maximum() && frame() > 0)
        m_slider->setValue(0);
    else if (isPlaying)
        request();
}

void TimelineBar::request()
{
    m_sinceRequest.start();
    emit frameRequested();
}

} // namespace headroom
