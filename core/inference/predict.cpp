#include "core/base/text.h"
#include "core/datasets/range_guard.h"
#include "core/formats/open_dataset.h"
#include "core/formats/reader.h"
#include "core/inference/folder_inputs.h"
#include "core/inference/prediction_output.h"
#include "core/inference/regions/region_prediction.h"
#include "core/inference/trained_model.h"
#include "core/io/files.h"
#include "core/media/frames/tiff_pages.h"
#include "core/media/frames/video.h"
#include "core/media/image_header.h"
#include "core/media/image_output.h"
#include "core/runs/output_paths.h"
#include "core/tracking/appearance.h"

#include <QDir>
#include <QFileInfo>

namespace headroom {
namespace {

/// Throws InputError unless the images may be the frames of one video, in their order and without a gap.
void checkNumberedFrames(const Listing& listing)
{
    static const QRegularExpression lastNumber(R"((\d+)\D*\.\w+$)");
    std::optional<qint64> step;
    for (qsizetype index = 1; index < listing.images.size(); ++index) {
        const QRegularExpressionMatch before = lastNumber.match(listing.images[index - 1]);
        const QRegularExpressionMatch own = lastNumber.match(listing.images[index]);
        const qint64 advance = own.captured(1).toLongLong() - before.captured(1).toLongLong();
        step = step.value_or(advance);
        if (advance <= 0 || advance != step ||
            listing.images[index].left(own.capturedStart()) !=
                listing.images[index - 1].left(before.capturedStart()))
            throw InputError(fill(Tr::tr("%1: is not the frame after %2. To be tracked, the images of a "
                                         "folder must be the evenly numbered frames of one video."),
                                  listing.absolute(listing.images[index]), listing.images[index - 1]));
    }
}

/// Asking for a file of tracks asks for tracking. Unlikely boxes would get no track, and are left out.
PredictionRequest withImplications(PredictionRequest request, const Recipe& recipe)
{
    if (std::ranges::any_of(request.formats, [](OutputFormat each) { return traitsOf(each).needsTracks; }))
        request.tracking = request.tracking.value_or(TrackingOptions());
    if (request.tracking && recipe.profile.labelKind == LabelKind::Boxes)
        request.scoreThreshold = request.scoreThreshold.value_or(confidentScore);
    if (request.tracking)
        request.tracking->minScore = request.scoreThreshold;
    return request;
}

VideoJob jobOf(const ModelChoice& choice, const Run& run, const PredictionRequest& request)
{
    const Checkpoint checkpoint =
        run.checkpoints().open(run.resolved(choice.checkpoint), [](const Checkpoint&) {}, ignoreWarning);
    return {choice, run, checkpoint.progress.step, withImplications(request, run.recipe)};
}

class Predictor {
public:
    Predictor(TrainedModel& trained, const PredictionRequest& request, const ProgressMonitor& monitor,
              const Warn& warn)
        : m_trained(trained), m_recipe(trained.run().recipe), m_request(request), m_warn(warn),
          m_output(trained.run(), request, monitor, warn), m_monitor(monitor)
    {
    }

    /// Calls `work` and completes the output, or leaves that marked as incomplete if `work` throws.
    PredictionSummary run(const std::function<void()>& work)
    {
        try {
            work();
            flush();
        } catch (const std::exception&) {
            m_output.abandon();
            throw;
        }
        PredictionSummary summary = m_output.complete();
        summary.problems = m_source.problems;
        summary.predictions += m_predictedElsewhere;
        summary.videos = m_videoFolders;
        summary.tracks += m_tracksOfVideos;
        summary.liveRate = m_liveRate;
        return summary;
    }

    void predictFile(const QString& path, const QString& name)
    {
        skipIfUnreadable({path}, [&] {
            if (const auto pages = std::make_shared<TiffPages>(path);
                pages->splitsIntoFramesFor(m_recipe.profile.pixels)) {
                FrameProber prober(pages, path);
                for (int page = 0; const std::optional<ImageRef> image = prober.probe(page); ++page)
                    predictImage(
                        *image,
                        {path, page == 0 ? name : fill("%1#%2", name.section('.', 0, -2), page), page});
            } else if (const std::optional<ImageRef> image = probeInto(m_source, path, SizeLimit::ByRows)) {
                predictImage(*image, {path, name});
            }
        });
    }

