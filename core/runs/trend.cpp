#include "core/runs/trend.h"

#include "core/base/text.h"

#include <numeric>
namespace headroom {

namespace {

/// Fewer steps than this say more about their batches than about the model.
constexpr std::size_t minWindow = 20;

double meanOf(std::span<const double> values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// The mean loss over the window of steps that ends with `step`.
double lossAt(std::span<const double> losses, std::size_t step)
{
    const std::size_t end = std::clamp<std::size_t>(step, 1, losses.size());
    return meanOf(losses.first(end).last(std::min(end, std::max(losses.size() / 20, minWindow))));
}

bool diverges(std::span<const double> losses)
{
    // Mixed precision skips a few steps that overflow, and recovers.
    const auto isLost = [](double loss) { return !std::isfinite(loss); };
    if (losses.size() >= 5 && std::ranges::all_of(losses.last(5), isLost))
        return true;
    if (losses.size() < 2 * minWindow)
        return false;
    // The first step shows the loss of a model that knows nothing. Against that, a loss near zero may double
    // without meaning anything.
    double lowest = losses.front();
    for (std::size_t step = minWindow; step <= losses.size(); step += std::max(losses.size() / 20, minWindow))
        lowest = std::min(lowest, lossAt(losses, step));
    const double latest = lossAt(losses, losses.size());
    return latest > 2 * lowest && latest - lowest > losses.front() / 4;
}

/// The validation loss has stayed well above its lowest while the training loss went on falling, and the
/// score has gained nothing. A model that only grows overconfident still improves its score.
bool overfits(std::span<const double> losses, std::span<const Validation> validations)
{
    constexpr std::size_t recent = 3;
    if (validations.size() <= recent)
        return false;
    const auto earlier = validations.first(validations.size() - recent);
    const Validation& lowest = *std::ranges::min_element(earlier, {}, &Validation::loss);
    const double bestMerit = std::ranges::max_element(earlier, {}, &Validation::merit)->merit();
    return std::ranges::all_of(validations.last(recent),
                               [&](const Validation& each) {
                                   return each.loss > 1.15 * lowest.loss && each.merit() <= bestMerit;
                               }) &&
           lossAt(losses, losses.size()) < 0.9 * lossAt(losses, lowest.step);
}

/// The last quarter of the validations has raised the best score by 1%, or lowered the lowest loss by 5%.
bool improves(std::span<const Validation> validations)
{
    const auto earlier = validations.first(validations.size() - divideUp(validations.size(), std::size_t{4}));
    const auto bestMerit = [](std::span<const Validation> some) {
        return std::ranges::max_element(some, {}, &Validation::merit)->merit();
    };
    const auto lowestLoss = [](std::span<const Validation> some) {
        return std::ranges::min_element(some, {}, &Validation::loss)->loss;
    };
    return bestMerit(validations) - bestMerit(earlier) > 0.01 * std::abs(bestMerit(earlier)) ||
           lowestLoss(validations) < 0.95 * lowestLoss(earlier);
}

} // namespace

Trend trendOf(std::span<const double> losses, std::span<const Validation> validations)
{
    if (diverges(losses))
        return Trend::Diverging;
    if (losses.empty() || validations.size() < 3)
        return Trend::TooEarly;
    if (overfits(losses, validations))
        return Trend::Overfitting;
    return improves(validations) ? Trend::Improving : Trend::Plateau;
}

Trend trendOf(const History& history)
{
    std::vector<double> losses(history.steps.size());
    std::ranges::transform(history.steps, losses.begin(), &StepRecord::loss);
    return trendOf(losses, history.validations);
}

QString nameOf(Trend trend)
{
    return std::array{"too-early", "improving", "plateau", "overfitting", "diverging"}.at(
        static_cast<std::size_t>(trend));
}

QString describe(Trend trend)
{
    return std::array{
        Tr::tr("It takes three validations to tell how the run is going."),
        Tr::tr("The model is still improving on the validation images."),
        Tr::tr("The validation score has levelled off."),
        Tr::tr("The model is overfitting: it improves on the training images, and gets worse on others."),
        Tr::tr("The run is diverging: its loss has risen, as it does when the learning rate is too high.")}
        .at(static_cast<std::size_t>(trend));
}

Changes remedyFor(Trend trend, const Recipe& recipe)
{
    const Settings& settings = recipe.settings;
    const auto doubled = [](double value, double least, double most) {
        return QString::number(std::max(value, std::clamp(2 * value, least, most)));
    };
    switch (trend) {
    case Trend::Diverging:
        return {{"lr", QString::number(*settings.learningRate / 10, 'g', 2)}};
    case Trend::Overfitting:
        return {{"shift", doubled(*settings.shift, 0.1, 0.25)},
                {"zoom", doubled(*settings.zoom, 0.2, 0.5)},
                {"brightness", doubled(*settings.brightness, 0.2, 0.5)}};
    case Trend::Improving:
        if (recipe.hasLastFit())
            return {{"steps", QString::number(2 * recipe.totalSteps())},
                    {"last_fit", QString::number(2 * *settings.lastFit)}};
        if (settings.steps > 0)
            return {{"steps", QString::number(2 * settings.steps)}};
        return {{"epochs", QString::number(2 * *settings.epochs)}};
    case Trend::TooEarly:
    case Trend::Plateau:
        break;
    }
    return {};
}

} // namespace headroom
