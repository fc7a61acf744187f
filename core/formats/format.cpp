#include "core/formats/format.h"

namespace headroom {

// Each of these is defined beside its reader.
Format idxFormat();
Format nnUnetFormat();
Format cityscapesFormat();
Format maskFoldersFormat();
Format rleTableFormat();
Format deepLabCutFormat();
Format sleapFormat();
Format leapFormat();
Format deepPoseKitFormat();
Format vocFormat();
Format cocoFormat();
Format kittiFormat();
Format dotaFormat();
Format yoloFormat();
Format labelMeFormat();
Format cvatFormat();
Format labelStudioFormat();
Format viaFormat();
Format imageJFormat();
Format openImagesFormat();
Format createMlFormat();
Format boxTableFormat();
Format boxLinesFormat();
Format tfRecordFormat();
Format classTableFormat();
Format classFoldersFormat();

std::span<const Format> formats()
{
    static const std::vector<Format> all{
        idxFormat(),         nnUnetFormat(),      cityscapesFormat(), maskFoldersFormat(), rleTableFormat(),
        deepLabCutFormat(),  sleapFormat(),       leapFormat(),       deepPoseKitFormat(), vocFormat(),
        cocoFormat(),        kittiFormat(),       dotaFormat(),       yoloFormat(),        labelMeFormat(),
        cvatFormat(),        labelStudioFormat(), viaFormat(),        imageJFormat(),      openImagesFormat(),
        createMlFormat(),    boxTableFormat(),    boxLinesFormat(),   tfRecordFormat(),    classTableFormat(),
        classFoldersFormat()};
    return all;
}

QStringList formatNames()
{
    QStringList names;
    for (const Format& format : formats())
        names << format.name << format.keypointsName << format.variants;
    names.removeAll(QString());
    names.sort();
    return names;
}

QStringList Format::namesFor(LabelKind kind) const
{
    if (!kinds.contains(kind) && !kindsOnRequest.contains(kind))
        return {};
    return traitsOf(kind).classesAreKeypoints && !keypointsName.isEmpty() ? QStringList(keypointsName)
                                                                          : QStringList(name) + variants;
}

Probe Probe::of(const QStringList& files, Confidence confidence)
{
    return files.isEmpty() ? Probe() : Probe{confidence, files.first()};
}

Probe Probe::ofAny(const Listing& listing, const QStringList& files,
                   const std::function<bool(const QString&)>& matches)
{
    const auto found =
        std::ranges::find_if(files, [&](const QString& file) { return matches(listing.absolute(file)); });
    return found == files.end() ? Probe() : Probe{Confidence::Likely, *found};
}

} // namespace headroom
