#include "core/tasks/classify/classification.h"

#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "core/tasks/classify/candidates.h"
#include "core/tasks/classify/models.h"
#include "core/tasks/recipe.h"
#include "core/tasks/reviewer.h"

namespace headroom {
namespace {

class ClassScorer final : public Scorer {
public:
    explicit ClassScorer(const QStringList& classes) : m_tally(classes) {}

    void add(const Annotations& groundTruth, const Prediction& prediction) override
    {
        m_tally.add(groundTruth.tag(), prediction.labels.tag());
    }

    Metrics metrics() const override
    {
        const auto recall = m_tally.byClass(ClassTally::recall);
        return {{{"accuracy", m_tally.accuracy()}, {"balanced_accuracy", meanOf(recall)}},
                {{"recall", recall}}};
    }

private:
    ClassTally m_tally;
};

class ClassReviewer final : public Reviewer {
public:
    explicit ClassReviewer(QStringList classes) : m_classes(std::move(classes)) {}

    void judge(ReviewCase& reviewed, const Sample& /*sample*/, const Annotations& groundTruth,
               Prediction& prediction, Curves& curves) const override
    {
        curves[groundTruth.tag()].addLabels(1);
        for (int index = 0; index < std::ssize(prediction.probabilities); ++index)
            curves[index].addPrediction(percentOf(prediction.probabilities[index]),
                                        index == groundTruth.tag());
        reviewed.errorScore = prediction.loss;
    }

    ConfusionEntries entriesOf(const ReviewCase& reviewed, const Sample& sample, int threshold) const override
    {
        const bool isConfident = percentOf(reviewed.confidence) >= threshold;
        return {{sample.annotations.tag(), isConfident ? reviewed.predicted.tag() : ConfusionEntry::nothing}};
    }

    QString describe(const ReviewCase& reviewed, const Sample& sample, int /*threshold*/) const override
    {
        const int truth = sample.annotations.tag();
        const int predicted = reviewed.predicted.tag();
        const int percent = percentOf(reviewed.confidence);
        return truth == predicted
                   ? fill(Tr::tr("%1, right (%2%)"), m_classes[truth], percent)
                   : fill(Tr::tr("%1, taken for %2 (%3%)"), m_classes[truth], m_classes[predicted], percent);
    }

private:
    QStringList m_classes;
};

class Classification final : public Task {
public:
    Classification()
        : Task({.name = "classify",
                .labelKind = LabelKind::Tags,
                .score = {"accuracy"},
                .minNormGroup = 16,
                .flip = Flip::None},
               {
                   {convNetArchitecture(), makeClassifierHead},
                   {mlpArchitecture(), makeClassifierHead},
                   {resNetArchitecture(), makeClassifierHead},
                   {backboneClassifierArchitecture(), makeClassifierHead},
               })
    {
    }

    std::vector<Candidate> candidates(const Dataset& dataset) const override
    {
        return classifierCandidates(dataset);
    }
    std::vector<Suggestion> augmentationFor(const Dataset& dataset) const override
    {
        return classifierAugmentation(dataset);
    }

    /// The first layer may depend on the resolution.
    void inherit(Settings& settings, const Settings& origin) const override
    {
        settings.resolution.inherit(origin.resolution);
    }

    std::vector<std::pair<QString, QString>> metrics() const override
    {
        return {{"accuracy", Tr::tr("Accuracy")}, {"balanced_accuracy", Tr::tr("Balanced accuracy")}};
    }

    std::unique_ptr<Scorer> createScorer(const Recipe& recipe) const override
    {
        return std::make_unique<ClassScorer>(recipe.profile.classes);
    }

    std::unique_ptr<Reviewer> createReviewer(const Recipe& recipe) const override
    {
        return std::make_unique<ClassReviewer>(recipe.profile.classes);
    }

    QString summaryOf(const Prediction& prediction, const Recipe& recipe) const override
    {
        return captionOf(recipe.profile.classes[prediction.labels.tag()], prediction.confidence);
    }
};

} // namespace

std::unique_ptr<Task> makeClassification()
{
    return std::make_unique<Classification>();
}

} // namespace headroom
