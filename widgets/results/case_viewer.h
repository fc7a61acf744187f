#pragma once

#include "core/review/review.h"
#include "widgets/canvas/pyramid_item.h"
#include "widgets/common/background_job.h"

#include <QWidget>

class QLabel;

namespace headroom {

class Canvas;

/// A sample's ground truth beside the model's prediction, in two views that zoom and pan together.
class CaseViewer : public QWidget {
    Q_OBJECT

public:
    CaseViewer();

    /// An `index` of -1 clears the views.
    void showCase(const std::shared_ptr<const Review>& review, int index);
    void setThreshold(int percent);
    Canvas& canvas() const { return *m_canvas; }

private:
    void draw();

    std::shared_ptr<const Review> m_review;
    int m_index = -1;
    int m_threshold = 0;
    Review::View m_view;
    Pyramid m_image;
    QLabel* m_groundTruthTitle;
    QLabel* m_predictionTitle;
    QLabel* m_legend;
    Canvas* m_canvas;
    BackgroundJob m_decoding;
};

} // namespace headroom
