#include "core/review/review_json.h"

#include "core/io/files.h"

#include <QJsonArray>

namespace headroom {
namespace {

/// Writes the entries of a JSON array or object, with commas between them.
class Entries {
public:
    explicit Entries(QFileDevice& output) : m_output(output) {}

    void addElement(const QJsonObject& element) { add(jsonLine(element).trimmed()); }
    void addField(const QString& name, const QJsonValue& value)
    {
        add(jsonLine({{name, value}}).trimmed().sliced(1).chopped(1)); // without its braces
    }

private:
    void add(const QByteArray& text)
    {
        const bool isFirst = std::exchange(m_isFirst, false);
        writeAll(m_output, isFirst ? text : ',' + text);
    }

    QFileDevice& m_output;
    bool m_isFirst = true;
};

} // namespace

void writeDetails(const Review& review, int threshold, QFileDevice& output)
{
    const QStringList& classes = review.profile().classes;
    const auto nameOfClass = [&](int index) {
        return index == ConfusionEntry::nothing ? QJsonValue() : classes[index];
    };
    writeAll(output, R"("confusion":[)");
    Entries cells(output);
    for (const auto& [place, cell] : review.confusionAt(threshold).cells)
        cells.addElement({{"truth", nameOfClass(place.first)},
                          {"predicted", nameOfClass(place.second)},
                          {"count", jsonInteger(cell.count)}});

    writeAll(output, R"(],"curves":{)");
    Entries curves(output);
    for (int index = 0; index < classes.size(); ++index) {
        QJsonArray points;
        for (int percent = 0; percent < PrecisionRecall::thresholds; ++percent) {
            const auto [precision, recall] = review.curves[index].at(percent);
            points.append(QJsonArray{precision, recall});
        }
        curves.addField(classes[index], points);
    }

    writeAll(output, R"(},"samples":[)");
    Entries samples(output);
    for (int index = 0; index < std::ssize(review.cases); ++index) {
        QJsonObject sample{{"path", review.sampleOf(index).image.location()},
                           {"badness", review.cases[index].errorScore}};
        if (review.run.recipe.labels().hasRegions) {
            const auto [labelled, predicted] = review.countsOf(index, threshold);
            sample["labelled"] = labelled;
            sample["predicted"] = predicted;
        }
        samples.addElement(sample);
    }
    writeAll(output, "],");
}

} // namespace headroom
