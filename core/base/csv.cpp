#include "core/base/csv.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace headroom {

namespace {

/// Where semicolons part the cells, every number may have a decimal comma.
QChar separatorOf(QStringView text)
{
    constexpr qsizetype enough = 8192;
    const QStringView start = text.left(enough);
    const QChar other = start.count(';') >= start.count('\t') ? ';' : '\t';
    return 2 * start.count(other) > start.count(',') ? other : ',';
}

/// Reads from an opening quote to its closing one, and leaves `position` there. False if there is none.
bool readQuoted(const QString& text, qsizetype& position, QString& cell)
{
    for (;; ++position) {
        const qsizetype quote = text.indexOf('"', position + 1);
        if (quote < 0)
            return false;
        cell += QStringView(text).sliced(position + 1, quote - position - 1);
        position = quote;
        if (text[quote + 1] != '"')
            return true;
        cell += '"';
    }
}

} // namespace

std::vector<CsvRow> readCsv(const QString& path)
{
    const QString text = readTextFile(path) + '\n';
    const QChar separator = separatorOf(text);
    std::vector<CsvRow> rows;
    int line = 1;
    CsvRow row{line};
    QString cell;
    for (qsizetype position = 0; position < text.size(); ++position) {
        const QChar letter = text[position];
        if (letter == '"' && cell.trimmed().isEmpty()) {
            if (!readQuoted(text, position, cell))
                throw InputError(fill(Tr::tr("%1: line %2: a quotation mark is never closed"), path, line));
            line += static_cast<int>(cell.count('\n'));
        } else if (letter == separator || letter == '\n') {
            row.cells.append(std::exchange(cell, {}).trimmed());
        } else {
            cell += letter;
        }
        if (letter == '\n') {
            if (row.cells.count(QString()) < row.cells.size())
                rows.push_back(std::move(row));
            row = {++line};
        }
    }
    return rows;
}

QString csvText(QString text)
{
    static const QRegularExpression formula(R"(^[=+\-@\t\r])");
    if (text.contains(formula))
        text.prepend('\'');
    return '"' + text.replace('"', R"("")") + '"';
}

} // namespace headroom
