"""Planned against measured durations, and the fit of the rates that the plan uses."""

import itertools
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import herds
from fine_tuning import few_leaves
from harness import FASHION_MNIST, Bench, Skipped, given, heading, read_lines, row

# The rates in core/planning/speed.cpp are fitted to these.
FITTED = """
digits model=mlp batch=32
digits model=mlp batch=2
digits model=mlp filters=1024 depth=3 batch=16
digits model=mlp filters=128 batch=512
digits model=convnet filters=8 batch=8
digits model=convnet filters=4 batch=64 norm=group
digits model=convnet filters=20 batch=32 norm=none
leaves model=mlp filters=1 resolution=native
all-leaves model=mlp labels=predominant_stress
leaves model=convnet
leaves model=convnet filters=64 resolution=32 batch=64
leaves model=convnet filters=12 resolution=128 norm=group batch=8
leaves model=convnet filters=6 resolution=256 batch=4
leaves model=resnet resolution=256x128 batch=16
leaves model=resnet resolution=64 batch=4
leaves model=resnet resolution=128 batch=2
leaves backbone=resnet50 resolution=128x96 batch=8
leaves backbone=mobilenet resolution=256x128 batch=16
leaves backbone=mobilenet resolution=64 batch=4
leaves backbone=mobilenet resolution=160 batch=8 freeze_norm=on
leaves backbone=convnext-tiny resolution=256x128 batch=8 frozen_stages=2
leaves backbone=convnext-tiny resolution=128x64 batch=8
leaves backbone=dinov2-small resolution=224x112 batch=4
leaves backbone=dinov2-small resolution=322x154 batch=8 freeze=on views=0
slices model=unet filters=8 resolution=256 batch=4
slices model=unet filters=6 resolution=320 batch=2
slices model=unet filters=2 resolution=256
slices model=unet filters=16 tile=128
slices model=unet filters=12 tile=64 batch=4 val_fraction=0.05
slices model=unet filters=40 resolution=96 batch=4
slices model=unet filters=48 tile=96 batch=4 val_fraction=0.05
slices model=unet filters=16 resolution=128 norm=none recompute=on
slices model=unet filters=32 resolution=128 norm=group batch=2
slices model=backbone-unet tile=128 val_fraction=0.05
slices model=backbone-unet resolution=256 batch=4
slices backbone=mobilenet resolution=224 batch=4
cells model=ssd resolution=288
cells model=ssd resolution=96 batch=2
cells model=ssd resolution=160 backbone=resnet18 weights=none
cells model=faster-rcnn resolution=192 freeze_norm=off
cells model=faster-rcnn resolution=96 rois=32
cells model=faster-rcnn resolution=128 rois=384 filters=64 weights=none
mouse model=hourglass tile=160
mouse model=hourglass resolution=240 filters=16 stacks=2
mouse model=hourglass resolution=320 filters=6 batch=2
mouse model=hourglass resolution=128 filters=64 map_loss=mse
mouse model=leap resolution=128 filters=16
mouse model=leap resolution=96 filters=12 batch=2
mouse model=backbone-pose resolution=192
nuclei model=backbone-flow-unet crop=96 val_fraction=0.05
nuclei model=flow-unet filters=8 crop=160 val_fraction=0.05
nuclei model=flow-unet filters=4 resolution=100% crop=256 batch=4 val_fraction=0.1
potholes model=backbone-flow-unet resolution=192 batch=4
herd model=centernet
herd model=centernet filters=16 crop=160 copy_paste=0
herd model=centernet filters=8 copy_paste=1 batch=16
"""

# These took no part in the fit.
CHECKED = """
digits model=mlp filters=512 depth=2 batch=128
digits model=mlp batch=4 optimizer=sgd
digits model=convnet filters=16
digits model=convnet filters=24 batch=16 norm=group
leaves model=convnet filters=48 resolution=48
leaves model=resnet resolution=192x96 batch=8 weights=none
leaves model=resnet resolution=160 batch=8 freeze_norm=on
leaves backbone=resnet50 resolution=192x96 batch=4 frozen_stages=3
leaves backbone=mobilenet resolution=96 batch=32
leaves backbone=convnext-tiny resolution=192x96 batch=4
leaves backbone=resnet18 freeze=on resolution=128
leaves backbone=dinov2-small resolution=168x84 batch=8 frozen_stages=3
slices model=unet
slices model=unet filters=32 resolution=128 batch=4
slices model=unet filters=4 resolution=native batch=2
slices model=unet filters=24 depth=3 tile=64 batch=16
slices model=unet resolution=192 norm=group batch=2
slices model=backbone-unet tile=192 batch=4
slices backbone=mobilenet resolution=160
cells model=ssd resolution=224 batch=4
cells model=ssd resolution=128 weights=none filters=48
cells model=ssd resolution=192 backbone=resnet18 batch=4
cells model=faster-rcnn resolution=160 batch=4
cells model=faster-rcnn resolution=160 backbone=mobilenet
mouse model=hourglass resolution=192
mouse model=hourglass tile=128 resolution=320 filters=48
mouse model=hourglass resolution=native filters=8 batch=2
mouse model=leap resolution=96
mouse model=leap resolution=160 filters=8 map_loss=mse
mouse backbone=mobilenet resolution=160 batch=8
nuclei model=flow-unet crop=128 val_fraction=0.05
nuclei model=backbone-flow-unet crop=160 batch=4 val_fraction=0.05
potholes model=flow-unet filters=8 resolution=160
herd model=centernet filters=24 crop=128
herd model=backbone-centernet
"""


