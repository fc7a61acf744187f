#pragma once

#include "core/training/training_loop.h"

namespace headroom {

/// Scores the model every `validate_every` steps, and at the end or before the last fit. The scores pick the
/// best checkpoint, and drive early stopping.
class ValidationCallback final : public Callback {
public:
    explicit ValidationCallback(TrainingLoop& loop) : m_loop(loop), m_context(loop.context()) {}

    bool awaitsResultOf(std::int64_t step) const override;
    void onStepBoundary() override;

private:
    bool isDueAfter(std::int64_t step) const;
    Validation score(const std::stop_token& stop);

    TrainingLoop& m_loop;
    TrainingContext& m_context;
};

} // namespace headroom
