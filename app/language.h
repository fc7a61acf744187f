#pragma once

#include <QLocale>

class QCoreApplication;

namespace headroom {
/// Returns every language that has a translation catalogue.
QList<QLocale> languages();

/// Installs Qt's and Headroom's translators. Texts that have been created already are not retranslated.
void switchLanguage(QCoreApplication& application, const QLocale& language);
} // namespace headroom
