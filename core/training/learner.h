#pragma once

#include "core/base/notice.h"
#include "core/inference/model.h"
#include "core/nn/step.h"

namespace headroom {

class DataLoader;

/// A model with its optimizer: every tensor that lasts from step to step.
class Learner {
public:
    Learner(const Recipe& recipe, const DeviceProfile& deviceProfile);

    /// Sets the weights that a new run starts from, and returns what there is to tell the user about them.
    /// Throws InputError.
    std::optional<Notice> initialize(const Dataset& dataset);

    /// The examples of a step, which are frozen features if the recipe caches those. Throws as `dataLoader`
    /// does.
    std::vector<Example> examplesOf(std::int64_t step, DataLoader& dataLoader, const std::stop_token& stop);
    nn::Batch collate(std::span<const Example> examples, std::vector<Random> dropoutRngs);

    /// Takes an optimizer step, unless the gradients are not finite. `count` numbers the updates from 1.
    void update(const nn::StepResult& stepResult, double learningRate, std::int64_t count);

    /// Throws InputError if the checkpoint is damaged.
    void load(const Checkpoint& checkpoint);
    /// Writes the tensors into a checkpoint's folder, and returns the SHA-256 of the weights. Throws Error.
    QString save(const QString& folder);
    /// The tensors that a checkpoint holds.
    std::vector<at::Tensor> state();
    Bytes bytesOnDisk();

    Model& model() { return m_model; }

private:
    /// The frozen features of one example, as a row of floats. They are computed for one image at a time, so
    /// that their rounding does not depend on which others were cached.
    cv::Mat frozenFeaturesOf(const Example& example);

    Model m_model;
    nn::Optimizer m_optimizer;
};

} // namespace headroom
