#include "widgets/dataset/export_dataset_dialog.h"

#include "core/base/text.h"
#include "core/datasets/problem_notices.h"
#include "core/formats/convert.h"
#include "core/io/files.h"
#include "core/runs/output_paths.h"
#include "core/tasks/data_source.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace headroom {

ExportDatasetDialog::ExportDatasetDialog(const Settings& settings, QWidget* parent)
    : QDialog(parent), m_data(settings.data), m_writers(formatWriters()), m_form(new QWidget),
      m_format(new QComboBox), m_summary(hintLabel()), m_folder(new QLineEdit), m_changes(new QPlainTextEdit),
      m_progress(new QProgressBar), m_status(textLabel()), m_export(new QPushButton(tr("&Export"))),
      m_close(new QPushButton)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export dataset"));
    for (const FormatWriter& each : m_writers)
        m_format->addItem(each.title, each.name);
    m_format->setObjectName("exportFormat");
    m_changes->setObjectName("exportChanges");
    m_folder->setObjectName("exportFolder");
    m_changes->setReadOnly(true);
    m_changes->setTabChangesFocus(true);
    m_changes->setAccessibleName(tr("What the format changes"));
    m_status->setObjectName("exportStatus");
    m_export->setObjectName("startExport");
    m_close->setObjectName("closeExport");

    auto* const browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    auto* const folderRow = new QHBoxLayout;
    folderRow->addWidget(m_folder, 1);
    folderRow->addWidget(browseButton);
    auto* const folderLabel = new QLabel(tr("&New folder"));
    folderLabel->setBuddy(m_folder);
    auto* const form = new QFormLayout(m_form);
    form->setContentsMargins({});
    form->addRow(tr("&Format"), m_format);
    form->addRow(QString(), m_summary);
    form->addRow(folderLabel, folderRow);
    auto* const buttons = new QDialogButtonBox;
    buttons->addButton(m_export, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_close, QDialogButtonBox::RejectRole);
    auto* const layout = new QVBoxLayout(this);
    for (QWidget* const part :
         std::initializer_list<QWidget*>{m_form, m_changes, m_status, m_progress, buttons})
        layout->addWidget(part);
    resize(95 * fontMetrics().averageCharWidth(), 22 * fontMetrics().height());

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDatasetDialog::showFormat);
    connect(browseButton, &QPushButton::clicked, this, &ExportDatasetDialog::browse);
    connect(m_folder, &QLineEdit::textChanged, this, [this] { setState(State::Ready); });
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDatasetDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDatasetDialog::reject);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString& message) { setState(State::Ready, message); });
    readLabels(settings);
}

void ExportDatasetDialog::reject()
{
    m_job.cancel();
    if (m_state == State::Exporting)
        setState(State::Ready, tr("The export is cancelled."));
    else
        QDialog::reject();
}

void ExportDatasetDialog::readLabels(const Settings& settings)
{
    setState(State::Reading, tr("Reading all labels…"));
    m_job.start([this, source = dataSourceOf(settings)](const BackgroundJob::Context& job) {
        const auto dataset = std::make_shared<const Dataset>(openAllLabels(source, monitorOf(job)));
        job.post([this, dataset, counts = LabelCounts(*dataset)] {
            m_dataset = dataset;
            m_counts = counts;
            const auto suiting =
                std::ranges::find_if(m_writers, [&](const FormatWriter& each) { return each.suits(counts); });
            if (suiting != m_writers.end())
                m_format->setCurrentIndex(static_cast<int>(suiting - m_writers.begin()));
            setState(State::Ready);
            showFormat();
            m_format->setFocus();
        });
    });
}

void ExportDatasetDialog::showFormat()
{
    if (!m_counts)
        return;
    m_summary->setText(writer().summary);
    // A zip archive's root is its unpacked copy in the cache.
    const QString beside = isInside(m_data, m_dataset->root) ? m_dataset->root : m_data;
    const bool isUsersChoice = m_folder->text() != m_proposedFolder;
    m_proposedFolder = unusedPath(beside + '-' + writer().name);
    if (!isUsersChoice)
        m_folder->setText(m_proposedFolder);
    try {
        showNotices(previewConversion(*m_counts, writer()));
    } catch (const InputError& error) {
        m_changes->setPlainText(messageOf(error));
    }
    setState(State::Ready);
}

void ExportDatasetDialog::showNotices(const Notices& notices)
{
    QStringList lines;
    std::ranges::transform(notices, std::back_inserter(lines), &Notice::text);
    for (const Notice& problem : summaryOf(m_dataset->problems)) {
        if (problem.isWarning())
            lines.append(problem.text);
    }
    m_changes->setPlainText(lines.isEmpty() ? tr("This format holds all of the dataset's labels.")
                                            : lines.join('\n'));
}

void ExportDatasetDialog::browse()
{
    const QString chosen = askForOutputFolder(this, tr("Export dataset"));
    if (!chosen.isEmpty())
        m_folder->setText(!QDir(chosen).exists() || QDir(chosen).isEmpty()
                              ? chosen
                              : unusedPath(QDir(chosen).filePath(QFileInfo(m_proposedFolder).fileName())));
}

void ExportDatasetDialog::start()
{
    setState(State::Exporting);
    m_job.start([this, dataset = m_dataset, writer = writer(),
                 folder = absolutePath(m_folder->text())](const BackgroundJob::Context& job) {
        checkOutputFolder(folder, {dataset->root, dataset->validationRoot});
        Notices notices;
        const std::int64_t images = convertDataset(*dataset, writer, folder, monitorOf(job),
                                                   [&](const Notice& notice) { notices.push_back(notice); });
        job.post([this, notices, images, folder] {
            showNotices(notices);
            setState(State::Ready,
                     fill(Tr::tr("%Ln images and their labels are in %1.", nullptr, static_cast<int>(images)),
                          folder));
            m_close->setFocus();
        });
    });
}

void ExportDatasetDialog::setState(State state, const QString& status)
{
    m_state = state;
    const bool isReady = state == State::Ready;
    m_form->setEnabled(isReady && m_counts);
    m_export->setEnabled(isReady && m_counts && writer().suits(*m_counts) && !m_folder->text().isEmpty());
    m_close->setText(isReady ? tr("Close") : tr("Cancel"));
    m_progress->setRange(0, 0);
    m_progress->setVisible(!isReady);
    m_status->setText(status);
}

ProgressMonitor ExportDatasetDialog::monitorOf(const BackgroundJob::Context& job)
{
    return job.monitor([this](std::int64_t done, std::int64_t total) {
        m_progress->setMaximum(static_cast<int>(total));
        m_progress->setValue(static_cast<int>(done));
    });
}

const FormatWriter& ExportDatasetDialog::writer() const
{
    return m_writers.at(m_format->currentIndex());
}

} // namespace headroom
