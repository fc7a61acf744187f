#pragma once

#include "core/base/text.h"
#include "core/datasets/dataset.h"
#include "core/io/files.h"
#include "core/samples/synthetic_mouse.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonArray>

#include <opencv2/imgproc.hpp>

namespace headroom::test {

/// A DeepLabCut project of 40 frames of 64×48 pixels. It is made once.
inline QString tinyPoses()
{
    static const Folder folder;
    if (QDir(folder.path()).isEmpty())
        generatePoses(folder.path(), 40, 48);
    return folder.path();
}

/// A COCO dataset of 30 frames of 96×80 pixels. Each has two or three animals, with a bright "head" and a
/// grey "tail". It is made once.
inline QString tinyHerds()
{
    static const Folder folder;
    if (!QDir(folder.path()).isEmpty())
        return folder.path();
    cv::RNG random(1);
    QJsonArray images;
    QJsonArray labels;
    for (int index = 0; index < 30; ++index) {
        cv::Mat pixels(80, 96, CV_8U, cv::Scalar(20));
        for (int animal = 0; animal < 2 + index % 2; ++animal) {
            const cv::Point centre(18 + 30 * animal + random.uniform(-3, 4), random.uniform(16, 64));
            const double angle = random.uniform(0.0, 6.3);
            const cv::Point half(cvRound(11 * std::cos(angle)), cvRound(11 * std::sin(angle)));
            const cv::Point head = centre + half;
            const cv::Point tail = centre - half;
            cv::line(pixels, head, tail, 90, 3);
            cv::circle(pixels, head, 3, 255, cv::FILLED);
            cv::circle(pixels, tail, 2, 150, cv::FILLED);
            labels.append(QJsonObject{{"id", labels.size() + 1},
                                      {"image_id", index},
                                      {"category_id", 1},
                                      {"keypoints", QJsonArray{head.x, head.y, 2, tail.x, tail.y, 2}}});
        }
        folder.writeImage(fill("%1.png", index), pixels);
        images.append(
            QJsonObject{{"id", index}, {"file_name", fill("%1.png", index)}, {"width", 96}, {"height", 80}});
    }
    const QJsonObject category{{"id", 1}, {"name", "animal"}, {"keypoints", QJsonArray{"head", "tail"}}};
    folder.write(
        "labels.json",
        jsonLine({{"images", images}, {"annotations", labels}, {"categories", QJsonArray{category}}}));
    return folder.path();
}

/// One of the files that tests/data/make_pose_files.py has written.
inline QString poseFile(const QString& name)
{
    return HEADROOM_SOURCE "/tests/data/pose/" + name;
}

/// "1,2 - (3,4) | 5,6 - -" for two animals, of which the first has a hidden point.
inline QString describe(const Poses& poses)
{
    QStringList animals;
    for (const Pose& pose : poses) {
        QStringList points;
        for (const Keypoint& point : pose)
            points.append(point.isPlaced() ? fill(point.isHidden ? "(%1,%2)" : "%1,%2", point.x, point.y)
                                           : "-");
        animals.append(points.join(' '));
    }
    return animals.join(" | ");
}

} // namespace headroom::test
