#include "widgets/measure/measure_panel.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/measuring/tables.h"
#include "widgets/common/cards.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/feedback/feedback.h"
#include "widgets/measure/object_table.h"
#include "widgets/measure/outline_viewer.h"
#include "widgets/measure/value_histogram.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace headroom {
namespace {

QDoubleSpinBox* areaField(const char* name, const QString& title)
{
    auto* const field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setDecimals(3);
    field->setRange(0, 1e9);
    field->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    field->setKeyboardTracking(false);
    field->setFixedWidth(15 * field->fontMetrics().averageCharWidth());
    return field;
}

} // namespace

MeasurePanel::MeasurePanel(Feedback& feedback)
    : m_feedback(feedback), m_image(new QComboBox), m_scale(new QLineEdit),
      m_minArea(areaField("minMeasuredArea", tr("Smallest area"))),
      m_maxArea(areaField("maxMeasuredArea", tr("Largest area"))), m_quantity(new QComboBox),
      m_summary(lineLabel({}, Type::Strong)), m_viewer(new OutlineViewer), m_histogram(new ValueHistogram),
      m_table(new ObjectTable), m_reading(feedback, Activity::Kind::Repeatable, Message::Topic::Results),
      m_saving(feedback, Activity::Kind::Lasting)
{
    setObjectName("measure");
    auto* const guidance =
        new EmptyState("ruler", tr("Count and measure"),
                       tr("Choose “Predict all” on the Predict tab, or open a folder of earlier predictions, "
                          "to see the size, shape and brightness of each object."));
    connect(guidance->addButton(tr("Open predictions…")), &QPushButton::clicked, this, &MeasurePanel::browse);
    addWidget(guidance);

    auto* const columns = new QSplitter;
    columns->addWidget(m_viewer);
    columns->addWidget(createFigures());
    columns->setChildrenCollapsible(false);
    columns->setSizes({5500, 4500});
    auto* const view = new QWidget;
    auto* const layout = new QVBoxLayout(view);
    layout->setContentsMargins(0, spacing::normal, 0, 0);
    layout->addLayout(createToolbar());
    layout->addWidget(columns, 1);
    addWidget(view);

    connect(m_image, &QComboBox::currentIndexChanged, this, &MeasurePanel::showImage);
    connect(m_scale, &QLineEdit::editingFinished, this, &MeasurePanel::applyPixelSize);
    for (const QDoubleSpinBox* const limit : {m_minArea, m_maxArea})
        connect(limit, &QDoubleSpinBox::valueChanged, this, &MeasurePanel::select);
    connect(m_quantity, &QComboBox::activated, this, &MeasurePanel::select);
    connect(m_histogram, &ValueHistogram::choiceChanged, this, &MeasurePanel::listChosen);
    connect(m_table, &ObjectTable::chosen, this, [this](ObjectList::Entry entry) {
        m_image->setCurrentIndex(entry.image);
        m_viewer->showChosen(entry.object + 1);
    });
    connect(m_viewer, &OutlineViewer::chosen, this,
            [this](int number) { m_table->choose({m_image->currentIndex(), number - 1}); });
    const auto fail = [this](const QString& message) { m_feedback.fail(message, Message::Topic::Results); };
    connect(m_viewer, &OutlineViewer::failed, this, fail);
    for (const Activity* const activity : {&m_reading, &m_saving})
        connect(activity, &Activity::failed, this, fail);
}

QLayout* MeasurePanel::createToolbar()
{
    QToolButton* const openFolder = iconButton("folder-open", tr("Open predictions…"));
    QToolButton* const save = iconButton("download", tr("Save the tables as CSV"));
    save->setObjectName("saveMeasurements");
    connect(openFolder, &QToolButton::clicked, this, &MeasurePanel::browse);
    connect(save, &QToolButton::clicked, this, &MeasurePanel::saveTables);
    m_image->setObjectName("measuredImage");
    m_image->setAccessibleName(tr("Image to show"));
    m_image->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scale->setObjectName("pixelSize");
    m_scale->setAccessibleName(tr("Pixel size"));
    m_scale->setToolTip(
        tr("The length of a pixel's side, such as 0.65 um or 0.05 mm. It overrules what the images say."));
    m_scale->setFixedWidth(13 * fontMetrics().averageCharWidth());
    m_maxArea->setSpecialValueText(tr("any"));

    auto* const toolbar = new QHBoxLayout;
    toolbar->addWidget(openFolder);
    toolbar->addWidget(m_image, 1);
    for (const auto& [title, field] : {std::pair<QString, QWidget*>{tr("Pixel size"), m_scale},
                                       {tr("Area from"), m_minArea},
                                       {tr("to"), m_maxArea}}) {
        toolbar->addWidget(new QLabel(title));
        toolbar->addWidget(field);
    }
    toolbar->addWidget(save);
    return toolbar;
}

