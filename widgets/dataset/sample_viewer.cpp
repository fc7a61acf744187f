#include "widgets/dataset/sample_viewer.h"

#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "core/datasets/pixel_statistics.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/display_panel.h"
#include "widgets/common/controls.h"
#include "widgets/dataset/filter_bar.h"

#include <QBoxLayout>
#include <QLabel>

namespace headroom {

namespace {

QString captionOf(const Dataset& dataset, int index)
{
    const Sample& sample = dataset.at(index);
    QStringList details{fill("%1×%2", sample.image.size.width, sample.image.size.height),
                        index < std::ssize(dataset.samples) ? titleOf(sample.split)
                                                            : SampleViewer::tr("Excluded")};
    for (const int tag : sample.annotations.tags)
        details.prepend(dataset.profile.classes[tag]);
    const auto isCounted = [](const Instance& each) { return each.role != Box::Role::Crowd; };
    if (traitsOf(dataset.profile.labelKind).hasBoxes())
        details.append(fill("%1: %2", countTitleOf(dataset.profile.labelKind),
                            formatCount(std::ranges::count_if(sample.annotations.instances, isCounted))));
    if (const int animals = countAnimals(sample.annotations.poses()); animals > 1)
        details.append(fill(SampleViewer::tr("Animals: %1"), formatCount(animals)));
    return dataset.shortened(sample.image.location()) + "  ·  " + details.join("  ·  ");
}

} // namespace

SampleViewer::SampleViewer() : m_canvas(new Canvas), m_caption(lineLabel({}, Type::Body, Role::Hint))
{
    m_canvas->view().setObjectName("sampleView");
    m_caption->setObjectName("sampleCaption");
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_canvas->addTool(m_caption, 1);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_canvas);

    connect(m_canvas, &Canvas::labelsToggled, this, &SampleViewer::labelsToggled);
    connect(&m_canvas->displayPanel(), &DisplayPanel::fileChannelChosen, this, &SampleViewer::decode);
    connect(&m_decoding, &BackgroundJob::failed, this, &SampleViewer::showNothing);
}

void SampleViewer::showSample(std::shared_ptr<const Dataset> dataset, SampleQuery::Row row)
{
    if (!m_dataset || m_dataset->root != dataset->root || m_row.second >= 0)
        m_canvas->fit();
    m_dataset = std::move(dataset);
    m_row = row;

    m_caption->setText(captionOf(*m_dataset, row.first));
    m_caption->setToolTip(plainToolTip(m_caption->text()));
    offerChannels(m_dataset->at(row.first).image);
    m_canvas->offerToEdit(EditRequest::of(*m_dataset, m_dataset->at(row.first)));
    decode();
}

void SampleViewer::offerChannels(const ImageRef& image)
{
    const std::vector<int>& chosen = m_dataset->profile.pixels.chosen;
    QStringList titles;
    for (int channel = 0; channel < image.channelsWithAlpha(); ++channel) {
        const bool isUsed =
            chosen.empty() ? channel < image.channels() : std::ranges::count(chosen, channel) > 0;
        titles.append(fill(isUsed ? tr("Channel %1") : tr("Channel %1 (unused)"), channel));
    }
    m_canvas->displayPanel().offerChannels(titles);
}

void SampleViewer::decode()
{
    if (!m_dataset)
        return;
    m_decoding.start([this, row = m_row, dataset = m_dataset, channel = m_canvas->displayPanel().channel(),
                      maxSide = m_isLowMemory ? 1024 : 6000](const BackgroundJob::Context& job) {
        const Sample& sample = dataset->at(row.first);
        // An excluded image may lack the channels that training uses.
        const bool showsNetworkInput = channel < 0 && dataset->profile.pixels.suits(sample.image);
        const PixelFormat format =
            showsNetworkInput ? dataset->profile.pixels : formatToShow(sample.image, std::max(channel, 0));
        // An image of many channels is decoded smaller, so that it takes no more memory than three would.
        const cv::Size size =
            fitWithin(sample.image.size, cvRound(maxSide / std::sqrt(std::max(format.channels / 3.0, 1.0))));
        const Layers layers{toPicture(readImage(sample.image, format, size)),
                            readAnnotations(sample, dataset->profile, size)};
        job.post([this, row, dataset, layers] {
            m_canvas->setLayers(layers, dataset->profile);
            if (row.second >= 0)
                m_canvas->zoomToObject(row.second);
        });
    });
}

void SampleViewer::showNothing(const QString& reason)
{
    m_decoding.cancel();
    m_dataset.reset();
    m_canvas->setLayers({}, {});
    m_canvas->offerToEdit({});
    m_caption->setText(reason);
}

void SampleViewer::setLowMemory(bool isLowMemory)
{
    if (m_isLowMemory == isLowMemory)
        return;
    m_isLowMemory = isLowMemory;
    if (m_dataset)
        showSample(m_dataset, m_row);
}

} // namespace headroom
