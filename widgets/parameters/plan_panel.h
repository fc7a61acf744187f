#pragma once

#include "widgets/forecaster.h"

#include <QWidget>

class QLabel;
namespace headroom {

class AdviceList;
class IconView;
class MemoryBar;
class NetworkDiagram;

/// Shows whether the run fits, how long it takes, what would help, and where in the network the memory goes.
class PlanPanel : public QWidget {
    Q_OBJECT

public:
    /// `timeCard` is shown below the verdict.
    PlanPanel(Forecaster& forecaster, QWidget* timeCard);

signals:
    void adviceChosen(const headroom::Advice& advice);
    /// The user wants to edit the limit with this key.
    void limitRequested(const QString& key);

private:
    QWidget* createVerdict(Forecaster& forecaster);
    QWidget* createNetwork();
    void refresh();

    const Forecaster& m_forecaster;
    IconView* m_icon;
    QLabel* m_headline;
    QLabel* m_detail;
    MemoryBar* m_host;
    MemoryBar* m_gpu;
    AdviceList* m_advice;
    QLabel* m_parameters;
    NetworkDiagram* m_diagram;
};

} // namespace headroom
