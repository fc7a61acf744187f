#include "core/formats/probing/unsupported_formats.h"

#include "core/base/text.h"
#include "core/formats/common/label_text.h"
#include "core/formats/format.h"
#include "core/formats/masks/mask_pairs.h"
#include "core/formats/tables/table_layouts.h"
#include "core/io/encoding.h"

#include <QRegularExpression>

namespace headroom {
namespace {

struct UnsupportedFormat {
    QString name;
    QString path;        ///< A pattern that is found in the file's path, in any letter case.
    QStringList content; ///< Patterns that must all match in peekEnds() of the file.
    QString advice;
};

std::vector<UnsupportedFormat> labelFormats()
{
    const auto exportAs = [](const char* format) {
        return fill(Tr::tr("Export them as %1 instead."), format);
    };
    const QString convert = Tr::tr("Convert them to COCO, to YOLO or to a PNG mask for each image.");
    const QString masks = Tr::tr("Save them as a PNG or TIFF mask for each image.");
    const QString json = R"(\.json$)";
    const QString xml = R"(\.xml$)";
    const QString text = R"(\.txt$)";
    return {
        {"Cellpose",
         R"(_seg\.npy$)",
         {},
         Tr::tr("Save the masks as PNG in Cellpose: from its File menu, or with --save_png.")},
        {"QuPath", R"(\.(qpdata|qpproj)$)", {}, masks},
        {"GeoJSON (QuPath, QGIS)", R"(\.geojson(\.gz)?$)", {}, masks},
        {"GeoJSON (QuPath, QGIS)", json, {R"("Feature"|"FeatureCollection")", R"("geometry")"}, masks},
        {"Shapefile", R"(\.(shp|gpkg)$)", {}, masks},
        {"ilastik", R"(\.ilp$)", {}, masks},
        {"Labkit", R"(\.labeling$)", {}, masks},
        {"Aperio ImageScope", xml, {"<Annotations", "<Vertex "}, masks},
        {"ASAP", xml, {"<ASAP_Annotations"}, masks},
        {"ImageJ Cell Counter", xml, {"<CellCounter_Marker_File"}, convert},
        {"LabelMe XML", xml, {"<annotation", "<polygon>", "<pt>"}, convert},
        {"dlib imglab", xml, {"<dataset", "<image file="}, convert},
        {"Supervisely", json, {R"("classTitle"|"geometryType")"}, exportAs("COCO")},
        {"Supervisely",
         R"((^|/)ann/[^/]+\.json$)",
         {R"("tags")", R"("objects")", R"("size")"},
         exportAs("COCO")},
        {"Labelbox", R"(\.(nd)?json$)", {R"("data_row"|"Labeled Data"|"DataRow ID")"}, convert},
        {"V7 Darwin", json, {R"(darwin[-.]|v7labs|"slot_names")", R"("annotations")"}, exportAs("COCO")},
        {"Datumaro", json, {R"("items")", R"("label_id"|"dm_format_version")"}, exportAs("COCO")},
        {"SuperAnnotate",
         json,
         {R"("instances")", R"("metadata")", R"("classId"|"className")"},
         exportAs("COCO")},
        {"VoTT", R"(\.(json|vott)$)", {R"("asset")", R"("regions")"}, exportAs("Pascal VOC")},
        {"FiftyOne",
         json,
         {R"re("_cls"\s*:\s*"(Detection|Classification|Segmentation))re"},
         exportAs("COCO")},
        {"Edge Impulse", R"(\.labels$)", {R"("boundingBoxes"|"files")"}, exportAs("Pascal VOC")},
        {"SageMaker Ground Truth", R"(\.(manifest|jsonl?)$)", {R"("source-ref")"}, convert},
        {"Vertex AI", R"(\.jsonl$)", {R"("imageGcsUri")"}, convert},
        {"Hugging Face metadata.jsonl", R"((^|/)metadata\.jsonl$)", {R"("objects"|"label"|"bbox")"}, convert},
        {"Scalabel (BDD100K)", json, {R"("box2d"|"poly2d")"}, convert},
        {"COCO panoptic", json, {R"("segments_info")"}, convert},
        {"Cityscapes polygons",
         R"(_polygons\.json$)",
         {R"("imgHeight")"},
         Tr::tr("Make the labelIds images with cityscapesScripts, and open the folder that holds both gtFine "
                "and leftImg8bit.")},
        {"CrowdHuman", R"(\.odgt$)", {}, convert},
        {"MOTChallenge", R"((^|/)gt/gt\.txt$)", {}, convert},
        {"WIDER FACE", R"(_bbx_gt\.txt$)", {}, convert},
        {"VisDrone",
         R"((^|/)annotations/[^/]+\.txt$)",
         {R"(^(\d+,){4}[01],\d+,[0-2],[0-2],?(\n|$))"},
         convert},
        {"ICDAR", R"((^|/)gt_[^/]+\.txt$)", {R"(^(-?\d+, ?){8}\D)"}, convert},
    };
}

std::vector<UnsupportedFormat> containerFormats()
{
    const QString images = Tr::tr("Save the images, and any masks, as PNG or TIFF files.");
    return {
        {"NIfTI", R"(\.nii(\.gz)?$)", {}, images},
        {"DICOM", R"(\.(dcm|dicom)$|(^|/)DICOMDIR$)", {}, images},
        {"NRRD, MetaImage, MRC", R"(\.(nrrd|mh[ad]|mrc)$)", {}, images},
        {"CZI, ND2, LIF", R"(\.(czi|nd2|lif|oi[bfr]|ims|lsm|vsi)$)", {}, images},
        {"SVS, NDPI, MRXS", R"(\.(svs|ndpi|mrxs|scn)$)", {}, images},
        {"HEIF, AVIF, RAW", R"(\.(hei[cf]|avif|dng|cr[23]|nef|arw)$)", {}, images},
        {"Zarr", R"(\.zarr(/|$))", {}, images},
        {"Parquet, Arrow", R"(\.(parquet|arrow|feather)$)", {}, images},
        {"LMDB", R"(\.l?mdb$)", {}, images},
        {"MXNet RecordIO", R"(\.rec$)", {}, images},
        {"NumPy", R"(\.np[yz]$)", {}, images},
        {"Python pickle", R"(\.(pkl|pickle)$|(^|/)data_batch_\d$)", {}, images},
        {"Excel, OpenDocument", R"(\.(xlsx?|ods)$)", {}, Tr::tr("If it holds the labels, save it as CSV.")},
        {"zip",
         R"(\.zip$)",
         {},
         Tr::tr("Open the archive itself rather than its folder, or unpack it first.")},
        {"tar, 7z, rar",
         R"(\.(tar(\.\w+)?|tgz|tbz2?|txz|7z|rar)$)",
         {},
         Tr::tr("Unpack it, and open the folder. Of archives, only zip is opened as it is.")},
    };
}

class FormatSearch {
public:
    explicit FormatSearch(const Listing& listing) : m_listing(listing), m_sample(sampleByKind(listing.others))
    {
    }

