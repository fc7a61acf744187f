#pragma once

#include "core/base/progress_monitor.h"
#include "core/projects/catalogue.h"

#include <mutex>
#include <set>

namespace headroom {

/// Opens the images of a project wherever its sources are now. Any thread may use it.
class ProjectImages {
public:
    /// `hint` is a folder in which to look for sources that have moved. For a snapshot, it may be the
    /// project.
    explicit ProjectImages(const LabelProject& project, const QString& hint = {});

    const Catalogue& catalogue() const { return m_catalogue; }
    /// Where a source is now. It is empty if it has not been found.
    QString placeOf(int source) const { return m_places.at(source); }
    std::vector<ProjectSource> missingSources() const;
    bool hasSameFilesAs(const ProjectImages& other) const
    {
        return m_places == other.m_places && m_catalogue.files == other.m_catalogue.files;
    }
    QString pathOf(const ProjectFile& file) const;
    /// The image at a location as ImageRef has it, or the one with this key. It is invalid if there is none.
    ImageId find(const QString& locationOrKey) const;

    // These throw InputError if the file is missing, or is no longer the one that was labelled.

    /// For looking at any frame of a video, which is sought when its pixels are read.
    ImageRef open(ImageId image) const;
    /// For training, which reads the same frames again and again. Those of a video go into the frame cache.
    std::map<int, ImageRef> openAll(const ProjectFile& file, const std::set<int>& frames,
                                    const ProgressMonitor& monitor) const;

private:
    QString checkedPathOf(const ProjectFile& file) const;

    Catalogue m_catalogue;
    QString m_home;
    std::map<int, QString> m_places;
    // The file of frames that was last opened stays open, since the next frame is likely to be of it too.
    mutable std::mutex m_mutex;
    mutable int m_openFile = 0;
    mutable std::optional<FrameProber> m_frames;
};

/// A format that shows an image in colour, and one of high bit depth in its own range. Throws InputError.
PixelFormat viewingFormatOf(const ImageRef& image);

} // namespace headroom
