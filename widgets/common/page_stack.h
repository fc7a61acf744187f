#pragma once

#include <QScrollArea>

class QStackedWidget;

namespace headroom {

/// Shows one page at a time. A page that the window is too small for scrolls, so what lies around it stays
/// within reach.
class PageStack : public QScrollArea {
    Q_OBJECT

public:
    PageStack();

    QStackedWidget& pages() const;
};

} // namespace headroom
