#include "core/formats/masks/object_masks.h"

#include "core/annotations/label_image.h"
#include "core/annotations/region.h"
#include "core/base/text.h"
#include "core/formats/masks/mask_survey.h"

#include <QImageReader>

namespace headroom {
namespace {

class ObjectFiles final : public MaskSource {
public:
    explicit ObjectFiles(QStringList paths) : m_paths(std::move(paths)) {}

    cv::Mat values() const override { return unionOfMasks(m_paths)->values(); }
    const QStringList& paths() const { return m_paths; }

private:
    QStringList m_paths;
};

QStringList objectFilesOf(const Sample& sample)
{
    const auto* const files = dynamic_cast<const ObjectFiles*>(sample.mask->source.get());
    return files != nullptr ? files->paths() : QStringList();
}

cv::Mat valuesOf(const Sample& sample)
{
    return readMaskValues(sample.mask->path, sample.image, sample.mask->source.get());
}

/// Masks are also read as binary if their values are classes or blurred edges, so the pixels must agree. A
/// validation set may be too small for that, and follows its training set if `areExpected`.
bool areNumbered(const Dataset& dataset, bool areExpected, const ProgressMonitor& monitor)
{
    if (dataset.profile.masks.others != MaskCoding::Others::Foreground || dataset.format != "mask-folders")
        return false;
    MaskSurvey survey;
    for (std::int64_t done = 0; const Sample& sample : dataset.samples) {
        monitor.report(done++, std::ssize(dataset.samples));
        const cv::Mat values = valuesOf(sample);
        ValueCounts counts = countValues(values);
        counts.erase(ignoredValue);
        survey.add(values, counts, {.isJpeg = QImageReader::imageFormat(sample.mask->path) == "jpeg"});
    }
    const std::vector<MaskValue> all = survey.values();
    return survey.mayNumberObjects() || (areExpected && all.size() > 2 && all != std::vector{0, 1, 255});
}

/// Adds an instance for each positive value, in ascending order.
void addObjects(Sample& sample, const cv::Mat_<MaskValue>& values, const MaskCoding& coding)
{
    for (const auto& [value, object] : objectsByValue(values)) {
        if (const int maskClass = coding.classOf(value);
            value > 0 && maskClass != 0 && maskClass != ignoredPixel)
            sample.annotations.instances.emplace_back(object).classIndex = maskClass - 1;
    }
}

} // namespace

std::shared_ptr<const MaskSource> masksOfObjects(const QStringList& paths)
{
    return std::make_shared<ObjectFiles>(paths);
}

QString mergedObjectsWarning()
{
    return Tr::tr("The masks of single objects (%1) are merged into one class. A model learns where "
                  "objects are, but does not tell those that touch apart.");
}

bool separateObjects(Dataset& dataset, bool needsObjects, const ProgressMonitor& monitor)
{
    const bool hasFiles = std::ranges::any_of(
        dataset.samples, [](const Sample& sample) { return objectFilesOf(sample).size() > 1; });
    const bool hasNumbers = !hasFiles && areNumbered(dataset, needsObjects, monitor);
    if (!hasFiles && !hasNumbers && !needsObjects)
        return false;
    const DataProfile& profile = dataset.profile;
    for (std::int64_t done = 0; Sample& sample : dataset.samples) {
        monitor.report(done++, std::ssize(dataset.samples));
        if (hasFiles) {
            for (const QString& path : objectFilesOf(sample))
                addObjects(sample, readMaskValues(path, sample.image, unionOfMasks({path}).get()),
                           profile.masks);
        } else if (hasNumbers) {
            addObjects(sample, valuesOf(sample), profile.masks);
        } else {
            sample.annotations.instances =
                objectsIn(readAnnotations(sample, profile, sample.image.size).mask);
        }
    }
    const QString ending = mergedObjectsWarning().section("%1", 1);
    std::erase_if(dataset.problems, [&](const Problem& problem) {
        return problem.file == dataset.root && (problem.message.endsWith(ending) ||
                                                (hasNumbers && problem.kind == Problem::Kind::StrayValues));
    });
    return true;
}

} // namespace headroom
