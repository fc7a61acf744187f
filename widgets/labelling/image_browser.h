#pragma once

#include "widgets/labelling/image_list_model.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace headroom {

class ThumbnailGrid;

/// The lists of a label project's images, and the way from one image to the next.
class ImageBrowser : public QWidget {
    Q_OBJECT

public:
    explicit ImageBrowser(LabelController& labels);

    int cellWidth() const;
    /// The chosen thumbnails, or else the open image.
    std::vector<ImageId> chosen() const;
    /// Why the open image is listed, or an empty string.
    QString reasonForOpenImage() const;
    /// Goes to the image after the chosen ones, or to the one before.
    void step(int direction);

private:
    enum class List : std::uint8_t { Suggested, All, InPart, Labelled, ProbablyWrong, Conflicts };

    List list() const;
    std::vector<ImageListModel::Row> rowsOf(List list) const;
    void refill();
    void takeSuggestions();
    void markOpenImage();
    void showCounts();

    LabelController& m_labels;
    ImageListModel m_model;
    QComboBox* m_lists;
    ThumbnailGrid* m_grid;
    QLabel* m_empty;
    bool m_awaitsSuggestions = true; // Whether the first of the next suggestions is to be opened.
};

} // namespace headroom
