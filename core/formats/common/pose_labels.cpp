#include "core/formats/common/pose_labels.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace headroom {

namespace {

bool isSame(KeypointPair one, KeypointPair other)
{
    return std::minmax(one.first, one.second) == std::minmax(other.first, other.second);
}

/// Some tools flag every labelled point with 1.
void unhideIfAllAreHidden(Dataset& dataset)
{
    const auto showsAny = [](const Sample& sample) {
        return std::ranges::any_of(sample.annotations.instances, [](const Instance& each) {
            return std::ranges::any_of(each.keypoints(), &Keypoint::isVisible);
        });
    };
    if (std::ranges::any_of(dataset.samples, showsAny))
        return;
    for (Sample& sample : dataset.samples)
        sample.annotations.forEachKeypoint([](Keypoint& point) { point.isHidden = false; });
}

/// Also gives each pose all keypoints. Returns the number of points that were already hidden.
std::int64_t hidePointsOutside(Sample& sample, Dataset& dataset)
{
    std::int64_t hidden = 0;
    QStringList outside;
    for (Instance& instance : sample.annotations.instances) {
        Pose& pose = instance.edit().keypoints;
        pose.resize(dataset.profile.classes.size());
        for (int index = 0; index < std::ssize(pose); ++index) {
            Keypoint& point = pose[index];
            hidden += point.isPlaced() && point.isHidden ? 1 : 0;
            if (point.isPlaced() && !point.liesIn(extentOf(sample.image.size))) {
                point.isHidden = true;
                outside.append(
                    fill(Tr::tr("“%1” at (%2, %3)"), dataset.profile.classes[index], point.x, point.y));
            }
        }
    }
    if (!outside.isEmpty())
        dataset.problems.push_back(
            {Severity::Warning, sample.image.location(),
             fill(Tr::tr("is %1×%2, and has points outside, which count as hidden: %3"),
                  sample.image.size.width, sample.image.size.height, outside.join(", ")),
             Problem::Kind::BadLabel});
    return hidden;
}

} // namespace

KeypointOrder::KeypointOrder(const QStringList& names, Dataset& dataset, const QString& file)
    : m_skeleton(schemaOf(dataset).skeleton)
{
    QStringList& all = schemaOf(dataset).keypoints;
    const qsizetype known = all.size();
    if (std::max(names.size(), all.size()) >= maxKeypoints)
        throw InputError(
            fill(Tr::tr("%1: is past the limit of %2 keypoints"), file, formatCount(maxKeypoints)));
    QStringList own;
    for (const QString& written : names) {
        QString name = written.trimmed().normalized(QString::NormalizationForm_C);
        while (name.isEmpty() || own.contains(name))
            name = fill("%1 %2", name, own.size()).trimmed();
        own.append(name);
        m_indices.push_back(findOrAppend(all, name));
    }
    if (known > 0 && all.size() > known)
        dataset.problems.push_back({Severity::Warning, file,
                                    fill(Tr::tr("has keypoints that the labels before it lack, such as “%1”. "
                                                "One model learns them all."),
                                         all[known])});
}

Pose KeypointOrder::arranged(const Pose& pose) const
{
    Pose ordered(m_indices.empty() ? 0 : std::ranges::max(m_indices) + 1);
    for (std::size_t index = 0; index < std::min(pose.size(), m_indices.size()); ++index)
        ordered[m_indices[index]] = pose[index];
    return ordered;
}

void KeypointOrder::addEdges(const std::vector<KeypointPair>& edges)
{
    for (const KeypointPair& edge : arranged(edges)) {
        if (std::ranges::none_of(m_skeleton.edges, std::bind_front(isSame, edge)))
            m_skeleton.edges.push_back(edge);
    }
}

