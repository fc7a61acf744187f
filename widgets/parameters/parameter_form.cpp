#include "widgets/parameters/parameter_form.h"

#include "core/base/text.h"
#include "widgets/common/cards.h"
#include "widgets/parameters/parameter_row.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QShortcut>
#include <QTimer>
namespace headroom {

namespace {

/// The recipe's settings, with the plan's choices for the machine.
Settings resolvedBy(const Forecast& forecast)
{
    const Plan& plan = forecast.plan;
    Settings settings = forecast.recipe.settings;
    settings.device.resolve({forecast.deviceProfile.accelerator->backend().cudaIndex});
    if (!forecast.deviceProfile.isPreset)
        settings.memory.resolve(plan.host.budget / MiB * MiB);
    if (plan.gpu)
        settings.gpuMemory.resolve(plan.gpu->budget / MiB * MiB);
    settings.microBatch.resolve(plan.microBatching.microBatch);
    settings.recompute.resolve(plan.microBatching.checkpointedBlocks > 0);
    settings.workers.resolve(plan.workers);
    return settings;
}

} // namespace

ParameterForm::ParameterForm(Project& project, const Forecaster& forecaster, const QList<QAction*>& tools)
    : m_forecaster(forecaster), m_search(searchField(tr("Search the settings"))), m_scroller(new QScrollArea),
      m_helpTitle(lineLabel({}, Type::Strong)), m_help(hintLabel({}, Type::Caption))
{
    m_search->setObjectName("settingSearch");
    auto* const top = new QHBoxLayout;
    top->setSpacing(0);
    top->addWidget(m_search, 1);
    top->addSpacing(spacing::tight);
    for (QAction* const action : tools) {
        auto* const button = new QToolButton;
        button->setDefaultAction(action);
        top->addWidget(button);
    }

    m_scroller->setAccessibleName(tr("Parameters"));
    m_scroller->setWidget(createRows(project));
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_scroller, 1);
    layout->addWidget(createHelp());

    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search,
            qOverload<>(&QWidget::setFocus));
    connect(m_search, &QLineEdit::textChanged, this, &ParameterForm::filterRows);
    connect(&project, &Project::settingsChanged, this, &ParameterForm::refresh);
    connect(&forecaster, &Forecaster::changed, this, &ParameterForm::refresh);
    connect(&forecaster, &Forecaster::effectsChanged, this, [this] {
        for (ParameterRow* const row : m_rows)
            row->showEffect(m_forecaster.effectOf(row->parameter()));
    });
    refresh();
}

void ParameterForm::attach(const QString& key, QWidget* widget)
{
    findChild<ParameterRow*>(key)->attach(widget);
}

void ParameterForm::addTool(const QString& key, QWidget* tool)
{
    findChild<ParameterRow*>(key)->addTool(tool);
}

void ParameterForm::setLocked(bool isLocked)
{
    for (ParameterRow* const row : m_rows)
        row->setEnabled(!isLocked || row->parameter().fixedFor == Lifetime::Step);
}

void ParameterForm::reveal(const QString& key)
{
    m_search->clear();
    if (const auto heading = m_headings.find(parameter(key).section); heading != m_headings.end())
        heading->second->setChecked(true);
    auto* const row = findChild<ParameterRow*>(key);
    row->setFocus();
    // The row has its place once the layout has taken in the unfolded section.
    QTimer::singleShot(0, row,
                       [this, row] { m_scroller->ensureWidgetVisible(row, 0, m_scroller->height() / 2); });
}

QWidget* ParameterForm::createRows(Project& project)
{
    auto* const content = new QWidget;
    auto* const form = new QVBoxLayout(content);
    form->setContentsMargins(0, 0, spacing::tight, 0);
    form->setSpacing(0);
    for (const Parameter& each : parameters()) {
        if (each.section != &sections::essentials && !m_headings.contains(each.section))
            form->addWidget(m_headings[each.section] = createHeading());
        ParameterRow* const row = m_rows.emplace_back(new ParameterRow(each, project));
        form->addWidget(row);
        const QString title = each.label.translated();
        connect(row, &ParameterRow::attended, this,
                [this, row, title] { explain(title, row->explanation()); });
        connect(row, &ParameterRow::refused, this,
                [this, title](const QString& reason) { explain(title, reason, Role::Error); });
    }
    form->addStretch();
    return content;
}

QToolButton* ParameterForm::createHeading() const
{
    auto* const heading = new QToolButton;
    heading->setFont(fontOf(Type::Strong));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setCheckable(true);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(heading, &QToolButton::toggled, this, &ParameterForm::filterRows);
    return heading;
}

QWidget* ParameterForm::createHelp()
{
    m_help->setObjectName("settingHelp");
    m_help->setAlignment(Qt::AlignTop);
    // The height is fixed, so that the rows stay under the pointer.
    m_help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_help->setFixedHeight(7 * m_help->fontMetrics().lineSpacing());
    auto* const card = new Card;
    auto* const layout = new QVBoxLayout(card);
    layout->setContentsMargins({spacing::wide, spacing::normal, spacing::normal, spacing::tight});
    layout->setSpacing(2);
    layout->addWidget(m_helpTitle);
    layout->addWidget(m_help);
    explain(tr("The automatic values suit most data"),
            tr("Point at a setting to read what it does. The figure beside a slider is what its next step "
               "would do to the memory."));
    return card;
}

void ParameterForm::refresh()
{
    const std::optional<Forecast>& forecast = m_forecaster.forecast();
    const Settings resolved = forecast ? resolvedBy(*forecast) : Settings();
    for (ParameterRow* const row : m_rows) {
        row->refresh(forecast ? &resolved : nullptr);
        row->setBasis(forecast && shapesNetwork(row->parameter().key) ? forecast->chosen.network : Changes());
        if (forecast && row->parameter().text(resolved) == "native")
            row->placeSliderAt(QString::number(forecast->nativeSide));
    }
    filterRows();
}

void ParameterForm::filterRows()
{
    const QString words = m_search->text().trimmed();
    std::map<const Text*, int> offered;
    std::map<const Text*, int> changed;
    for (ParameterRow* const row : m_rows) {
        const Text* const section = row->parameter().section;
        const bool isOffered = row->applies() && row->mentions(words);
        // The machine's settings carry over from one dataset to the next, so they are never folded away.
        const bool isUnfolded = !words.isEmpty() || !m_headings.contains(section) ||
                                m_headings[section]->isChecked() ||
                                (section == &sections::machine && row->isChanged());
        row->setVisible(isOffered && isUnfolded);
        offered[section] += isOffered ? 1 : 0;
        changed[section] += isOffered && row->isChanged() ? 1 : 0;
    }
    for (const auto& [section, heading] : m_headings) {
        heading->setVisible(offered[section] > 0);
        heading->setIcon(iconNamed(
            heading->isChecked() || !words.isEmpty() ? "chevron-down" : "chevron-right", Role::Hint));
        heading->setText(changed[section] == 0
                             ? section->translated()
                             : fill(tr("%1 (%2 set)"), section->translated(), changed[section]));
    }
}

void ParameterForm::explain(const QString& title, const QString& text, Role role)
{
    m_helpTitle->setText(title);
    m_help->setText(text);
    m_help->setToolTip(plainToolTip(text));
    setTextRole(m_help, role);
}

} // namespace headroom
