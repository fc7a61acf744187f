"""How few labels the loop of labelling and learning needs, with a program in the user's place."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

import objects
from harness import Bench, Word, given, heading, row


@dataclass
class Case:
    truth: Path  # the public labels of the images that may be labelled
    test: Path
    metric: str
    seconds: int  # of the training that is scored
    rounds: list[str]  # the labels after each round, as simulated_labeller takes them
    share: float  # of the fully labelled score
    is_all_redrawn: bool = False  # Nearly every proposal is corrected, so random images need no rounds.

    def rounds_for(self, order: str) -> list[str]:
        return self.rounds[-1:] if order == "random" and self.is_all_redrawn else self.rounds

    def merit(self, score: float, full: float) -> float:
        return full / score if self.metric.endswith("error") else score / full


def mouse(bench: Bench) -> Case:
    source = next(given(bench.openfield, "openfield").glob("**/labeled-data/m4s1"))
    lines = next(source.glob("CollectedData*.csv")).read_text().splitlines(keepends=True)
    for name, rows in ("truth", lines[3:96]), ("test", lines[96:]):
        folder = bench.scratch / "mouse" / name / "labeled-data/m4s1"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "CollectedData.csv").write_text("".join(lines[:3] + rows))
        for line in rows:
            shutil.copy(source / Path(line.split(",")[0]).name, folder)
    root = bench.scratch / "mouse"
    return Case(root / "truth", root / "test", "median_pixel_error", 120, ["10", "20", "30"], 1 / 1.15, True)


def nuclei(bench: Bench) -> Case:
    root = objects.split_nuclei(given(bench.nuclei, "nuclei"), bench.scratch / "nuclei")
    return Case(root / "train", root / "val", "object_accuracy", 120, ["120", "210", "300"], 0.95)


def membranes(bench: Bench) -> Case:
    source, root = given(bench.isbi, "isbi"), bench.scratch / "membranes"
    for split, numbers in ("truth", range(24)), ("test", range(24, 30)):
        for kind, name in ("image", "images"), ("label", "masks"):
            (root / split / name).mkdir(parents=True, exist_ok=True)
            for number in numbers:
                shutil.copy(next(source.glob(f"**/{kind}/{number}.png")), root / split / name)
    pixels = 24 * 512 * 512 // 50
    return Case(root / "truth", root / "test", "iou/0", 60, [str(pixels // 2), str(pixels)], 0.9)


CASES = {each.__name__: each for each in (mouse, nuclei, membranes)}


def score_of(bench: Bench, case: Case, data: Path, seed: int) -> float:
    """Trains from the start with no setting but the time, and scores on images that nobody has labelled."""
    bench.train(data, f"time={case.seconds}s seed={seed}")
    scored = bench.call("evaluate", bench.scratch / "run", f"data={case.test}", "--split", "all")
    metric, _, name = case.metric.partition("/")
    value = scored.fields["metrics"][metric]
    return float(value[name] if name else value)


def label(bench: Bench, truth: Path, order: str, seed: int, rounds: list[str]) -> list[dict[str, Any]]:
    """Leaves the label project in the folder "project", and returns what simulated_labeller says of each round."""
    project = bench.scratch / "project"
    for folder in project, project.with_name("project-images"):
        shutil.rmtree(folder, ignore_errors=True)
    command: list[Word] = [bench.program.with_name("simulated_labeller"), truth, project, order, str(seed), *rounds]
    return [json.loads(line) for line in subprocess.check_output(command).splitlines()]


def few_labels(name: str, bench: Bench) -> bool:
    case = CASES[name](bench)
    heading("Labels", "Seed", case.metric, "Images", "Accepted as proposed", "Seconds of each round")
    scores: dict[str, list[float]] = {"all": [], "suggested": [], "random": []}
    seconds = []
    for seed in bench.seeds:
        scores["all"].append(score_of(bench, case, case.truth, seed))
        row("all", seed, f"{scores['all'][-1]:.3f}", "", "", "")
        for order in "suggested", "random":
            *learned, last = label(bench, case.truth, order, seed, case.rounds_for(order))
            scores[order].append(score_of(bench, case, bench.scratch / "project", seed))
            times = [round(each["seconds"]) for each in learned]
            row(order, seed, f"{scores[order][-1]:.3f}", last["images"], last["accepted"], times)
            seconds += times
    suggested, drawn = (case.merit(mean(scores[order]), mean(scores["all"])) for order in ("suggested", "random"))
    print(f"\nOf the fully labelled score: {suggested:.1%} with suggested images, and {drawn:.1%} with random ones")
    return suggested >= max(case.share, drawn) and max(seconds) < 60


def box_actions(bench: Bench) -> bool:
    """Counts the actions for BCCD's test images once 20 others are labelled, with proposals and without."""
    heading("Images", "Seed", "Actions", "Drawing every box", "Share", "Seconds of each round")
    shares: dict[str, list[float]] = {"suggested": [], "random": []}
    for seed in bench.seeds:
        for order, found in shares.items():
            *learned, tested = label(bench, given(bench.bccd, "bccd"), order, seed, ["5", "10", "15", "20"])
            found.append(tested["actions"] / tested["actions_alone"])
            times = [round(each["seconds"]) for each in learned]
            row(order, seed, tested["actions"], tested["actions_alone"], f"{found[-1]:.1%}", times)
    # No model from 20 images can be expected to beat one from all of them.
    bench.train(given(bench.bccd, "bccd"), "time=5min")
    *_, best = label(bench, given(bench.bccd, "bccd"), "suggested", 0, ["20", "--run", str(bench.scratch / "run")])
    row("all, for five minutes", 0, best["actions"], best["actions_alone"], f"{best['actions'] / best['actions_alone']:.1%}", "")
    return mean(shares["suggested"]) <= min(1 / 3, mean(shares["random"]))
