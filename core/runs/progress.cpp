#include "core/runs/progress.h"

#include "core/io/files.h"

namespace headroom {

namespace {

/// JSON stores a non-finite number as null, which is read back as NaN.
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

QJsonValue validationJson(const std::optional<Validation>& validation)
{
    if (!validation)
        return {};
    return QJsonObject{{"step", jsonInteger(validation->step)},
                       {"val_loss", validation->loss},
                       {"score", validation->score},
                       {"score_is_error", validation->scoreIsError},
                       {"metrics", validation->metrics.toJson()}};
}

std::optional<Validation> validationFrom(const QJsonValue& json)
{
    if (!json.isObject())
        return std::nullopt;
    return Validation{json["step"].toInteger(), json["val_loss"].toDouble(notANumber),
                      json["score"].toDouble(), Metrics::fromJson(json["metrics"].toObject()),
                      json["score_is_error"].toBool()};
}

} // namespace

bool Progress::record(const Validation& validation)
{
    const bool isFinite = std::isfinite(validation.loss);
    validationsWithoutImprovement =
        isFinite && (!best || validation.merit() > best->merit()) ? 0 : validationsWithoutImprovement + 1;
    latest = validation;
    const bool isBest = isFinite && (!best || validation.beats(*best));
    if (isBest)
        best = validation;
    return isBest;
}

void Progress::forgetScores()
{
    best.reset();
    validationsWithoutImprovement = 0;
    dataChangedAfter = step;
}

QJsonObject Progress::toJson() const
{
    return {{"step", jsonInteger(step)},
            {"updates", jsonInteger(updates)},
            {"loss", loss},
            {"loss_scale", lossScale},
            {"seconds", seconds},
            {"latest", validationJson(latest)},
            {"best", validationJson(best)},
            {"validations_without_gain", validationsWithoutImprovement},
            {"data_changed_after", jsonInteger(dataChangedAfter)},
            {"peak_bytes", jsonInteger(peakBytes)}};
}

Progress Progress::fromJson(const QJsonObject& json)
{
    return {.step = json["step"].toInteger(),
            .updates = json["updates"].toInteger(),
            .loss = json["loss"].toDouble(notANumber),
            .lossScale = json["loss_scale"].toDouble(1),
            .seconds = json["seconds"].toDouble(),
            .latest = validationFrom(json["latest"]),
            .best = validationFrom(json["best"]),
            .validationsWithoutImprovement = json["validations_without_gain"].toInt(),
            .dataChangedAfter = json["data_changed_after"].toInteger(),
            .peakBytes = json["peak_bytes"].toInteger()};
}

} // namespace headroom
