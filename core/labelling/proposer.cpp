#include "core/labelling/proposer.h"

#include "core/base/text.h"
#include "core/datasets/range_guard.h"
#include "core/formats/reader.h"
#include "core/inference/trained_model.h"
#include "core/io/files.h"
#include "core/labelling/prediction_doubt.h"
#include "core/labelling/proposal_store.h"
#include "core/labelling/suggestions.h"

#include <QDeadlineTimer>

namespace headroom {
namespace {

class Proposer {
public:
    Proposer(const LabelProject& project, const ModelChoice& choice, const ProgressMonitor& monitor)
        : m_project(project), m_schema(project.schema()), m_images(project), m_store(project),
          m_choice(choice), m_monitor(monitor), m_trained(choice, openForUse(choice)),
          m_model(static_cast<int>(Checksum::of(m_trained.run().folder + run_file::record).crc / 2))
    {
        if (recipe().profile.labelKind != m_schema.kind)
            throw InputError(fill(Tr::tr("%1: is a model for the task “%2”, and the project is for “%3”."),
                                  choice.runFolder, recipe().task().name(), taskNameOf(m_schema.kind)));
        QStringList unknown = recipe().profile.classes;
        unknown.removeIf([&](const QString& name) { return m_schema.indexOf(name) >= 0; });
        // The project's own model can only know one that the user has deleted.
        if (!unknown.isEmpty() && !isInside(choice.runFolder, project.folder()))
            throw InputError(fill(Tr::tr("%1: has learned “%2”, which the project does not have. Add that, "
                                         "or let the model learn again."),
                                  choice.runFolder, unknown.first()));
    }

    int run(const ProposalRequest& request)
    {
        const auto deadlineAt = [&](double share) {
            return QDeadlineTimer(
                std::chrono::duration_cast<std::chrono::milliseconds>(share * request.time));
        };
        const QDeadlineTimer end = deadlineAt(1);
        const std::map<ImageId, ImageStatus> statuses = m_project.statuses();
        const bool coversAll = request.time.count() > 0;
        m_threshold = m_store.thresholdOf(m_model).value_or(
            recipe().labels().hasRegions ? recipe().task().filterOf(recipe()).minScore : confidentScore);
        if (coversAll)
            predictLabelled(statuses, deadlineAt(0.35));

        std::vector<ImageId> wanted = request.first;
        if (coversAll)
            std::ranges::copy(candidatesIn(m_images.catalogue(), statuses), std::back_inserter(wanted));
        for (std::size_t index = 0;
             index < wanted.size() && (index < request.first.size() || !end.hasExpired()); ++index) {
            m_monitor.report(static_cast<std::int64_t>(index), std::ssize(wanted));
            const ImageId image = wanted[index];
            if (const std::optional<Prediction> prediction =
                    m_done.contains(image) ? std::nullopt : predict(image))
                store(image, *prediction, coversAll ? jumpAfter(image, *prediction) : 0);
        }
        if (coversAll)
            m_store.keepOnly(m_model);
        return static_cast<int>(m_done.size());
    }

private:
    const Recipe& recipe() const { return m_trained.run().recipe; }

    /// These predictions show which labels are probably wrong, and from which score on an object is worth
    /// proposing.
    void predictLabelled(const std::map<ImageId, ImageStatus>& statuses, const QDeadlineTimer& end)
    {
        std::vector<ImageId> labelled;
        for (const auto& [image, status] : statuses) {
            if (status.hasLabels)
                labelled.push_back(image);
        }
        // If time is short, each model looks at other images.
        std::ranges::sort(labelled, {}, [&](ImageId each) {
            return Random(m_model).fork(each.file).fork(each.frame + 1).bits();
        });
        ThresholdFit fit;
        std::map<ImageId, Prediction> waiting;
        for (auto image = labelled.begin(); image != labelled.end() && !end.hasExpired(); ++image) {
            const std::optional<Prediction> prediction = predict(*image);
            if (prediction && recipe().labels().hasBoxes()) {
                fit.add(labelsFrom(m_project.records(*image), m_project.schema(), {}), prediction->labels);
                waiting[*image] = *prediction;
            } else if (prediction) {
                store(*image, *prediction, 0);
            }
        }
        m_threshold = fit.best().value_or(m_threshold);
        m_store.setThreshold(m_model, m_threshold);
        for (const auto& [image, prediction] : waiting)
            store(image, prediction, 0);
    }

    std::optional<Prediction> predict(ImageId id)
    try {
        const ImageRef opened = m_images.open(id);
        const cv::Size scaled = recipe().framing.scaledSize(opened.size);
        const Bytes decoding = imageDecodingBytes(opened, scaled);
        // Planning takes longer than predicting, so a plan serves all images that need no more.
        if (scaled.width > m_planned.width || scaled.height > m_planned.height ||
            decoding > m_plannedDecoding) {
            m_planned = {std::max(scaled.width, m_planned.width), std::max(scaled.height, m_planned.height)};
            m_plannedDecoding = std::max(m_plannedDecoding, 2 * decoding);
            m_demands.push_back({opened.size, pixelCount(scaled) * recipe().profile.pixels.bytesPerPixel(),
                                 m_plannedDecoding + 3 * pixelCount(opened.size), opened.location()});
            m_trained.planFor(m_demands);
        }
        const ImageRef image = m_guard.admit(opened);
        const InferenceInput input{.example = {readImage(image, recipe().profile.pixels, scaled)},
                                   .outputSize = image.size,
                                   .wantsPercents = true};
        Prediction prediction = m_trained.predict({&input, 1}, m_monitor.stop).front();
        ObjectFilter{.minArea = recipe().task().filterOf(recipe()).minArea}.apply(prediction.labels);
        return prediction;
    } catch (const InputError& error) {
        m_choice.warn({Notice::Kind::Unreadable, messageOf(error)});
        return std::nullopt;
    }

    Annotations worthProposing(Annotations labels) const
    {
        std::erase_if(labels.instances,
                      [&](const Instance& each) { return each.hasBox() && each.score < m_threshold; });
        return labels;
    }

    double jumpAfter(ImageId image, const Prediction& prediction)
    {
        const bool hasNext = image.frame >= 0 && image.frame + 1 < m_images.catalogue().fileOf(image).frames;
        if (!hasNext || !recipe().labels().hasInstances)
            return 0;
        const std::optional<Prediction> next = predict({image.file, image.frame + 1});
        return next ? jumpBetween(worthProposing(prediction.labels), worthProposing(next->labels)) : 0;
    }

    void store(ImageId image, const Prediction& prediction, double jump)
    {
        m_store.put(image,
                    {worthProposing(prediction.labels), m_model, doubtOf(prediction, m_threshold), jump},
                    recipe().profile.classes);
        m_done.insert(image);
    }

    const LabelProject& m_project;
    ProjectSchema m_schema;
    ProjectImages m_images;
    ProposalStore m_store;
    const ModelChoice& m_choice;
    const ProgressMonitor& m_monitor;
    TrainedModel m_trained;
    int m_model;
    std::vector<Problem> m_rescalings;
    RangeGuard m_guard{recipe().profile, m_rescalings};
    std::vector<ImageDemand> m_demands;
    cv::Size m_planned;
    Bytes m_plannedDecoding = 0;
    double m_threshold = confidentScore;
    std::set<ImageId> m_done;
};

} // namespace

int propose(const LabelProject& project, const ModelChoice& model, const ProposalRequest& request,
            const ProgressMonitor& monitor)
{
    return Proposer(project, model, monitor).run(request);
}

} // namespace headroom
