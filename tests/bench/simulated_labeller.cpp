// Sits in the user's place in the loop of labelling and learning, and takes its corrections from public
// labels. It makes each edit through LabelEditor and each round through `headroom project learn`, as the
// window does.
//
// simulated_labeller DATASET PROJECT suggested|random SEED LABELS... [--run RUN]
//
// LABELS are the counts after which the model learns: of images, outlines or painted pixels. After the last
// it learns only boxes, and then labels the dataset's test images. With a run, nothing is
// learned, and the proposals are that run's. Prints a line of JSON for each.

#include "core/base/random.h"
#include "core/formats/open_dataset.h"
#include "core/io/files.h"
#include "core/labelling/class_edits.h"
#include "core/labelling/label_editor.h"
#include "core/labelling/project_setup.h"
#include "core/labelling/rounds.h"
#include "core/labelling/suggestions.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>

#include <opencv2/imgproc.hpp>

#include <iostream>

namespace headroom {
namespace {

/// A proposal that overlaps its label this much is left as it is, flaws and all.
constexpr double goodBoxIou = 0.7;
constexpr double goodOutlineIou = 0.7;
/// A proposed keypoint within so many pixels is left as it is.
constexpr float goodDistance = 1;

double overlapOf(const Instance& one, const Instance& other)
{
    if (one.region().empty() || iou(one.bounds, other.bounds) == 0)
        return iou(one.bounds, other.bounds);
    const int all = areaOf({one.region().front(), other.region().front()});
    return 1.0 * (areaOf(one.region()) + areaOf(other.region()) - all) / all;
}

/// The key presses and drags that the boxes of one image take.
struct Effort {
    int actions = 0;
    int activeClass = 0;

    void choose(int classIndex) { actions += std::exchange(activeClass, classIndex) != classIndex ? 1 : 0; }
    /// Boxes are drawn class by class, beginning with the one that is active.
    void draw(const std::vector<Instance>& objects)
    {
        std::set<int> classes;
        for (const Instance& object : objects)
            classes.insert(object.classIndex);
        classes.erase(activeClass);
        for (const int each : classes)
            choose(each);
        actions += static_cast<int>(objects.size());
    }
};

class Labeller {
public:
    Labeller(const QString& data, const QString& project, bool followsSuggestions, int seed,
             QStringList runOption)
        : m_truth(openDataset({.data = data, .valFraction = 0.2})), m_followsSuggestions(followsSuggestions),
          m_seed(seed), m_runOption(std::move(runOption)), m_random(seed), m_editor(created(project)),
          m_images(m_editor.project())
    {
    }

    void labelUpTo(std::int64_t wanted)
    {
        // A round has at least five images, so that one of them is for validation.
        const std::int64_t pixelsEach = (wanted - m_labels) / 5;
        const std::vector<ImageId> next = nextImages();
        // A round reaches only some images, and the window asks for the proposals of the others.
        if (!lastRunOf(m_editor.project()).isEmpty()) {
            QStringList options;
            for (const ImageId image : next)
                options << "--image" << m_images.catalogue().keyOf(image);
            call("propose", options);
        }
        for (const ImageId image : next) {
            if (m_labels >= wanted)
                break;
            const Sample& sample = sampleOf(image);
            m_editor.open(image, sample.image.size);
            const Annotations truth = readAnnotations(sample, m_truth.profile, sample.image.size);
            if (labels().isPerPixel)
                paintStrokes(truth.mask, std::min(pixelsEach + 1, wanted - m_labels));
            else if (labels().hasRegions)
                outlineArea(truth.instances, static_cast<std::size_t>(wanted - m_labels));
            else if (labels().classesAreKeypoints)
                placePoints(truth.instances.front());
            else
                drawBoxes(truth.instances);
            ++m_labelledImages;
        }
    }

    /// Returns the seconds until the proposals are there.
    double learn()
    {
        QElapsedTimer timer;
        timer.start();
        if (m_runOption.isEmpty())
            call("learn", {"seed=" + QString::number(m_seed)});
        else
            call("propose", m_runOption);
        return static_cast<double>(timer.elapsed()) / 1000;
    }

    /// The efforts are those since the last call.
    QJsonObject report()
    {
        return {{"labels", jsonInteger(m_labels)},
                {"images", m_labelledImages},
                {"accepted", m_accepted},
                {"actions", std::exchange(m_helped.actions, 0)},
                {"actions_alone", std::exchange(m_alone.actions, 0)}};
    }

