#include "core/runs/training_images.h"

#include "core/runs/manifest_matcher.h"

#include <QJsonArray>

namespace headroom {

TrainingImages::TrainingImages(const Run& run, Split split)
    : m_root(run.recipe.settings.data), m_splitManifest(run.splitManifest)
{
    const QString name = split == Split::Train ? "train" : "val";
    for (const QJsonValue digest : m_splitManifest.value(name + "_pixels").toArray())
        m_digests.insert(digest.toString());
    m_digests.remove({});
    for (const QJsonValue text : m_splitManifest.value(name).toArray()) {
        const ManifestEntry entry = ManifestEntry::parse(text.toString());
        m_entries.insert(entry.name, entry);
    }
}

bool TrainingImages::areIn(const Dataset& dataset) const
{
    constexpr qsizetype maxProbes = 15;
    const ManifestMatcher matcher(dataset, m_splitManifest);
    const QJsonArray entries = m_splitManifest.value("train").toArray();
    const qsizetype probes = std::min(entries.size(), maxProbes);
    qsizetype matches = 0;
    for (qsizetype probe = 0; probe < probes; ++probe) {
        const qsizetype position = probe * entries.size() / probes;
        matches += hasEntry(dataset, matcher.samplesOf(entries[position].toString()), position) ? 1 : 0;
    }
    return 2 * matches > probes;
}

/// `samples` have the name of the entry at `position`. Names such as "cats/1.png" recur in other datasets.
bool TrainingImages::hasEntry(const Dataset& dataset, const std::vector<int>& samples,
                              qsizetype position) const
{
    if (samples.empty())
        return false;
    if (!m_digests.isEmpty())
        return pixelsDigest(dataset, samples) == m_splitManifest["train_pixels"][position].toString();

    // Format 1 has no digests, but the original may still be there to compare with.
    const QString original =
        pixelsDigest({.path = m_root + '/' + m_splitManifest["train"][position].toString()});
    return original.isEmpty()
               ? labelsCrc(dataset, samples) == m_splitManifest["train_labels"][position].toInteger()
               : pixelsDigest(dataset, samples) == original;
}

bool TrainingImages::haveContentOf(const ImageRef& image) const
{
    return !m_digests.isEmpty() && !image.isInMemory() && m_digests.contains(pixelsDigest(image));
}

bool TrainingImages::haveNameOf(const QString& root, const Sample& sample) const
{
    const int frame = sample.image.isInMemory() ? sample.image.frame : 0;
    return std::ranges::any_of(
        m_entries.values(manifestName(root, sample)),
        [frame](const ManifestEntry& entry) { return entry.first <= frame && frame <= entry.last; });
}

} // namespace headroom
