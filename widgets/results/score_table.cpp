#include "widgets/results/score_table.h"

#include "core/data/pictures.h"
#include "widgets/common/bar_delegate.h"

#include <QHeaderView>

namespace headroom {

ScoreTable::ScoreTable()
{
    setObjectName("scoresByClass");
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setItemDelegate(new BarDelegate(this));
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

void ScoreTable::showScores(const Metrics& metrics, const Recipe& recipe)
{
    QStringList titles{recipe.traits().classTitle()};
    double fullBar = 1;
    for (const auto& [key, values] : metrics.byClass) {
        titles.append(titleOfMetric(key));
        for (const auto& [name, value] : values)
            fullBar = std::max(fullBar, value);
    }
    clear();
    setColumnCount(static_cast<int>(titles.size()));
    setHeaderLabels(titles);
    for (int index = 0; const QString& name : recipe.profile.classes) {
        auto* const item = new QTreeWidgetItem(this, {name});
        item->setToolTip(0, plainToolTip(name));
        if (recipe.traits().locatesLabels)
            item->setData(0, Qt::DecorationRole, classColour(index++));
        for (int column = 1; const auto& [key, values] : metrics.byClass) {
            const auto value = values.find(name);
            const bool isScored = value != values.end();
            item->setText(column, isScored ? QLocale().toString(value->second, 'f',
                                                                recipe.traits().score.isError ? 2 : 3)
                                           : QString(u'–'));
            item->setData(column, BarDelegate::shareRole, isScored ? value->second / fullBar : 0);
            item->setTextAlignment(column++, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

QString titleOfMetric(const QString& key)
{
    const QHash<QString, QString> titles{{"accuracy", ScoreTable::tr("Accuracy")},
                                         {"balanced_accuracy", ScoreTable::tr("Balanced accuracy")},
                                         {"recall", ScoreTable::tr("Recall")},
                                         {"miou", ScoreTable::tr("Mean IoU")},
                                         {"iou", ScoreTable::tr("IoU")},
                                         {"dice", ScoreTable::tr("Dice")},
                                         {"pixel_accuracy", ScoreTable::tr("Pixel accuracy")},
                                         {"map", ScoreTable::tr("mAP")},
                                         {"map50", ScoreTable::tr("mAP50")},
                                         {"map75", ScoreTable::tr("mAP75")},
                                         {"ap", ScoreTable::tr("AP")},
                                         {"ap50", ScoreTable::tr("AP50")},
                                         {"pixel_error", ScoreTable::tr("Mean error (px)")},
                                         {"median_pixel_error", ScoreTable::tr("Median error (px)")},
                                         {"rms_pixel_error", ScoreTable::tr("RMS error (px)")},
                                         {"keypoint_error", ScoreTable::tr("Mean (px)")},
                                         {"median_keypoint_error", ScoreTable::tr("Median (px)")}};
    return titles.value(key, key);
}

} // namespace headroom
