#include "core/formats/masks/numbered_objects.h"

#include "core/annotations/label_image.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/datasets/label_frame.h"
#include "core/formats/common/label_text.h"
#include "core/formats/masks/class_masks.h"
#include "core/formats/masks/mask_frames.h"
#include "core/formats/masks/mask_names.h"
#include "core/formats/masks/object_cache.h"

#include <QFile>

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

std::vector<Instance> connectedAreasOf(const Bitmap& bitmap)
{
    std::vector<Instance> areas = objectsIn((bitmap.pixels != 0) / 255);
    for (Instance& area : areas)
        area = area.moved(bitmap.topLeft);
    return areas;
}

std::int64_t countAreas(const std::vector<const Instance*>& objects)
{
    std::int64_t areas = 0;
    cv::Mat numbered;
    for (const Instance* const object : objects)
        areas += cv::connectedComponents(bitmapOf(object->region(), unbounded).pixels, numbered) - 1;
    return areas;
}

/// `numbers` is a label image of the whole image.
std::vector<Instance> numberedPartsOf(const Bitmap& bitmap, const cv::Mat& numbers)
{
    cv::Mat own;
    numbers(bitmap.rect()).copyTo(own, bitmap.pixels);
    std::vector<Instance> parts;
    for (const auto& [number, part] : objectsByValue(own))
        parts.push_back(part.moved(bitmap.topLeft));
    return parts;
}

/// StarDist marks what to ignore with -1, and Pascal VOC with 255, which is no object's number unless the
/// numbers go up that far.
bool isVoid(MaskValue value, const NumberedObjects& objects)
{
    if (value != ignoredPixel || objects.size() < 2 || objects.rbegin()->first != value)
        return value < 0;
    // Indices of classes skip those that an image lacks, and grey levels that are meant to be seen are
    // higher.
    const int highestIndex = std::clamp(2 * static_cast<int>(objects.size()), 48, 200);
    return std::next(objects.rbegin())->first < highestIndex;
}

class ObjectReader {
public:
    ObjectReader(Dataset& dataset, const MaskPairs& found, const ReadRequest& request)
        : m_dataset(dataset), m_found(found), m_request(request), m_listing(request.listing),
          m_cache(m_listing.root)
    {
    }

    void read()
    {
        listSamples();
        resolveMaskOrientations(m_dataset, m_request.labelFrame);
        std::vector<Sample> listed = std::exchange(m_dataset.samples, {});
        for (std::size_t index = 0; index < listed.size(); ++index) {
            m_request.monitor.report(static_cast<std::int64_t>(index), std::ssize(listed));
            try {
                m_masks.push_back({m_pairs[index], objectsOf(listed[index], *m_pairs[index])});
                m_dataset.samples.emplace_back(std::move(listed[index])).mask.reset();
            } catch (const InputError& error) {
                leaveOut(m_dataset, m_listing.absolute(m_pairs[index]->mask), error);
            }
        }
        m_cache.save();
        m_dataset.profile.labelKind =
            m_request.kind == LabelKind::Boxes ? LabelKind::Boxes : LabelKind::Regions;
        if (hasMaskForEachClass(m_found, m_request))
            addAreas([](const Masks& masks, int file) {
                return classOfMask(masks.pair->objects[file], masks.pair->image);
            });
        else if (const std::set<MaskValue> classes = classValues(); !classes.empty())
            addAreas([names = namesOf(classes)](const Masks&, MaskValue value) { return names.at(value); });
        else
            addObjects();
        if (m_request.kind == LabelKind::Boxes)
            dropRegions();
    }

private:
    struct Masks {
        const MaskPairs::Pair* pair;
        NumberedObjects objects;
    };

    /// The box around a void between objects would cover the objects too.
    void dropRegions()
    {
        for (Sample& sample : m_dataset.samples) {
            Boxes boxes = sample.annotations.boxes();
            std::erase_if(boxes, std::not_fn(&Box::isObject));
            sample.annotations = Annotations::of(boxes);
        }
    }

    /// Pascal VOC numbers the objects in a second mask, beside that of the classes.
    QString vocObjectsOf(const MaskPairs::Pair& pair) const
    {
        return m_listing.absolute(QString(pair.mask).replace("SegmentationClass/", "SegmentationObject/"));
    }

    void listSamples()
    {
        for (const MaskPairs::Pair& pair : m_found.pairs) {
            forEachMaskFrame(
                m_dataset, pair, m_request, [&](Sample sample, MaskRef mask, const ImageRef& file) {
                    if (file.isJpeg)
                        throw InputError(
                            fill(Tr::tr("%1: is a JPEG, which blurs the numbers of objects. Save it as PNG"),
                                 mask.path));
                    sample.mask = std::make_shared<MaskRef>(std::move(mask));
                    m_dataset.samples.push_back(std::move(sample));
                    m_pairs.push_back(&pair);
                });
        }
    }

    NumberedObjects objectsOf(const Sample& sample, const MaskPairs::Pair& pair)
    {
        QStringList paths = pair.objects.isEmpty() ? QStringList(pair.mask) : pair.objects;
        for (QString& path : paths)
            path = m_listing.absolute(path);
        return m_cache.of(sample.image, paths, [&] {
            if (!m_hasFileForEachObject)
                return objectsByValue(
                    readMaskValues(paths.first(), sample.image,
                                   pair.objects.isEmpty() ? sample.mask->source.get() : nullptr));
            NumberedObjects objects;
            for (int index = 0; index < paths.size(); ++index) {
                if (Instance object = objectOf({readMaskValues(paths[index], sample.image) > 0});
                    object.bounds.hasArea())
                    objects[index] = std::move(object);
            }
            return objects;
        });
    }

