#include "tests/support/datasets.h"

#include "core/base/text.h"
#include "core/datasets/ambiguity.h"
#include "core/formats/open_dataset.h"
#include "core/io/checksum.h"
#include "core/tasks/data_source.h"
#include "tests/support/suite.h"

#include <QtEndian>

#include <protozero/pbf_writer.hpp>

namespace headroom::test {

void writeImages(const Folder& folder, const QStringList& paths)
{
    for (const QString& path : paths) {
        cv::Mat pixels(20, 40, CV_8U);
        cv::RNG(qHash(path, 0)).fill(pixels, cv::RNG::UNIFORM, 0, 256);
        folder.writeImage(path, pixels);
    }
}

QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QString problemsOf(const Dataset& dataset)
{
    QStringList lines;
    for (const Problem& problem : dataset.problems)
        lines.append(dataset.shortened(problem.file) + ": " + problem.message);
    return lines.join('\n');
}

QStringList interpretationsAt(const QString& data, const QString& assignments)
{
    QStringList interpretations;
    try {
        datasetAt(data, assignments);
    } catch (const AmbiguousDataset& ambiguity) {
        for (const Interpretation& interpretation : ambiguity.interpretations)
            interpretations.append(interpretation.key + '=' + interpretation.value);
    }
    return interpretations;
}

QString refusalOf(const QString& data, const QString& assignments)
{
    return errorOf([&] { datasetAt(data, assignments); });
}

QStringList describeSamples(const Dataset& dataset)
{
    const QStringList& classes = dataset.profile.classes;
    QStringList lines;
    for (const Sample& sample : dataset.samples) {
        QStringList words{dataset.keyOf(sample), nameOf(sample.split),
                          classes.value(sample.annotations.tag())};
        for (const Box& box : sample.annotations.boxes())
            words.append(fill("%1 %2 %3 %4 %5", classes[box.classIndex], box.bounds.left, box.bounds.top,
                              box.bounds.right, box.bounds.bottom));
        for (int index = 0; sample.mask && index < classes.size(); ++index)
            words.append(sample.shows(index) ? fill("%1=%2", classes[index], sample.mask->classPixels[index])
                                             : QString());
        words.removeAll(QString());
        lines.append(words.join(' '));
    }
    return lines;
}

QStringList samplesAt(const Folder& folder, const QString& assignments)
{
    return describeSamples(datasetAt(folder.path(), ("to_train=* " + assignments).trimmed()));
}

Dataset allLabelsAt(const QString& data, const QString& assignments)
{
    return openAllLabels(dataSourceOf(settingsWith(data, assignments)));
}

QByteArray tfRecord(const QByteArray& image, const Boxes& boxes)
{
    std::string example;
    {
        protozero::pbf_writer writer(example);
        protozero::pbf_writer features(writer, 1);
        const auto add = [&](const std::string& name, protozero::pbf_tag_type kind, const auto& write) {
            protozero::pbf_writer entry(features, 1);
            entry.add_string(1, name);
            protozero::pbf_writer feature(entry, 2);
            protozero::pbf_writer list(feature, kind);
            write(list);
        };
        add("image/encoded", 1, [&](protozero::pbf_writer& list) { list.add_bytes(1, image.toStdString()); });
        for (const auto& [name, edge] : {std::pair{"xmin", &Bounds::left},
                                         {"ymin", &Bounds::top},
                                         {"xmax", &Bounds::right},
                                         {"ymax", &Bounds::bottom}}) {
            std::vector<float> values;
            for (const Box& box : boxes)
                values.push_back(box.bounds.*edge);
            add(std::string("image/object/bbox/") + name, 2,
                [&](protozero::pbf_writer& list) { list.add_packed_float(1, values.begin(), values.end()); });
        }
        add("image/object/class/label", 3, [&](protozero::pbf_writer& list) {
            for (const Box& box : boxes)
                list.add_int64(1, box.classIndex);
        });
    }
    const auto checked = [](const QByteArray& bytes) {
        QByteArray sum(4, 0);
        qToLittleEndian(maskedCrc(bytes), sum.data());
        return bytes + sum;
    };
    QByteArray length(8, 0);
    qToLittleEndian<quint64>(example.size(), length.data());
    return checked(length) + checked(QByteArray::fromStdString(example));
}

} // namespace headroom::test
