// Writes a zip for each image, which ImageJ's ROI Manager opens.

#include "core/formats/imagej/roi.h"
#include "core/inference/writers/writer.h"
#include "core/io/files.h"

#include <archive.h>
#include <archive_entry.h>

namespace headroom {
namespace {

class RoiWriter final : public Writer {
public:
    explicit RoiWriter(const Destination& destination) : m_destination(destination) {}

    /// A ROI is named after its number in the label image. With several classes, its group is its class,
    /// from 1.
    void add(const ImagePrediction& predicted) override
    {
        const QString path = m_destination.pathFor(predicted, "rois", ".zip");
        const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
        const auto check = [&](bool isWritten) {
            if (!isWritten)
                throwWriteError(path, {archive_errno(zip.get()), std::generic_category()});
        };
        archive_write_set_format_zip(zip.get());
        archive_write_set_bytes_in_last_block(zip.get(), 1);
        check(archive_write_open_filename(zip.get(), QFile::encodeName(path).constData()) == ARCHIVE_OK);
        for (int number = 1; const Instance& object : predicted.prediction.labels.instances) {
            const QByteArray roi =
                Roi{.outline = {{outlineOf(bitmapOf(object.region(), predicted.size))}},
                    .group = m_destination.profile.classes.size() > 1 ? object.classIndex + 1 : 0}
                    .encoded();
            const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                                 archive_entry_free);
            archive_entry_set_pathname(
                entry.get(), (QByteArray::number(number++).rightJustified(6, '0') + ".roi").constData());
            archive_entry_set_mode(entry.get(), AE_IFREG | 0644U);
            archive_entry_set_size(entry.get(), roi.size());
            check(archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK);
            check(archive_write_data(zip.get(), roi.constData(), roi.size()) == roi.size());
        }
        check(archive_write_close(zip.get()) == ARCHIVE_OK);
    }

    QString finish() override { return m_destination.folder + "/rois"; }

private:
    const Destination& m_destination;
};

} // namespace

std::unique_ptr<Writer> makeRoiWriter(const Destination& destination)
{
    return std::make_unique<RoiWriter>(destination);
}

} // namespace headroom
