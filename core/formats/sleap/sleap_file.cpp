#include "core/formats/sleap/sleap_file.h"

#include "core/base/text.h"
#include "core/formats/common/pose_labels.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace headroom {

namespace {

/// A skeleton's nodes are indices in `allNodes`, the file's list of all node names.
SleapFile::SkeletonEntry skeletonFrom(const QJsonValue& entry, const QJsonArray& allNodes)
{
    const QJsonValue graph = entry["nx_graph"].isObject() ? entry["nx_graph"] : entry;
    SleapFile::SkeletonEntry skeleton;
    QList<int> ids;
    for (const QJsonValue node : graph["nodes"].toArray()) {
        ids.append(node["id"].toInt(-1));
        skeleton.names.append(allNodes.at(ids.last())["name"].toString());
    }
    // jsonpickle spells out a link type when it first occurs, and afterwards refers to it by its position
    // among those first occurrences.
    constexpr int symmetry = 2;
    QList<int> kinds;
    for (const QJsonValue link : graph["links"].toArray()) {
        const QJsonValue type = link["type"];
        if (type["py/reduce"].isArray())
            kinds.append(type["py/reduce"][1]["py/tuple"][0].toInt());
        const int kind =
            kinds.value(type["py/id"].toInt(static_cast<int>(kinds.size())) - 1, type["py/id"].toInt());
        (kind == symmetry ? skeleton.symmetries : skeleton.edges)
            .emplace_back(ids.indexOf(link["source"].toInt(-1)), ids.indexOf(link["target"].toInt(-1)));
    }
    return skeleton;
}

/// For each row of `table`, the range of rows that it owns in another table.
class RowRanges {
public:
    RowRanges(const Hdf5File& file, const char* table, const std::string& prefix)
        : m_file(file), m_starts(file.numbers(table, (prefix + "_start").c_str())),
          m_ends(file.numbers(table, (prefix + "_end").c_str()))
    {
    }

    std::pair<int, int> of(std::size_t row, std::size_t otherRowCount) const
    {
        const int start = indexFrom(m_starts[row]);
        const int end = indexFrom(m_ends[row]);
        if (start < 0 || end < start || std::cmp_greater(end, otherRowCount))
            m_file.fail(Tr::tr("is damaged: its tables refer to rows that they do not have"));
        return {start, end};
    }

private:
    const Hdf5File& m_file;
    std::vector<double> m_starts;
    std::vector<double> m_ends;
};

/// Maps a video's number to its index. They differ in a package from which a video was removed, since the
/// other videos keep the numbers that they are embedded under.
int videoIndexOf(int number, const SleapFile& sleap)
{
    const auto hasNumber = [array = fill("video%1/video", number)](const SleapFile::VideoEntry& video) {
        return video.backend["dataset"] == array;
    };
    const bool hasGaps = std::ranges::any_of(sleap.videos, [&](const SleapFile::VideoEntry& video) {
        return video.backend["dataset"].toString().section('/', 0, 0).mid(5).toInt() >=
               std::ssize(sleap.videos);
    });
    const auto found = std::ranges::find_if(sleap.videos, hasNumber);
    return hasGaps && found != sleap.videos.end() ? static_cast<int>(found - sleap.videos.begin()) : number;
}

/// Each entry of "tracks_json" is the frame in which a track begins, and its name.
void readTracks(const Hdf5File& file, std::vector<std::optional<SleapFile::Instance>>& instances,
                QStringList& names)
{
    const std::vector<double> tracks = file.numbers("instances", "track");
    if (std::ranges::none_of(tracks, [](double track) { return track >= 0; }))
        return;
    for (const QByteArray& text : file.texts("tracks_json"))
        names.append(QJsonDocument::fromJson(text)[1].toString(QString::number(names.size())));
    for (std::size_t row = 0; std::optional<SleapFile::Instance>& instance : instances) {
        const int track = indexFrom(tracks[row++]);
        if (instance && track < names.size())
            instance->track = track;
    }
}

/// The table "points" or "pred_points".
struct PointTable {
    PointTable() = default;
    PointTable(const Hdf5File& file, const char* name, bool hasScores)
        // Before format 1.1, the origin was the image's corner rather than the centre of its first pixel.
        : origin(file.attribute("metadata", "format_id").toDouble() < 1.05 ? 0.5 : 0),
          x(file.numbers(name, "x")), y(file.numbers(name, "y")), visible(file.numbers(name, "visible")),
          scores(hasScores ? file.numbers(name, "score") : std::vector<double>())
    {
    }

