#include "widgets/labelling/skeleton_dialog.h"

#include "core/datasets/drawing.h"
#include "core/labelling/class_edits.h"
#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMouseEvent>
#include <QPainter>

#include <numbers>

namespace headroom {
namespace {

/// The keypoints as they lie on the open image's first animal, or else on a circle. A drag from one to
/// another chooses the pair.
class SkeletonDiagram final : public QWidget {
public:
    using PairChosen = std::function<void(KeypointPair pair, bool isMirrored)>;

    SkeletonDiagram(const LabelEditor& editor, PairChosen onPair)
        : m_editor(editor), m_onPair(std::move(onPair))
    {
        setObjectName("skeletonDiagram");
        setMinimumSize(420, 300);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), colourOf(Role::Canvas));
        painter.setRenderHint(QPainter::Antialiasing);
        const ProjectSchema& schema = m_editor.schema();
        const Pose pose = layout();
        painter.setPen(QPen(ink::grey, 2, Qt::DotLine));
        for (const auto& [one, other] : schema.skeleton.flipPairs.value_or(std::vector<KeypointPair>()))
            painter.drawLine(toPoint(pose[one]), toPoint(pose[other]));
        if (m_from >= 0)
            painter.drawLine(toPoint(pose[m_from]), m_pointer);
        paintPoses(painter, {pose}, schema.skeleton, {}, 6);
        for (int index = 0; index < schema.classes.size(); ++index)
            paintCaption(painter, toPoint(pose[index]) + QPointF(9, 3), schema.classes[index],
                         classColour(index));
    }

    void mousePressEvent(QMouseEvent* event) override { m_from = keypointAt(m_pointer = event->position()); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        m_pointer = event->position();
        update();
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        const KeypointPair pair(std::exchange(m_from, -1), keypointAt(event->position()));
        if (pair.first >= 0 && pair.second >= 0 && pair.first != pair.second)
            m_onPair(pair, event->modifiers().testFlag(Qt::ShiftModifier));
        update();
    }

private:
    /// The keypoints in the widget's pixels.
    Pose layout() const
    {
        const auto isWhole = [](const Instance& animal) {
            return std::ranges::all_of(animal.keypoints(), &Keypoint::isPlaced);
        };
        const auto example = std::ranges::find_if(m_editor.objects(), isWhole);
        Pose pose(m_editor.schema().classes.size());
        for (std::size_t index = 0; index < pose.size(); ++index) {
            const double angle =
                2 * std::numbers::pi * static_cast<double>(index) / static_cast<double>(pose.size());
            pose[index] = example != m_editor.objects().end()
                              ? example->keypoints()[index]
                              : Keypoint{static_cast<float>(100 * std::sin(angle)),
                                         static_cast<float>(-100 * std::cos(angle))};
        }
        const Bounds extent = boundsOf(Poses{pose}).value_or(Bounds{0, 0, 1, 1});
        const cv::Size2f room(cv::Size(width(), height()));
        const float scale =
            std::min(0.6F * room.width / extent.width(), 0.8F * room.height / extent.height());
        for (Keypoint& point : pose)
            point = {room.width / 2 + scale * (point.x - extent.centreX()),
                     room.height / 2 + scale * (point.y - extent.centreY())};
        return pose;
    }

    int keypointAt(QPointF place) const
    {
        constexpr double reach = 16;
        const Pose pose = layout();
        const auto distance = [&](const Keypoint& point) { return QLineF(toPoint(point), place).length(); };
        const auto nearest = std::ranges::min_element(pose, {}, distance);
        return nearest != pose.end() && distance(*nearest) < reach ? static_cast<int>(nearest - pose.begin())
                                                                   : -1;
    }

    const LabelEditor& m_editor;
    PairChosen m_onPair;
    int m_from = -1;
    QPointF m_pointer;
};

} // namespace

SkeletonDialog::SkeletonDialog(LabelController& labels, QWidget* parent)
    : QDialog(parent), m_one(new QComboBox), m_other(new QComboBox)
{
    setWindowTitle(tr("Skeleton"));
    setAttribute(Qt::WA_DeleteOnClose);
    const auto toggle = [this, &labels](bool isMirrored) {
        labels.editProject([&](LabelProject& project) {
            (isMirrored ? toggleFlipPair : toggleEdge)(project, m_one->currentText(), m_other->currentText());
        });
        update();
    };
    auto* const diagram =
        new SkeletonDiagram(*labels.editor(), [this, toggle](KeypointPair pair, bool isMirrored) {
            m_one->setCurrentIndex(pair.first);
            m_other->setCurrentIndex(pair.second);
            toggle(isMirrored);
        });

    auto* const row = new QHBoxLayout;
    for (QComboBox* const choice : {m_one, m_other}) {
        choice->addItems(labels.editor()->schema().classes);
        choice->setAccessibleName(tr("Keypoint"));
        row->addWidget(choice, 1);
    }
    m_other->setCurrentIndex(1);
    for (const bool isMirrored : {false, true}) {
        auto* const button = new QPushButton(isMirrored ? tr("Mirror pair") : tr("Edge"));
        button->setObjectName(isMirrored ? "toggleFlipPair" : "toggleEdge");
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [toggle, isMirrored] { toggle(isMirrored); });
    }
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(
        hintLabel(tr("Drag from one keypoint to another to join or part them. With Shift they become a pair "
                     "that swaps in a mirror, as the ears do.")));
    layout->addWidget(diagram, 1);
    layout->addLayout(row);
    layout->addWidget(buttons);
}

} // namespace headroom
