#include "widgets/results/predict_panel.h"

#include "core/base/text.h"
#include "core/inference/folder_inputs.h"
#include "core/inference/inference.h"
#include "core/io/files.h"
#include "core/media/frames/video.h"
#include "core/tasks/pose/pose_settings.h"
#include "widgets/camera/camera_dialog.h"
#include "widgets/common/cards.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/results/model_bar.h"
#include "widgets/results/scrubber.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileInfo>
#include <QSpinBox>
#include <QStackedWidget>
#include <QUrl>
namespace headroom {

namespace {

Message::Action openingOf(const QString& folder)
{
    return {PredictPanel::tr("Open the folder"),
            [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }};
}

Message messageFor(const PredictionSummary& summary, const QString& folder)
{
    QString text =
        fill(PredictPanel::tr("Predictions: %1, in %2."), formatCount(summary.predictions), folder);
    for (const Problem& problem : summary.problems)
        text += fill("\n%1: %2", problem.file, problem.message);
    return {summary.problems.empty() ? Message::Severity::Success : Message::Severity::Warning,
            text,
            {},
            {openingOf(folder)}};
}

} // namespace

PredictPanel::PredictPanel(const ModelBar& model, Feedback& feedback)
    : m_model(model), m_feedback(feedback), m_pages(new QStackedWidget),
      m_guidance(new EmptyState("file-video-camera", {})), m_scrubber(new Scrubber),
      m_title(lineLabel({}, Type::Heading)), m_previews(new QComboBox), m_tracks(new QCheckBox(tr("Track"))),
      m_animals(new QSpinBox), m_predict(primaryButton(tr("Predict all…"))),
      m_predicting(feedback, Activity::Kind::Lasting)
{
    connect(m_guidance->addButton(tr("Open an image or video…")), &QPushButton::clicked, this,
            &PredictPanel::browseForFile);
    connect(m_guidance->addButton(tr("Open a folder…")), &QPushButton::clicked, this,
            &PredictPanel::browseForFolder);
    QPushButton* const useCamera = m_guidance->addButton(tr("Use a camera…"));
    useCamera->setObjectName("predictLive");
    connect(useCamera, &QPushButton::clicked, this, &PredictPanel::chooseCamera);
    auto* const view = new QWidget;
    auto* const columns = new QHBoxLayout(view);
    columns->setContentsMargins({});
    columns->setSpacing(spacing::wide);
    columns->addWidget(m_scrubber, 1);
    columns->addWidget(createSidebar());
    m_pages->addWidget(m_guidance);
    m_pages->addWidget(view);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, spacing::normal, 0, 0);
    layout->addWidget(m_pages);

    const auto closeWith = [this](const QString& message) {
        open({});
        m_feedback.fail(message, Message::Topic::Results);
    };
    connect(&model, &ModelBar::changed, this, &PredictPanel::refresh);
    // The thresholds move while another tab is shown, and the model is loaded only once afterwards.
    connect(&model, &ModelBar::thresholdsChanged, this, [this] { m_isStale = true; });
    connect(m_previews, &QComboBox::activated, this, &PredictPanel::refresh);
    connect(m_predict, &QPushButton::clicked, this, &PredictPanel::predictAll);
    connect(m_scrubber, &Scrubber::failed, this, closeWith);
    connect(&m_listing, &BackgroundJob::failed, this, closeWith);
    connect(&m_predicting, &Activity::failed, this,
            [this](const QString& message) { m_feedback.fail(message); });
    connect(&m_predicting, &Activity::cancelled, this, [this] {
        const QString text = m_camera ? fill(tr("The camera's predictions are in %1."), m_output)
                                      : fill(tr("Predicting is cancelled. The predictions so far are in %1."),
                                             m_output + "/incomplete");
        m_feedback.post({Message::Severity::Info, text, {}, {openingOf(m_output)}});
    });
    connect(&m_predicting, &Activity::runningChanged, this, [this] {
        refresh();
        emit predictingChanged(m_predicting.isRunning());
    });
    refresh();
}

void PredictPanel::open(const QString& path)
{
    m_feedback.withdraw(Message::Topic::Results);
    m_listing.cancel();
    m_input = path;
    m_camera = CameraAddress::parse(path);
    m_title->setText(m_camera ? m_camera->name() : QFileInfo(path).fileName());
    m_previews->clear();
    // Several animals in a video are nearly always to be followed.
    const std::optional<ModelBar::Chosen> chosen = m_model.chosen();
    m_tracks->setChecked(chosen && findsSeveralAnimals(chosen->recipe.settings) && isVideoFile(path));
    if (QFileInfo(path).isDir())
        listPreviews();
    else if (!path.isEmpty())
        m_previews->addItem(m_title->text(), path);
    refresh();
}

