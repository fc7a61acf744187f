#include "widgets/parameters/parameter_row.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QToolButton>
#include <QToolTip>

namespace headroom {

namespace {

/// All boxes have one width, unless a choice needs a little more.
int boxWidthFor(const QString& text, const QWidget& row)
{
    const int usual = row.fontMetrics().horizontalAdvance("auto: 0.00005");
    return std::clamp(row.fontMetrics().horizontalAdvance(text), usual, usual * 3 / 2) + 3 * spacing::wide;
}

/// The plan is not precise to less than a mebibyte. The sign is dropped.
Bytes roundedToMiB(Bytes bytes)
{
    return roundUp(std::abs(bytes), MiB);
}

} // namespace

ParameterRow::ParameterRow(const Parameter& parameter, Project& project)
    : m_parameter(parameter), m_project(project), m_label(textLabel()),
      m_reset(iconButton("rotate-ccw", fill(tr("Reset “%1”"), parameter.label.translated()))),
      m_box(new QComboBox)
{
    setObjectName(parameter.key);
    const QString unit = parameter.unit.translated();
    m_label->setText(unit.isEmpty() ? parameter.label.translated()
                                    : fill("%1 (%2)", parameter.label.translated(), unit));
    m_label->setBuddy(m_box);
    m_label->setToolTip(plainToolTip(fill(tr("Key: %1"), parameter.key) + '\n' +
                                     fill(tr("Values: %1"), parameter.domain.describe())));
    m_reset->setIcon(iconNamed("rotate-ccw", Role::Accent));
    keepPlaceWhenHidden(m_reset);
    connect(m_reset, &QToolButton::clicked, this, [this] { commit(m_parameter.defaultText); });
    setUpBox();

    auto* const first = new QHBoxLayout;
    auto* const second = new QHBoxLayout;
    first->addWidget(m_label, 1);
    first->addWidget(m_reset);
    if (const Domain::Kind kind = parameter.domain.kind;
        kind == Domain::Kind::Path || kind == Domain::Kind::List) {
        second->addWidget(m_box, 1);
        if (kind == Domain::Kind::Path)
            second->addWidget(createBrowseButton());
    } else {
        m_box->setFixedWidth(boxWidthFor({}, *this));
        first->addWidget(m_box);
    }
    if (!parameter.domain.stops.isEmpty()) {
        m_effectLabel = lineLabel({}, Type::Caption, Role::Hint);
        m_effectLabel->setObjectName("memoryEffect");
        m_effectLabel->setFixedWidth(fontMetrics().horizontalAdvance("512: +999 MiB"));
        m_effectLabel->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        second->addWidget(m_slider = createSlider(), 1);
        second->addWidget(m_effectLabel);
    }
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, spacing::tight);
    layout->setSpacing(1);
    layout->addLayout(first);
    layout->addLayout(second);
    m_lastTabStop = m_slider != nullptr ? static_cast<QWidget*>(m_slider) : m_box;
}

void ParameterRow::addTool(QWidget* tool)
{
    auto* const first = static_cast<QBoxLayout*>(layout()->itemAt(0));
    first->insertWidget(first->indexOf(m_reset) + 1, tool);
    setTabOrder(m_reset, tool);
}

void ParameterRow::attach(QWidget* widget)
{
    layout()->addWidget(widget);
    for (QWidget* const part : widget->findChildren<QWidget*>()) {
        if (part->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(m_lastTabStop, part), part);
    }
}

void ParameterRow::refresh(const Settings* resolved)
{
    const QString value = m_parameter.text(m_project.settings());
    if (resolved && m_parameter.key == "model")
        offerModelsOf(**resolved->task);
    showValue(value, resolved ? m_parameter.text(*resolved) : value);
    // Without resolved settings, any parameter that is set may be the invalid one.
    m_applies = resolved ? m_parameter.appliesTo(*resolved) : m_applies || isChanged();
    if (m_reset->isVisibleTo(this) != isChanged() ||
        !m_reset->testAttribute(Qt::WA_WState_ExplicitShowHide)) {
        m_reset->setVisible(isChanged());
        m_label->setFont(fontOf(isChanged() ? Type::Strong : Type::Body));
        setTextRole(m_label, isChanged() ? Role::Accent : Role::Text);
    }
}

void ParameterRow::showEffect(const std::optional<MemoryEffect>& effect)
{
    m_effect = effect;
    if (m_effectLabel)
        m_effectLabel->setText(effect ? fill("%1: %2%3", effect->nextValue,
                                             QChar(effect->difference < 0 ? u'−' : u'+'),
                                             formatBytes(roundedToMiB(effect->difference)))
                                      : QString());
}

bool ParameterRow::isChanged() const
{
    // The dataset has no default to go back to.
    return m_parameter.key != "data" && m_parameter.text(m_project.settings()) != m_parameter.defaultText;
}

bool ParameterRow::mentions(const QString& words) const
{
    return !QStringList{m_parameter.key, m_parameter.label.translated(), m_parameter.help.translated()}
                .filter(words, Qt::CaseInsensitive)
                .isEmpty();
}

QString ParameterRow::explanation() const
{
    QString memory = m_parameter.memoryEffect.translated();
    if (m_effect)
        memory += ' ' + fill(m_effect->difference < 0 ? tr("At %1, the run needs %2 less.")
                                                      : tr("At %1, the run needs %2 more."),
                             m_effect->nextValue, formatBytes(roundedToMiB(m_effect->difference)));
    return m_parameter.help.translated() +
           (memory.isEmpty() ? QString() : '\n' + fill(tr("Memory: %1"), memory));
}

