#include "core/inference/output_format.h"

#include "core/base/text.h"

namespace headroom {

std::vector<OutputTraits> outputFormats()
{
    using enum TaskKind;
    return {{OutputFormat::Coco, "coco", Tr::tr("COCO results"), {Segment, Detect, Pose}},
            {OutputFormat::Yolo, "yolo", Tr::tr("YOLO text"), {Segment, Detect, Pose}},
            {OutputFormat::Voc, "voc", Tr::tr("Pascal VOC XML"), {Detect}},
            {OutputFormat::Masks, "masks", Tr::tr("Mask PNGs"), {Segment}, Segment},
            {OutputFormat::Csv, "csv", Tr::tr("CSV table"), {Classify, Segment, Detect, Pose}, Pose},
            {OutputFormat::Drawn,
             "drawn",
             Tr::tr("With the predictions drawn in"),
             {Classify, Segment, Detect, Pose}}};
}

OutputTraits traitsOf(OutputFormat format)
{
    return outputFormats()[static_cast<std::size_t>(format)];
}

} // namespace headroom
