"""Datasets of numbered objects, as label images beside their pictures."""

from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage


def save_pair(folder: Path, name: str, picture: Image.Image, labels: Any) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    picture.save(folder / f"{name}.png")
    Image.fromarray(labels.astype(np.uint16)).save(folder / f"{name}_masks.png")


def split_nuclei(source: Path, folder: Path) -> Path:
    """The Data Science Bowl's nuclei, with every fifth image by name in val/ and the others in train/."""
    for index, sample in enumerate(sorted(path for path in source.iterdir() if path.is_dir())):
        picture = Image.open(next(sample.glob("images/*.png"))).convert("RGB")
        labels = np.zeros(picture.size[::-1], np.uint16)
        for number, mask in enumerate(sorted(sample.glob("masks/*.png")), 1):
            labels[np.array(Image.open(mask).convert("L")) > 0] = number
        save_pair(folder / ("val" if index % 5 == 4 else "train"), sample.name, picture, labels)
    return folder


def make_worms(folder: Path, side: int = 192) -> Path:
    """Long, bent and ring-shaped objects that touch, each with a darker rim."""
    random = np.random.default_rng(0)
    for index in range(60):
        labels, pixels = np.zeros((side, side), int), np.full((side, side), 40.0)
        for _ in range(60):
            length, turn = random.integers(15, 110), random.uniform(-0.06, 0.06)
            angles = random.uniform(0, 6.3) + np.cumsum(turn + random.normal(0, 0.04, length))
            line = random.uniform(0, side, 2) + np.cumsum(np.c_[np.cos(angles), np.sin(angles)], 0)
            canvas = Image.new("1", (side, side))
            radius = random.uniform(3, 6)
            for x, y in line:
                ImageDraw.Draw(canvas).ellipse([x - radius, y - radius, x + radius, y + radius], 1)
            own = np.array(canvas) & (labels == 0)
            if own.sum() >= max(0.85 * np.sum(canvas), 60) and ndimage.label(own)[1] == 1:
                labels[own] = labels.max() + 1
                pixels[own] = random.uniform(110, 200) * np.minimum(ndimage.distance_transform_edt(own)[own] / 2, 1)
        pixels = ndimage.gaussian_filter(pixels, 0.8) + random.normal(0, 10, pixels.shape)
        picture = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
        save_pair(folder / ("val" if index % 5 == 4 else "train"), str(index), picture, labels)
    return folder


def discs(side: int, spacing: int, seed: int) -> tuple[Any, Any]:
    """A picture and its label image. Each square of `spacing` pixels has a disc, or two that touch."""
    random = np.random.default_rng(seed)
    labels, pixels = np.zeros((side, side), np.int32), random.integers(20, 40, (side, side), np.uint8)
    ys, xs = np.mgrid[:spacing, :spacing]
    count = 0
    for top in range(0, side - spacing + 1, spacing):
        for left in range(0, side - spacing + 1, spacing):
            cell = np.s_[top : top + spacing, left : left + spacing]
            radius, angle = random.uniform(0.12, 0.2) * min(spacing, 70), random.uniform(0, 6.3)
            centre = random.uniform(2 * radius + 1, spacing - 2 * radius - 1, 2)
            for sign in [1, -1][: random.integers(1, 3)]:
                y, x = centre + sign * 0.85 * radius * np.array([np.sin(angle), np.cos(angle)])
                depth = radius - np.hypot(ys - y, xs - x)
                labels[cell][depth > 0] = count = count + 1
                brightness = random.uniform(110, 200) * np.minimum(0.4 + depth[depth > 0] / 5, 1)
                pixels[cell][depth > 0] = brightness + random.integers(20, 40, len(brightness))
    return pixels, labels


def make_discs(folder: Path, side: int, spacing: int) -> Path:
    for index in range(20):
        pixels, labels = discs(side, spacing, index)
        save_pair(folder, str(index), Image.fromarray(pixels), labels)
    return folder
