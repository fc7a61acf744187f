#pragma once

#include "core/pipeline/example.h"

#include <map>

namespace headroom {

/// The features that a frozen backbone has computed for fixed views of the samples. An entry is an Example
/// whose image is one row of floats.
class FeatureCache {
public:
    /// Null if the view is not cached.
    const Example* find(int sample, int view) const;
    /// Does nothing if the cache would outgrow `capacity`.
    void add(const Example& features, int view, Bytes capacity);
    void shrinkTo(Bytes capacity);

    static Bytes entryBytes(int features);

private:
    std::map<std::pair<int, int>, Example> m_entries; // by sample and view
    LedgerEntry m_ledgerEntry{MemoryCategory::Cache};
};

} // namespace headroom
