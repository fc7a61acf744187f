#include "core/runs/membership.h"

#include "core/base/checksum.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/open_dataset.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

#include <span>

namespace headroom {

namespace {

QString within(const QString& root, const Sample& sample)
{
    return sample.key.isEmpty() ? sample.image.path.sliced(root.size() + 1) : sample.key;
}

/// Of one entry's samples.
std::uint32_t labelsCrc(const Dataset& dataset, std::span<const int> indices)
{
    Checksum sum;
    for (const int index : indices) {
        const Sample& sample = dataset.samples[index];
        sum.add(QByteArray::number(sample.maskPath.isEmpty() ? qint64{sample.classIndex} : sample.maskCrc) +
                ',');
        for (const Box& box : sample.boxes) { // to a hundredth of a pixel
            for (const float edge : {box.bounds.left, box.bounds.top, box.bounds.right, box.bounds.bottom})
                sum.add(QByteArray::number(qRound(100.0 * edge)) + ',');
            sum.add(QByteArray::number(box.classIndex) + ',' +
                    QByteArray::number(static_cast<int>(box.role)) + ',');
        }
        for (const Pose& pose : sample.poses) {
            for (const Keypoint& point : pose)
                sum.add(point.isPlaced() ? fill("%1,%2,%3,", QString::number(point.x, 'f', 2),
                                                QString::number(point.y, 'f', 2), point.isHidden)
                                               .toUtf8()
                                         : "-,");
        }
    }
    return sum.crc;
}

void addSplit(QJsonObject& membership, const Dataset& dataset, Split split, const QString& name,
              const QString& root)
{
    QJsonArray entries;
    QJsonArray labels;
    const std::vector<int> indices = dataset.indicesIn(split);
    const auto imageAt = [&](std::size_t position) -> const ImageRef& {
        return dataset.samples[indices[position]].image;
    };
    for (std::size_t position = 0; position < indices.size(); ++position) {
        const std::size_t start = position;
        const ImageRef& first = imageAt(position);
        while (first.isInMemory() && position + 1 < indices.size() &&
               imageAt(position + 1).store == first.store &&
               imageAt(position + 1).frame == imageAt(position).frame + 1)
            ++position;
        const QString entry = within(root, dataset.samples[indices[start]]);
        entries.append(first.isInMemory() ? fill("%1#%2-%3", entry, first.frame, imageAt(position).frame)
                                          : entry);
        labels.append(
            jsonInteger(labelsCrc(dataset, std::span(indices).subspan(start, position + 1 - start))));
    }
    membership[name] = entries;
    membership[name + "_labels"] = labels;
}

/// Finds a run's members in a dataset as it is now.
class MemberFinder {
public:
    MemberFinder(const Dataset& source, const QJsonObject& membership, QStringList& changes)
        : m_source(source), m_membership(membership), m_changes(changes)
    {
        // A packed file's samples are in order and side by side.
        for (int index = static_cast<int>(source.samples.size()) - 1; index >= 0; --index)
            m_firstOfFile[within(source.root, source.samples[index])] = index;
    }

    /// Indices in the source.
    std::vector<int> membersOf(const QString& split)
    {
        const QJsonArray entries = m_membership[split].toArray();
        const QJsonArray labels = m_membership[split + "_labels"].toArray();
        std::vector<int> members;
        for (qsizetype position = 0; position < entries.size(); ++position) {
            const QString entry = entries[position].toString();
            std::vector<int> found = samplesOf(entry);
            if (found.empty())
                found = followMissing(entry);
            else if (labelsCrc(m_source, found) != labels[position].toInteger())
                note(entry, Tr::tr("its labels have been edited"));
            members.insert(members.end(), found.begin(), found.end());
        }
        return members;
    }

private:
    std::vector<int> samplesOf(const QString& entry) const
    {
        static const QRegularExpression range(R"(^(.*)#(\d+)-(\d+)$)");
        const QRegularExpressionMatch packed = range.match(entry);
        // A run may have taken only the first page of a stack, and know it by the file's name.
        const int first = m_firstOfFile.value(packed.hasMatch() ? packed.captured(1) : entry,
                                              m_firstOfFile.value(entry + "#0", -1));
        const qint64 last = first + packed.captured(3).toLongLong();
        std::vector<int> samples;
        if (first >= 0 && last < std::ssize(m_source.samples) &&
            m_source.samples[last].image.path == m_source.samples[first].image.path) {
            for (qint64 index = first + packed.captured(2).toLongLong(); index <= last; ++index)
                samples.push_back(static_cast<int>(index));
        }
        return samples;
    }

