// A folder per class: cat/1.jpg, or train/cat/1.jpg, inside any number of wrapping folders.

#include "core/base/text.h"
#include "core/data/readers/reader.h"

#include <QSet>

namespace headroom {
namespace {

struct Entry {
    QString file;
    QStringList folders; // those not yet explained, outermost first
    Split split = Split::Train;
};

using Entries = std::vector<Entry>;

/// Drops outer folders that hold nothing but further folders' worth of images, as unpacked archives do.
void unwrap(Entries& entries)
{
    for (;;) {
        QSet<QString> outermost;
        bool goesDeeper = false;
        for (const Entry& entry : entries) {
            if (!entry.folders.isEmpty())
                outermost.insert(entry.folders.first());
            goesDeeper |= entry.folders.size() > 1;
        }
        if (outermost.size() != 1 || !goesDeeper)
            return;
        for (Entry& entry : entries)
            entry.folders = entry.folders.mid(1);
    }
}

/// The split named by the folder at `level`, which is 0 in train/cat/ and 1 in cat/train/.
std::optional<Split> splitAt(const Entry& entry, int level)
{
    return entry.folders.size() > level ? splitNamedBy(entry.folders[level]) : std::nullopt;
}

/// "train" is also a vehicle, so a level holds splits only if most images have a split and a class there.
bool holdsSplits(const Entries& entries, int level)
{
    const auto nested =
        std::ranges::count_if(entries, [](const Entry& entry) { return entry.folders.size() > 1; });
    const auto inSplits = std::ranges::count_if(
        entries, [&](const Entry& entry) { return entry.folders.size() > 1 && splitAt(entry, level); });
    return 2 * inSplits > nested;
}

/// Leaves each entry with its class as its first folder, or with no folder if it has no class.
Entries explainFolders(Entries entries)
{
    unwrap(entries);
    const int level = holdsSplits(entries, 0) ? 0 : 1;
    if (!holdsSplits(entries, level))
        return entries;

    std::map<QString, Entries> bySplitFolder;
    for (Entry& entry : entries) {
        const std::optional<Split> split = splitAt(entry, level);
        entry.split = split.value_or(Split::Train);
        const QString folder = split ? entry.folders.takeAt(level) : QString();
        if (!split)
            entry.folders.clear();
        bySplitFolder[folder].push_back(entry);
    }
    entries.clear();
    for (auto& [folder, members] : bySplitFolder) {
        if (level == 0)
            unwrap(members);
        entries.insert(entries.end(), members.begin(), members.end());
    }
    return entries;
}

Entries entriesOf(const Listing& listing)
{
    Entries entries;
    for (const QString& file : listing.images)
        entries.push_back({file, file.split('/').mid(0, file.count('/'))});
    return explainFolders(std::move(entries));
}

void reportClassless(Dataset& dataset, const Listing& listing, const Entries& entries)
{
    std::map<QString, int> countByFolder;
    for (const Entry& entry : entries) {
        if (entry.folders.isEmpty())
            ++countByFolder[listing.absolute(entry.file).section('/', 0, -2)];
    }
    for (const auto& [folder, count] : countByFolder) {
        dataset.problems.push_back(
            {Problem::Severity::Warning, folder,
             fill(Tr::tr("has images outside the class folders, which are left out (%1)"),
                  formatCount(count))});
    }
}

} // namespace

QHash<QString, QString> classFoldersOf(const Listing& listing)
{
    QHash<QString, QString> classes;
    for (const Entry& entry : entriesOf(listing)) {
        if (!entry.folders.isEmpty())
            classes.insert(entry.file, entry.folders.first());
    }
    return classes;
}

std::optional<Dataset> readClassFolders(const ReadRequest& request)
{
    Entries entries = entriesOf(request.listing);
    Dataset dataset;
    reportClassless(dataset, request.listing, entries);
    std::erase_if(entries, [](const Entry& entry) { return entry.folders.isEmpty(); });
    if (entries.empty())
        return std::nullopt;

    QStringList classOfSample;
    for (std::int64_t done = 0; const Entry& entry : entries) {
        request.monitor.report(done++, std::ssize(entries));
        if (const std::optional<ImageRef> image = probeInto(dataset, request.listing.absolute(entry.file))) {
            dataset.samples.push_back({*image, entry.split});
            // macOS stores "é" as two code points, and other systems as one.
            classOfSample.append(entry.folders.first().normalized(QString::NormalizationForm_C));
        }
    }

    QStringList& classes = dataset.profile.classes;
    classes = classOfSample;
    classes.removeDuplicates();
    std::ranges::sort(classes, naturalLess);
    for (int index = 0; index < classOfSample.size(); ++index) {
        const auto position = std::ranges::lower_bound(classes, classOfSample[index], naturalLess);
        dataset.samples[index].classIndex = static_cast<int>(position - classes.begin());
    }
    return dataset;
}

} // namespace headroom
