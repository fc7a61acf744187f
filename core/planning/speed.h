#pragma once

#include "core/planning/speed_probes.h"
#include "core/planning/work.h"

namespace headroom {

/// How long each kind of work takes on one machine. The rates were fitted to real runs on another, and are
/// scaled by how the probes of the two compare.
class Speed {
public:
    /// Two x86 cores. It stands in where a result must not depend on the machine.
    static Speed reference();

    /// `loaderThreads` is how many threads prepare images beside the computation, without slowing it.
    Speed(const ProbeTimes& probes, bool isAsynchronous, int loaderThreads);

    double secondsFor(const Work& work) const;
    /// How many times as long as on the reference machine a typical run takes.
    double slowness() const;

private:
    ProbeTimes m_slowness{}; // by SpeedProbe, against the machine of the rates
    bool m_isAsynchronous;
    int m_loaderThreads;
};

} // namespace headroom
