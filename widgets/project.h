#pragma once

#include "core/config/parameter.h"
#include "core/datasets/ambiguity.h"
#include "core/formats/open_dataset.h"
#include "widgets/common/background_job.h"

#include <QUndoStack>

namespace headroom {

/// The document that the pages show: the settings with their undo stack, and the dataset that they name.
class Project : public QObject {
    Q_OBJECT

public:
    Project();

    const Settings& settings() const { return m_settings; }
    /// The dataset is null while none is open, and while it is being scanned.
    const std::shared_ptr<const Dataset>& dataset() const { return m_dataset; }
    /// The dataset to browse. Unlike dataset(), it stays the previous one while new DatasetEdits are applied.
    const std::shared_ptr<const Dataset>& browsedDataset() const { return m_browsed; }
    bool isScanning() const { return m_isScanning; }
    /// Whether the last scan has ended in interpretationWanted().
    bool awaitsInterpretation() const { return m_awaitsInterpretation; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Changes to the same key with the same `gesture` above 0, such as one drag, are undone together.
    /// `basis` are changes that the edit builds on. Throws InputError.
    void edit(const Parameter& parameter, const QString& value, int gesture = 0, const Changes& basis = {});
    void replace(const Settings& settings, const QString& undoTitle);
    /// Starts afresh on other data, keeping only the settings for the machine.
    void openData(const QString& path);
    /// Reads the same data again, whose files may have changed.
    void rescan() { scan(); }
    void cancelScan();
    /// What to do about the dataset's problems and questions, which are in the language of their scan.
    enum class Texts : std::uint8_t { Keep, Renew };
    /// Emits the signals again, for widgets that are newer than the dataset.
    void replay(Texts texts);

signals:
    void settingsChanged();
    void datasetChanged();
    void scanProgressed(qint64 done, qint64 total);
    /// Delivers a few images without their labels, early in a scan.
    void firstImagesFound(const std::shared_ptr<const headroom::Dataset>& images);
    void scanFailed(const QString& message);
    /// Is emitted instead of scanFailed() for images without labels, and for a label project with too few.
    void labelsWanted(const QString& message);
    /// Is emitted instead of scanFailed() if the user has to choose how the dataset is read.
    void interpretationWanted(const QString& question,
                              const std::vector<headroom::Interpretation>& interpretations);
    /// Is emitted instead of scanFailed() if no video is found, and also after a scan that misses only some.
    void videosMissing(const QString& message);

private:
    class Change;

    void apply(const Settings& settings);
    /// Without `readsFiles`, the last scan is reused, and only the DatasetEdits are applied again.
    void scan(bool readsFiles = true);
    void setDataset(std::shared_ptr<const Dataset> dataset, bool isScanning,
                    bool awaitsInterpretation = false);

    Settings m_settings;
    std::shared_ptr<const Dataset> m_dataset;
    std::shared_ptr<const Dataset> m_browsed;
    std::shared_ptr<const Dataset> m_scanned; // The dataset before the DatasetEdits.
    bool m_isScanning = false;
    bool m_awaitsInterpretation = false;
    QUndoStack m_undoStack;
    BackgroundJob m_scan;
};

} // namespace headroom
