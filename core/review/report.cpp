#include "core/review/report.h"

#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "core/io/files.h"
#include "core/review/svg_chart.h"
#include "core/runs/history.h"
#include "core/runs/output_paths.h"
#include "core/tasks/metric_text.h"
#include "core/tasks/parameters/parameter_table.h"

#include <QBuffer>
#include <QDate>
#include <QFileInfo>

namespace headroom {
namespace {

constexpr const char* page = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>%1</title>
<style>
%2</style></head><body><h1>%1</h1>
%3
</body></html>
)";

/// More classes than this make no legible matrix or chart.
constexpr int maxClassesDrawn = 30;

// Only tagged() and sideBySide() take HTML. The other helpers take plain text, and escape it.

QString tagged(const QString& tag, const QString& html)
{
    return fill("<%1>%2</%3>\n", tag, html, tag.section(' ', 0, 0));
}

QString element(const QString& tag, const QString& text)
{
    return tagged(tag, text.toHtmlEscaped());
}

QString rowOf(const QStringList& cells, const QString& tag = "td")
{
    QString html;
    for (const QString& cell : cells)
        html += element(tag, cell);
    return tagged("tr", html);
}

QString sideBySide(const QString& html)
{
    return tagged(R"(div class="row")", html);
}

QString imageOf(const QImage& picture, const QString& title)
{
    QBuffer file;
    const bool isSmall = std::max(picture.width(), picture.height()) < 200;
    picture.save(&file, isSmall ? "png" : "jpeg", isSmall ? -1 : 88);
    return fill(R"(<img alt="%1" title="%1" src="data:image/%2;base64,%3">)", title.toHtmlEscaped(),
                isSmall ? "png" : "jpeg", file.data().toBase64());
}

class Report {
public:
    Report(const Review& review, int threshold, std::stop_token stop)
        : m_review(review), m_run(review.run), m_classes(review.profile().classes), m_threshold(threshold),
          m_confusion(review.confusionAt(threshold)), m_stop(std::move(stop))
    {
    }

    QString toHtml() const
    {
        const Evaluation& evaluation = m_review.evaluation;
        const QString about = fill(Tr::tr("The checkpoint of step %1, on %Ln images of %2, of which it was "
                                          "trained on %3. Made by Headroom %4 on %5.",
                                          nullptr, static_cast<int>(evaluation.images)),
                                   formatCount(evaluation.validation.step), evaluation.source,
                                   formatCount(evaluation.trainedOn), HEADROOM_VERSION,
                                   QDate::currentDate().toString(Qt::ISODate));
        return fill(page, QFileInfo(m_run.folder).fileName().toHtmlEscaped(),
                    QString::fromUtf8(readFile(":/report.css")),
                    element("p", about) + caveats() + scores() + confusion() + samples() + training() +
                        machine() + settings());
    }

private:
    QString caveats() const
    {
        QString html;
        for (const Notice& caveat : m_review.evaluation.caveats)
            html += element(R"(p class="caveat")", caveat.text);
        return html;
    }

    QString scores() const
    {
        const Metrics metrics = m_review.metricsWith(m_confusion);
        QString overall;
        for (const auto& [key, value] : headlineFirst(metrics.overall))
            overall += rowOf({titleOfMetric(key), formatMetric(key, value)});
        QStringList titles{classTitleOf(m_review.profile().labelKind),
                           countTitleOf(m_review.profile().labelKind)};
        for (const auto& [key, values] : metrics.byClass)
            titles.append(titleOfMetric(key));
        QString byClass = rowOf(titles, "th");
        for (int index = 0; index < m_classes.size(); ++index) {
            QStringList cells{m_classes[index], formatCount(m_review.curves[index].labels())};
            for (const auto& [key, values] : metrics.byClass)
                cells.append(formatMetric(key, values, m_classes[index]));
            byClass += rowOf(cells);
        }
        return element("h2", Tr::tr("Scores")) +
               sideBySide(tagged("table", overall) + tagged("table", byClass));
    }

    QString nameOfClass(int index) const
    {
        return index == ConfusionEntry::nothing ? Tr::tr("(nothing)") : m_classes[index];
    }

