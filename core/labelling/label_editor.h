#pragma once

#include "core/annotations/region.h"
#include "core/labelling/proposal_store.h"

#include <span>

namespace headroom {

/// The edits that a person can make to one image at a time. The window's tools do nothing but call these.
///
/// Each edit is one step of the project's history, and is on the disk when it returns. If it throws, as
/// LabelProject::commit() does, the editor shows the labels as they are stored.
class LabelEditor {
public:
    explicit LabelEditor(const QString& folder);

    LabelProject& project() { return m_project; }
    const LabelProject& project() const { return m_project; }
    ProposalStore& proposalStore() { return m_store; }

    void open(ImageId image, cv::Size size);
    /// Reads the schema, the labels and the proposals again. If that fails, no image is open.
    void reload();
    void reloadProposals();
    ImageId image() const { return m_image; }
    cv::Size size() const { return m_size; }
    const ProjectSchema& schema() const { return m_schema; }
    const ImageLabels& labels() const { return m_labels; }
    const std::vector<Instance>& objects() const { return m_labels.annotations.instances; }
    /// What the model proposes and nobody has judged yet.
    const Annotations& proposals() const { return m_open; }
    bool hasOpenProposals() const;
    /// The class that is proposed for any image without one, or -1.
    int proposedTagOf(ImageId image) const;
    /// Whether any model has seen this image.
    bool isPredicted() const { return m_proposal.model >= 0; }

    // Objects. An `index` counts objects() or the instances of proposals().

    /// Returns the index of the new object, or -1 if none of it lies in the image.
    int add(const Instance& object);
    /// An object without area or keypoints is removed, and -1 is then returned in place of `index`.
    int replace(int index, const Instance& object);
    void remove(int index);
    /// Adds the objects of the nearest earlier image that has any. Returns false if there is none.
    bool copyFromPrevious();

    // Masks. A `value` is a class index, or `ignoredPixel` to erase.

    /// Changes labels() at once, but is stored only by finishStroke().
    void paint(cv::Point2f from, cv::Point2f to, float radius, int value);
    void finishStroke();
    void paint(const Shape& shape, int value);
    /// Paints the connected area at `place` that has one label, or none and one proposal.
    void fill(cv::Point place, int value);

    /// Gives these images a class, or with -1 takes it away. They need not be open.
    void tag(std::span<const ImageId> images, int classIndex);
    /// Gives each of these images that has no class the proposed one.
    void acceptTags(std::span<const ImageId> images);

    /// Makes a proposed object a label, as it is or corrected, and returns that label's index.
    int accept(int index, const std::optional<Instance>& corrected = {});
    void reject(int index);
    void acceptAll();
    void rejectAll();

    /// Declares that all without a label is background, in `area` or the whole image. The proposals that are
    /// open there are accepted, since they would otherwise be learned as background.
    void complete(std::optional<cv::Rect> area = {});
    /// Takes that back for the whole image and for all areas.
    void reopen();
    void clear();

    /// The labels of the source dataset, if they conflict with the project's.
    const std::optional<ImageLabels>& conflict() const { return m_conflict; }
    enum class Side : std::uint8_t { Project, Source };
    void settleConflict(Side winner);

private:
    /// An edit in the making.
    struct Draft {
        ImageLabels state; ///< It has no mask and no instances.
        Records records;
        std::int64_t nextNumber = 0;
    };

    Draft draft() const;
    /// Makes it a person's label, within the image. Returns false if nothing is left of it.
    bool put(Draft& edit, Instance object, std::optional<std::int64_t> number = {}) const;
    void acceptWithin(Draft& edit, cv::Rect area);
    void commit(const QString& title, Draft edit);
    void commit(const QString& title, const Records& changes);
    void paintThrough(const Bitmap& stencil, int value);
    void setTags(const std::map<ImageId, int>& tags);

    LabelProject m_project;
    ProposalStore m_store;
    ImageId m_image;
    cv::Size m_size;
    ProjectSchema m_schema;
    Records m_records; // Those of the image and the schema, as they were last read or written.
    ImageLabels m_labels;
    std::optional<ImageLabels> m_conflict;
    Proposal m_proposal;
    Annotations m_open;
    cv::Rect m_painted; // The part of the mask that is not stored yet.
};

/// The pixels of a round brush that moves along a line. Coordinates count from the image's corner.
Bitmap brushStroke(cv::Point2f from, cv::Point2f to, float radius, cv::Size image);

} // namespace headroom
