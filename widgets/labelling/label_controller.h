#pragma once

#include "core/labelling/label_audit.h"
#include "core/labelling/label_editor.h"
#include "core/labelling/project_setup.h"
#include "core/labelling/suggestions.h"
#include "widgets/canvas/edit_request.h"
#include "widgets/canvas/pyramid_item.h"
#include "widgets/feedback/activity.h"
#include "widgets/labelling/model_process.h"
#include "widgets/project.h"

#include <QTimer>

namespace headroom {

/// The window's label project, which is open whenever the settings name one as their data: its editor, the
/// image in that, and the model that helps.
class LabelController : public QObject {
    Q_OBJECT

public:
    LabelController(Project& project, Feedback& feedback);

    /// The editor is null without a project. Change the labels only through edit().
    const LabelEditor* editor() const { return m_editor.get(); }
    const QString& folder() const { return m_folder; }
    /// These are null until the project's sources have been found. Thumbnails have their own, so that they do
    /// not move the editor's place in a video.
    const std::shared_ptr<const ProjectImages>& images() const { return m_images; }
    const std::shared_ptr<const ProjectImages>& imagesForThumbnails() const { return m_imagesForThumbnails; }
    const std::map<ImageId, ImageStatus>& statuses() const { return m_statuses; }
    ImageStatus statusOf(ImageId image) const;
    /// The class that the model proposes for an image without one, or -1.
    int proposedTagOf(ImageId image) const;
    const std::vector<LabelSuggestion>& suggestions() const { return m_suggestions; }
    const std::vector<Suspicion>& suspicions() const { return m_suspicions; }

    /// The image that was last asked for. The editor has it once imageChanged() has been emitted.
    ImageId wantedImage() const { return m_wanted; }
    bool showsWantedImage() const { return m_editor && m_wanted.isValid() && m_editor->image() == m_wanted; }
    const Pyramid& picture() const { return m_picture; }
    /// Why the wanted image cannot be shown, or an empty string.
    const QString& failure() const { return m_failure; }
    void show(ImageId image);
    /// Shows the image of a viewer once the project is open, and adds its file if need be.
    void show(const EditRequest& request);

    /// Makes an edit, and reports it if that fails. `others` are the images that it changes beside the open
    /// one.
    void edit(const std::function<void(LabelEditor&)>& change, std::span<const ImageId> others = {});
    /// The same for an edit that may change the schema and any image.
    void editProject(const std::function<void(LabelProject&)>& change);
    /// Paints without storing, for the brush. An edit must finish the stroke.
    void paint(cv::Point2f from, cv::Point2f to, float radius, int value);
    void undo() { travel(&LabelProject::undo); }
    void redo() { travel(&LabelProject::redo); }
    /// Whether the labels have changed since this was last asked.
    bool takeHasChanged() { return std::exchange(m_hasChanged, false); }

    void addSources(const QStringList& paths);
    void relink(const QString& folder);
    void suggest();
    void learn();
    /// Whether the sources are being read or compared.
    bool isReading() const { return m_reading.isRunning() || m_suggesting.isRunning(); }
    bool isLearning() const { return m_learning.isRunning(); }

signals:
    /// Another project or none is open, or its files have changed.
    void projectChanged();
    void imageChanged();
    /// The labels, the proposals, the statuses or the schema have changed.
    void labelsChanged();
    void suggestionsChanged();
    void learningChanged();
    void sourceMissing(const QString& message);

private:
    enum class Sources : std::uint8_t { Keep, Update };

    void followSettings();
    void load(Sources sources);
    void report(const SourceChanges& changes);
    void takeRequest(bool mayAddFile);
    void travel(std::optional<LabelProject::Step> (LabelProject::*direction)());
    /// Takes in what other processes have written.
    void poll();
    void guarded(const std::function<void()>& work);

    // label_controller_model.cpp has these, and suggest() and learn().
    void reportLearning();
    void proposeIfLacking();
    void finishLearning(const QString& error, const Notices& warnings);
    QStringList machineAssignments() const;

    Project& m_project;
    Feedback& m_feedback;
    QString m_folder;
    std::unique_ptr<LabelEditor> m_editor;
    std::shared_ptr<const ProjectImages> m_images;
    std::shared_ptr<const ProjectImages> m_imagesForThumbnails;
    std::map<ImageId, ImageStatus> m_statuses;
    std::vector<LabelSuggestion> m_suggestions;
    std::vector<Suspicion> m_suspicions;
    ImageId m_wanted;
    ImageId m_lastProposedFor;
    std::optional<EditRequest> m_request;
    Pyramid m_picture;
    QString m_failure;
    bool m_hasChanged = false;
    qint64 m_labelsRevision = 0;
    qint64 m_proposalsRevision = 0;
    QElapsedTimer m_sinceLearning;
    QTimer m_polling;
    ModelProcess m_learner;
    ModelProcess m_proposer;
    Activity m_learning;
    Activity m_reading;
    Activity m_suggesting;
    BackgroundJob m_loading;
    BackgroundJob m_decoding;
};

} // namespace headroom
