// Reads nnU-Net's raw datasets of 2D images: dataset.json, imagesTr/CASE_0000.png for
// each channel, and labelsTr/CASE.png.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/common/shape_masks.h"
#include "core/formats/format.h"
#include "core/io/files.h"
#include "core/media/frames/channel_files.h"
#include "core/media/frames/tiff_pages.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace headroom {
namespace {

/// The dataset.json files that lie beside a folder of training images, relative to the root.
QStringList descriptionsIn(const Listing& listing)
{
    QStringList files = listing.others.filter(QRegularExpression(R"((^|/)dataset\.json$)"));
    files.removeIf([&](const QString& file) {
        return !QFileInfo(listing.absolute(file.section('/', 0, -2, QString::SectionIncludeTrailingSep) +
                                           "imagesTr"))
                    .isDir();
    });
    return files;
}

struct Description {
    /// Throws InputError.
    explicit Description(QString file);

    QString path;
    QString ending; ///< The suffix of all images and masks, with its dot.
    int channels = 0;
    std::map<MaskValue, QString> classes;
    std::vector<MaskValue> ignored;
};

Description::Description(QString file) : path(std::move(file))
{
    const QJsonObject json = readJsonFile(path);
    ending = json["file_ending"].toString(".nii.gz"); // nnU-Net v1 knew no other suffix.
    if (!hasImageSuffix(ending))
        throw InputError(
            fill(Tr::tr("%1: is an nnU-Net dataset of “%2” files. NIfTI and other volumes are not read. "
                        "Save the slices as PNG or TIFF, and set file_ending to match."),
                 path, ending));
    channels = static_cast<int>(json["channel_names"].toObject().size());
    const QJsonObject labels = json["labels"].toObject();
    for (auto label = labels.begin(); label != labels.end(); ++label) {
        const QJsonArray values = label->isArray() ? label->toArray() : QJsonArray{*label};
        if (values.size() > 1)
            throw InputError(
                fill(Tr::tr("%1: “%2” is a region of several mask values, but each pixel can have only "
                            "one class. Give each value a name of its own in labels."),
                     path, label.key()));
        bool isNumber = false;
        const MaskValue value = values.at(0).toVariant().toInt(&isNumber);
        if (isNumber && label.key() == "ignore")
            ignored.push_back(value);
        else if (isNumber && !classes.contains(value))
            classes.emplace(value, label.key());
        else
            throw InputError(
                fill(Tr::tr("%1: “%2” needs a mask value of its own in labels."), path, label.key()));
    }
    if (channels == 0 || classes.empty() || classes.size() > ignoredPixel)
        throw InputError(fill(Tr::tr("%1: needs channel_names, and labels with up to %2 classes."), path,
                              int{ignoredPixel}));
}

class NnUnetReader {
public:
    NnUnetReader(const ReadRequest& request, const QString& file)
        : m_request(request), m_folder(file.section('/', 0, -2, QString::SectionIncludeTrailingSep)),
          m_description(request.listing.absolute(file))
    {
        if (request.known != nullptr) {
            m_dataset.profile = *request.known;
            checkAgainstModel();
        } else {
            for (const auto& [value, name] : m_description.classes) {
                m_dataset.profile.masks.values.push_back(value);
                m_dataset.profile.classes.append(name);
            }
            m_dataset.profile.masks.ignored = m_description.ignored;
        }
    }

    Dataset read()
    {
        addSplit("Tr", Split::Train);
        addSplit("Ts", Split::Test);
        return std::move(m_dataset);
    }

private:
    /// The masks are read in the model's coding, so each value must stand for the same class as in training.
    void checkAgainstModel() const
    {
        const DataProfile& model = m_dataset.profile;
        for (const auto& [value, name] : m_description.classes) {
            const qsizetype index = model.classes.indexOf(renamed(name, m_request.renames));
            if (index >= 0 && model.masks.classOf(value) != index)
                throw InputError(
                    fill(Tr::tr("%1: gives “%2” another mask value than it had in training. Number "
                                "the classes as they were."),
                         m_description.path, name));
        }
    }

    void addSplit(const QString& suffix, Split split)
    {
        const QRegularExpression pattern(fill(R"(^%1images%2/([^/]+)_\d{4}%3$)",
                                              QRegularExpression::escape(m_folder), suffix,
                                              QRegularExpression::escape(m_description.ending)));
        const Listing& listing = m_request.listing;
        QStringList cases;
        QHash<QString, QStringList> filesByCase;
        for (const QString& file : listing.images) {
            if (const QRegularExpressionMatch match = pattern.match(file); match.hasMatch()) {
                cases.append(match.captured(1));
                filesByCase[cases.back()].append(listing.absolute(file));
            } else if (file.startsWith(m_folder + "images" + suffix + '/')) {
                m_dataset.problems.push_back(
                    {Severity::Error, listing.absolute(file),
                     fill(Tr::tr("is not named like CASE_0000%1, and is left out"), m_description.ending),
                     Problem::Kind::Unpaired});
            }
        }
        cases.removeDuplicates();
        for (std::int64_t done = 0; const QString& name : std::as_const(cases)) {
            m_request.monitor.report(done++, cases.size());
            const QString mask =
                listing.absolute(m_folder + "labels" + suffix + '/' + name + m_description.ending);
            if (QFileInfo::exists(mask))
                addCase(filesByCase[name], mask, split);
            else if (split == Split::Train) // A test set often comes without masks.
                m_dataset.problems.push_back({Severity::Warning, filesByCase[name].first(),
                                              Tr::tr("has no mask of the same name, and is left out"),
                                              Problem::Kind::Unpaired});
        }
    }

