#pragma once

#include "app/cli/command.h"
#include "core/labelling/project_setup.h"
#include "core/projects/project_images.h"

namespace headroom {

/// Images in a reply, each with a reason.
struct ImageList {
    const ProjectImages& images;
    QJsonArray json;
    QList<QStringList> rows;

    void add(ImageId image, const QString& reason, const QString& text)
    {
        const QString path = images.pathOf(images.catalogue().fileOf(image));
        json.append(QJsonObject{
            {"path", path}, {"frame", image.frame < 0 ? QJsonValue() : image.frame}, {"reason", reason}});
        rows.append({oneLine(ImageRef{.path = path, .frame = image.frame}.location()), oneLine(text)});
    }
};

/// Most subcommands of `project` reply with the project as it is afterwards.
Reply statusOf(const LabelProject& project, const QString& headline = {});
Reply statusAfter(const LabelProject& project, const SourceChanges& changes);

} // namespace headroom
