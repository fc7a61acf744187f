#pragma once

#include "core/io/files.h"

#include <QSaveFile>
#include <QStringList>

#include <cmath>

namespace headroom {

/// A CSV file that is written row by row, and appears only when it is finished. Cells are written as they
/// are, so texts must go through csvText(). Its functions throw Error.
class CsvTable {
public:
    CsvTable(const QString& path, const QString& header) : m_file(path)
    {
        openForWriting(m_file);
        add({header});
    }

    void add(const QStringList& cells) { writeAll(m_file, cells.join(',').toUtf8() + '\n'); }
    void finish() { commit(m_file); }
    QString path() const { return m_file.fileName(); }

private:
    QSaveFile m_file;
};

/// The cell is empty for NaN and infinity.
inline QString cellOf(double value)
{
    return std::isfinite(value) ? QString::number(value, 'g', 9) : QString();
}

} // namespace headroom
