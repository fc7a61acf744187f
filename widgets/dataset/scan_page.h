#pragma once

#include "widgets/dataset/sample_model.h"
#include "widgets/project.h"

#include <QWidget>

namespace headroom {

/// While a dataset is read: its progress, a way to cancel, and the first images that were found.
class ScanPage : public QWidget {
    Q_OBJECT
public:
    explicit ScanPage(Project& project);

private:
    SampleModel m_samples;
};

} // namespace headroom
