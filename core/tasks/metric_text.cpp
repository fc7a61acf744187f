#include "core/tasks/metric_text.h"

#include "core/base/text.h"

#include <QHash>
#include <QLocale>

namespace headroom {

QString titleOfMetric(const QString& key)
{
    const QHash<QString, QString> titles{{"accuracy", Tr::tr("Accuracy")},
                                         {"balanced_accuracy", Tr::tr("Balanced accuracy")},
                                         {"precision", Tr::tr("Precision")},
                                         {"recall", Tr::tr("Recall")},
                                         {"miou", Tr::tr("Mean IoU")},
                                         {"iou", Tr::tr("IoU")},
                                         {"dice", Tr::tr("Dice")},
                                         {"pixel_accuracy", Tr::tr("Pixel accuracy")},
                                         {"map", Tr::tr("mAP")},
                                         {"map50", Tr::tr("mAP50")},
                                         {"map75", Tr::tr("mAP75")},
                                         {"ap", Tr::tr("AP")},
                                         {"ap50", Tr::tr("AP50")},
                                         {"pixel_error", Tr::tr("Mean error (px)")},
                                         {"median_pixel_error", Tr::tr("Median error (px)")},
                                         {"rms_pixel_error", Tr::tr("RMS error (px)")},
                                         {"keypoint_error", Tr::tr("Mean (px)")},
                                         {"median_keypoint_error", Tr::tr("Median (px)")}};
    return titles.value(key, key);
}

bool isDistance(const QString& key)
{
    return key.endsWith("_error");
}

QString formatMetric(const QString& key, double value)
{
    return QLocale().toString(value, 'f', isDistance(key) ? 2 : 3);
}

QString formatMetric(const QString& key, const std::map<QString, double>& byClass, const QString& name)
{
    const auto value = byClass.find(name);
    return value == byClass.end() ? QString(u'–') : formatMetric(key, value->second);
}

} // namespace headroom
