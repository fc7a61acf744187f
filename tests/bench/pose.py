"""How well pose models learn, and whether they keep to their memory, also on a video."""

import csv
import math
import statistics
import time
from contextlib import suppress
from pathlib import Path

import memory
from harness import MIB, Bench, given, heading, mib, peak_so_far, read_lines, row

SMALL_LEAP = "model=leap filters=16 resolution=192x144 batch=2 rotate=10 steps=1000"
HOURGLASS = "model=hourglass tile=160 rotate=180 steps=2000"


def project(bench: Bench) -> Path:
    return given(bench.openfield, "openfield")


def flies(bench: Bench, frames: int = 80) -> Path:
    """LEAP's files for grey frames of 338×209 with 32 keypoints. Only their size matters."""
    import h5py
    import numpy as np
    import scipy.io

    path = bench.scratch / f"flies-{frames}.h5"
    random = np.random.default_rng(0)
    with h5py.File(path, "w") as file:
        box = file.create_dataset("box", (frames, 1, 338, 209), np.uint8, chunks=(1, 1, 338, 209))
        for frame in range(frames):
            box[frame] = random.integers(0, 255, box.shape[1:])
    scipy.io.savemat(path.with_suffix(".labels.mat"), {"positions": random.uniform(1, 209, (32, 2, frames))})
    return path


def errors_of(bench: Bench, checkpoint: str) -> list[tuple[float, float]]:
    """Confidence and error of each point in the last 23 frames, from `predict` and the label file itself."""
    [table] = project(bench).glob("**/labeled-data/*/CollectedData*.csv")
    output = bench.scratch / f"points-{len(list(bench.scratch.iterdir()))}"
    bench.call("predict", bench.scratch / "run", table.parent, "--out", output, "--checkpoint", checkpoint)
    found = {Path(line["path"]).name: line["points"][0] for line in read_lines(output / "predictions.jsonl")}
    return [
        (score, math.dist((x, y), map(float, cells[1 + 2 * index : 3 + 2 * index])))
        for cells in list(csv.reader(table.read_text().splitlines()))[-23:]
        for index, (x, y, score) in enumerate(found[Path(cells[0]).name])
    ]


def openfield(bench: Bench) -> bool:
    heading("Settings", "Median", "Mean", "Mean of the surest quarter", "Of the least sure", "Time")
    met = True
    for settings, most_median, most_mean in [
        *((f"{SMALL_LEAP} seed={seed}", 4.4, 6) for seed in bench.seeds),
        (f"{SMALL_LEAP} map_loss=mse", math.inf, math.inf),
        *((f"{HOURGLASS} seed={seed}", 3.0, math.inf) for seed in bench.seeds),
    ]:
        result = bench.train(project(bench), settings)
        errors = [error for _, error in sorted(errors_of(bench, "last"))]
        median, mean, quarter = statistics.median(errors), statistics.mean(errors), len(errors) // 4
        figures = (median, mean, statistics.mean(errors[-quarter:]), statistics.mean(errors[:quarter]))
        row(f"`{settings}`", *(f"{each:.2f} px" for each in figures), f"{result.seconds:.0f} s")
        met &= median <= most_median and mean <= most_mean and result.seconds < 20 * 60
        met &= abs(mean - result.reply["metrics"]["pixel_error"]) < 0.01
    return met


def budgets(bench: Bench) -> bool:
    leap = "model=leap filters=64 resolution=338x209 batch=32 steps=2"
    heading("Data", "Settings", "Limit", "Planned", "Measured", "Recoveries")
    met = True
    for data in filter(None, (flies(bench), bench.openfield)):
        for settings, limit in [(f"{leap} norm=none", 512), (leap, 1024)]:
            result = bench.train(data, f"{settings} memory={limit}MiB")
            sizes = map(mib, (limit * MIB, result.reply["predicted_peak_bytes"], result.peak))
            row(data.name, f"`{settings}`", *sizes, result.reply["recoveries"])
            met &= result.reply["status"] == "finished" and result.peak <= limit * MIB
    return met


def prediction(bench: Bench) -> bool:
    settings = [
        "model=leap filters=16",
        "model=leap filters=32 norm=group map_loss=mse batch=2",
        "model=hourglass",
        "model=hourglass stacks=2 filters=48 resolution=128",
        "model=hourglass tile=128 norm=none",
    ]
    data = filter(None, (flies(bench), bench.openfield))
    return memory.compare_plans(bench, [(each, setting) for each in data for setting in settings])


def watch_prediction(bench: Bench, source: Path, output: Path) -> list[tuple[int, float, int]]:
    """Frames written, seconds and the kernel's record of the peak, a few times a second."""
    start, lines = time.monotonic(), output / "incomplete/predictions.jsonl"
    process = bench.start("predict", bench.scratch / "run", source, "--out", output)
    written, readings = 0, []
    while process.poll() is None:
        with suppress(FileNotFoundError):  # The file begins with the first frame, and moves after the last.
            written = lines.read_bytes().count(b"\n")
        if peak := peak_so_far(process.pid):
            readings.append((written, time.monotonic() - start, peak))
        time.sleep(0.2)
    return readings


def video(bench: Bench) -> bool:
    [film] = project(bench).glob("**/videos/*.mp4")
    bench.train(project(bench), "model=leap filters=16 resolution=192x144 batch=2 steps=5")
    heading("Input", "Frames", "Rows", "Peak after a tenth", "At the end", "Frames per second")
    met = True
    for path, frames in [(film, 2330), (flies(bench, 2000), 2000)]:
        output = bench.scratch / f"tracked-{path.stem}"
        peaks = watch_prediction(bench, path, output)
        early = next(peak for lines, _, peak in peaks if lines >= frames / 10)
        _, seconds, late = peaks[-1]
        rows = len((output / "predictions.csv").read_text().splitlines()) - 3
        row(path.name, frames, rows, mib(early), mib(late), f"{frames / seconds:.0f}")
        met &= rows == frames and late <= 1.02 * early
    return met
