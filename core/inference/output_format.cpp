#include "core/inference/output_format.h"

#include "core/base/text.h"

namespace headroom {

std::vector<OutputTraits> outputFormats()
{
    using enum LabelKind;
    return {
        {OutputFormat::Coco, "coco", Tr::tr("COCO results"), {Mask, Boxes, Keypoints, Regions}},
        {OutputFormat::Yolo, "yolo", Tr::tr("YOLO text"), {Mask, Boxes, Keypoints, Regions}},
        {OutputFormat::Voc, "voc", Tr::tr("Pascal VOC XML"), {Boxes}},
        {OutputFormat::Masks, "masks", Tr::tr("Mask PNGs"), {Mask, Regions}, {Mask, Regions}},
        {OutputFormat::Rois, "rois", Tr::tr("ImageJ ROI sets"), {Regions}},
        {OutputFormat::Csv, "csv", Tr::tr("CSV table"), {Tags, Mask, Boxes, Keypoints, Regions}, {Keypoints}},
        {OutputFormat::Drawn,
         "drawn",
         Tr::tr("Pictures or video, drawn on"),
         {Tags, Mask, Boxes, Keypoints, Regions}},
        {OutputFormat::Slp, "slp", Tr::tr("SLEAP file"), {Keypoints}, {}, true},
        {OutputFormat::Mot, "mot", Tr::tr("MOTChallenge text"), {Boxes, Keypoints, Regions}, {}, true},
        {OutputFormat::Trails, "trails", Tr::tr("Video with trails"), {Boxes, Keypoints, Regions}, {}, true}};
}

OutputTraits traitsOf(OutputFormat format)
{
    return outputFormats()[static_cast<std::size_t>(format)];
}

} // namespace headroom
