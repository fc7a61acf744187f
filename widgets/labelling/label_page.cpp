#include "widgets/labelling/label_page.h"

#include "core/base/text.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/timeline_bar.h"
#include "widgets/feedback/note.h"
#include "widgets/labelling/class_panel.h"
#include "widgets/labelling/editor_view.h"
#include "widgets/labelling/image_browser.h"
#include "widgets/labelling/score_panel.h"

#include <QBoxLayout>
#include <QDir>
#include <QShortcut>
#include <QSplitter>
#include <QTabWidget>

namespace headroom {

LabelPage::LabelPage(LabelController& labels, const Project& project)
    : m_labels(labels), m_title(lineLabel({}, Type::Title)), m_summary(lineLabel({}, Type::Body, Role::Hint)),
      m_caption(lineLabel({}, Type::Body, Role::Hint)), m_undo(new QAction(iconNamed("undo-2"), {}, this)),
      m_redo(new QAction(iconNamed("redo-2"), {}, this)), m_learn(primaryButton(tr("Learn from these"))),
      m_confirm(new QPushButton(tr("Complete"))),
      m_acceptAll(iconButton("check", tr("Accept all proposals"), Qt::SHIFT | Qt::Key_A)),
      m_rejectAll(iconButton("x", tr("Reject all proposals"), Qt::SHIFT | Qt::Key_X)),
      m_reopen(iconButton("rotate-ccw", tr("Mark as not complete"), Qt::SHIFT | Qt::Key_C)),
      m_columns(new QSplitter), m_browser(new ImageBrowser(labels)), m_view(new EditorView(labels)),
      m_classes(new ClassPanel(labels)), m_note(new Note), m_timeline(new TimelineBar("label"))
{
    addWidget(createInvitation(project));
    auto* const tabs = new QTabWidget;
    tabs->setObjectName("labelTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(m_browser, tr("Images"));
    tabs->addTab(new ScorePanel(labels), tr("Score"));
    m_columns->setChildrenCollapsible(false);
    m_columns->addWidget(tabs);
    m_columns->addWidget(createEditor());
    m_columns->addWidget(m_classes);
    m_columns->setStretchFactor(1, 1);
    auto* const page = new QWidget;
    auto* const layout = new QVBoxLayout(page);
    layout->addLayout(createHeader());
    layout->addWidget(m_columns, 1);
    addWidget(page);

    ToolContext& tools = m_view->context();
    connect(m_classes, &ClassPanel::chosen, this, &LabelPage::chooseClass);
    connect(m_classes, &ClassPanel::currentMoved, &tools, &ToolContext::setActiveClass);
    connect(&tools, &ToolContext::activeClassChanged, this,
            [this, &tools] { m_classes->setCurrent(tools.activeClass()); });
    connect(&labels, &LabelController::projectChanged, this, &LabelPage::showProject);
    connect(&labels, &LabelController::imageChanged, this, &LabelPage::showImage);
    for (const auto signal : {&LabelController::labelsChanged, &LabelController::learningChanged,
                              &LabelController::suggestionsChanged})
        connect(&labels, signal, this, &LabelPage::showState);
    showProject();
    showImage();
}

QWidget* LabelPage::createInvitation(const Project& project) const
{
    auto* const invitation =
        new EmptyState("pencil", tr("Label your own images"),
                       tr("Drop a folder, images or videos on this window. Label a few, and a model "
                          "proposes the rest."));
    connect(invitation->addButton(tr("Choose images…")), &QPushButton::clicked, this,
            &LabelPage::imagesRequested);
    QPushButton* const edit = invitation->addButton(tr("Edit the open dataset"));
    edit->setObjectName("editDataset");
    connect(edit, &QPushButton::clicked, this, &LabelPage::datasetEditRequested);
    connect(&project, &Project::datasetChanged, edit,
            [edit, &project] { edit->setEnabled(project.dataset() != nullptr); });
    edit->setEnabled(project.dataset() != nullptr);
    return invitation;
}

QLayout* LabelPage::createHeader()
{
    m_summary->setObjectName("labelSummary");
    m_learn->setObjectName("learn");
    m_learn->setIcon(iconNamed("sparkles", Role::OnAccent));
    m_learn->setShortcut(Qt::Key_L);
    m_learn->setToolTip(tr("Trains for under a minute while you go on, and then proposes labels. (L)"));
    m_undo->setShortcut(QKeySequence::Undo);
    m_redo->setShortcut(QKeySequence::Redo);
    QToolButton* const add = iconButton("plus", tr("Add images or videos…"));
    auto* const next = new QPushButton(iconNamed("arrow-right", Role::Accent), tr("Set up the model"));
    next->setObjectName("trainOnLabels");
    auto* const header = new QHBoxLayout;
    header->addWidget(m_title);
    header->addWidget(m_summary, 1);
    for (QAction* const action : historyActions()) {
        auto* const button = new QToolButton;
        button->setDefaultAction(action);
        header->addWidget(button);
    }
    header->addWidget(add);
    header->addWidget(m_learn);
    header->addWidget(next);
    connect(m_undo, &QAction::triggered, &m_labels, &LabelController::undo);
    connect(m_redo, &QAction::triggered, &m_labels, &LabelController::redo);
    connect(m_learn, &QPushButton::clicked, &m_labels, &LabelController::learn);
    connect(add, &QToolButton::clicked, this, &LabelPage::imagesRequested);
    connect(next, &QPushButton::clicked, this, &LabelPage::modelRequested);
    return header;
}

/// The row of buttons that judge the whole image and go to another.
QLayout* LabelPage::createVerdicts()
{
    QToolButton* const previous = iconButton("chevron-left", tr("Previous image"), Qt::Key_PageUp);
    QToolButton* const next = iconButton("chevron-right", tr("Next image"), Qt::Key_PageDown);
    m_confirm->setObjectName("confirmImage");
    m_confirm->setIcon(iconNamed("circle-check", Role::Good));
    m_acceptAll->setObjectName("acceptAll");
    m_rejectAll->setObjectName("rejectAll");
    auto* const row = new QHBoxLayout;
    row->setSpacing(spacing::tight);
    row->addStretch();
    for (QAbstractButton* const button :
         QList<QAbstractButton*>{previous, next, m_reopen, m_rejectAll, m_acceptAll, m_confirm})
        row->addWidget(button);
    connect(previous, &QToolButton::clicked, this, [this] { m_browser->step(-1); });
    connect(next, &QToolButton::clicked, this, [this] { m_browser->step(1); });
    connect(m_reopen, &QToolButton::clicked, this, [this] { m_labels.edit(&LabelEditor::reopen); });
    connect(m_rejectAll, &QToolButton::clicked, this, [this] { m_labels.edit(&LabelEditor::rejectAll); });
    connect(m_acceptAll, &QToolButton::clicked, this, [this] { m_labels.edit(&LabelEditor::acceptAll); });
    connect(m_confirm, &QPushButton::clicked, this, &LabelPage::confirm);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        auto* const shortcut = new QShortcut(key, m_confirm);
        shortcut->setAutoRepeat(false); // A key that is held must not accept images unseen.
        connect(shortcut, &QShortcut::activated, this, &LabelPage::confirm);
    }
    connect(new QShortcut(Qt::Key_Backspace, m_view), &QShortcut::activated, this, [this] {
        if (tagsImages())
            chooseClass(-1);
    });
    return row;
}

QWidget* LabelPage::createEditor()
{
    m_caption->setObjectName("labelCaption");
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_note->setObjectName("labelNote");
    m_view->canvas().addTool(m_caption, 1);
    connect(m_timeline, &TimelineBar::frameRequested, this, [this] {
        if (const ImageId open = m_labels.wantedImage(); open.frame >= 0 && open.frame != m_timeline->frame())
            m_labels.show(ImageId{open.file, m_timeline->frame()});
    });
    auto* const editor = new QWidget;
    auto* const layout = new QVBoxLayout(editor);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addWidget(m_note);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_timeline);
    layout->addLayout(createVerdicts());
    return editor;
}

