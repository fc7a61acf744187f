#pragma once

#include "core/tracking/proofreading.h"

#include <QWidget>

class QAbstractButton;
class QLabel;

namespace headroom {

class ArenaEditor;
class TrackTimeline;
class TrackViewer;

/// The video above its timeline, with the tools that go to doubtful moments and correct the tracks.
class ProofreadingView : public QWidget {
    Q_OBJECT

public:
    ProofreadingView();

    /// `root` is the folder of all videos. Throws InputError.
    void open(std::shared_ptr<Proofreading> proofreading, const QString& root);

signals:
    void videoMissing(const QString& reason);
    void failed(const QString& message);

private:
    QLayout* createToolbar();
    void goToDoubt(int step);
    void correct(Correction::Kind kind);
    void change(const std::function<void()>& action);
    void showState();

    std::shared_ptr<Proofreading> m_proofreading;
    std::optional<int> m_doubt; // the one that was last gone to, while its frame is shown
    TrackViewer* m_viewer;
    TrackTimeline* m_timeline;
    ArenaEditor* m_arena;
    QLabel* m_status;
    std::vector<std::pair<QAbstractButton*, std::function<bool()>>> m_tools; // each with when it is enabled
};

} // namespace headroom