    /// The values of the label images if those are classes, and otherwise none. Nearly every number of an
    /// object marks one area, where a class has several.
    std::set<MaskValue> classValues()
    {
        if (m_hasFileForEachObject)
            return {};
        std::set<MaskValue> values;
        std::vector<const Instance*> objects;
        std::size_t most = 0;
        for (const Masks& masks : m_masks) {
            most = std::max(most, masks.objects.size());
            for (const auto& [value, object] : masks.objects) {
                if (isVoid(value, masks.objects))
                    continue;
                values.insert(value);
                objects.push_back(&object);
            }
        }
        const bool areNamed =
            !values.empty() && m_names.namedAmong(withBackground(values)).size() > values.size();
        // Whatever a model has been trained on, two values in a mask are two of its objects if it has one
        // class.
        const bool hasOneClass =
            m_request.known != nullptr && m_request.known->classes.size() == 1 && most > 1;
        const bool isStated = !m_request.maskValues.isAuto() ||
                              (m_request.known != nullptr && m_request.known->classes.size() > 1);
        constexpr std::size_t manyClasses = 40;
        const bool lookLikeClasses =
            values.size() <= manyClasses && (areNamed || 2 * countAreas(objects) > 3 * std::ssize(objects));
        return isStated || m_hasVocObjects || (lookLikeClasses && !hasOneClass) ? values
                                                                                : std::set<MaskValue>();
    }

    static std::vector<MaskValue> withBackground(std::set<MaskValue> values)
    {
        values.insert(0);
        return {values.begin(), values.end()};
    }

    std::map<MaskValue, QString> namesOf(const std::set<MaskValue>& values)
    {
        m_dataset.profile.masks = {withBackground(values)};
        const QStringList names = m_names.nameClasses(m_dataset);
        const bool isUnnamed = names == namesOfValues(std::exchange(m_dataset.profile.masks, {}));
        const bool isOneClass =
            m_request.maskValues == MaskValues::Binary || (values.size() == 1 && isUnnamed);
        std::map<MaskValue, QString> byValue;
        for (int index = 1; const MaskValue value : values)
            byValue[value] = isOneClass ? nameOfOnlyClass() : names[index++];
        return byValue;
    }

    /// The objects of a label image have no class, and so suit any model that has only one.
    QString nameOfOnlyClass() const
    {
        return m_request.known != nullptr && m_request.known->classes.size() == 1
                   ? m_request.known->classes.first()
                   : "object";
    }

    void addObjects()
    {
        m_dataset.profile.classes = {nameOfOnlyClass()};
        for (std::size_t index = 0; const Masks& masks : m_masks) {
            std::vector<Instance>& instances = m_dataset.samples[index++].annotations.instances;
            for (const auto& [value, object] : masks.objects) {
                const bool isIgnored = !m_hasFileForEachObject && isVoid(value, masks.objects);
                instances.emplace_back(object).role = isIgnored ? Box::Role::Crowd : Box::Role::Object;
            }
        }
    }

    void addAreas(const std::function<QString(const Masks&, int number)>& classOf)
    {
        for (std::size_t index = 0; const Masks& masks : m_masks) {
            Sample& sample = m_dataset.samples[index++];
            std::vector<Instance>& instances = sample.annotations.instances;
            const cv::Mat numbers =
                m_hasVocObjects ? readMaskValues(vocObjectsOf(*masks.pair), sample.image) : cv::Mat();
            for (const auto& [number, object] : masks.objects) {
                if (!m_hasFileForEachObject && isVoid(number, masks.objects)) {
                    instances.emplace_back(object).role = Box::Role::Crowd;
                    continue;
                }
                const int classIndex = findOrAppend(m_dataset.profile.classes, classOf(masks, number));
                const Bitmap pixels = bitmapOf(object.region(), unbounded);
                for (const Instance& area :
                     m_hasVocObjects ? numberedPartsOf(pixels, numbers) : connectedAreasOf(pixels))
                    instances.emplace_back(area).classIndex = classIndex;
            }
        }
        if (m_hasVocObjects)
            return;
        m_dataset.problems.push_back(
            {Severity::Warning, m_listing.root,
             Tr::tr(
                 "Its masks show classes and do not number their objects, so each connected area counts as "
                 "one object. Those that touch are learned as one.")});
    }

    Dataset& m_dataset;
    const MaskPairs& m_found;
    const ReadRequest& m_request;
    const Listing& m_listing;
    ObjectCache m_cache;
    MaskNames m_names{m_listing, m_dataset};
    bool m_hasFileForEachObject = m_found.hasSeveralMasksOfAnImage();
    bool m_hasVocObjects = std::ranges::all_of(m_found.pairs, [this](const MaskPairs::Pair& pair) {
        return pair.mask.contains("SegmentationClass/") && QFile::exists(vocObjectsOf(pair));
    });
    std::vector<const MaskPairs::Pair*> m_pairs; // The pair of each sample that has been listed.
    std::vector<Masks> m_masks;                  // Those of each sample that could be read.
};

} // namespace

void addNumberedObjects(Dataset& dataset, const MaskPairs& found, const ReadRequest& request)
{
    ObjectReader(dataset, found, request).read();
}

} // namespace headroom