    void predictFolder(const QString& folder, const VideoJob& job)
    {
        const Listing listing = listInputs(folder, m_monitor);
        m_source.problems = listing.problems;
        if (m_request.tracking)
            checkNumberedFrames(listing);
        const std::int64_t frames = predictVideosOf(listing, job);
        for (qsizetype index = 0; index < listing.images.size(); ++index) {
            m_monitor.report(frames + index, frames + listing.images.size());
            const QString path = listing.absolute(listing.images[index]);
            if (m_request.tracking)
                predictImage(probeImage(path), {path, listing.images[index], index, true});
            else
                predictFile(path, listing.images[index]);
        }
    }

    void predictVideo(const QString& path)
    {
        const std::unique_ptr<Video> video = openVideo(path);
        m_output.setFramesPerSecond(video->framesPerSecond());
        cv::Mat frame;
        for (std::int64_t index = 0; video->read(frame); ++index) {
            m_monitor.report(index, video->advertisedFrames());
            // The frame is cloned because the decoder reuses its buffer.
            enqueueFrame(frame.clone(), {.path = path, .frame = index, .seconds = video->secondsAt(index)});
        }
        flush();
        if (m_output.predictionCount() < video->advertisedFrames())
            m_source.problems.push_back({Problem::Severity::Warning, path,
                                         fill(Tr::tr("Only %Ln of its %1 frames could be read.", nullptr,
                                                     static_cast<int>(m_output.predictionCount())),
                                              video->advertisedFrames())});
    }

    /// Being stopped is how it ends without a limit, so that is no failure.
    void predictCamera(const PredictionRequest::Live& live)
    {
        Camera camera(live.camera, m_monitor.stop);
        LiveMeter meter;
        std::optional<std::chrono::steady_clock::time_point> start;
        try {
            for (std::int64_t done = 0; done != live.frames; ++done) {
                m_monitor.report(done, live.frames.value_or(0));
                const Camera::Frame frame = awaitFrame(camera);
                start = start.value_or(frame.arrival);
                const std::chrono::duration<double> seconds = frame.arrival - *start;
                enqueueFrame(frame.pixels,
                             {.path = camera.name(), .frame = frame.index, .seconds = seconds.count()});
                flush();
                meter.count(frame);
                m_liveRate = meter.rate();
                if (live.onFrame)
                    live.onFrame(*m_liveRate, m_latestAnswer);
            }
        } catch (const Cancelled&) {
            if (!m_liveRate)
                throw;
        }
    }

private:
    using Reader = std::function<cv::Mat(const PixelFormat&, cv::Size)>;

    Camera::Frame awaitFrame(Camera& camera) const
    {
        std::optional<Camera::Frame> frame = camera.next(m_monitor.stop);
        if (frame)
            return *frame;
        m_warn({Notice::Kind::Disconnected, describeLoss(camera)});
        while (!frame)
            frame = camera.next(m_monitor.stop);
        m_warn(Notice::info(fill(Tr::tr("%1: is back."), camera.name())));
        return *frame;
    }

    void enqueueFrame(const cv::Mat& pixels, ImagePrediction predicted)
    {
        if (!m_planned)
            checkVideoCompatible(m_recipe.profile, pixels, predicted.path);
        // The decoder and the encoder keep frames too.
        planFor(pixels.size(), bytesOf(pixels), 7 * bytesOf(pixels), predicted.path);
        predicted.name = QString::number(predicted.frame.value_or(0)).rightJustified(6, '0');
        predicted.isOfVideo = true;
        predicted.size = pixels.size();
        predicted.readValues = [pixels](const RowSink& take) { take(PixelRows::ofOpenCv(pixels)); };
        predicted.pixelSize = m_request.pixelSize;
        enqueue(std::move(predicted), [pixels](const PixelFormat& format, cv::Size wanted) {
            return convertImage(pixels, format, wanted);
        });
    }

