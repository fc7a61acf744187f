#include "widgets/training/tuning_bar.h"

#include "core/base/text.h"
#include "core/tasks/parameters/parameter_table.h"
#include "widgets/common/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace headroom {

TuningBar::TuningBar(Project& project, const RunController& controller)
    : m_project(project), m_controller(controller)
{
    auto* const layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    for (const char* const key : {"lr", "epochs", "steps", "memory", "gpu_memory"}) {
        const Parameter& each = parameter(key);
        const Field field{&each, lineLabel(each.label.translated(), Type::Caption, Role::Hint),
                          new QLineEdit};
        field.label->setBuddy(field.edit);
        setTextRole(field.edit, Role::Text);
        field.edit->setObjectName(each.key + "Now");
        field.edit->setToolTip(plainToolTip(each.help.translated() + '\n' +
                                            tr("Press Enter to change it while the run trains.")));
        layout->addWidget(field.label, 0, static_cast<int>(m_fields.size()));
        layout->addWidget(field.edit, 1, static_cast<int>(m_fields.size()));
        connect(field.edit, &QLineEdit::editingFinished, this, [this, field] { commit(field); });
        m_fields.push_back(field);
    }
    connect(&project, &Project::settingsChanged, this, &TuningBar::refresh);
    connect(&controller, &RunController::stateChanged, this, &TuningBar::refresh);
    connect(&controller, &RunController::caughtUp, this, &TuningBar::refresh);
    connect(&controller, &RunController::eventReceived, this, [this](const TrainingEvent& event) {
        if (const auto* const reading = std::get_if<MemoryReading>(&event))
            m_hasGpu = reading->gpuBudget.has_value();
    });
    refresh();
}

void TuningBar::commit(const Field& field)
{
    if (!field.edit->isModified())
        return;
    field.edit->setModified(false);
    try {
        m_project.edit(*field.parameter,
                       field.edit->text().isEmpty() ? field.parameter->defaultText : field.edit->text());
    } catch (const InputError& error) {
        emit failed(messageOf(error));
    }
    refresh();
}

void TuningBar::refresh()
{
    const std::optional<Recipe>& recipe = m_controller.recipe();
    const Settings& settings = m_project.settings();
    const bool goesBySteps =
        settings.steps > 0 || (recipe && recipe->settings.steps > 0 && settings.epochs.isAuto());
    for (const auto& [parameter, label, edit] : m_fields) {
        const bool applies = (parameter->key != "steps" || goesBySteps) &&
                             (parameter->key != "epochs" || !goesBySteps) &&
                             (parameter->key != "gpu_memory" || m_hasGpu);
        label->setVisible(applies);
        edit->setVisible(applies);
        const QString actual = parameter->text(recipe ? recipe->settings : settings);
        edit->setPlaceholderText(actual == "auto" ? tr("auto") : fill(tr("auto: %1"), actual));
        const bool isChosen = parameter->text(settings) == parameter->defaultText;
        const QString value = isChosen ? QString() : parameter->text(settings);
        if (!edit->isModified() && edit->text() != value) // What is being typed is left alone.
            edit->setText(value);
    }
}

} // namespace headroom
