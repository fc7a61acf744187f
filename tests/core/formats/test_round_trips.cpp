// What must hold for any labels, tried on seeded random ones.

#include "core/annotations/shapes.h"
#include "core/base/text.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/pipeline/augment.h"
#include "tests/support/datasets.h"
#include "tests/support/german_numbers.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QTest>

#include <opencv2/imgproc.hpp>

using namespace headroom;
using namespace headroom::test;

namespace {

struct Scene {
    QString name; // of its image
    cv::Size size;
    Boxes boxes;
};

using Scenes = std::vector<Scene>;

const QStringList& classes()
{
    static const QStringList names{"cat", "big dog", "猫", "a,b;c", "<b>&\"it's\"", "%1", "007"};
    return names;
}

Scenes drawScenes(const Folder& folder, Random random)
{
    const QStringList stems{"Photo 1", "día.2", "画像", "x%2", "a&b"};
    Scenes scenes;
    for (const QString& stem : stems) {
        Scene& scene = scenes.emplace_back(Scene{stem + (random.chance(0.5) ? ".PNG" : ".jpg"),
                                                 {random.between(30, 90), random.between(30, 90)}});
        folder.writeImage(scene.name, cv::Mat::zeros(scene.size, random.chance(0.5) ? CV_8U : CV_8UC3));
        for (int count = random.between(1, 4); count > 0; --count) {
            const auto edge = [&](int low, int high) {
                return static_cast<float>(random.between(4 * low, 4 * high)) / 4;
            };
            scene.boxes.push_back(
                {{edge(0, 10), edge(0, 10), edge(15, scene.size.width), edge(15, scene.size.height)},
                 random.between(0, static_cast<int>(classes().size()) - 1)});
        }
    }
    return scenes;
}

/// Writes files that randomly have a byte order mark, UTF-16 or CRLF.
class Writer {
public:
    Writer(const Folder& folder, Random random) : m_folder(folder), m_random(random) {}

    void text(const QString& name, QString content)
    {
        if (m_random.chance(0.5))
            content.replace("\n", "\r\n");
        const QStringEncoder::Flags flags =
            m_random.chance(0.5) ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default;
        const bool isWide = flags.testFlag(QStringEncoder::Flag::WriteBom) && m_random.chance(0.5);
        m_folder.write(
            name, QStringEncoder(isWide ? QStringEncoder::Utf16LE : QStringEncoder::Utf8, flags)(content));
    }

    void json(const QString& name, const QJsonObject& content)
    {
        text(name, QString::fromUtf8(QJsonDocument(content).toJson()));
    }

    void voc(const Scenes& scenes)
    {
        for (const Scene& scene : scenes) {
            QString xml = "<annotation>\n";
            for (const auto& [bounds, index, score, role] : scene.boxes)
                xml += fill("<object><name>%1</name><bndbox><xmin>%2</xmin><ymin>%3</ymin><xmax>%4</"
                            "xmax><ymax>%5</ymax></bndbox></object>\n",
                            classes()[index].toHtmlEscaped(), bounds.left, bounds.top, bounds.right,
                            bounds.bottom);
            text(stemOf(scene) + ".xml", xml + "</annotation>");
        }
    }

    void cvat(const Scenes& scenes)
    {
        QString xml = "<annotations>\n";
        for (const Scene& scene : scenes) {
            xml += fill("<image name=\"%1\">", scene.name.toHtmlEscaped());
            for (const auto& [bounds, index, score, role] : scene.boxes)
                xml += fill("<box label=\"%1\" xtl='%2' ytl='%3' xbr='%4' ybr='%5'/>\n",
                            classes()[index].toHtmlEscaped(), bounds.left, bounds.top, bounds.right,
                            bounds.bottom);
            xml += "</image>";
        }
        text("annotations.xml", xml + "</annotations>");
    }