    /// Counts the actions for the dataset's test images, which are no part of the project until now.
    void labelTestImages()
    {
        QStringList options = m_runOption;
        NewSources sources;
        for (const int index : m_truth.indicesIn(Split::Test)) {
            sources.paths.append(m_truth.samples[index].image.path);
            options << "--image" << sources.paths.last();
        }
        addSources(m_editor.project(), sources, {}, ignoreWarning);
        call("propose", options);
        const ProjectImages all(m_editor.project());
        for (const int index : m_truth.indicesIn(Split::Test)) {
            const Sample& sample = m_truth.samples[index];
            m_editor.open(all.find(sample.image.path), sample.image.size);
            drawBoxes(sample.annotations.instances);
        }
    }

    bool drawsBoxes() const { return labels().hasBoxes() && !labels().hasRegions; }

private:
    LabelTraits labels() const { return traitsOf(m_truth.profile.labelKind); }

    void call(const QString& command, const QStringList& options)
    {
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/headroom",
                      QStringList{"project", command, m_editor.project().folder()} + options);
        process.waitForFinished(-1);
        if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
            throw Error(process.readAllStandardError());
    }

    /// A project over copies of the images alone. Each seed withholds another tenth of them, so that
    /// suggestions are not the same three times.
    QString created(const QString& project)
    {
        const QString folder = project + "-images";
        makeFolder(folder);
        for (const Sample& sample : m_truth.samples) {
            const bool isWithheld = m_random.chance(0.1);
            if (sample.split != Split::Test && !isWithheld)
                QFile::copy(sample.image.path, folder + '/' + QFileInfo(sample.image.path).fileName());
        }
        const QStringList& classes = m_truth.profile.classes;
        createProject({project,
                       {{folder}, {}, true},
                       m_truth.profile.labelKind,
                       classes.mid(labels().firstForegroundClass())},
                      {}, ignoreWarning);
        if (labels().isPerPixel) {
            LabelProject made(project);
            renameClass(made, "background", classes.first());
        }
        return project;
    }

    const Sample& sampleOf(ImageId image) const
    {
        const QString name = '/' + m_images.catalogue().fileOf(image).name;
        return *std::ranges::find_if(m_truth.samples,
                                     [&](const Sample& each) { return each.image.path.endsWith(name); });
    }

    /// At random, every fifth image is one for validation too, so both ways have as many to train on.
    std::vector<ImageId> nextImages()
    {
        const int plenty = labels().classesAreKeypoints ? 30 : 20; // for one round
        std::vector<ImageId> next;
        std::vector<ImageId> pool = candidatesIn(m_images.catalogue(), m_editor.project().statuses());
        for (const LabelSuggestion& suggestion : suggestImages(m_editor.project(), m_images, plenty, {})) {
            const auto splitOf = [&](ImageId image) { return m_images.catalogue().splitOf(image); };
            const Random order = m_random.fork(m_labelledImages);
            const auto drawn = std::ranges::min_element(pool, {}, [&](ImageId image) {
                return std::pair(splitOf(image) != splitOf(suggestion.image), order.fork(image.file).bits());
            });
            next.push_back(m_followsSuggestions ? suggestion.image : *drawn);
            pool.erase(drawn);
        }
        return next;
    }

    void placePoints(const Instance& truth)
    {
        Instance animal = truth;
        if (m_editor.proposals().instances.empty()) {
            m_editor.add(animal);
        } else {
            const Pose proposed = m_editor.proposals().instances.front().keypoints();
            for (std::size_t index = 0; index < proposed.size(); ++index) {
                if (proposed[index].distanceTo(truth.keypoints()[index]) <= goodDistance) {
                    animal.edit().keypoints[index] = proposed[index];
                    ++m_accepted;
                }
            }
            m_editor.accept(0, animal);
        }
        m_editor.complete();
        ++m_labels;
    }

    /// Judges the proposals that touch `area`, and returns the objects that are left to draw.
    std::vector<Instance> judge(std::vector<Instance> objects, cv::Rect area, double goodIou)
    {
        std::vector<Instance> toDraw;
        for (int index = 0; index < std::ssize(m_editor.proposals().instances);) {
            const Instance proposed = m_editor.proposals().instances[index];
            if (!proposed.bounds.within(boundsOf(area)).hasArea()) {
                ++index;
                continue;
            }
            const auto overlap = [&](const Instance& each) { return overlapOf(each, proposed); };
            const auto best = std::ranges::max_element(objects, {}, overlap);
            if (best == objects.end() || overlap(*best) < 0.4) {
                m_editor.reject(index);
                ++m_helped.actions;
                continue;
            }
            if (overlap(*best) >= goodIou && best->classIndex == proposed.classIndex) {
                m_editor.accept(
                    index); // This takes no action of its own, since Enter accepts all that are left.
                ++m_accepted;
            } else {
                m_editor.reject(index); // Nor does this, since a label hides the proposal that it lies on.
                toDraw.push_back(*best);
            }
            objects.erase(best);
        }
        toDraw.insert(toDraw.end(), objects.begin(), objects.end());
        return toDraw;
    }

