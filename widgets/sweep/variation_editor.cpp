#include "widgets/sweep/variation_editor.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSlider>

namespace headroom {

VariationEditor::VariationEditor(const Parameter& parameter, SweepController& sweep)
    : m_parameter(parameter), m_sweep(sweep)
{
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(spacing::wide, 0, 0, spacing::tight);
    grid->setVerticalSpacing(2);
    if (parameter.domain.stops.isEmpty())
        createSet();
    else
        createRange();
    connect(&sweep, &SweepController::variationsChanged, this, &VariationEditor::refresh);
    hide();
    QTimer::singleShot(0, this, &VariationEditor::refresh); // It has its parent by then.
}

bool VariationEditor::suits(const Parameter& parameter)
{
    const Domain& domain = parameter.domain;
    return canVary(parameter) && (!domain.stops.isEmpty() || domain.kind == Domain::Kind::Choice);
}

void VariationEditor::createRange()
{
    auto* const grid = static_cast<QGridLayout*>(layout());
    for (int row = 0; row < 2; ++row) {
        const QString title = row == 0 ? tr("From") : tr("To");
        auto* const slider = m_ends.at(row).slider = new QSlider(Qt::Horizontal);
        QLabel* const value = m_ends.at(row).value = lineLabel({}, Type::Body, Role::Accent);
        slider->setObjectName(fill(row == 0 ? "%1-from" : "%1-to", m_parameter.key));
        slider->setAccessibleName(fill("%1: %2", m_parameter.label.translated(), title));
        slider->setRange(0, static_cast<int>(m_parameter.domain.stops.size()) - 1);
        slider->setPageStep(1);
        value->setFixedWidth(fontMetrics().horizontalAdvance("0.00001 "));
        connect(slider, &QSlider::valueChanged, this, [this, slider] { commitRange(slider); });
        grid->addWidget(hintLabel(title), row, 0);
        grid->addWidget(slider, row, 1);
        grid->addWidget(value, row, 2);
    }
    grid->setColumnStretch(1, 1);
}

void VariationEditor::createSet()
{
    for (const QString& word : m_parameter.domain.words) {
        auto* const member = m_members[word] = new QCheckBox(word);
        member->setObjectName(m_parameter.key + '=' + word);
        connect(member, &QCheckBox::clicked, this, &VariationEditor::commitSet);
        layout()->addWidget(member);
    }
}

void VariationEditor::commitRange(const QSlider* moved)
{
    // The end that is dragged pushes the other ahead of it.
    const int last = m_ends[1].slider->maximum();
    int from = std::min(m_ends[0].slider->value(), last - 1);
    int to = std::max(m_ends[1].slider->value(), 1);
    if (moved == m_ends[0].slider)
        to = std::max(to, from + 1);
    else
        from = std::min(from, to - 1);
    m_sweep.replace(Variation::between(m_parameter, from, to));
}

void VariationEditor::commitSet()
{
    QStringList checked = m_sweep.choicesOf(m_parameter);
    checked.removeIf([this](const QString& word) { return !m_members.at(word)->isChecked(); });
    if (checked.size() > 1)
        m_sweep.replace({&m_parameter, checked});
    else
        refresh();
}

void VariationEditor::refresh()
{
    const Variation* const variation = m_sweep.variationOf(m_parameter);
    setVisible(variation != nullptr);
    if (variation == nullptr)
        return;
    const QStringList choices = m_sweep.choicesOf(m_parameter);
    for (const auto& [word, member] : m_members) {
        member->setVisible(choices.contains(word));
        member->setChecked(variation->values.contains(word));
    }
    const QStringList& stops = m_parameter.domain.stops;
    for (int row = 0; row < 2 && !stops.isEmpty(); ++row) {
        const QString value = row == 0 ? variation->values.first() : variation->values.last();
        const auto stop =
            std::ranges::find(stops, value.toDouble(), [](const QString& each) { return each.toDouble(); });
        const QSignalBlocker blocker(m_ends.at(row).slider);
        m_ends.at(row).slider->setValue(static_cast<int>(stop - stops.begin()));
        m_ends.at(row).value->setText(value);
    }
}

QAbstractButton* createVaryButton(const Parameter& parameter, SweepController& sweep)
{
    QToolButton* const button = iconButton(
        "move-horizontal", fill(VariationEditor::tr("Vary “%1” in a sweep"), parameter.label.translated()));
    button->setObjectName("vary-" + parameter.key);
    button->setCheckable(true);
    const auto refresh = [button, &parameter, &sweep] {
        const bool isVaried = sweep.variationOf(parameter) != nullptr;
        button->setEnabled(isVaried || sweep.offers(parameter));
        button->setChecked(isVaried);
        button->setIcon(iconNamed("move-horizontal", isVaried ? Role::Accent : Role::Hint));
    };
    QObject::connect(button, &QToolButton::clicked, &sweep,
                     [&parameter, &sweep](bool isChecked) { sweep.setVaried(parameter, isChecked); });
    QObject::connect(&sweep, &SweepController::variationsChanged, button, refresh);
    refresh();
    return button;
}

} // namespace headroom