    void coco(const Scenes& scenes)
    {
        QJsonArray categories;
        QJsonArray images;
        QJsonArray annotations;
        for (const QString& name : classes())
            categories.append(QJsonObject{{"id", 7 * categories.size()}, {"name", name}});
        for (const Scene& scene : scenes) {
            for (const auto& [bounds, index, score, role] : scene.boxes)
                annotations.prepend(QJsonObject{
                    {"image_id", images.size()},
                    {"category_id", 7 * index},
                    {"bbox", QJsonArray{bounds.left, bounds.top, bounds.width(), bounds.height()}},
                    {"note", QString("]},\\\"").repeated(m_random.between(0, 60'000))}}); // across batches
            images.append(QJsonObject{{"id", images.size()}, {"file_name", scene.name}});
        }
        json("coco.json", {{"categories", categories}, {"images", images}, {"annotations", annotations}});
    }

    void labelMe(const Scenes& scenes)
    {
        for (const Scene& scene : scenes) {
            QJsonArray shapes;
            for (const auto& [bounds, index, score, role] : scene.boxes)
                shapes.append(QJsonObject{{"label", classes()[index]},
                                          {"shape_type", "rectangle"},
                                          {"points", QJsonArray{QJsonArray{bounds.right, bounds.top},
                                                                QJsonArray{bounds.left, bounds.bottom}}}});
            json(stemOf(scene) + ".json", {{"imagePath", scene.name}, {"shapes", shapes}});
        }
    }

    void yolo(const Scenes& scenes)
    {
        text("classes.txt", classes().join('\n'));
        for (const Scene& scene : scenes) {
            QString lines;
            for (const auto& [bounds, index, score, role] :
                 resized(scene.boxes, extentOf(scene.size), {1, 1}))
                lines += fill("%1 %2 %3 %4 %5\n", index, bounds.centreX(), bounds.centreY(), bounds.width(),
                              bounds.height());
            text(stemOf(scene) + ".txt", m_random.chance(0.5) ? lines.replace('.', ',') : lines);
        }
    }

    void table(const Scenes& scenes)
    {
        const bool isGerman = m_random.chance(0.5);
        const int turn = m_random.between(0, 5);
        const auto row = [&](QStringList cells) {
            std::ranges::rotate(cells, cells.begin() + turn);
            return cells.join(isGerman ? ';' : ',') + '\n';
        };
        const auto number = [&](float value) {
            return QString::number(value).replace('.', isGerman ? ',' : '.');
        };
        QString lines = row({"filename", "xmax", "class", "ymin", "xmin", "ymax"});
        for (const Scene& scene : scenes) {
            for (const auto& [bounds, index, score, role] : scene.boxes)
                lines += row({"D:\\old\\" + scene.name, number(bounds.right), csvText(classes()[index]),
                              number(bounds.top), number(bounds.left), number(bounds.bottom)});
        }
        text("labels.csv", lines);
    }

    void records(const Scenes& scenes)
    {
        QString map;
        for (int index = 0; index < classes().size(); ++index)
            map += fill("item {\n  id: %1\n  name: '%2'\n}\n", index + 1,
                        QString(classes()[index]).replace('\'', "\\'"));
        text("label_map.pbtxt", map);
        QByteArray all;
        for (const Scene& scene : scenes) {
            Boxes boxes = resized(scene.boxes, extentOf(scene.size), {1, 1});
            for (Box& box : boxes)
                ++box.classIndex;
            all += tfRecord(readFile(m_folder / scene.name), boxes);
        }
        m_folder.write("all.record", all);
    }

private:
    static QString stemOf(const Scene& scene) { return scene.name.chopped(4); }

    const Folder& m_folder;
    Random m_random;
};

/// The boxes are sorted, and given to a hundredth of a pixel.
QStringList sortedBoxes(const Boxes& boxes, const QStringList& names)
{
    QStringList lines;
    for (const auto& [bounds, index, score, role] : boxes)
        lines.append(fill("%1 %2 %3 %4 %5", names[index], qRound(100 * bounds.left), qRound(100 * bounds.top),
                          qRound(100 * bounds.right), qRound(100 * bounds.bottom)));
    lines.sort();
    return lines;
}

} // namespace

class TestRoundTrips : public QObject {
    Q_OBJECT

private slots:
    void whatIsWrittenIsReadBackUnderAnyLocale()
    {
        const GermanNumbers german;
        for (const auto& [format, write] : {std::pair{"voc", &Writer::voc},
                                            {"cvat", &Writer::cvat},
                                            {"coco", &Writer::coco},
                                            {"labelme", &Writer::labelMe},
                                            {"yolo", &Writer::yolo},
                                            {"box-table", &Writer::table},
                                            {"tfrecord", &Writer::records}}) {
            for (int seed = 0; seed < 12; ++seed) {
                const Folder folder;
                const Scenes scenes = drawScenes(folder, Random(seed));
                Writer writer(folder, Random(seed).fork(format));
                std::invoke(write, writer, scenes);
                const Dataset dataset = datasetAt(folder.path());
                QCOMPARE(dataset.format, format);
                QVERIFY2(dataset.samples.size() == scenes.size(), qPrintable(problemsOf(dataset)));
                for (const Sample& sample : dataset.samples) {
                    const Scene& scene =
                        sample.image.store ? scenes.at(sample.image.frame)
                                           : *std::ranges::find(scenes, dataset.keyOf(sample), &Scene::name);
                    QCOMPARE(sortedBoxes(sample.annotations.boxes(), dataset.profile.classes),
                             sortedBoxes(scene.boxes, classes()));
                }
            }
        }
    }

    void aBitmapSurvivesRunLengthEncoding()
    {
        for (int seed = 0; seed < 20; ++seed) {
            cv::Mat_<uchar> bitmap(3 + seed, 23 - seed);
            cv::RNG(seed + 1).fill(bitmap, cv::RNG::UNIFORM, 0, 2);
            cv::Mat_<int> canvas(30, 30, 0);
            Shape{Shape::runsOf(bitmap, {4, 2})}.paint(canvas, 1);
            QCOMPARE(cv::countNonZero(canvas), cv::countNonZero(bitmap));
            QCOMPARE(cv::norm(cv::Mat_<uchar>(canvas({{4, 2}, bitmap.size()})), bitmap), 0.0);
        }
    }

    void labelsFollowPixelsThroughEveryAugmentation()
    {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const auto maybe = [&](double high) { return random.chance(0.6) ? high : 0; };
            const Augmentation limits{
                static_cast<Flip>(seed % 4), maybe(0.1), maybe(0.3), maybe(180), maybe(0.2), {0}};
            const auto length = [&](int low, int high) {
                return static_cast<float>(random.uniform(low, high));
            };
            const float x = length(46, 54);
            const float y = length(36, 44);
            const Bounds bounds = Bounds::around(x, y, Extent{length(14, 26), length(14, 26)});
            cv::Mat_<int> painted(80, 100, 0);
            Shape{Shape::ellipse(bounds)}.paint(painted, 1);
            const cv::Mat mask = cv::Mat_<uchar>(painted);
            const Example view = augment(
                {mask * 200,
                 {.mask = mask, .instances = {Instance(Box{bounds}), Instance(Pose{{x - 0.5F, y - 0.5F}})}}},
                {random.between(90, 110), random.between(80, 100)}, limits, random);

            double darkest = 0;
            double brightest = 0;
            cv::minMaxLoc(view.image, &darkest, &brightest);
            const cv::Mat bright = view.image > (darkest + brightest) / 2;
            VERIFY_NEAR(cv::countNonZero(bright != (view.labels.mask == 1)), 0,
                        0.06 * cv::countNonZero(bright));
            const Bounds seen = boundsOf(cv::boundingRect(bright));
            for (const auto edge : {&Bounds::left, &Bounds::top, &Bounds::right, &Bounds::bottom})
                VERIFY_NEAR(view.labels.boxes().at(0).bounds.*edge, seen.*edge, 1.5);
            const cv::Moments spot = cv::moments(bright, true);
            VERIFY_NEAR(std::hypot(view.labels.poses()[0][0].x - spot.m10 / spot.m00,
                                   view.labels.poses()[0][0].y - spot.m01 / spot.m00),
                        0.0, 0.5);
        }
    }
};

HEADROOM_SUITE(TestRoundTrips);
#include "test_round_trips.moc"