void LabelPage::showProject()
{
    setCurrentIndex(m_labels.editor() != nullptr ? 1 : 0);
    m_title->setText(QDir(m_labels.folder()).dirName());
    m_title->setToolTip(plainToolTip(m_labels.folder()));
    const QString earlier = std::exchange(m_shownFolder, m_labels.folder());
    if (earlier != m_shownFolder)
        m_columns->setSizes({(tagsImages() ? 5 : 2) * m_browser->cellWidth() + 2 * spacing::wide, 1,
                             11 * fontMetrics().height()});
    showState();
}

void LabelPage::showImage()
{
    const ImageId image = m_labels.wantedImage();
    const int frames = m_labels.showsWantedImage() ? m_labels.images()->catalogue().fileOf(image).frames : 0;
    const QSignalBlocker quiet(m_timeline);
    m_timeline->setFrameShown(frames, 0);
    if (m_timeline->frame() != image.frame)
        m_timeline->goTo(image.frame);
    showState();
}

void LabelPage::showState()
try {
    const LabelEditor* const editor = m_labels.editor();
    const std::optional<LabelProject::Step> undone =
        editor != nullptr ? editor->project().nextUndo() : std::nullopt;
    const std::optional<LabelProject::Step> redone =
        editor != nullptr ? editor->project().nextRedo() : std::nullopt;
    const auto offer = [](QAction& action, const QString& verb,
                          const std::optional<LabelProject::Step>& step) {
        action.setEnabled(step.has_value());
        action.setText(step ? verb + ' ' + QString(step->title).replace('&', "&&") : verb);
        action.setToolTip(plainToolTip(action.iconText()));
    };
    offer(*m_undo, tr("&Undo"), undone);
    offer(*m_redo, tr("&Redo"), redone);
    if (editor == nullptr)
        return;

    const auto labelled =
        std::ranges::count_if(m_labels.statuses(), [](const auto& each) { return each.second.hasLabels; });
    m_summary->setText(fill(tr("Labelled images: %1"), formatCount(labelled)));
    m_learn->setEnabled(labelled > 0 && !m_labels.isLearning());
    const ImageId image = editor->image();
    const bool isEditable = image.isValid() && !m_labels.statusOf(image).hasConflict;
    const bool hasProposals = isEditable && editor->hasOpenProposals();
    m_acceptAll->setEnabled(hasProposals);
    m_rejectAll->setEnabled(hasProposals);
    m_reopen->setVisible(!tagsImages());
    m_reopen->setEnabled(isEditable &&
                         (editor->labels().isComplete || !editor->labels().completeAreas.empty()));
    m_confirm->setEnabled(isEditable);
    const QString completion = hasProposals ? tr("Accept and complete") : tr("Complete");
    m_confirm->setText(tagsImages() ? tr("Accept") : completion);
    m_confirm->setToolTip(tagsImages()
                              ? tr("Gives the chosen images their proposed classes. (Enter)")
                              : tr("Accepts the proposals that are left, takes all else for background, and "
                                   "goes to the next image. (Enter)"));

    QStringList details;
    if (image.isValid() && m_labels.images()) {
        const Catalogue& catalogue = m_labels.images()->catalogue();
        details << catalogue.keyOf(image) << m_browser->reasonForOpenImage()
                << (catalogue.splitOf(image) == Split::Train ? QString() : tr("For validation"))
                << editor->schema().classes.value(editor->labels().annotations.tag());
    }
    details.removeAll(QString());
    details.removeDuplicates();
    m_caption->setText(details.join("  ·  "));
    m_caption->setToolTip(plainToolTip(details.join('\n')));
    showNote();
} catch (const Error& error) {
    m_summary->setText(messageOf(error));
}