    /// Gives each video an output of its own in the subfolder "videos". Returns the frames that they
    /// advertise.
    std::int64_t predictVideosOf(const Listing& listing, const VideoJob& job)
    {
        const QStringList names = listing.othersWithSuffix(videoSuffixes());
        std::vector<std::int64_t> starts{0};
        for (const QString& name : names) {
            m_monitor.report(0, 0);
            starts.push_back(starts.back() + openVideo(listing.absolute(name))->advertisedFrames());
        }
        if (!names.isEmpty() || job.hasBegunIn(PredictionOutput::draftIn(m_request.outputFolder)))
            m_output.draftFolderOf(job);
        for (std::size_t index = 0; const QString& name : names) {
            const ProgressMonitor monitor{
                m_monitor.stop, [&, start = starts[index++]](std::int64_t done, std::int64_t) {
                    m_monitor.report(start + done, starts.back() + listing.images.size());
                }};
            skipIfUnreadable({listing.absolute(name)},
                             [&] { predictOneOfVideos(listing.absolute(name), "/videos/" + name, monitor); });
        }
        return starts.back();
    }

    void predictOneOfVideos(const QString& path, const QString& subfolder, const ProgressMonitor& monitor)
    {
        PredictionRequest request = m_request;
        request.input = path;
        request.outputFolder = m_output.draftFolder() + subfolder;
        if (!VideoJob::isFinished(request.outputFolder, path)) {
            QDir(request.outputFolder).removeRecursively(); // what an interrupted attempt has left
            Predictor video(m_trained, request, monitor, m_warn);
            const PredictionSummary fresh = video.run([&] { video.predictVideo(path); });
            if (fresh.predictions == 0)
                throw InputError(fill(Tr::tr("%1: is no video that can be read"), path));
            VideoJob::markFinished(request.outputFolder, path, fresh);
        }
        const PredictionSummary summary = VideoJob::summaryIn(request.outputFolder);
        std::ranges::copy(summary.problems, std::back_inserter(m_source.problems));
        m_tracksOfVideos += summary.tracks;
        m_predictedElsewhere += summary.predictions;
        m_videoFolders.append(m_request.outputFolder + subfolder);
    }

    /// Predicts for the images that are waiting for their batch to fill, and writes the results.
    void flush()
    {
        if (m_pending.empty())
            return;
        std::vector<ImagePrediction> batch = std::exchange(m_pending, {});
        m_trained.renameImage(batch.front().path);
        const std::vector<InferenceInput> inputs = std::exchange(m_inputs, {});
        std::vector<Prediction> predictions = m_trained.predict(inputs, m_monitor.stop);
        for (std::size_t index = 0; index < predictions.size(); ++index) {
            batch[index].prediction = std::move(predictions[index]);
            skipIfUnreadable(batch[index], [&] { write(batch[index], inputs[index].example.image); });
        }
    }

    /// Plans memory for an image, unless the current plan covers it. A batch has images of one size, so the
    /// pending batch is flushed first. `retained` is what each image holds, besides its scaled pixels, until
    /// it is written.
    void planFor(cv::Size size, Bytes retained, Bytes decoding, const QString& path)
    {
        const Bytes scaled =
            pixelCount(m_recipe.framing.scaledSize(size)) * m_recipe.profile.pixels.bytesPerPixel();
        const Bytes forMasks = m_recipe.labels().isPerPixel && m_output.writesSeveral() ? 1 : 0;
        const Bytes perDrawnPixel = m_recipe.profile.pixels.isHighBitDepth ? 24 : 10;
        const Bytes forDrawing = m_output.writes(OutputFormat::Drawn) ? perDrawnPixel : 0;
        const ImageDemand demand{size, scaled + retained + forMasks * pixelCount(size),
                                 decoding + (2 * forMasks + forDrawing) * pixelCount(size) +
                                     (m_recipe.labels().hasRegions ? labelImageBytes(size) : 0),
                                 path};
        if (m_planned && m_planned->original == size && m_planned->once >= demand.once)
            return;
        flush();
        m_planned.reset();
        m_trained.planFor({demand});
        m_planned = demand;
    }

