#include "core/training/callbacks/preview_callback.h"

#include "core/base/evenly_spaced.h"
#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "core/formats/open_dataset.h"
#include "core/training/learner.h"

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

cv::Mat resizedTo(cv::Size size, const cv::Mat& pixels)
{
    cv::Mat resized;
    cv::resize(pixels, resized, size, 0, 0, cv::INTER_AREA);
    return resized;
}

/// Throws DataUnreadable and Cancelled.
Previewed previewPredictions(Model& model, const Recipe& recipe, const Dataset& dataset,
                             DataLoader& dataLoader, const std::stop_token& stop)
{
    constexpr int maxSide = 256;
    const std::vector<int> samples = evenlySpaced(samplesToScore(dataset), recipe.labels().isSpatial ? 3 : 8);
    const auto small = [](const QImage& picture) {
        const bool isLarge = std::max(picture.width(), picture.height()) > maxSide;
        return isLarge ? picture.scaled(maxSide, maxSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                       : picture;
    };

    Previewed previews;
    for (const int sample : samples) {
        const std::optional<Example> whole = dataLoader.unreadable().read(dataLoader.cache(), sample);
        if (!whole)
            continue;
        const bool isWhole = recipe.task().traits().previewsWholeImages;
        Example example =
            isWhole ? *whole : whole->previewCrop(recipe.framing.windowWithin(whole->image.size()));
        const cv::Size shown = isWhole ? fitWithin(example.image.size(), maxSide) : example.image.size();
        Prediction prediction =
            model.predict(std::array{InferenceInput{example, shown, true}}, 1, stop).front();
        example.image = resizedTo(shown, example.image);
        ObjectFilter{.minScore = recipe.labels().hasRegions ? 0.2 : 0.4}.apply(prediction.labels);
        const QImage picture =
            small(toEnlargedPicture(example.image, prediction.labels, recipe.profile.skeleton));
        if (const int predicted = prediction.labels.tag(); predicted >= 0) {
            previews.items.push_back({picture,
                                      fill(Tr::tr("%1 (%2%)"), recipe.profile.classes[predicted],
                                           percentOf(prediction.confidence)),
                                      predicted != example.labels.tag()});
        } else {
            previews.items.push_back({picture, Tr::tr("Predicted")});
            if (prediction.heatmap.empty())
                previews.items.push_back(
                    {small(toPicture(example.image, example.labels, {})), Tr::tr("Labelled")});
            else
                previews.items.push_back(
                    {small(toHeatmapPicture(example.image, resizedTo(shown, prediction.heatmap))),
                     Tr::tr("Heatmaps")});
        }
    }
    return previews;
}

} // namespace

void PreviewCallback::onStepQueued()
{
    if (m_context.reporter.seconds() >= m_nextPreview)
        preview();
}

void PreviewCallback::onValidationEnd(const FinishedValidation& /*finished*/)
{
    if (m_context.isFinished())
        preview();
}

void PreviewCallback::preview()
{
    m_loop.synchronize();
    Reporter& reporter = m_context.reporter;
    const double start = reporter.seconds();
    reporter.report(
        m_context.governor.retryOnOom(Phase::Validating, m_context.pause, [&](const std::stop_token& stop) {
            return previewPredictions(m_context.learner->model(), m_context.recipe(), m_context.dataset,
                                      m_context.dataLoader, stop);
        }));
    const double end = reporter.seconds();
    m_nextPreview = end + std::max(1.5, 20 * (end - start));
}

} // namespace headroom