bool PredictPanel::event(QEvent* event)
{
    // A camera is on only while its picture can be seen.
    if ((m_camera || m_isStale) && (event->type() == QEvent::Show || event->type() == QEvent::Hide))
        QMetaObject::invokeMethod(this, &PredictPanel::refresh, Qt::QueuedConnection);
    return QWidget::event(event);
}

QWidget* PredictPanel::createSidebar()
{
    m_predict->setObjectName("predictAll");
    m_previews->setObjectName("previewChoice");
    m_previews->setAccessibleName(tr("Video to show"));
    m_previews->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QToolButton* const openFile = iconButton("file-video-camera", tr("Open an image or video…"));
    QToolButton* const openFolder = iconButton("folder-open", tr("Open a folder…"));
    QToolButton* const openCamera = iconButton("camera", tr("Use a camera…"));
    connect(openCamera, &QToolButton::clicked, this, &PredictPanel::chooseCamera);
    connect(openFile, &QToolButton::clicked, this, &PredictPanel::browseForFile);
    connect(openFolder, &QToolButton::clicked, this, &PredictPanel::browseForFolder);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* const heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(m_title, 1);
    heading->addWidget(openFile);
    heading->addWidget(openFolder);
    heading->addWidget(openCamera);

    auto* const card = new Card;
    auto* const layout = new QVBoxLayout(card);
    layout->setSpacing(spacing::tight); // With six formats, it must still fit a small screen.
    layout->addLayout(heading);
    layout->addWidget(m_previews);
    layout->addLayout(createTrackingRow());
    layout->addWidget(hintLabel(tr("Besides the list of predictions, write:")));
    for (const OutputTraits& each : outputFormats()) {
        if (each.needsTracks) // The Tracks tab writes those, after the corrections.
            continue;
        layout->addWidget(m_formats[each.format] = new QCheckBox(each.title));
        m_formats[each.format]->setObjectName(each.name);
        m_formats[each.format]->hide(); // until a model says which suit it
    }
    layout->addWidget(m_predict);
    layout->addStretch();
    return card;
}

