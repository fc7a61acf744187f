"""Generated animals whose true places are known: their paths, their predictions and their videos."""

import json
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from imageio_ffmpeg import get_ffmpeg_exe
from PIL import Image, ImageDraw

KEYPOINTS = ["head", "thorax", "tail"]


def wander(animals: int, size: tuple[int, int], length: float, seed: int, turning: float = 0.1) -> Iterator[Any]:
    """Endless poses [animals, 3, 2] of look-alikes that turn at random, and away from the walls.

    An animal moves about a tenth of its length in a frame, and `turning` is the deviation of its turn in radians.
    """
    random = np.random.default_rng(seed)
    extent = np.array(size)
    places = random.uniform(length, extent - length, (animals, 2))
    angles, paces = random.uniform(0, 2 * np.pi, animals), np.zeros(animals)
    while True:
        inwards = np.arctan2(*(extent / 2 - places).T[::-1])
        is_at_wall = ((places < 1.5 * length) | (places > extent - 1.5 * length)).any(axis=1)
        angles += random.normal(0, turning, animals) + 0.3 * is_at_wall * np.sin(inwards - angles)
        paces = 0.95 * paces + random.normal(0, 0.1, animals)
        directions = np.c_[np.cos(angles), np.sin(angles)]
        places = (places + directions * (length / 10 * np.exp(paces))[:, None]).clip(length / 2, extent - length / 2)
        yield places[:, None] + directions[:, None] * (length * np.array([0.5, 0, -0.5]))[:, None]


def are_apart(poses: Any, distance: float) -> Any:
    """For each animal, whether no other's thorax is this near to its own."""
    distances = np.linalg.norm(poses[:, None, 1] - poses[None, :, 1], axis=2)
    return (distances < distance).sum(axis=1) == 1


def write_lines(path: Path, lines: Iterable[dict[str, Any]]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        file.writelines(json.dumps(line) + "\n" for line in lines)
    return path


def draw(poses: Any, size: tuple[int, int], seed: int) -> Image.Image:
    """Insects with a dark head on a noisy ground. They are drawn enlarged, so that they lie between pixels."""
    picture = Image.new("L", (2 * size[0], 2 * size[1]), 190)
    pen = ImageDraw.Draw(picture)
    for head, thorax, tail in 2 * (poses + 0.5):
        length = np.linalg.norm(head - tail)
        pen.line([*head, *tail], 110, round(length / 8))
        for (x, y), share, grey in (tail, 0.08, 140), (thorax, 0.16, 80), (head, 0.11, 20):
            pen.ellipse([x - share * length, y - share * length, x + share * length - 1, y + share * length - 1], grey)
    noise = np.random.default_rng(seed).normal(0, 4, size[::-1])
    return Image.fromarray((np.asarray(picture.reduce(2)) + noise).clip(0, 255).astype(np.uint8))


def write_dataset(folder: Path, frames: Iterable[Any], size: tuple[int, int], margin: float = 0) -> Path:
    """COCO keypoints. Animals within `margin` of the edge are drawn, but have no labels."""
    folder.mkdir(parents=True)
    images, labels = [], []
    for index, poses in enumerate(frames):
        draw(poses, size, index).save(folder / f"{index}.png", compress_level=1)
        images.append({"id": index, "file_name": f"{index}.png", "width": size[0], "height": size[1]})
        for pose in poses[((poses[:, 1] >= margin) & (poses[:, 1] <= np.array(size) - margin)).all(axis=1)]:
            labels.append(coco_label(pose, index, len(labels) + 1))
    categories = [{"id": 1, "name": "insect", "keypoints": KEYPOINTS, "skeleton": [[1, 2], [2, 3]]}]
    (folder / "labels.json").write_text(json.dumps({"images": images, "annotations": labels, "categories": categories}))
    return folder


def coco_label(pose: Any, image: int, number: int) -> dict[str, Any]:
    """Its area is the one that Headroom's OKS uses."""
    is_placed = ~np.isnan(pose[:, :1])
    corner, sides = np.nanmin(pose, axis=0), np.nanmax(pose, axis=0) - np.nanmin(pose, axis=0)
    return {
        "id": number,
        "image_id": image,
        "category_id": 1,
        "iscrowd": 0,
        "keypoints": np.c_[np.nan_to_num(pose), 2 * is_placed].ravel().tolist(),
        "num_keypoints": int(is_placed.sum()),
        "bbox": [*corner, *sides],
        "area": np.maximum(sides, 32).prod(),
    }


def write_video(path: Path, frames: Iterable[Any], size: tuple[int, int], timing: str = "N/30") -> Path:
    """`timing` is FFmpeg's expression for the time of frame N, in seconds."""
    source = f"-f rawvideo -pix_fmt gray -s {size[0]}x{size[1]} -i -"
    codec = "-fps_mode passthrough -enc_time_base 1/90000 -c:v libx264 -preset ultrafast -crf 16 -pix_fmt yuv420p"
    command = [get_ffmpeg_exe(), "-v", "error", "-y", *source.split(), "-vf", f"settb=1/90000,setpts=({timing})/TB"]
    pixels = b"".join(draw(poses, size, index).tobytes() for index, poses in enumerate(frames))
    subprocess.run([*command, *codec.split(), str(path)], input=pixels, check=True)
    return path
