#pragma once

#include "core/projects/project_images.h"

namespace headroom {

/// An image that is worth labelling next.
struct LabelSuggestion {
    enum class Reason : std::uint8_t {
        Validation, ///< It is set aside for validation, which has less than its fifth of the labels.
        Diverse,    ///< It stands for many images that are unlike all labelled ones.
        Unsure,     ///< It does so too, and the model is unsure of it.
        Jump,       ///< An object in it is far from where the model finds it in the next frame.
    };

    ImageId image;
    Reason reason{};
};

/// The word in JSON, and the words for the user.
QString nameOf(LabelSuggestion::Reason reason);
QString titleOf(LabelSuggestion::Reason reason);

/// The unlabelled images that suggestions are chosen from: a few hundred at most, in an order of which any
/// beginning is a fair sample.
std::vector<ImageId> candidatesIn(const Catalogue& catalogue, const std::map<ImageId, ImageStatus>& statuses);

/// Returns up to `count` images, the most useful first. Those for validation are chosen by their looks alone,
/// whatever any model says. Throws Error and Cancelled.
std::vector<LabelSuggestion> suggestImages(const LabelProject& project, const ProjectImages& images,
                                           int count, const ProgressMonitor& monitor);

} // namespace headroom
