// Stands in for process_group_c10d.cpp where LibTorch lacks c10d, as NVIDIA's wheels for Jetsons often do.

#include "core/base/text.h"
#include "core/distributed/process_group.h"

namespace headroom {

std::unique_ptr<ProcessGroup> ProcessGroup::join(const RankPlace& /*place*/, const std::stop_token& /*stop*/,
                                                 const OnListening& /*onListening*/)
{
    throw InputError(
        Tr::tr("This build's LibTorch has no c10d, so a run cannot have several ranks. Start one "
               "process, on one device."));
}

} // namespace headroom
