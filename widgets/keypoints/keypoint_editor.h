#pragma once

#include "widgets/forecaster.h"

#include <QWidget>

class QLabel;

namespace headroom {

class MirrorTable;
class PictureGrid;

/// The confidence maps that sigma makes of a real sample, beside the mirror pairs.
class KeypointEditor : public QWidget {
    Q_OBJECT
public:
    KeypointEditor(Project& project, const Forecaster& forecaster);

private:
    void refresh();

    Project& m_project;
    const Forecaster& m_forecaster;
    int m_choice = 0; // of the sample
    QLabel* m_sigma;
    QLabel* m_mirroring;
    PictureGrid* m_pictures;
    MirrorTable* m_pairs;
    BackgroundJob m_job;
};

} // namespace headroom
