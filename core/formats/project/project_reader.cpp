#include "core/formats/project/project_reader.h"

#include "core/annotations/region.h"
#include "core/base/text.h"
#include "core/formats/common/pose_labels.h"
#include "core/formats/unlabelled_data.h"
#include "core/io/files.h"
#include "core/projects/project_images.h"
#include "core/projects/source_finder.h"

#include <QFileInfo>

#include <numeric>

namespace headroom {
namespace {

/// A mask that stays compressed until it is needed.
class PaintedMask final : public MaskSource {
public:
    /// `valueOfClass` has the mask value for each of the 256 bytes.
    PaintedMask(Records records, std::shared_ptr<const ProjectSchema> schema, cv::Size size,
                cv::Mat valueOfClass)
        : m_records(std::move(records)), m_schema(std::move(schema)), m_size(size),
          m_valueOfClass(std::move(valueOfClass))
    {
    }

    cv::Mat classes() const { return labelsFrom(m_records, *m_schema, m_size).completedMask(m_size); }
    cv::Mat values() const override
    {
        cv::Mat values;
        cv::LUT(classes(), m_valueOfClass, values);
        return values;
    }

private:
    Records m_records;
    std::shared_ptr<const ProjectSchema> m_schema;
    cv::Size m_size;
    cv::Mat m_valueOfClass;
};

class ProjectReader {
public:
    ProjectReader(const DataSource& source, const DataProfile* known, bool wantsAll)
        : m_source(source), m_known(known), m_wantsAll(wantsAll), m_project(source.data)
    {
    }

    Dataset read(const ProgressMonitor& monitor)
    {
        // The images are opened after the transaction, since edits have to wait while that lasts.
        std::unique_ptr<const ProjectImages> images;
        std::map<int, std::map<int, Records>> recordsByFile;
        std::int64_t conflicts = 0;
        m_project.database().read([&] {
            m_schema = std::make_shared<ProjectSchema>(m_project.schema());
            images = std::make_unique<ProjectImages>(m_project, m_source.videos);
            for (const auto& [image, status] : m_project.statuses()) {
                conflicts += status.hasConflict ? 1 : 0;
                if (status.hasLabels && !status.hasConflict)
                    recordsByFile[image.file][image.frame] = m_project.records(image);
            }
        });
        describeClasses();
        for (std::int64_t done = 0; const auto& [file, frames] : recordsByFile) {
            monitor.report(done++, std::ssize(recordsByFile));
            readFile(*images, images->catalogue().fileOf({file}), frames, monitor);
        }
        reportCount(m_dataset, conflicts,
                    {Severity::Warning, m_dataset.root,
                     Tr::tr("Images with a conflict (%1) are left out until you settle it.")});
        if (labels().classesAreKeypoints)
            settlePoses();
        else if (labels().hasInstances)
            settleObjects();
        if (m_dataset.samples.empty())
            refuseEmpty();
        return std::move(m_dataset);
    }

private:
    LabelTraits labels() const { return m_schema->traits(); }

    void describeClasses()
    {
        if (const LabelKind wanted = m_source.labelKind.valueOr(m_schema->kind); wanted != m_schema->kind)
            throw InputError(
                fill(Tr::tr("%1: is labelled for the task “%2”, not “%3”. “headroom convert” writes "
                            "its labels in a format that may serve both."),
                     m_source.data, taskNameOf(m_schema->kind), taskNameOf(wanted)));
        m_dataset = {.root = absolutePath(m_source.data),
                     .format = projectFormatName,
                     .profile = {.labelKind = m_schema->kind, .classes = m_schema->classes},
                     .hasOwnSplit = false};
        if (labels().classesAreKeypoints)
            m_dataset.schema = {.keypoints = m_schema->classes, .skeleton = m_schema->skeleton};
        else if (m_wantsAll)
            m_dataset.schema = {.classes = m_schema->classes};
        if (labels().isPerPixel)
            chooseMaskValues();
    }

    /// A model decodes masks by its own coding, so each class gets the value that the model has for its name.
    void chooseMaskValues()
    {
        QStringList& classes = m_dataset.profile.classes;
        m_valueOfClass = cv::Mat_<int>(1, ignoredPixel + 1, ignoredValue);
        // Classes that came from mask files without names are called by their values, and keep those.
        std::vector<MaskValue> own;
        for (const QString& name : std::as_const(classes))
            own.push_back(name.toInt());
        if (!std::ranges::equal(own, classes, {}, nameOfValue))
            std::iota(own.begin(), own.end(), 0);
        m_dataset.profile.masks.values = own;
        for (int index = 0; index < classes.size(); ++index) {
            if (m_known == nullptr) {
                m_valueOfClass(index) = own[index];
                continue;
            }
            classes[index] = renamed(classes[index], m_source.edits.renames);
            for (const MaskValue value : m_known->masks.values) {
                if (m_known->classes.value(m_known->masks.classOf(value)) == classes[index])
                    m_valueOfClass(index) = value;
            }
        }
    }

    void readFile(const ProjectImages& images, const ProjectFile& file, const std::map<int, Records>& frames,
                  const ProgressMonitor& monitor)
    {
        if (file.copy.isEmpty() && images.placeOf(file.source).isEmpty())
            throw InputError(describeMissing(images.catalogue().sources.at(file.source)));
        std::set<int> numbers;
        for (const auto& [frame, records] : frames)
            numbers.insert(frame);
        std::map<int, ImageRef> opened;
        try {
            opened = images.openAll(file, numbers, monitor);
        } catch (const InputError& error) {
            leaveOut(m_dataset, images.pathOf(file), error);
        }
        for (const auto& [frame, image] : opened) {
            Sample& sample =
                m_dataset.samples.emplace_back(Sample{.image = image,
                                                      .split = file.splitOf(frame),
                                                      .key = images.catalogue().keyOf({file.id, frame})});
            if (labels().isPerPixel) {
                sample.mask = maskOf(frames.at(frame), image);
                continue;
            }
            ImageLabels& state = m_states[sample.key] = labelsFrom(frames.at(frame), *m_schema, image.size);
            sample.annotations = std::exchange(state.annotations, {});
            for (Instance& instance : sample.annotations.instances)
                instance.edit().id = -1; // The numbers begin anew in each image.
        }
    }

