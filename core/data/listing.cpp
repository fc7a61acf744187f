#include "core/data/listing.h"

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
                listing.problems.push_back({Problem::Severity::Warning, listing.absolute(relative), cause});
            };
            if (entry.isFile())
                (hasImageSuffix(relative) ? listing.images : listing.others).append(relative);
            else if (!entry.isDir())
                skip(Tr::tr("is a broken link or a special file, and is left out"));
            else if (!entry.isReadable())
                skip(Tr::tr("may not be read, and is left out"));
            else if (folder.ancestors.contains(entry.canonicalFilePath()))
                skip(Tr::tr("links to a folder that holds it, and is left out"));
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
    for (const QString& word : wordsOf(name)) {
        if (splits.contains(word))
            return splits.value(word);
    }
    return std::nullopt;
}

} // namespace headroom
