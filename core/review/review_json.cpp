#include "core/review/review_json.h"

#include "core/base/files.h"

#include <QJsonArray>

namespace headroom {

QJsonObject detailsOf(const Review& review, int threshold)
{
    const QStringList& classes = review.profile().classes;
    const auto nameOfClass = [&](int index) {
        return index == Pairing::nothing ? QJsonValue() : classes[index];
    };
    const Confusion confusion = review.confusionAt(threshold);
    QJsonArray cells;
    for (const auto& [place, cell] : confusion.cells)
        cells.append(QJsonObject{{"truth", nameOfClass(place.first)},
                                 {"predicted", nameOfClass(place.second)},
                                 {"count", jsonInteger(cell.count)}});

    QJsonObject curves;
    for (int index = 0; index < classes.size(); ++index) {
        QJsonArray points;
        for (int percent = 0; percent < PrecisionRecall::thresholds; ++percent) {
            const auto [precision, recall] = review.curves[index].at(percent);
            points.append(QJsonArray{precision, recall});
        }
        curves[classes[index]] = points;
    }

    QJsonArray samples;
    for (int index = 0; index < std::ssize(review.cases); ++index)
        samples.append(QJsonObject{{"path", review.sampleOf(index).image.location()},
                                   {"badness", review.cases[index].badness}});
    return {{"metrics", review.metricsWith(confusion).toJson()},
            {"confusion", cells},
            {"curves", curves},
            {"samples", samples}};
}

} // namespace headroom