def herd(bench: Bench) -> Path:
    folder, size = bench.scratch / "timed-herd", (960, 720)
    frames = itertools.islice(herds.wander(8, size, 70, 0), 0, 1500, 50)
    return folder if folder.exists() else herds.write_dataset(folder, frames, size)


def cases(bench: Bench, lines: str) -> Iterator[tuple[str, Path, str]]:
    if not FASHION_MNIST.exists():
        raise Skipped("it needs Fashion-MNIST")
    leaves = given(bench.coffee_leaves, "coffee-leaves")
    folders = {
        "digits": FASHION_MNIST,
        "leaves": few_leaves(bench, leaves)[0],
        "all-leaves": leaves,
        "slices": given(bench.isbi, "isbi"),
        "cells": given(bench.bccd, "bccd"),
        "mouse": given(bench.openfield, "openfield"),
        "nuclei": given(bench.nuclei, "nuclei"),
        "potholes": given(bench.potholes, "potholes"),
        "herd": herd(bench),
    }
    for line in lines.strip().split("\n"):
        name, settings = line.split(" ", 1)
        yield name, folders[name], settings


def durations(bench: Bench) -> bool:
    """The seconds are the whole command's, as a user would time it."""
    heading("Data", "Settings", "Planned", "Measured", "Error")
    errors = []
    for name, data, settings in cases(bench, CHECKED):
        timed = f"{settings} time={12 if bench.quick else 30}s"
        planned = bench.plan(data, timed)["seconds"]
        measured = bench.train(data, timed).seconds
        errors.append(abs(planned / measured - 1))
        row(name, f"`{settings}`", f"{planned:.1f} s", f"{measured:.1f} s", f"{planned / measured - 1:+.0%}")
    print(f"\nMedian error {median(errors):.0%}, worst {max(errors):.0%}")
    return median(errors) <= 0.1 and max(errors) <= 0.25


def shortened(bench: Bench, data: Path, settings: str) -> str:
    """The settings with steps for about a second and a half, and one validation."""
    few, more = (bench.plan(data, f"{settings} steps={steps} validate_every=99999")["seconds"] for steps in (1000, 2000))
    return f"{settings} steps={max(round(1500 / (more - few)), 4)} validate_every=99999"


def observe(bench: Bench, data: Path, settings: str) -> list[tuple[dict[str, float], float]]:
    """The work and the seconds of a step, of a validation, and of all else in a short run."""
    plan = bench.plan(data, settings)  # Its own steps matter, since a very short run keeps no images in a cache.
    work, steps = plan["work"], plan["steps"]
    run = bench.train(data, settings)
    marks = {mark["kind"]: mark["seconds"] for mark in read_lines(bench.scratch / "run/marks.jsonl")}
    batch = int(json.loads((bench.scratch / "run/run.json").read_text())["settings"]["batch"])
    step, validation = batch / run.reply["samples_per_second"], marks["save"] - marks["validation"]
    rest = {kind: amount + work["save"][kind] for kind, amount in work["start"].items()}
    return [(work["step"], step), (work["validation"], validation), (rest, run.seconds - steps * step - validation)]


def fit(observations: list[tuple[dict[str, float], float]]) -> dict[str, float]:
    """Non-negative seconds per unit that minimise the relative errors, by multiplicative updates."""
    rows = [{kind: amount / seconds for kind, amount in work.items()} for work, seconds in observations]
    rates = {kind: 0.1 / max(each[kind] for each in rows) for kind in rows[0]}
    for _ in range(600):  # Stopping early keeps the rates that the runs hardly tell apart away from zero.
        ratios = [sum(rates[kind] * amount for kind, amount in each.items()) for each in rows]
        for kind in rates:
            rates[kind] *= sum(each[kind] for each in rows) / sum(each[kind] * ratio for each, ratio in zip(rows, ratios))
    return rates


def rates(bench: Bench) -> bool:
    """A shared machine changes its speed, so each figure is the median of three rounds over all runs."""
    runs = [(data, shortened(bench, data, settings)) for _, data, settings in cases(bench, FITTED)]
    probes = []
    rounds = []
    for _ in range(3):
        probes += [bench.call("speed", "device=cpu").fields["probe_seconds"] for _ in range(3)]
        rounds.append([each for data, settings in runs for each in observe(bench, data, settings)])
    observations = [(same[0][0], median(seconds for _, seconds in same)) for same in zip(*rounds)]
    print("Probes:", ", ".join(f"{median(seconds):.3g}" for seconds in zip(*probes)), end="\n\n")
    heading("Work", "Nanoseconds")
    for kind, seconds in fit(observations).items():
        row(kind, f"{seconds * 1e9:.3g}")
    return True
