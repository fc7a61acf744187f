#pragma once

#include "core/nn/step.h"
#include "core/tasks/recipe.h"
#include "core/tasks/scoring.h"

namespace headroom {

/// An image to predict for.
struct Question {
    Example example;        ///< Whole, at training size.
    cv::Size answerSize;    ///< The size of the image in which the answer is wanted, usually the original's.
    bool wantsMaps = false; ///< Those of a pose, or the percents of a mask.
};

/// What differs between kinds of labels. The trainer knows nothing else about them.
class Task {
public:
    virtual ~Task() = default;

    virtual nn::LossFunction loss() const = 0;
    /// Room for the targets of `samples` examples of one size, as loss() reads them.
    virtual at::Tensor allocateTargets(std::int64_t samples, cv::Size size, at::Device device) const = 0;
    /// Fills one sample's slice of such a tensor, and returns how many labelled things that is.
    virtual std::int64_t writeTargets(const Example& example, const at::Tensor& slice) const = 0;

    /// Throws Cancelled.
    virtual std::vector<Prediction> predict(nn::Network& network, std::span<const Question> questions,
                                            const std::stop_token& stop) const = 0;
    /// How many questions predict() gains from getting at once.
    virtual int questionsAtOnce() const = 0;
    /// What loss() holds on the host for examples of this size. Beside a GPU, that includes its tensors
    /// there.
    virtual Bytes lossBytes(cv::Size /*size*/, int /*samplesOnGpu*/) const { return 0; }
    /// What predict() holds beside tensors for an image of this original size.
    virtual Bytes predictionBytes(cv::Size original) const = 0;

    virtual std::unique_ptr<Scorer> createScorer() const = 0;

    /// Packs examples of one size for the network, leaving the noise to the caller.
    nn::Batch collate(std::span<const Example> examples) const;
};

/// A task whose images differ in size, or are large enough to keep a processor busy one at a time.
class ImageByImageTask : public Task {
public:
    std::vector<Prediction> predict(nn::Network& network, std::span<const Question> questions,
                                    const std::stop_token& stop) const final;
    int questionsAtOnce() const final { return 1; }

private:
    virtual Prediction predictOne(nn::Network& network, const Question& question,
                                  const std::stop_token& stop) const = 0;
};

} // namespace headroom
