#include "widgets/tracks/proofreading_view.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "widgets/common/controls.h"
#include "widgets/tracks/arena_editor.h"
#include "widgets/tracks/track_timeline.h"
#include "widgets/tracks/track_viewer.h"

#include <QBoxLayout>
#include <QInputDialog>

namespace headroom {

ProofreadingView::ProofreadingView()
    : m_viewer(new TrackViewer), m_timeline(new TrackTimeline), m_arena(new ArenaEditor(*m_viewer)),
      m_status(lineLabel())
{
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addWidget(m_viewer, 1);
    layout->addLayout(createToolbar());
    layout->addWidget(m_timeline);

    connect(m_viewer, &TrackViewer::rowChanged, this, [this](int row) {
        m_timeline->setRow(row);
        if (m_doubt && m_proofreading->doubts()[*m_doubt].row != row)
            m_doubt.reset();
        showState();
    });
    connect(m_viewer, &TrackViewer::trackClicked, m_timeline, &TrackTimeline::choose);
    connect(m_viewer, &TrackViewer::videoMissing, this, &ProofreadingView::videoMissing);
    connect(m_viewer, &TrackViewer::failed, this, &ProofreadingView::failed);
    connect(m_timeline, &TrackTimeline::rowRequested, m_viewer, &TrackViewer::goTo);
    connect(m_timeline, &TrackTimeline::chosenChanged, this, [this] {
        m_viewer->showAnimals(m_timeline->chosen());
        showState();
    });
    connect(m_arena, &ArenaEditor::changed, this, &ProofreadingView::showState);
    connect(m_arena, &ArenaEditor::failed, this, &ProofreadingView::failed);
}

QLayout* ProofreadingView::createToolbar()
{
    auto* const toolbar = new QHBoxLayout;
    toolbar->setSpacing(0);
    const auto add = [&](const char* name, QToolButton* button, std::function<bool()> isEnabled,
                         auto action) {
        button->setObjectName(name);
        toolbar->addWidget(button);
        m_tools.emplace_back(button, std::move(isEnabled));
        connect(button, &QToolButton::clicked, this, action);
        return button;
    };
    const auto hasDoubts = [this] { return !m_proofreading->doubts().empty(); };
    const auto hasOne = [this] { return !m_timeline->chosen().isEmpty(); };
    const auto hasTwo = [this] { return m_timeline->chosen().size() == 2; };
    const auto correcting = [this](Correction::Kind kind) { return [this, kind] { correct(kind); }; };
    using enum Correction::Kind;
    add("previousDoubt", iconButton("chevron-left", tr("Previous doubt"), Qt::SHIFT | Qt::Key_N), hasDoubts,
        [this] { goToDoubt(-1); });
    add("nextDoubt", iconButton("triangle-alert", tr("Next doubt"), Qt::Key_N), hasDoubts, [this] {
        goToDoubt(1);
    })->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add("swapTracks", iconButton("shuffle", tr("Swap from here"), Qt::Key_S), hasTwo, correcting(Swap))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add("joinTracks", iconButton("move-horizontal", tr("Join the two tracks"), Qt::Key_J), hasTwo,
        correcting(Join));
    add("splitTrack", iconButton("git-branch", tr("Split the track here"), Qt::Key_X), hasOne,
        correcting(Split));
    add("nameTrack", iconButton("pencil", tr("Name the track…"), Qt::Key_F2), hasOne, correcting(Name));
    add("deleteTrack", iconButton("trash-2", tr("Delete the track"), Qt::Key_Delete), hasOne,
        correcting(Delete));
    add(
        "undoCorrection", iconButton("undo-2", tr("Undo the correction"), Qt::Key_U),
        [this] { return m_proofreading->canUndo(); }, [this] { change([this] { m_proofreading->undo(); }); });
    add(
        "redoCorrection", iconButton("redo-2", tr("Redo the correction"), Qt::SHIFT | Qt::Key_U),
        [this] { return m_proofreading->canRedo(); }, [this] { change([this] { m_proofreading->redo(); }); });

    m_status->setObjectName("trackStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* const arena = new QPushButton(iconNamed("ruler"), tr("Scale and zones"));
    arena->setMenu(m_arena);
    toolbar->addSpacing(spacing::normal);
    toolbar->addWidget(m_status, 1);
    toolbar->addWidget(arena);
    return toolbar;
}

void ProofreadingView::open(std::shared_ptr<Proofreading> proofreading, const QString& root)
{
    m_doubt.reset();
    m_proofreading = std::move(proofreading);
    m_viewer->open(m_proofreading);
    m_timeline->showTracks(m_proofreading);
    // With two animals, there is nothing to choose before a swap.
    const Tracks& tracks = m_proofreading->tracks();
    m_timeline->setChosen(tracks.size() == 2 ? QList{tracks.begin()->first, tracks.rbegin()->first}
                                             : QList<int>());
    m_arena->open(m_proofreading->folder(), root);
}

void ProofreadingView::goToDoubt(int step)
{
    const std::vector<Doubt>& doubts = m_proofreading->doubts();
    const auto count = static_cast<int>(doubts.size());
    const auto before = static_cast<int>(
        std::ranges::lower_bound(doubts, m_viewer->row() + (step > 0 ? 1 : 0), {}, &Doubt::row) -
        doubts.begin());
    const int index = (m_doubt.value_or(step > 0 ? before - 1 : before) + step + count) % count;
    const Doubt doubt = doubts[index];
    m_viewer->goTo(doubt.row);
    m_doubt = index;
    m_timeline->setChosen({doubt.track, doubt.other});

    const Sighting place =
        *std::ranges::lower_bound(m_proofreading->tracks().at(doubt.track), doubt.row, {}, &Sighting::row);
    m_viewer->view().zoomTo(
        toRect(Bounds::around(place.centre.x, place.centre.y, {1.5F * place.size, 1.5F * place.size})));
}

void ProofreadingView::correct(Correction::Kind kind)
{
    const QList<int> chosen = m_timeline->chosen();
    Correction correction{kind, chosen.first()};
    if (kind == Correction::Kind::Swap || kind == Correction::Kind::Split)
        correction.frame = m_proofreading->frameAt(m_viewer->row());
    if (kind == Correction::Kind::Swap || kind == Correction::Kind::Join) { // The older track keeps its name.
        correction.track = std::ranges::min(chosen);
        correction.other = std::ranges::max(chosen);
    }
    bool isConfirmed = true;
    if (kind == Correction::Kind::Name)
        correction.name = QInputDialog::getText(this, tr("Name the track"), tr("Name:"), QLineEdit::Normal,
                                                m_proofreading->nameOf(correction.track), &isConfirmed);
    if (isConfirmed && correction.name != m_proofreading->nameOf(correction.track))
        change([&] { m_proofreading->apply(correction); });
}

void ProofreadingView::change(const std::function<void()>& action)
try {
    action();
    m_doubt.reset();
    m_timeline->showTracks(m_proofreading);
} catch (const Error& error) {
    emit failed(messageOf(error));
}

void ProofreadingView::showState()
{
    for (const auto& [button, isEnabled] : m_tools)
        button->setEnabled(isEnabled());
    const std::vector<Doubt>& doubts = m_proofreading->doubts();
    const QString frame = formatCount(m_proofreading->frameAt(m_viewer->row()));
    const QString count = formatCount(std::ssize(doubts));
    const QString place = m_doubt ? fill(tr("%1 in frame %2: doubt %3 of %4."),
                                         titleOf(doubts[*m_doubt].kind), frame, *m_doubt + 1, count)
                                  : fill(tr("Frame %1. Doubts: %2."), frame, count);
    m_status->setText(m_arena->isDrawing() ? m_arena->status() : place + ' ' + m_arena->status());
}

} // namespace headroom
