// SLEAP: .slp files, whose frames are embedded, or are in videos, HDF5 files or images that they name.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/common/pose_labels.h"
#include "core/formats/common/video_finder.h"
#include "core/formats/sleap/sleap_file.h"
#include "core/formats/writer.h"
#include "core/media/frames/extracted_frames.h"
#include "core/media/frames/hdf5_frames.h"
#include "core/media/frames/tiff_pages.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace headroom {

namespace {

using VideoEntry = SleapFile::VideoEntry;

/// Only the outermost .slp files count, since SLEAP keeps copies with its models. Of "labels.v001.slp" and
/// "labels.v002.slp" the latest is used, as a package if there is one. Exported splits replace the project
/// file beside them.
QStringList labelFilesOf(const Listing& listing)
{
    static const QRegularExpression version(R"(\.v\d+(?=\.)|\.pkg(?=\.))");
    QStringList all = listing.othersWithSuffix({"slp"});
    const auto depthOf = [](const QString& file) { return file.count('/'); };
    const qsizetype outermost = depthOf(std::ranges::min(all, {}, depthOf));
    std::ranges::stable_sort(all, naturalLess,
                             [](QString file) { return file.replace(".pkg.slp", ".slp.pkg"); });
    QMap<QString, QString> latest;
    for (const QString& file : std::as_const(all)) {
        if (depthOf(file) == outermost)
            latest[QString(file).remove(version)] = file;
    }
    QStringList files = latest.values();
    if (std::ranges::count(files, Split::Train, splitOfLabelFile) > 0)
        files.removeIf([](const QString& file) { return !splitOfLabelFile(file); });
    return files;
}

class LabelFile {
public:
    LabelFile(const QString& name, const ReadRequest& request, Dataset& dataset)
        : m_name(name), m_request(request), m_dataset(dataset),
          m_file(std::make_shared<Hdf5File>(request.listing.absolute(name))),
          m_sleap(SleapFile::read(*m_file,
                                  request.wantsAll ? SleapFile::Parts::Tracks : SleapFile::Parts::Labels)),
          m_finder(m_file->path(), namedFiles(), request.videos, request.monitor)
    {
    }

    void addSamples()
    {
        if (std::ranges::all_of(m_sleap.videos, [](const VideoEntry& video) { return video.frames.empty(); }))
            m_file->fail(
                m_sleap.predictedInstances > 0
                    ? Tr::tr("holds only predictions, and no instance that a person has labelled or accepted")
                    : Tr::tr("has no labelled frame"));
        for (const QString& track : std::as_const(m_sleap.tracks))
            findOrAppend(schemaOf(m_dataset).tracks, track);
        for (int index = 0; index < std::ssize(m_sleap.videos); ++index) {
            try {
                if (!m_sleap.videos[index].frames.empty())
                    addVideo(index);
            } catch (const InputError& error) {
                leaveOut(m_dataset, m_file->path(), error);
            }
        }
        reportCount(m_dataset, m_sleap.predictedInstances,
                    {Severity::Info, m_file->path(),
                     Tr::tr("has predicted instances, which are not learned from (%1)")});
        reportCount(
            m_dataset, m_sleap.unconfirmedPoints,
            {Severity::Info, m_file->path(),
             Tr::tr("has points that nobody has moved or confirmed, which are used as they stand (%1)")});
    }

private:
    using FrameFinder = std::function<std::optional<ImageRef>(int frame)>;

    QStringList namedFiles() const
    {
        QStringList files;
        for (const VideoEntry& video : m_sleap.videos)
            files += video.files();
        return files;
    }

    void addVideo(int index)
    {
        const VideoEntry& video = m_sleap.videos[index];
        const FrameFinder imageOf = framesOf(video);
        std::int64_t missingFrames = 0;
        for (const auto& [frame, instances] : video.frames) {
            throwIfStopped(m_request.monitor.stop);
            const std::optional<ImageRef> image = imageOf ? imageOf(frame) : std::nullopt;
            missingFrames += imageOf && !image ? 1 : 0;
            if (!image)
                continue;
            const cv::Size labelled(video.backend["shape"][2].toInt(), video.backend["shape"][1].toInt());
            if (image->store && !labelled.empty() && labelled != image->size)
                m_file->fail(fill(Tr::tr("labels a video of %1×%2, but %3 is %4×%5"), labelled.width,
                                  labelled.height, image->path, image->size.width, image->size.height));
            Sample& sample = m_dataset.samples.emplace_back(
                Sample{.image = *image,
                       .split = splitOfLabelFile(m_name).value_or(Split::Train),
                       .key = fill("%1/video%2#%3", m_name, index, frame)});
            sample.image.isColour = image->isColour && !video.backend["grayscale"].toBool();
            for (const SleapFile::Instance& instance : instances)
                sample.annotations.instances.push_back(instanceOf(instance));
        }
        if (missingFrames > 0)
            m_dataset.problems.push_back(
                {Severity::Error, m_file->path(),
                 fill(Tr::tr("labels frames of “%1” that are missing, damaged or past its end, which are "
                             "left out (%2)"),
                      video.files().value(0, video.backend["dataset"].toString()),
                      formatCount(missingFrames))});
    }

