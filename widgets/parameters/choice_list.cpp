#include "widgets/parameters/choice_list.h"

#include "widgets/feedback/message.h"

#include <QBoxLayout>

namespace headroom {

ChoiceList::ChoiceList(const Forecaster& forecaster)
{
    QLabel* const warnings = textLabel({}, Type::Caption);
    setTextRole(warnings, Role::Warning);
    QLabel* const reasons = textLabel({}, Type::Caption);
    reasons->setObjectName("choices");
    auto* const layout = new QVBoxLayout(this);
    layout->setSpacing(spacing::tight);
    layout->addWidget(lineLabel(tr("Chosen for your data"), Type::Strong));
    layout->addWidget(warnings);
    layout->addWidget(reasons);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hide();

    connect(&forecaster, &Forecaster::changed, this, [this, warnings, reasons, &forecaster] {
        const std::optional<Forecast>& forecast = forecaster.forecast();
        const AutoSettings chosen = forecast ? forecast->chosen : AutoSettings();
        const auto show = [](QLabel* label, const auto& entries) {
            QStringList lines;
            for (const auto& entry : entries)
                lines.append("• " + inWindowWords(entry.text));
            label->setText(lines.join('\n'));
            label->setVisible(!lines.isEmpty());
        };
        show(warnings, chosen.warnings);
        show(reasons, chosen.choices);
        setVisible(!chosen.choices.empty());
    });
}

} // namespace headroom
