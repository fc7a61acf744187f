#include "widgets/theme/flat_style.h"

#include "widgets/theme/icons.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPainter>
#include <QStyleOption>
#include <QWidget>
namespace headroom {

namespace {

constexpr int controlHeight = 28;

bool is(const QStyleOption& option, QStyle::StateFlag state)
{
    return option.state.testFlag(state);
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return is(option, QStyle::State_HasFocus) && is(option, QStyle::State_KeyboardFocusChange);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget)
{
    return widget != nullptr && widget->property(primaryProperty).toBool() &&
           is(option, QStyle::State_Enabled);
}

/// Shades a control's fill while the pointer is on it or presses it.
QColor shaded(const QColor& fill, const QStyleOption& option)
{
    if (!is(option, QStyle::State_Enabled))
        return colourOf(Role::Window);
    const float hover = is(option, QStyle::State_MouseOver) ? 0.06F : 0;
    return mix(fill, colourOf(Role::Text), is(option, QStyle::State_Sunken) ? 0.13F : hover);
}

QColor edgeOf(const QStyleOption& option)
{
    if (is(option, QStyle::State_HasFocus))
        return colourOf(Role::Accent);
    return colourOf(is(option, QStyle::State_Enabled) ? Role::Outline : Role::Border);
}

void paintIcon(QPainter& painter, const QString& name, Role role, const QStyleOption& option,
               const QRect& area)
{
    iconNamed(name, role)
        .paint(&painter, QStyle::alignedRect(option.direction, Qt::AlignCenter, {14, 14}, area),
               Qt::AlignCenter, is(option, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
}

void paintFocusRing(QPainter& painter, const QStyleOption& option, const QRectF& area,
                    Role role = Role::Accent)
{
    if (!hasKeyboardFocus(option))
        return;
    paintPanel(painter, area, Qt::transparent, colourOf(role));
    paintPanel(painter, area.adjusted(1, 1, -1, -1), Qt::transparent, colourOf(role), spacing::radius - 1);
}

void paintButton(QPainter& painter, const QStyleOption& option, const QWidget* widget)
{
    if (isPrimary(option, widget))
        paintPanel(painter, option.rect, shaded(colourOf(Role::Accent), option));
    else
        paintPanel(painter, option.rect,
                   shaded(colourOf(is(option, QStyle::State_On) ? Role::Selection : Role::Surface), option),
                   edgeOf(option));
    paintFocusRing(painter, option, option.rect, isPrimary(option, widget) ? Role::Text : Role::Accent);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option)
{
    const bool isOn = is(option, QStyle::State_On);
    paintPanel(
        painter, option.rect, shaded(colourOf(isOn ? Role::Accent : Role::Surface), option),
        is(option, QStyle::State_Enabled) ? colourOf(isOn ? Role::Accent : Role::Hint) : edgeOf(option), 4);
    if (isOn)
        paintIcon(painter, "check", Role::OnAccent, option, option.rect);
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& bar)
{
    // Without a total, a stripe in the middle stands for unknown progress.
    const double range = bar.maximum - bar.minimum;
    QRectF done = bar.rect;
    done.setWidth(done.width() * (range > 0 ? std::max(bar.progress - bar.minimum, 0) / range : 0.3));
    done.translate(range > 0 ? 0 : 0.35 * bar.rect.width(), 0);
    paintPanel(painter, done, colourOf(bar.textVisible ? Role::Selection : Role::Accent), {}, 3);
}

void paintTab(QPainter& painter, const QStyleOption& option)
{
    if (is(option, QStyle::State_Selected) || is(option, QStyle::State_MouseOver))
        painter.fillRect(option.rect.adjusted(spacing::tight, option.rect.height() - 2, -spacing::tight, 0),
                         colourOf(is(option, QStyle::State_Selected) ? Role::Accent : Role::Outline));
}

void paintUnderlined(QPainter& painter, const QRect& area, const QColor& fill)
{
    painter.fillRect(area, fill);
    painter.fillRect(area.adjusted(0, area.height() - 1, 0, 0), colourOf(Role::Border));
}

} // namespace

void paintPanel(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& edge, double radius)
{
    const double inset = edge.isValid() ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        paintButton(*painter, *option, widget);
        break;
    case PE_PanelButtonTool:
        if (is(*option, State_On) || is(*option, State_MouseOver) || is(*option, State_Sunken))
            paintPanel(*painter, option->rect,
                       shaded(colourOf(is(*option, State_On) ? Role::Selection : Role::Window), *option));
        break;
    case PE_PanelLineEdit: // The field of a combo box has no frame, and lies on the box's own panel.
        if (const auto* const frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0)
            paintPanel(*painter, option->rect, colourOf(Role::Surface), edgeOf(*option));
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        paintCheckBox(*painter, *option);
        break;
    case PE_IndicatorArrowDown:
        paintIcon(*painter, "chevron-down", Role::Hint, *option, option->rect);
        break;
    case PE_Frame:
        paintPanel(*painter, option->rect, Qt::transparent,
                   colourOf(is(*option, State_HasFocus) ? Role::Accent : Role::Border), 2);
        break;
    case PE_FrameFocusRect:
        if (is(*option, State_KeyboardFocusChange) && (widget == nullptr || !widget->inherits("QPushButton")))
            paintPanel(*painter, option->rect, Qt::transparent, colourOf(Role::Accent), 3);
        break;
    case PE_FrameTabBarBase:
        paintUnderlined(*painter, option->rect, Qt::transparent);
        break;
    case PE_FrameTabWidget:
    case PE_FrameDefaultButton:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    switch (element) {
    case CE_PushButtonLabel: {
        QStyleOptionButton button = *qstyleoption_cast<const QStyleOptionButton*>(option);
        if (isPrimary(*option, widget))
            button.palette.setColor(QPalette::ButtonText, colourOf(Role::OnAccent));
        if (!button.icon.isNull() && !button.text.isEmpty())
            button.text.prepend(' ');
        QProxyStyle::drawControl(element, &button, painter, widget);
        break;
    }
    case CE_TabBarTabShape:
        paintTab(*painter, *option);
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        paintUnderlined(*painter, option->rect, colourOf(Role::Surface));
        break;
    case CE_HeaderLabel: {
        QStyleOptionHeader header = *qstyleoption_cast<const QStyleOptionHeader*>(option);
        header.palette.setColor(QPalette::ButtonText, colourOf(Role::Hint));
        if (widget != nullptr && header.icon.isNull())
            header.text = header.fontMetrics.elidedText(header.text, Qt::ElideRight, header.rect.width());
        QProxyStyle::drawControl(element, &header, painter, widget);
        break;
    }
    case CE_ProgressBarGroove:
        paintPanel(*painter, option->rect, colourOf(Role::Border), {}, 3);
        break;
    case CE_ProgressBarContents:
        paintProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar*>(option));
        break;
    case CE_ProgressBarLabel:
        painter->setPen(colourOf(Role::Text));
        painter->drawText(option->rect, Qt::AlignCenter,
                          qstyleoption_cast<const QStyleOptionProgressBar*>(option)->text);
        break;
    case CE_Splitter:
        if (is(*option, State_MouseOver))
            paintPanel(*painter, option->rect.adjusted(4, 4, -4, -4), colourOf(Role::Outline), {}, 2);
        break;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    switch (control) {
    case CC_ComboBox:
        paintPanel(*painter, option->rect,
                   colourOf(is(*option, State_Enabled) ? Role::Surface : Role::Window), edgeOf(*option));
        paintIcon(*painter, "chevron-down", Role::Hint, *option,
                  subControlRect(control, option, SC_ComboBoxArrow, widget));
        break;
    case CC_SpinBox: // Its number is typed, or changed with the arrow keys, so it has no buttons.
        paintPanel(*painter, option->rect, colourOf(Role::Surface), edgeOf(*option));
        break;
    case CC_Slider:
        drawSlider(*qstyleoption_cast<const QStyleOptionSlider*>(option), *painter, widget);
        break;
    case CC_ScrollBar:
        drawScrollBar(*qstyleoption_cast<const QStyleOptionSlider*>(option), *painter, widget);
        break;
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void FlatStyle::drawSlider(const QStyleOptionSlider& slider, QPainter& painter, const QWidget* widget) const
{
    const QPointF knob = QRectF(subControlRect(CC_Slider, &slider, SC_SliderHandle, widget)).center();
    const QColor colour = colourOf(is(slider, State_Enabled) ? Role::Accent : Role::Outline);
    QRectF track(slider.rect.left() + 2, knob.y() - 2, slider.rect.width() - 4, 4);
    paintPanel(painter, track, colourOf(Role::Border), {}, 2);
    track.setRight(knob.x());
    paintPanel(painter, track, colour, {}, 2);
    const QRectF disc(knob - QPointF(7, 7), QSizeF(14, 14));
    paintPanel(painter, disc, colour, {}, 7);
    if (!is(slider, State_HasFocus))
        paintPanel(painter, disc.adjusted(2, 2, -2, -2), colourOf(Role::Surface), {}, 5);
}

void FlatStyle::drawScrollBar(const QStyleOptionSlider& bar, QPainter& painter, const QWidget* widget) const
{
    const QWidget* const area =
        widget != nullptr && widget->parentWidget() ? widget->parentWidget()->parentWidget() : nullptr;
    painter.fillRect(
        bar.rect, colourOf(area != nullptr && !area->inherits("QScrollArea") ? Role::Surface : Role::Window));
    paintPanel(painter, subControlRect(CC_ScrollBar, &bar, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
               colourOf(is(bar, State_MouseOver) ? Role::Hint : Role::Outline), {}, 3);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    QRect area = QProxyStyle::subControlRect(control, option, part, widget);
    if (const auto* const box = qobject_cast<const QComboBox*>(widget);
        box && part == SC_ComboBoxListBoxPopup) {
        // A narrow box would elide its choices, until some of them look the same.
        const int margins = pixelMetric(PM_ScrollBarExtent, option, widget) +
                            2 * pixelMetric(PM_DefaultFrameWidth, option, widget);
        area.setWidth(std::max(area.width(), box->view()->sizeHintForColumn(0) + margins));
    }
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? area.adjusted(3, 0, 0, 0) : area;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int height = std::max(controlHeight, contents.height() + spacing::normal);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + spacing::section, height};
    case CT_ComboBox:
        return {size.width() + spacing::normal, height};
    case CT_LineEdit:
        return {size.width(), height};
    case CT_ToolButton:
        return size.expandedTo({controlHeight, controlHeight});
    case CT_TabBarTab:
        return {size.width(), height + spacing::tight};
    case CT_ItemViewItem:
        return size + QSize(spacing::normal, spacing::normal - 2);
    default:
        return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
    case PM_SplitterWidth:
    case PM_ScrollBarExtent:
        return spacing::wide;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return spacing::normal;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ButtonIconSize:
    case PM_ToolBarIconSize:
        return spacing::icon;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons: // A click on the track moves the knob there.
        return Qt::LeftButton;
    case SH_Table_GridLineColor:
        return static_cast<int>(colourOf(Role::Border).rgba());
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_UnderlineShortcut:
        return hint == SH_UnderlineShortcut && widget != nullptr && widget->inherits("QMenu") ? 1 : 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion:
        return iconNamed("info", Role::Accent);
    case SP_MessageBoxWarning:
        return iconNamed("triangle-alert", Role::Warning);
    case SP_LineEditClearButton:
        return iconNamed("x", Role::Hint);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace headroom
