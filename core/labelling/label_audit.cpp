#include "core/labelling/label_audit.h"

#include "core/base/text.h"
#include "core/projects/catalogue.h"

namespace headroom {
namespace {

constexpr double sureScore = 0.8;

Suspicion stronger(const Suspicion& one, const Suspicion& other)
{
    return other.strength > one.strength ? other : one;
}

Suspicion suspectPixels(const cv::Mat& labelled, const cv::Mat& predicted, const QStringList& classes)
{
    constexpr int minPixels = 50;
    Suspicion worst;
    for (int index = 0; index < classes.size(); ++index) {
        const cv::Mat own = labelled == index;
        const int pixels = cv::countNonZero(own);
        const double contradicted = 1.0 * cv::countNonZero(own & (predicted != index)) / std::max(pixels, 1);
        if (pixels >= minPixels && contradicted > 0.5)
            worst = stronger(worst, {{},
                                     contradicted,
                                     fill(Tr::tr("The model takes %1% of “%2” for another class."),
                                          percentOf(contradicted), classes[index])});
    }
    return worst;
}

Suspicion suspectBox(const ImageLabels& labels, const Instance& found, const QStringList& classes)
{
    constexpr float touching = 0.3F;
    constexpr float matching = 0.5F;
    if (found.score < sureScore)
        return {};
    const Instance* otherClass = nullptr;
    bool touchesAny = false;
    for (const Instance& label : labels.annotations.instances) {
        const float overlap = label.role == Box::Role::Crowd ? found.bounds.fractionWithin(label.bounds)
                                                             : iou(found.bounds, label.bounds);
        if (overlap >= touching && label.classIndex == found.classIndex)
            return {};
        touchesAny |= overlap >= touching;
        otherClass = overlap >= matching ? &label : otherClass;
    }
    if (otherClass != nullptr)
        return {{},
                found.score,
                fill(Tr::tr("The model takes “%1” for “%2”."), classes[otherClass->classIndex],
                     classes[found.classIndex])};
    // Sure detections without a label are commoner than wrong classes, so they rank lower.
    if (!touchesAny && labels.isCompleteAt(found.bounds))
        return {{},
                sureScore * found.score,
                fill(Tr::tr("The model finds a “%1” that has no label."), classes[found.classIndex])};
    return {};
}

/// A swap of two keypoints shows as each being found nearer to the other's label than to its own.
Suspicion suspectPose(const Instance& label, const std::vector<Instance>& animals,
                      const QStringList& keypoints)
{
    constexpr double minScore = 0.3;
    const Bounds place = placeOf(label);
    const auto found = std::ranges::max_element(
        animals, {}, [&](const Instance& each) { return iou(placeOf(each), place); });
    if (found == animals.end())
        return {};
    const double length = std::max(place.width(), place.height());
    const Pose& given = label.keypoints();
    Suspicion worst;
    for (int index = 0; index < keypoints.size(); ++index) {
        const Keypoint& point = found->keypoints()[index];
        if (!given[index].isVisible() || !point.isPlaced() || point.score < minScore)
            continue;
        const double distance = point.distanceTo(given[index]);
        const bool isAtAnother = std::ranges::any_of(
            given, [&](const Keypoint& other) { return 3 * point.distanceTo(other) < distance; });
        if (distance > (isAtAnother ? 0.05 : 0.25) * length)
            worst = stronger(worst,
                             {{},
                              std::min(distance / length, 1.0),
                              fill(Tr::tr("The model puts “%1” %Ln pixels away.", nullptr, cvRound(distance)),
                                   keypoints[index])});
    }
    return worst;
}

} // namespace

Suspicion suspicionOf(const ImageLabels& labels, const Proposal& proposal, const ProjectSchema& schema)
{
    const Annotations& given = labels.annotations;
    const Annotations& found = proposal.labels;
    if (given.tag() >= 0 && found.tag() >= 0 && given.tag() != found.tag())
        return {{},
                1 - proposal.doubt / 2,
                fill(Tr::tr("The model takes “%1” for “%2”."), schema.classes[given.tag()],
                     schema.classes[found.tag()])};
    if (!found.mask.empty())
        return suspectPixels(labels.completedMask(found.mask.size()), found.mask, schema.classes);
    Suspicion worst;
    if (schema.traits().classesAreKeypoints) {
        for (const Instance& label : given.instances)
            worst = stronger(worst, suspectPose(label, found.instances, schema.classes));
    } else {
        for (const Instance& object : found.instances)
            worst = stronger(worst, suspectBox(labels, object, schema.classes));
    }
    return worst;
}

std::vector<Suspicion> auditLabels(const LabelProject& project, const ProgressMonitor& monitor)
{
    const Catalogue catalogue = Catalogue::of(project);
    const ProposalStore store(project);
    const std::map<ImageId, Proposal> predicted = store.summaries();
    std::vector<Suspicion> all;
    for (const auto& entry : project.statuses()) {
        throwIfStopped(monitor.stop);
        const ImageId image = entry.first;
        if (!entry.second.hasLabels || !predicted.contains(image))
            continue;
        ProjectSchema schema;
        Records records;
        project.database().read([&] {
            schema = project.schema();
            records = project.records(image);
        });
        const cv::Size size = catalogue.fileOf(image).size;
        Suspicion suspicion =
            suspicionOf(labelsFrom(records, schema, size), store.at(image, schema, size), schema);
        suspicion.image = image;
        if (suspicion.strength > 0)
            all.push_back(suspicion);
    }
    std::ranges::stable_sort(all, std::greater(), &Suspicion::strength);
    return all;
}

} // namespace headroom
