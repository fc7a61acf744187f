#include "core/labelling/label_editor.h"

#include "core/base/text.h"
#include "core/projects/catalogue.h"
#include "core/projects/packed_labels.h"

#include <opencv2/imgproc.hpp>

#include <ranges>

namespace headroom {

LabelEditor::LabelEditor(const QString& folder) : m_project(folder), m_store(m_project)
{
    reload();
}

void LabelEditor::open(ImageId image, cv::Size size)
{
    m_image = image;
    m_size = size;
    reload();
}

void LabelEditor::reload()
try {
    m_conflict.reset();
    m_labels = {};
    m_open = {};
    m_painted = {};
    m_project.database().read([&] {
        m_records = m_project.records(m_image);
        m_records[{}] = m_project.record({});
    });
    m_schema = schemaFrom(m_records[{}]);
    m_labels = labelsFrom(m_records, m_schema, m_size);
    if (const QByteArray theirs = m_records[{m_image, RecordKind::Conflict}]; !theirs.isEmpty())
        m_conflict = unpacked(theirs, m_schema, m_size);
    reloadProposals();
} catch (const Error&) {
    m_image = {}; // An edit would otherwise take the labels that could not be read for missing.
    throw;
}

void LabelEditor::reloadProposals()
{
    m_proposal = m_store.at(m_image, m_schema, m_size);
    m_open = m_proposal.openBeside(m_labels);
}

bool LabelEditor::hasOpenProposals() const
{
    return !m_open.tags.empty() || !m_open.instances.empty() ||
           (!m_open.mask.empty() && cv::countNonZero(m_open.mask != ignoredPixel) > 0);
}

int LabelEditor::proposedTagOf(ImageId image) const
{
    return m_store.at(image, m_schema, {})
        .openBeside(labelsFrom(m_project.records(image), m_schema, {}))
        .tag();
}

int LabelEditor::add(const Instance& object)
{
    Draft edit = draft();
    if (!put(edit, object))
        return -1;
    commit(Tr::tr("add an object"), std::move(edit));
    return static_cast<int>(objects().size()) - 1;
}

int LabelEditor::replace(int index, const Instance& object)
{
    Draft edit = draft();
    if (!put(edit, object, objects().at(index).parts().id)) {
        remove(index);
        return -1;
    }
    commit(Tr::tr("change an object"), std::move(edit));
    return index;
}

void LabelEditor::remove(int index)
{
    Draft edit = draft();
    const Instance& object = objects().at(index);
    edit.records[{m_image, RecordKind::Object, object.parts().id}] = {};
    if (isPredicted()) // The proposal that this label has hidden must not come back.
        edit.state.dismissed.push_back(placeOf(object));
    commit(Tr::tr("delete an object"), std::move(edit));
}

bool LabelEditor::copyFromPrevious()
{
    const std::map<ImageId, ImageStatus> statuses = m_project.statuses();
    const auto earlier =
        std::ranges::subrange(statuses.begin(), statuses.lower_bound(m_image)) | std::views::reverse;
    const auto previous =
        std::ranges::find_if(earlier, [](const auto& each) { return each.second.objects > 0; });
    if (previous == earlier.end())
        return false;
    Draft edit = draft();
    const ImageLabels copied = labelsFrom(m_project.records(previous->first), m_schema, m_size);
    for (const Instance& object : copied.annotations.instances)
        put(edit, object);
    commit(Tr::tr("copy labels"), std::move(edit));
    return true;
}

void LabelEditor::paint(cv::Point2f from, cv::Point2f to, float radius, int value)
{
    paintThrough(brushStroke(from, to, radius, m_size), value);
}

void LabelEditor::finishStroke()
{
    if (!m_painted.empty())
        commit(Tr::tr("paint"), draft());
}

void LabelEditor::paint(const Shape& shape, int value)
{
    paintThrough(bitmapOf({shape}, m_size), value);
    finishStroke();
}

void LabelEditor::fill(cv::Point place, int value)
{
    const cv::Mat_<uchar> mask = m_labels.annotations.mask;
    if (!cv::Rect({}, mask.size()).contains(place))
        return;
    cv::Mat alike = mask == mask(place);
    if (!m_open.mask.empty())
        alike &= m_open.mask == m_open.mask.at<uchar>(place);
    constexpr int reached = 1;
    cv::Rect area;
    cv::floodFill(alike, place, reached, &area);
    paintThrough({alike(area) == reached, area.tl()}, value);
    finishStroke();
}

void LabelEditor::paintThrough(const Bitmap& stencil, int value)
{
    if (stencil.pixels.empty())
        return;
    m_labels.annotations.mask(stencil.rect()).setTo(value, stencil.pixels);
    m_painted |= stencil.rect();
}

void LabelEditor::tag(std::span<const ImageId> images, int classIndex)
{
    std::map<ImageId, int> tags;
    for (const ImageId image : images)
        tags[image] = classIndex;
    setTags(tags);
}

void LabelEditor::acceptTags(std::span<const ImageId> images)
{
    std::map<ImageId, int> tags;
    for (const ImageId image : images) {
        if (const int proposed = proposedTagOf(image); proposed >= 0)
            tags[image] = proposed;
    }
    setTags(tags);
}

void LabelEditor::setTags(const std::map<ImageId, int>& tags)
{
    Records changes;
    for (const auto& [image, classIndex] : tags) {
        ImageLabels labels{.isEdited = true};
        if (classIndex >= 0)
            labels.annotations.tags.push_back(classIndex);
        changes[{image, RecordKind::State}] = stateRecordOf(labels);
    }
    commit(Tr::tr("give a class"), changes);
}

int LabelEditor::accept(int index, const std::optional<Instance>& corrected)
{
    Draft edit = draft();
    const Instance& proposed = m_open.instances.at(index);
    if (corrected)
        edit.state.dismissed.push_back(placeOf(proposed));
    const bool isKept = put(edit, corrected.value_or(proposed));
    commit(Tr::tr("accept a proposal"), std::move(edit));
    return isKept ? static_cast<int>(objects().size()) - 1 : -1;
}

void LabelEditor::reject(int index)
{
    Draft edit = draft();
    edit.state.dismissed.push_back(placeOf(m_open.instances.at(index)));
    commit(Tr::tr("reject a proposal"), std::move(edit));
}

void LabelEditor::acceptAll()
{
    Draft edit = draft();
    acceptWithin(edit, {{}, m_size});
    commit(Tr::tr("accept all proposals"), std::move(edit));
}

void LabelEditor::rejectAll()
{
    Draft edit = draft();
    edit.state.dismissedModel = m_proposal.model;
    commit(Tr::tr("reject all proposals"), std::move(edit));
}

void LabelEditor::complete(std::optional<cv::Rect> area)
{
    const cv::Rect whole({}, m_size);
    const cv::Rect part = area.value_or(whole) & whole;
    if (part.empty())
        return;
    Draft edit = draft();
    acceptWithin(edit, part);
    if (part != whole)
        edit.state.completeAreas.push_back(part);
    else if (m_schema.traits().isSpatial)
        edit.state.isComplete = true;
    commit(Tr::tr("mark as complete"), std::move(edit));
}

void LabelEditor::reopen()
{
    Draft edit = draft();
    edit.state.isComplete = false;
    edit.state.completeAreas.clear();
    commit(Tr::tr("mark as not complete"), std::move(edit));
}

void LabelEditor::clear()
{
    commit(Tr::tr("clear an image"), replacing(m_records, m_image, {.isEdited = true}));
}

void LabelEditor::settleConflict(Side winner)
{
    if (!m_conflict)
        return;
    Records changes = winner == Side::Source ? replacing(m_records, m_image, *m_conflict) : Records();
    changes[{m_image, RecordKind::Conflict}] = {};
    commit(Tr::tr("settle a conflict"), changes);
    m_conflict.reset();
}

LabelEditor::Draft LabelEditor::draft() const
{
    return {{{m_labels.annotations.tags},
             m_labels.isComplete,
             m_labels.completeAreas,
             m_labels.dismissed,
             m_labels.dismissedModel,
             true},
            {},
            objects().empty() ? 0 : objects().back().parts().id + 1};
}

bool LabelEditor::put(Draft& edit, Instance object, std::optional<std::int64_t> number) const
{
    object.score = 1;
    if (object.keypoints().empty()) {
        const Bitmap pixels = bitmapOf(object.region(), m_size);
        if (!object.region().empty() && pixels.area() == 0)
            return false;
        object.bounds = object.region().empty() ? boxOf(object, m_size) : boundsOf(object.region(), m_size);
        if (!object.bounds.hasArea())
            return false;
    } else {
        if (std::ranges::none_of(object.keypoints(), &Keypoint::isPlaced))
            return false;
        for (Keypoint& point : object.edit().keypoints)
            point.score = 1;
    }
    edit.records[{m_image, RecordKind::Object, number ? *number : edit.nextNumber++}] = recordOf(object);
    return true;
}

void LabelEditor::acceptWithin(Draft& edit, cv::Rect area)
{
    edit.state.annotations.tags.append(m_open.tags.data(), m_open.tags.size());
    for (const Instance& proposed : m_open.instances) {
        if (placeOf(proposed).within(boundsOf(area)).hasArea())
            put(edit, proposed);
    }
    if (!m_open.mask.empty()) {
        m_open.mask(area).copyTo(m_labels.annotations.mask(area), m_open.mask(area) != ignoredPixel);
        m_painted |= area;
    }
}

void LabelEditor::commit(const QString& title, Draft edit)
{
    edit.records[{m_image, RecordKind::State}] = stateRecordOf(edit.state);
    edit.records.merge(tilesOf(m_image, m_labels.annotations.mask, std::exchange(m_painted, {})));
    commit(title, edit.records);
}

void LabelEditor::commit(const QString& title, const Records& changes)
try {
    Records own = changes;
    std::erase_if(own, [&](const auto& change) { return change.first.image != m_image; });
    Records expected{{{}, m_records[{}]}};
    for (const auto& [key, value] : own)
        expected[key] = m_records[key];
    m_project.commit(title, changes, expected);

    for (const auto& [key, value] : own)
        m_records[key] = value;
    applyRecords(m_labels, own, m_schema, m_size);
    m_open = m_proposal.openBeside(m_labels);
} catch (const Error&) {
    reload();
    throw;
}

Bitmap brushStroke(cv::Point2f from, cv::Point2f to, float radius, cv::Size image)
{
    const cv::Point reach(cvCeil(radius) + 1, cvCeil(radius) + 1);
    const cv::Rect line{cv::Point(from), cv::Point(to)};
    const cv::Rect area = cv::Rect(line.tl() - reach, line.br() + reach) & cv::Rect({}, image);
    Bitmap stroke{cv::Mat_<uchar>(area.size(), 0), area.tl()};
    const cv::Point2f way = to - from;
    // Any thinner brush could slip between the centres of the pixels.
    const float minRadius = std::sqrt(0.5F);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const cv::Point2f offset =
                cv::Point2f(area.tl() + cv::Point(x, y)) + cv::Point2f(0.5, 0.5) - from;
            const float along = std::clamp(offset.dot(way) / std::max(way.dot(way), 1e-6F), 0.0F, 1.0F);
            stroke.pixels(y, x) = cv::norm(offset - along * way) <= std::max(radius, minRadius) ? 255 : 0;
        }
    }
    return stroke;
}

} // namespace headroom