    std::shared_ptr<const MaskRef> maskOf(const Records& records, const ImageRef& image) const
    {
        const auto painted = std::make_shared<PaintedMask>(records, m_schema, image.size, m_valueOfClass);
        const cv::Mat_<int> classes = painted->classes();
        MaskRef mask{image.location(), painted, 6 * pixelCount(image.size), crcOfValues(classes),
                     std::vector<std::int64_t>(m_schema->classes.size())};
        for (const auto& [index, pixels] : countValues(classes)) {
            if (index != ignoredPixel)
                mask.classPixels[index] = pixels;
        }
        return std::make_shared<MaskRef>(std::move(mask));
    }

    /// All of a frame but its labelled animals is learned as background. So a frame that is not complete
    /// counts only if it has as many animals as the fullest one that is.
    void settlePoses()
    {
        std::optional<int> most;
        for (const Sample& sample : m_dataset.samples) {
            if (m_states[sample.key].isComplete && !sample.annotations.instances.empty())
                most = std::max(most.value_or(0), countAnimals(sample.annotations.poses()));
        }
        const auto unfinished = std::erase_if(m_dataset.samples, [&](const Sample& sample) {
            return !m_states[sample.key].isComplete &&
                   (!most || countAnimals(sample.annotations.poses()) < *most);
        });
        reportCount(
            m_dataset, static_cast<std::int64_t>(unfinished),
            {Severity::Warning, m_dataset.root,
             Tr::tr("Frames that may lack an animal (%1) are left out until you mark them as complete.")});
        if (!m_wantsAll)
            finishPoses(m_dataset);
    }

    void settleObjects()
    {
        std::int64_t partial = 0;
        bool hasBackground = false;
        for (Sample& sample : m_dataset.samples) {
            const ImageLabels& state = m_states[sample.key];
            hasBackground |= state.isComplete || !state.completeAreas.empty();
            partial += state.isComplete ? 0 : 1;
            // Where false detections cannot be counted, true ones would flatter the score.
            if (sample.split != Split::Train && !m_wantsAll)
                std::erase_if(sample.annotations.instances,
                              [&](const Instance& each) { return !state.isCompleteAt(each.bounds); });
            ignore(state.incompleteAreas(sample.image.size), sample);
        }
        if (!m_wantsAll) {
            std::erase_if(m_dataset.samples, [&](const Sample& sample) {
                const ImageLabels& state = m_states[sample.key];
                return sample.split != Split::Train && !state.isComplete && state.completeAreas.empty();
            });
        }
        if (partial > 0 && !hasBackground)
            throw UnlabelledData(
                fill(Tr::tr("%1: no image or area is marked as complete, so nothing is known to be "
                            "background. Mark one in which every object is labelled."),
                     m_source.data));
        reportCount(m_dataset, partial,
                    {m_wantsAll ? Severity::Warning : Severity::Info, m_dataset.root,
                     m_wantsAll
                         ? Tr::tr("In images that are not complete (%1), the rest is written as a crowd. A "
                                  "tool that knows no crowds takes it for background.")
                         : Tr::tr("In images that are not complete (%1), what has no label is ignored.")});
    }

    /// Covers the areas with a crowd of each class, in which detections are neither right nor wrong.
    void ignore(const std::vector<cv::Rect>& areas, Sample& sample) const
    {
        std::vector<Instance> crowds;
        for (const cv::Rect& area : areas) {
            if (crowds.empty() || !labels().hasRegions)
                crowds.emplace_back(Box{.bounds = boundsOf(area), .role = Box::Role::Crowd});
            if (labels().hasRegions) {
                crowds.back().bounds = crowds.back().bounds.joined(boundsOf(area));
                crowds.back().edit().region.push_back({Shape::rectangle(boundsOf(area))});
            }
        }
        for (int index = 0; index < m_schema->classes.size(); ++index) {
            for (const Instance& crowd : crowds)
                sample.annotations.instances.emplace_back(crowd).classIndex = index;
        }
    }

    [[noreturn]] void refuseEmpty() const
    {
        QString message = fill(Tr::tr("%1: has no labels to learn from yet."), m_source.data);
        if (!m_dataset.problems.empty()) {
            const Problem& first = m_dataset.problems.front();
            message += ' ' + (first.file == m_dataset.root
                                  ? first.message
                                  : fill(Tr::tr("For example, %1: %2."), first.file, first.message));
        }
        throw UnlabelledData(message);
    }

    const DataSource& m_source;
    const DataProfile* m_known;
    bool m_wantsAll;
    LabelProject m_project;
    std::shared_ptr<const ProjectSchema> m_schema;
    cv::Mat_<int> m_valueOfClass;
    std::map<QString, ImageLabels> m_states; // By the samples' keys, and without the annotations.
    Dataset m_dataset;
};

} // namespace

Dataset readProject(const DataSource& source, const DataProfile* known, bool wantsAll,
                    const ProgressMonitor& monitor)
{
    return ProjectReader(source, known, wantsAll).read(monitor);
}

} // namespace headroom
