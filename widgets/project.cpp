#include "widgets/project.h"

#include "core/base/text.h"
#include "core/formats/reader.h"
#include "core/formats/unlabelled_data.h"
#include "core/io/files.h"
#include "core/tasks/data_source.h"
#include "core/tasks/model_choice.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/recipe.h"

#include <QDeadlineTimer>

namespace headroom {

namespace {

/// Hands over a screenful of the images that a scan comes across, or as many as can be probed at once.
class FirstImages {
public:
    explicit FirstImages(std::function<void(const std::shared_ptr<const Dataset>&)> show)
        : m_show(std::move(show))
    {
    }

    void operator()(const QString& path)
    {
        constexpr std::size_t screenful = 60;
        if (!m_show)
            return;
        if (const std::optional<ImageRef> image = probeInto(m_images, path);
            image && m_images.profile.pixels.suits(*image))
            m_images.samples.push_back({*image});
        if (m_images.samples.size() >= screenful || m_deadline.hasExpired())
            std::exchange(m_show, {})(std::make_shared<const Dataset>(m_images));
    }

private:
    std::function<void(const std::shared_ptr<const Dataset>&)> m_show;
    Dataset m_images;
    QDeadlineTimer m_deadline{std::chrono::milliseconds(300)};
};

} // namespace

class Project::Change final : public QUndoCommand {
public:
    Change(Project& project, Settings after, const QString& title, int gesture)
        : QUndoCommand(title), m_project(project), m_before(project.settings()), m_after(std::move(after)),
          m_gesture(gesture)
    {
    }

    void redo() override { m_project.apply(m_after); }
    void undo() override { m_project.apply(m_before); }
    int id() const override { return m_gesture > 0 ? m_gesture : -1; }

    bool mergeWith(const QUndoCommand* later) override
    {
        if (later->text() != text())
            return false;
        m_after = static_cast<const Change*>(later)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Project& m_project;
    Settings m_before;
    Settings m_after;
    int m_gesture;
};

Project::Project()
{
    connect(&m_scan, &BackgroundJob::failed, this, [this](const QString& message) {
        setDataset(nullptr, false);
        emit scanFailed(message);
    });
}

void Project::edit(const Parameter& parameter, const QString& value, int gesture, const Changes& basis)
{
    // The window shows memory in MiB, so that is what a bare number means here. The field then shows the
    // unit.
    const bool lacksUnit = parameter.key.endsWith("memory") && value.toInt() > 0;
    Settings edited = withChanges(m_settings, basis);
    parameter.assign(edited, lacksUnit ? value + "MiB" : parameter.domain.anchored(value));
    edited = withWeightsFollowing(m_settings, edited);
    if (m_dataset)
        followChanges(m_settings, edited, *m_dataset);
    if (edited != m_settings)
        m_undoStack.push(
            new Change(*this, edited, fill(tr("change “%1”"), parameter.label.translated()), gesture));
}

void Project::replace(const Settings& settings, const QString& undoTitle)
{
    if (settings != m_settings)
        m_undoStack.push(new Change(*this, settings, undoTitle, 0));
    if (!m_dataset && !m_isScanning) // A scan that failed or was cancelled is tried again.
        scan();
}

void Project::openData(const QString& path)
{
    Settings fresh;
    for (const Parameter& each : parameters()) {
        if (each.section == &sections::machine)
            each.assign(fresh, each.text(m_settings));
    }
    fresh.data = absolutePath(path);
    if (fresh.data == m_settings.data)
        scan(); // The files may have changed.
    else
        replace(fresh, tr("open a dataset"));
}

void Project::cancelScan()
{
    m_scan.cancel();
    setDataset(nullptr, false);
}

void Project::replay(Texts texts)
{
    if (m_awaitsInterpretation || (texts == Texts::Renew && m_dataset && !m_dataset->problems.empty()))
        scan();
    else
        emit datasetChanged();
}

void Project::apply(const Settings& settings)
{
    DataSource earlier = dataSourceOf(std::exchange(m_settings, settings));
    const DataSource source = dataSourceOf(settings);
    // Another model needs other labels only if it is for another task.
    if (m_dataset &&
        source.preferredLabelKind.valueOr(m_dataset->profile.labelKind) == m_dataset->profile.labelKind)
        earlier.preferredLabelKind = source.preferredLabelKind;
    if (m_dataset) // A loaded dataset has fitted, and the limit may change while a run trains on it.
        earlier.memory = source.memory;
    if (earlier != source) {
        earlier.edits = source.edits;
        scan(earlier != source || !m_scanned);
    }
    emit settingsChanged();
}

void Project::scan(bool readsFiles)
{
    if (m_settings.data.isEmpty()) {
        cancelScan();
        return;
    }
    if (readsFiles) {
        m_scanned.reset();
        m_browsed.reset();
    }
    setDataset(nullptr, true);
    m_scan.start([this, source = dataSourceOf(m_settings),
                  earlier = m_scanned](const BackgroundJob::Context& job) {
        const auto report = [this](std::int64_t done, std::int64_t total) {
            emit scanProgressed(done, total);
        };
        ProgressMonitor monitor = job.monitor(report);
        monitor.onImageFound = FirstImages([&](const std::shared_ptr<const Dataset>& images) {
            job.post([this, images] { emit firstImagesFound(images); });
        });
        try {
            const auto scanned =
                earlier ? earlier : std::make_shared<const Dataset>(scanDataset(source, monitor));
            job.post([this, scanned,
                      dataset = std::make_shared<const Dataset>(completeDataset(*scanned, source, monitor))] {
                m_scanned = scanned;
                setDataset(dataset, false);
                if (dataset->lacksVideos)
                    emit videosMissing(
                        tr("Some labelled frames are left out, because their videos were not found."));
            });
        } catch (const AmbiguousDataset& ambiguity) {
            job.post([this, ambiguity] {
                emit interpretationWanted(ambiguity.question, ambiguity.interpretations);
                setDataset(nullptr, false, true);
            });
        } catch (const UnlabelledData& error) {
            job.post([this, message = messageOf(error)] {
                setDataset(nullptr, false);
                emit labelsWanted(message);
            });
        } catch (const MissingVideos& error) {
            job.post([this, message = messageOf(error)] {
                setDataset(nullptr, false);
                emit videosMissing(message);
            });
        }
    });
}

void Project::setDataset(std::shared_ptr<const Dataset> dataset, bool isScanning, bool awaitsInterpretation)
{
    m_dataset = std::move(dataset);
    if (!isScanning)
        m_browsed = m_dataset;
    m_isScanning = isScanning;
    m_awaitsInterpretation = awaitsInterpretation;
    emit datasetChanged();
}

} // namespace headroom
