#include "widgets/tracks/track_viewer.h"

#include "core/base/error.h"
#include "core/datasets/drawing.h"
#include "widgets/canvas/timeline_bar.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>

namespace headroom {

namespace {

/// Outlines are not proposed, since the tracks have only their boxes.
EditRequest editRequestFor(const PredictedFrame& frame, const NamedSkeleton& skeleton, cv::Size size)
{
    EditRequest::Predicted predicted{.size = size, .classes = skeleton.keypoints};
    for (const Detection& each : frame.detections) {
        if (each.kind == Detection::Kind::Pose) {
            predicted.labels.instances.emplace_back(each.pose);
        } else if (each.kind == Detection::Kind::Box && each.isConfident()) {
            if (!predicted.classes.contains(each.className))
                predicted.classes.append(each.className);
            const auto classIndex = static_cast<int>(predicted.classes.indexOf(each.className));
            predicted.labels.instances.emplace_back(Box{each.bounds, classIndex, each.score});
        }
    }
    return {frame.path, static_cast<int>(frame.frame), {}, predicted};
}

} // namespace

TrackViewer::TrackViewer() : m_layer(new TrackLayer), m_bar(new TimelineBar("tracks-"))
{
    view().setObjectName("trackView");
    view().scene()->addItem(m_layer);
    view().viewport()->installEventFilter(this);
    m_bar->setIsVideo(true);
    addTool(m_bar, 1);
    connect(m_bar, &TimelineBar::frameRequested, this, &TrackViewer::load);
    connect(&m_loading, &BackgroundJob::failed, this, [this](const QString& reason) {
        m_pictures.reset();
        offerToEdit({});
        m_blank = blankPicture();
        load();
        emit videoMissing(reason);
    });
}

void TrackViewer::open(std::shared_ptr<const Proofreading> proofreading)
{
    m_layer->edit() = {NamedSkeleton::ofFolder(proofreading->folder())};
    m_proofreading = std::move(proofreading);
    m_pictures = std::make_shared<FramePictures>();
    offerToEdit({});
    m_shownRow = 0;
    m_bar->pause();
    m_bar->rewind();
    m_bar->setFrameShown(m_proofreading->rowCount(), m_proofreading->rowsPerSecond());
    load();
}

int TrackViewer::row() const
{
    return m_bar->frame();
}

void TrackViewer::goTo(int row)
{
    m_bar->goTo(row);
}

void TrackViewer::load()
try {
    if (!m_proofreading)
        return;
    emit rowChanged(row());
    if (!m_pictures) {
        showPicture(m_blank, row());
        return;
    }
    m_loading.start([this, pictures = m_pictures, frame = m_proofreading->read(row()),
                     row = row()](const BackgroundJob::Context& job) {
        job.post([this, picture = Pyramid(pictures->of(frame, {job.stop})), frame, row] {
            showPicture(picture, row);
            offerToEdit(editRequestFor(frame, m_layer->content().skeleton,
                                       {picture.size().width(), picture.size().height()}));
        });
    });
} catch (const InputError& error) {
    emit failed(messageOf(error));
}

void TrackViewer::showPicture(const Pyramid& picture, int row)
{
    setLayers({picture}, {});
    m_shownRow = row;
    showAnimals(m_chosen);
    m_bar->setFrameShown(m_proofreading->rowCount(), m_proofreading->rowsPerSecond());
}

Pyramid TrackViewer::blankPicture() const
{
    constexpr float maxSide = 16384;
    QSize size(64, 64);
    for (const auto& [track, sightings] : m_proofreading->tracks()) {
        for (const Sighting& each : sightings)
            size = size.expandedTo({qRound(std::min(each.centre.x + each.size, maxSide)),
                                    qRound(std::min(each.centre.y + each.size, maxSide))});
    }
    QImage blank(size, QImage::Format_Grayscale8);
    blank.fill(Qt::black);
    return blank;
}

void TrackViewer::showAnimals(QList<int> chosen)
try {
    m_chosen = std::move(chosen);
    if (!m_proofreading)
        return;
    std::vector<DrawnAnimal> animals;
    for (const Detection& detection : m_proofreading->read(m_shownRow).detections) {
        const auto track = m_proofreading->tracks().find(detection.track);
        if (track == m_proofreading->tracks().end()) // The file has been replaced since it was opened.
            continue;
        QPolygonF trail;
        for (auto each =
                 std::ranges::upper_bound(track->second, m_shownRow - trailLength, {}, &Sighting::row);
             each != track->second.end() && each->row <= m_shownRow; ++each)
            trail.append({each->centre.x, each->centre.y});
        animals.push_back(
            {detection, m_proofreading->nameOf(detection.track), trail, m_chosen.contains(detection.track)});
    }
    m_layer->edit().animals = std::move(animals);
} catch (const InputError& error) {
    emit failed(messageOf(error));
}

/// A click on an animal chooses it. A drag moves the picture.
bool TrackViewer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonRelease)
        return false;
    const QPoint position = static_cast<QMouseEvent*>(event)->pos();
    const std::vector<DrawnAnimal>& animals = m_layer->content().animals;
    if (event->type() == QEvent::MouseButtonPress) {
        m_pressedAt = position;
    } else if ((position - m_pressedAt).manhattanLength() < QApplication::startDragDistance() &&
               !animals.empty()) {
        const auto distanceTo = [place = view().mapToScene(position)](const DrawnAnimal& each) {
            return std::hypot(each.detection.centre.x - place.x(), each.detection.centre.y - place.y());
        };
        const DrawnAnimal nearest = std::ranges::min(animals, {}, distanceTo);
        if (distanceTo(nearest) < nearest.detection.size() / 2 + spacing::wide / view().transform().m11())
            emit trackClicked(nearest.detection.track);
    }
    return false;
}

} // namespace headroom
