"""Whether runs, label projects, the queue and results survive a power cut, which drops all that was not flushed."""

import os
import random
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from faults import Reference, contents_of, masks
from harness import Bench, Word, heading, row
from label_faults import Area, Editor, holds, new_project, next_edit
from volatile_disk import Cut, VolatileDisk

Verdicts = Iterator[bool]
SETTINGS = "filters=8 depth=2 resolution=32 batch=4 steps=12 validate_every=4 checkpoint_every=3 keep=2"


@contextmanager
def on_volatile_disk(bench: Bench) -> Iterator[VolatileDisk]:
    shutil.rmtree(bench.scratch / "volatile", ignore_errors=True)
    disk = VolatileDisk(bench.scratch / "volatile")
    with disk.watching(bench.program.with_name("libflush_reporter.so")):
        yield disk


def share_of(bench: Bench, cuts: list[Cut]) -> list[Cut]:
    return [*random.Random(8).sample(cuts[:-1], 2), cuts[-1]] if bench.quick else cuts


def saved_steps(run: Path) -> list[int]:
    return sorted(int(each.name.removeprefix("step-")) for each in run.glob("checkpoints/step-*"))


def runs(bench: Bench) -> Verdicts:
    """A cut may cost the checkpoint that is being saved, and no other."""
    reference = Reference.train(bench, masks(bench), SETTINGS)
    with on_volatile_disk(bench) as disk:
        run, mirror = disk.folder / "new/runs/first", disk.folder / "mirror/first"
        backup = f"backup_to={mirror.parent}"
        bench.call(*reference.going_on(run, backup))
    for cut in share_of(bench, disk.cuts):
        cut.journalled.lay_out(disk.folder)
        promised = {each: saved_steps(each)[: None if cut is disk.cuts[-1] else -1] for each in (run, mirror)}
        for _ in cut.each_in(disk.folder):
            yield (
                all(max(saved_steps(each), default=0) >= max(steps, default=0) for each, steps in promised.items())
                and all(bench.call("verify", each).status == 0 for each in promised if saved_steps(each))
                and reference.is_matched_by(bench.call(*reference.going_on(run, backup)), run)
                and reference.is_matched_by(bench.call("resume", mirror), mirror)
            )


def projects(bench: Bench) -> Verdicts:
    rng = random.Random(9)
    for task in ("detect", "segment"):
        new_project(bench, task)  # for its image
        areas: list[Area] = []
        with on_volatile_disk(bench) as disk:
            project = disk.folder / "labels/first"
            bench.call("project", "new", project, bench.scratch / "blank.png", "--task", task, "--classes", "thing")
            cases = [(disk.cut(), [areas])]
            with Editor(bench.program.with_name("scripted_editor"), project) as editor:
                for _ in range(1 if bench.quick else 8):
                    (line, after), before = next_edit(task, areas, rng), len(disk.cuts)
                    editor.send(line)
                    assert editor.answer() == "ok"
                    cases += [(cut, [areas, after]) for cut in disk.cuts[before:]] + [(disk.cut(), [after])]
                    areas = after
        for cut, allowed in cases:
            for _ in cut.each_in(disk.folder):
                yield bench.call("project", "status", project).status == 0 and any(holds(project, task, each) for each in allowed)


def runs_on_projects(bench: Bench) -> Verdicts:
    """A run has its own copy of the labels from its first moment, and a start that was cut short can be repeated."""
    project = bench.scratch / "labelled-project"
    shutil.rmtree(project, ignore_errors=True)
    bench.call("project", "new", project, masks(bench))
    reference = Reference.train(bench, project, f"{SETTINGS} steps=2")
    with on_volatile_disk(bench) as disk:
        run = disk.folder / "run"
        bench.call(*reference.going_on(run))
    for cut in disk.cuts[: 5 if bench.quick else None]:
        for _ in cut.each_in(disk.folder):
            has_labels = (run / "snapshot.sqlite").exists() or not (run / "run.json").exists()
            yield has_labels and reference.is_matched_by(bench.call(*reference.going_on(run)), run)


def queue(bench: Bench) -> Verdicts:
    """Once they are added, the runs of a queue get done."""
    references = [Reference.train(bench, masks(bench), f"{SETTINGS} steps=4 seed={seed}") for seed in range(2)]
    home = os.environ["XDG_DATA_HOME"]
    try:
        with on_volatile_disk(bench) as disk:
            os.environ["XDG_DATA_HOME"] = str(disk.folder / "home")
            for number, reference in enumerate(references):
                bench.call("queue", "add", *reference.words[1:], "--out", disk.folder / str(number))
            added = len(disk.cuts)
            bench.call("queue", "start")
        for cut in disk.cuts[added : added + 1] if bench.quick else disk.cuts[added:]:
            for _ in cut.each_in(disk.folder):
                bench.call("queue", "start")
                folders = [disk.folder / str(number) for number in range(len(references))]
                yield all(saved_steps(run)[-1:] == [4] and each.is_matched_by(bench.call("resume", run), run) for each, run in zip(references, folders))
    finally:
        os.environ["XDG_DATA_HOME"] = home


def results(bench: Bench) -> Verdicts:
    """What looks complete is complete, and it is there once the command has ended."""
    Reference.train(bench, masks(bench), SETTINGS)
    run = bench.scratch / "run"
    bench.call("backup", run, "--out", bench.scratch / "whole.tar")
    commands: list[tuple[list[Word], str, str]] = [
        (["predict", run, masks(bench) / "images"], "new/answers", "new/answers/predictions.jsonl"),
        (["convert", masks(bench), "--to", "masks"], "new/converted", "new/converted"),
        (["export", run], "model.onnx", "model.onnx"),
        (["backup", run], "backup.tar", "backup.tar"),
        (["restore", bench.scratch / "whole.tar"], "new/restored", "new/restored/run.json"),
    ]
    for words, out, sign in commands:
        with on_volatile_disk(bench) as disk:
            assert bench.call(*words, "--out", disk.folder / out).status == 0
        whole = contents_of(disk.folder)
        for cut in disk.cuts:
            for _ in cut.each_in(disk.folder):
                may_be_absent = cut is not disk.cuts[-1] and not (disk.folder / sign).exists()
                yield may_be_absent or whole.items() <= contents_of(disk.folder).items()


def power_cuts(bench: Bench) -> bool:
    heading("While writing", "Cuts", "Survived")
    met = True
    for title, check in [
        ("A run and its mirror", runs),
        ("Label projects", projects),
        ("A run on a label project", runs_on_projects),
        ("A queue of two runs", queue),
        ("Predictions, converted labels, exports and backups", results),
    ]:
        verdicts = list(check(bench))
        row(title, len(verdicts), sum(verdicts))
        met &= len(verdicts) > 0 and all(verdicts)
    return met
