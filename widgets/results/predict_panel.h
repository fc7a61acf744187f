#pragma once

#include "core/inference/output_format.h"
#include "core/media/camera/camera_address.h"
#include "widgets/feedback/activity.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QStackedWidget;
namespace headroom {

class EmptyState;
class ModelBar;
class Scrubber;
struct PredictionRequest;
struct Recipe;

/// Previews the chosen checkpoint on an image, a video, a folder or a camera, and writes all its predictions.
class PredictPanel : public QWidget {
    Q_OBJECT

public:
    PredictPanel(const ModelBar& model, Feedback& feedback);

    void open(const QString& path);

signals:
    void predictingChanged(bool isPredicting);
    /// `hasTracks` also holds for a video of one animal, which needs no tracking.
    void predicted(const QString& folder, bool hasTracks);

protected:
    bool event(QEvent* event) override;

private:
    QWidget* createSidebar();
    QLayout* createTrackingRow();
    void listPreviews();
    void refresh();
    void browseForFile();
    void browseForFolder();
    void chooseCamera();
    void predictAll();
    PredictionRequest requestFor(const Recipe& recipe) const;

    const ModelBar& m_model;
    Feedback& m_feedback;
    QString m_input;
    std::optional<CameraAddress> m_camera; // It is set if `m_input` names a camera.
    QString m_output;                      // The folder of the latest prediction.
    QStackedWidget* m_pages;
    EmptyState* m_guidance;
    Scrubber* m_scrubber;
    QLabel* m_title;
    QComboBox* m_previews; // What the scrubber can show of the input: its images, and each of its videos.
    std::map<OutputFormat, QCheckBox*> m_formats;
    QCheckBox* m_tracks;
    QSpinBox* m_animals;
    QPushButton* m_predict;
    BackgroundJob m_listing;
    Activity m_predicting;
    bool m_isStale = false;
};

} // namespace headroom
