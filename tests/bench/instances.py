"""How well task=instances counts and outlines with no setting but the time, and what a very large image takes."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import objects
import tifffile
from harness import Bench, given, heading, mib, row
from instance_checks import labels_in, matched_ious, scores_of


def run_python(bench: Bench, script: str, *words: object) -> bytes:
    python = given(bench.pytorch, "pytorch")
    command = [str(word) for word in (python, "-B", Path(__file__).with_name(script), *words)]
    return subprocess.run(command, capture_output=True, check=True).stdout


def split_nuclei(bench: Bench) -> Path:
    return objects.split_nuclei(given(bench.nuclei, "nuclei"), bench.scratch / "nuclei")


def nuclei(bench: Bench) -> bool:
    """Every fifth image is kept from training, and from the fitting of the thresholds."""
    data, found = split_nuclei(bench), bench.scratch / "found"
    masks = sorted(data.glob("val/*_masks.png"))
    heading("Tool", "Seed", "Seconds", "TP / (TP + FP + FN)", "Panoptic quality", "Median count error")

    def report(tool: str, seed: int, seconds: float, scores: dict[str, float]) -> list[float]:
        figures = [scores[key] for key in ("object_accuracy", "panoptic_quality", "miscount")]
        row(tool, seed, f"{seconds:.0f}", f"{figures[0]:.3f}", f"{figures[1]:.3f}", f"{figures[2]:.1%}")
        return figures

    own, rival = [], []
    for seed in bench.seeds:
        seconds = bench.train(data / "train", f"time=10min seed={seed}").seconds
        scores = bench.call("evaluate", bench.scratch / "run", f"data={data / 'val'}").fields["metrics"]
        own.append(report("Headroom", seed, seconds, scores))
        if bench.pytorch:
            run_python(bench, "torch_instance_rivals.py", "cellpose", data, 600, seed, found)
            pairs = [(labels_in(mask), labels_in(found / mask.name.replace("_masks", ""))) for mask in masks]
            rival.append(report("Cellpose 3", seed, 600, scores_of(pairs))[0])
    accuracy, _, miscount = np.mean(own, axis=0)
    return bool(accuracy >= max([0.8, *rival]) and miscount <= 0.03)


def potholes(bench: Bench) -> bool:
    data = given(bench.potholes, "potholes")
    copy = shutil.copytree(data, bench.scratch / "potholes")  # Ultralytics writes its caches there.
    (copy / "data.yaml").write_text(f"path: {copy}\ntrain: images/train\nval: images/val\nnames: [Pothole]\n")
    heading("Seed", "Seconds", "Mask mAP50", "YOLO11n-seg")
    met = True
    for seed in bench.seeds:
        seconds = bench.train(data, f"time=20min seed={seed}").seconds
        own = bench.call("evaluate", bench.scratch / "run", "--checkpoint", "last").fields["metrics"]["mask_map50"]
        rival = 0.0
        if bench.pytorch:
            run_python(bench, "torch_instance_rivals.py", "yolo", copy, 1200, seed, bench.scratch / "yolo")
            rival = json.loads((bench.scratch / "yolo/score.json").read_text())
        row(seed, f"{seconds:.0f}", f"{own:.3f}", f"{rival:.3f}" if bench.pytorch else "")
        met &= own > rival
    return met


def methods(bench: Bench) -> bool:
    cases = (split_nuclei(bench), 700), (objects.make_worms(bench.scratch / "worms"), 150)
    scores = [json.loads(run_python(bench, "torch_instance_methods.py", *case)) for case in cases]
    heading("Method", "Nuclei", "Worms")
    for name in scores[0]:
        row(name, *(f"{each[name]:.3f}" for each in scores))
    return True


def write_slide(path: Path, side: int) -> int:
    """Writes a tiled TIFF of discs, which lie across the seams of any grid, and returns their number."""
    patches = [objects.discs(1001, 77, 1000 + seed) for seed in range(7)]
    repeats = -(-side // 1001)
    choice = np.random.default_rng(0).integers(len(patches), size=(repeats, repeats))

    def tiles() -> Iterator[Any]:
        for top in range(0, side, 256):
            rows = choice[top // 1001 : top // 1001 + 2]
            band = np.block([[patches[index][0] for index in each] for each in rows])[top % 1001 :][:256]
            yield from (band[: side - top, left : min(left + 256, side)] for left in range(0, side, 256))

    tifffile.imwrite(path, tiles(), shape=(side, side), dtype=np.uint8, tile=(256, 256))
    parts = (patches[index][1][: side - 1001 * y, : side - 1001 * x] for (y, x), index in np.ndenumerate(choice))
    return sum(np.count_nonzero(np.bincount(part.ravel())[1:]) for part in parts)


def large_images(bench: Bench) -> bool:
    run, output, slide = (bench.scratch / name for name in ("run", "slide", "slide.tif"))
    bench.train(objects.make_discs(bench.scratch / "slides", 308, 77), "time=1min")
    heading("Side", "Objects", "Counted", "Peak", "Seconds", "Seconds per million pixels")
    met = True
    for side in 5000, 10000, 20000:
        count = write_slide(slide, side)
        shutil.rmtree(output, ignore_errors=True)
        measured = bench.measure("predict", run, slide, "--out", output, "--write", "csv", "memory=1GiB")
        counted = sum(1 for _ in (output / "predictions.csv").open()) - 1
        pace = measured.seconds / side**2 * 1e6
        row(side, f"{count:,}", f"{counted:,}", mib(measured.peak), f"{measured.seconds:.0f}", f"{pace:.2f}")
        met &= measured.peak <= 2**30 and abs(counted / count - 1) <= 0.005

    write_slide(slide, 3000)
    for name, overrides in ("whole", ["tile=0"]), ("tiled", []):
        bench.call("predict", run, slide, "--out", bench.scratch / name, *overrides)
    ious, *counts = matched_ious(*(labels_in(bench.scratch / name / "masks/slide.png") for name in ("whole", "tiled")))
    same = (ious >= 0.9).sum() / max(counts)
    print(f"\nBy region and whole, {same:.2%} of {max(counts):,} objects are the same, at an IoU of 0.9.")
    return bool(met and same >= 0.99)
