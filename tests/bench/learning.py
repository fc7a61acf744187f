"""How well, and how soon, the defaults learn."""

from functools import reduce
from operator import getitem
from statistics import mean

from harness import FASHION_MNIST, Bench, heading, mean_and_each, mib, row


def accuracy(bench: Bench) -> bool:
    cases = [
        (FASHION_MNIST, "model=convnet batch=128 epochs=3", ["accuracy"], 0.91),
        (bench.isbi, "filters=16 resolution=native tile=128 batch=8 steps=300", ["iou", "0"], 0.65),
    ]
    heading("Data", "Settings", "Score", "Target", "Time", "Peak")
    met = True
    for data, settings, keys, target in cases:
        if data is None or not data.exists():
            row("not here", f"`{settings}`", "skipped", target, "", "")
            continue
        runs = bench.train_each_seed(data, settings)
        scores = [reduce(getitem, keys, run.reply["metrics"]) for run in runs]
        seconds, peak = mean(run.seconds for run in runs), max(run.peak for run in runs)
        row(data.name, f"`{settings}`", mean_and_each(scores), target, f"{seconds:.0f} s", mib(peak))
        met &= min(scores) >= target
    return met


def samples(bench: Bench) -> bool:
    heading("Sample", "Score", "Time")
    met = True
    metrics = {"cells": "miou", "boxes": "map50", "mouse": "pixel_error"}
    if FASHION_MNIST.exists():
        metrics["fashion-mnist"] = "accuracy"
    for name, metric in metrics.items():
        result = bench.measure_new("sample", "--name", name)
        row(name, f"{metric} {result.reply['metrics'][metric]:.3f}", f"{result.seconds:.0f} s")
        met &= result.seconds < 60
    return met