    /// A case whose mask is a TIFF stack gives a sample for each page.
    void addCase(const QStringList& files, const QString& maskPath, Split split)
    {
        const auto masks = std::make_shared<TiffPages>(maskPath);
        const bool isStack = masks->count() > 1;
        std::vector<std::tuple<ImageRef, MaskRef, ValueCounts>> pages;
        try {
            const std::vector<std::vector<ImageRef>> slices = slicesOf(files, masks->count(), maskPath);
            const ImageRef mask =
                isStack ? FrameProber(masks, maskPath).probe(0).value_or(ImageRef()) : probeImage(maskPath);
            for (int page = 0; page < masks->count(); ++page) {
                const ImageRef image = joinChannels(slices[page]);
                const auto source = isStack ? maskFromFrame(masks, page, maskPath) : nullptr;
                checkChannels(image, files);
                const cv::Mat values = readMaskValues(maskPath, image, source.get());
                pages.emplace_back(image,
                                   MaskRef{maskPath, source, maskDecodingBytes(mask), crcOfValues(values)},
                                   countValues(values));
            }
        } catch (const InputError& error) {
            leaveOut(m_dataset, files.first(), error);
            return;
        }
        for (auto& [image, mask, counts] : pages) {
            checkValues(maskPath, counts);
            mask.classPixels = classPixelsOf(counts, m_dataset.profile);
            m_dataset.samples.push_back(
                {.image = image, .split = split, .mask = std::make_shared<MaskRef>(mask)});
        }
    }

    /// Probes the files of one case. The result is indexed by page, and then by channel.
    static std::vector<std::vector<ImageRef>> slicesOf(const QStringList& files, int pages,
                                                       const QString& maskPath)
    {
        std::vector<std::vector<ImageRef>> slices(pages);
        for (const QString& file : files) {
            const auto stack = std::make_shared<TiffPages>(file);
            if (stack->count() != pages)
                throw InputError(fill(Tr::tr("%1: has %Ln pages, but its image has %2", nullptr, pages),
                                      maskPath, stack->count()));
            FrameProber prober(stack, file);
            for (int page = 0; page < pages; ++page)
                slices[page].push_back(pages > 1 ? prober.probe(page).value_or(ImageRef())
                                                 : probeImage(file));
        }
        return slices;
    }

    /// Each channel has a file, unless one file holds them all, as for photographs.
    void checkChannels(const ImageRef& image, const QStringList& files) const
    {
        const QString lastEnding =
            fill("%1%2", QString::number(files.size() - 1).rightJustified(4, '0'), m_description.ending);
        if (!files.last().endsWith(lastEnding) ||
            (files.size() != m_description.channels && image.channels() != m_description.channels &&
             image.channelsWithAlpha() != m_description.channels))
            throw InputError(
                fill(Tr::tr("%1: lacks a channel or has one too many, since dataset.json names %2"),
                     files.first(), m_description.channels));
    }

    void checkValues(const QString& mask, const ValueCounts& counts) const
    {
        const DataProfile& profile = m_dataset.profile;
        for (const auto& [value, pixels] : counts) {
            const std::uint8_t index = profile.masks.classOf(value);
            const bool isIgnored =
                value == ignoredValue || std::ranges::count(m_description.ignored, value) > 0;
            if (!isIgnored && !m_description.classes.contains(value))
                throw InputError(
                    fill(Tr::tr("%1: has the value %2, which %3 does not name. Add it to the labels there."),
                         mask, nameOfValue(value), m_description.path));
            if (isIgnored != (index == ignoredPixel))
                refuseUntrainedValue(mask, value, profile);
        }
    }

    const ReadRequest& m_request;
    QString m_folder; // Path relative to the root, empty or ending in a slash.
    Description m_description;
    Dataset m_dataset;
};

std::optional<Dataset> readNnUnet(const ReadRequest& request)
{
    const QStringList files = descriptionsIn(request.listing);
    if (files.size() > 1)
        throw InputError(
            fill(Tr::tr("%1: holds several nnU-Net datasets, such as %2 and %3. Name the folder of one."),
                 request.listing.root, files[0], files[1]));
    return NnUnetReader(request, files.first()).read();
}

} // namespace

Format nnUnetFormat()
{
    return {.name = "nnunet",
            .kinds = {LabelKind::Mask},
            .probe = [](const Listing& listing) { return Probe::of(descriptionsIn(listing)); },
            .read = readNnUnet};
}

} // namespace headroom