void LabelPage::showNote()
{
    const LabelEditor& editor = *m_labels.editor();
    const auto settle = [this](LabelEditor::Side winner) {
        return
            [this, winner] { m_labels.edit([winner](LabelEditor& open) { open.settleConflict(winner); }); };
    };
    Message message;
    if (!m_labels.failure().isEmpty()) {
        message = {Message::Severity::Error, m_labels.failure()};
    } else if (const std::optional<ImageLabels>& theirs = editor.conflict()) {
        message = {Message::Severity::Warning,
                   tagsImages() ? fill(tr("The source has changed too. Its class is “%1”."),
                                       editor.schema().classes.value(theirs->annotations.tag(), "–"))
                                : tr("The source has changed too. Its labels, if any, are dashed."),
                   {},
                   {{tr("Keep mine"), settle(LabelEditor::Side::Project)},
                    {tr("Take those"), settle(LabelEditor::Side::Source)}}};
    }
    if (message.text != m_note->message().text)
        m_note->setMessage(message);
    m_note->setVisible(!message.text.isEmpty());
}

void LabelPage::chooseClass(int index)
{
    if (!tagsImages()) {
        m_view->chooseClass(index);
        return;
    }
    const std::vector<ImageId> images = m_browser->chosen();
    m_labels.edit([&](LabelEditor& editor) { editor.tag(images, index); }, images);
    if (index >= 0 && !images.empty() && m_labels.statusOf(images.front()).tag == index)
        m_browser->step(1);
}

void LabelPage::confirm()
{
    const bool wasDrawing = m_view->finishDrawing();
    if (wasDrawing || !m_confirm->isEnabled() || !m_labels.showsWantedImage())
        return;
    if (const std::vector<ImageId> images = m_browser->chosen(); tagsImages())
        m_labels.edit([&](LabelEditor& editor) { editor.acceptTags(images); }, images);
    else
        m_labels.edit([](LabelEditor& editor) { editor.complete(); });
    if (m_labels.statusOf(m_labels.wantedImage()).isComplete)
        m_browser->step(1);
}

bool LabelPage::tagsImages() const
{
    return m_labels.editor() != nullptr && !m_labels.editor()->schema().traits().isSpatial;
}

} // namespace headroom