QWidget* MeasurePanel::createFigures()
{
    m_quantity->setObjectName("quantity");
    m_quantity->setAccessibleName(tr("Measurement in the histogram"));
    m_summary->setObjectName("measureSummary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* const heading = new QHBoxLayout;
    heading->addWidget(m_summary, 1);
    heading->addWidget(m_quantity);
    auto* const figures = new QWidget;
    auto* const layout = new QVBoxLayout(figures);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addLayout(heading);
    layout->addWidget(m_histogram, 2);
    layout->addWidget(m_table, 3);
    return figures;
}

void MeasurePanel::browse()
{
    if (const QString folder = askForFolder(this, tr("Open a folder of predictions"), DialogFor::Output);
        !folder.isEmpty())
        open(folder);
}

void MeasurePanel::open(const QString& folder)
{
    m_reading.start(
        tr("Reading the predictions"), [this, folder](const ProgressMonitor& monitor, const Warn&) {
            const auto images = std::make_shared<std::vector<MeasuredImage>>();
            forEachMeasuredImage(folder, monitor,
                                 [&](MeasuredImage image) { images->push_back(std::move(image)); });
            return [this, folder, images] {
                m_folder = folder;
                showImages(std::move(*images));
            };
        });
}

void MeasurePanel::showImages(std::vector<MeasuredImage> images)
{
    m_table->showObjects({});
    m_selected = {std::make_shared<const std::vector<MeasuredImage>>(std::move(images))};
    {
        const QSignalBlocker blocker(m_image);
        m_image->clear();
        for (const MeasuredImage& image : *m_selected.images)
            m_image->addItem(fill("%1: %2%3", m_image->count() + 1, QFileInfo(image.path).fileName(),
                                  image.frame ? fill("#%1", *image.frame) : QString()));
    }
    m_quantity->clear();
    for (const Quantity& quantity : m_selected.quantities())
        m_quantity->addItem(quantity.title);
    setCurrentIndex(1);
    select();
    showImage();
}

void MeasurePanel::showImage()
{
    if (m_image->currentIndex() < 0)
        return;
    const MeasuredImage& image = m_selected.images->at(m_image->currentIndex());
    m_scale->setPlaceholderText(image.pixelSize == PixelSize()
                                    ? tr("unknown")
                                    : fill("%1 %2", image.pixelSize.length, image.pixelSize.unit));
    m_viewer->showImage(image, m_profile);
    outlineChosen();
}

void MeasurePanel::applyPixelSize()
try {
    const std::optional<PixelSize> given =
        m_scale->text().trimmed().isEmpty() ? std::nullopt : std::optional(PixelSize::parse(m_scale->text()));
    if (std::exchange(m_pixelSize, given) == given)
        return;
    for (QDoubleSpinBox* const limit : {m_minArea, m_maxArea}) // They were in another unit.
        limit->setValue(0);
    select();
} catch (const InputError& error) {
    m_feedback.fail(messageOf(error), Message::Topic::Results);
}

void MeasurePanel::select()
{
    m_selected = ObjectList::of(m_selected.images, {m_pixelSize, m_minArea->value(),
                                                    m_maxArea->value() > 0 ? m_maxArea->value() : HUGE_VAL});
    const Quantity quantity = shownQuantity();
    std::vector<double> values;
    values.reserve(m_selected.entries.size());
    for (const ObjectList::Entry entry : m_selected.entries)
        values.push_back(m_selected.valueOf(entry, quantity));
    m_histogram->showValues(values, m_selected.titleOf(quantity));
    listChosen();
}

Quantity MeasurePanel::shownQuantity() const
{
    return m_selected.quantities().at(std::max(m_quantity->currentIndex(), 0));
}

void MeasurePanel::listChosen()
{
    m_chosen = m_selected;
    std::erase_if(m_chosen.entries, [this, quantity = shownQuantity()](ObjectList::Entry entry) {
        return !m_histogram->isChosen(m_selected.valueOf(entry, quantity));
    });
    m_table->showObjects(m_chosen);
    outlineChosen();
}

void MeasurePanel::outlineChosen()
{
    std::vector<int> numbers;
    for (const auto& [image, object] : m_chosen.entries) {
        if (image == m_image->currentIndex())
            numbers.push_back(object + 1);
    }
    m_summary->setText(
        fill(tr("%Ln objects, %1 in this image", nullptr, static_cast<int>(m_chosen.entries.size())),
             formatCount(std::ssize(numbers))));
    m_viewer->showOnly(std::move(numbers));
}

void MeasurePanel::saveTables()
{
    m_saving.start(tr("Writing the tables"), [this, folder = m_folder, selection = m_selected.selection](
                                                 const ProgressMonitor& monitor, const Warn&) {
        return
            [this, folder, tables = writeMeasurements(folder, selection, folder + "/objects.csv", monitor)] {
                m_feedback.succeed(fill(tr("objects.csv (%1), images.csv and folders.csv are in %2."),
                                        formatCount(tables.objectCount), folder));
            };
    });
}

} // namespace headroom
