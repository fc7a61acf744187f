#include "widgets/parameters/model_page.h"

#include "core/tasks/parameters/parameter_table.h"
#include "widgets/anchors/anchor_editor.h"
#include "widgets/keypoints/keypoint_editor.h"
#include "widgets/parameters/choice_list.h"
#include "widgets/parameters/effect_preview.h"
#include "widgets/parameters/parameter_form.h"
#include "widgets/parameters/plan_panel.h"
#include "widgets/parameters/time_card.h"
#include "widgets/sweep/variation_editor.h"
#include "widgets/theme/theme.h"

#include <QGridLayout>
#include <QTabWidget>

namespace headroom {

ModelPage::ModelPage(Project& project, Forecaster& forecaster, SweepController& sweep,
                     const QList<QAction*>& tools, QWidget* lrFinder)
    : m_form(new ParameterForm(project, forecaster, tools)), m_anchors(new AnchorEditor(project, forecaster)),
      m_keypoints(new KeypointEditor(project, forecaster)), m_time(new TimeCard(project, forecaster))
{
    for (const Parameter& each : parameters()) {
        if (VariationEditor::suits(each)) {
            m_form->addTool(each.key, createVaryButton(each, sweep));
            m_form->attach(each.key, new VariationEditor(each, sweep));
        }
    }
    m_form->attach("lr", lrFinder);
    auto* const plan = new PlanPanel(forecaster, m_time);
    auto* const views = new QTabWidget;
    views->setObjectName("modelViews");
    views->setDocumentMode(true);
    views->setTabBarAutoHide(true);
    views->addTab(new EffectPreview(project, forecaster), tr("Preview"));
    for (QWidget* const view : std::initializer_list<QWidget*>{m_anchors, m_keypoints}) {
        view->setParent(views);
        view->hide();
    }
    connect(plan, &PlanPanel::limitRequested, m_form, &ParameterForm::reveal);
    connect(plan, &PlanPanel::adviceChosen, this, &ModelPage::adviceChosen);
    connect(&forecaster, &Forecaster::changed, this, [this, views, &forecaster] {
        const std::optional<Forecast>& forecast = forecaster.forecast();
        const auto offer = [views](QWidget* view, const QString& title, bool applies) {
            if (!applies)
                views->removeTab(views->indexOf(view));
            else if (views->indexOf(view) < 0)
                views->addTab(view, title);
        };
        offer(m_anchors, tr("Anchors"), forecast && !forecast->objects.empty());
        offer(m_keypoints, tr("Keypoints"), forecast && forecast->recipe.labels().classesAreKeypoints);
    });

    auto* const layout = new QHBoxLayout(this);
    layout->setSpacing(spacing::wide);
    for (QWidget* const side : std::initializer_list<QWidget*>{m_form, plan}) {
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        side->setMinimumWidth(fontMetrics().averageCharWidth() * 36);
        side->setMaximumWidth(fontMetrics().averageCharWidth() * 56);
    }
    views->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(m_form, 3);
    auto* const middle = new QVBoxLayout;
    middle->addWidget(views, 1);
    middle->addWidget(new ChoiceList(forecaster));
    layout->addLayout(middle, 5);
    layout->addWidget(plan, 3);
}

void ModelPage::setLocked(bool isLocked)
{
    m_form->setLocked(isLocked);
    m_time->setEnabled(!isLocked);
    m_anchors->setEnabled(!isLocked);
    m_keypoints->setEnabled(!isLocked);
}

} // namespace headroom
