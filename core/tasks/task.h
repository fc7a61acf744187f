#pragma once

#include "core/base/notice.h"
#include "core/config/parameter.h"
#include "core/tasks/architecture.h"
#include "core/tasks/scoring.h"

namespace headroom {

class Head;
class Reviewer;
struct Augmentation;
struct Recipe;

/// A model that the `model` key can name: its layers, and the head that trains and decodes them.
struct ModelType : Architecture {
    std::unique_ptr<Head> (*createHead)(const Recipe& recipe);
    const Task* task = nullptr; ///< The task that lists the model sets this.
};

/// A change to the settings, and why it would help.
struct Suggestion {
    QString text;
    Changes changes;
    Notice::Kind kind = Notice::Kind::Settings;
};

/// One way to train on a dataset, which `model=auto` may take.
struct Candidate {
    Suggestion network;
    Suggestion framing; ///< The resolution and the tiles.
    bool isPretrained = false;
    std::int64_t minSteps = 0; ///< With time for fewer, the next candidate does better.
};

/// What a model is asked to do: the labels that it needs, its models and settings, what `auto` means for
/// them, and how its predictions are scored and reviewed. A task holds no state, and needs no LibTorch.
class Task {
public:
    struct Traits {
        QString name; ///< The value of the `task` key.
        LabelKind labelKind;
        ScoreRule score;
        // The next three decide what `auto` means for `norm_group`, `flip` and `frozen_stages`.
        int minNormGroup = 2;
        Flip flip = Flip::Horizontal;
        int frozenStages = 0; ///< It applies to a pretrained backbone on grey or RGB images.
        /// Whether the size of objects must stay when tiles are advised, lest they outgrow a tile.
        bool needsWholeObjects = false;
        /// Whether a preview shows the whole image, since a crop around the label would give the answer away.
        bool previewsWholeImages = false;
        /// Whether its scores are known to hold in bf16, so that a run with a time may take that on a CPU.
        bool toleratesBf16 = false;
        /// The number that a sweep varies beside the learning rates and the filters, if the user names none.
        QString tunedKey = "zoom";
        /// Settings that each validation chooses while they are `auto`. It reports them among its metrics.
        QStringList fittedKeys;
    };

    virtual ~Task() = default;
    Q_DISABLE_COPY_MOVE(Task)

    const Traits& traits() const { return m_traits; }
    const QString& name() const { return m_traits.name; }
    LabelTraits labels() const { return traitsOf(m_traits.labelKind); }
    /// The first model that suits() the data is the default.
    std::span<const ModelType> models() const { return m_models; }

    // Settings. Those of the task's own are a struct in Settings::ofTask().

    virtual std::vector<Parameter> parameters() const { return {}; }
    virtual bool suits(const ModelType& /*model*/, const DataProfile& /*profile*/) const { return true; }
    /// What suits the data, the best first: those on pretrained weights, and then those without. With none,
    /// `auto` means the first model with its own defaults.
    virtual std::vector<Candidate> candidates(const Dataset& /*dataset*/) const { return {}; }
    /// The augmentation that the data allows beyond the defaults, for any model.
    virtual std::vector<Suggestion> augmentationFor(const Dataset& dataset) const;
    /// Takes over from `origin`, the settings of the same model's starting weights, what they depend on.
    virtual void inherit(Settings& /*settings*/, const Settings& /*origin*/) const {}
    /// May resolve the settings of all tasks ahead of their defaults, once the model and its backbone are
    /// known.
    virtual void resolveModel(Settings& /*settings*/, const Dataset& /*dataset*/) const {}
    /// Resolves the task's own settings, once the framing and the network are known. Throws InputError.
    virtual void resolve(Recipe& /*recipe*/, const Dataset& /*dataset*/) const {}
    /// Adjusts in `after` the settings that must follow its changes since `before`. Returns a sentence that
    /// says so, or nothing.
    virtual QString follow(const Settings& /*before*/, Settings& /*after*/, const Dataset& /*dataset*/) const
    {
        return {};
    }

    // Training.

    virtual void configure(nn::NetworkSpec& /*spec*/, const Recipe& /*recipe*/) const {}
    virtual void configure(Augmentation& /*augmentation*/, const Recipe& /*recipe*/) const {}
    /// The name of each channel of an output layer, by which fine-tuning keeps the rows of known classes.
    virtual QStringList outputNames(const Recipe& recipe) const;
    /// What would keep a run from training well although it fits. `settings` are the user's, still
    /// unresolved.
    virtual std::vector<Suggestion> concerns(const Settings& /*settings*/, const Recipe& /*recipe*/,
                                             const Dataset& /*dataset*/) const
    {
        return {};
    }
    /// Ever lower values of a setting of the task's own that saves memory.
    virtual std::vector<Suggestion> memorySavings(const Recipe& /*recipe*/) const { return {}; }

    // Results.

    virtual ScoreRule scoreFor(const Settings& /*resolved*/) const { return m_traits.score; }
    /// The keys and titles of its metrics, in the order in which they are shown.
    virtual std::vector<std::pair<QString, QString>> metrics() const = 0;
    virtual std::unique_ptr<Scorer> createScorer(const Recipe& recipe) const = 0;
    virtual std::unique_ptr<Reviewer> createReviewer(const Recipe& recipe) const = 0;
    /// Which of the predicted instances count as found.
    virtual ObjectFilter filterOf(const Recipe& /*recipe*/) const { return {}; }
    /// Warnings that qualify any score on this dataset. The model may still be `auto`.
    virtual Notices caveats(const Settings& /*settings*/, const Dataset& /*dataset*/) const { return {}; }
    /// A few words on a prediction, for a line that follows a camera. Empty if words would not help.
    virtual QString summaryOf(const Prediction& /*prediction*/, const Recipe& /*recipe*/) const { return {}; }
    /// Why a prediction may be incomplete, as a clause to follow the image's name. Empty if it is not.
    virtual QString doubtAbout(const Annotations& /*predicted*/, const Recipe& /*recipe*/) const
    {
        return {};
    }

protected:
    Task(Traits traits, std::vector<ModelType> models);

private:
    Traits m_traits;
    std::vector<ModelType> m_models;
};

} // namespace headroom
