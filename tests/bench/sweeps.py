"""Whether a sweep finds the best score of a full grid in a third of that grid's time."""

import gzip
import itertools
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from harness import FASHION_MNIST, Bench, given, heading, row


@dataclass
class Case:
    title: str
    data: Path
    settings: str
    steps: int
    metric: str
    grid: dict[str, list[str]]


def part_of_fashion_mnist(folder: Path) -> Path:
    """With all 10,000 of its validation images, validating would take as long as training."""
    folder.mkdir(exist_ok=True)
    for source in FASHION_MNIST.glob("*.gz"):
        content = gzip.decompress(source.read_bytes())
        count = 10_000 if source.name.startswith("train") else 1500
        header, each = (16, 28 * 28) if "images" in source.name else (8, 1)
        (folder / source.stem).write_bytes(content[:4] + count.to_bytes(4, "big") + content[8 : header + count * each])
    return folder


def cases(bench: Bench) -> list[Case]:
    rates = ["0.0003", "0.001", "0.003", "0.01"]
    return [
        Case(
            "Fashion-MNIST",
            part_of_fashion_mnist(bench.scratch / "fashion"),
            "model=convnet batch=64",
            270,
            "accuracy",
            {"lr": rates, "filters": ["4", "8", "16"], "rotate": ["0", "30"]},
        ),
        Case(
            "ISBI",
            given(bench.isbi, "isbi"),
            "model=unet depth=3 resolution=256 tile=64 batch=4",
            270,
            "foreground_iou",
            {"lr": rates, "filters": ["4", "8", "16"], "zoom": ["0", "0.5"]},
        ),
        Case(
            "BCCD",
            given(bench.bccd, "bccd"),
            "model=ssd weights=none resolution=96 batch=4",
            180,
            "map",
            {"lr": rates, "filters": ["16", "32", "64"], "mosaic": ["0", "0.5"]},
        ),
    ]


def best_score(bench: Bench, case: Case, assignments: str) -> tuple[float, float]:
    """That of a whole run, validated as often as a trial is, and its seconds."""
    run = bench.train(case.data, f"{case.settings} steps={case.steps} validate_every={case.steps // 9} {assignments}")
    return max(line[case.metric] for line in run.metrics if case.metric in line), run.seconds


def sweep_against_grid(bench: Bench) -> bool:
    """The noise is the range of three seeds with the grid's best settings."""
    heading("Data", "Metric", "Grid's best", "With two more seeds", "Sweep's best", "Its place", "Grid", "Sweep", "Met")
    verdicts = []
    for case in cases(bench):
        points = [
            " ".join(f"{key}={value}" for key, value in zip(case.grid, values, strict=True))
            for values in itertools.product(*case.grid.values())
        ]
        scores, seconds = zip(*(best_score(bench, case, point) for point in points), strict=True)
        best = max(scores)
        seeds = [best_score(bench, case, f"{points[scores.index(best)]} seed={seed}")[0] for seed in (1, 2)]

        folder, third = bench.scratch / "sweep", sum(seconds) / 3
        shutil.rmtree(folder, ignore_errors=True)
        words = [
            f"data={case.data}",
            *case.settings.split(),
            f"steps={case.steps}",
            "device=cpu",
            f"--time={third:.0f}s",
        ]
        words += [f"--vary={key}={'/'.join(values)}" for key, values in case.grid.items()]
        start = time.monotonic()
        reply = bench.call("sweep", *words, "--out", folder).fields
        taken = time.monotonic() - start
        found = next(trial["score"] for trial in reply["trials"] if trial["run"] == reply["best"])

        verdicts.append(best - found <= max(best, *seeds) - min(best, *seeds) and taken <= third)
        row(
            case.title,
            case.metric,
            f"{best:.3f}",
            ", ".join(f"{score:.3f}" for score in seeds),
            f"{found:.3f}",
            f"{1 + sum(score > found + 1e-9 for score in scores)} of {len(scores)}",
            f"{sum(seconds):.0f} s",
            f"{taken:.0f} s",
            "Yes" if verdicts[-1] else "No",
        )
    return all(verdicts)
