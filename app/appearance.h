#pragma once

#include <QCoreApplication>

#include <functional>

class QApplication;
class QMainWindow;
class QMenu;

namespace headroom {
/// What the user has chosen of the window's language, colours and layout. It is kept from one start to the
/// next.
class Appearance {
    Q_DECLARE_TR_FUNCTIONS(headroom::Appearance)

public:
    /// Before the first widget is made.
    static void apply(QApplication& application);
    /// A choice in these holds from the next start.
    static void addMenus(QMenu& parent, const std::function<void()>& onChosen);

    /// Also has the window's dividers save their places whenever they are moved.
    static void restoreLayout(QMainWindow& window);
    static void saveGeometry(const QMainWindow& window);
};
} // namespace headroom
