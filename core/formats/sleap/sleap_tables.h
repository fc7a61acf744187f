#pragma once

#include "core/annotations/annotations.h"
#include "core/media/frames/hdf5_writer.h"

#include <QJsonObject>

namespace headroom {

/// Writes the skeleton, tracks, videos and instances of a .slp file, in version 1.2 of the format. It holds
/// only the latest rows. Its functions throw Error.
class SleapTables {
public:
    SleapTables(Hdf5Writer& file, LabelSchema schema) : m_file(file), m_schema(std::move(schema)) {}

    /// Adds a frame of the current video. A model's instances are written as predictions.
    void addFrame(std::int64_t number, const std::vector<Instance>& instances);
    /// `backend` says where the frames of the current video are.
    void endVideo(const QJsonObject& backend);
    qsizetype videoCount() const { return m_videos.size(); }
    /// Also closes the file.
    void finish();

private:
    struct Table {
        std::vector<double> unwritten; // in the columns that writeRows() names
        std::int64_t rows = 0;

        template <typename... Values>
        void add(Values... values)
        {
            unwritten.insert(unwritten.end(), {static_cast<double>(values)...});
            ++rows;
        }
    };

    void writeRows();

    Hdf5Writer& m_file;
    LabelSchema m_schema;
    QByteArrayList m_videos;
    Table m_frames;
    Table m_instances;
    Table m_points;
    Table m_predictedPoints;
};

} // namespace headroom