    void drawBoxes(const std::vector<Instance>& truth)
    {
        const std::vector<Instance> toDraw = judge(truth, {{}, m_editor.size()}, goodBoxIou);
        for (const Instance& object : toDraw)
            m_editor.add(object);
        m_editor.complete();
        m_helped.draw(toDraw);
        m_alone.draw(truth);
        // Enter completes an image and goes to the next, with or without proposals.
        ++m_helped.actions;
        ++m_alone.actions;
        ++m_labels;
    }

    /// Completes a square around one object, as large as it can be with about twenty.
    void outlineArea(const std::vector<Instance>& truth, std::size_t budget)
    {
        const std::size_t most = std::min<std::size_t>(budget, 20);
        const Bounds middle = truth[m_random.between(0, static_cast<int>(truth.size()) - 1)].bounds;
        const auto touching = [&](cv::Rect area) {
            std::vector<Instance> objects = truth;
            std::erase_if(
                objects, [&](const Instance& each) { return !each.bounds.within(boundsOf(area)).hasArea(); });
            return objects;
        };
        const cv::Rect whole({}, m_editor.size());
        cv::Rect area(cvFloor(middle.centreX()), cvFloor(middle.centreY()), 1, 1);
        for (cv::Rect grown = area; area != whole && touching(grown).size() <= most;
             grown = (grown - cv::Point(2, 2) + cv::Size(4, 4)) & whole)
            area = grown;
        for (const Instance& object : judge(touching(area), area, goodOutlineIou)) {
            m_editor.add(object);
            ++m_labels;
        }
        m_editor.complete(area);
    }

    /// Paints strokes of 3 by up to 40 pixels that stay within one class, the classes in turn. Half of them
    /// begin where the proposal is wrong, if there is one.
    void paintStrokes(const cv::Mat_<uchar>& truth, std::int64_t pixels)
    {
        constexpr float radius = 1.5F;
        constexpr int length = 40;
        const cv::Mat proposed = m_editor.proposals().mask.clone();
        const auto painted = [&] {
            return cv::countNonZero(m_editor.labels().annotations.mask != ignoredPixel);
        };
        for (int stroke = 0; painted() + 3 * length <= pixels; ++stroke) {
            const int value = stroke % static_cast<int>(m_truth.profile.classes.size());
            cv::Mat_<uchar> inner;
            cv::erode(truth == value, inner, cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}));
            const bool corrects = !proposed.empty() && m_random.chance(0.5);
            std::vector<cv::Point> starts;
            cv::findNonZero(corrects ? cv::Mat(inner & (proposed != value)) : inner, starts);
            if (starts.empty())
                continue;
            cv::Point2f place =
                cv::Point2f(starts[m_random.between(0, static_cast<int>(starts.size()) - 1)]) +
                cv::Point2f(0.5, 0.5);
            double heading = m_random.uniform(0, 2 * CV_PI);
            for (int step = 0; step < length; ++step) {
                for (const double turn : {0.0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.6, -1.6}) {
                    const cv::Point2f next =
                        place + cv::Point2f(cv::Point2d(std::cos(heading + turn), std::sin(heading + turn)));
                    const cv::Point pixel(cvFloor(next.x), cvFloor(next.y));
                    if (cv::Rect({}, inner.size()).contains(pixel) && inner(pixel) != 0) {
                        m_editor.paint(std::exchange(place, next), next, radius, value);
                        heading += turn;
                        break;
                    }
                }
            }
            m_editor.finishStroke();
        }
        m_labels += pixels;
    }

    Dataset m_truth;
    bool m_followsSuggestions;
    int m_seed;
    QStringList m_runOption;
    Random m_random;
    LabelEditor m_editor;
    ProjectImages m_images;
    std::int64_t m_labels = 0;
    int m_labelledImages = 0;
    int m_accepted = 0;
    Effort m_helped;
    Effort m_alone;
};

void run(QStringList words)
{
    const QStringList runOption = words.contains("--run") ? words.last(2) : QStringList();
    words.resize(words.size() - runOption.size());
    Labeller labeller(words.at(0), words.at(1), words.at(2) == "suggested", words.at(3).toInt(), runOption);
    for (qsizetype index = 4; index < words.size(); ++index) {
        labeller.labelUpTo(words[index].toLongLong());
        QJsonObject line = labeller.report();
        if (index + 1 < words.size() || labeller.drawsBoxes())
            line["seconds"] = labeller.learn();
        std::cout << jsonLine(line).toStdString() << std::flush;
    }
    if (labeller.drawsBoxes()) {
        labeller.labelTestImages();
        std::cout << jsonLine(labeller.report()).toStdString();
    }
}

} // namespace
} // namespace headroom

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    headroom::run(QCoreApplication::arguments().mid(1));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