    QString matrix() const
    {
        std::vector<int> order(m_classes.size());
        std::iota(order.begin(), order.end(), 0);
        if (m_confusion.hasUnmatched())
            order.push_back(ConfusionEntry::nothing);
        const std::vector<std::int64_t> sums = m_confusion.rowSums(static_cast<int>(m_classes.size()));
        QStringList titles{Tr::tr("Labelled ↓, predicted →")};
        QString rows;
        for (std::size_t row = 0; const int truth : order) {
            titles.append(nameOfClass(truth));
            const auto sum = static_cast<double>(std::max<std::int64_t>(sums[row++], 1));
            QString cells = element("th", nameOfClass(truth));
            for (const int predicted : order) {
                const std::int64_t count = m_confusion.countAt({truth, predicted});
                const QColor shade =
                    confusionCellColour(truth == predicted, static_cast<double>(count) / sum);
                cells += element(fill(R"(td style="background:%1%2")", shade.name(),
                                      shade.name(QColor::HexArgb).mid(1, 2)),
                                 count > 0 ? formatCount(count) : QString());
            }
            rows += tagged("tr", cells);
        }
        return tagged(R"(div class="matrix")", tagged("table", rowOf(titles, "th") + rows));
    }

    QString mostConfused() const
    {
        std::multimap<std::int64_t, Confusion::Place, std::greater<>> byCount;
        for (const auto& [place, cell] : m_confusion.cells) {
            if (place.first != place.second)
                byCount.emplace(cell.count, place);
        }
        QString rows = rowOf(
            {Tr::tr("Labelled"), Tr::tr("Predicted"), countTitleOf(m_review.profile().labelKind)}, "th");
        for (int listed = 0; const auto& [count, place] : byCount) {
            if (listed < maxClassesDrawn)
                rows += rowOf({nameOfClass(place.first), nameOfClass(place.second), formatCount(count)});
            ++listed;
        }
        return tagged("table", rows);
    }

    QString counts() const
    {
        SvgChart::Line images{.title = Tr::tr("Images"), .colour = classColour(5), .isJoined = false};
        for (int index = 0; m_run.recipe.labels().hasRegions && index < std::ssize(m_review.cases); ++index) {
            const auto [labelled, predicted] = m_review.countsOf(index, m_threshold);
            images.points.append(QPoint(labelled, predicted));
        }
        if (images.points.isEmpty())
            return {};
        const double most = images.points.boundingRect().right();
        const SvgChart::Line exact{Tr::tr("Right count"), Qt::gray, QList<QPointF>{{0, 0}, {most, most}}};
        return SvgChart{Tr::tr("Predicted objects"), Tr::tr("Labelled objects"), {exact, images}}.toHtml();
    }

    QString confusion() const
    {
        SvgChart curves{Tr::tr("Precision against recall"), Tr::tr("Recall"), {}, true};
        for (int index = 0; index < std::min<qsizetype>(m_classes.size(), maxClassesDrawn); ++index) {
            curves.lines.push_back({m_classes[index], classColour(index)});
            for (const auto& [precision, recall] : m_review.curves[index].curve())
                curves.lines.back().points.append({recall, precision});
        }
        const bool followsThreshold = m_threshold > 0 && !m_run.recipe.labels().isPerPixel;
        return element("h2", Tr::tr("Confusion matrix")) +
               (followsThreshold ? element("p", fill(Tr::tr("Here, and for precision and recall above, "
                                                            "predictions count from a confidence of %1%."),
                                                     m_threshold))
                                 : QString()) +
               sideBySide((m_classes.size() <= maxClassesDrawn ? matrix() : mostConfused()) +
                          curves.toHtml() + counts());
    }

    /// Returns the names of the faults, which are coloured as further classes.
    QStringList markFaults(Annotations& truth, Annotations& predicted) const
    {
        return m_review.reviewer->markFaults(truth, predicted, static_cast<int>(m_classes.size()));
    }

    QString sample(int index) const
    try {
        constexpr int side = 480;
        throwIfStopped(m_stop);
        Review::View view = m_review.viewOf(index, side);
        Annotations predicted = view.predictedAt(m_threshold);
        markFaults(view.truth, predicted);
        const auto picture = [&](const Annotations& labels) {
            return toEnlargedPicture(view.image, labels, m_review.profile().skeleton);
        };
        const QString caption = tagged(
            "figcaption",
            m_review.describe(index, m_threshold).toHtmlEscaped() + "<br>" +
                element("small", m_review.dataset->shortened(m_review.sampleOf(index).image.location())));
        const QString truth = imageOf(picture(view.truth), Tr::tr("Labelled"));
        return m_run.recipe.labels().isSpatial
                   ? tagged("figure", truth + imageOf(picture(predicted), Tr::tr("Predicted")) + caption)
                   : tagged(R"(figure class="single")", truth + caption);
    } catch (const InputError& error) {
        return element("figure", messageOf(error));
    }