void KeypointOrder::addFlipPairs(const std::vector<KeypointPair>& pairs)
{
    std::vector<KeypointPair> all = m_skeleton.flipPairs.value_or(std::vector<KeypointPair>());
    for (const KeypointPair& pair : arranged(pairs)) {
        const auto overlaps = [&](KeypointPair other) {
            return other.first == pair.first || other.first == pair.second || other.second == pair.first ||
                   other.second == pair.second;
        };
        if (std::ranges::none_of(all, overlaps))
            all.push_back(pair);
    }
    if (!all.empty()) // Tools that were told of no pairs map each keypoint to itself.
        m_skeleton.flipPairs = all;
}

std::vector<KeypointPair> KeypointOrder::arranged(const std::vector<KeypointPair>& pairs) const
{
    std::vector<KeypointPair> ordered;
    for (const auto& [from, to] : pairs) {
        if (from != to && std::min(from, to) >= 0 && std::max(from, to) < size())
            ordered.emplace_back(m_indices[from], m_indices[to]);
    }
    return ordered;
}

Keypoint flaggedPoint(float x, float y, float visibility)
{
    return visibility > 0 ? Keypoint{.x = x, .y = y, .isHidden = visibility < 2} : Keypoint();
}

bool placeKeypoint(Pose& pose, int index, Keypoint point)
{
    pose.resize(std::max<std::size_t>(pose.size(), index + 1));
    if (pose[index].isPlaced())
        return false;
    pose[index] = point;
    return true;
}

std::optional<Split> splitOfLabelFile(const QString& file)
{
    for (const QString& part : file.split(QRegularExpression("[./]"))) {
        if (const QStringList words = wordsOf(part); !words.isEmpty() && splitNamedBy(words.last()))
            return splitNamedBy(words.last());
    }
    return std::nullopt;
}

Sample sampleOfPose(const ImageRef& image, const QString& name, Pose pose)
{
    return {.image = image,
            .split = splitOfLabelFile(name).value_or(Split::Train),
            .annotations = {.instances = {Instance(std::move(pose))}},
            .key = fill("%1#%2", name, image.frame)};
}

void finishPoses(Dataset& dataset)
{
    const LabelSchema schema = std::exchange(dataset.schema, {}).value_or(LabelSchema());
    dataset.profile.classes = schema.keypoints;
    dataset.profile.skeleton = schema.skeleton;
    unhideIfAllAreHidden(dataset);
    std::int64_t hidden = 0;
    std::int64_t crowded = 0;
    for (Sample& sample : dataset.samples) {
        std::erase_if(sample.annotations.instances, [](const Instance& each) {
            return std::ranges::none_of(each.keypoints(), &Keypoint::isPlaced);
        });
        hidden += hidePointsOutside(sample, dataset);
        const int animals = countAnimals(sample.annotations.poses());
        crowded += animals > 1 ? 1 : 0;
        dataset.profile.skeleton.maxAnimals = std::max(dataset.profile.skeleton.maxAnimals, animals);
    }
    const auto unlabelled = std::erase_if(
        dataset.samples, [](const Sample& sample) { return sample.annotations.instances.empty(); });
    reportCount(
        dataset, static_cast<std::int64_t>(unlabelled),
        {Severity::Info, dataset.root, Tr::tr("Frames without a labelled keypoint are left out (%1).")});
    reportCount(dataset, hidden,
                {Severity::Info, dataset.root,
                 Tr::tr("Points that are labelled as hidden (%1) are learned and scored only with "
                        "hidden_points=learn.")});
    reportCount(dataset, crowded,
                {Severity::Info, dataset.root,
                 Tr::tr("Some frames show several animals (%1). Label every animal in a frame, since the "
                        "others are learned as background.")});
}

void reportMissingVideo(Dataset& dataset, const QString& labelFile, const QString& video)
{
    dataset.lacksVideos = true;
    dataset.problems.push_back({Severity::Error, labelFile,
                                fill(Tr::tr("has labels for “%1”, which is neither there nor near the "
                                            "labels. Name its folder with videos=FOLDER"),
                                     video),
                                Problem::Kind::Unpaired});
}

} // namespace headroom
