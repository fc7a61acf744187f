#include "core/labelling/suggestions.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/labelling/looks.h"
#include "core/labelling/proposal_store.h"

namespace headroom {
namespace {

using Reason = LabelSuggestion::Reason;

constexpr std::size_t maxCandidates = 400;
constexpr double farJump = 0.5;

/// Shuffles by each image's own number, so that the order of the others stays when one is labelled.
void keepFairSample(std::vector<ImageId>& images)
{
    std::ranges::sort(images, {},
                      [](ImageId image) { return Random(image.file).fork(image.frame + 1).bits(); });
    images.resize(std::min(images.size(), maxCandidates));
}

/// Greedy facility location among the images of one split: the next is the one that most shortens the way
/// from all images to their nearest labelled one. Unlike the farthest image, that is never a lone oddity.
class Coverage {
public:
    struct Entry {
        ImageId image;
        int row = 0; ///< In the descriptors.
        bool isLabelled = false;
        bool isEligible = true;
        double weight = 1; ///< How much it matters that it is covered.
        Reason reason{};
    };

    Coverage(std::vector<Entry> entries, const cv::Mat& descriptors)
        : m_entries(std::move(entries)),
          m_distances(static_cast<int>(m_entries.size()), static_cast<int>(m_entries.size()))
    {
        for (int one = 0; one < m_distances.rows; ++one) {
            for (int other = 0; other <= one; ++other)
                m_distances(one, other) = m_distances(other, one) =
                    cv::norm(descriptors.row(m_entries[one].row), descriptors.row(m_entries[other].row));
        }
        m_toNearest.assign(m_entries.size(), m_entries.empty() ? 0 : cv::norm(m_distances, cv::NORM_INF));
        for (int index = 0; index < m_distances.rows; ++index) {
            if (m_entries[index].isLabelled)
                cover(index);
        }
    }

    std::optional<LabelSuggestion> takeNext()
    {
        std::optional<std::pair<double, int>> best;
        for (int index = 0; index < m_distances.rows; ++index) {
            if (m_entries[index].isLabelled || !m_entries[index].isEligible)
                continue;
            double gain = 0;
            for (int other = 0; other < m_distances.rows; ++other)
                gain +=
                    m_entries[other].weight * std::max(m_toNearest[other] - m_distances(index, other), 0.0);
            if (!best || gain > best->first)
                best = {gain, index};
        }
        if (!best)
            return std::nullopt;
        cover(best->second);
        return LabelSuggestion{m_entries[best->second].image, m_entries[best->second].reason};
    }

private:
    void cover(int index)
    {
        m_entries[index].isLabelled = true;
        for (int other = 0; other < m_distances.rows; ++other)
            m_toNearest[other] = std::min(m_toNearest[other], m_distances(index, other));
    }

    std::vector<Entry> m_entries;
    cv::Mat_<double> m_distances;
    std::vector<double> m_toNearest;
};

/// Doubts count by their rank, since each task has a scale of its own.
void weighByModel(std::vector<Coverage::Entry>& entries, const std::map<ImageId, Proposal>& proposals,
                  int count)
{
    std::vector<double> doubts;
    for (const Coverage::Entry& entry : entries) {
        if (!entry.isLabelled && proposals.contains(entry.image))
            doubts.push_back(proposals.at(entry.image).doubt);
    }
    std::ranges::sort(doubts);
    for (Coverage::Entry& entry : entries) {
        const auto found = proposals.find(entry.image);
        if (found == proposals.end() || entry.isLabelled) {
            // An image with a proposal is quicker to label, so those come first while there is a choice.
            entry.isEligible = std::ssize(doubts) < 2 * std::int64_t{count};
            continue;
        }
        const Proposal& proposal = found->second;
        const double rank =
            static_cast<double>(std::ranges::lower_bound(doubts, proposal.doubt) - doubts.begin()) /
            static_cast<double>(doubts.size());
        const bool jumps = proposal.jump > farJump;
        entry.weight = 0.25 + 2.25 * rank * rank + (jumps ? 3 : 0); // The mean is 1 without jumps.
        if (jumps || rank >= 0.5)
            entry.reason = jumps ? Reason::Jump : Reason::Unsure;
    }
}

} // namespace

QString nameOf(Reason reason)
{
    return std::array{"validation", "diverse", "unsure", "jump"}.at(static_cast<std::size_t>(reason));
}

QString titleOf(Reason reason)
{
    return std::array{Tr::tr("For validation"), Tr::tr("Unlike the rest"), Tr::tr("Model is unsure"),
                      Tr::tr("Track jumps")}
        .at(static_cast<std::size_t>(reason));
}

std::vector<ImageId> candidatesIn(const Catalogue& catalogue, const std::map<ImageId, ImageStatus>& statuses)
{
    const auto videos =
        std::ranges::count_if(catalogue.files, [](const auto& file) { return file.second.frames > 0; });
    std::vector<ImageId> images =
        catalogue.overview(static_cast<int>(maxCandidates / std::max<std::size_t>(videos, 1)) + 1);
    std::erase_if(images, [&](ImageId image) {
        const auto status = statuses.find(image);
        return (status != statuses.end() && status->second.hasLabels) ||
               catalogue.splitOf(image) == Split::Test;
    });
    keepFairSample(images);
    return images;
}

std::vector<LabelSuggestion> suggestImages(const LabelProject& project, const ProjectImages& images,
                                           int count, const ProgressMonitor& monitor)
{
    const Catalogue& catalogue = images.catalogue();
    const std::map<ImageId, ImageStatus> statuses = project.statuses();
    std::vector<ImageId> labelled;
    for (const auto& [image, status] : statuses) {
        if (status.hasLabels && catalogue.splitOf(image) != Split::Test)
            labelled.push_back(image);
    }
    std::int64_t total = std::ssize(labelled);
    std::int64_t forValidation =
        std::ranges::count_if(labelled, [&](ImageId each) { return catalogue.splitOf(each) == Split::Val; });
    keepFairSample(labelled);

    ProposalStore store(project);
    std::vector<ImageId> described = candidatesIn(catalogue, statuses);
    described.insert(described.end(), labelled.begin(), labelled.end());
    const cv::Mat descriptors = describeLooks(described, images, store, monitor);
    std::vector<Coverage::Entry> toTrain;
    std::vector<Coverage::Entry> toValidate;
    for (int row = 0; const ImageId image : described) {
        const bool isReserved = catalogue.splitOf(image) == Split::Val;
        (isReserved ? toValidate : toTrain)
            .push_back({.image = image,
                        .row = row++,
                        .isLabelled = std::ranges::count(labelled, image) > 0,
                        .reason = isReserved ? Reason::Validation : Reason::Diverse});
    }
    weighByModel(toTrain, store.summaries(), count);

    Coverage training(toTrain, descriptors);
    Coverage validation(toValidate, descriptors);
    std::vector<LabelSuggestion> suggestions;
    for (; std::ssize(suggestions) < count; ++total) {
        const bool isValidationsTurn = 5 * forValidation + 2 <= total; // The third image is the first.
        std::optional<LabelSuggestion> next = (isValidationsTurn ? validation : training).takeNext();
        if (!next)
            next = (isValidationsTurn ? training : validation).takeNext();
        if (!next)
            break;
        forValidation += next->reason == Reason::Validation ? 1 : 0;
        suggestions.push_back(*next);
    }
    return suggestions;
}

} // namespace headroom
