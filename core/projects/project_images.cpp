#include "core/projects/project_images.h"

#include "core/base/text.h"
#include "core/datasets/pixel_statistics.h"
#include "core/media/frames/extracted_frames.h"
#include "core/media/frames/frame_cursor.h"
#include "core/media/frames/tiff_pages.h"
#include "core/media/frames/video.h"
#include "core/projects/source_finder.h"

#include <QDir>

namespace headroom {
namespace {

[[noreturn]] void refuseFrame(const QString& path, int frame)
{
    throw InputError(fill(Tr::tr("%1: ends before frame %2"), path, frame));
}

class SoughtFrames final : public FrameStore {
public:
    explicit SoughtFrames(const QString& path) : m_path(path), m_cursor(path) {}

    bool holds(int frame) const override { return frame >= 0; }
    cv::Mat decode(int frame) const override
    {
        const std::scoped_lock lock(m_mutex);
        std::int64_t reached = frame;
        const cv::Mat pixels = m_cursor.at(reached, {});
        if (reached != frame)
            refuseFrame(m_path, frame);
        return pixels.clone();
    }

private:
    QString m_path;
    mutable std::mutex m_mutex;
    mutable FrameCursor m_cursor;
};

ImageRef probeFrame(FrameProber& frames, const QString& path, int frame)
{
    if (std::optional<ImageRef> image = frames.probe(frame))
        return *std::move(image);
    refuseFrame(path, frame);
}

} // namespace

ProjectImages::ProjectImages(const LabelProject& project, const QString& hint)
    : m_catalogue(Catalogue::of(project)), m_home(project.home())
{
    QStringList folders;
    if (isLabelProject(hint)) {
        m_home = LabelProject(hint).folder();
        for (const QString& place : sourcesOfProject(hint))
            folders << place << QFileInfo(place).path();
    } else if (!hint.isEmpty()) {
        folders.append(hint);
    }
    if (QFileInfo::exists(project.folder() + project_file::images))
        m_home = project.folder();
    for (const auto& [id, source] : m_catalogue.sources)
        m_places[id] = findSource(m_catalogue, source, m_home, folders);
}

std::vector<ProjectSource> ProjectImages::missingSources() const
{
    std::vector<ProjectSource> missing;
    for (const auto& [id, source] : m_catalogue.sources) {
        if (placeOf(id).isEmpty())
            missing.push_back(source);
    }
    return missing;
}

QString ProjectImages::pathOf(const ProjectFile& file) const
{
    if (!file.copy.isEmpty())
        return m_home + project_file::images + '/' + file.copy;
    const ProjectSource& source = m_catalogue.sources.at(file.source);
    const QString place = placeOf(source.id);
    return QDir::cleanPath(source.baseAt(place.isEmpty() ? source.path : place) + '/' + file.name);
}

ImageId ProjectImages::find(const QString& locationOrKey) const
{
    const QString container = locationOrKey.section('#', 0, -2);
    bool hasFrame = false;
    const int frame = locationOrKey.section('#', -1).toInt(&hasFrame);
    for (const auto& [id, file] : m_catalogue.files) {
        const QString& wanted = file.frames > 0 ? container : locationOrKey;
        if ((file.frames == 0 || (hasFrame && frame >= 0 && frame < file.frames)) &&
            (pathOf(file) == wanted || m_catalogue.keyOf({id}) == wanted))
            return {id, file.frames > 0 ? frame : -1};
    }
    return {};
}

ImageRef ProjectImages::open(ImageId image) const
{
    const ProjectFile& file = m_catalogue.fileOf(image);
    if (file.frames == 0)
        return probeImage(checkedPathOf(file));
    const std::scoped_lock lock(m_mutex);
    if (!m_frames || m_openFile != file.id) {
        const QString path = checkedPathOf(file);
        if (isVideoFile(path))
            m_frames.emplace(std::make_shared<SoughtFrames>(path), path);
        else
            m_frames.emplace(std::make_shared<TiffPages>(path), path);
        m_openFile = file.id;
    }
    return probeFrame(*m_frames, pathOf(file), image.frame);
}

std::map<int, ImageRef> ProjectImages::openAll(const ProjectFile& file, const std::set<int>& frames,
                                               const ProgressMonitor& monitor) const
{
    const QString path = pathOf(file);
    std::optional<FrameProber> extracted;
    if (file.frames > 0 && isVideoFile(path))
        extracted.emplace(std::make_shared<ExtractedFrames>(checkedPathOf(file), frames, monitor), path);
    std::map<int, ImageRef> images;
    for (const int frame : frames)
        images[frame] = extracted ? probeFrame(*extracted, path, frame) : open({file.id, frame});
    return images;
}

QString ProjectImages::checkedPathOf(const ProjectFile& file) const
{
    if (file.copy.isEmpty() && placeOf(file.source).isEmpty())
        throw InputError(describeMissing(m_catalogue.sources.at(file.source)));
    QString path = pathOf(file);
    if (ProjectFile::fingerprintOf(path) != file.fingerprint)
        throw InputError(fill(Tr::tr("%1: has changed since the label project last saw it. “headroom project "
                                     "update” or the window takes it in"),
                              path));
    return path;
}

PixelFormat viewingFormatOf(const ImageRef& image)
{
    if (!image.isHighBitDepth && image.extraChannels == 0)
        return {};
    PixelFormat format{
        .channels = std::min(image.channels(), 3), .isHighBitDepth = image.isHighBitDepth, .levels = {}};
    for (int channel = 0; channel < format.channels; ++channel) {
        format.chosen.push_back(channel);
        format.levels.push_back(formatToShow(image, channel).levelsOf(0));
    }
    return format;
}

} // namespace headroom
