#include "core/labelling/proposal_store.h"

#include "core/media/mask_file.h"
#include "core/projects/packed_labels.h"

namespace headroom {

Annotations Proposal::openBeside(const ImageLabels& given) const
{
    // Neighbours seldom overlap this much, whereas a label that replaces a proposal mostly does.
    constexpr float sameObjectIou = 0.4F;
    const std::vector<Instance>& objects = given.annotations.instances;
    const bool hasAllAnimals =
        !objects.empty() && !objects.front().hasBox() && objects.size() >= labels.instances.size();
    if (given.isComplete || given.dismissedModel == model || !given.annotations.tags.empty() || hasAllAnimals)
        return {};

    Annotations open{labels.tags, labels.mask.clone()};
    if (!open.mask.empty())
        open.mask.setTo(ignoredPixel, given.completedMask(open.mask.size()) != ignoredPixel);
    std::vector<Bounds> taken = given.dismissed;
    std::ranges::transform(objects, std::back_inserter(taken), placeOf);
    for (const Instance& proposed : labels.instances) {
        const Bounds place = placeOf(proposed);
        if (!given.isCompleteAt(place) && std::ranges::none_of(taken, [&](const Bounds& other) {
                return iou(place, other) >= sameObjectIou;
            }))
            open.instances.emplace_back(proposed).origin = Instance::Origin::Model;
    }
    return open;
}

ProposalStore::ProposalStore(const LabelProject& project)
    : m_database(project.folder() + project_file::proposals, Database::Access::Create)
{
    m_database.query("CREATE TABLE IF NOT EXISTS models (model INTEGER PRIMARY KEY, threshold REAL)");
    m_database.query(
        "CREATE TABLE IF NOT EXISTS proposals (file INTEGER, frame INTEGER, model INTEGER, doubt REAL, "
        "jump REAL, labels BLOB, PRIMARY KEY (file, frame))");
    m_database.query("CREATE TABLE IF NOT EXISTS looks (file INTEGER, frame INTEGER, descriptor BLOB, "
                     "PRIMARY KEY (file, frame))");
}

qint64 ProposalStore::foreignRevision() const
{
    return m_database.value("PRAGMA data_version").toLongLong();
}

Proposal ProposalStore::at(ImageId image, const ProjectSchema& schema, cv::Size size) const
{
    const std::vector<Database::Row> rows =
        m_database.query("SELECT labels, model, doubt, jump FROM proposals WHERE file = ? AND frame = ?",
                         {image.file, image.frame});
    if (rows.empty())
        return {};
    const Database::Row& row = rows.front();
    return {unpacked(row[0].toByteArray(), schema, size).annotations, row[1].toInt(), row[2].toDouble(),
            row[3].toDouble()};
}

std::map<ImageId, Proposal> ProposalStore::summaries() const
{
    std::map<ImageId, Proposal> all;
    for (const Database::Row& row : m_database.query("SELECT file, frame, model, doubt, jump FROM proposals"))
        all[{row[0].toInt(), row[1].toInt()}] = {{}, row[2].toInt(), row[3].toDouble(), row[4].toDouble()};
    return all;
}

void ProposalStore::put(ImageId image, const Proposal& proposal, const QStringList& classes)
{
    m_database.query("INSERT OR REPLACE INTO proposals VALUES (?, ?, ?, ?, ?, ?)",
                     {image.file, image.frame, proposal.model, proposal.doubt, proposal.jump,
                      packed({proposal.labels}, classes)});
}

void ProposalStore::keepOnly(int model)
{
    m_database.query("DELETE FROM proposals WHERE model != ?", {model});
}

std::optional<double> ProposalStore::thresholdOf(int model) const
{
    const QVariant threshold = m_database.value("SELECT threshold FROM models WHERE model = ?", {model});
    return threshold.isNull() ? std::nullopt : std::optional(threshold.toDouble());
}

void ProposalStore::setThreshold(int model, double threshold)
{
    m_database.query("INSERT OR REPLACE INTO models VALUES (?, ?)", {model, threshold});
}

std::map<ImageId, std::vector<float>> ProposalStore::looks() const
{
    std::map<ImageId, std::vector<float>> all;
    for (const Database::Row& row : m_database.query("SELECT * FROM looks")) {
        const QByteArray bytes = row[2].toByteArray();
        std::vector<float>& descriptor = all[{row[0].toInt(), row[1].toInt()}];
        descriptor.resize(bytes.size() / sizeof(float));
        std::memcpy(descriptor.data(), bytes.data(), descriptor.size() * sizeof(float));
    }
    return all;
}

void ProposalStore::putLooks(const std::map<ImageId, std::vector<float>>& descriptors)
{
    m_database.write([&] {
        for (const auto& [image, descriptor] : descriptors)
            m_database.query("INSERT OR REPLACE INTO looks VALUES (?, ?, ?)",
                             {image.file, image.frame,
                              QByteArray(reinterpret_cast<const char*>(descriptor.data()),
                                         static_cast<qsizetype>(descriptor.size() * sizeof(float)))});
    });
}

} // namespace headroom
