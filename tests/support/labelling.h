#pragma once

#include "tests/support/projects.h"
#include "tests/support/workbench.h"
#include "widgets/canvas/image_view.h"
#include "widgets/labelling/editor_view.h"

#include <QApplication>
#include <QTest>

namespace headroom::test {

/// The real window, with a user's hand on the label editor. Places are in the image's pixels.
struct LabelBench : Workbench {
    LabelController& labels() const { return find<EditorView>().context().labels(); }
    const LabelEditor& editor() const { return *labels().editor(); }
    ImageView& view() const { return find<ImageView>("editorView"); }
    bool isIdle() const { return labels().images() && !labels().isReading(); }

    /// Without `image`, it waits for the one that the window chooses.
    void awaitImage(ImageId image = {}) const
    {
        if (image.isValid() && QTest::qWaitFor([&] { return labels().images() != nullptr; }, 60'000))
            labels().show(image);
        if (!QTest::qWaitFor([&] { return labels().showsWantedImage(); }, 60'000))
            qFatal("No image was opened: %s", qPrintable(messages()));
    }

    /// Unlike QTest's functions, it keeps fractions of a pixel.
    void sendMouse(QEvent::Type type, QPointF place, Qt::MouseButton button = Qt::NoButton) const
    {
        const QPointF local = view().viewportTransform().map(place);
        QMouseEvent event(type, local, view().viewport()->mapToGlobal(local),
                          type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
        QApplication::sendEvent(view().viewport(), &event);
    }

    void hover(QPointF place) const { sendMouse(QEvent::MouseMove, place); }
    /// One place is a click.
    void drag(const QList<QPointF>& path, Qt::MouseButton button = Qt::LeftButton) const
    {
        sendMouse(QEvent::MouseButtonPress, path.first(), button);
        for (const QPointF& place : path.sliced(1))
            sendMouse(QEvent::MouseMove, place, button);
        sendMouse(QEvent::MouseButtonRelease, path.last(), button);
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        activateWindow(); // Shortcuts work only there.
        QVERIFY(QTest::qWaitForWindowActive(this));
        QTest::keyClick(this, key, modifiers);
    }
};

} // namespace headroom::test
