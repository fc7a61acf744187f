#include "app/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace headroom {
namespace {
QString catalogueFolder()
{
    return QCoreApplication::applicationDirPath() + "/../share/headroom/translations";
}
} // namespace

QList<QLocale> languages()
{
    QList<QLocale> found;
    for (const QFileInfo& file : QDir(catalogueFolder()).entryInfoList({"headroom_*.qm"}))
        found.append(QLocale(file.baseName().section('_', 1)));
    return found;
}

void switchLanguage(QCoreApplication& application, const QLocale& language)
{
    qDeleteAll(application.findChildren<QTranslator*>(
        QString(), Qt::FindDirectChildrenOnly)); // That also uninstalls them.
    const auto install = [&](const QLocale& locale, const QString& catalogue, const QString& folder) {
        auto* const translator = new QTranslator(&application);
        if (translator->load(locale, catalogue, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    // The English catalogue has the singular forms, which a language without a catalogue needs too.
    install(QLocale(QLocale::English), "headroom", catalogueFolder());
    // The last one installed is asked first. Qt has no English one, and would take the user's second
    // language.
    if (QLocale(language.uiLanguages().value(0)).language() != QLocale::English) {
        install(language, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install(language, "headroom", catalogueFolder());
    }
}
} // namespace headroom
