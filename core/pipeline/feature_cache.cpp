#include "core/pipeline/feature_cache.h"

namespace headroom {

const Example* FeatureCache::find(int sample, int view) const
{
    const auto found = m_entries.find({sample, view});
    return found == m_entries.end() ? nullptr : &found->second;
}

void FeatureCache::add(const Example& features, int view, Bytes capacity)
{
    const Bytes bytes = entryBytes(features.image.cols);
    if (m_ledgerEntry.bytes() + bytes > capacity)
        return;
    const bool isNew = m_entries.try_emplace({features.sample, view}, features).second;
    if (isNew)
        m_ledgerEntry.add(bytes);
}

void FeatureCache::shrinkTo(Bytes capacity)
{
    while (m_ledgerEntry.bytes() > capacity && !m_entries.empty())
        m_ledgerEntry.add(-entryBytes(m_entries.extract(m_entries.begin()).mapped().image.cols));
}

Bytes FeatureCache::entryBytes(int features)
{
    constexpr Bytes bookkeeping = 640;
    return features * Bytes{sizeof(float)} + bookkeeping;
}

} // namespace headroom
