"""What pretrained weights gain over random ones, and what freezing their batch norm loses."""

import csv
import shutil
from pathlib import Path
from statistics import mean

from harness import Bench, given, heading, mean_and_each, row

LEAVES = "model=resnet resolution=256x128 batch=16 steps=120"
CELLS = "model=ssd resolution=320 batch=8 steps=250"
VARIANTS = ["", "freeze_norm=on", "weights=none"]


def few_leaves(bench: Bench, source: Path) -> tuple[Path, Path]:
    """Class folders with 20 evenly spaced leaves of each class, and with every fifth leaf to score on."""
    train, test = bench.scratch / "few-leaves", bench.scratch / "other-leaves"
    if train.exists():
        return train, test
    with (source / "dataset.csv").open() as file:
        leaves = [(line["id"] + ".jpg", line["predominant_stress"]) for line in csv.DictReader(file)]
    chosen = [(test, *leaf) for leaf in leaves[::5]]
    for stress in {stress for _, stress in leaves}:
        rest = [leaf for index, leaf in enumerate(leaves) if index % 5 and leaf[1] == stress]
        chosen += [(train, *rest[index * len(rest) // 20]) for index in range(20)]
    for folder, name, stress in chosen:
        (folder / f"stress-{stress}").mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / "leaf" / name, folder / f"stress-{stress}" / name)
    return train, test


def score(bench: Bench, data: Path, settings: str, scored: list[str], metric: str) -> tuple[float, float]:
    """The metric of the best checkpoint on the images that `scored` names, and the seconds of training."""
    seconds = bench.train(data, settings).seconds
    return bench.call("evaluate", bench.scratch / "run", *scored).fields["metrics"][metric], seconds


def fine_tuning(bench: Bench) -> bool:
    train, test = few_leaves(bench, given(bench.coffee_leaves, "coffee-leaves"))
    cases = [
        (train, LEAVES, [f"data={test}", "--split", "all"], "accuracy"),
        (given(bench.bccd, "bccd"), CELLS, ["--split", "test"], "map50"),
    ]
    heading("Data", "Settings", "Mean (seeds)", "Time")
    met = True
    for data, settings, scored, metric in cases:
        means = []
        for variant in VARIANTS:
            runs = [score(bench, data, f"{settings} {variant} seed={seed}", scored, metric) for seed in bench.seeds]
            scores, seconds = zip(*runs)
            means.append(mean(scores))
            row(data.name, f"`{settings} {variant}`", f"{metric} {mean_and_each(list(scores))}", f"{mean(seconds):.0f} s")
        met &= means[0] == max(means)
    return met
