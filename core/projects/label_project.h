#pragma once

#include "core/base/error.h"
#include "core/projects/database.h"
#include "core/projects/records.h"

namespace headroom {

/// The version of the layout that docs/project-format.md describes.
constexpr int projectFormatVersion = 1;

/// The names within a project's folder, each to be appended to it.
namespace project_file {
inline constexpr const char* labels = "/labels.sqlite";
inline constexpr const char* images = "/images"; ///< Copies of the images that have no file of their own.
inline constexpr const char* proposals = "/proposals.sqlite";
inline constexpr const char* rounds = "/rounds";
inline constexpr const char* learningLock = "/.learning";
} // namespace project_file

/// Whether `path` is a project's folder, its database, or a snapshot of that.
bool isLabelProject(const QString& path);

/// An edit was made on labels that another window has changed since.
class StaleEdit : public Error {
public:
    using Error::Error;
};

/// How far the labelling of an image has come.
struct ImageStatus {
    int tag = -1;
    int objects = 0;
    bool hasLabels = false; ///< Whether it has a tag, an object, a stroke or a complete part.
    bool isComplete = false;
    bool hasConflict = false;
};

/// The labels of a label project, and their history. Any number of these may be open on one project, in any
/// processes, each on the thread that has made it. Its functions throw as those of Database do.
class LabelProject {
public:
    /// An edit, as undo and redo see it.
    struct Step {
        QString title;
        ImageId image; ///< The first image that it changes, if any.
    };

    /// `path` is as for isLabelProject().
    explicit LabelProject(const QString& path);
    /// Makes a project without images in `folder`, which must exist.
    static void create(const QString& folder, const ProjectSchema& schema);

    /// The folder that holds the database.
    QString folder() const;
    /// The folder of the project that a snapshot was taken of, and otherwise folder().
    QString home() const;
    const Database& database() const { return m_database; }
    /// A number that changes whenever another connection has written.
    qint64 foreignRevision() const;
    /// The bytes of a consistent copy of the database.
    QByteArray snapshot() const;

    ProjectSchema schema() const;
    QByteArray record(const RecordKey& key) const;
    Records records(ImageId image) const;
    /// Every image that has a record.
    std::map<ImageId, ImageStatus> statuses() const;
    std::map<ImageId, ImageStatus> statusesOfFile(int file) const;
    ImageStatus statusOf(ImageId image) const;

    /// Stores `changes` as one step of the history, which is on the disk when this returns. Throws StaleEdit
    /// unless each record of `expected` still has that value.
    void commit(const QString& title, const Records& changes, const Records& expected = {});
    /// Stores records that no undo takes back.
    void store(const Records& records);

    std::optional<Step> nextUndo() const;
    std::optional<Step> nextRedo() const;
    /// These two return the step, or nothing if there was none.
    std::optional<Step> undo() { return travel(Direction::Back); }
    std::optional<Step> redo() { return travel(Direction::Forth); }

private:
    enum class Direction : std::uint8_t { Back, Forth };

    std::optional<std::pair<qint64, Step>> nextStep(Direction direction) const;
    std::optional<Step> travel(Direction direction);
    std::map<ImageId, ImageStatus> statusesBetween(ImageId first, ImageId last) const;

    Database m_database;
};

} // namespace headroom
