#pragma once

#include "core/annotations/pose.h"
#include "core/annotations/shapes.h"

#include <QSharedData>

namespace headroom {

/// One object in an image, with any of a box, a region and keypoints.
///
/// A dataset may hold millions that have only a box, so the other parts are allocated when they are first
/// set, and are shared between copies until one is changed.
class Instance {
public:
    enum class Origin : std::uint8_t { Person, Model };

    struct Parts {
        Shapes region; ///< The outlines, strokes or run-length masks whose union is the object.
        Pose keypoints;
        int track = -1; ///< An index in LabelSchema::tracks, which names an animal across frames; or -1.
        std::int64_t id = -1; ///< The object's number in its label file, or -1.
    };

    Instance() = default;
    explicit Instance(const Box& box, Origin from = Origin::Person)
        : bounds(box.bounds), score(box.score), classIndex(box.classIndex), role(box.role), origin(from)
    {
    }
    explicit Instance(Pose keypoints, Origin from = Origin::Person) : origin(from)
    {
        edit().keypoints = std::move(keypoints);
    }

    bool hasBox() const { return !std::isnan(bounds.left); }
    Box box() const { return {bounds, classIndex, score, role}; }
    const Shapes& region() const { return parts().region; }
    /// The same object, with its box and its region moved by whole pixels.
    Instance moved(cv::Point offset) const
    {
        Instance copy = *this;
        copy.bounds = bounds.moved(static_cast<float>(offset.x), static_cast<float>(offset.y));
        for (std::size_t index = 0; index < region().size(); ++index)
            copy.edit().region[index] = region()[index].moved(offset);
        return copy;
    }
    const Pose& keypoints() const { return parts().keypoints; }

    const Parts& parts() const
    {
        static const Parts none;
        return m_parts ? *m_parts : none;
    }
    Parts& edit()
    {
        if (m_parts.constData() == nullptr)
            m_parts = new SharedParts;
        return *m_parts;
    }

    Bounds bounds{.left = std::numeric_limits<float>::quiet_NaN()}; ///< The box, if hasBox().
    float score = 1;
    int classIndex : 24 = 0;
    Box::Role role : 4 = Box::Role::Object;
    Origin origin : 4 = Origin::Person;

private:
    struct SharedParts : QSharedData, Parts {};

    QSharedDataPointer<SharedParts> m_parts;
};

static_assert(sizeof(Instance) <= 32, "each byte costs a megabyte in a dataset of a million boxes");

} // namespace headroom
