#include "core/labelling/source_merge.h"

#include "core/base/text.h"
#include "core/formats/zip_cache.h"
#include "core/io/files.h"
#include "core/labelling/class_edits.h"
#include "core/labelling/source_files.h"
#include "core/media/frames/video.h"
#include "core/media/image_output.h"
#include "core/projects/packed_labels.h"
#include "core/projects/project_images.h"

#include <QCryptographicHash>
#include <QDir>

namespace headroom {
namespace {

QByteArray digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first(12).toHex();
}

std::pair<Bytes, std::uint32_t> keyOf(const Checksum& fingerprint)
{
    return {fingerprint.bytes, fingerprint.crc};
}

/// A dataset's labels are complete, unless its mask has pixels to ignore.
QByteArray packedLabelsOf(const Sample& sample, const DataProfile& profile)
{
    ImageLabels labels{sample.mask ? readAnnotations(sample, profile, sample.image.size)
                                   : sample.annotations};
    const cv::Mat& mask = labels.annotations.mask;
    labels.isComplete = traitsOf(profile.labelKind).isSpatial &&
                        (mask.empty() || cv::countNonZero(mask == ignoredPixel) == 0);
    for (Instance& instance : labels.annotations.instances) {
        instance.score = 1;
        if (!instance.region().empty() && !traitsOf(profile.labelKind).hasRegions)
            instance.edit().region.clear();
    }
    labels.annotations.forEachKeypoint([](Keypoint& point) { point.score = 1; });
    return packed(std::move(labels), profile.classes);
}

} // namespace

SourceMerge::SourceMerge(LabelProject& project, ProjectSource source, std::optional<Dataset> dataset,
                         const ProgressMonitor& monitor, const Warn& warn)
    : m_project(project), m_source(std::move(source))
{
    const ProjectImages images(project);
    for (const auto& [id, file] : images.catalogue().files) {
        if (file.source == m_source.id)
            m_known[file.name] = file;
        else
            m_foreignPaths.insert(images.pathOf(file));
    }
    const QStringList paths = unlabelledFilesOf(m_source, dataset ? &*dataset : nullptr, monitor);
    const std::int64_t samples = dataset ? std::ssize(dataset->samples) : 0;
    for (std::int64_t index = 0; index < samples + paths.size(); ++index) {
        monitor.report(index, samples + paths.size());
        try {
            if (dataset && index < samples)
                find(*dataset, dataset->samples[index], monitor);
            else if (!m_foreignPaths.contains(paths[index - samples]))
                find(paths[index - samples], monitor);
        } catch (const InputError& error) {
            warn({Notice::Kind::Unreadable, fill(Tr::tr("%1; it is left out"), messageOf(error))});
        }
    }
}

void SourceMerge::find(const QString& path, const ProgressMonitor& monitor)
{
    foundAt(path, [&](ProjectFile& file) { measureFile(file, path, monitor); });
}

void SourceMerge::find(const Dataset& dataset, const Sample& sample, const ProgressMonitor& monitor)
{
    const ImageRef& image = sample.image;
    if (m_foreignPaths.contains(image.path))
        throw InputError(fill(Tr::tr("%1: belongs to the project through another source"), image.path));
    const QByteArray labels = packedLabelsOf(sample, dataset.profile);
    const bool isVideoFrame = image.store && isVideoFile(image.path);
    if ((!image.store || isVideoFrame) && !isZipFile(m_source.path)) {
        Found& found = foundAt(image.path, [&](ProjectFile& file) {
            file.size = image.size;
            if (isVideoFrame)
                measureFile(file, image.path, monitor);
        });
        found.labels[image.frame] = labels;
        found.splits[image.frame] = sample.split;
        return;
    }
    // The image lies within an archive or a label file, so the project keeps a copy.
    const QString name = sample.key.isEmpty() ? dataset.shortened(image.location()) : sample.key;
    const auto known = m_known.find(name);
    ProjectFile file = known != m_known.end() ? known->second : ProjectFile{.name = name, .size = image.size};
    if (file.copy.isEmpty()) {
        const QString folder = m_project.folder() + project_file::images + '/';
        makeFolder(folder);
        file.copy = digestOf((m_source.path + '/' + name).toUtf8());
        file.copy += saveUpright(image, folder + file.copy, ImageFormats::Common);
        file.fingerprint = ProjectFile::fingerprintOf(folder + file.copy);
    }
    m_found.push_back({file, {{-1, labels}}, {{-1, sample.split}}});
}

SourceMerge::Found& SourceMerge::foundAt(const QString& path,
                                         const std::function<void(ProjectFile&)>& measure)
{
    const QString name = QDir(m_source.baseAt(m_source.path)).relativeFilePath(path);
    if (const auto earlier = m_indexByName.find(name); earlier != m_indexByName.end())
        return m_found[earlier->second];
    ProjectFile file{.name = name, .fingerprint = ProjectFile::fingerprintOf(path)};
    if (const auto known = m_known.find(name);
        known != m_known.end() && known->second.fingerprint == file.fingerprint)
        file = known->second;
    else
        measure(file);
    m_indexByName[name] = m_found.size();
    return m_found.emplace_back(Found{file});
}

