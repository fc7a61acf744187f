#include "core/training/lr_finder.h"

#include "core/base/text.h"
#include "core/datasets/problem_notices.h"
#include "core/inference/threads.h"
#include "core/tasks/data_source.h"
#include "core/training/grad_scaler.h"
#include "core/training/gradient_step.h"
#include "core/training/launch_steps.h"
#include "core/training/preparation.h"

namespace headroom {
namespace {

/// SGD does not normalise its steps as Adam does, and takes rates that are about ten times as high.
double learningRateAt(int step, nn::OptimizerKind optimizer)
{
    const double first = optimizer == nn::OptimizerKind::Sgd ? 1e-4 : 1e-5;
    return first * std::pow(rangeTestSpan, (step - 1.0) / (rangeTestSteps - 1));
}

class RangeTest {
public:
    RangeTest(const Preparation& preparation, const Dataset& dataset, const Sensors& sensors,
              std::stop_token stop, const EventSink& sink)
        : m_recipe(preparation.recipe), m_stop(std::move(stop)), m_reporter(sink, Clock::steady()),
          m_dataLoader(m_recipe, dataset, preparation.plan,
                       std::bind_front(&Reporter::warnOnce, &m_reporter)),
          m_governor(m_recipe, dataset, preparation.deviceProfile, preparation.plan, sensors, m_reporter)
    {
        m_governor.setOnReplan(std::bind_front(&DataLoader::follow, &m_dataLoader));
        m_learner = m_governor.retryOnOom(Phase::Loading, m_stop, [&](const std::stop_token&) {
            return std::make_unique<Learner>(m_recipe, m_governor.deviceProfile());
        });
        if (const std::optional<Notice> origin = m_learner->initialize(dataset))
            m_reporter.report(*origin);
    }

    LrCurve run()
    {
        LrCurve curve;
        for (int step = 1; step <= rangeTestSteps && !curve.hasDiverged(); ++step) {
            const nn::StepResult result = computeGradients(step);
            if (!result.isFinite())
                break;
            const double learningRate = learningRateAt(step, m_recipe.settings.optimizer);
            m_learner->update(result, learningRate, step);
            curve.add({learningRate, result.loss()});
            m_reporter.report(StepDone{{step, result.loss(), learningRate}, m_reporter.seconds()});
            if (step == 1 && m_governor.deviceProfile().accelerator->backend().isAsynchronous)
                m_governor.correctByMeasurement();
        }
        return curve;
    }

private:
    /// Lowers the loss scale until the gradients are finite, or no scale can make them so.
    nn::StepResult computeGradients(int step)
    {
        for (GradScaler scaler(m_lossScale);; scaler.backOff()) {
            nn::StepResult result = GradientStep{*m_learner, m_dataLoader, m_governor, m_alone}.compute(
                step, scaler.scale(), m_stop);
            if (result.isFinite() || !scaler.canBackOff(result.loss()))
                return result;
        }
    }

    const Recipe& m_recipe;
    std::stop_token m_stop;
    double m_lossScale = GradScaler::initialScale(*m_recipe.settings.precision);
    Collective m_alone;
    Reporter m_reporter;
    DataLoader m_dataLoader;
    TrainingGovernor m_governor;
    std::unique_ptr<Learner> m_learner; // It is destroyed before the governor, which then frees its pages.
};

} // namespace

LrCurve findLearningRate(const Settings& settings, const std::optional<Settings>& overridden,
                         const std::stop_token& stop, const EventSink& sink, const Sensors& sensors)
{
    RunControl control;
    const std::stop_callback onStop(stop, [&] { control.pause.request_stop(); });
    const Dataset dataset = openDataset(dataSourceOf(settings), monitorFor(control, sink));
    std::ranges::for_each(summaryOf(dataset.problems), sink);
    Preparation preparation = prepare(settings, overridden, dataset, sensors, Collective(), control, sink);
    std::ranges::for_each(preparation.notices, sink);
    if (const Plan& plan = preparation.plan; !plan.mayStart())
        throw OutOfMemoryError(explainShortage(plan, preparation.deviceProfile, plan.fullestPhase));
    // The test has a length of its own, and must not reach the validation images of a last fit.
    preparation.recipe.settings.steps = rangeTestSteps;
    preparation.recipe.settings.lastFit = 0;
    useThreads(settings.threads);
    return RangeTest(preparation, dataset, sensors, stop, sink).run();
}

Notice noSuggestionNotice()
{
    return {Notice::Kind::Settings,
            Tr::tr("The loss did not fall clearly at any rate, so none is suggested. Keep the automatic "
                   "rate, or test again with a larger batch.")};
}

} // namespace headroom
