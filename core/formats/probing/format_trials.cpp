#include "core/formats/probing/format_trials.h"

#include "core/base/text.h"
#include "core/formats/common/pose_labels.h"
#include "core/formats/dataset_files.h"
#include "core/formats/zip_cache.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <QLoggingCategory>

namespace headroom {

namespace {

bool hasOnlyBoxes(const Dataset& dataset)
{
    bool hasBoxes = false;
    for (const Sample& sample : dataset.samples) {
        for (const Instance& object : sample.annotations.instances) {
            if (!std::ranges::all_of(object.region(), &Shape::isBox))
                return false;
            hasBoxes = true;
        }
    }
    return hasBoxes;
}

} // namespace

FormatTrials::FormatTrials(const DataSource& source, const DataProfile* known, const ProgressMonitor& monitor)
    : m_source(source), m_encoding(source.encoding),
      m_limit(source.memory.isAuto() ? std::nullopt : std::optional(*source.memory)),
      m_listing(listDataset(source.data, monitor)),
      m_request{.listing = m_listing,
                .monitor = monitor,
                .maskValues = source.maskValues,
                .known = known,
                .labelFrame = source.labelFrame,
                .file = isZipFile(source.data) ? m_listing.root : absolutePath(source.data),
                .videos = source.videos.isEmpty() ? QString() : absolutePath(source.videos),
                .renames = source.edits.renames,
                .labels = source.labels,
                .format = source.format}
{
}

QString FormatTrials::root() const
{
    return standsAlone(m_request.file) ? m_request.file : m_listing.root;
}

const ClassTree& FormatTrials::tree()
{
    if (!m_tree)
        m_tree.emplace(m_listing, m_request.known);
    return *m_tree;
}

bool FormatTrials::isOneFile() const
{
    return !QFileInfo(m_request.file).isDir();
}

bool FormatTrials::hasClassFolders()
{
    return !isOneFile() && tree().hasClassNames();
}

Confidence FormatTrials::confidenceIn(const Format& format, LabelKind kind)
{
    static const QLoggingCategory log("headroom.formats", QtWarningMsg);
    if (!m_probes.contains(&format)) {
        const Probe& probe = m_probes[&format] = format.probe(m_listing);
        qCDebug(log) << format.name << static_cast<int>(probe.confidence) << probe.reason;
    }
    const Probe& probe = m_probes[&format];
    return traitsOf(kind).classesAreKeypoints
               ? std::min(probe.confidence, probe.ofKeypoints.value_or(probe.confidence))
               : probe.confidence;
}

std::vector<FormatCandidate> FormatTrials::candidatesFor(LabelKind kind)
{
    std::vector<FormatCandidate> candidates;
    for (const Format& format : formats()) {
        if (format.kinds.contains(kind) || (format.kindsOnRequest.contains(kind) && isAskedFor(kind)))
            candidates.push_back({&format, format.namesFor(kind).first(), kind, confidenceIn(format, kind)});
    }
    std::erase_if(candidates,
                  [](const FormatCandidate& each) { return each.confidence == Confidence::None; });
    std::ranges::stable_sort(candidates, {}, [](const FormatCandidate& each) {
        const LabelTraits labels = traitsOf(each.kind);
        return labels.isPerPixel || labels.hasRegions ? each.format->maskRank
                                                      : -static_cast<int>(each.confidence);
    });
    return candidates;
}

bool FormatTrials::hasCandidate(LabelKind kind, Confidence confidence)
{
    return std::ranges::any_of(formats(), [&](const Format& format) {
        return format.kinds.contains(kind) && confidenceIn(format, kind) == confidence;
    });
}

std::optional<Dataset> FormatTrials::read(const FormatCandidate& candidate, bool isKindNamed)
{
    m_request.kind = candidate.kind;
    m_request.isKindNamed = isKindNamed;
    m_request.variant = candidate.name;
    std::optional<Dataset> dataset = candidate.format->read(m_request);
    if (dataset) {
        dataset->format = candidate.name;
        dataset->root = root();
        // A reader of boxes may find that another kind suits better, and any reader that regions do.
        if (candidate.kind != LabelKind::Boxes && dataset->profile.labelKind != LabelKind::Regions)
            dataset->profile.labelKind = candidate.kind;
        if (candidate.kind == LabelKind::Regions && hasOnlyBoxes(*dataset))
            return std::nullopt;
        if (traitsOf(candidate.kind).classesAreKeypoints && !m_request.wantsAll)
            finishPoses(*dataset);
    }
    return dataset;
}

std::optional<Dataset> FormatTrials::read(const QString& name, LabelKind kind, bool wantsAll)
{
    const auto format = std::ranges::find_if(
        formats(), [&](const Format& each) { return each.namesFor(kind).contains(name); });
    if (format == formats().end() || confidenceIn(*format, kind) == Confidence::None)
        return std::nullopt;
    m_request.wantsAll = wantsAll;
    const FormatCandidate candidate{&*format, name, kind};
    // Some formats give a kind of label only if it is named.
    const bool isNamed = isAskedFor(kind);
    std::optional<Dataset> dataset = read(candidate, isNamed);
    return dataset || isNamed ? std::move(dataset) : read(candidate, true);
}

std::optional<Dataset> FormatTrials::readFor(LabelKind kind)
{
    std::optional<Dataset> failure;
    for (const FormatCandidate& candidate : candidatesFor(kind)) {
        if (classLevelOf(candidate.name))
            continue;
        std::optional<Dataset> dataset = read(candidate, isAskedFor(kind));
        if (dataset && !dataset->samples.empty())
            return dataset;
        if (!failure)
            failure = std::move(dataset);
    }
    return failure;
}

void FormatTrials::checkUsable(const Dataset& dataset) const
{
    if (!dataset.samples.empty())
        return;
    QString message = fill(Tr::tr("%1: no image is usable."), m_source.data);
    if (!dataset.problems.empty()) {
        const Problem& example = *std::ranges::max_element(dataset.problems, {}, &Problem::severity);
        message += ' ' + (example.file == root() && example.message.endsWith('.')
                              ? example.message
                              : fill(Tr::tr("For example, %1: %2."), example.file, example.message));
    }
    if (dataset.lacksVideos)
        throw MissingVideos(message);
    throw InputError(message);
}

Dataset withNotice(Dataset dataset, Problem::Severity severity, const QString& notice)
{
    dataset.problems.insert(dataset.problems.begin(), {severity, dataset.root, notice});
    return dataset;
}

} // namespace headroom
