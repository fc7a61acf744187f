#include "widgets/results/case_viewer.h"

#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/controls.h"

#include <QGridLayout>
namespace headroom {

CaseViewer::CaseViewer()
    : m_groundTruthTitle(lineLabel({}, Type::Strong)), m_predictionTitle(lineLabel({}, Type::Strong)),
      m_legend(new QLabel), m_canvas(new Canvas(2))
{
    m_groundTruthTitle->setObjectName("truthTitle");
    m_canvas->view(1).setObjectName("foundView");
    auto* const layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(spacing::tight);
    for (int column = 0; QLabel* const title : {m_groundTruthTitle, m_predictionTitle}) {
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(title, 0, column++);
    }
    m_legend->setObjectName("faultLegend");
    m_legend->setTextFormat(Qt::RichText);
    m_legend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(m_legend, 1, 0, 1, 2);
    layout->addWidget(m_canvas, 2, 0, 1, 2);
    connect(&m_decoding, &BackgroundJob::failed, this, [this](const QString& message) {
        showCase(m_review, -1);
        m_groundTruthTitle->setText(message);
    });
    draw();
}

void CaseViewer::showCase(const std::shared_ptr<const Review>& review, int index)
{
    m_decoding.cancel();
    if (review == m_review && index == m_index)
        return;
    if (index < 0) {
        m_review = review;
        m_index = index;
        m_view = {};
        m_image = {};
        draw();
        return;
    }
    m_decoding.start([this, review, index](const BackgroundJob::Context& job) {
        constexpr int maxSide = 2048;
        Review::View view = review->viewOf(index, maxSide);
        const Pyramid image(toPicture(std::exchange(view.image, {})));
        job.post([this, review, index, view, image] {
            if (!m_review || review->dataset != m_review->dataset || index != m_index)
                m_canvas->fit();
            std::tie(m_review, m_index, m_view, m_image) = std::tie(review, index, view, image);
            draw();
        });
    });
}

void CaseViewer::setThreshold(int percent)
{
    m_threshold = percent;
    draw();
}

void CaseViewer::draw()
{
    DataProfile profile = m_review ? m_review->profile() : DataProfile();
    Annotations truth = m_view.truth;
    Annotations predicted = m_view.predictedAt(m_threshold);
    QStringList legend;
    if (m_review) {
        for (const QString& fault :
             m_review->reviewer->markFaults(truth, predicted, static_cast<int>(profile.classes.size()))) {
            legend.append(fill(R"(<span style="color:%1">■</span> %2)",
                               classColour(static_cast<int>(profile.classes.size())).name(),
                               fault.toHtmlEscaped()));
            profile.classes.append(fault);
        }
    }
    m_legend->setText(legend.join("&emsp;"));
    m_legend->setVisible(!legend.isEmpty());
    m_canvas->offerToEdit(m_review && m_index >= 0 ? std::optional(EditRequest::of(
                                                         *m_review->dataset, m_review->sampleOf(m_index)))
                                                   : std::nullopt);
    m_canvas->setLayers({m_image, truth}, profile, 0);
    m_canvas->setLayers({m_image, predicted}, profile, 1);
    const bool hasClass = m_view.truth.tag() >= 0;
    m_groundTruthTitle->setText(hasClass ? fill(tr("Labelled: %1"), profile.classes[m_view.truth.tag()])
                                         : tr("Labelled"));
    m_predictionTitle->setText(hasClass
                                   ? fill(tr("Predicted: %1 (%2%)"), profile.classes[m_view.predicted.tag()],
                                          percentOf(m_review->cases[m_index].confidence))
                                   : tr("Predicted"));
}

} // namespace headroom
