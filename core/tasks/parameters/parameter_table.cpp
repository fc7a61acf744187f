#include "core/tasks/parameters/parameter_table.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/tasks/parameters/keys.h"
#include "core/tasks/registry.h"

namespace headroom {

const std::vector<Parameter>& parameters()
{
    static const std::vector<Parameter> table = [] {
        std::vector<Parameter> all;
        const auto add = [&](std::vector<Parameter> more) {
            std::ranges::move(more, std::back_inserter(all));
        };
        add(keys::inSection(sections::essentials, keys::essentials()));
        add(keys::inSection(sections::data, keys::dataKeys()));
        add(keys::inSection(sections::network, keys::networkKeys()));
        for (const auto& task : tasks()) {
            std::vector<Parameter> own = task->parameters();
            for (Parameter& each : own)
                each.task = task.get();
            add(std::move(own));
        }
        add(keys::inSection(sections::learning, keys::learningKeys()));
        add(keys::inSection(sections::augmentation, keys::augmentationKeys()));
        add(keys::inSection(sections::machine, keys::machineKeys()));
        return all;
    }();
    return table;
}

const Parameter& parameter(const QString& key)
{
    const auto found = std::ranges::find(parameters(), key, &Parameter::key);
    if (found != parameters().end())
        return *found;

    // People type what other tools call a setting, which is often our label: "learning_rate" for "lr".
    QStringList names;
    for (const Parameter& each : parameters())
        names << each.key << QString(each.label.source).toLower().replace(' ', '_');
    const Parameter& meant = parameters()[names.indexOf(nearest(key, names)) / 2];
    throw InputError(fill(Tr::tr("There is no setting “%1”. Did you mean “%2”?"), key, meant.key));
}

std::vector<const Parameter*> differencesBetween(const Settings& one, const Settings& other)
{
    std::vector<const Parameter*> differing;
    for (const Parameter& each : parameters()) {
        if (each.text(one) != each.text(other))
            differing.push_back(&each);
    }
    return differing;
}

const Parameter& applyOverride(Settings& settings, const QString& assignment)
{
    const Parameter& target = parameter(assignment.section('=', 0, 0).trimmed());
    target.assign(settings, target.domain.anchored(assignment.section('=', 1)));
    return target;
}

Settings withChanges(Settings settings, const Changes& changes)
{
    for (const auto& [key, value] : changes)
        parameter(key).assign(settings, value);
    return settings;
}

QJsonObject jsonOf(const Changes& changes)
{
    QJsonObject json;
    for (const auto& [key, value] : changes)
        json[key] = value;
    return json;
}

Changes changesFrom(const QJsonValue& json)
{
    Changes changes;
    for (const QString& key : json.toObject().keys())
        changes[key] = json[key].toString();
    return changes;
}

} // namespace headroom
