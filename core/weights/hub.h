#pragma once

#include "core/base/error.h"
#include "core/base/progress_monitor.h"

namespace headroom {

/// Pretrained weights are not in the cache, and cannot be downloaded.
class WeightsUnavailable : public InputError {
public:
    using InputError::InputError;
};

/// Ensures that a model's weights are in the HubCache and intact. The monitor is told the progress in bytes.
/// An interrupted download is resumed, also by a later call. It honours HF_ENDPOINT, HF_HUB_OFFLINE, HF_TOKEN
/// and the related variables of huggingface_hub. Throws WeightsUnavailable and Cancelled.
void fetchFromHub(const QString& model, const ProgressMonitor& monitor);

/// Whether HF_HUB_OFFLINE forbids downloads.
bool isHubOffline();

} // namespace headroom
