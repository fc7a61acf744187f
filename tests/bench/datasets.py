"""Whether large datasets open quickly and in little memory, and whether outlines become pycocotools' masks."""

import json
import math
import os
import random
import subprocess
from pathlib import Path
from typing import Any

from harness import MIB, Bench, Word, heading, mib, row
from scenes import scenes
from shapes import write_png


def timed(bench: Bench, *command: Word) -> tuple[dict[str, Any], float, int]:
    """Returns the command's JSON, its seconds and its peak resident bytes."""
    timing = bench.scratch / "time"
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(bench.scratch)}
    words = ["/usr/bin/time", "-qo", timing, "-f", "%M %e", *command]
    output = subprocess.run(list(map(str, words)), capture_output=True, check=True, env=environment).stdout
    kibibytes, seconds = timing.read_text().split()
    return json.loads(output), float(seconds), int(kibibytes) * 1024


def write_images(folder: Path, names: list[str]) -> None:
    """The images are 64×48 pixels of noise. Equal file sizes are the worst case for finding duplicates."""
    rng = random.Random(0)
    for name in names:
        write_png(folder / name, (64, 48), [rng.randbytes(64) for _ in range(48)])


def classes(bench: Bench, images: int) -> Path:
    folder = bench.scratch / f"classes-{images}"
    write_images(folder, [f"class {index % 10}/{index}.png" for index in range(images)])
    return folder


def outline(rng: random.Random, x: float, y: float, radius: float) -> list[float]:
    angles = sorted(rng.uniform(0, math.tau) for _ in range(24))
    return [round(v, 2) for a in angles for v in (x + radius * math.cos(a), y + radius * math.sin(a))]


def coco(bench: Bench, images: int) -> Path:
    """Ten annotations an image, each with a polygon of 24 corners, as large as COCO's own."""
    folder = bench.scratch / f"coco-{images}"
    write_images(folder, [f"images/{index}.png" for index in range(images)])
    rng = random.Random(0)
    outlines = [json.dumps([outline(rng, 30, 24, 20)]) for _ in range(100)]
    head = {
        "images": [{"id": n, "file_name": f"{n}.png", "width": 64, "height": 48} for n in range(images)],
        "categories": [{"id": n, "name": f"class {n}"} for n in range(80)],
    }
    with (folder / "instances.json").open("w") as file:
        file.write(json.dumps(head)[:-1] + ', "annotations": [')
        for n in range(10 * images):
            box = [round(rng.uniform(4, 24), 2) for _ in range(4)]
            file.write(
                f'{"," if n else ""}{{"segmentation": {outlines[n % 100]}, "area": 702.1, "iscrowd": 0, '
                f'"image_id": {rng.randrange(images)}, "bbox": {box}, "category_id": {n % 80}, "id": {n}}}'
            )
        file.write("]}")
    return folder


def scale(bench: Bench) -> bool:
    folders = [make(bench, images) for make in (classes, coco) for images in (10_000, 100_000)]
    os.sync()  # or the disk would be busy with them
    heading("`inspect`", "Label file", "Time", "Peak")
    figures = [timed(bench, bench.program, "inspect", folder, "--json")[1:] for folder in folders]
    for folder, (seconds, peak) in zip(folders, figures):
        labels = sum(file.stat().st_size for file in folder.glob("*.json"))
        row(folder.name, mib(labels) if labels else "", f"{seconds:.1f} s", mib(peak))
    met = figures[3][0] <= 10 and figures[3][1] <= 1024 * MIB
    met &= all(large <= 12 * small for n in (0, 2) for small, large in zip(figures[n], figures[n + 1]))

    print()
    heading("Window", "First thumbnail", "Whole dataset", "Longest stall", "Slowest frame of a zoom", "Peak")
    for folder in [*folders, scenes(bench.scratch / "photographs", (4900, 3600), [12] * 8, (200, 900))]:
        times, _, peak = timed(bench, bench.program.with_name("browser_speed"), folder)
        cells = (f"{times[name]:,} ms" for name in ("first_ms", "whole_ms", "stall_ms", "zoom_ms"))
        row(folder.name, *cells, mib(peak))
        met &= times["first_ms"] <= 1000 and times["stall_ms"] < 100
        met &= peak <= 500 * MIB or folder not in folders  # That target is for many images, not large ones.
    return met


def outlines(bench: Bench) -> bool:
    import numpy as np
    from pycocotools import mask as masks

    folder, rng = bench.scratch / "outlines", random.Random(0)
    forms = ["polygon", "compressed", "uncompressed"] * 10
    annotations, areas = [], []
    for index, form in enumerate(forms):
        write_png(folder / f"{index}.png", (300, 200), [bytes([index] * 300)] * 200)
        corners = outline(rng, rng.uniform(0, 300), rng.uniform(50, 150), rng.uniform(30, 90))
        [encoded] = masks.frPyObjects([corners], 200, 300)
        flat = masks.decode(encoded).flatten("F")
        counts = np.diff(np.flatnonzero(np.diff(flat, prepend=0, append=2)), prepend=0).tolist()
        segmentation = {
            "polygon": [corners],
            "compressed": {"size": [200, 300], "counts": encoded["counts"].decode()},
            "uncompressed": {"size": [200, 300], "counts": counts},
        }[form]
        annotations.append({"image_id": index, "category_id": 1, "segmentation": segmentation})
        areas.append(int(masks.area(encoded)))
    images = [{"id": index, "file_name": f"{index}.png"} for index in range(len(forms))]
    labels = {"images": images, "annotations": annotations, "categories": [{"id": 1, "name": "blob"}]}
    (folder / "labels.json").write_text(json.dumps(labels))

    samples = bench.call("inspect", folder, "task=segment", "--samples").fields["samples"]
    heading("Form", "Largest difference in area")
    met = len(samples) == len(forms)
    for first, allowed in enumerate((0.01, 0, 0)):
        pairs = zip(samples[first::3], areas[first::3])
        worst = max(abs(sample["pixels"]["blob"] / area - 1) for sample, area in pairs)
        row(forms[first], f"{worst:.2%}")
        met &= worst <= allowed
    return met
