// Writes a package for each split, such as train.pkg.slp, which embeds the frames.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/sleap/sleap_tables.h"
#include "core/formats/writer.h"
#include "core/io/files.h"
#include "core/media/frames/hdf5_writer.h"
#include "core/media/frames/video.h"
#include "core/media/image_output.h"

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

using Frames = std::vector<const Sample*>;

/// Groups the samples into videos, whose frames are all of one kind. Still images of one kind make one video.
std::vector<Frames> videosOf(const Dataset& dataset, Split split)
{
    std::map<std::tuple<QString, int, int, bool, bool>, Frames> groups;
    for (const Sample& sample : dataset.samples) {
        const ImageRef& image = sample.image;
        if (sample.split == split && !sample.annotations.poses().empty())
            groups[{image.frame >= 0 ? image.path : QString(), image.size.width, image.size.height,
                    image.isColour, image.isHighBitDepth}]
                .push_back(&sample);
    }
    std::vector<Frames> videos;
    videos.reserve(groups.size());
    for (auto& [kind, frames] : groups)
        videos.push_back(std::move(frames));
    return videos;
}

/// SLEAP passes RGB to OpenCV's codecs unconverted, so the PNG has red and blue swapped.
QByteArray embeddedPng(const ImageRef& image)
{
    PixelRows upright = readUpright(image);
    if (!fitsPng(upright))
        throw InputError(
            fill(Tr::tr("%1: is not grey or RGB of 8 or 16 bits, so SLEAP cannot embed it. Convert to "
                        "COCO instead."),
                 image.location()));
    if (upright.alpha != Alpha::None)
        cv::cvtColor(upright.values, upright.values, cv::COLOR_RGBA2RGB);
    return encodePng(upright.values);
}

/// Where the frames came from, which lets SLEAP go back to the originals. It is empty for frames of other
/// stores.
QJsonObject sourceOf(const Frames& frames)
{
    const ImageRef& first = frames.front()->image;
    QJsonObject backend{{"filename", first.path}, {"grayscale", !first.isColour}};
    if (first.frame >= 0)
        return isVideoFile(first.path) ? backend : QJsonObject();
    QJsonArray files;
    for (const Sample* const sample : frames)
        files.append(sample->image.path);
    backend["filenames"] = files;
    return backend;
}

class Package {
public:
    Package(const QString& path, const LabelSchema& schema) : m_file(path), m_tables(m_file, schema) {}

    void addVideo(const Frames& frames, const std::function<void()>& reportFrame)
    {
        const QString group = fill("video%1", m_tables.videoCount());
        const QString array = group + "/video";
        std::vector<std::int64_t> numbers;
        for (const Sample* const sample : frames) {
            numbers.push_back(sample->image.frame >= 0 ? sample->image.frame : std::ssize(numbers));
            m_tables.addFrame(numbers.back(), sample->annotations.instances);
        }
        m_file.addGroup(group);
        m_file.addIntegers(group + "/frame_numbers", numbers);
        m_file.addBlobs(array, std::ssize(frames), [&](std::int64_t index) {
            reportFrame();
            return embeddedPng(frames[index]->image);
        });
        const ImageRef& first = frames.front()->image;
        m_file.setAttribute(array, "format", QString("png"));
        m_file.setAttribute(array, "width", std::int64_t{first.size.width});
        m_file.setAttribute(array, "height", std::int64_t{first.size.height});
        m_file.setAttribute(array, "channels", std::int64_t{first.channels()});
        if (const QJsonObject source = sourceOf(frames); !source.isEmpty()) {
            m_file.addGroup(group + "/source_video");
            m_file.setAttribute(group + "/source_video", "json",
                                QString(jsonLine({{"backend", source}}).trimmed()));
        }
        m_tables.endVideo({{"filename", "."},
                           {"dataset", array},
                           {"input_format", "channels_last"},
                           {"convert_range", false}});
    }

    void finish() { m_tables.finish(); }

private:
    Hdf5Writer m_file;
    SleapTables m_tables;
};

std::int64_t write(const WriteRequest& request)
{
    std::int64_t done = 0;
    for (const Split split : allSplits) {
        const std::vector<Frames> videos = videosOf(request.dataset, split);
        if (videos.empty())
            continue;
        Package package(fill("%1/%2.pkg.slp", request.folder, nameOf(split)), request.schema);
        for (const Frames& frames : videos)
            package.addVideo(frames,
                             [&] { request.monitor.report(done++, std::ssize(request.dataset.samples)); });
        package.finish();
    }
    return done;
}

Treatment treatment(const LabelCounts& /*counts*/)
{
    using enum Content;
    return {{Keypoints, {}},
            {Edges, {}},
            {FlipPairs, {}},
            {Tracks, {}},
            {Splits, {}},
            {HiddenKeypoints,
             Tr::tr("Hidden keypoints (%1) keep their places, but SLEAP treats them as unlabelled.")},
            {WithAlpha, Tr::tr("Images with an alpha channel (%1) lose it.")},
            {WithoutKeypoints, Tr::tr("Images without keypoints (%1) are left out.")}};
}

} // namespace

FormatWriter sleapWriter()
{
    return {.name = "sleap",
            .title = "SLEAP",
            .summary = Tr::tr("Keypoints and tracks, in a package with the frames for each split."),
            .needs = {Content::Keypoints},
            .treatment = treatment,
            .write = write};
}

} // namespace headroom