QLayout* PredictPanel::createTrackingRow()
{
    m_tracks->setObjectName("track");
    m_tracks->setToolTip(tr("Follows each animal or object through a video, or through numbered images."));
    m_animals->setObjectName("animals");
    m_animals->setAccessibleName(tr("Number of animals"));
    m_animals->setToolTip(
        tr("If all animals stay in the arena, their number lets Headroom join their tracks over any gap."));
    m_animals->setRange(0, 100'000);
    m_animals->setSpecialValueText(tr("any number"));
    m_animals->setEnabled(false);
    connect(m_tracks, &QCheckBox::toggled, m_animals, &QWidget::setEnabled);
    auto* const row = new QHBoxLayout;
    row->addWidget(m_tracks);
    row->addWidget(m_animals, 1);
    return row;
}

void PredictPanel::listPreviews()
{
    m_listing.start([this, folder = m_input](const BackgroundJob::Context& job) {
        const Listing listing = listInputs(folder, {job.stop});
        job.post([this, folder, images = listing.images.size(),
                  videos = listing.othersWithSuffix(videoSuffixes())] {
            if (images > 0 || videos.isEmpty())
                m_previews->addItem(fill(tr("Images (%1)"), formatCount(images)), folder);
            for (const QString& video : videos)
                m_previews->addItem(video, folder + '/' + video);
            refresh();
        });
    });
}

void PredictPanel::refresh()
{
    m_isStale = false;
    const std::optional<ModelBar::Chosen> chosen = m_model.chosen();
    const bool isPredicting = m_predicting.isRunning();
    const bool showsInput = chosen && m_previews->count() > 0;
    m_guidance->setText(
        tr("Try it on new images"),
        chosen ? tr("Open an image, a video or a folder of them, or "
                    "drop one here, to see the model's predictions. A camera gives live answers.")
               : m_model.obstacle());
    m_pages->setCurrentIndex(showsInput || isPredicting ? 1 : 0);
    m_pages->widget(1)->setEnabled(!isPredicting);
    const QString action = m_camera ? tr("Record predictions…") : tr("Predict all…");
    m_predict->setText(isPredicting ? tr("Predicting; see the sidebar") : action);
    m_previews->setVisible(m_previews->count() > 1);
    // One model at a time is in memory.
    if (!chosen || !showsInput || isPredicting || (m_camera && !isVisible())) {
        m_scrubber->close(isPredicting ? Scrubber::Picture::Keep : Scrubber::Picture::Clear);
        return;
    }
    const DataProfile& profile = chosen->recipe.profile;
    m_scrubber->open(chosen->model, profile, m_previews->currentData().toString());
    m_tracks->setVisible(chosen->recipe.labels().hasInstances);
    m_animals->setVisible(chosen->recipe.labels().hasInstances);
    for (const auto& [format, option] : m_formats) {
        const OutputTraits each = traitsOf(format);
        QCheckBox& box = *option;
        box.setVisible(each.suits(profile.labelKind));
        box.setEnabled(!each.isAlwaysWrittenFor(profile.labelKind));
        box.setChecked(each.suits(profile.labelKind) && (box.isChecked() || !box.isEnabled()));
    }
}

void PredictPanel::browseForFile()
{
    const QString filter = fill("%1 (*.jpg *.jpeg *.png *.tif *.tiff *.bmp *.webp *.%2 *.h5);;%3 (*)",
                                tr("Images and videos"), videoSuffixes().join(" *."), tr("All files"));
    if (const QString path = askForFile(this, tr("Open an image or video"), DialogFor::Input, filter);
        !path.isEmpty())
        open(path);
}

void PredictPanel::browseForFolder()
{
    if (const QString path = askForFolder(this, tr("Open a folder of images or videos"), DialogFor::Input);
        !path.isEmpty())
        open(path);
}

void PredictPanel::chooseCamera()
{
    if (const QString address = askForCamera(this); !address.isEmpty())
        open(address);
}

PredictionRequest PredictPanel::requestFor(const Recipe& recipe) const
{
    PredictionRequest request{m_camera ? m_camera->name() : m_input, {}, m_scrubber->scoreThreshold()};
    if (recipe.labels().hasRegions && !m_scrubber->isThresholdMoved())
        request.scoreThreshold.reset(); // No preview may have told the slider the model's threshold yet.
    if (recipe.labels().classesAreKeypoints)
        request.scoreThreshold.reset(); // The slider only hides keypoints, and must not drop whole animals.
    if (m_camera)
        request.live = {*m_camera};
    for (const auto& [format, box] : m_formats) {
        if (box->isChecked())
            request.formats.insert(format);
    }
    if (recipe.labels().hasInstances && m_tracks->isChecked())
        request.tracking = {m_animals->value() > 0 ? std::optional(m_animals->value()) : std::nullopt};
    return request;
}

void PredictPanel::predictAll()
try {
    const QString parent = askForOutputFolder(this, tr("Where should the predictions go?"));
    const std::optional<ModelBar::Chosen> chosen = m_model.chosen();
    if (parent.isEmpty() || !chosen)
        return;
    PredictionRequest request = requestFor(chosen->recipe);
    // A new prediction takes the first free name, and an unfinished one goes on under its own.
    const QString preferred =
        parent + '/' + (m_camera ? "camera" : QFileInfo(m_input).completeBaseName()) + "-predictions";
    request.outputFolder = preferred;
    for (int number = 2; QFileInfo::exists(request.outputFolder) && !canResume(chosen->model, request);
         ++number)
        request.outputFolder = fill("%1-%2", preferred, number);
    m_output = request.outputFolder;
    const bool isVideo = QFileInfo(m_input).isFile() && !isImageFile(m_input);
    const bool hasTracks = request.tracking || (isVideo && chosen->recipe.labels().classesAreKeypoints &&
                                                !findsSeveralAnimals(chosen->recipe.settings));
    m_predicting.start(
        fill(tr("Predicting %1"), m_title->text()),
        [this, model = chosen->model, request, hasTracks](const ProgressMonitor& monitor, const Warn& warn) {
            return [this, folder = request.outputFolder, hasTracks,
                    message =
                        messageFor(predict(warningTo(warn, model), request, monitor), request.outputFolder)] {
                m_feedback.post(message);
                emit predicted(folder, hasTracks);
            };
        });
} catch (const InputError& error) {
    m_feedback.fail(messageOf(error));
}

} // namespace headroom