    void predictImage(const ImageRef& image, ImagePrediction predicted)
    {
        predicted.size = image.size;
        Bytes decoding = imageDecodingBytes(image, m_recipe.framing.scaledSize(image.size));
        if (m_recipe.labels().hasRegions) {
            predicted.readValues = std::bind_front(readUprightRows, image, Rendering::Picture);
            predicted.pixelSize = m_request.pixelSize ? m_request.pixelSize : PixelSize::ofFile(image.path);
            decoding = std::max(decoding, uprightRowsBytes(image));
        }
        if (planForWhole(image, decoding))
            enqueue(std::move(predicted), std::bind_front(readImage, m_ranges.admit(image)));
        else
            predictByRegion(m_ranges.admit(image), std::move(predicted));
    }

    /// Returns false if the image has to be predicted by region. A semantic mask is then a TIFF and can be
    /// written in no other format, so it is made whole wherever that fits.
    bool planForWhole(const ImageRef& image, Bytes decoding)
    {
        const bool spans = spansRegions(m_recipe, image.size);
        const bool writesOnlyMask = m_recipe.labels().isPerPixel && !m_output.writes(OutputFormat::Coco) &&
                                    !m_output.writes(OutputFormat::Yolo) &&
                                    !m_output.writes(OutputFormat::Drawn);
        if (spans) // An error about the images before this one must not be taken for one about its size.
            flush();
        if (spans && m_recipe.labels().hasRegions)
            return false;
        try {
            checkDeclaredSize(image.size, HUGE_VAL, image.path);
            planFor(image.size, 0, decoding, image.path);
        } catch (const Error&) {
            if (spans && writesOnlyMask)
                return false;
            throw;
        }
        return true;
    }

    void predictByRegion(const ImageRef& image, ImagePrediction predicted)
    {
        m_planned.reset();
        RegionPrediction regions(m_trained, image, m_monitor);
        if (m_recipe.labels().hasRegions) {
            predicted.prediction.labels.instances = regions.objects();
        } else {
            predicted.maskPath = m_output.maskPathFor(predicted);
            predicted.classPixels = regions.writeMask(predicted.maskPath);
        }
        constexpr int drawnSide = 4096;
        predicted.readColours = std::bind_front(readImage, image, m_recipe.profile.pixels.inColour(),
                                                fitWithin(image.size, drawnSide));
        write(predicted);
    }

    void enqueue(ImagePrediction predicted, Reader read)
    {
        const PixelFormat& format = m_recipe.profile.pixels;
        m_inputs.push_back({.example = {read(format, m_recipe.framing.scaledSize(predicted.size))},
                            .outputSize = predicted.size,
                            .wantsPercents = m_output.writes(OutputFormat::Coco)});
        predicted.readColours = [read = std::move(read), &format, size = predicted.size] {
            return read(format.inColour(), size);
        };
        m_pending.push_back(std::move(predicted));
        if (std::ssize(m_inputs) >= m_trained.imagesAtOnce())
            flush();
    }

    /// Runs `work` for an image, and records a problem if the image cannot be read. For a video the error is
    /// rethrown, because a gap in the frames would mislead.
    void skipIfUnreadable(const ImagePrediction& predicted, const std::function<void()>& work)
    {
        try {
            work();
        } catch (const InputError& error) {
            if (predicted.isOfVideo)
                throw;
            leaveOut(m_source, predicted.path, error);
        }
    }

