// A libFuzzer target for each parser that is written here. HEADROOM_FUZZ_FILE names the file that the input
// becomes, in a small dataset that is then opened as a user's would be. tests/fuzz/run has the names.

#include "core/annotations/region.h"
#include "core/base/error.h"
#include "core/config/pipeline_config.h"
#include "core/formats/deeplabcut/pickle.h"
#include "core/formats/imagej/roi.h"
#include "core/formats/probing/format_choice.h"
#include "core/formats/tfrecord/tf_example.h"
#include "core/io/files.h"
#include "core/media/image_file.h"
#include "core/media/image_header.h"
#include "core/projects/records.h"
#include "core/tracking/proofreading.h"
#include "core/tracking/tracking.h"
#include "core/weights/safetensors_header.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryDir>

using namespace headroom;

namespace {

const QString& folder()
{
    static const QTemporaryDir temporary;
    static const QString path = [] {
        for (const QFileInfo& file :
             QDir(qEnvironmentVariable("HEADROOM_FUZZ_BESIDE")).entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), temporary.filePath(file.fileName()));
        return temporary.path();
    }();
    return path;
}

void open(Auto<LabelKind> kind)
try {
    const Dataset dataset = readAnyFormat({.data = folder(), .labelKind = kind}, nullptr, {});
    if (std::ssize(dataset.classCounts()) !=
        dataset.profile.classes.size()) // Any class index out of range shows here.
        std::abort();
    for (const Sample& sample : dataset.samples) {
        readAnnotations(sample, dataset.profile, {8, 8});
        if (std::ranges::any_of(sample.annotations.boxes(), [&](const Box& box) {
                return !box.bounds.hasArea() ||
                       box.bounds.within(Bounds::of(extentOf(sample.image.size))) != box.bounds;
            }))
            std::abort();
    }
    openAllLabels({.data = folder(), .labelKind = kind});
} catch (const InputError&) {
    return; // An error is the right result for most inputs.
}

/// The lines are a label project's records: its schema, an image's state, and the image's objects.
void readRecords(const QList<QByteArray>& lines)
{
    const ProjectSchema schema = schemaFrom(lines.first());
    Records records{{{{1}, RecordKind::State}, lines.value(1)}};
    for (qsizetype line = 2; line < lines.size(); ++line)
        records[{{1}, RecordKind::Object, line}] = lines[line];
    const cv::Size image(64, 48);
    const ImageLabels labels = labelsFrom(records, schema, image);
    labels.incompleteAreas(image);
    if (schema.traits().isPerPixel)
        labels.completedMask(image);
    for (const Instance& object : labels.annotations.instances)
        bitmapOf(object.region(), image);
}

void parse(const QString& name, QByteArray bytes)
{
    if (name == "records") { // They lie in an SQLite file, which is another project's to parse.
        readRecords(bytes.split('\n'));
        return;
    }
    if (name == "example") { // No mutation would get past a record's checksum.
        TfExample::parse(bytes);
        return;
    }
    if (name == "pickle") { // It lies deep in an HDF5 file, which is another project's to parse.
        unpickleTuples(bytes);
        return;
    }
    if (name == "roi") { // A set of them is a zip, which has checksums too.
        if (const Roi roi = Roi::parse(bytes, name); roi.outline)
            bitmapOf({{*roi.outline}}, {64, 64});
        return;
    }
    if (name == "tracked") { // Predictions are read by no dataset format.
        const QTemporaryDir folder;
        writeFile(folder.filePath("predictions.jsonl"), bytes);
        addTracks(folder.filePath("predictions.jsonl"), folder.path(),
                  {bytes.size() % 2 == 0 ? std::optional(2) : std::nullopt}, {}, ignoreWarning);
        const Proofreading proofreading(folder.path(), {});
        return;
    }
    if (name == "image") {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        isTruncatedJpeg(buffer);
        readImageHeader(buffer, name);
        return;
    }
    QFile file(folder() + '/' + name);
    openForWriting(file);
    writeAll(file, bytes);
    file.close();
    if (name == "corrections.json") { // The predictions that it corrects lie beside it.
        Proofreading proofreading(folder(), {});
        for (int row = 0; row < proofreading.rowCount(); ++row)
            proofreading.read(row);
        return;
    }
    if (name.endsWith(".safetensors")) {
        SafetensorsHeader::read(file);
        return;
    }
    if (name.endsWith(
            ".tif")) { // libtiff decodes the strips, but the layout of pages and channels is read here.
        const ImageRef image = probeImage(file.fileName());
        if (pixelCount(image.size) * image.bytesPerPixel() + image.decoderBytes < 10'000'000)
            readRows(image, Rendering::Picture, [](const PixelRows&) {});
        return;
    }
    if (name.endsWith(".config")) {
        PipelineConfig::read(file.fileName());
        return;
    }
    const std::array<Auto<LabelKind>, 6> kinds{
        {{}, LabelKind::Mask, LabelKind::Boxes, LabelKind::Keypoints, LabelKind::Tags, LabelKind::Regions}};
    open(kinds.at(bytes.size() % kinds.size()));
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
try {
    static const QString name = qEnvironmentVariable("HEADROOM_FUZZ_FILE");
    parse(name, QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
} catch (const InputError&) {
    return 0;
}
