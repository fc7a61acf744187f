#include "core/tasks/scoring.h"

#include "core/annotations/region.h"

#include <cmath>

namespace headroom {

namespace {

QJsonObject objectOf(const std::map<QString, double>& values)
{
    QJsonObject object;
    for (const auto& [name, value] : values)
        object[name] = value;
    return object;
}

} // namespace

std::map<QString, double> Metrics::flattened() const
{
    std::map<QString, double> all = overall;
    for (const auto& [name, values] : byClass) {
        for (const auto& [className, value] : values)
            all[name + '/' + className] = value;
    }
    return all;
}

QJsonObject Metrics::toJson() const
{
    QJsonObject json = objectOf(overall);
    for (const auto& [name, values] : byClass)
        json[name] = objectOf(values);
    return json;
}

Metrics Metrics::fromJson(const QJsonObject& json)
{
    Metrics metrics;
    for (const QString& name : json.keys()) {
        if (json[name].isObject())
            metrics.byClass[name] = fromJson(json[name].toObject()).overall;
        else
            metrics.overall[name] = json[name].toDouble();
    }
    return metrics;
}

void ClassTally::addMany(int groundTruth, int predicted, std::int64_t count)
{
    const auto many = static_cast<double>(count);
    if (groundTruth >= 0) {
        m_counts[groundTruth].truth += many;
        m_counts[groundTruth].truePositives += groundTruth == predicted ? many : 0;
    }
    if (predicted >= 0)
        m_counts[predicted].predicted += many;
}

double ClassTally::accuracy() const
{
    Counts sum;
    for (const Counts& counts : m_counts) {
        sum.truth += counts.truth;
        sum.truePositives += counts.truePositives;
    }
    return sum.truePositives / std::max(sum.truth, 1.0);
}

std::map<QString, double> ClassTally::byClass(double (*measure)(const Counts&)) const
{
    std::map<QString, double> values;
    for (int index = 0; index < m_classes.size(); ++index) {
        if (const double value = measure(m_counts[index]); !std::isnan(value))
            values[m_classes[index]] = value;
    }
    return values;
}

double meanOf(const std::map<QString, double>& values)
{
    double sum = 0;
    for (const auto& [name, value] : values)
        sum += value;
    return sum / std::max(static_cast<double>(values.size()), 1.0);
}

bool ObjectFilter::passes(const Instance& object) const
{
    return passes(object.score, minArea > 0 ? areaOf(object.region()) : 0);
}

void ObjectFilter::apply(Annotations& predicted) const
{
    std::erase_if(predicted.instances, [this](const Instance& each) { return !passes(each); });
}

} // namespace headroom
