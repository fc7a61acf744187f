#include "core/system/helper_process.h"

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace headroom {

void becomeHelperProcess()
{
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

} // namespace headroom
