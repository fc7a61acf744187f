#include "core/annotations/box_json.h"

#include "core/annotations/region.h"

#include <QJsonObject>

namespace headroom {

QJsonArray boxesToJson(const Annotations& annotations, const QStringList& classes)
{
    QJsonArray array;
    for (const Instance& instance : annotations.instances) {
        if (!instance.hasBox())
            continue;
        const Box box = instance.box();
        QJsonArray corners;
        for (const double edge : {box.bounds.left, box.bounds.top, box.bounds.right, box.bounds.bottom})
            corners.append(std::round(1000 * edge) / 1000); // Further digits are float error.
        QJsonObject object{{"class", classes[box.classIndex]}, {"xyxy", corners}};
        if (instance.origin == Instance::Origin::Model)
            object["score"] = box.score;
        else if (!box.isObject())
            object[box.role == Box::Role::Crowd ? "crowd" : "difficult"] = true;
        if (!instance.region().empty())
            object["area"] = areaOf(instance.region());
        array.append(object);
    }
    return array;
}

} // namespace headroom