    /// With a folder per class, an image is relabelled by moving it.
    std::vector<int> followMissing(const QString& entry)
    {
        const QString name = QFileInfo(entry).fileName();
        if (const int index = newcomers().value(name);
            newcomers().count(name) == 1 && m_source.samples[index].classIndex >= 0) {
            newcomers().remove(name);
            note(entry, fill(Tr::tr("has been moved to %1"), within(m_source.root, m_source.samples[index])));
            return {index};
        }
        note(entry, Tr::tr("is missing, has lost its labels, or can no longer be read"));
        return {};
    }

    /// The files that are no members, by their bare names.
    QMultiHash<QString, int>& newcomers()
    {
        if (!m_newcomers) {
            QHash<QString, int> others = m_firstOfFile;
            for (const char* const split : {"train", "val"}) {
                for (const QJsonValue entry : m_membership[split].toArray())
                    others.remove(entry.toString());
            }
            QMultiHash<QString, int> byName;
            for (auto other = others.cbegin(); other != others.cend(); ++other)
                byName.insert(QFileInfo(other.key()).fileName(), other.value());
            m_newcomers = byName;
        }
        return *m_newcomers;
    }

    void note(const QString& entry, const QString& change)
    {
        m_changes.append(fill("%1/%2: %3", m_source.root, entry, change));
    }

    const Dataset& m_source;
    const QJsonObject& m_membership;
    QStringList& m_changes;
    QHash<QString, int> m_firstOfFile;
    std::optional<QMultiHash<QString, int>> m_newcomers;
};

QString summarize(const QStringList& changes)
{
    constexpr qsizetype mostShown = 5;
    if (changes.isEmpty())
        return {};
    QStringList lines = changes.mid(0, mostShown);
    lines.prepend(Tr::tr("The data has changed since the run began."));
    if (changes.size() > mostShown)
        lines.append(fill(Tr::tr("There are %1 more changes."), changes.size() - mostShown));
    return lines.join('\n');
}

void adopt(std::vector<Sample>& samples, Dataset& source, const std::vector<int>& members, Split split)
{
    samples.reserve(samples.size() + members.size());
    for (const int index : members)
        samples.emplace_back(std::move(source.samples[index])).split = split;
}

} // namespace

QJsonObject membershipOf(const Dataset& dataset)
{
    const QString validationRoot = dataset.validationRoot.isEmpty() ? dataset.root : dataset.validationRoot;
    QJsonObject membership;
    addSplit(membership, dataset, Split::Train, "train", dataset.root);
    addSplit(membership, dataset, dataset.validationSplit(), "val", validationRoot);
    return membership;
}

QString keyOfMovedData(const Settings& settings)
{
    if (!QFileInfo::exists(settings.data))
        return "data";
    return settings.val.isEmpty() || QFileInfo::exists(settings.val) ? QString() : "val";
}

void checkDataIsThere(const Settings& settings)
{
    if (const QString key = keyOfMovedData(settings); !key.isEmpty())
        throw InputError(
            fill(Tr::tr("%1: the run's images are no longer here. Give their new place with %2=FOLDER."),
                 key == "data" ? settings.data : settings.val, key));
}

ReopenedDataset reopenDataset(const Recipe& recipe, const QJsonObject& membership, const Monitor& monitor)
{
    const Settings& settings = recipe.settings;
    checkDataIsThere(settings);
    Dataset dataset = openDatasetFor(recipe.profile, settings.data, DataSource::of(settings), monitor);
    Dataset separate = settings.val.isEmpty()
                           ? Dataset()
                           : openDatasetFor(recipe.profile, settings.val, DataSource::of(settings), monitor);
    Dataset& validation = settings.val.isEmpty() ? dataset : separate;
    QStringList changes;
    const std::vector<int> trained = MemberFinder(dataset, membership, changes).membersOf("train");
    const std::vector<int> scored = MemberFinder(validation, membership, changes).membersOf("val");
    if (trained.empty())
        throw InputError(
            fill(Tr::tr("%1: has none of the run's training images. Give their place with data=FOLDER."),
                 settings.data));

    std::vector<Sample> samples;
    samples.reserve(trained.size() + scored.size());
    adopt(samples, dataset, trained, Split::Train);
    adopt(samples, validation, scored, Split::Val);
    dataset.samples = std::move(samples);
    dataset.validationRoot = separate.root;
    return {std::move(dataset), summarize(changes)};
}

} // namespace headroom
