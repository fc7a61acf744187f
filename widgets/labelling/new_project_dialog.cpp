#include "widgets/labelling/new_project_dialog.h"

#include "core/base/text.h"
#include "core/datasets/ambiguity.h"
#include "core/io/files.h"
#include "core/runs/output_paths.h"
#include "widgets/common/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>

namespace headroom {

NewProjectDialog::NewProjectDialog(QStringList sources, const QString& folder, const QString& remark,
                                   QWidget* parent)
    : QDialog(parent), m_sources(std::move(sources)), m_task(new QComboBox), m_namesTitle(new QLabel),
      m_names(new QLineEdit), m_folder(new QLineEdit(folder)), m_problem(textLabel())
{
    setWindowTitle(tr("Label images"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(fontMetrics().averageCharWidth() * 80);
    m_task->setObjectName("projectTask");
    m_names->setObjectName("projectNames");
    m_folder->setObjectName("projectFolder");
    m_problem->setObjectName("projectProblem");
    setTextRole(m_problem, Role::Error);
    m_namesTitle->setBuddy(m_names);
    for (const auto& [kind, title] :
         {std::pair{LabelKind::Boxes, tr("Find objects: a box around each")},
          {LabelKind::Regions, tr("Count and measure objects: an outline around each")},
          {LabelKind::Mask, tr("Tell regions apart: a few strokes on each")},
          {LabelKind::Keypoints, tr("Follow animals: keypoints on each")},
          {LabelKind::Tags, tr("Sort images: one class for each")}})
        m_task->addItem(title, static_cast<int>(kind));

    QStringList fileNames;
    for (const QString& source : std::as_const(m_sources))
        fileNames.append(QFileInfo(source).fileName());
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* const start = primaryButton(tr("Start labelling"));
    start->setObjectName("startLabelling");
    buttons->addButton(start, QDialogButtonBox::AcceptRole);
    auto* const form = new QFormLayout(this);
    form->setVerticalSpacing(spacing::normal);
    form->addRow(textLabel(firstFewOf(fileNames), Type::Heading));
    if (!remark.isEmpty())
        form->addRow(hintLabel(remark));
    form->addRow(tr("The model is to"), m_task);
    form->addRow(m_namesTitle, m_names);
    form->addRow(tr("Folder for the labels"), m_folder);
    form->addRow(
        hintLabel(tr("Your own files are only ever read. Each edit is saved at once."), Type::Caption));
    form->addRow(m_problem);
    form->addRow(buttons);

    connect(m_task, &QComboBox::currentIndexChanged, this, &NewProjectDialog::followTask);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewProjectDialog::submit);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    followTask();
}

LabelKind NewProjectDialog::kind() const
{
    return static_cast<LabelKind>(m_task->currentData().toInt());
}

QStringList NewProjectDialog::names() const
{
    static const QRegularExpression comma(R"(\s*[,，]\s*)");
    return m_names->text().trimmed().split(comma, Qt::SkipEmptyParts);
}

void NewProjectDialog::followTask()
{
    const bool isPose = traitsOf(kind()).classesAreKeypoints;
    m_namesTitle->setText(isPose ? tr("Keypoints") : tr("Classes"));
    m_names->setPlaceholderText(isPose ? tr("snout, left ear, right ear, tail") : tr("cell, debris"));
}

void NewProjectDialog::submit()
try {
    if (names().isEmpty())
        throw InputError(tr("Name at least one, with commas between them. More can be added at any time."));
    const QString folder = absolutePath(m_folder->text(), QDir::homePath());
    checkOutputFolder(folder, m_sources);
    accept();
    const NewSources sources{.paths = m_sources, .ignoresLabels = true};
    emit requested({folder, sources, kind(), names()});
} catch (const InputError& error) {
    m_problem->setText(messageOf(error));
}

} // namespace headroom
