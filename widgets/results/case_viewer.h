#pragma once

#include "core/review/review.h"
#include "widgets/common/background_job.h"
#include "widgets/dataset/pyramid_item.h"

#include <QWidget>

class QLabel;

namespace headroom {

class ImageView;

/// One sample with its labels, beside the same with the model's answer. The two zoom and move together.
class CaseViewer : public QWidget {
    Q_OBJECT

public:
    CaseViewer();

    /// -1 shows none.
    void showCase(const std::shared_ptr<const Review>& review, int index);
    void setThreshold(int percent);

private:
    void draw();

    std::shared_ptr<const Review> m_review;
    int m_index = -1;
    int m_threshold = 0;
    Review::View m_view;
    Pyramid m_image;
    QLabel* m_truthTitle;
    QLabel* m_foundTitle;
    ImageView* m_truth;
    ImageView* m_found;
    BackgroundJob m_decoding;
};

} // namespace headroom
