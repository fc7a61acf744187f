#include "widgets/parameters/effect_preview.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "core/pipeline/copy_paste.h"
#include "core/pipeline/example_cache.h"
#include "core/pipeline/mosaic.h"
#include "core/pipeline/sampler.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/controls.h"
#include "widgets/common/picture_grid.h"

#include <QBoxLayout>
namespace headroom {

namespace {

constexpr int augmentations = 4;

QImage thumbnailOf(const Example& example, const Skeleton& skeleton)
{
    const QImage picture = toEnlargedPicture(example.image, example.labels, skeleton);
    const cv::Size size = fitWithin({picture.width(), picture.height()}, 256);
    return picture.scaled(size.width, size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// The tile and the receptive field, in the middle of an image. A detector shows its anchors instead of the
/// latter.
std::vector<Guide> guidesFor(const Recipe& recipe, cv::Size image)
{
    std::vector<Guide> guides;
    const auto add = [&](int side, const QString& pattern, int colour) {
        QRectF square(0, 0, std::min(side, image.width), std::min(side, image.height));
        square.moveCenter(QPointF(image.width, image.height) / 2);
        guides.push_back({square, fill(pattern, side), classColour(colour)});
    };
    if (recipe.framing.tile > 0)
        add(recipe.framing.tile, EffectPreview::tr("Tile: %1 px"), 0);
    if (const auto side = recipe.model().anchorRule ? std::nullopt : nn::receptiveField(recipe.graph()))
        add(*side, EffectPreview::tr("Receptive field: %1 px"), 4);
    return guides;
}

} // namespace

EffectPreview::EffectPreview(const Project& project, const Forecaster& forecaster)
    : m_project(project), m_forecaster(forecaster), m_summary(hintLabel()), m_sample(new Canvas),
      m_augmented(new PictureGrid(augmentations, {}))
{
    m_summary->setObjectName("trainingSummary");
    QToolButton* const another = iconButton("shuffle", tr("Another image"));
    m_sample->addTool(another);
    m_sample->addTool(new QWidget, 1);
    m_augmented->setMinimumSize(0, 40);

    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, spacing::tight, 0, 0);
    layout->setSpacing(spacing::tight);
    layout->addWidget(lineLabel(tr("As the network sees it"), Type::Heading));
    layout->addWidget(m_summary);
    layout->addWidget(m_sample, 4);
    layout->addWidget(lineLabel(tr("As it is augmented in training"), Type::Caption, Role::Hint));
    layout->addWidget(m_augmented, 1);

    connect(&forecaster, &Forecaster::changed, this, &EffectPreview::refresh);
    connect(another, &QToolButton::clicked, this, [this] {
        ++m_imageNumber;
        refresh();
    });
    connect(&m_job, &BackgroundJob::failed, m_summary, &QLabel::setText);
}

void EffectPreview::refresh()
{
    const std::optional<Forecast>& forecast = m_forecaster.forecast();
    setEnabled(forecast.has_value());
    if (!forecast || !m_project.dataset()) {
        m_job.cancel();
        m_summary->setText(tr("The preview returns once the settings can be used."));
        m_sample->setLayers({}, {});
        m_augmented->setItems({});
        return;
    }
    const Recipe& recipe = forecast->recipe;
    m_summary->setText(fill(tr("Trains on %1×%2 pixels for %Ln steps, about %3 per epoch.", nullptr,
                               static_cast<int>(recipe.totalSteps())),
                            recipe.framing.canvas.width, recipe.framing.canvas.height,
                            formatCount(divideUp<std::int64_t>(recipe.epochLength, *recipe.settings.batch))));

    m_job.start([this, recipe, dataset = m_project.dataset(),
                 imageNumber = m_imageNumber](const BackgroundJob::Context& job) {
        const Sampler sampler(*dataset, {.stretches = true, .canvas = {1, 1}}, {});
        const Example whole = readExample(*dataset, sampler.sampleAt(imageNumber), recipe.framing);
        const auto another = [&](Random random) {
            throwIfStopped(job.stop);
            return readExample(*dataset, sampler.sampleAt(random.between(0, 1'000'000)), recipe.framing);
        };
        // The preview stays in memory while the run trains, so a huge image is kept smaller.
        const cv::Size size = fitWithin(whole.image.size(), 1024);
        Layers layers{
            .image = toPicture(whole.image)
                         .scaled(size.width, size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
            .guides = guidesFor(recipe, whole.image.size())};
        const double scale = static_cast<double>(size.width) / whole.image.cols;
        for (Guide& guide : layers.guides)
            guide.area = QTransform::fromScale(scale, scale).mapRect(guide.area);
        const auto compose = recipe.augmentation().copyPaste > 0 ? augmentAndPaste : augmentOrPieceTogether;
        std::vector<PictureGrid::Item> augmented;
        for (int index = 0; index < augmentations; ++index) {
            throwIfStopped(job.stop);
            augmented.push_back({thumbnailOf(compose(whole, another, recipe.framing.canvas,
                                                     recipe.augmentation(), Random(imageNumber).fork(index)),
                                             recipe.profile.skeleton)});
        }
        job.post([this, layers, augmented] {
            m_sample->setLayers(layers, {});
            m_augmented->setItems(augmented);
        });
    });
}

} // namespace headroom
