#pragma once

#include <QAbstractButton>

namespace headroom {

/// The buttons of a page that act on what is selected in its table.
template <typename Selection>
class SelectionButtons {
public:
    /// `selection` gives nothing if no button could act.
    explicit SelectionButtons(std::function<std::optional<Selection>()> selection)
        : m_selection(std::move(selection))
    {
    }

    /// Names `button`, adds `help` to its tooltip, and returns it.
    QAbstractButton* add(const char* id, QAbstractButton* button, const QString& help,
                         std::function<bool(const Selection&)> isPossible,
                         std::function<void(const Selection&)> action)
    {
        button->setObjectName(id);
        button->setToolTip((button->toolTip() + '\n' + help).trimmed());
        QObject::connect(button, &QAbstractButton::clicked, [this, action = std::move(action)] {
            if (const std::optional<Selection> selected = m_selection())
                action(*selected);
        });
        m_buttons.push_back({button, std::move(isPossible)});
        return button;
    }

    /// Enables those that can act on the present selection.
    void refresh() const
    {
        const std::optional<Selection> selected = m_selection();
        for (const Button& button : m_buttons)
            button.widget->setEnabled(selected && button.isPossible(*selected));
    }

private:
    struct Button {
        QAbstractButton* widget;
        std::function<bool(const Selection&)> isPossible;
    };

    std::function<std::optional<Selection>()> m_selection;
    std::vector<Button> m_buttons;
};

} // namespace headroom
