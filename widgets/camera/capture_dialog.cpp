#include "widgets/camera/capture_dialog.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/output_paths.h"
#include "widgets/camera/camera_dialog.h"
#include "widgets/camera/viewfinder.h"
#include "widgets/common/cards.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QDir>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace headroom {

namespace {

constexpr int acceptedForLabelling = QDialog::Accepted + 1;

} // namespace

CaptureDialog::CaptureDialog(const CameraAddress& camera, QStringList datasets, QWidget* parent)
    : QDialog(parent), m_datasets(std::move(datasets)), m_viewfinder(new Viewfinder), m_class(new QComboBox),
      m_capture(primaryButton(tr("Capture"))), m_undo(new QPushButton(tr("Undo"))),
      m_usesTimer(new QCheckBox(tr("Capture every"))), m_interval(new QDoubleSpinBox), m_summary(textLabel()),
      m_problem(textLabel()), m_folder(new QLineEdit), m_open(new QPushButton(tr("Open as a dataset"))),
      m_label(new QPushButton(tr("Label them…")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Capture from a camera"));
    resize(960, 500);
    auto* const layout = new QHBoxLayout(this);
    layout->setSpacing(spacing::wide);
    layout->addWidget(m_viewfinder, 1);
    layout->addWidget(createSidebar());

    const auto restartTimer = [this] {
        m_timer.start(qRound(1000 * m_interval->value()));
        if (!m_usesTimer->isChecked())
            m_timer.stop();
    };
    connect(m_usesTimer, &QCheckBox::toggled, this, restartTimer);
    connect(m_interval, &QDoubleSpinBox::valueChanged, this, restartTimer);
    // A half-typed name must not become a class.
    connect(m_class, &QComboBox::currentTextChanged, this, [this] { m_usesTimer->setChecked(false); });
    connect(&m_timer, &QTimer::timeout, this, &CaptureDialog::capture);
    connect(m_capture, &QPushButton::clicked, this, &CaptureDialog::capture);
    connect(m_undo, &QPushButton::clicked, this, [this] { enqueue(&Stills::removeLatest); });
    connect(m_open, &QPushButton::clicked, this, &CaptureDialog::accept);
    connect(m_label, &QPushButton::clicked, this, [this] { done(acceptedForLabelling); });
    connect(m_viewfinder, &Viewfinder::frameChanged, this, &CaptureDialog::refresh);
    connect(&m_saving, &BackgroundJob::failed, this, [this](const QString& message) {
        m_changes.clear();
        m_pendingResult.reset();
        showProblem(message);
        refresh();
    });
    m_viewfinder->open(camera);
    m_class->setFocus();
}

void CaptureDialog::done(int result)
{
    m_usesTimer->setChecked(false);
    if (!m_changes.empty()) {
        m_pendingResult = result;
        return;
    }
    QDialog::done(result);
    if (result == Accepted)
        emit datasetCaptured(m_stills->folder());
    if (result == acceptedForLabelling)
        emit stillsCaptured(m_stills->folder());
}

QWidget* CaptureDialog::createSidebar()
{
    m_class->setObjectName("captureClass");
    m_class->setEditable(true);
    m_class->setInsertPolicy(QComboBox::NoInsert);
    m_class->setCompleter(nullptr);
    m_capture->setObjectName("capture");
    m_capture->setIcon(iconNamed("camera", Role::OnAccent));
    m_capture->setDefault(true);
    m_undo->setObjectName("undoCapture");
    m_undo->setToolTip(tr("Delete the latest still"));
    m_usesTimer->setObjectName("captureByTimer");
    m_interval->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_interval->setAlignment(Qt::AlignCenter);
    m_interval->setDecimals(1);
    m_interval->setRange(0.2, 3600);
    m_interval->setValue(1);
    m_interval->setSuffix(tr(" s"));
    m_interval->setAccessibleName(m_usesTimer->text());
    m_summary->setObjectName("captureSummary");
    m_problem->setObjectName("captureProblem");
    setTextRole(m_problem, Role::Error);
    m_folder->setObjectName("captureFolder");
    m_folder->setText(unusedPath(QDir::homePath() + "/headroom-captures/" +
                                 QDateTime::currentDateTime().toString("yyyyMMdd-hhmm")));
    m_open->setObjectName("openCaptured");
    m_label->setObjectName("labelCaptured");
    m_label->setToolTip(
        tr("Draw boxes, outlines or keypoints on the stills. Any one name will do as their class."));
    auto* const another = new QPushButton(tr("Another camera…"));
    another->setObjectName("anotherCamera");
    connect(another, &QPushButton::clicked, this, [this] {
        if (const std::optional<CameraAddress> camera = CameraAddress::parse(askForCamera(this)))
            m_viewfinder->open(*camera);
    });
    for (QPushButton* const button : {m_undo, m_open, m_label, another})
        button->setAutoDefault(false); // Enter always captures.

    auto* const card = new Card;
    card->setFixedWidth(fontMetrics().averageCharWidth() * 42);
    auto* const layout = new QVBoxLayout(card);
    const auto addField = [layout](const QString& title, QWidget* field) {
        QLabel* const label = textLabel(title, Type::Strong);
        label->setBuddy(field);
        field->setAccessibleName(title);
        layout->addWidget(label);
        layout->addWidget(field);
    };
    const auto addRow = [layout](QWidget* wide, QWidget* narrow) {
        auto* const row = new QHBoxLayout;
        row->addWidget(wide, 1);
        row->addWidget(narrow);
        layout->addLayout(row);
    };
    addField(tr("Class"), m_class);
    addRow(m_capture, m_undo);
    addRow(m_usesTimer, m_interval);
    layout->addWidget(hintLabel(tr("Enter captures too. Take twenty or more of each class, and turn and move "
                                   "the object between them."),
                                Type::Caption));
    layout->addWidget(m_summary);
    layout->addWidget(m_problem);
    layout->addStretch();
    addField(tr("New folder"), m_folder);
    layout->addWidget(another);
    addRow(m_open, m_label);
    return card;
}

void CaptureDialog::capture()
try {
    constexpr std::size_t maxWaiting = 8; // A slow disk must not fill the memory with frames.
    const std::optional<Camera::Frame>& frame = m_viewfinder->frame();
    if (!frame || frame->arrival == m_lastCaptured || m_changes.size() >= maxWaiting)
        return;
    const QString name = m_class->currentText().simplified();
    Stills::checkClassName(name);
    if (m_counts.isEmpty() && m_changes.empty()) {
        const QString folder = absolutePath(m_folder->text(), QDir::homePath());
        checkOutputFolder(folder, m_datasets);
        m_stills = std::make_shared<Stills>(folder);
    }
    m_problem->clear();
    m_lastCaptured = frame->arrival;
    enqueue([name, pixels = frame->pixels](Stills& stills) { stills.add(name, pixels); });
} catch (const InputError& error) {
    showProblem(messageOf(error));
}

void CaptureDialog::enqueue(std::function<void(Stills&)> change)
{
    m_changes.push_back(std::move(change));
    if (m_changes.size() == 1)
        applyNextChange();
    refresh();
}

void CaptureDialog::applyNextChange()
{
    m_saving.start([this, stills = m_stills, change = m_changes.front()](const BackgroundJob::Context& job) {
        change(*stills);
        job.post([this, counts = stills->counts()] {
            m_counts = counts;
            m_changes.pop_front();
            refresh();
            if (!m_changes.empty())
                applyNextChange();
            else if (m_pendingResult)
                done(*m_pendingResult);
        });
    });
}

void CaptureDialog::showProblem(const QString& message)
{
    m_usesTimer->setChecked(false);
    m_problem->setText(message);
}

void CaptureDialog::refresh()
{
    QStringList lines;
    for (auto entry = m_counts.cbegin(); entry != m_counts.cend(); ++entry) {
        lines.append(fill("%1: %2", entry.key(), formatCount(entry.value())));
        if (m_class->findText(entry.key()) < 0) {
            const QSignalBlocker blocker(m_class);
            const QString typed = m_class->currentText();
            m_class->addItem(entry.key());
            m_class->setEditText(typed);
        }
    }
    m_summary->setText(lines.join('\n'));
    m_capture->setEnabled(m_viewfinder->frame().has_value());
    m_undo->setEnabled(!m_counts.isEmpty());
    m_folder->setReadOnly(!m_counts.isEmpty() || !m_changes.empty());
    m_label->setEnabled(!m_counts.isEmpty());
    m_open->setEnabled(m_counts.size() >= 2);
    m_open->setToolTip(m_open->isEnabled() ? QString() : tr("A dataset needs two classes or more."));
}

} // namespace headroom
