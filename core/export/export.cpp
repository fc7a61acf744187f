#include "core/export/export.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/export/model_card.h"
#include "core/io/files.h"
#include "core/runs/output_paths.h"
#include "core/tasks/head.h"
#include "core/tasks/weights_origin.h"
#include "core/weights/safetensors_header.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>
#include <QtEndian>

#include <numeric>

namespace headroom {
namespace {

using onnx::Dimension;

/// Streams tensors out of a checkpoint. It holds row-major floats, as ONNX and safetensors both do, so the
/// bytes are copied unchanged.
class StoredWeights {
public:
    StoredWeights(const QString& path, std::stop_token stop)
        : m_file(path), m_header(SafetensorsHeader::read(m_file)), m_stop(std::move(stop))
    {
    }

    const auto& entries() const { return m_header.entries; }

    Bytes bytesOf(const std::string& name) const
    {
        const std::vector<std::int64_t>& shape = entryOf(name).shape;
        return std::accumulate(shape.begin(), shape.end(), Bytes{sizeof(float)}, std::multiplies());
    }

    void copy(const std::string& name, QFileDevice& to)
    {
        m_file.seek(entryOf(name).offset);
        for (Bytes remaining = bytesOf(name); remaining > 0;) {
            throwIfStopped(m_stop);
            const QByteArray chunk = m_file.read(std::min(remaining, MiB));
            if (chunk.isEmpty())
                throw InputError(fill(Tr::tr("%1: is cut short"), m_file.fileName()));
            writeAll(to, chunk);
            remaining -= chunk.size();
        }
    }

private:
    const SafetensorsHeader::Entry& entryOf(const std::string& name) const
    {
        const auto entry = m_header.entries.find(name);
        if (entry == m_header.entries.end())
            throw InputError(fill(Tr::tr("%1: has no tensor “%2”"), m_file.fileName(), name.c_str()));
        return entry->second;
    }

    QFile m_file;
    SafetensorsHeader m_header;
    std::stop_token m_stop;
};

onnx::Model onnxModelOf(const Recipe& recipe, const ExportRequest& request)
{
    cv::Size size = request.size;
    const std::unique_ptr<Head> head = recipe.model().createHead(recipe);
    const bool isSingleImage = request.isStatic || !size.empty() || !head->exportsBatches();
    if (recipe.framing.stretches && !size.empty() && size != recipe.framing.canvas)
        throw InputError(
            fill(Tr::tr("This classifier was trained on images of %1x%2, and takes no other size."),
                 recipe.framing.canvas.width, recipe.framing.canvas.height));
    size = recipe.framing.stretches ? recipe.framing.canvas : size;
    if (request.isStatic && size.empty())
        throw InputError(
            fill(Tr::tr("A static export needs the size of your images after resizing, as in --size %1x%2."),
                 recipe.framing.canvas.width, recipe.framing.canvas.height));
    const Dimension batch = isSingleImage ? Dimension(1) : "batch";
    const Dimension height = size.empty() ? Dimension("height") : size.height;
    const Dimension width = size.empty() ? Dimension("width") : size.width;

    onnx::Model model(request.isStatic ? onnx::Dialect::Static : onnx::Dialect::Full);
    const onnx::Value images(model,
                             model.input("images", {batch, recipe.profile.pixels.channels, height, width}));
    const std::optional sides =
        size.empty() ? std::nullopt : std::optional(nn::MapSize{size.width, size.height});
    head->appendOnnx({recipe.graph(), images.withSides(sides), batch, height, width});
    return model;
}

void writeSafetensors(QFileDevice& file, StoredWeights& weights, const ModelCard& card)
{
    QJsonObject metadata{{"format", "pt"}};
    for (const auto& [key, text] : card)
        metadata[key] = text;
    QJsonObject contents{{"__metadata__", metadata}};
    for (qint64 end = 0; const auto& [name, entry] : weights.entries()) {
        QJsonArray shape;
        std::ranges::transform(entry.shape, std::back_inserter(shape), jsonInteger);
        const qint64 start = std::exchange(end, end + weights.bytesOf(name));
        contents[name.c_str()] =
            QJsonObject{{"dtype", entry.type}, {"shape", shape}, {"data_offsets", QJsonArray{start, end}}};
    }
    QByteArray header = QJsonDocument(contents).toJson(QJsonDocument::Compact);
    header = header.leftJustified(roundUp(header.size(), SafetensorsHeader::lengthSize));
    QByteArray length(SafetensorsHeader::lengthSize, 0);
    qToLittleEndian<qint64>(header.size(), length.data());
    writeAll(file, length + header);
    for (const auto& [name, entry] : weights.entries())
        weights.copy(name, file);
}

} // namespace

std::optional<cv::Size> parseExportSize(const QString& text)
{
    static const QRegularExpression pattern(R"(^([1-9]\d{0,4}) ?[x×] ?([1-9]\d{0,4})$)");
    const QRegularExpressionMatch size = pattern.match(text.trimmed());
    if (!size.hasMatch())
        return std::nullopt;
    return cv::Size(size.captured(1).toInt(), size.captured(2).toInt());
}

ExportSummary exportModel(const ModelChoice& choice, const ExportRequest& request,
                          const std::stop_token& stop)
{
    const Run run = openForUse(choice);
    const QString path = absolutePath(request.file);
    checkOutputFile(path, request.format == ExportFormat::Onnx ? "onnx" : "safetensors", run);
    const Checkpoint checkpoint = run.checkpoints().open(
        run.resolved(choice.checkpoint), [](const Checkpoint& each) { each.checked(run_file::weights); },
        choice.warn);
    StoredWeights weights(checkpoint.folder + run_file::weights, stop);
    ModelCard card = modelCardOf(run.recipe, checkpoint.progress.step);

    makeFolder(QFileInfo(path).path());
    QSaveFile file(path);
    openForWriting(file);
    if (request.format == ExportFormat::Onnx) {
        onnx::Model model = onnxModelOf(run.recipe, request);
        for (const auto& [key, text] : card)
            model.describe(key.toStdString(), text.toStdString());
        model.write(file, [&](const onnx::Name& name) { weights.copy(name, file); });
    } else {
        card.merge(originMetadataOf(run.recipe.settings));
        writeSafetensors(file, weights, card);
    }
    commit(file);
    return {path, checkpoint.progress.step, QFileInfo(path).size()};
}

} // namespace headroom
