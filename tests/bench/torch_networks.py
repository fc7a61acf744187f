"""Headroom's networks and losses as one would write them in PyTorch. Each gives the loss of a batch."""

import torch
from torch import Tensor, nn
from torch.nn import functional


class Block(nn.Sequential):
    """The unit of activation checkpointing."""


def normed(layer: nn.Conv2d | nn.ConvTranspose2d) -> nn.Sequential:
    return nn.Sequential(layer, nn.BatchNorm2d(layer.out_channels), nn.ReLU(inplace=True))


def convolutions(before: int, after: int, count: int = 2) -> nn.Sequential:
    widths = [before] + [after] * (count - 1)
    return Block(*(normed(nn.Conv2d(width, after, 3, padding=1, bias=False)) for width in widths))


class ConvNet(nn.Module):
    def __init__(self, classes: int) -> None:
        super().__init__()
        layers: list[nn.Module] = [convolutions(3, 32)]
        for width in (32, 64, 128):
            layers += [nn.MaxPool2d(2), convolutions(width, 2 * width)]
        self.layers = nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(256, classes))

    def forward(self, images: Tensor, labels: Tensor) -> Tensor:
        return functional.cross_entropy(self.layers(images), labels)


class UNet(nn.Module):
    def __init__(self, filters: int) -> None:
        super().__init__()
        widths = [filters << level for level in range(5)]
        self.down = nn.ModuleList(map(convolutions, [1, *widths], widths))
        self.grow = nn.ModuleList(nn.ConvTranspose2d(2 * width, width, 2, 2) for width in widths[-2::-1])
        self.up = nn.ModuleList(convolutions(2 * width, width) for width in widths[-2::-1])
        self.head = nn.Conv2d(filters, 1, 1)

    def forward(self, x: Tensor, masks: Tensor) -> Tensor:
        skips = []
        for block in self.down[:-1]:
            skips.append(block(x))
            x = functional.max_pool2d(skips[-1], 2)
        x = self.down[-1](x)
        for grow, block in zip(self.grow, self.up):
            x = block(torch.cat([skips.pop(), grow(x)], 1))
        logits: Tensor = self.head(x).flatten(1)
        truth = masks.flatten(1).float()
        found = logits.sigmoid()
        dice: Tensor = (2 * (found * truth).sum(1) + 1) / (found.sum(1) + truth.sum(1) + 1)
        return functional.binary_cross_entropy_with_logits(logits, truth) + (1 - dice).mean()


class Leap(nn.Module):
    def __init__(self, filters: int, keypoints: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            convolutions(1, filters, 3),
            nn.MaxPool2d(2),
            convolutions(filters, 2 * filters, 3),
            nn.MaxPool2d(2),
            convolutions(2 * filters, 4 * filters, 3),
            normed(nn.ConvTranspose2d(4 * filters, 2 * filters, 3, 2, 1, 1, bias=False)),
            convolutions(2 * filters, 2 * filters),
            nn.ConvTranspose2d(2 * filters, keypoints, 3, 2, 1, 1),
        )

    def forward(self, images: Tensor, points: Tensor) -> Tensor:
        """`points` is [N, K, 2]."""
        logits: Tensor = self.layers(images)
        across, down = (
            (-((torch.arange(length, device=points.device) - points[..., axis, None]) ** 2) / 4)
            .clamp_min(-40)
            .softmax(2)
            for axis, length in enumerate((logits.size(3), logits.size(2)))
        )
        truth: Tensor = down[..., None] * across[..., None, :]
        return -(logits.flatten(2).log_softmax(2) * truth.flatten(2)).sum(2).mean()
