#include "core/projects/source_finder.h"

#include "core/base/evenly_spaced.h"
#include "core/base/text.h"

#include <QDir>

namespace headroom {
namespace {

/// A few files of the source, evenly spread.
std::vector<const ProjectFile*> witnessesOf(const Catalogue& catalogue, const ProjectSource& source)
{
    constexpr std::size_t enough = 5;
    std::vector<const ProjectFile*> all;
    for (const auto& [id, file] : catalogue.files) {
        if (file.source == source.id && file.copy.isEmpty())
            all.push_back(&file);
    }
    return evenlySpaced(all, enough);
}

bool isAt(const QString& path, const ProjectFile& file)
try {
    return QFileInfo(path).size() == file.fingerprint.bytes &&
           ProjectFile::fingerprintOf(path) == file.fingerprint;
} catch (const InputError&) {
    return false;
}

/// The folder itself and its subfolders, each as the source under another name, and as its parent.
QStringList placesAround(const QString& folder, const ProjectSource& source)
{
    constexpr qsizetype maxSubfolders = 500;
    QStringList parents{folder};
    for (const QFileInfo& each :
         QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).mid(0, maxSubfolders))
        parents.append(each.filePath());
    QStringList places;
    for (const QString& parent : std::as_const(parents))
        places.append(parent + '/' + QFileInfo(source.path).fileName());
    return source.isFolder ? places + parents : places;
}

} // namespace

QString findSource(const Catalogue& catalogue, const ProjectSource& source, const QString& home,
                   const QStringList& folders)
{
    const std::vector<const ProjectFile*> witnesses = witnessesOf(catalogue, source);
    const auto holdsSource = [&](const QString& place) {
        const auto matches = std::ranges::count_if(witnesses, [&](const ProjectFile* file) {
            return isAt(source.baseAt(place) + '/' + file->name, *file);
        });
        return QFileInfo::exists(place) && 2 * matches >= std::ssize(witnesses);
    };
    const QStringList usual{source.path, QDir::cleanPath(home + '/' + source.relativePath)};
    if (const auto found = std::ranges::find_if(usual, holdsSource); found != usual.end())
        return *found;
    for (const QString& folder :
         folders + QStringList{QFileInfo(home).path(), QFileInfo(source.path).path()}) {
        const QStringList places = witnesses.empty() ? QStringList() : placesAround(folder, source);
        if (const auto found = std::ranges::find_if(places, holdsSource); found != places.end())
            return *found;
    }
    // Its files have changed, which each of them reports when it is opened.
    return QFileInfo::exists(source.path) ? source.path : QString();
}

QString describeMissing(const ProjectSource& source)
{
    return fill(Tr::tr("%1: the label project's images are no longer here. Their labels are safe. Name their "
                       "new place with “headroom project relink”, or open the project in the window."),
                source.path);
}

QStringList sourcesOfProject(const QString& path)
try {
    if (!isLabelProject(path))
        return {};
    QStringList places;
    for (const auto& [id, source] : Catalogue::of(LabelProject(path)).sources)
        places.append(source.path);
    return places;
} catch (const InputError&) {
    return {}; // Its runs must stay usable, since they hold the copies of its labels.
}

} // namespace headroom
