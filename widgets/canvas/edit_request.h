#pragma once

#include "core/datasets/dataset.h"

namespace headroom {

/// An image in a viewer, as the label editor needs to know it.
struct EditRequest {
    QString path;
    int frame = -1;
    QString key; ///< Its name within its dataset, if it is a sample.

    /// What a model has found in it, which the editor then proposes.
    struct Predicted {
        Annotations labels;
        cv::Size size; ///< That of the picture which the labels belong to.
        QStringList classes;
    };
    std::optional<Predicted> predicted;

    static EditRequest of(const Dataset& dataset, const Sample& sample)
    {
        return {sample.image.path, sample.image.frame,
                sample.key.isEmpty() ? dataset.shortened(sample.image.location()) : sample.key};
    }
};

} // namespace headroom
