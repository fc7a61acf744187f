#pragma once

#include "core/datasets/dataset.h"

#include <QJsonObject>

namespace headroom {

/// A model's prediction for one image.
struct Prediction {
    Annotations labels;
    double confidence = 0; ///< The probability of the class, where there is one for the whole image.
    double loss = 0;       ///< The loss against the example's own labels, if it has any.
    /// The maximum over all keypoints' heatmaps: CV_32F from 0 to 1, at training size.
    /// It is empty unless asked for.
    cv::Mat heatmap;
    /// The probability in percent of each mask pixel's class: CV_8U. It is empty unless asked for.
    cv::Mat percents;
    std::vector<float> probabilities; ///< The probability of each class, for the whole image.
};

/// From this score on, a prediction is more likely right than wrong.
constexpr double confidentScore = 0.5;

/// The thresholds that a predicted instance has to reach.
struct ObjectFilter {
    double minScore = 0;
    int minArea = 0; ///< In pixels of the original image.

    bool passes(float score, int area) const
    {
        return score >= static_cast<float>(minScore) && area >= minArea;
    }
    bool passes(const Instance& object) const;
    void apply(Annotations& predicted) const;
};

/// An observer is called with each prediction that is scored, and with the ground truth at the same size.
using PredictionObserver =
    std::function<void(int sample, const Annotations& groundTruth, const Prediction& prediction)>;

/// The metric that picks the best checkpoint.
struct ScoreRule {
    QString key;
    bool isError = false; ///< Lower is better for an error. Any other score is a fraction, and 1 is best.
};

struct Metrics {
    std::map<QString, double> overall;
    std::map<QString, std::map<QString, double>> byClass; ///< By metric, then by class name.

    /// All metrics in one map. A per-class metric has the key "metric/class".
    std::map<QString, double> flattened() const;
    /// One JSON object with a number for each overall metric and a nested object for each per-class metric.
    QJsonObject toJson() const;
    static Metrics fromJson(const QJsonObject& json);
};

/// Accumulates the metrics of predictions, one image at a time.
class Scorer {
public:
    virtual ~Scorer() = default;

    /// The ground truth and the prediction are both at the image's original size.
    virtual void add(const Annotations& groundTruth, const Prediction& prediction) = 0;
    virtual Metrics metrics() const = 0;
};

/// Counts for each class how often it is the ground truth, how often it is predicted, and how often
/// both (the true positives).
class ClassTally {
public:
    struct Counts {
        double truth = 0;
        double predicted = 0;
        double truePositives = 0;
    };

    explicit ClassTally(QStringList classes) : m_classes(std::move(classes)), m_counts(m_classes.size()) {}

    void add(int groundTruth, int predicted)
    {
        ++m_counts[groundTruth].truth;
        ++m_counts[predicted].predicted;
        m_counts[groundTruth].truePositives += groundTruth == predicted ? 1 : 0;
    }

    /// Adds `count` cases at once. Either class index may be negative, which stands for no class.
    void addMany(int groundTruth, int predicted, std::int64_t count);

    static double iou(const Counts& n) { return n.truePositives / (n.truth + n.predicted - n.truePositives); }
    static double precision(const Counts& n) { return n.truePositives / n.predicted; }
    static double recall(const Counts& n) { return n.truePositives / n.truth; }

    double accuracy() const;
    /// The measure by class name, without the classes for which it is NaN.
    std::map<QString, double> byClass(double (*measure)(const Counts&)) const;

private:
    QStringList m_classes;
    std::vector<Counts> m_counts;
};

double meanOf(const std::map<QString, double>& values);

} // namespace headroom
