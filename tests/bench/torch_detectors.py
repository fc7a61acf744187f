"""Headroom's detectors as one would make them with torchvision. Each takes a batch and gives its loss."""

from collections import OrderedDict
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch_networks import normed
from torchvision import models, ops
from torchvision.models.detection import FasterRCNN, faster_rcnn, ssd
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.backbone_utils import resnet_fpn_backbone

RATIOS = (0.5, 1.0, 2.0)


class Detector(nn.Module):
    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, images: Tensor, targets: list[dict[str, Tensor]]) -> Any:
        return sum(self.model(list(images), targets).values())

    def static_parts(self) -> list[nn.Module]:
        """What torch.compile can take. The shapes in matching and sampling depend on the data."""
        return [self.model.backbone, self.model.rpn.head if hasattr(self.model, "rpn") else self.model.head]


def faster_r_cnn(classes: int, side: int) -> Detector:
    backbone = resnet_fpn_backbone(
        backbone_name="resnet18", weights=None, norm_layer=nn.BatchNorm2d, trainable_layers=5
    )
    backbone.out_channels = 128
    backbone.fpn = ops.FeaturePyramidNetwork([64, 128, 256, 512], 128, backbone.fpn.extra_blocks)
    model = FasterRCNN(
        backbone,
        min_size=side,
        rpn_anchor_generator=AnchorGenerator([(24 << level,) for level in range(5)], [RATIOS] * 5),
        rpn_post_nms_top_n_train=512,
        box_head=faster_rcnn.TwoMLPHead(128 * 7 * 7, 512),
        box_predictor=faster_rcnn.FastRCNNPredictor(512, 1 + classes),
        box_batch_size_per_image=128,
    )
    return Detector(model)


class SsdFeatures(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        layers = models.mobilenet_v2().features
        self.stages = nn.ModuleList([layers[:7], layers[7:14], layers[14:18]])
        self.lateral = nn.ModuleList(nn.Conv2d(channels, width, 1) for channels in (32, 96, 320))

    def forward(self, x: Tensor) -> OrderedDict[str, Tensor]:
        maps = []
        for stage, lateral in zip(self.stages, self.lateral):
            x = stage(x)
            maps.append(lateral(x))
        for level in (1, 0):
            maps[level] = maps[level] + functional.interpolate(maps[level + 1], scale_factor=2)
        return OrderedDict((str(level), each) for level, each in enumerate(maps))


class SsdHead(nn.Module):
    def __init__(self, width: int, classes: int) -> None:
        super().__init__()
        self.columns = 1 + classes
        self.towers = nn.ModuleList(
            nn.Sequential(*self.separable(width), *self.separable(width)) for _ in range(3)
        )
        self.logits = nn.ModuleList(nn.Conv2d(width, len(RATIOS) * self.columns, 1) for _ in range(3))
        self.deltas = nn.ModuleList(nn.Conv2d(width, len(RATIOS) * 4, 1) for _ in range(3))

    @staticmethod
    def separable(width: int) -> list[nn.Module]:
        depthwise = nn.Conv2d(width, width, 3, padding=1, groups=width, bias=False)
        return [normed(depthwise), normed(nn.Conv2d(width, width, 1, bias=False))]

    def forward(self, maps: list[Tensor]) -> dict[str, Tensor]:
        maps = [tower(each) for tower, each in zip(self.towers, maps)]

        def by_anchor(layers: nn.ModuleList, columns: int) -> Tensor:
            answers = (layer(each).permute(0, 2, 3, 1) for layer, each in zip(layers, maps))
            return torch.cat([answer.reshape(len(answer), -1, columns) for answer in answers], 1)

        return {
            "cls_logits": by_anchor(self.logits, self.columns),
            "bbox_regression": by_anchor(self.deltas, 4),
        }


def single_shot(classes: int, side: int) -> Detector:
    anchors = AnchorGenerator([(32,), (64,), (128,)], [RATIOS] * 3)
    return Detector(ssd.SSD(SsdFeatures(96), anchors, (side, side), 1 + classes, head=SsdHead(96, classes)))
