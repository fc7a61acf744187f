#pragma once

class QCPAxis;

namespace headroom {

/// Gives it the colours of its plot's palette, and a faint grid.
void styleAxis(QCPAxis* axis);

} // namespace headroom
