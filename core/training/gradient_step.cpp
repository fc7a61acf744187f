#include "core/training/gradient_step.h"

#include <ATen/ops/zeros.h>

namespace headroom {

nn::StepResult GradientStep::compute(std::int64_t step, double lossScale, const std::stop_token& cancel)
{
    nn::Network& network = learner.model().network();
    const int batchSize = *learner.model().recipe().settings.batch;
    const int share = dataLoader.share().count;

    // A rank that runs out of memory begins again by itself. The others count on exactly one sum from it.
    std::optional<std::int64_t> targets;
    const at::Tensor loss = governor.retryOnOom(Phase::Training, cancel, [&](const std::stop_token& stop) {
        nn::Batch batch = share > 0 ? load(step, stop) : nn::Batch{.totals = {.targets = 0}};
        if (!targets)
            targets = collective.sum(batch.totals.targets);
        batch.totals = {batchSize, *targets};
        if (share > 0)
            return nn::accumulateGradients(network, learner.model().head().loss(), batch,
                                           governor.plan().microBatching, lossScale, stop);
        network.beginStep();
        return at::zeros({}, network.device());
    });

    if (collective.place().ranks > 1) {
        std::vector<at::Tensor> sums = network.gradients();
        sums.push_back(loss);
        if (network.statistics().sums().defined())
            sums.push_back(network.statistics().sums());
        collective.sum(sums);
        network.statistics().countWholeBatch(share, batchSize);
    }
    return {network, loss, lossScale};
}

nn::Batch GradientStep::load(std::int64_t step, const std::stop_token& stop)
{
    const double start = clock.now();
    const std::vector<Example> examples = learner.examplesOf(step, dataLoader, stop);
    if (learner.model().recipe().cachedViews() == 0) // Computing features is no wait for the loader.
        secondsWaitingForData += clock.now() - start;
    return learner.collate(examples, dataLoader.dropoutRngsOf(step));
}

} // namespace headroom