    /// One of the sampled files that is in this format, or an empty string.
    QString exampleOf(const UnsupportedFormat& format) const { return filesIn(format, m_sample).value(0); }

    /// Whether a reader finds labels among the files that are not in this format.
    bool hasLabelsBeside(const UnsupportedFormat& format) const
    {
        const QStringList unsupported = filesIn(format, m_listing.others);
        const QSet<QString> hidden(unsupported.begin(), unsupported.end());
        Listing rest = m_listing;
        rest.others.removeIf([&](const QString& file) { return hidden.contains(file); });
        return !pairMasks(rest.images).pairs.empty() ||
               std::ranges::any_of(formats(), [&](const Format& each) {
                   return each.probe(rest).confidence == Confidence::Likely;
               });
    }

private:
    static QStringList sampleByKind(const QStringList& files)
    {
        QMap<QString, QStringList> bySuffix;
        for (const QString& file : files)
            bySuffix[file.sliced(file.lastIndexOf('.') + 1)].append(file);
        QStringList sample;
        for (const QStringList& alike : std::as_const(bySuffix))
            sample += sampleOfFiles(alike);
        return sample;
    }

    QStringList filesIn(const UnsupportedFormat& format, const QStringList& among) const
    {
        const QList<QRegularExpression> patterns(format.content.begin(), format.content.end());
        QStringList files = among.filter(anyCase(format.path));
        files.removeIf([&](const QString& file) {
            const QString peeked =
                patterns.isEmpty() ? QString() : QString::fromUtf8(peekEnds(m_listing.absolute(file)));
            return !std::ranges::all_of(patterns,
                                        [&](const auto& pattern) { return peeked.contains(pattern); });
        });
        return files;
    }

    const Listing& m_listing;
    QStringList m_sample;
};

} // namespace

void refuseUnreadFormats(const Listing& listing)
{
    const FormatSearch search(listing);
    for (const UnsupportedFormat& format : labelFormats()) {
        if (const QString file = search.exampleOf(format); !file.isEmpty() && !search.hasLabelsBeside(format))
            throw InputError(
                fill(Tr::tr("%1: holds labels in the format %2, which Headroom does not read. %3"),
                     listing.absolute(file), format.name, format.advice));
    }
    // No reader recognises UTF-16 without a byte order mark, in which every other byte is 0.
    const UnsupportedFormat unmarked{.path = R"(\.(json|xml|[ct]sv|txt)$)",
                                     .content = {R"(^\0?([^\0]\0){4})"}};
    if (const QString file = search.exampleOf(unmarked); !file.isEmpty())
        throw UndecodableText(listing.absolute(file));
}

QString noticeOnContainers(const Listing& listing)
{
    const FormatSearch search(listing);
    for (const UnsupportedFormat& format : containerFormats()) {
        if (const QString file = search.exampleOf(format); !file.isEmpty())
            return fill(Tr::tr("%1 is in a format that Headroom does not look into (%2). %3"), file,
                        format.name, format.advice);
    }
    return {};
}

QString noticeOnUnreadLabels(const Listing& listing)
{
    TableLayouts tables(listing);
    for (const QString& file : tables.candidates()) {
        if (const auto layout = tables.layoutOf(file, LabelKind::Tags); layout && !layout->hasLabels())
            return fill(Tr::tr("%1 may have the classes, but in which column? Name one with labels=: %2."),
                        file, layout->columns.others.join(", "));
    }
    if (const QString notice = noticeOnContainers(listing); !notice.isEmpty())
        return notice;
    QStringList files = listing.othersWithSuffix({"csv", "tsv", "txt", "json", "xml", "mat"});
    files.removeIf([](const QString& file) { return file.contains(anyCase("readme|licen[cs]e|citation")); });
    return files.isEmpty() ? QString()
                           : fill(Tr::tr("If files such as %1 hold the labels, they are in a form that "
                                         "Headroom does not read."),
                                  files.first());
}

} // namespace headroom
