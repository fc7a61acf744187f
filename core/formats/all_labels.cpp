#include "core/formats/all_labels.h"

#include "core/formats/common/label_text.h"
#include "core/formats/masks/object_masks.h"
#include "core/formats/probing/format_choice.h"

#include <set>

namespace headroom {
namespace {

/// Maps the indices of one schema to those of another by name, and adds the names that the other lacks.
class SchemaMap {
public:
    SchemaMap(const LabelSchema& from, LabelSchema& to, const NamePairs& renames) : m_to(to)
    {
        const auto indicesOf = [&](const QStringList& names, QStringList& among, const NamePairs& pairs) {
            std::vector<int> indices;
            for (const QString& name : names)
                indices.push_back(findOrAppend(among, renamed(name, pairs)));
            return indices;
        };
        m_tags = indicesOf(from.tags, to.tags, renames);
        m_classes = indicesOf(from.classes, to.classes, renames);
        m_keypoints = indicesOf(from.keypoints, to.keypoints, renames);
        m_tracks = indicesOf(from.tracks, to.tracks, {});
        for (std::size_t index = 0; index < from.classIds.size(); ++index) {
            if (m_classes[index] == std::ssize(to.classIds))
                to.classIds.push_back(from.classIds[index]);
        }
        // Only the first keypoints bring their skeleton, and those keep their indices.
        if (to.keypoints.size() == from.keypoints.size() && std::ranges::is_sorted(m_keypoints) &&
            to.skeleton.edges.empty() && !to.skeleton.flipPairs)
            to.skeleton = from.skeleton;
    }

    void apply(Annotations& annotations)
    {
        for (const int tag : std::exchange(annotations.tags, {})) {
            if (!annotations.tags.contains(m_tags[tag]))
                annotations.tags.push_back(m_tags[tag]);
        }
        std::erase_if(annotations.instances, [](const Instance& instance) {
            return !instance.hasBox() && instance.region().empty() &&
                   std::ranges::none_of(instance.keypoints(), &Keypoint::isPlaced);
        });
        for (Instance& instance : annotations.instances)
            apply(instance);
    }

private:
    void apply(Instance& instance)
    {
        const int written = instance.classIndex;
        instance.classIndex = written >= 0 && written < std::ssize(m_classes)
                                  ? m_classes[written]
                                  : findOrAppend(m_to.classes, "animal");
        if (instance.region().empty() && instance.keypoints().empty() && instance.parts().track < 0)
            return;
        Instance::Parts& parts = instance.edit();
        for (Shape& shape : parts.region)
            shape.classIndex = instance.classIndex;
        parts.track = parts.track < 0 ? -1 : m_tracks[parts.track];
        for (std::size_t index = 0; const Keypoint& point : std::exchange(parts.keypoints, {})) {
            if (point.isPlaced()) {
                parts.keypoints.resize(m_to.keypoints.size());
                parts.keypoints[m_keypoints[index]] = point;
            }
            ++index;
        }
    }

    LabelSchema& m_to;
    std::vector<int> m_tags;
    std::vector<int> m_classes;
    std::vector<int> m_keypoints;
    std::vector<int> m_tracks;
};

/// An image that training leaves out is kept only if it has labels. It stays in its own split if training has
/// that.
void takeSplits(std::vector<Sample>& samples, const Dataset& trained)
{
    QHash<QString, Split> splits;
    for (const Sample& sample : trained.samples)
        splits.insert(sample.image.location(), sample.split);
    const std::set<Split> used(splits.begin(), splits.end());
    std::erase_if(samples, [&](const Sample& sample) {
        return sample.annotations.tags.empty() && sample.annotations.instances.empty() &&
               !splits.contains(sample.image.location());
    });
    for (Sample& sample : samples) {
        const Split own =
            sample.split == Split::Val && trained.hasValidationSet() ? Split::Test : sample.split;
        sample.split = splits.value(sample.image.location(), used.contains(own) ? own : *used.begin());
    }
}

} // namespace

QStringList takeAllLabels(Dataset& dataset, LabelSchema& schema, const DataSource& source,
                          const DataProfile* known, const ProgressMonitor& monitor)
{
    std::optional<Dataset> all = readAllLabels(source, dataset, known, monitor);
    LabelSchema written;
    if (all) {
        written = all->schema.value_or(LabelSchema());
    } else if (traitsOf(dataset.profile.labelKind).isPerPixel) {
        schema.maskClasses = dataset.profile.classes;
        // A validation set has objects exactly if its training set has, since a writer takes either kind.
        const bool needsObjects = !schema.classes.isEmpty();
        if ((known == nullptr || needsObjects) && separateObjects(dataset, needsObjects, monitor))
            written.classes = dataset.profile.classes.mid(1);
    } else if (traitsOf(dataset.profile.labelKind).hasBoxes()) {
        written.classes = dataset.profile.classes;
    } else {
        written.tags = dataset.profile.classes;
    }
    SchemaMap map(written, schema, all ? source.edits.renames : NamePairs());
    for (Sample& sample : all ? all->samples : dataset.samples)
        map.apply(sample.annotations);
    if (all) {
        takeSplits(all->samples, dataset);
        dataset.samples = std::move(all->samples);
        dataset.problems = std::move(all->problems);
    }
    return written.tags + written.classes + written.keypoints;
}

LabelSchema completeSchema(Dataset& dataset, LabelSchema schema)
{
    for (Sample& sample : dataset.samples) {
        for (Instance& instance : sample.annotations.instances) {
            if (!instance.keypoints().empty())
                instance.edit().keypoints.resize(schema.keypoints.size());
        }
        schema.skeleton.maxAnimals =
            std::max(schema.skeleton.maxAnimals, countAnimals(sample.annotations.poses()));
    }
    if (std::ssize(schema.classIds) != schema.classes.size())
        schema.classIds.clear();
    return schema;
}

} // namespace headroom
