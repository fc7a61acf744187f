"""Tracking of predictions that exist: its identities, its memory and its time."""

import itertools
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import herds
import numpy as np
from animal_scores import Frame, frames_of_lines, frames_of_slp, identity_figures
from animals import sleap_data
from harness import Bench, Skipped, heading, mib, row
from instances import run_python

LENGTH = 30  # of a look-alike, in pixels
ARENA = (800, 800)


def track(bench: Bench, source: Path, *words: str) -> list[Frame]:
    shutil.rmtree(bench.scratch / "tracked", ignore_errors=True)
    reply = bench.call("track", source, "--out", bench.scratch / "tracked", *words)
    return frames_of_lines(Path(reply.fields["file"]), "tracks")


def mice(bench: Bench) -> bool:
    folder = next(sleap_data(bench, "mice-tracks").glob("cohort*"))
    truth, own = (frames_of_slp(folder / f"{name}.slp", "track") for name in ("proofread", "sleap_tracked"))
    cases = {
        "SLEAP": list(own.values()),
        "Headroom": track(bench, folder / "sleap_tracked.slp"),
        "Headroom, `animals=2`": track(bench, folder / "sleap_tracked.slp", "animals=2"),
    }
    heading("Tracker", "IDF1", "Switches")
    figures = {name: identity_figures(list(truth.values()), frames, 20) for name, frames in cases.items()}
    for name, (score, switches) in figures.items():
        row(name, f"{score:.3f}", switches)
    return all(score >= 0.85 for name, (score, _) in figures.items() if name != "SLEAP")


def sightings(seed: int, turning: float) -> Iterator[Frame]:
    """Fourteen look-alikes in random order, with a pixel of noise. They vanish within a body length of another."""
    random = np.random.default_rng(seed)
    for poses in herds.wander(14, ARENA, LENGTH, seed, turning):
        seen = random.permutation(np.flatnonzero(herds.are_apart(poses, LENGTH)))
        yield (poses[seen] + random.normal(0, 1, poses[seen].shape)).round(2), seen.tolist()


def lines_of(frames: Any) -> Iterator[dict[str, Any]]:
    return ({"frame": index, "points": poses.tolist()} for index, (poses, _) in enumerate(frames))


def look_alikes(bench: Bench) -> bool:
    heading("Turn in a frame", "Seed", "Gaps", "IDF1", "Switches", "IDF1 with `animals=14`", "Switches")
    scores = []
    for turning, seed in itertools.product([0.1] if bench.quick else [0.1, 0.2], bench.seeds):
        truth = list(itertools.islice(sightings(seed, turning), 1000))
        gaps = sum(len(set(now) - set(before)) for (_, before), (_, now) in itertools.pairwise(truth))
        file = herds.write_lines(bench.scratch / "look-alikes.jsonl", lines_of(truth))
        figures = [identity_figures(truth, track(bench, file, *words), 5) for words in ([], ["animals=14"])]
        cells = [cell for score, switches in figures for cell in (f"{score:.3f}", switches)]
        row(f"{np.degrees(turning):.0f}°", seed, gaps, *cells)
        scores.append(figures[1][0])
    return bool(np.mean(scores) >= 0.95)


def deeplabcut_table(bench: Bench) -> bool:
    if not bench.pytorch:
        raise Skipped("it needs --pytorch, with deeplabcut")
    file = herds.write_lines(bench.scratch / "look-alikes.jsonl", lines_of(itertools.islice(sightings(0, 0.1), 200)))
    expected = np.full((200, 14, 3, 2), np.nan)
    for frame, (poses, tracks) in zip(expected, track(bench, file, "animals=14"), strict=True):
        frame[tracks] = poses
    assert bench.call("proofread", bench.scratch / "tracked", "--write", "csv").status == 0
    run_python(bench, "torch_deeplabcut.py", bench.scratch / "tracked/predictions.csv", bench.scratch / "read.npy")
    read = np.load(bench.scratch / "read.npy").reshape(200, 14, 3, 3)[..., :2]
    heading("Points", "Missing", "Largest difference")
    row(read[..., 0].size, np.isnan(read[..., 0]).sum(), f"{np.nanmax(abs(read - expected)):.2g}")
    return np.allclose(read, expected, rtol=0, atol=1e-3, equal_nan=True)


def long_video(bench: Bench) -> bool:
    heading("Frames", "`track`", "Seconds", "`measure`", "Seconds", "`proofread --write slp,csv,mot`", "Seconds")
    peaks, paces = [], []
    for count in 10_000, 100_000:
        file = herds.write_lines(bench.scratch / "long.jsonl", lines_of(itertools.islice(sightings(0, 0.1), count)))
        output = bench.scratch / f"long-{count}"
        steps = [
            bench.measure("track", file, "--out", output, "animals=14"),
            bench.measure("measure", output, "--fps", "30"),
            bench.measure("proofread", output, "--write", "slp,csv,mot"),
        ]
        assert not any("error" in step.reply for step in steps)
        row(f"{count:,}", *(cell for step in steps for cell in (mib(step.peak), f"{step.seconds:.1f}")))
        peaks.append(max(step.peak for step in steps[:2]))
        paces.append(sum(step.seconds for step in steps[:2]) / count)
    return peaks[1] < 1.25 * peaks[0] and paces[1] < 1.25 * paces[0]
