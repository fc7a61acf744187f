#include "core/data/listing.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QDirIterator>
#include <QHash>
#include <QRegularExpression>

namespace headroom {
namespace {

struct Folder {
    QString relativePath;  // empty, or ending in a slash
    QStringList ancestors; // canonical paths, itself included
};

void addFile(Listing& listing, const QString& relative, const Monitor& monitor)
{
    const bool isImage = hasImageSuffix(relative);
    (isImage ? listing.images : listing.others).append(relative);
    if (isImage && monitor.onImageFound)
        monitor.onImageFound(listing.absolute(relative));
}

} // namespace

QStringList Listing::othersWithSuffix(const QStringList& suffixes) const
{
    QStringList files;
    std::ranges::copy_if(others, std::back_inserter(files), [&](const QString& file) {
        return std::ranges::any_of(suffixes, [&](const QString& suffix) {
            return file.endsWith('.' + suffix, Qt::CaseInsensitive);
        });
    });
    return files;
}

Listing listFiles(const QString& root, const Monitor& monitor)
{
    constexpr qsizetype mostFiles = 10'000'000;
    constexpr int mostVisits = 8; // Links to links could multiply one folder without end.
    QHash<QString, int> visits;
    Listing listing{root};
    std::vector<Folder> pending{{{}, {QFileInfo(root).canonicalFilePath()}}};
    while (!pending.empty()) {
        const Folder folder = std::move(pending.back());
        pending.pop_back();
        // "System" brings in broken links, so that they are reported rather than missed.
        QDirIterator entries(listing.absolute(folder.relativePath),
                             QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
        while (entries.hasNext()) {
            monitor.report(listing.images.size(), 0);
            entries.next();
            const QFileInfo entry = entries.fileInfo();
            const QString relative = folder.relativePath + entry.fileName();
            const auto skip = [&](const QString& cause) {
                listing.problems.push_back({Problem::Severity::Warning, listing.absolute(relative), cause,
                                            Problem::Kind::Unreadable});
            };
            if (listing.images.size() + listing.others.size() >= mostFiles)
                throw InputError(
                    fill(Tr::tr("%1: holds more than the limit of %2 files"), root, formatCount(mostFiles)));
            if (relative.contains(QChar::ReplacementCharacter) &&
                !QFileInfo::exists(listing.absolute(relative)))
                skip(Tr::tr("has a name that is not in UTF-8, and is left out. Rename it"));
            else if (entry.isFile())
                addFile(listing, relative, monitor);
            else if (!entry.isDir())
                skip(Tr::tr("is a broken link or a special file, and is left out"));
            else if (!entry.isReadable())
                skip(Tr::tr("may not be read, and is left out"));
            else if (folder.ancestors.contains(entry.canonicalFilePath()))
                skip(Tr::tr("links to a folder that holds it, and is left out"));
            else if (folder.ancestors.size() > deepestNesting ||
                     ++visits[entry.canonicalFilePath()] > mostVisits)
                skip(fill(
                    Tr::tr("lies past the limit of %1 folders deep or of %2 links to it, and is left out"),
                    deepestNesting, mostVisits));
            else if (entry.fileName() != "__MACOSX")
                pending.push_back(
                    {relative + '/', folder.ancestors + QStringList{entry.canonicalFilePath()}});
        }
    }
    std::ranges::sort(listing.images, naturalLess);
    std::ranges::sort(listing.others, naturalLess);
    return listing;
}

QStringList wordsOf(const QString& name)
{
    static const QRegularExpression boundary(
        R"([\s_.\-]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L}))");
    QStringList words = name.split(boundary, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();
    return words;
}

std::optional<Split> splitNamedBy(const QString& name)
{
    static const QHash<QString, Split> splits{
        {"train", Split::Train}, {"training", Split::Train}, {"trainval", Split::Train},
        {"val", Split::Val},     {"valid", Split::Val},      {"validation", Split::Val},
        {"test", Split::Test},   {"testing", Split::Test},   {"eval", Split::Val}};
    // Most names are passed over without the cost of splitting them.
    if (!name.contains("train", Qt::CaseInsensitive) && !name.contains("val", Qt::CaseInsensitive) &&
        !name.contains("test", Qt::CaseInsensitive))
        return std::nullopt;
    for (const QString& word : wordsOf(name)) {
        if (splits.contains(word))
            return splits.value(word);
    }
    return std::nullopt;
}

} // namespace headroom
