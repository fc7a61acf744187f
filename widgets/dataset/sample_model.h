#pragma once

#include "core/data/dataset.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>
#include <QSet>
#include <QThreadPool>

namespace headroom {

/// The samples that pass a filter, or their objects. A thumbnail is made only when a view asks for it.
class SampleModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 96;

    struct Filter {
        std::optional<Split> split;
        std::optional<int> classIndex;
        bool showsObjects = false;
    };

    SampleModel();
    ~SampleModel() override;

    void show(std::shared_ptr<const Dataset> dataset, Filter filter);
    void setShowsLabels(bool showsLabels);
    /// Keeps few thumbnails, to leave the memory to a run.
    void setFrugal(bool isFrugal);

    const Sample& sampleAt(int row) const { return m_dataset->samples[m_rows[row].first]; }
    /// An index in the sample's boxes, or -1 for the whole image.
    int boxAt(int row) const { return m_rows[row].second; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    using Row = std::pair<int, int>; // a sample, and its box

    QPixmap thumbnail(int row);
    void keep(Row shown, const QImage& picture);
    void forgetThumbnails();

    std::shared_ptr<const Dataset> m_dataset;
    std::vector<Row> m_rows; // rising
    bool m_showsLabels = true;

    QPixmap m_blank;
    QCache<Row, QPixmap> m_thumbnails; // The cost is in bytes
    Charge m_charge{Holder::Pictures};
    QSet<Row> m_requested;
    int m_requests = 0;
    int m_generation = 0; // Thumbnails that were asked for in an earlier one are dropped.
    QThreadPool m_thread;
};

} // namespace headroom
