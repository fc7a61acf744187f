// The part of LabelController in which the model helps.

#include "core/labelling/learning.h"
#include "core/tasks/parameters/parameter_table.h"
#include "widgets/labelling/label_controller.h"

#include <QRegularExpression>

namespace headroom {

using Topic = Message::Topic;

void LabelController::suggest()
{
    const int count = m_editor->schema().traits().isSpatial ? 20 : 60;
    m_suggesting.start(tr("Choosing what to label"), [this, folder = m_folder,
                                                      count](const ProgressMonitor& monitor, const Warn&) {
        const LabelProject project(folder);
        return [this, next = suggestImages(project, ProjectImages(project), count, monitor),
                wrong = auditLabels(project, monitor)] {
            std::tie(m_suggestions, m_suspicions) = std::tie(next, wrong);
            emit suggestionsChanged();
        };
    });
}

void LabelController::learn()
{
    if (!m_images || isLearning())
        return;
    QStringList words{"learn", m_folder};
    if (m_wanted.isValid())
        words << "--image" << m_images->catalogue().keyOf(m_wanted);
    m_proposer.stop();
    m_feedback.withdraw(Topic::Run);
    m_sinceLearning.start();
    m_learning.begin(tr("Learning from your labels"));
    m_learner.start(words + machineAssignments());
}

void LabelController::finishLearning(const QString& error, const Notices& warnings)
{
    m_learning.stop();
    if (!error.isEmpty()) {
        m_feedback.fail(error, Topic::Run);
        return;
    }
    for (const Notice& warning : warnings) {
        if (warning.kind != Notice::Kind::TrainedOn) // The chart says that there is no score.
            m_feedback.post(warning, Topic::Run);
    }
    m_lastProposedFor = {};
    poll();
    suggest();
}

/// A round predicts only a sample of the images. Any other gets its proposals when it is looked at, and so do
/// those that follow it.
void LabelController::proposeIfLacking()
{
    constexpr int ahead = 12;
    if (!showsWantedImage() || m_editor->isPredicted() || m_editor->labels().isComplete || isLearning() ||
        m_proposer.isRunning() || m_lastProposedFor == m_wanted || lastRunOf(m_editor->project()).isEmpty())
        return;
    m_lastProposedFor = m_wanted;
    const Catalogue& catalogue = m_images->catalogue();
    QStringList words{"propose", m_folder};
    ImageId image = m_wanted;
    for (int count = 0; count < ahead && catalogue.has(image);
         ++count, ++(image.frame < 0 ? image.file : image.frame))
        words << "--image" << catalogue.keyOf(image);
    m_proposer.start(words + machineAssignments().filter(QRegularExpression("^(?!channels)")));
}

QStringList LabelController::machineAssignments() const
{
    QStringList assignments;
    for (const Parameter* const each : differencesBetween({}, m_project.settings())) {
        if (QStringList{"device", "memory", "gpu_memory", "threads", "channels"}.contains(each->key))
            assignments.append(each->key + '=' + each->text(m_project.settings()));
    }
    return assignments;
}

/// The process reports nothing until it ends, but takes a set time.
void LabelController::reportLearning()
{
    if (isLearning()) {
        const std::chrono::milliseconds expected =
            roundTrainingTime + roundProposingTime + std::chrono::seconds(8);
        m_learning.report(std::min<std::int64_t>(m_sinceLearning.elapsed(), expected.count() - 1000),
                          expected.count());
    }
}

} // namespace headroom