void ParameterRow::offerModelsOf(const Task& task)
{
    QStringList names{"auto"};
    for (const ModelType& model : task.models())
        names.append(QString::fromUtf8(model.name));
    if (m_box->count() == names.size() && m_box->itemData(1) == names[1])
        return;
    m_box->clear();
    for (const QString& name : std::as_const(names))
        m_box->addItem(name, name);
}

void ParameterRow::showValue(const QString& value, const QString& actual)
{
    const Domain& domain = m_parameter.domain;
    const bool isAuto = value == "auto";
    const QString shown = actual.endsWith("MiB") ? formatBytes(actual.chopped(3).toLongLong() * MiB) : actual;
    const QString autoTitle = isAuto && actual != value ? fill(tr("auto: %1"), shown) : tr("auto");
    if (domain.words.contains("auto"))
        m_box->setItemText(0, m_box->isEditable() ? "auto" : autoTitle);
    if (QLineEdit* const edit = m_box->lineEdit(); edit == nullptr) {
        if (m_box->findData(value) < 0) // A model of another task has come with loaded settings.
            m_box->addItem(value, value);
        m_box->setCurrentIndex(m_box->findData(value));
        m_box->setFixedWidth(boxWidthFor(m_box->currentText(), *this));
    } else if (!edit->isModified()) { // What is being typed is left alone.
        m_box->setCurrentIndex(isAuto ? -1 : m_box->findData(value));
        constexpr qsizetype maxEditableLength = 4000; // Laying out thousands of names would stall the window.
        edit->setReadOnly(value.size() > maxEditableLength);
        edit->setText(isAuto ? QString() : value.left(maxEditableLength));
        edit->setPlaceholderText(isAuto ? autoTitle : QString());
    }
    placeSliderAt(actual);
}

void ParameterRow::placeSliderAt(const QString& value)
{
    const Domain& domain = m_parameter.domain;
    if (m_slider && !m_slider->isSliderDown() && value != "auto") {
        const QSignalBlocker blocker(m_slider);
        const auto distance = [&](const QString& stop) {
            return std::abs(domain.magnitude(stop) - domain.magnitude(value));
        };
        const auto nearestStop = std::ranges::min_element(domain.stops, {}, distance);
        m_slider->setValue(static_cast<int>(nearestStop - domain.stops.begin()));
    }
}

void ParameterRow::enterEvent(QEnterEvent* /*event*/)
{
    emit attended();
}

bool ParameterRow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        emit attended();
    // The wheel scrolls the form, rather than changing whatever passes under the pointer.
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
        return false;
    event->ignore();
    return true;
}

void ParameterRow::setUpBox()
{
    const Domain& domain = m_parameter.domain;
    for (const QString& word : domain.words + domain.stops)
        m_box->addItem(word, word);
    m_box->setAccessibleName(m_parameter.label.translated());
    setFocusProxy(m_box);
    m_box->setAccessibleDescription(m_parameter.help.translated());
    m_box->setFocusPolicy(Qt::StrongFocus);
    m_box->installEventFilter(this);
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_box, &QComboBox::activated, this,
            [this](int index) { commit(m_box->itemData(index).toString()); });
    if (domain.kind == Domain::Kind::Choice)
        return;

    m_box->setEditable(true);
    m_box->setInsertPolicy(QComboBox::NoInsert);
    m_box->setCompleter(nullptr);
    setTextRole(m_box, Role::Text); // In grey, an automatic value would look disabled.

    connect(m_box->lineEdit(), &QLineEdit::editingFinished, this, [this] {
        QLineEdit* const edit = m_box->lineEdit();
        if (!edit->isModified())
            return;
        edit->setModified(false);
        commit(edit->text().isEmpty() ? m_parameter.defaultText : edit->text());
    });
}

QSlider* ParameterRow::createSlider()
{
    auto* const slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, static_cast<int>(m_parameter.domain.stops.size()) - 1);
    slider->setPageStep(1);
    slider->setAccessibleName(m_parameter.label.translated());
    slider->setFocusPolicy(Qt::StrongFocus);
    slider->installEventFilter(this);
    connect(slider, &QSlider::sliderPressed, this, [this] { ++m_drags; });
    connect(slider, &QSlider::valueChanged, this, [this, slider](int stop) {
        commit(m_parameter.domain.stops[stop], slider->isSliderDown() ? m_drags : 0);
    });
    return slider;
}

QWidget* ParameterRow::createBrowseButton()
{
    QToolButton* const button = iconButton("folder-open", tr("Choose…"));
    const auto choose = [this](bool isFolder) {
        const QString title = m_parameter.label.translated();
        const DialogFor purpose = m_parameter.domain.takesHubNames ? DialogFor::Weights : DialogFor::Dataset;
        const QString path = isFolder ? askForFolder(this, title, purpose)
                                      : askForFile(this, title, purpose, tr("Weights (*.safetensors)"));
        if (!path.isEmpty())
            commit(path);
    };
    if (m_parameter.domain.takesHubNames) {
        button->setMenu(new QMenu(button));
        button->setPopupMode(QToolButton::InstantPopup);
        button->menu()->addAction(tr("A run…"), this, [choose] { choose(true); });
        button->menu()->addAction(tr("A safetensors file…"), this, [choose] { choose(false); });
    } else {
        connect(button, &QToolButton::clicked, this, [choose] { choose(true); });
    }
    return button;
}

void ParameterRow::commit(const QString& text, int gesture)
{
    try {
        m_project.edit(m_parameter, text, gesture, text == m_parameter.defaultText ? Changes() : m_basis);
        emit attended();
    } catch (const InputError& error) {
        refresh(nullptr);
        emit refused(messageOf(error));
        QToolTip::showText(m_box->mapToGlobal(m_box->rect().bottomLeft()), plainToolTip(messageOf(error)),
                           m_box);
    }
}

} // namespace headroom
