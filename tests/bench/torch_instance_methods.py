"""Trains one U-Net with the outputs of three methods, and scores each decoding: FOLDER STEPS

FOLDER has train/ and val/, each with NAME.png and the label image NAME_masks.png. It prints a JSON object with
TP / (TP + FP + FN) at an IoU of 0.5 for each method, at the best of a few thresholds.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from cellpose import dynamics
from scipy import ndimage
from skimage.segmentation import watershed
from stardist import non_maximum_suppression, polygons_to_label, star_dist
from stardist.matching import matching_dataset
from torch import nn
from torch.nn import functional

sys.path.append(str(Path(__file__).parents[2] / "docs/examples"))
from decode_objects import label_image

RAYS, CROP, BATCH = 16, 128, 8
Array = Any


def read(folder: Path) -> Iterator[tuple[Array, Array]]:
    for mask in sorted(folder.glob("*_masks.png")):
        image = cv2.imread(str(mask).replace("_masks", "")).astype(np.float32) / 255
        yield image, cv2.imread(str(mask), cv2.IMREAD_UNCHANGED).astype(np.int32)


def prepared(image: Array) -> Array:
    return (image - 0.2) * 3


def targets_of(labels: Array) -> Array:
    """[foreground, distance, flow x, flow y, rays...], each as large as the labels."""
    maps = np.zeros((4, *labels.shape), np.float32)
    for index, area in enumerate(ndimage.find_objects(labels)):
        if area is None:
            continue
        own = labels[area] == index + 1
        inside = np.pad(own, 1)
        distance = cv2.distanceTransform(inside.astype(np.uint8), cv2.DIST_L2, 5)
        pixels = np.argwhere(inside)
        centre = tuple(pixels[((pixels - pixels.mean(0)) ** 2).sum(1).argmin()])
        heat = np.zeros(inside.shape)
        for _ in range(sum(own.shape)):
            heat[centre] += 1
            heat = cv2.blur(heat, (3, 3)) * inside
        down, across = np.gradient(heat)
        length = np.hypot(down, across) + 1e-300
        for channel, values in enumerate([inside, distance / distance.max(), across / length, down / length]):
            maps[channel][area][own] = values[1:-1, 1:-1][own]
    return np.concatenate([maps, star_dist(labels, RAYS).transpose(2, 0, 1)])


def example(images: list[tuple[Array, Array]], random: Any) -> tuple[Array, Array]:
    image, labels = images[random.integers(len(images))]
    top, left = (random.integers(side - CROP + 1) for side in labels.shape)
    turns, flip = random.integers(4), random.choice([1, -1])
    image, labels = (np.rot90(a[top : top + CROP, left : left + CROP], turns)[::flip].copy() for a in (image, labels))
    image = image.mean() + (image - image.mean()) * random.uniform(0.7, 1.3)
    return prepared(image * random.uniform(0.7, 1.3)).transpose(2, 0, 1).astype(np.float32), targets_of(labels)


def block(*widths: int) -> Any:
    steps = zip(widths, widths[1:], strict=False)
    return nn.Sequential(
        *(x for a, b in steps for x in (nn.Conv2d(a, b, 3, padding=1, bias=False), nn.BatchNorm2d(b), nn.ReLU()))
    )


class UNet(nn.Module):  # type: ignore[misc]
    def __init__(self, widths: tuple[int, ...] = (16, 32, 64, 128)) -> None:
        super().__init__()
        self.down = nn.ModuleList(block(a, b, b) for a, b in zip((3, *widths), widths, strict=False))
        self.grow = nn.ModuleList(nn.ConvTranspose2d(2 * a, a, 2, 2) for a in widths[:-1])
        self.up = nn.ModuleList(block(2 * a, a, a) for a in widths[:-1])
        self.head = nn.Conv2d(widths[0], 4 + RAYS, 1)

    def forward(self, x: Array) -> Array:
        skips: list[Array] = []
        for level in self.down:
            skips.append(x := level(functional.max_pool2d(x, 2) if skips else x))
        for grow, level, skip in zip(self.grow[::-1], self.up[::-1], skips[-2::-1], strict=True):
            x = level(torch.cat([skip, grow(x)], 1))
        return self.head(x)


def train(images: list[tuple[Array, Array]], steps: int) -> Any:
    random, network = np.random.default_rng(0), UNet().to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(network.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=steps, pct_start=0.05)
    for _ in range(steps):
        examples = [example(images, random) for _ in range(BATCH)]
        pixels, targets = (torch.from_numpy(np.stack(part)) for part in zip(*examples, strict=True))
        with torch.autocast("cpu", torch.bfloat16):
            output = network(pixels.contiguous(memory_format=torch.channels_last))
        output, inside = output.float(), targets[:, :1]
        loss = 2 * functional.binary_cross_entropy_with_logits(output[:, :2], targets[:, :2])
        loss += 4 * (output[:, 2:4] - targets[:, 2:4]).square().mean()
        loss += 0.2 * (targets[:, 1:2] * inside * (10 * output[:, 4:] - targets[:, 4:]).abs()).mean() * 4
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    return network.eval()


def outputs_of(network: Any, image: Array) -> Array:
    height, width = image.shape[:2]
    padded = np.pad(prepared(image), [(0, -height % 8), (0, -width % 8), (0, 0)], "edge").astype(np.float32)
    with torch.no_grad():
        output = network(torch.from_numpy(padded).permute(2, 0, 1)[None])[0, :, :height, :width]
    return torch.cat([output[:2].sigmoid(), output[2:]]).numpy()


def by_flows(maps: Array, threshold: float) -> Array:
    return label_image(maps[0] > 0.5, maps[2:4], threshold)


def by_cellpose(maps: Array, threshold: float) -> Array:
    found = dynamics.compute_masks(5 * maps[[3, 2]], maps[0] - 0.5, flow_threshold=threshold, min_size=0)
    return found.astype(np.int32)


def by_watershed(maps: Array, threshold: float) -> Array:
    return watershed(-maps[1], ndimage.label(maps[1] > threshold)[0], mask=maps[0] > 0.5)


def by_polygons(maps: Array, threshold: float) -> Array:
    rays = np.maximum(10 * maps[4:].transpose(1, 2, 0), 1e-3)
    points, scores, rays = non_maximum_suppression(rays, maps[1], b=0, nms_thresh=0.3, prob_thresh=threshold)
    return polygons_to_label(rays, points, maps[0].shape, prob=scores)


def without_specks(labels: Array) -> Array:
    return labels * (np.bincount(labels.ravel())[labels] >= 12)


folder, steps = Path(sys.argv[1]), int(sys.argv[2])
torch.manual_seed(0)
network = train(list(read(folder / "train")), steps)
images, truth = zip(*read(folder / "val"), strict=True)
outputs = [outputs_of(network, image) for image in images]
METHODS = {
    "flows, joined by their divergence": (by_flows, (0.2, 0.35, 0.5, 0.7, 0.9)),
    "flows, followed as in Cellpose": (by_cellpose, (0, 0.4)),
    "distances with a watershed": (by_watershed, (0.4, 0.5, 0.6, 0.7)),
    "star-convex polygons": (by_polygons, (0.45, 0.6)),
}


def accuracy(decode: Any, threshold: float) -> float:
    found = [without_specks(decode(maps, threshold)) for maps in outputs]
    return float(matching_dataset(truth, found, show_progress=False).accuracy)


print(json.dumps({name: max(accuracy(decode, each) for each in tried) for name, (decode, tried) in METHODS.items()}))
