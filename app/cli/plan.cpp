#include "app/cli/replies.h"
#include "core/base/text.h"
#include "core/datasets/problem_notices.h"
#include "core/io/files.h"
#include "core/planning/planned_run.h"
#include "core/planning/stages.h"
#include "core/planning/time_plan.h"
#include "core/system/pages.h"
#include "core/tasks/data_source.h"
#include "core/tasks/detect/anchor_fit.h"
#include "core/tasks/detect/box_settings.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {

namespace {

QString poolText(const QString& title, const Pool& pool)
{
    QList<QStringList> rows;
    for (const Part part : allParts) {
        if (pool.parts[part] > 0)
            rows.append({titleOf(part), formatBytes(pool.parts[part]).rightJustified(9)});
    }
    return fill(Tr::tr("%1: %2 of %3"), title, formatBytes(pool.peak()), formatBytes(pool.budget)) + '\n' +
           tabulate(rows);
}

void describeAnchors(Reply& reply, const Recipe& recipe, const Dataset& dataset)
{
    const QStringList& classes = recipe.profile.classes;
    const Boxes objects = objectsAtTrainingSize(dataset, recipe.framing);
    const auto coveredFractions =
        fractionByClass(coveredBy(anchorRuleOf(recipe).levelsOf(anchorsOf(recipe)), objects), objects,
                        static_cast<int>(classes.size()));
    QJsonObject coverage;
    QList<QStringList> rows;
    for (int index = 0; index < classes.size(); ++index) {
        if (const std::optional<double> fraction = coveredFractions[index]) {
            coverage[classes[index]] = *fraction;
            rows.append({classes[index], fill("%1%", cvFloor(100 * *fraction))});
        }
    }
    const QString scales = parameter("anchor_scales").text(recipe.settings);
    const QString ratios = parameter("anchor_ratios").text(recipe.settings);
    reply.json["anchors"] = QJsonObject{{"scales", scales}, {"ratios", ratios}, {"coverage", coverage}};
    reply.text +=
        fill(Tr::tr("anchor_scales=%1 anchor_ratios=%2 cover:"), scales, ratios) + '\n' + tabulate(rows);
}

void describeChoices(Reply& reply, const AutoSettings& chosen)
{
    QJsonArray choices;
    for (const Suggestion& choice : chosen.choices) {
        choices.append(QJsonObject{{"text", choice.text}, {"set", jsonOf(choice.changes)}});
        reply.text += fill("  %1\n      %2\n", assignmentsOf(choice.changes), choice.text);
    }
    reply.json["choices"] = choices;
}

void describeDuration(Reply& reply, const Recipe& recipe, const TimePlan& timePlan,
                      const Circumstances& circumstances, Console& console)
try {
    const std::chrono::duration<double> duration(timePlan.secondsFor(recipe, circumstances.speedOf(recipe)));
    reply.json["seconds"] = duration.count();
    reply.json["work"] = timePlan.toJson();
    reply.text += fill(Tr::tr("Its %Ln steps take about %1.", nullptr, static_cast<int>(recipe.totalSteps())),
                       formatDuration(duration)) +
                  '\n';
} catch (const Error& error) {
    console.report({Notice::Kind::Device, messageOf(error)}); // The plan for the memory holds all the same.
}

Reply plan(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    Settings settings = arguments.settings(invocation.console.warningHandler());
    const Dataset dataset = openDataset(
        dataSourceOf(settings), invocation.console.monitor(Tr::tr("Reading images:"), invocation.stop));
    std::ranges::for_each(summaryOf(dataset.problems), invocation.console.warningHandler());
    followChanges(arguments.settingsBeforeOverrides().value_or(settings), settings, dataset);
    trimHeap();
    const auto [deviceProfile, chosen, recipe, plan] = planRun(
        settings, dataset,
        arguments.has("for") ? presetDevice(arguments.value("for"), settings) : openDevice(settings.device),
        invocation.stop);
    const Circumstances circumstances = Circumstances::of(settings, deviceProfile, invocation.stop);
    settings = chosen.settings;
    std::ranges::for_each(chosen.warnings, invocation.console.warningHandler());
    std::ranges::for_each(noticesAbout(recipe, deviceProfile), invocation.console.warningHandler());
    const std::int64_t parameters = nn::countParameters(recipe.graph());

    Reply reply{plan.toJson(),
                fill(Tr::tr("%1 (%2 parameters) at %3×%4, on %5"),
                     QString::fromUtf8((*recipe.settings.model)->name), formatCount(parameters),
                     recipe.framing.canvas.width, recipe.framing.canvas.height, deviceProfile.name) +
                    '\n'};
    reply.json["parameters"] = jsonInteger(parameters);
    reply.json["stages"] = jsonOf(stagesOf(recipe.graph(), recipe.framing.canvas, plan));
    reply.json["device"] = deviceProfile.name;
    describeChoices(reply, chosen);
    if (recipe.model().anchorRule != nullptr)
        describeAnchors(reply, recipe, dataset);

    std::vector<Advice> advice;
    QJsonArray warnings;
    for (const Advice& concern : chosen.keepingNetwork(concernsAbout(settings, recipe, dataset))) {
        invocation.console.report(concern.toNotice());
        warnings.append(concern.describe());
        if (const auto planned = ifItFits(concern, settings, dataset, deviceProfile);
            planned && !concern.changes.empty())
            advice.push_back(*planned);
    }
    reply.json["warnings"] = warnings;
    reply.json["advice"] = jsonOf(advice);
    if (!deviceProfile.isPreset || deviceProfile.sharesMemory() || !settings.memory.isAuto())
        reply.text += poolText(deviceProfile.sharesMemory() ? Tr::tr("Shared memory") : Tr::tr("Host memory"),
                               plan.host);
    if (plan.gpu)
        reply.text += poolText(Tr::tr("GPU memory"), *plan.gpu);
    if (plan.isEstimate)
        reply.text +=
            Tr::tr("This is an estimate. On the machine itself, CUDA is started and measured first.") + '\n';
    reply.json["steps"] = jsonInteger(recipe.totalSteps());
    reply.json["seconds"] = QJsonValue();
    if (!deviceProfile.isPreset)
        describeDuration(reply, recipe, {recipe, dataset, plan}, circumstances, invocation.console);
    if (plan.fits()) {
        reply.text +=
            fill(Tr::tr("It fits, with %1."), plan.describeMicroBatching(*recipe.settings.batch)) + '\n';
        return reply;
    }
    advice = chosen.keepingNetwork(advise(settings, dataset, deviceProfile, plan, invocation.stop));
    const QString explanation = explainShortage(plan, deviceProfile, plan.fullestPhase);
    reply.json["advice"] = jsonOf(advice);
    reply.json["explanation"] = explanation;
    reply.text += fill(Tr::tr("It does not fit. %1"), explanation) + '\n' + textOf(advice);
    reply.status = ExitStatus::DoesNotFit;
    return reply;
}

} // namespace

Command planCommand()
{
    return {.name = "plan",
            .usage = "[CONFIG.yaml] [key=value ...] [--for MACHINE]",
            .summary = Tr::tr("Tells how long a run takes, and whether it fits here or on a machine such as "
                              "orin-nano-8gb or gpu-4gb."),
            .valueOptions = {"for"},
            .run = plan};
}

} // namespace headroom