    Keypoint at(int row) const
    {
        return visible[row] != 0
                   ? Keypoint{static_cast<float>(x[row] - origin), static_cast<float>(y[row] - origin),
                              scores.empty() || !std::isfinite(scores[row]) ? 1
                                                                            : static_cast<float>(scores[row])}
                   : Keypoint();
    }

    double origin = 0;
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> visible;
    std::vector<double> scores;
};

/// Returns one entry for each row of the table "instances". That of a predicted instance is empty unless
/// those are wanted, and also if a person has corrected it, which makes another instance.
std::vector<std::optional<SleapFile::Instance>> instancesOf(const Hdf5File& file, SleapFile& sleap,
                                                            bool wantsPredictions)
{
    const PointTable labelled(file, "points", false);
    const PointTable predicted = wantsPredictions ? PointTable(file, "pred_points", true) : PointTable();
    const std::vector<double> complete = file.numbers("points", "complete");
    const std::vector<double> types = file.numbers("instances", "instance_type");
    const std::vector<double> skeletons = file.numbers("instances", "skeleton");
    const RowRanges ranges(file, "instances", "point_id");

    std::vector<std::optional<SleapFile::Instance>> instances(types.size());
    for (std::size_t row = 0; row < types.size(); ++row) {
        const bool isPredicted = types[row] != 0;
        sleap.predictedInstances += isPredicted ? 1 : 0;
        if (isPredicted && !wantsPredictions)
            continue;
        const PointTable& points = isPredicted ? predicted : labelled;
        SleapFile::Instance instance{.skeleton = indexFrom(skeletons[row]), .isPredicted = isPredicted};
        const auto [start, end] = ranges.of(row, points.x.size());
        if (instance.skeleton < 0 || instance.skeleton >= std::ssize(sleap.skeletons) ||
            end - start > sleap.skeletons[instance.skeleton].names.size())
            file.fail(Tr::tr("is damaged: an instance does not match its skeleton"));
        for (int point = start; point < end; ++point) {
            instance.pose.push_back(points.at(point));
            sleap.unconfirmedPoints +=
                !isPredicted && instance.pose.back().isPlaced() && complete[point] == 0 ? 1 : 0;
        }
        instances[row] = std::move(instance);
    }
    for (const double origin :
         wantsPredictions ? file.numbers("instances", "from_predicted") : std::vector<double>()) {
        if (const int row = indexFrom(origin); row >= 0 && row < std::ssize(types) && types[row] != 0)
            instances[row].reset();
    }
    return instances;
}

} // namespace

QStringList SleapFile::VideoEntry::files() const
{
    const QJsonValue several = backend["filenames"];
    const QStringList all = (several.isArray() ? several : backend["filename"]).toVariant().toStringList();
    return all == QStringList(".") ? QStringList() : all;
}

SleapFile SleapFile::read(const Hdf5File& file, Parts parts)
{
    const QJsonDocument metadata = QJsonDocument::fromJson(file.attribute("metadata", "json"));
    if (!metadata["skeletons"].isArray())
        file.fail(Tr::tr("is damaged, or is not a label file of SLEAP"));
    if (file.has("video_crops"))
        file.fail(Tr::tr(
            "labels crops of its videos, which Headroom does not make. Save it with the frames embedded"));

    SleapFile sleap;
    for (const QJsonValue entry : metadata["skeletons"].toArray())
        sleap.skeletons.push_back(skeletonFrom(entry, metadata["nodes"].toArray()));
    for (const QByteArray& text : file.texts("videos_json"))
        sleap.videos.push_back({QJsonDocument::fromJson(text)["backend"].toObject()});

    auto instances = instancesOf(file, sleap, parts == Parts::Predictions);
    if (parts != Parts::Labels)
        readTracks(file, instances, sleap.tracks);
    const std::vector<double> videos = file.numbers("frames", "video");
    const std::vector<double> numbers = file.numbers("frames", "frame_idx");
    const RowRanges owned(file, "frames", "instance_id");
    for (std::size_t row = 0; row < videos.size(); ++row) {
        const int video = videoIndexOf(indexFrom(videos[row]), sleap);
        if (video < 0 || video >= std::ssize(sleap.videos) || indexFrom(numbers[row]) < 0)
            file.fail(Tr::tr("is damaged: it labels a video or frame that cannot exist"));
        const auto [start, end] = owned.of(row, instances.size());
        for (const std::optional<Instance>& instance : std::span(instances).subspan(start, end - start)) {
            if (instance)
                sleap.videos[video].frames[indexFrom(numbers[row])].push_back(*instance);
        }
    }
    return sleap;
}

} // namespace headroom
