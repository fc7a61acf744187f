#include "widgets/sweep/sweep_form.h"

#include "core/base/text.h"
#include "core/tasks/parameters/parameter_table.h"
#include "widgets/common/cards.h"
#include "widgets/sweep/variation_editor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QScrollArea>

namespace headroom {

SweepForm::SweepForm(SweepController& sweep)
    : m_sweep(sweep), m_guidance(hintLabel()), m_suggest(new QPushButton(tr("Tune for me"))),
      m_add(new QPushButton(tr("Vary…"))), m_time(new QComboBox),
      m_start(primaryButton(tr("Start the sweep")))
{
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_guidance);
    layout->addLayout(createButtons());
    layout->addWidget(createCards(), 1);
    connect(&sweep, &SweepController::variationsChanged, this, &SweepForm::refresh);
    refresh();
}

QLayout* SweepForm::createButtons()
{
    m_suggest->setObjectName("tuneForMe");
    m_suggest->setToolTip(tr("Chooses the few settings that matter most for this task."));
    m_start->setObjectName("startSweep");
    m_time->setObjectName("sweepTime");
    m_time->setAccessibleName(tr("Time for the sweep"));
    for (const int minutes : {2, 5, 10, 20, 60, 120, 240, 480, 720})
        m_time->addItem(formatDuration(std::chrono::minutes(minutes)), 60 * minutes);
    m_time->setCurrentIndex(m_time->findData(60 * 20));
    m_add->setMenu(new QMenu(m_add));
    connect(m_add->menu(), &QMenu::aboutToShow, this, [this] {
        m_add->menu()->clear();
        for (const Parameter& each : parameters()) {
            if (m_sweep.offers(each) && m_sweep.variationOf(each) == nullptr)
                m_add->menu()->addAction(each.label.translated(), this,
                                         [this, &each] { m_sweep.setVaried(each, true); });
        }
    });
    connect(m_suggest, &QPushButton::clicked, &m_sweep, &SweepController::suggest);
    connect(m_start, &QPushButton::clicked, this,
            [this] { m_sweep.start(std::chrono::seconds(m_time->currentData().toInt())); });

    auto* const row = new QHBoxLayout;
    row->addWidget(m_suggest);
    row->addWidget(m_add);
    row->addStretch();
    row->addWidget(new QLabel(m_time->accessibleName()));
    row->addWidget(m_time);
    row->addWidget(m_start);
    return row;
}

QWidget* SweepForm::createCards()
{
    auto* const content = new QWidget;
    auto* const column = new QVBoxLayout(content);
    column->setContentsMargins({});
    for (const Parameter& each : parameters()) {
        if (!VariationEditor::suits(each))
            continue;
        QToolButton* const remove = iconButton("x", fill(tr("Do not vary “%1”"), each.label.translated()));
        connect(remove, &QToolButton::clicked, this, [this, &each] { m_sweep.setVaried(each, false); });
        auto* const words = new QVBoxLayout;
        words->setSpacing(2);
        words->addWidget(textLabel(each.label.translated(), Type::Strong));
        words->addWidget(hintLabel(each.help.translated(), Type::Caption), 1, Qt::AlignTop);
        auto* const row = new QHBoxLayout(m_cards[&each] = new Card);
        row->addLayout(words, 1);
        row->addWidget(new VariationEditor(each, m_sweep), 1);
        row->addWidget(remove, 0, Qt::AlignTop);
        column->addWidget(m_cards[&each]);
    }
    column->addStretch(1);
    auto* const scroller = new QScrollArea;
    scroller->setAccessibleName(tr("What the sweep varies"));
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    return scroller;
}

void SweepForm::refresh()
{
    const bool hasModel = m_sweep.offers(parameter("lr"));
    m_guidance->setText(
        hasModel
            ? tr("A sweep tries many settings briefly, and trains the better ones on. All else is as on the "
                 "Model page. It goes on when the window is closed.")
            : tr("A sweep searches for the best settings. Open a dataset first."));
    m_suggest->setEnabled(hasModel);
    m_add->setEnabled(hasModel);
    m_start->setEnabled(m_sweep.canStart());
    for (const auto& [varied, card] : m_cards)
        card->setVisible(m_sweep.variationOf(*varied) != nullptr);
}

} // namespace headroom
