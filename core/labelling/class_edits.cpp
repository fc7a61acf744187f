#include "core/labelling/class_edits.h"

#include "core/base/text.h"
#include "core/projects/catalogue.h"

#include <numeric>

namespace headroom {
namespace {

QString checkedName(const QString& name)
{
    QString plain = name.trimmed().normalized(QString::NormalizationForm_C);
    if (plain.isEmpty())
        throw InputError(Tr::tr("A class or keypoint needs a name."));
    return plain;
}

int indexIn(const ProjectSchema& schema, const QString& name)
{
    const auto index = static_cast<int>(schema.classes.indexOf(name));
    if (index < 0)
        throw InputError(fill(Tr::tr("The project has no class or keypoint “%1”. It has: %2."), name,
                              schema.classes.join(", ")));
    return index;
}

void renumber(std::vector<KeypointPair>& pairs, const std::vector<int>& newIndex)
{
    for (auto& [from, to] : pairs)
        std::tie(from, to) = std::pair(newIndex[from], newIndex[to]);
    std::erase_if(pairs, [](const KeypointPair& pair) { return std::min(pair.first, pair.second) < 0; });
}

/// The records of all images with their new class indices.
Records renumberedLabels(const LabelProject& project, const ProjectSchema& before,
                         const std::vector<int>& newIndex, qsizetype count)
{
    const Catalogue catalogue = Catalogue::of(project);
    Records changes;
    for (const auto& [image, status] : project.statuses()) {
        const Records present = project.records(image);
        ImageLabels labels = labelsFrom(present, before, catalogue.fileOf(image).size);
        reindex(labels.annotations, newIndex, count);
        changes.merge(replacing(present, image, labels));
    }
    return changes;
}

/// Lets `change` edit the schema. All labels then follow their classes by name.
void changeSchema(LabelProject& project, const QString& title,
                  const std::function<void(ProjectSchema&)>& change)
{
    project.database().write([&] {
        const ProjectSchema before = project.schema();
        ProjectSchema after = before;
        change(after);
        std::vector<int> newIndex;
        for (const QString& name : before.classes)
            newIndex.push_back(after.indexOf(name));
        if (before.traits().isPerPixel && newIndex.front() != 0)
            throw InputError(fill(Tr::tr("“%1” is the background, which stays the first class. Others can be "
                                         "merged into it."),
                                  before.classes.front()));
        renumber(after.skeleton.edges, newIndex);
        if (after.skeleton.flipPairs)
            renumber(*after.skeleton.flipPairs, newIndex);

        std::vector<int> same(newIndex.size());
        std::iota(same.begin(), same.end(), 0);
        Records changes =
            newIndex == same ? Records() : renumberedLabels(project, before, newIndex, after.classes.size());
        changes[{}] = recordOf(after);
        project.commit(title, changes);
    });
}

KeypointPair pairIn(const ProjectSchema& schema, const QString& one, const QString& other)
{
    if (!schema.traits().classesAreKeypoints || one == other)
        throw InputError(Tr::tr("Only two different keypoints can be joined."));
    return {indexIn(schema, one), indexIn(schema, other)};
}

bool eraseEither(std::vector<KeypointPair>& pairs, KeypointPair pair)
{
    return std::erase(pairs, pair) + std::erase(pairs, KeypointPair(pair.second, pair.first)) > 0;
}

} // namespace

void appendClass(ProjectSchema& schema, const QString& name)
{
    const QString plain = checkedName(name);
    if (schema.classes.contains(plain))
        throw InputError(fill(Tr::tr("The project has “%1” already."), plain));
    if (schema.traits().isPerPixel && schema.classes.size() >= ignoredPixel)
        throw InputError(fill(Tr::tr("A mask can have %1 classes at most."), int{ignoredPixel}));
    schema.formerNames.erase(plain);
    schema.classes.append(plain);
}

void addClass(LabelProject& project, const QString& name)
{
    changeSchema(project, fill(Tr::tr("add “%1”"), name),
                 [&](ProjectSchema& schema) { appendClass(schema, name); });
}

void renameClass(LabelProject& project, const QString& from, const QString& to)
{
    const QString name = checkedName(to);
    changeSchema(project, fill(Tr::tr("rename “%1”"), from), [&](ProjectSchema& schema) {
        const int index = indexIn(schema, from);
        if (name == from)
            return;
        if (!schema.classes.contains(name))
            schema.classes[index] = name;
        else if (schema.traits().classesAreKeypoints)
            throw InputError(fill(Tr::tr("The project has “%1” already."), name));
        else
            schema.classes.removeAt(index);
        for (auto& [former, present] : schema.formerNames)
            present = present == from ? name : present;
        schema.formerNames[from] = name;
        schema.formerNames.erase(name);
    });
}

void removeClass(LabelProject& project, const QString& name)
{
    changeSchema(project, fill(Tr::tr("delete “%1”"), name),
                 [&](ProjectSchema& schema) { schema.classes.removeAt(indexIn(schema, name)); });
}

void moveClass(LabelProject& project, const QString& name, int place)
{
    changeSchema(project, fill(Tr::tr("move “%1”"), name), [&](ProjectSchema& schema) {
        const int index = indexIn(schema, name);
        schema.classes.move(index, std::clamp<qsizetype>(place, 0, schema.classes.size() - 1));
    });
}

void toggleEdge(LabelProject& project, const QString& one, const QString& other)
{
    changeSchema(project, Tr::tr("change the skeleton"), [&](ProjectSchema& schema) {
        const KeypointPair edge = pairIn(schema, one, other);
        const bool wasThere = eraseEither(schema.skeleton.edges, edge);
        if (!wasThere)
            schema.skeleton.edges.push_back(edge);
    });
}

void toggleFlipPair(LabelProject& project, const QString& one, const QString& other)
{
    changeSchema(project, Tr::tr("change the skeleton"), [&](ProjectSchema& schema) {
        const KeypointPair pair = pairIn(schema, one, other);
        std::vector<KeypointPair> pairs = schema.skeleton.flipPairs.value_or(std::vector<KeypointPair>());
        const bool wasThere = eraseEither(pairs, pair);
        if (!wasThere) { // A keypoint has one mirror image at most.
            std::erase_if(pairs, [&](const KeypointPair& each) {
                return each.first == pair.first || each.first == pair.second || each.second == pair.first ||
                       each.second == pair.second;
            });
            pairs.push_back(pair);
        }
        schema.skeleton.flipPairs = pairs.empty() ? std::nullopt : std::optional(pairs);
    });
}

} // namespace headroom