    /// Returns an empty function if the video cannot be found.
    FrameFinder framesOf(const VideoEntry& video)
    {
        const QStringList files = video.files();
        const QString array = video.backend["dataset"].toString();
        // The suffix tells apart the videos that are embedded in one package.
        const QString packageSuffix =
            m_sleap.videos.size() > 1 && array.contains('/') ? '/' + array.section('/', 0, 0) : QString();
        if (!array.isEmpty() && (files.isEmpty() || m_file->has(array)))
            return framesIn(m_file, video, m_file->path() + packageSuffix);
        const bool isStack = files.size() == 1 && video.frames.rbegin()->first > 0;
        if (hasImageSuffix(files.value(0)) && !isStack)
            return [this, files](int frame) { return imageAmong(files, frame); };

        const QString path = m_finder.find(files.value(0));
        if (path.isEmpty()) {
            reportMissingVideo(m_dataset, m_file->path(), files.value(0));
            return {};
        }
        if (!array.isEmpty() && Hdf5File::recognizes(path))
            return framesIn(std::make_shared<Hdf5File>(path), video, path + packageSuffix);
        if (hasImageSuffix(path))
            return finderFor(std::make_shared<TiffPages>(path), path);
        std::set<int> wanted;
        for (const auto& [frame, instances] : video.frames)
            wanted.insert(frame);
        return finderFor(std::make_shared<ExtractedFrames>(path, wanted, m_request.monitor), path);
    }

    static FrameFinder framesIn(const std::shared_ptr<const Hdf5File>& file, const VideoEntry& video,
                                const QString& path)
    {
        const QString array = video.backend["dataset"].toString();
        const bool isChannelsFirst = video.backend["input_format"].toString() == "channels_first";
        // SLEAP passes RGB to OpenCV's encoder unconverted, so frames decode to RGB. They decode to BGR only
        // if the file says that the encoded image itself is in RGB.
        const bool decodesToBgr =
            file->shapeOf(array).size() < 3 && file->attribute(array, "channel_order") == "RGB";
        const auto frames = std::make_shared<Hdf5Frames>(
            file, array,
            isChannelsFirst ? Hdf5Frames::Axes::ChannelsWidthHeight : Hdf5Frames::Axes::HeightWidthChannels,
            decodesToBgr ? Hdf5Frames::Colours::Bgr : Hdf5Frames::Colours::Rgb);
        if (const QString numbers = array.section('/', 0, -2) + "/frame_numbers"; file->has(numbers))
            frames->setFrameNumbers(file->numbers(numbers));
        return finderFor(frames, path);
    }

    static FrameFinder finderFor(std::shared_ptr<const FrameStore> store, const QString& path)
    {
        return
            [prober = FrameProber(std::move(store), path)](int frame) mutable { return prober.probe(frame); };
    }

    std::optional<ImageRef> imageAmong(const QStringList& files, int frame)
    {
        const QString path = m_finder.find(files.value(frame));
        if (path.isEmpty() && frame < files.size() && !m_dataset.lacksVideos)
            reportMissingVideo(m_dataset, m_file->path(), files[frame]);
        return path.isEmpty() ? std::nullopt : probeInto(m_dataset, path);
    }

    Instance instanceOf(const SleapFile::Instance& written)
    {
        Instance instance(orderOf(written.skeleton).arranged(written.pose));
        if (written.track >= 0)
            instance.edit().track = findOrAppend(schemaOf(m_dataset).tracks, m_sleap.tracks[written.track]);
        return instance;
    }

    const KeypointOrder& orderOf(int skeleton)
    {
        const SleapFile::SkeletonEntry& entry = m_sleap.skeletons[skeleton];
        const auto [found, isNew] = m_orders.try_emplace(skeleton, entry.names, m_dataset, m_file->path());
        if (isNew) {
            found->second.addEdges(entry.edges);
            found->second.addFlipPairs(entry.symmetries);
        }
        return found->second;
    }

    const QString& m_name;
    const ReadRequest& m_request;
    Dataset& m_dataset;
    std::shared_ptr<const Hdf5File> m_file;
    SleapFile m_sleap;
    VideoFinder m_finder;
    std::map<int, KeypointOrder> m_orders; // by skeleton
};

std::optional<Dataset> readSleap(const ReadRequest& request)
{
    Dataset dataset;
    const QStringList files = labelFilesOf(request.listing);
    readEach(files, request, dataset,
             [&](const QString& file) { LabelFile(file, request, dataset).addSamples(); });
    if (request.listing.othersWithSuffix({"slp"}).size() > 1)
        dataset.problems.push_back(
            {Severity::Info, request.listing.root,
             fill(Tr::tr("Of its .slp files, these are used: %1. Name one file to use only that."),
                  files.join(", "))});

    QSet<QString> seen;
    const auto repeats = std::erase_if(dataset.samples, [&](const Sample& sample) {
        const bool isRepeat = seen.contains(sample.image.location());
        seen.insert(sample.image.location());
        return isRepeat;
    });
    if (repeats > 0)
        dataset.problems.push_back(
            {Severity::Warning, request.listing.root,
             fill(Tr::tr("Frames that several files label keep the labels of the first (%1)."), repeats)});
    return dataset;
}

} // namespace

Format sleapFormat()
{
    return {.name = "sleap",
            .kinds = {LabelKind::Keypoints},
            .probe = [](const Listing& listing) { return Probe::of(listing.othersWithSuffix({"slp"})); },
            .read = readSleap,
            .writer = sleapWriter};
}

} // namespace headroom
