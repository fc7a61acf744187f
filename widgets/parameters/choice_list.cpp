#include "widgets/parameters/choice_list.h"

#include "widgets/feedback/message.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace headroom {
namespace {

/// As tall as its text while that takes a quarter of the window at most, so the preview keeps its room.
class TextScroller : public QScrollArea {
public:
    explicit TextScroller(QWidget* text)
    {
        setFrameShape(NoFrame);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWidget(text);
        text->setAutoFillBackground(false);
        viewport()->setAutoFillBackground(false);
    }

    QSize sizeHint() const override
    {
        return {0, std::min(widget()->heightForWidth(width()), window()->height() / 4)};
    }

    QSize minimumSizeHint() const override
    {
        return {0, std::min(sizeHint().height(), 2 * spacing::section)};
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QScrollArea::resizeEvent(event);
        updateGeometry();
    }
};

} // namespace

ChoiceList::ChoiceList(const Forecaster& forecaster)
{
    QLabel* const warnings = textLabel({}, Type::Caption);
    setTextRole(warnings, Role::Warning);
    QLabel* const reasons = textLabel({}, Type::Caption);
    reasons->setObjectName("choices");
    auto* const sentences = new QWidget;
    auto* const column = new QVBoxLayout(sentences);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addWidget(warnings);
    column->addWidget(reasons);
    auto* const scroller = new TextScroller(sentences);
    scroller->setAccessibleName(tr("Chosen for your data"));
    auto* const layout = new QVBoxLayout(this);
    layout->setSpacing(spacing::tight);
    layout->addWidget(lineLabel(scroller->accessibleName(), Type::Strong));
    layout->addWidget(scroller);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hide();

    connect(&forecaster, &Forecaster::changed, this, [this, warnings, reasons, scroller, &forecaster] {
        const std::optional<Forecast>& forecast = forecaster.forecast();
        const AutoSettings chosen = forecast ? forecast->chosen : AutoSettings();
        const auto show = [](QLabel* label, const auto& entries) {
            QStringList lines;
            for (const auto& entry : entries)
                lines.append("• " + inWindowWords(entry.text));
            label->setText(lines.join('\n'));
            label->setVisible(!lines.isEmpty());
        };
        show(warnings, chosen.warnings);
        show(reasons, chosen.choices);
        scroller->updateGeometry();
        setVisible(!chosen.choices.empty());
    });
}

} // namespace headroom
