#pragma once

#include "core/annotations/label_kind.h"

#include <QString>

#include <algorithm>
#include <optional>
#include <vector>

namespace headroom {

/// The formats in which predictions can be written, in addition to predictions.jsonl.
enum class OutputFormat : std::uint8_t { Coco, Yolo, Voc, Masks, Rois, Csv, Drawn, Slp, Mot, Trails };

struct OutputTraits {
    OutputFormat format;
    QString name; ///< The format's name on the command line and in JSON.
    QString title;
    std::vector<LabelKind> holds;
    std::vector<LabelKind> alwaysFor;
    bool needsTracks = false;

    bool isAlwaysWrittenFor(LabelKind labels) const { return std::ranges::count(alwaysFor, labels) > 0; }
    bool suits(LabelKind labels) const { return std::ranges::count(holds, labels) > 0; }
};

std::vector<OutputTraits> outputFormats();
OutputTraits traitsOf(OutputFormat format);

} // namespace headroom
