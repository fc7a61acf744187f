#include "widgets/results/threshold_slider.h"

#include "core/base/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace headroom {

ThresholdSlider::ThresholdSlider() : m_slider(new QSlider(Qt::Horizontal))
{
    const auto titleAt = [](int percent) { return fill(tr("Confidence from %1%"), percent); };
    auto* const title = new QLabel(titleAt(0));
    title->setMinimumWidth(fontMetrics().horizontalAdvance(titleAt(100)));
    setToolTip(tr(
        "Keypoints below it are drawn as rings. Boxes and objects below it are neither drawn nor written."));
    m_slider->setObjectName("threshold");
    m_slider->setAccessibleName(tr("Confidence threshold"));
    m_slider->setRange(0, 100);
    m_slider->setMinimumWidth(fontMetrics().averageCharWidth() * 5);
    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title);
    layout->addWidget(m_slider, 1);
    connect(m_slider, &QSlider::valueChanged, this, [this, title, titleAt](int percent) {
        title->setText(titleAt(percent));
        emit changed();
    });
}

int ThresholdSlider::value() const
{
    return m_slider->value();
}

void ThresholdSlider::setValue(int percent)
{
    m_slider->setValue(percent);
}

} // namespace headroom