void SourceMerge::store(SourceChanges& changes, History history)
{
    m_project.database().write([&] {
        Catalogue catalogue = Catalogue::of(m_project);
        if (m_source.id == 0)
            catalogue.save(m_project, m_source);
        m_schema = m_project.schema();
        matchFiles(catalogue, changes);
        assignSplits(catalogue);
        for (Found& found : m_found) {
            const auto known = catalogue.files.find(found.file.id);
            const bool isNew = known == catalogue.files.end();
            const bool hasNewPixels = !isNew && known->second.fingerprint != found.file.fingerprint;
            if (isNew || hasNewPixels || known->second.name != found.file.name)
                catalogue.save(m_project, found.file);
            mergeLabels(found, hasNewPixels, changes);
        }
        m_changes[{}] = recordOf(m_schema);
        if (history == History::Keep)
            m_project.commit(Tr::tr("merge the source's changes"), m_changes);
        else
            m_project.store(m_changes);
    });
}

/// Gives each found file the id that it has had: by its name and content, else by its content, else by its
/// name.
void SourceMerge::matchFiles(const Catalogue& catalogue, SourceChanges& changes)
{
    std::map<QString, const ProjectFile*> unmatched;
    for (const auto& [id, file] : catalogue.files) {
        if (file.source == m_source.id)
            unmatched[file.name] = &file;
    }
    const auto take = [&](ProjectFile& file, const ProjectFile& known) {
        file.id = known.id;
        file.splits = known.splits;
        unmatched.erase(known.name);
    };
    const auto takeByName = [&](auto agree) {
        for (Found& found : m_found) {
            if (const auto known = unmatched.find(found.file.name);
                found.file.id == 0 && known != unmatched.end() && agree(found.file, *known->second))
                take(found.file, *known->second);
        }
    };
    for (Found& found : m_found)
        std::tie(found.file.id, found.file.source) = std::pair(0, m_source.id);
    takeByName([](const ProjectFile& one, const ProjectFile& other) {
        return one.fingerprint == other.fingerprint;
    });

    std::multimap<std::pair<Bytes, std::uint32_t>, const ProjectFile*> byContent;
    for (const auto& [name, file] : unmatched)
        byContent.emplace(keyOf(file->fingerprint), file);
    for (Found& found : m_found) {
        if (const auto known = byContent.find(keyOf(found.file.fingerprint));
            found.file.id == 0 && known != byContent.end()) {
            take(found.file, *byContent.extract(known).mapped());
            ++changes.moved;
        }
    }
    // Labels cannot belong to pixels of another size, so such a file counts as a new one.
    takeByName([](const ProjectFile& one, const ProjectFile& other) {
        return one.size == other.size && (one.frames > 0) == (other.frames > 0);
    });
    changes.added +=
        static_cast<int>(std::ranges::count_if(m_found, [](const Found& each) { return each.file.id == 0; }));
}

/// A split never changes once it is given. A dataset's frames pass theirs on to their neighbours, and a file
/// to its duplicates.
void SourceMerge::assignSplits(const Catalogue& catalogue)
{
    std::vector<ProjectFile*> unlabelled;
    for (Found& found : m_found) {
        if (found.file.id > 0)
            continue;
        found.file.splits.clear();
        if (found.splits.empty())
            unlabelled.push_back(&found.file);
        for (std::optional<int> previous; const auto& [frame, split] : found.splits) {
            if (split != found.file.splitOf(frame))
                found.file.splits[previous ? (*previous + frame + 1) / 2 : -1] = split;
            previous = frame;
        }
    }
    reserveValidation(unlabelled);

    std::map<std::pair<Bytes, std::uint32_t>, const ProjectFile*> originals;
    for (const auto& [id, file] : catalogue.files)
        originals.emplace(keyOf(file.fingerprint), &file);
    for (const Found& found : m_found)
        originals.emplace(keyOf(found.file.fingerprint), &found.file);
    for (ProjectFile* const file : unlabelled)
        file->splits = originals[keyOf(file->fingerprint)]->splits;
}

void SourceMerge::mergeLabels(const Found& found, bool hasNewPixels, SourceChanges& changes)
{
    const QByteArray none = packed({}, {});
    std::map<int, QByteArray> theirs = found.labels;
    if (m_source.datasetSettings || hasNewPixels) {
        for (const auto& [image, status] : m_project.statusesOfFile(found.file.id))
            theirs.try_emplace(image.frame, none);
    }
    for (const auto& [frame, labels] : theirs) {
        const ImageId image{found.file.id, frame};
        const RecordKey imported{image, RecordKind::Imported};
        const QByteArray digest = labels == none ? QByteArray() : digestOf(labels);
        if (m_project.record(imported) == digest && !hasNewPixels)
            continue;
        for (const QString& name : classesPackedIn(labels)) {
            if (m_schema.indexOf(name) < 0)
                appendClass(m_schema, name);
        }
        m_changes[imported] = digest;
        const Records present = m_project.records(image);
        ImageLabels ours = labelsFrom(present, m_schema, found.file.size);
        const ImageLabels merged = unpacked(labels, m_schema, found.file.size);
        const bool isEdited = std::exchange(ours.isEdited, false);
        ours.dismissed.clear();
        ours.dismissedModel = -1;
        const bool conflicts = isEdited && recordsOf(image, ours) != recordsOf(image, merged);
        m_changes[{image, RecordKind::Conflict}] = conflicts ? labels : QByteArray();
        if (!conflicts)
            m_changes.merge(replacing(present, image, merged));
        ++(conflicts ? changes.conflicts : changes.merged);
    }
}

} // namespace headroom