    QString samples() const
    {
        const bool locates = m_run.recipe.labels().isSpatial;
        const auto count = static_cast<int>(m_review.cases.size());
        const int worst = std::min(locates ? 12 : 24, (count + 1) / 2);
        const int best = std::min(locates ? 4 : 6, count - worst);
        const auto gallery = [this](int first, int end) {
            QString html;
            for (int index = first; index < end; ++index)
                html += sample(index);
            return sideBySide(html);
        };
        QString legend =
            Tr::tr("The labels are on the left, and the predictions on the right.").toHtmlEscaped() + ' ';
        for (int index = m_run.recipe.labels().firstForegroundClass();
             index < std::min<qsizetype>(m_classes.size(), 100); ++index)
            legend += legendEntry(classColour(index), m_classes[index]);
        Annotations none;
        for (auto index = static_cast<int>(m_classes.size()); const QString& fault : markFaults(none, none))
            legend += legendEntry(classColour(index++), fault);
        return element("h2", Tr::tr("The worst samples")) + (locates ? tagged("p", legend) : QString()) +
               gallery(0, worst) +
               (best > 0 ? element("h2", Tr::tr("The best samples")) + gallery(count - best, count)
                         : QString());
    }

    QString training() const
    {
        const History history = HistoryReader(m_run.folder, m_run.recipe.score).readNew();
        SvgChart loss{Tr::tr("Loss"),
                      Tr::tr("Step"),
                      {{Tr::tr("Training"), classColour(5)}, {Tr::tr("Validation"), classColour(1)}}};
        SvgChart score{
            titleOfMetric(m_run.recipe.score.key), Tr::tr("Step"), {{Tr::tr("Validation"), classColour(1)}}};
        SvgChart memory{Tr::tr("Memory (MiB)"),
                        Tr::tr("Seconds"),
                        {{Tr::tr("Process"), classColour(5)},
                         {Tr::tr("Planned peak"), classColour(2)},
                         {Tr::tr("GPU"), classColour(3)}}};
        for (const StepRecord& step : history.steps)
            loss.lines[0].points.append({static_cast<double>(step.step), step.loss});
        for (const Validation& validation : history.validations) {
            loss.lines[1].points.append({static_cast<double>(validation.step), validation.loss});
            score.lines[0].points.append({static_cast<double>(validation.step), validation.score});
        }
        for (const MemoryReading& reading : history.readings) {
            const auto at = [&](Bytes bytes) {
                return QPointF(reading.seconds, static_cast<double>(bytes) / MiB);
            };
            memory.lines[0].points.append(at(reading.used()));
            memory.lines[1].points.append(at(reading.predicted));
            if (reading.gpuReserved)
                memory.lines[2].points.append(at(*reading.gpuReserved));
        }
        return element("h2", Tr::tr("Training")) +
               sideBySide(loss.toHtml() + score.toHtml() + memory.toHtml());
    }

    QString machine() const
    {
        const std::vector<Checkpoint> checkpoints = m_run.checkpoints().readAll();
        const Progress last = checkpoints.empty() ? Progress() : checkpoints.back().progress;
        const Evaluation& evaluation = m_review.evaluation;
        return element("h2", Tr::tr("Machine and memory")) +
               tagged(
                   R"(table class="facts")",
                   rowOf({Tr::tr("Trained on"), m_run.execution.device}) +
                       rowOf({Tr::tr("Threads"), formatCount(m_run.execution.threads)}) +
                       rowOf({Tr::tr("Training time"),
                              formatDuration(std::chrono::duration<double>(last.seconds))}) +
                       rowOf({Tr::tr("Memory limit"), formatBytes(m_run.plan["budget_bytes"].toInteger())}) +
                       rowOf({Tr::tr("Planned peak"), formatBytes(m_run.plan["peak_bytes"].toInteger())}) +
                       rowOf({Tr::tr("Measured peak"), formatBytes(last.peakBytes)}) +
                       rowOf({Tr::tr("Evaluated on"), evaluation.device}) +
                       rowOf({Tr::tr("Memory while evaluating"), formatBytes(evaluation.residentBytes)}));
    }

    QString settings() const
    {
        QString rows;
        for (const Parameter& each : parameters()) {
            if (const QString value = each.text(m_run.recipe.settings);
                each.appliesTo(m_run.recipe.settings) && !value.isEmpty())
                rows += rowOf({each.label.translated(), each.key, value});
        }
        return element("h2", Tr::tr("Settings")) + tagged(R"(table class="facts")", rows);
    }

    const Review& m_review;
    const Run& m_run;
    const QStringList& m_classes;
    int m_threshold;
    Confusion m_confusion;
    std::stop_token m_stop;
};

} // namespace

void writeReport(const Review& review, int threshold, const QString& path, const std::stop_token& stop)
{
    checkOutputFile(path, "html", review.run);
    checkOutside(path, {review.dataset->root, review.dataset->validationRoot});
    const QString html = Report(review, threshold, stop).toHtml();
    makeFolder(QFileInfo(path).path());
    writeFile(path, html.toUtf8());
}

} // namespace headroom
