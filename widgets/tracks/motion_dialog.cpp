#include "widgets/tracks/motion_dialog.h"

#include "widgets/common/controls.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace headroom {
namespace {

QDoubleSpinBox* numberField(double value, const QString& textForZero, double step)
{
    auto* const field = new QDoubleSpinBox;
    field->setDecimals(4);
    field->setRange(0, 1e6);
    field->setSingleStep(step);
    field->setSpecialValueText(textForZero);
    field->setValue(value);
    return field;
}

} // namespace

MotionDialog::MotionDialog(const MotionRequest& request, QWidget* parent)
    : QDialog(parent),
      m_rate(numberField(request.reading.framesPerSecond.value_or(0), tr("from the video"), 1)),
      m_smoothing(numberField(request.cleaning.smoothing, tr("off"), 0.1)),
      m_fill(numberField(request.cleaning.maxFill, tr("off"), 0.1)),
      m_keypoints(new QLineEdit(request.reading.keypoints.join(", ")))
{
    setWindowTitle(tr("Measure the tracks"));
    setMinimumWidth(fontMetrics().averageCharWidth() * 60);
    m_rate->setObjectName("framesPerSecond");
    m_keypoints->setPlaceholderText(tr("the mean of the keypoints"));
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* const form = new QFormLayout(this);
    form->addRow(tr("Frames per second"), m_rate);
    form->addRow(tr("Smooth over (s)"), m_smoothing);
    form->addRow(tr("Fill gaps of up to (s)"), m_fill);
    form->addRow(tr("Keypoints for the place"), m_keypoints);
    form->addRow(hintLabel(tr("Smoothing keeps the model's jitter out of the distances. Shorten it for "
                              "darting animals. Filled frames are flagged in the tables.")));
    form->addRow(buttons);
}

MotionRequest MotionDialog::request() const
{
    static const QRegularExpression comma(R"(\s*,\s*)");
    return {.reading = {m_keypoints->text().trimmed().split(comma, Qt::SkipEmptyParts),
                        m_rate->value() > 0 ? std::optional(m_rate->value()) : std::nullopt},
            .cleaning = {m_smoothing->value(), m_fill->value()}};
}

} // namespace headroom
