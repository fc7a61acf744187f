"""The scores that a user gets who sets nothing but the data and the time, beside those of other programs."""

import csv
import json
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean

from convert import converted
from fine_tuning import few_leaves
from harness import Bench, Word, given, heading, mean_and_each, row


@dataclass
class Case:
    data: Path
    settings: str
    seconds: int
    scored: list[Word]  # the arguments of evaluate
    targets: dict[str, float | None]  # None stands for being above every reference
    references: list[list[Word]] = field(default_factory=list)  # the arguments of torch_references.py


def leaves_few(bench: Bench) -> Case:
    train, test = few_leaves(bench, given(bench.coffee_leaves, "coffee-leaves"))
    references: list[list[Word]] = [[each, train, "--test", test] for each in ("timm_resnet", "dinov2_probe")]
    return Case(train, "", 180, [f"data={test}", "--split", "all"], {"accuracy": 0.83}, references)


def leaves_all(bench: Bench) -> Case:
    """It learns from all but every fifth leaf, of which Headroom holds back some more."""
    source, train = given(bench.coffee_leaves, "coffee-leaves"), bench.scratch / "all-leaves"
    with (source / "dataset.csv").open() as file:
        for leaf in (line for index, line in enumerate(csv.DictReader(file)) if index % 5):
            folder = train / f"stress-{leaf['predominant_stress']}"
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(source / "leaf" / f"{leaf['id']}.jpg", folder)
    return Case(train, "", 1200, [f"data={few_leaves(bench, source)[1]}", "--split", "all"], {"accuracy": 0.94})


def cells(bench: Bench) -> Case:
    data = given(bench.bccd, "bccd")
    yolo: list[Word] = ["yolo11n", converted(bench, data, "yolo"), "--side", "384", "--split", "test"]
    return Case(data, "", 300, ["--split", "test"], {"map50": 0.89, "map": 0.58}, [yolo])


def pothole_boxes(bench: Bench) -> Case:
    data = given(bench.potholes, "potholes")
    copy = converted(bench, data, "yolo")
    references: list[list[Word]] = [[each, copy, "--side", "256"] for each in ("torchvision_faster_rcnn", "yolo11n")]
    return Case(data, "task=detect", 600, ["--checkpoint", "last"], {"map50": None, "map": None}, references)


def pothole_masks(bench: Bench) -> Case:
    data = given(bench.potholes, "potholes")
    smp: list[Word] = ["smp_unet", converted(bench, data, "masks"), "--side", "160"]
    return Case(data, "task=segment", 300, ["--checkpoint", "last"], {"foreground_iou": None}, [smp])


def three_slices(bench: Bench) -> Case:
    source, root = given(bench.isbi, "isbi"), bench.scratch / "slices"
    for split, numbers in ("train", (0, 5, 10)), ("val", range(20, 30)):
        for kind, name in ("image", "images"), ("label", "masks"):
            (root / split / name).mkdir(parents=True, exist_ok=True)
            for number in numbers:
                shutil.copy(next(source.glob(f"**/{kind}/{number}.png")), root / split / name)
    smp: list[Word] = ["smp_unet", converted(bench, root, "masks"), "--side", "128", "--tiles"]
    return Case(root / "train", "", 300, [f"data={root / 'val'}", "--split", "all"], {"miou": None}, [smp])


def mouse(bench: Bench) -> Case:
    return Case(given(bench.openfield, "openfield"), "", 180, [], {"median_pixel_error": 2.0, "pixel_error": 3.0})


CASES = {
    each.__name__.replace("_", "-"): each
    for each in (leaves_few, leaves_all, cells, pothole_boxes, pothole_masks, three_slices, mouse)
}


def in_headroom(bench: Bench, case: Case, seed: int, more: str = "") -> dict[str, float]:
    seconds = bench.train(case.data, f"{case.settings} {more} time={case.seconds}s seed={seed}").seconds
    return {"seconds": seconds, **bench.call("evaluate", bench.scratch / "run", *case.scored).fields["metrics"]}


def in_python(python: Path, case: Case, reference: list[Word], seed: int) -> dict[str, dict[str, float]]:
    script = Path(__file__).with_name("torch_references.py")
    command = [python, "-B", script, *reference, f"--seconds={case.seconds}", f"--seed={seed}"]
    output = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, check=True).stdout
    return json.loads(output.splitlines()[-1])


def means_of(program: str, case: Case, runs: list[dict[str, float]]) -> dict[str, float]:
    """Prints a row for each metric."""
    seconds = ", ".join(f"{run['seconds']:.0f}" for run in runs if "seconds" in run)
    for metric in case.targets:
        row(program, metric, mean_and_each([run[metric] for run in runs]), seconds)
    return {metric: mean(run[metric] for run in runs) for metric in case.targets}


def is_at_least(metric: str, value: float, bar: float | None) -> bool:
    return bar is None or (value <= bar if metric.endswith("error") else value >= bar)


def defaults(name: str, bench: Bench) -> bool:
    case = CASES[name](bench)
    heading("Program", "Metric", "Mean (seeds)", "Seconds")
    ours = means_of("Headroom", case, [in_headroom(bench, case, seed) for seed in bench.seeds])
    bars = [case.targets]
    if json.loads((bench.scratch / "run/run.json").read_text())["settings"]["pretrained"] == "on":
        runs = [in_headroom(bench, case, seed, "weights=none") for seed in bench.seeds]
        bars.append(means_of("Headroom, `weights=none`", case, runs))
    for reference in case.references:
        theirs = [in_python(given(bench.pytorch, "pytorch"), case, reference, seed) for seed in bench.seeds]
        bars += [means_of(f"{reference[0]}, {kind}", case, [run[kind] for run in theirs]) for kind in theirs[0]]
    return all(is_at_least(metric, ours[metric], bar[metric]) for bar in bars for metric in ours)
