#pragma once

namespace headroom {

/// Call it in a child between fork() and exec(). The child then yields the processor to its parent, and is
/// killed when that ends.
void becomeHelperProcess();

} // namespace headroom
