#include "core/tasks/metric_text.h"

#include "core/base/text.h"
#include "core/tasks/registry.h"

#include <QLocale>

namespace headroom {

namespace {

/// The keys and titles of all metrics, in the order in which they are shown.
std::vector<std::pair<QString, QString>> titledMetrics()
{
    std::vector<std::pair<QString, QString>> all{{"precision", Tr::tr("Precision")},
                                                 {"recall", Tr::tr("Recall")}};
    for (const auto& task : tasks())
        std::ranges::move(task->metrics(), std::back_inserter(all));
    return all;
}

} // namespace

QString titleOfMetric(const QString& key)
{
    for (const auto& [each, title] : titledMetrics()) {
        if (each == key)
            return title;
    }
    return key;
}

std::vector<std::pair<QString, double>> headlineFirst(const std::map<QString, double>& metrics)
{
    const auto order = titledMetrics();
    std::vector<std::pair<QString, double>> sorted(metrics.begin(), metrics.end());
    std::ranges::stable_sort(sorted, {}, [&](const auto& metric) {
        return std::ranges::find(order, metric.first, &std::pair<QString, QString>::first);
    });
    return sorted;
}

bool isDistance(const QString& key)
{
    return key.endsWith("_error");
}

bool isLowerBetter(const QString& key)
{
    return isDistance(key) || key.startsWith("missed_") || key.startsWith("mixed_") ||
           key.startsWith("false_") || key == "miscount";
}

QString formatMetric(const QString& key, double value)
{
    return QLocale().toString(value, 'f', key == "min_area" ? 0 : 3 - int{isDistance(key)});
}

QString formatMetric(const QString& key, const std::map<QString, double>& byClass, const QString& name)
{
    const auto value = byClass.find(name);
    return value == byClass.end() ? QString(u'–') : formatMetric(key, value->second);
}

} // namespace headroom
