#include "widgets/labelling/class_panel.h"

#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "core/labelling/class_edits.h"
#include "widgets/common/controls.h"
#include "widgets/labelling/skeleton_dialog.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QListWidget>
#include <QShortcut>

namespace headroom {

namespace {

constexpr int numberKeys = 10;

} // namespace

ClassPanel::ClassPanel(LabelController& labels)
    : m_labels(labels), m_title(lineLabel({}, Type::Strong)), m_list(new QListWidget),
      m_skeleton(new QPushButton(tr("Skeleton…")))
{
    m_list->setObjectName("labelClasses");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_skeleton->setObjectName("editSkeleton");
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addWidget(m_title);
    layout->addWidget(m_list, 1);
    layout->addLayout(createButtons());
    layout->addWidget(m_skeleton);

    for (int index = 0; index < numberKeys; ++index) {
        connect(new QShortcut(Qt::Key_0 + (index + 1) % numberKeys, this), &QShortcut::activated, this,
                [this, index] {
                    if (index < m_names.size())
                        emit chosen(index);
                });
    }
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, signal, this, [this] { emit chosen(m_list->currentRow()); });
    connect(m_skeleton, &QAbstractButton::clicked, this,
            [this] { (new SkeletonDialog(m_labels, this))->open(); });
    for (const auto signal : {&LabelController::projectChanged, &LabelController::labelsChanged})
        connect(&labels, signal, this, &ClassPanel::showSchema);
    showSchema();
}

void ClassPanel::setCurrent(int index)
{
    m_list->setCurrentRow(index);
}

QLayout* ClassPanel::createButtons()
{
    auto* const row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const char* name, const char* icon, const QString& title,
                         const std::function<void()>& perform) {
        QToolButton* const button = iconButton(icon, title);
        button->setObjectName(name);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, perform);
        return button;
    };
    const auto move = [this](int step) {
        const int place = m_list->currentRow() + step;
        m_labels.editProject([&](LabelProject& project) { moveClass(project, currentName(), place); });
    };
    add("addLabelClass", "plus", tr("Add…"), [this] { askForNewName(); });
    m_buttonsForOne = {
        add("renameLabelClass", "pencil", tr("Rename or merge…"), [this] { askForOtherName(); }),
        add("raiseLabelClass", "chevron-up", tr("Move up"), [move] { move(-1); }),
        add("lowerLabelClass", "chevron-down", tr("Move down"), [move] { move(1); }),
        add("deleteLabelClass", "trash-2", tr("Delete it with its labels, which Undo brings back"), [this] {
            m_labels.editProject([&](LabelProject& project) { removeClass(project, currentName()); });
        })};
    return row;
}

void ClassPanel::showSchema()
{
    const ProjectSchema schema = m_labels.editor() != nullptr ? m_labels.editor()->schema() : ProjectSchema();
    m_title->setText(schema.traits().classesAreKeypoints ? tr("Keypoints") : tr("Classes"));
    m_list->setAccessibleName(m_title->text());
    m_skeleton->setVisible(schema.traits().classesAreKeypoints);
    m_skeleton->setEnabled(schema.classes.size() > 1);
    for (QAbstractButton* const button : std::as_const(m_buttonsForOne))
        button->setEnabled(!schema.classes.isEmpty());
    if (schema.classes == m_names)
        return;
    const qsizetype current = schema.classes.indexOf(currentName());
    m_names = schema.classes;
    m_list->clear();
    for (int index = 0; index < m_names.size(); ++index) {
        auto* const item = new QListWidgetItem(
            index < numberKeys ? fill("%1  %2", (index + 1) % numberKeys, m_names[index]) : m_names[index],
            m_list);
        item->setData(Qt::DecorationRole, classColour(index));
        item->setToolTip(plainToolTip(m_names[index]));
    }
    m_list->setCurrentRow(static_cast<int>(std::max<qsizetype>(current, 0)));
    emit currentMoved(std::max(m_list->currentRow(), 0));
}

QString ClassPanel::currentName() const
{
    return m_names.value(m_list->currentRow());
}

void ClassPanel::askForNewName()
{
    const QString name = QInputDialog::getText(this, m_title->text(), tr("Name")).trimmed();
    if (name.isEmpty())
        return;
    m_labels.editProject([&](LabelProject& project) { addClass(project, name); });
    if (m_names.contains(name) && !m_labels.editor()->schema().traits().classesAreKeypoints)
        emit currentMoved(static_cast<int>(m_names.indexOf(name)));
}

void ClassPanel::askForOtherName()
{
    const QString from = currentName();
    bool isAccepted = false;
    const QString to = QInputDialog::getItem(this, tr("Rename or merge"),
                                             tr("Type a new name, or choose another class to merge it into."),
                                             m_names, m_list->currentRow(), true, &isAccepted);
    if (isAccepted)
        m_labels.editProject([&](LabelProject& project) { renameClass(project, from, to); });
}

} // namespace headroom
