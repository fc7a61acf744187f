"""Whether the learning-rate finder suggests a good rate, and whether the queue survives kills."""

import os
import random
import signal
import subprocess
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import mean

from faults import Reference, masks, photos, report
from fine_tuning import few_leaves
from harness import FASHION_MNIST, Bench, given, heading, row


def finder_cases(bench: Bench) -> list[tuple[str, Path, str, str]]:
    leaves = few_leaves(bench, given(bench.coffee_leaves, "coffee-leaves"))[0]
    convnet = "model=convnet filters=8 batch=32 steps=300 val_fraction=0.03"
    ssd = "model=ssd weights=none resolution=128 batch=4"
    return [
        ("Fashion-MNIST", FASHION_MNIST, convnet, "accuracy"),
        ("Fashion-MNIST, SGD", FASHION_MNIST, f"{convnet} optimizer=sgd", "accuracy"),
        (
            "Leaves, pretrained",
            leaves,
            "model=backbone-classifier backbone=resnet18 resolution=64x32 batch=16 steps=80",
            "accuracy",
        ),
        ("ISBI", given(bench.isbi, "isbi"), "model=unet filters=8 depth=3 tile=64 batch=8 steps=200", "miou"),
        ("BCCD", given(bench.bccd, "bccd"), f"{ssd} steps=200", "map50"),
        ("BCCD, longer", given(bench.bccd, "bccd"), f"{ssd} steps=600 threads=1", "map50"),
        (
            "Open field",
            given(bench.openfield, "openfield"),
            "model=leap filters=16 resolution=192x144 batch=2 rotate=10 steps=600 threads=1",
            "pixel_error",
        ),
    ]


def lr_finder(bench: Bench) -> bool:
    """The noise is the range of three seeds at the suggested rate. The other rates have one seed."""
    heading(
        "Data",
        "Metric",
        "Suggested",
        "A ninth",
        "A third",
        "At it, three seeds",
        "Three times",
        "Nine times",
        "Within noise",
    )
    verdicts = []
    for title, data, settings, metric in finder_cases(bench):
        rate = bench.call("lr-find", f"data={data}", "device=cpu", *settings.split()).fields["suggestion"]
        if rate is None:
            row(title, metric, "none")
            verdicts.append(False)
            continue
        trials = [(rate, seed) for seed in range(3)] + [(rate * factor, 0) for factor in (1 / 9, 1 / 3, 3, 9)]
        replies = [
            bench.train(data, f"{settings} validate_every=1000 lr={lr:.3g} seed={seed}").reply for lr, seed in trials
        ]
        scores = [reply["metrics"][metric] for reply in replies]
        merits = [-score if metric.endswith("error") else score for score in scores]
        verdicts.append(mean(merits[:3]) + max(merits[:3]) - min(merits[:3]) >= max(merits[3:]))
        cells = [f"{score:.3f}" for score in scores]
        row(title, metric, rate, *cells[3:5], ", ".join(cells[:3]), *cells[5:], "Yes" if verdicts[-1] else "No")
    return all(verdicts)


def kill_among(runner: subprocess.Popen[bytes], runs: Path, victim: str) -> bool:
    """Returns whether there was anything to kill. A trainer is known by the folder in its command."""
    found = subprocess.run(["pgrep", "-f", str(runs)], capture_output=True, check=False).stdout
    trainers = [int(word) for word in found.split()]
    victims = {"The runner": [runner.pid], "The run": trainers, "Both": [runner.pid, *trainers]}[victim]
    for process in victims:
        with suppress(ProcessLookupError):
            os.kill(process, signal.SIGKILL)
    if runner.pid in victims:
        runner.communicate()
    return bool(victims)


def queue_kills(bench: Bench) -> bool:
    rng, tally, runs = random.Random(6), Counter[str](), bench.scratch / "queued"
    cases = [
        (masks(bench), "filters=16 depth=3 resolution=32 batch=4 steps=100"),
        (photos(bench), "filters=32 batch=16 dropout=0.2 steps=100"),
    ]
    references = [
        Reference.train(
            bench, cases[seed % 2][0], f"{cases[seed % 2][1]} checkpoint_every=10 validate_every=25 seed={seed}"
        )
        for seed in range(2 if bench.quick else 5)
    ]
    for number, reference in enumerate(references):
        bench.call("queue", "add", *reference.words[1:], "--out", runs / str(number))
    wanted = 2 * len(references)
    runner = bench.start("queue", "start")
    while tally["Kills"] < wanted:
        time.sleep(rng.uniform(0.1, 0.7) * mean(reference.seconds for reference in references))
        if runner.poll() is not None:
            break
        if kill_among(runner, runs, victim := rng.choice(["The runner", "The run", "Both"])):
            tally.update(["Kills", victim])
        if runner.poll() is not None:
            runner = bench.start("queue", "start")
    runner.communicate()
    tally["Left in the queue"] = len(bench.call("queue", "list").fields["entries"])
    statuses = {run["path"]: run["status"] for run in bench.call("runs").fields["runs"]}
    for number, reference in enumerate(references):
        run = runs / str(number)
        tally["Runs"] += 1
        tally["Finished"] += statuses.get(str(run)) == "finished"
        tally["Same bits"] += reference.is_matched_by(bench.call("resume", run), run)
    report(
        "Kills", tally, ["Kills", "The runner", "The run", "Both", "Runs", "Finished", "Same bits", "Left in the queue"]
    )
    has_all_kills = bench.quick or tally["Kills"] == wanted  # On a busy machine the references are slow.
    return (
        has_all_kills and tally["Left in the queue"] == 0 and tally["Runs"] == tally["Finished"] == tally["Same bits"]
    )
