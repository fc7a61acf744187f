#pragma once

#include "core/samples/sample_projects.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
namespace headroom {

class RecentWork;

/// Stands in for the pages that need a dataset: how to open one, the recent work, and the samples.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(const RecentWork& recent);

signals:
    void browseRequested();
    void labellingRequested();
    void captureRequested();
    void openRequested(const QString& path);
    void sampleRequested(const headroom::SampleProject& sample);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* createOwnImages() const;
    QLayout* createSamples();
    void showRecent();

    QLabel* m_recentHeading;
    QBoxLayout* m_recent;
};

} // namespace headroom
