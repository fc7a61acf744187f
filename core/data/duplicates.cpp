#include "core/data/duplicates.h"

#include "core/base/text.h"

#include <QFile>

#include <unordered_map>

namespace headroom {

namespace {

using Group = std::vector<ImageRef*>;

/// Of the middle of a file, or of all of it.
std::size_t hashOf(const ImageRef& image, bool isWhole)
{
    constexpr qint64 piece = 64 * KiB;
    QFile file(image.path);
    if (!file.open(QIODevice::ReadOnly) ||
        !file.seek(isWhole ? 0 : std::max<qint64>(file.size() - piece, 0) / 2))
        return qHash(image.path);
    std::size_t hash = image.fileBytes;
    do
        hash = qHash(file.read(piece), hash);
    while (isWhole && !file.atEnd() && file.error() == QFile::NoError);
    return hash;
}

template <typename Key>
std::vector<Group> twinsBy(const Group& images, Key keyOf)
{
    std::unordered_map<std::size_t, Group> groups;
    for (ImageRef* const image : images)
        groups[keyOf(*image)].push_back(image);
    std::vector<Group> twins;
    for (auto& [key, group] : groups) {
        if (group.size() > 1)
            twins.push_back(std::move(group));
    }
    return twins;
}

QString titleOfSplit(Split split)
{
    return std::array{Tr::tr("training"), Tr::tr("validation"), Tr::tr("test")}.at(
        static_cast<std::size_t>(split));
}

void reportTwin(Dataset& dataset, const Sample& sample, const Sample& first, const QString& relation)
{
    Problem problem{Problem::Severity::Warning, sample.image.location(), fill(relation, dataset.keyOf(first)),
                    Problem::Kind::Duplicate};
    if (sample.split != first.split) {
        problem.kind = Problem::Kind::Leak;
        problem.message +=
            fill(Tr::tr(", but is in the %1 split and that in the %2 split, which flatters the score"),
                 titleOfSplit(sample.split), titleOfSplit(first.split));
    }
    if (sample.classIndex != first.classIndex)
        problem.message +=
            fill(Tr::tr(". One is a “%1” and the other a “%2”"), dataset.profile.classes[sample.classIndex],
                 dataset.profile.classes[first.classIndex]);
    problem.message += Tr::tr(". Both are kept");
    dataset.problems.push_back(problem);
}

} // namespace

void takeFingerprints(std::vector<Sample>& samples, const Monitor& monitor)
{
    Group files;
    for (Sample& sample : samples) {
        ImageRef& image = sample.image;
        if (!image.store) {
            files.push_back(&image);
        } else if (image.isInMemory() && image.fingerprint == 0) {
            const cv::Mat pixels = image.store->decode(image.frame);
            image.fingerprint = qHashBits(pixels.data, bytesOf(pixels));
        }
    }
    std::int64_t done = 0;
    for (const Group& alike : twinsBy(
             files, [](const ImageRef& image) { return qHashMulti(0, image.fileBytes, image.tailHash); })) {
        const auto glance = [&](const ImageRef& image) {
            monitor.report(done++, std::ssize(files));
            return hashOf(image, false);
        };
        for (const Group& suspects : twinsBy(alike, glance)) {
            for (ImageRef* const image : suspects) {
                throwIfStopped(monitor.stop);
                image->fingerprint = image->fingerprint != 0 ? image->fingerprint : hashOf(*image, true);
            }
        }
    }
}

void reportDuplicates(Dataset& dataset)
{
    // Each is compared with the first in training, if there is one.
    std::unordered_map<std::size_t, const Sample*> firstByContent;
    QHash<QString, const Sample*> firstByOrigin;
    for (const Split split : allSplits) {
        for (const int index : dataset.indicesIn(split)) {
            const Sample& sample = dataset.samples[index];
            if (const std::size_t fingerprint = sample.image.fingerprint;
                fingerprint != 0 && !firstByContent.try_emplace(fingerprint, &sample).second) {
                reportTwin(dataset, sample, *firstByContent[fingerprint], Tr::tr("is the same image as %1"));
            } else if (sample.image.path.contains(".rf.")) { // "photo_jpg.rf.<hash>.jpg"
                const Sample*& first =
                    firstByOrigin[QString::number(sample.classIndex) +
                                  sample.image.path.section('/', -1).section(".rf.", 0, 0)];
                first = first != nullptr ? first : &sample;
                if (first->split != split)
                    reportTwin(dataset, sample, *first,
                               Tr::tr("seems to be made from the same photograph as %1"));
            }
        }
    }
}

} // namespace headroom
