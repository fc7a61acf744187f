#pragma once

#include <numeric>
#include <vector>

namespace headroom {

/// A union-find forest over the numbers from 0.
class DisjointSets {
public:
    explicit DisjointSets(int size) : m_parents(size) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    int rootOf(int element)
    {
        while (m_parents[element] != element)
            element = m_parents[element] = m_parents[m_parents[element]];
        return element;
    }

    /// The root of `kept` becomes that of both sets.
    void join(int kept, int absorbed) { m_parents[rootOf(absorbed)] = rootOf(kept); }

private:
    std::vector<int> m_parents;
};

} // namespace headroom
