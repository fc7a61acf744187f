#include "core/labelling/source_files.h"

#include "core/datasets/validation_split.h"
#include "core/formats/listing.h"
#include "core/formats/masks/mask_pairs.h"
#include "core/media/frames/frame_cursor.h"
#include "core/media/frames/tiff_pages.h"
#include "core/media/frames/video.h"
#include "core/projects/project_images.h"

#include <QFileInfo>

namespace headroom {
namespace {

/// A video or a series is cut into ten stretches, of which the third and the eighth are for validation.
constexpr int stretches = 10;

Split splitOfStretch(std::int64_t stretch)
{
    return stretch % 5 == 2 ? Split::Val : Split::Train;
}

QString stemOf(const QString& path)
{
    return path.section('.', 0, -2);
}

/// Whether a file belongs to a labelled image: by the same name, as "cell.tif" does to "cell.png", or by an
/// addition that stands for labels, as "cell_masks.png" does. "cell_2.png" is an image of its own.
bool isCompanion(const QString& path, const QSet<QString>& stems)
{
    const auto standsForLabels = [](const QString& word) { return isMaskWord(word) || word == "flows"; };
    const QString stem = stemOf(path);
    for (qsizetype end = stem.lastIndexOf('/') + 1; end < stem.size(); ++end) {
        if (!stem[end].isLetterOrNumber() && stems.contains(stem.left(end)) &&
            std::ranges::any_of(wordsOf(stem.mid(end)), standsForLabels))
            return true;
    }
    return stems.contains(stem);
}

} // namespace

QStringList unlabelledFilesOf(const ProjectSource& source, const Dataset* dataset,
                              const ProgressMonitor& monitor)
{
    if (!source.isFolder)
        return dataset != nullptr ? QStringList() : QStringList(source.path);
    const Listing listing = listFiles(source.path, monitor);
    QStringList paths;
    for (const QString& name : listing.images + listing.othersWithSuffix(videoSuffixes()))
        paths.append(listing.absolute(name));
    if (dataset == nullptr)
        return paths;

    QSet<QString> folders;
    QSet<QString> stems;
    for (int index = 0; index < dataset->sizeWithExcluded(); ++index) {
        const Sample& sample = dataset->at(index);
        folders.insert(QFileInfo(sample.image.path).path());
        stems << stemOf(sample.image.path) << (sample.mask ? stemOf(sample.mask->path) : QString());
    }
    paths.removeIf([&](const QString& path) {
        return !folders.contains(QFileInfo(path).path()) || isCompanion(path, stems);
    });
    return paths;
}

void measureFile(ProjectFile& file, const QString& path, const ProgressMonitor& monitor)
{
    if (isVideoFile(path)) {
        // The header may promise too many frames, or none, so the cursor goes to the true end.
        FrameCursor video(path);
        std::int64_t last = video.frames() > 1 ? video.frames() - 1 : std::numeric_limits<int>::max() - 1;
        file.size = video.at(last, {monitor.stop}).size();
        file.frames = static_cast<int>(last + 1);
        return;
    }
    // A few pages that the file says nothing about are most often the stains of one image.
    constexpr int maxStains = 4;
    const auto pages = std::make_shared<TiffPages>(path);
    const bool hasFrames = pages->count() > maxStains || (pages->count() > 1 && !probeImage(path).isStack);
    file.frames = hasFrames ? pages->count() : 0;
    file.size = (hasFrames ? FrameProber(pages, path).probe(0).value_or(ImageRef()) : probeImage(path)).size;
}

void reserveValidation(const std::vector<ProjectFile*>& files)
{
    std::map<QString, std::vector<ProjectFile*>> allSeries;
    for (ProjectFile* const file : files) {
        if (file->frames == 0)
            allSeries[seriesOf(file->name)].push_back(file);
        for (std::int64_t stretch = 0; stretch < stretches && file->frames > 0; ++stretch)
            file->splits[static_cast<int>(divideUp<std::int64_t>(stretch * file->frames, stretches))] =
                splitOfStretch(stretch);
    }
    for (std::int64_t single = 0; const auto& [name, series] : allSeries) {
        for (std::int64_t index = 0; index < std::ssize(series); ++index)
            series[index]->splits[-1] = splitOfStretch(
                series.size() >= stretches ? index * stretches / std::ssize(series) : single++);
    }
}

} // namespace headroom
