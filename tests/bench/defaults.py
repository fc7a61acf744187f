"""The scores that a user gets who sets nothing but the data and the time."""

from pathlib import Path
from statistics import mean

from fine_tuning import few_leaves
from harness import Bench, Skipped, heading, row


def defaults(bench: Bench) -> bool:
    if not (bench.coffee_leaves and bench.bccd and bench.openfield):
        raise Skipped("it needs --coffee-leaves, --bccd and --openfield")
    train, test = few_leaves(bench, bench.coffee_leaves)
    cases: list[tuple[Path, str, list[str], dict[str, float]]] = [
        (train, "3min", [f"data={test}", "--split", "all"], {"accuracy": 0.83}),
        (bench.bccd, "5min", ["--split", "test"], {"map50": 0.89, "map": 0.58}),
        (bench.openfield, "3min", [], {"median_pixel_error": 2.0, "pixel_error": 3.0}),
    ]
    heading("Data", "Time", "Metric", "Mean", "Seeds", "Target", "Seconds")
    met = True
    for data, time, scored, targets in cases:
        scores, seconds = [], []
        for seed in range(1 if bench.quick else 3):
            seconds.append(bench.train(data, f"time={time} seed={seed}").seconds)
            scores.append(bench.call("evaluate", bench.scratch / "run", *scored).fields["metrics"])
        for metric, target in targets.items():
            values = [each[metric] for each in scores]
            seeds = ", ".join(f"{value:.3f}" for value in values)
            row(data.name, time, metric, f"{mean(values):.3f}", seeds, target, f"{mean(seconds):.0f}")
            met &= mean(values) <= target if metric.endswith("error") else mean(values) >= target
    return met
