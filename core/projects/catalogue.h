#pragma once

#include "core/config/settings.h"
#include "core/datasets/dataset.h"
#include "core/io/checksum.h"
#include "core/projects/label_project.h"

namespace headroom {

/// A file or folder of the user's that a project points at.
struct ProjectSource {
    int id = 0;
    QString path;
    QString relativePath; ///< From the project's folder, by which it is found after both have moved.
    bool isFolder = true;
    /// The settings with which it is read as a dataset. It is empty for images and videos without labels.
    std::optional<Changes> datasetSettings;

    /// The folder from which the names of its files count, if the source lies at `place`.
    QString baseAt(const QString& place) const;
};

/// An image, a video or a stack of a source.
struct ProjectFile {
    int id = 0;
    int source = 0;
    QString name;
    QString copy;   ///< Its name among the project's own images, if the source holds it within another file.
    int frames = 0; ///< 0 for a file that is one image.
    cv::Size size;
    Checksum fingerprint;        ///< The length of the file, and a CRC of its first and last bytes.
    std::map<int, Split> splits; ///< The split from each of these frames on. It is Train before the first.

    bool operator==(const ProjectFile&) const = default;
    Split splitOf(int frame) const;
    /// Throws InputError.
    static Checksum fingerprintOf(const QString& path);
};

/// What a project knows of its images without opening them.
struct Catalogue {
    std::map<int, ProjectSource> sources; ///< By their ids, like the files.
    std::map<int, ProjectFile> files;

    static Catalogue of(const LabelProject& project);
    /// These two add or replace one, and give a new one its id.
    void save(const LabelProject& project, ProjectSource& source);
    void save(const LabelProject& project, ProjectFile& file);

    bool has(ImageId image) const;
    /// Throws InputError if the project has no such file.
    const ProjectFile& fileOf(ImageId image) const;
    Split splitOf(ImageId image) const { return fileOf(image).splitOf(image.frame); }
    /// A name that no other image of the project has, and that ends in "#<frame>" for a frame.
    QString keyOf(ImageId image) const;
    /// Every single image, and up to `framesEach` evenly spaced frames of each video, in order.
    std::vector<ImageId> overview(int framesEach) const;
};

} // namespace headroom
