#pragma once

#include "widgets/labelling/label_controller.h"
#include "widgets/training/run_controller.h"

namespace headroom {

/// The ways into a label project: from bare images, from a dataset, and from any image that a page shows.
class LabelStarter : public QObject {
    Q_OBJECT

public:
    LabelStarter(QWidget& window, Project& project, LabelController& labels, const RunController& controller,
                 Feedback& feedback);

    /// Asks for a folder or for files, and then does what label() or LabelController::addSources() does.
    void browse(bool addsToOpenProject);
    /// Asks what is to be labelled in these images, videos or folders, and starts a project over them.
    void label(const QStringList& sources, const QString& remark = {});
    /// Opens the project over the data of `settings`, which is made if there is none, and shows `image` in
    /// it.
    void edit(const Settings& settings, const std::optional<EditRequest>& image = {});

signals:
    void opened();

private:
    void create(const NewProject& request, const Settings& settings, const std::optional<EditRequest>& image);
    void open(const QString& folder, const Settings& settings, const std::optional<EditRequest>& image);
    void askForSource(const QString& message);
    bool refusesWhileBusy() const;

    QWidget& m_window;
    Project& m_project;
    LabelController& m_labels;
    const RunController& m_controller;
    Feedback& m_feedback;
    Activity m_creating;
};

} // namespace headroom
