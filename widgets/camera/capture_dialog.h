#pragma once

#include "core/formats/class_folders/stills.h"
#include "core/media/camera/camera_address.h"
#include "widgets/common/background_job.h"

#include <QDialog>
#include <QTimer>

#include <chrono>
#include <deque>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace headroom {

class Viewfinder;

/// Captures a camera's stills into a new dataset, class by class.
class CaptureDialog : public QDialog {
    Q_OBJECT

public:
    /// The new folder must lie in none of `datasets`.
    CaptureDialog(const CameraAddress& camera, QStringList datasets, QWidget* parent);

    /// Waits until every still is saved.
    void done(int result) override;

signals:
    void datasetCaptured(const QString& folder);
    /// The user wants to label these stills, rather than go by their classes.
    void stillsCaptured(const QString& folder);

private:
    QWidget* createSidebar();
    void capture();
    /// Changes the stills on the job's thread, after all earlier changes.
    void enqueue(std::function<void(Stills&)> change);
    void applyNextChange();
    void showProblem(const QString& message);
    void refresh();

    QStringList m_datasets;
    Viewfinder* m_viewfinder;
    QComboBox* m_class;
    QPushButton* m_capture;
    QPushButton* m_undo;
    QCheckBox* m_usesTimer;
    QDoubleSpinBox* m_interval;
    QLabel* m_summary;
    QLabel* m_problem;
    QLineEdit* m_folder;
    QPushButton* m_open;
    QPushButton* m_label;
    QTimer m_timer;
    std::chrono::steady_clock::time_point m_lastCaptured; // the arrival of the latest still's frame
    QMap<QString, int> m_counts;
    std::shared_ptr<Stills> m_stills;
    std::deque<std::function<void(Stills&)>> m_changes; // The first is being applied.
    std::optional<int> m_pendingResult;
    BackgroundJob m_saving;
};

} // namespace headroom
