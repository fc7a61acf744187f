#pragma once

#include "core/projects/label_project.h"

namespace headroom {

/// What a model says about an image that a person has yet to judge.
struct Proposal {
    Annotations labels;
    int model = -1;   ///< Tells the models apart. It is negative where there is no proposal.
    double doubt = 0; ///< How unsure the model is, from 0 to 1.
    double jump = 0;  ///< How far an object is from its place in the next frame, in its own lengths.

    /// What is still to be judged: all that `given` neither has a label for, nor has dismissed or completed.
    Annotations openBeside(const ImageLabels& given) const;
};

/// A project's proposals. They lie in a database of their own, which no dataset is ever read from, and which
/// may be deleted at any time. Its functions throw as those of Database do.
class ProposalStore {
public:
    explicit ProposalStore(const LabelProject& project);

    /// A number that changes whenever another connection has written.
    qint64 foreignRevision() const;

    Proposal at(ImageId image, const ProjectSchema& schema, cv::Size size) const;
    /// All proposals, without their labels.
    std::map<ImageId, Proposal> summaries() const;
    /// `classes` are the model's.
    void put(ImageId image, const Proposal& proposal, const QStringList& classes);
    void keepOnly(int model);
    /// The score from which a model's objects are proposed, once that has been fitted.
    std::optional<double> thresholdOf(int model) const;
    void setThreshold(int model, double threshold);

    /// The descriptors of images' looks, which are kept here since they take a decoding each.
    std::map<ImageId, std::vector<float>> looks() const;
    void putLooks(const std::map<ImageId, std::vector<float>>& descriptors);

private:
    Database m_database;
};

} // namespace headroom
