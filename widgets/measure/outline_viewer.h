#pragma once

#include "core/measuring/measured_image.h"
#include "widgets/canvas/canvas.h"

namespace headroom {

/// An image of a folder of predictions, with the outlines of some of its objects. They go by their numbers.
class OutlineViewer : public Canvas {
    Q_OBJECT

public:
    OutlineViewer();

    void showImage(const MeasuredImage& image, const DataProfile& profile);
    void showOnly(std::vector<int> numbers);
    /// Frames an object and zooms to it, as soon as its image is there.
    void showChosen(int number);

signals:
    void chosen(int number);
    void failed(const QString& message);

private:
    struct Loaded {
        Pyramid picture;
        std::map<int, Instance> outlines; ///< In the picture's pixels.
        DataProfile profile;
    };

    static Loaded load(const MeasuredImage& image, const DataProfile& profile, const std::stop_token& stop);
    void draw();
    void chooseAt(QPointF place);

    Loaded m_loaded;
    std::vector<int> m_numbers;
    int m_chosen = 0;
    BackgroundJob m_loading;
};

} // namespace headroom
