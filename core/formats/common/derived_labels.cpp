#include "core/formats/common/derived_labels.h"

#include "core/annotations/region.h"
#include "core/annotations/shape_order.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/project/project_reader.h"

#include <QRegularExpression>

namespace headroom {
namespace {

cv::Mat maskOf(const Sample& sample, const Dataset& dataset)
{
    return readAnnotations(sample, dataset.profile, sample.image.size).mask;
}

/// Whether the objects and the masks both come from instance masks, and so show the same.
bool hasInstanceMasks(const LabelCounts& counts)
{
    return counts.has(Content::Regions) && !counts.has(Content::WithoutMask);
}

} // namespace

OutputObjects::OutputObjects(const WriteRequest& request)
    : m_request(request),
      m_classes(areFromMasks() ? request.schema.maskClasses.mid(1) : request.schema.classes)
{
}

Treatment OutputObjects::treatmentWith(const LabelCounts& counts, Treatment own)
{
    if (hasInstanceMasks(counts))
        own.try_emplace(Content::Masks);
    if (!counts.hasObjects())
        own.try_emplace(Content::Masks,
                        Tr::tr("Each connected area of the masks (%1) becomes an object, and their "
                               "first class the background."));
    own.insert({{Content::Boxes, {}},
                {Content::ObjectClasses, {}},
                {Content::Splits, {}},
                {Content::WithoutBox,
                 Tr::tr("Objects without a box (%1) get the one around their outline or keypoints.")},
                {Content::WithoutArea, Tr::tr("Objects that cover none of their image (%1) are left out.")}});
    return own;
}

std::vector<Instance> OutputObjects::of(const Sample& sample) const
{
    std::vector<Instance> objects = areFromMasks() && sample.mask
                                        ? objectsIn(maskOf(sample, m_request.dataset))
                                        : sample.annotations.instances;
    for (Instance& object : objects)
        object.bounds = boxOf(object, sample.image.size);
    std::erase_if(objects, [](const Instance& object) { return !object.bounds.hasArea(); });
    return objects;
}

OutputMasks::OutputMasks(const WriteRequest& request)
    : m_request(request), m_classes(request.schema.maskClasses)
{
    if (request.counts.has(Content::Masks))
        return;
    static const QRegularExpression background("^_*background_*$", QRegularExpression::CaseInsensitiveOption);
    const QStringList& drawn = request.schema.classes;
    m_classes = QStringList{drawn.filter(background).value(0, "background")};
    for (const QString& name : drawn) {
        m_values.push_back(name.contains(background) ? 0 : static_cast<int>(m_classes.size()));
        if (m_values.back() > 0)
            m_classes.append(name);
    }
    if (m_classes.size() > ignoredPixel)
        throw InputError(fill(Tr::tr("%1: has %2 classes, and the limit for masks is %3"),
                              request.dataset.root, m_classes.size(), int{ignoredPixel}));
}

Treatment OutputMasks::treatmentWith(const LabelCounts& counts, Treatment own)
{
    own.insert({{Content::Masks, {}}, {Content::IgnoredPixels, {}}, {Content::Splits, {}}});
    if (hasInstanceMasks(counts) || (counts.has(Content::Regions) && !counts.has(Content::Masks)))
        own.insert({{Content::ObjectClasses, {}},
                    {Content::Regions,
                     Tr::tr("Outlines (%1) are painted into masks, where objects of one class merge.")},
                    {Content::WithoutRegion,
                     Tr::tr("Objects without an outline (%1) become areas to ignore in the masks.")}});
    return own;
}

cv::Mat OutputMasks::of(const Sample& sample) const
{
    if (sample.mask)
        return maskOf(sample, m_request.dataset);
    cv::Mat_<int> canvas(sample.image.size, 0);
    Shapes shapes;
    for (const Instance& instance : sample.annotations.instances) {
        // A box shows neither which of its pixels are the object nor which are background.
        if (instance.region().empty())
            Shape{Shape::rectangle(boxOf(instance, canvas.size()))}.paint(canvas, ignoredPixel);
        // Elsewhere a crowd is all of its class, but in a label project it is what has yet to be labelled.
        const bool isUnlabelled =
            instance.role == Box::Role::Crowd && m_request.dataset.format == projectFormatName;
        for (const Shape& shape : instance.region()) {
            if (isUnlabelled)
                shape.paint(canvas, ignoredPixel);
            else
                shapes.emplace_back(shape).classIndex = instance.classIndex;
        }
    }
    raiseNestedShapes(shapes, canvas.size());
    for (const Shape& shape : shapes)
        shape.paint(canvas, m_values.at(shape.classIndex));
    return cv::Mat_<uchar>(canvas);
}

} // namespace headroom