    /// `seen` is the image as the network saw it, unless that was by region.
    void write(ImagePrediction& predicted, const cv::Mat& seen = {})
    {
        Annotations& labels = predicted.prediction.labels;
        ObjectFilter filter = m_recipe.task().filterOf(m_recipe);
        filter.minScore = m_request.scoreThreshold.value_or(filter.minScore);
        filter.apply(labels);
        if (m_request.tracking && !m_recipe.labels().hasRegions) { // Objects have their intensities.
            for (const Instance& each :
                 labels.resized(extentOf(predicted.size), extentOf(seen.size())).instances)
                predicted.appearances.push_back(appearanceOf(each, seen));
        }
        if (const QString doubt = m_recipe.task().doubtAbout(labels, m_recipe);
            !doubt.isEmpty() && !m_hasDoubted) {
            m_hasDoubted = true;
            m_source.problems.push_back({Problem::Severity::Warning, predicted.path, doubt});
        }
        if (m_request.live)
            m_latestAnswer = m_recipe.task().summaryOf(predicted.prediction, m_recipe);
        if (m_request.outputFolder.isEmpty())
            ++m_predictedElsewhere;
        else
            m_output.add(predicted);
    }

    TrainedModel& m_trained;
    const Recipe& m_recipe;
    PredictionRequest m_request;
    Warn m_warn;
    PredictionOutput m_output;
    const ProgressMonitor& m_monitor;

    std::optional<ImageDemand> m_planned;
    std::vector<InferenceInput> m_inputs;   // the inputs that wait for their batch to fill
    std::vector<ImagePrediction> m_pending; // one per input, still without its prediction
    Dataset m_source;                       // only collects the problems of the input files
    RangeGuard m_ranges{m_recipe.profile, m_source.problems};
    bool m_hasDoubted = false;
    QStringList m_videoFolders;
    std::int64_t m_predictedElsewhere = 0; // those in `m_videoFolders`, or written nowhere
    std::int64_t m_tracksOfVideos = 0;
    std::optional<LiveRate> m_liveRate;
    QString m_latestAnswer;
};

} // namespace

bool canResume(const ModelChoice& choice, const PredictionRequest& request)
{
    const QString draft = PredictionOutput::draftIn(request.outputFolder);
    return QFileInfo::exists(draft) && jobOf(choice, openForUse(choice), request).hasBegunIn(draft);
}

PredictionSummary predict(const ModelChoice& choice, const PredictionRequest& request,
                          const ProgressMonitor& monitor)
{
    const QFileInfo source(absolutePath(request.input));
    if (!request.live && !source.exists())
        throw InputError(fill(Tr::tr("%1: there is no such file or folder"), request.input));
    Run run = openForUse(choice);
    PredictionRequest resolved = withImplications(request, run.recipe);
    const std::optional<VideoJob> job =
        source.isDir() ? std::optional(jobOf(choice, run, request)) : std::nullopt;
    resolved.input = request.live ? QString() : source.filePath();
    if (!request.live || !request.outputFolder.isEmpty()) {
        resolved.outputFolder = absolutePath(request.outputFolder);
        if (!job || !job->hasBegunIn(PredictionOutput::draftIn(resolved.outputFolder)))
            checkOutputFolder(resolved.outputFolder,
                              {resolved.input, run.recipe.settings.data, run.recipe.settings.val});
    }
    for (const Notice& caveat : run.caveats) {
        if (caveat.kind == Notice::Kind::SeveralAnimals) // Other caveats concern only scores.
            choice.warn(caveat);
    }

    TrainedModel trained(choice, std::move(run));
    Predictor predictor(trained, resolved, monitor, choice.warn);
    PredictionSummary summary = predictor.run([&] {
        if (request.live)
            predictor.predictCamera(*request.live);
        else if (job)
            predictor.predictFolder(source.filePath(), *job);
        else if (isImageFile(source.filePath()))
            predictor.predictFile(source.filePath(), source.fileName());
        else
            predictor.predictVideo(source.filePath());
    });
    if (summary.predictions == 0)
        throw InputError(fill(Tr::tr("%1: holds no image or video frame that can be read"), request.input));
    return summary;
}

} // namespace headroom
