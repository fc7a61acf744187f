#include "core/formats/common/image_annotations.h"

#include "core/annotations/region.h"
#include "core/annotations/shape_order.h"
#include "core/base/text.h"
#include "core/datasets/label_frame.h"
#include "core/formats/common/image_finder.h"
#include "core/formats/common/shape_masks.h"

#include <set>

namespace headroom {

namespace {

Bounds rotatedUpright(Bounds box, Extent stored, QImageIOHandler::Transformations orientation)
{
    if (orientation.testFlag(QImageIOHandler::TransformationMirror))
        box = {stored.width - box.right, box.top, stored.width - box.left, box.bottom};
    if (orientation.testFlag(QImageIOHandler::TransformationFlip))
        box = {box.left, stored.height - box.bottom, box.right, stored.height - box.top};
    if (orientation.testFlag(QImageIOHandler::TransformationRotate90))
        box = {stored.height - box.bottom, box.left, stored.height - box.top, box.right};
    return box;
}

cv::Size storedSizeOf(const ImageRef& image)
{
    const bool isOnItsSide = image.orientation.testFlag(QImageIOHandler::TransformationRotate90);
    return isOnItsSide ? cv::Size(image.size.height, image.size.width) : image.size;
}

/// A box whose left edge is no number looks like none, but has no other part either.
bool isBoxed(const Instance& instance)
{
    return instance.hasBox() || (instance.region().empty() && instance.keypoints().empty());
}

void rotateUpright(Shape& shape, cv::Size stored, QImageIOHandler::Transformations orientation)
{
    const auto rotate = [&](std::vector<cv::Point2f>& points) {
        for (cv::Point2f& point : points) {
            const Bounds spot =
                rotatedUpright({point.x, point.y, point.x, point.y}, extentOf(stored), orientation);
            point = {spot.left, spot.top};
        }
    };
    if (auto* const polygon = std::get_if<Shape::Polygon>(&shape.form)) {
        rotate(polygon->corners);
    } else if (auto* const stroke = std::get_if<Shape::Stroke>(&shape.form)) {
        rotate(stroke->points);
    } else {
        cv::Mat_<int> canvas(stored, 0);
        shape.paint(canvas, 1);
        shape.form = Shape::runsOf(turnUpright(canvas, orientation) != 0, {});
    }
}

/// Whether a shape that was drawn as a box has sides that are not parallel to the image's.
bool isRotated(const Shape& box)
{
    const auto* const polygon = std::get_if<Shape::Polygon>(&box.form);
    if (polygon == nullptr || polygon->corners.size() < 2)
        return false;
    const cv::Point2f side = polygon->corners[1] - polygon->corners[0];
    return std::min(std::abs(side.x), std::abs(side.y)) > 1e-4 * cv::norm(side);
}

/// Scales polygons from normalized coordinates to the pixels of an image of this size.
void scaleToPixels(Shapes& shapes, cv::Size size)
{
    for (Shape& shape : shapes) {
        if (auto* const polygon = std::get_if<Shape::Polygon>(&shape.form)) {
            for (cv::Point2f& corner : polygon->corners)
                corner = {corner.x * extentOf(size).width, corner.y * extentOf(size).height};
        }
    }
}

void scaleToPixels(Instance& instance, cv::Size size)
{
    const Extent sides = extentOf(size);
    instance.bounds = instance.bounds.resized({1, 1}, sides);
    if (instance.region().empty() && instance.keypoints().empty())
        return;
    scaleToPixels(instance.edit().region, size);
    for (Keypoint& point : instance.edit().keypoints)
        std::tie(point.x, point.y) = std::pair(point.x * sides.width, point.y * sides.height);
}

void rotateUpright(Instance& instance, cv::Size stored, QImageIOHandler::Transformations orientation)
{
    if (isBoxed(instance))
        instance.bounds = rotatedUpright(instance.bounds, extentOf(stored), orientation);
    if (instance.region().empty() && instance.keypoints().empty())
        return;
    for (Shape& shape : instance.edit().region)
        rotateUpright(shape, stored, orientation);
    for (Keypoint& point : instance.edit().keypoints) {
        const Bounds pixel =
            rotatedUpright({point.x, point.y, point.x + 1, point.y + 1}, extentOf(stored), orientation);
        std::tie(point.x, point.y) = std::pair(pixel.left, pixel.top);
    }
}

} // namespace

void ImageAnnotations::add(Instance instance, int line)
{
    instances.push_back(std::move(instance));
    lines.push_back(line);
}

Instance& ImageAnnotations::instanceWithId(int id)
{
    const auto found = std::ranges::find(instances, id, [](const Instance& each) { return each.parts().id; });
    if (id >= 0 && found != instances.end())
        return *found;
    Instance& instance = instances.emplace_back();
    instance.classIndex = -1;
    instance.edit().id = id;
    return instance;
}

SampleBuilder::SampleBuilder(const ReadRequest& request, Dataset& dataset)
    : m_request(request), m_dataset(dataset), m_drawnClasses(dataset.profile.classes)
{
    if (traitsOf(dataset.profile.labelKind).isPerPixel && !request.wantsAll)
        m_maskValues = prepareShapeMasks(dataset, request);
}

void SampleBuilder::add(ImageAnnotations annotated)
{
    const Listing& listing = m_request.listing;
    const QString& path = annotated.embedded ? annotated.file : listing.images[annotated.image];
    const std::optional<ImageRef> image =
        annotated.embedded ? *annotated.embedded : probeInto(m_dataset, listing.absolute(path));
    if (!image)
        return;
    Sample sample{.image = *image,
                  .split = annotated.split ? *annotated.split : splitOfFolders(path).value_or(Split::Train),
                  .key = annotated.embedded ? nameOf(*image) : QString()};
    const bool asStored = isAsStored(annotated, *image);
    const LabelTraits traits = traitsOf(m_dataset.profile.labelKind);
    if (m_request.wantsAll || traits.hasInstances) {
        tieShapes(annotated);
        moveUpright(annotated, *image, asStored);
        sanitizeBoxes(annotated, *image);
        if (traits.hasRegions && !m_request.wantsAll)
            tightenRegions(annotated, *image);
        // A copy has no spare capacity.
        sample.annotations.instances = annotated.instances;
        reportDuplicateBoxes(sample.annotations.boxes(), annotated, *image);
        if (m_request.wantsAll)
            sample.annotations.tags.append(annotated.tags.data(), std::ssize(annotated.tags));
    } else if (traits.isPerPixel) {
        attachMask(sample, annotated, asStored);
    } else if (const std::size_t classes = std::set(annotated.tags.begin(), annotated.tags.end()).size();
               classes != 1) {
        report(
            Problem::Kind::BadLabel, annotated, *image,
            fill(Tr::tr("gives %1 %2 classes rather than one, so it is left out"), nameOf(*image), classes))
            .severity = Severity::Error;
        return;
    } else {
        sample.annotations.tags = {annotated.tags.front()};
    }
    m_dataset.samples.push_back(std::move(sample));
}

void SampleBuilder::attachMask(Sample& sample, ImageAnnotations& annotated, bool isAsStored)
{
    const ImageRef& image = sample.image;
    const cv::Size drawnOn = isAsStored ? storedSizeOf(image) : image.size;
    if (annotated.isNormalized)
        scaleToPixels(annotated.shapes, drawnOn);
    for (const Shape& shape : annotated.shapes) {
        if (!std::holds_alternative<Shape::Stroke>(shape.form) &&
            !shape.bounds().within(Bounds::of(extentOf(drawnOn))).hasArea())
            report(Problem::Kind::BadLabel, annotated, image,
                   fill(Tr::tr("a shape in %1 has no area or lies outside the image, so it marks nothing"),
                        nameOf(image)))
                .at(shape.line);
    }
    for (const Shape& shape : raiseNestedShapes(annotated.shapes, drawnOn))
        report(
            Problem::Kind::BadLabel, annotated, image,
            fill(Tr::tr("a “%1” in %2 lies under a shape of another class and of the same size. A pixel has "
                        "one class, so the later shape counts."),
                 m_drawnClasses[shape.classIndex], nameOf(image)))
            .at(shape.line);
    m_filledBoxes += std::ranges::count(annotated.shapes, true, &Shape::isBox);
    attachShapes(sample, m_request.listing.absolute(annotated.file), std::move(annotated.shapes),
                 m_maskValues, m_dataset.profile, drawnOn,
                 isAsStored ? image.orientation : QImageIOHandler::TransformationNone);
}

void SampleBuilder::finish()
{
    const Listing& listing = m_request.listing;
    // If most images have normalized coordinates, that is the dataset's convention and not a mistake.
    if (m_looksNormalized.size() > 1 && 2 * m_looksNormalized.size() > m_dataset.samples.size())
        m_looksNormalized = {
            {Severity::Info, m_looksNormalized.front().file,
             Tr::tr("Its corners lie from 0 to 1, and are taken as normalized coordinates.")}};
    m_dataset.problems.insert(m_dataset.problems.end(), m_looksNormalized.begin(), m_looksNormalized.end());
    if (!m_ambiguouslyRotated.isEmpty() && m_request.labelFrame == LabelFrame::Auto && m_ignoresExif)
        askForLabelFrame(listing.absolute(m_ambiguouslyRotated.first()), m_ambiguouslyRotated.size());
    if (!m_ambiguouslyRotated.isEmpty() && m_request.labelFrame == LabelFrame::Auto)
        m_dataset.problems.push_back(
            {Severity::Info, listing.absolute(m_ambiguouslyRotated.first()),
             fill(Tr::tr("is rotated by its EXIF tag, and its labels do not tell whether their tool heeded "
                         "that. Check the labels of such images (%1). If they miss, change label_frame."),
                  formatCount(m_ambiguouslyRotated.size()))});
    reportCount(m_dataset, m_boxedShapes,
                {Severity::Info, listing.root, Tr::tr("Outlines (%1) become the boxes around them.")});
    reportCount(m_dataset, m_filledBoxes,
                {Severity::Info, listing.root, Tr::tr("Rectangles (%1) are filled, like the other shapes.")});
    reportCount(m_dataset, m_boxesWithoutRegion,
                {Severity::Warning, listing.root,
                 Tr::tr("Boxes without an outline (%1) are neither learned from nor scored.")});
    reportCount(m_dataset, m_unboxedShapes,
                {Severity::Warning, listing.root,
                 m_request.wantsAll
                     ? Tr::tr("Areas to ignore (%1) are left out.")
                     : Tr::tr("Lines, points and areas to ignore (%1) make no boxes, and are left out.")});
}

/// Makes an instance of each shape, or of those of one class and group, with the box around them. Outlines
/// stay as its region if those are wanted.
void SampleBuilder::tieShapes(ImageAnnotations& annotated)
{
    std::vector<Instance>& instances = annotated.instances;
    annotated.lines.resize(instances.size());
    std::map<std::pair<int, int>, std::size_t> byGroup; // Indices of instances, by class and group.
    std::set<std::size_t> drawnAsBoxes;
    std::map<std::int64_t, std::size_t> boxless; // The instances that wait for their shapes, by id.
    for (std::size_t index = 0; index < instances.size(); ++index) {
        if (!instances[index].hasBox())
            boxless.emplace(instances[index].parts().id, index);
    }
    for (Shape& shape : std::exchange(annotated.shapes, {})) {
        const bool isStroke = std::holds_alternative<Shape::Stroke>(shape.form);
        if (shape.classIndex == Shape::ignored && keepsRegions() && !m_request.wantsAll && !isStroke) {
            Instance area(Box{.bounds = shape.bounds(), .role = Box::Role::Crowd});
            area.edit().region = {shape};
            annotated.add(std::move(area), shape.line);
            continue;
        }
        if (shape.classIndex == Shape::ignored || (isStroke && !m_request.wantsAll)) {
            ++m_unboxedShapes;
            continue;
        }
        const auto waiting = boxless.extract(shape.group);
        const auto [entry, isNew] = byGroup.try_emplace({shape.classIndex, shape.group},
                                                        waiting ? waiting.mapped() : instances.size());
        const bool isSecondBox = shape.isBox && (!m_request.wantsAll || drawnAsBoxes.contains(entry->second));
        const std::size_t index =
            shape.group < 0 || (!isNew && isSecondBox) ? instances.size() : entry->second;
        if (index == instances.size())
            annotated.add({}, shape.line);
        if (shape.isBox && m_request.wantsAll)
            drawnAsBoxes.insert(index);
        addShape(instances[index], std::move(shape));
    }
}

void SampleBuilder::addShape(Instance& instance, Shape shape)
{
    instance.classIndex = shape.classIndex;
    if (!std::holds_alternative<Shape::Stroke>(shape.form))
        instance.bounds = instance.hasBox() ? instance.bounds.joined(shape.bounds()) : shape.bounds();
    if (m_request.wantsAll && shape.group >= 0)
        instance.edit().id = shape.group;
    if (!keepsRegions()) {
        m_boxedShapes += shape.isBox ? 0 : 1;
    } else if (!shape.isBox || (isRotated(shape) && instance.region().empty())) {
        // A rotated box is the region only of an object without an outline, which it would cover.
        std::erase_if(instance.edit().region, [](const Shape& each) { return each.isBox; });
        instance.edit().region.push_back(std::move(shape));
    }
}

bool SampleBuilder::keepsRegions() const
{
    return m_request.wantsAll || traitsOf(m_dataset.profile.labelKind).hasRegions;
}

/// Fits each box to its region, whatever the file says. A box alone shows neither which of its pixels are the
/// object nor which are background, so it becomes an area to ignore.
void SampleBuilder::tightenRegions(ImageAnnotations& annotated, const ImageRef& image)
{
    for (Instance& object : annotated.instances) {
        if (object.region().empty()) {
            ++m_boxesWithoutRegion;
            object.edit().region = {{.form = Shape::rectangle(object.bounds), .isBox = true}};
            object.role = Box::Role::Crowd;
        }
        object.bounds = boundsOf(object.region(), image.size);
    }
    if (std::erase_if(annotated.instances, [](const Instance& each) { return !each.bounds.hasArea(); }) > 0)
        report(Problem::Kind::BadLabel, annotated, image,
               fill(Tr::tr("a shape in %1 has no area or lies outside the image, so it marks nothing"),
                    nameOf(image)));
}

void SampleBuilder::reportDuplicateBoxes(Boxes boxes, const ImageAnnotations& annotated,
                                         const ImageRef& image)
{
    std::ranges::sort(boxes, {}, [](const Box& box) {
        return std::tuple(box.classIndex, box.bounds.left, box.bounds.top, box.bounds.right,
                          box.bounds.bottom);
    });
    if (const auto duplicate = std::ranges::adjacent_find(boxes); duplicate != boxes.end())
        report(
            Problem::Kind::BadLabel, annotated, image,
            fill(Tr::tr("has the same “%1” twice in %2, at (%3, %4). Both count as objects, so remove one if "
                        "it is a slip."),
                 m_drawnClasses[duplicate->classIndex], nameOf(image), duplicate->bounds.left,
                 duplicate->bounds.top));
}

Problem& SampleBuilder::report(Problem::Kind kind, const ImageAnnotations& annotated, const ImageRef& image,
                               const QString& message)
{
    return m_dataset.problems.emplace_back(Problem{
        Severity::Warning, m_request.listing.absolute(annotated.file), message, kind, image.location()});
}

QString SampleBuilder::nameOf(const ImageRef& image) const
{
    return image.location().mid(m_request.listing.root.size() + 1);
}

/// Whether the labels were drawn on the pixels as stored, rather than on the upright image.
bool SampleBuilder::isAsStored(const ImageAnnotations& annotated, const ImageRef& image)
{
    const cv::Size stored = storedSizeOf(image);
    const bool isDeclaredRight = annotated.declaredSize == stored || annotated.declaredSize == image.size;
    if (!isDeclaredRight && !annotated.declaredSize.empty())
        report(Problem::Kind::WrongSize, annotated, image,
               fill(Tr::tr("says that %1 is %2×%3, but it is %4×%5. The labels are taken as they stand."),
                    nameOf(image), annotated.declaredSize.width, annotated.declaredSize.height,
                    image.size.width, image.size.height));

    if (isDeclaredRight && stored != image.size) {
        m_ignoresExif = m_ignoresExif || annotated.declaredSize == stored;
        return annotated.declaredSize == stored;
    }
    if (image.orientation != QImageIOHandler::TransformationNone &&
        (!annotated.instances.empty() || !annotated.shapes.empty()))
        m_ambiguouslyRotated.append(nameOf(image));
    return m_request.labelFrame == LabelFrame::Stored;
}

/// Converts the instances to pixels of the upright image.
void SampleBuilder::moveUpright(ImageAnnotations& annotated, const ImageRef& image, bool isAsStored)
{
    const auto isWithinAPixel = [](const Instance& instance) {
        return instance.bounds.area() < 1 && instance.bounds.fractionWithin({0, 0, 1, 1}) > 0.9F;
    };
    const bool looksNormalized =
        !annotated.instances.empty() && std::ranges::all_of(annotated.instances, isWithinAPixel);
    if (looksNormalized && !annotated.isNormalized)
        m_looksNormalized.push_back(
            {Severity::Warning, m_request.listing.absolute(annotated.file),
             fill(Tr::tr("has only corners from 0 to 1 for %1, which are taken as normalized coordinates"),
                  nameOf(image)),
             Problem::Kind::BadLabel, image.location()});
    const cv::Size labelled = isAsStored ? storedSizeOf(image) : image.size;
    for (Instance& instance : annotated.instances) {
        if (annotated.isNormalized || looksNormalized)
            scaleToPixels(instance, labelled);
        if (isAsStored && image.orientation)
            rotateUpright(instance, labelled, image.orientation);
    }
}

/// An instance whose box is unusable keeps its other parts.
void SampleBuilder::sanitizeBoxes(ImageAnnotations& annotated, const ImageRef& image)
{
    constexpr float tolerance = 2; // Pixels by which a box may cross the border without a warning.
    const Bounds whole = Bounds::of(extentOf(image.size));
    for (std::size_t index = 0; Instance& box : annotated.instances) {
        const int line = annotated.lines[index++];
        if (!isBoxed(box))
            continue;
        const Bounds given = box.bounds;
        const auto warn = [&](const QString& error) {
            report(Problem::Kind::BadLabel, annotated, image,
                   fill(Tr::tr("the “%1” from (%2, %3) to (%4, %5) in %6 %7"),
                        m_drawnClasses.value(box.classIndex), given.left, given.top, given.right,
                        given.bottom, nameOf(image).section('/', -1), error))
                .at(line);
        };
        // A box that was dragged up or to the left has its corners the other way round.
        const Bounds ordered = given.joined({given.right, given.bottom, given.left, given.top});
        const bool isValid = ordered.hasArea() && std::isfinite(given.width() * given.height());
        box.bounds = isValid ? ordered.within(whole) : Bounds();
        if (!isValid)
            warn(Tr::tr("has no area, and is left out"));
        else if (!box.bounds.hasArea())
            warn(Tr::tr("lies outside the image, and is left out"));
        else if (ordered != given)
            warn(Tr::tr("has its corners the other way round, so they are swapped"));
        else if (std::max(ordered.width() - box.bounds.width(), ordered.height() - box.bounds.height()) >
                 tolerance)
            warn(Tr::tr("reaches past the image, and is cut to it"));
        if (!box.bounds.hasArea())
            box.bounds = Instance().bounds;
    }
    std::erase_if(annotated.instances, [](const Instance& each) { return !each.hasBox() && isBoxed(each); });
}

} // namespace headroom
