"""The planned against the measured peak, on settings that are drawn at random for all tasks."""

import itertools
import random
from pathlib import Path

import herds
import memory
from harness import FASHION_MNIST, Bench, Skipped

# Whoever sizes an allowance of the planner on these settings must then change the seed.
SEED = 1
COUNT = 60

NORM = "norm=batch|batch|group|none"
OPTIMIZER = "optimizer=adamw|adamw|sgd"
FAMILIES = [
    ("digits", f"model=mlp filters=96|384|1536 depth=1|2|3 batch=24|200|1000 {OPTIMIZER}"),
    ("leaves", f"model=convnet filters=12|24|40 resolution=56|112|176 batch=6|12|20 {NORM}"),
    ("leaves", "backbone=resnet18|resnet50|mobilenet|convnext-tiny|dinov2-small weights=none resolution=112|168 batch=4|6|10"),
    ("slices", f"model=unet filters=10|16|24|40 resolution=144|208|272 batch=2|3|6 {NORM} {OPTIMIZER}"),
    ("slices", "model=backbone-unet backbone=resnet18|mobilenet weights=none tile=96|160|224 batch=2|6"),
    ("cells", f"model=ssd backbone=mobilenet|resnet18 weights=none resolution=144|208|272 batch=2|6 {OPTIMIZER}"),
    ("cells", "model=faster-rcnn backbone=resnet18|mobilenet weights=none resolution=144|224 rois=64|192 batch=1|2|3"),
    ("nuclei", "model=flow-unet filters=16|24|40 crop=96|160 batch=4|6|10"),
    ("mouse", f"model=leap|hourglass filters=12|24|40 resolution=112|176|240 batch=2|6 {NORM}"),
    ("herd", "model=centernet filters=16|24|40 crop=128|192 batch=4|6|10"),
]


def compare(bench: Bench) -> bool:
    folders: dict[str, Path | None] = {
        "digits": FASHION_MNIST,
        "leaves": bench.coffee_leaves,
        "slices": bench.isbi,
        "cells": bench.bccd,
        "nuclei": bench.nuclei,
        "mouse": bench.openfield,
    }
    if not all(folder and folder.exists() for folder in folders.values()):
        raise Skipped("it needs --isbi, --bccd, --openfield, --coffee-leaves, --nuclei and Fashion-MNIST")
    size = (720, 540)
    folders["herd"] = herds.write_dataset(bench.scratch / "unseen-herd", itertools.islice(herds.wander(4, size, 70, 1), 0, 1500, 50), size)
    rng, cases = random.Random(SEED), []
    for name, choices in FAMILIES:
        keys, options = zip(*(pair.split("=") for pair in choices.split()))
        settings = {" ".join(map("=".join, zip(keys, values))) for values in itertools.product(*(each.split("|") for each in options))}
        extra = " labels=predominant_stress" if name == "leaves" else ""
        cases += [(folders[name], each + extra) for each in rng.sample(sorted(settings), COUNT // len(FAMILIES))]
    return memory.compare_plans(bench, cases, alternates=True)
