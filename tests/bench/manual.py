"""Runs the commands that the manual shows, page by page, on small stand-ins for the reader's files."""

import itertools
import json
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import animal_checks
import herds
import numpy as np
import objects
import shapes
from detection import small_scenes
from harness import Bench, heading, row

ROOT = Path(__file__).parents[2]
CODE_BLOCK = re.compile(r"^```\n(.*?)^```", re.MULTILINE | re.DOTALL)
NEEDS_HARDWARE = re.compile(r"/dev/video|csi://|cuda:")
SHORT_SWEEP = "3s"
# What the reader labels in the window, by the name of the project.
LABELS = {"nucleus-labels": "nuclei", "fly-labels": "flies", "defect-labels": "wafers", "mice": "mouse-frames"}


def commands_in(page: Path) -> Iterator[list[str]]:
    for block in CODE_BLOCK.findall(page.read_text()):
        for command in re.split(r"\n| && ", block):
            if match := re.match(r"(?:\$ |nohup )?headroom (.*?)(?: &)?$", command):
                yield shlex.split(match[1], comments=True)


def make_stand_ins(bench: Bench, folder: Path) -> dict[str, Path]:
    """The files and runs that the manual takes for granted, by the names that it gives them."""

    def trained(name: str, data: Path, settings: str) -> Path:
        reply = bench.call("train", f"data={data}", *settings.split(), "--out", folder / name)
        assert reply.status == 0, reply.fields
        return folder / name

    size = animal_checks.SIZE
    discs = objects.make_discs(folder / "discs", 96, 42)
    images = shutil.copytree(discs, folder / "images", ignore=shutil.ignore_patterns("*_masks*", "1?.png"))
    frames = itertools.islice(herds.wander(4, size, animal_checks.LENGTH, 0), 0, 1125, 25)
    herd = herds.write_dataset(folder / "herd", frames, size)
    mouse = shapes.poses(folder / "mouse", (64, 48), 12)
    fruit = shapes.class_folders(folder / "fruit", [(32, 32)] * 32)
    video = herds.write_video(folder / "video.mp4", animal_checks.circling(np.arange(420) / 30), size)
    clip = herds.write_video(folder / "clip.mp4", animal_checks.circling(np.arange(20) / 30), size)
    cell_run = trained("cell-run", discs, "steps=2 weights=none")
    # Tracks can be proofread and measured only if the model finds the animals.
    fly_run = trained("fly-run", herd, "filters=16 crop=64 lr=0.01 steps=900 validate_every=900")
    assert bench.call("predict", fly_run, clip, "--track", "--write", "slp", "--out", folder / "tracked").status == 0
    zones = {"format_version": 1, "zones": [{"name": "food", "circle": [60, 80, 40]}]}
    (folder / "zones.json").write_text(json.dumps(zones))
    (folder / "settings.yaml").write_text(f"data: {fruit}\n")
    names = {
        discs: "cells nuclei potholes other-lab",
        images: "new-images plate1 line1",
        herd: "flies",
        mouse: "my-project mouse-frames",
        fruit: "fruit leaves",
        small_scenes(bench): "wafers",
        video: "day1.mp4 day3.mp4",
        clip: "day2.mp4",
        cell_run: "runs/cells RUN",
        fly_run: "runs/flies",
        folder / "tracked/predictions.slp": "predictions.slp",
        folder / "zones.json": "zones.json",
        folder / "settings.yaml": "settings.yaml",
    }
    return {name: path for path, each in names.items() for name in each.split()}


def shortened(words: list[str]) -> list[str]:
    """Cuts the work short and needs no download. Later settings outrank earlier ones, which are still parsed."""
    if words[0] in LABELS:  # This opens the window.
        return ["project", "add", words[0], LABELS[words[0]]]
    if words[0] == "sweep":
        words = [SHORT_SWEEP if before == "--time" else word for before, word in itertools.pairwise(["", *words])]
    if words[0] in ("train", "sweep") or words[:2] in (["queue", "add"], ["project", "learn"]):
        return [*words, "steps=2", "weights=none"]
    return [*words, "weights=none"] if words[0] == "lr-find" else words


def copy(source: Path, target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    target.parent.mkdir(parents=True, exist_ok=True)
    (shutil.copytree if source.is_dir() else shutil.copy)(source, target)


def failure_of(bench: Bench, words: list[str], folder: Path, stand_ins: dict[str, Path]) -> str:
    """Gives the command the inputs that no earlier one has made, and returns its message if it fails."""
    output = words[words.index("--out") + 1] if "--out" in words else None
    for name in {word.removeprefix("data=") for word in words} & stand_ins.keys() - {output}:
        if not (folder / name).exists():
            copy(stand_ins[name], folder / name)
    if output and (folder / output).is_dir():  # Two commands of a page may be alternatives with the same output.
        shutil.rmtree(folder / output)
    # The queue and `cache --clear` must not reach the user's own.
    homes = {"XDG_DATA_HOME": folder / ".data", "XDG_CONFIG_HOME": folder / ".config", "XDG_CACHE_HOME": bench.scratch}
    environment = os.environ | {name: str(path) for name, path in homes.items()}
    done = subprocess.run([bench.program, *words], cwd=folder, env=environment, capture_output=True, check=False)
    if done.returncode != 0:
        return f"status {done.returncode}, " + done.stderr.decode().strip().rpartition("\n")[2]
    if output == "runs/flies":
        copy(stand_ins[output], folder / output)
    return ""


def commands(bench: Bench) -> bool:
    stand_ins = make_stand_ins(bench, bench.scratch / "stand-ins")
    heading("Page", "Commands run", "Left out, for their hardware", "Failures")
    failures, count = [], 0
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
        shown = list(commands_in(page))
        possible = [words for words in shown if not NEEDS_HARDWARE.search(" ".join(words))]
        (folder := bench.scratch / "pages" / page.stem).mkdir(parents=True)
        failed = [
            f"`{shlex.join(words)}`: {failure}"
            for words in possible
            if (failure := failure_of(bench, shortened(words), folder, stand_ins))
        ]
        if shown:
            row(page.name, len(possible), len(shown) - len(possible), "; ".join(failed))
        failures += failed
        count += len(possible)
    return count > 0 and not failures
