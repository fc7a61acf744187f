#include "core/data/readers/mask_names.h"

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/readers/reader.h"

#include <QRegularExpression>

namespace headroom {

namespace {

using Names = std::map<MaskValue, QString>;

MaskValue valueOfColour(const QStringList& rgb)
{
    const auto channel = [&](int index) { return std::clamp(rgb.value(index).toInt(), 0, 255); };
    return channel(0) == channel(1) && channel(1) == channel(2)
               ? channel(0)
               : colourFlag + (channel(0) * 256 + channel(1)) * 256 + channel(2);
}

QStringList linesOf(const QString& path)
{
    QStringList lines = readTextFile(path).split('\n');
    for (QString& line : lines)
        line = line.trimmed();
    lines.removeAll(QString());
    return lines;
}

/// A line for each class, or for each value from 0.
Names namesInList(const QString& path, const std::vector<MaskValue>& values)
{
    const QStringList lines = linesOf(path);
    Names names;
    for (int index = 0; index < lines.size(); ++index)
        names[lines.size() == std::ssize(values) ? values[index] : index] = lines[index];
    return names;
}

/// CVAT's "name:r,g,b::". Masks with a palette go by the lines' order.
Names namesInLabelMap(const QString& path, const std::vector<MaskValue>& values)
{
    Names byColour;
    Names byIndex;
    for (const QString& line : linesOf(path).filter(QRegularExpression("^[^#].*:"))) {
        byColour[valueOfColour(line.section(':', 1, 1).split(','))] = line.section(':', 0, 0);
        byIndex.emplace(byIndex.size(), line.section(':', 0, 0));
    }
    return values.back() >= colourFlag || values.back() >= std::ssize(byIndex) ? byColour : byIndex;
}

/// Roboflow's "Pixel Value, Class", or "name,r,g,b".
Names namesInTable(const QString& path)
{
    Names names;
    for (const CsvRow& row : readCsv(path)) {
        bool isNumber = false;
        const int first = row.cells.value(row.cells.size() == 4 ? 1 : 0).toInt(&isNumber);
        if (isNumber && row.cells.size() == 4)
            names[valueOfColour(row.cells.mid(1))] = row.cells.first();
        else if (isNumber)
            names[first] = row.cells.value(1);
    }
    return names;
}

} // namespace

QStringList nameMaskClasses(Dataset& dataset, const Listing& listing)
{
    const std::vector<MaskValue>& values = dataset.profile.masks.values;
    const auto firstOf = [&](const char* pattern) {
        return listing.others.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption))
            .value(0);
    };
    QString file = firstOf(R"((^|/)(class_names|classes)\.txt$)");
    if (file.isEmpty())
        file = firstOf(R"((^|/)(labelmap\.txt|_classes\.csv|(label_)?class_dict\.csv)$)");
    if (file.isEmpty())
        return namesOfValues(dataset.profile.masks);

    const QString path = listing.absolute(file);
    try {
        const bool isLabelMap = file.endsWith("labelmap.txt", Qt::CaseInsensitive);
        Names known = file.endsWith("csv", Qt::CaseInsensitive)
                          ? namesInTable(path)
                          : (isLabelMap ? namesInLabelMap : namesInList)(path, values);
        QStringList names;
        for (const MaskValue value : values)
            names.append(known[value]);
        if (!names.contains(QString()) && names.removeDuplicates() == 0)
            return names;
        dataset.problems.push_back(
            {Problem::Severity::Warning, path,
             Tr::tr("does not give each mask value a name of its own, so classes go by their values")});
    } catch (const InputError& error) {
        leaveOut(dataset, path, error);
    }
    return namesOfValues(dataset.profile.masks);
}

QStringList namesOfValues(const MaskCoding& coding)
{
    QStringList names;
    std::ranges::transform(coding.values, std::back_inserter(names), nameOfValue);
    return names;
}

} // namespace headroom
