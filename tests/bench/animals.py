"""Poses of several animals with no setting but the time, and the tracks that follow from them."""

import itertools
import shutil
from pathlib import Path

import herds
import memory
import numpy as np
import sleap_io
from animal_scores import Frame, frames_of_lines, frames_of_slp, identity_figures, pose_figures
from harness import Bench, given, heading, mib, row
from instances import run_python


def sleap_data(bench: Bench, name: str) -> Path:
    return given(bench.sleap, "sleap") / name


def save_frames(source: Path, frames: range, path: Path) -> Path:
    labels = sleap_io.load_slp(str(source), open_videos=False)
    is_grey = labels.video.backend_metadata["grayscale"]
    labels.video.replace_filename(str(source.with_suffix(".mp4").resolve()), open=False)
    labels.video.backend_metadata["grayscale"] = is_grey
    sleap_io.Labels([labels[index] for index in frames]).save(str(path), verbose=False)
    return path


def predict(bench: Bench, source: Path, *words: str) -> tuple[Path, float]:
    """The predictions of the latest run, and the seconds that they took."""
    output = bench.scratch / "predicted"
    shutil.rmtree(output, ignore_errors=True)
    measured = bench.measure("predict", bench.scratch / "run", source, "--out", output, *words)
    return Path(measured.reply["file"]), measured.seconds


def switches_in(labels: Path, predictions: Path, reach: float) -> tuple[float, int]:
    truth = list(frames_of_slp(labels, "track").values())
    return identity_figures(truth, frames_of_lines(predictions, "tracks"), reach)


def fly_pair(bench: Bench) -> bool:
    labels, video = sleap_data(bench, "fly-pair/clip.slp"), sleap_data(bench, "fly-pair/clip.mp4")
    training = save_frames(labels, range(0, 1100, 11), bench.scratch / "flies.slp")
    truth = [poses for poses, _ in frames_of_slp(labels, "track").values()][1200:]
    heading("Tool", "Seed", "Seconds", "Both flies", "Mixed", "Mean", "Median", "OKS mAP", "Frames/s", "Switches")

    def report(tool: str, seed: int, training: float, frames: list[Frame], predicting: float, note: str) -> list[float]:
        figures = pose_figures(truth, frames[1200:], 40)
        errors = [f"{figures[key]:.2f}" for key in ("mean", "median")]
        cells = f"{figures['complete']:.1%}", figures["mixed"], *errors, f"{figures['map']:.3f}"
        row(tool, seed, f"{training:.0f}", *cells, f"{1500 / predicting:.1f}", note)
        return [figures["complete"], figures["mixed"], figures["mean"], figures["map"], 1500 / predicting]

    met = True
    for seed in bench.seeds:
        seconds = bench.train(training, f"time=10min seed={seed}").seconds
        file, predicting = predict(bench, video, "--track")
        frames, switches = frames_of_lines(file, "scores"), [switches_in(labels, file, 20)[1]]
        for clip in "two_flies", "three_flies":  # The same kind of arena, but other flies.
            file, _ = predict(bench, sleap_data(bench, f"track-clips/{clip}.mp4"), "--track")
            switches.append(switches_in(sleap_data(bench, f"track-clips/{clip}.slp"), file, 20)[1])
        complete, mixed, error, score, rate = report("Headroom", seed, seconds, frames, predicting, str(switches))
        met &= complete >= 0.99 and mixed == 0 and not any(switches)
        if bench.pytorch:
            output = bench.scratch / f"sleap-{seed}"
            predicting = float(run_python(bench, "torch_sleap.py", training, video, seconds, seed, output).split()[-1])
            found = frames_of_slp(output / "predictions.slp", "score")
            frames = [found.get(index, (np.empty(0), [])) for index in range(1500)]
            rival = report("sleap-nn", seed, seconds, frames, predicting, "")
            met &= error <= rival[2] and score >= rival[3] and rate >= 2 * rival[4]
    return met


def fish(bench: Bench) -> bool:
    """Each fish has one keypoint. The model learns from every fourth frame of the video that it then tracks."""
    labels = sleap_data(bench, "track-clips/ten_zfish.slp")
    training = save_frames(labels, range(0, 32, 4), bench.scratch / "fish.slp")
    heading("Seed", "IDF1", "Switches")
    met = True
    for seed in bench.seeds:
        bench.train(training, f"time=2min seed={seed}")
        score, switches = switches_in(labels, predict(bench, labels.with_suffix(".mp4"), "--track")[0], 40)
        row(seed, f"{score:.3f}", switches)
        met &= switches == 0
    return met


def insects(bench: Bench) -> bool:
    """Thirty generated insects in a large frame. In training, those near the edge have no labels."""
    size = (2560, 1440)
    frames = list(itertools.islice(herds.wander(30, size, 70, 0), 0, 3000, 100))
    training = herds.write_dataset(bench.scratch / "insects", frames[:20], size, margin=110)
    scored = herds.write_dataset(bench.scratch / "other-insects", frames[20:], size)
    heading("Seed", "Seconds", "Peak", "OKS mAP", "Median error", "Missed", "False", "Mixed")
    met = True
    for seed in bench.seeds:
        measured = bench.train(training, f"time=3min seed={seed}")
        scores = bench.call("evaluate", bench.scratch / "run", f"data={scored}").fields["metrics"]
        shares = [f"{scores[key]:.1%}" for key in ("missed_animals", "false_animals", "mixed_answers")]
        errors = f"{scores['oks_map']:.3f}", f"{scores['median_pixel_error']:.2f}"
        row(seed, f"{measured.seconds:.0f}", mib(measured.peak), *errors, *shares)
        met &= scores["missed_animals"] < 0.05
    return met


def prediction(bench: Bench) -> bool:
    """Compares the planned peak of training with the measured one."""
    size = (640, 480)
    frames = itertools.islice(herds.wander(6, size, 60, 0), 0, 2000, 50)
    data = herds.write_dataset(bench.scratch / "herd", frames, size)
    settings = [
        "model=centernet",
        "model=centernet filters=16 norm=group batch=16",
        "model=centernet crop=256 copy_paste=1",
        "model=centernet resolution=200% tile=512",
        "model=backbone-centernet weights=none",
    ]
    return memory.compare_plans(bench, [(data, setting) for setting in settings])
