#include "app/cli/project_replies.h"

#include "core/base/text.h"
#include "core/formats/reader.h"
#include "core/io/files.h"
#include "core/labelling/rounds.h"
#include "core/projects/source_finder.h"
#include "core/tasks/metric_text.h"

namespace headroom {

Reply statusOf(const LabelProject& project, const QString& headline)
{
    const ProjectImages images(project);
    const ProjectSchema schema = project.schema();
    qint64 total = 0;
    for (const auto& [id, file] : images.catalogue().files)
        total += std::max(file.frames, 1);
    qint64 labelled = 0;
    qint64 complete = 0;
    qint64 objects = 0;
    ImageList conflicts{images};
    for (const auto& [image, status] : project.statuses()) {
        labelled += status.hasLabels ? 1 : 0;
        complete += status.isComplete ? 1 : 0;
        objects += status.objects;
        if (status.hasConflict)
            conflicts.add(image, "conflict", Tr::tr("Conflict"));
    }
    const std::vector<Round> rounds = roundsOf(project);
    QJsonArray scores;
    QList<QStringList> rows;
    for (const Round& round : rounds) {
        scores.append(QJsonObject{{"number", round.number},
                                  {"images", round.images},
                                  {"labels", jsonInteger(round.labels)},
                                  {"metric", round.metric},
                                  {"score", round.score ? *round.score : QJsonValue()}});
        rows.append(
            {fill(Tr::tr("Round %1"), round.number), fill(Tr::tr("Labels: %1"), formatCount(round.labels)),
             round.score ? titleOfMetric(round.metric) + ' ' + formatMetric(round.metric, *round.score)
                         : QString()});
    }
    QStringList lines{
        headline,
        oneLine(fill("%1 (%2): %3", project.folder(), taskNameOf(schema.kind), schema.classes.join(", "))),
        fill(Tr::tr("Images: %1. With labels: %2. Complete: %3."), formatCount(total), formatCount(labelled),
             formatCount(complete))};
    for (const ProjectSource& source : images.missingSources())
        lines.append(oneLine(describeMissing(source)));
    lines.removeAll(QString());
    return {{{"project", project.folder()},
             {"task", taskNameOf(schema.kind)},
             {"classes", QJsonArray::fromStringList(schema.classes)},
             {"images", total},
             {"labelled", labelled},
             {"complete", complete},
             {"objects", objects},
             {"conflicts", conflicts.json},
             {"rounds", scores},
             {"run", lastRunOf(project)}},
            lines.join('\n') + '\n' + tabulate(conflicts.rows) + tabulate(rows) + verdictOn(rounds) + '\n'};
}

Reply statusAfter(const LabelProject& project, const SourceChanges& changes)
{
    Reply reply = statusOf(project, changes.describe());
    reply.json["changes"] = QJsonObject{{"added", changes.added},
                                        {"moved", changes.moved},
                                        {"merged", changes.merged},
                                        {"conflicts", changes.conflicts}};
    return reply;
}

} // namespace headroom
