#include "widgets/common/style.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QStyledItemDelegate>

namespace headroom {

QColor colourOf(Part part)
{
    return std::array<QRgb, allParts.size()>{0xbdbdbd, 0x009e73, 0x0072b2, 0x56b4e9,
                                             0xcc79a7, 0xe69f00, 0xe6d75a}
        .at(static_cast<std::size_t>(part));
}

QColor mix(const QColor& from, const QColor& to, float amount)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), amount),
                            std::lerp(from.greenF(), to.greenF(), amount),
                            std::lerp(from.blueF(), to.blueF(), amount));
}

QLabel* textLabel(const QString& text)
{
    auto* const label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* const label = textLabel(text);
    setTextColour(label, hintColour(label));
    return label;
}

QLabel* headingLabel(const QString& text, double scale)
{
    QLabel* const label = textLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

void padCells(QAbstractItemView* view)
{
    struct Delegate : QStyledItemDelegate {
        using QStyledItemDelegate::QStyledItemDelegate;
        QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
        {
            return QStyledItemDelegate::sizeHint(option, index) + QSize(18, 6);
        }
    };
    view->setItemDelegate(new Delegate(view));
}

void setTextColour(QWidget* widget, const QColor& colour)
{
    QPalette palette = widget->palette();
    palette.setColor(QPalette::WindowText, colour);
    widget->setPalette(palette);
}

QColor hintColour(const QWidget* widget)
{
    const QPalette palette = QApplication::palette(widget);
    return mix(palette.windowText().color(), palette.window().color(), 0.38F);
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace headroom
