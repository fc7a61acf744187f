"""Takes a model for several animals from labels to a table of speeds, and checks each step against something else."""

import importlib.util
import itertools
import json
import signal
import time
from pathlib import Path
from typing import Any

import herds
import motmetrics
import numpy as np
import onnxruntime
import pandas as pd
import sleap_io
from animal_scores import frames_of_lines, identity_figures, oks_map
from exports import pixels_of
from harness import Bench, heading, read_lines, row

SIZE = (240, 160)
LENGTH = 36
OUTPUTS = ["centres", "maps", "offsets", "reaches"]
# The camera slows from 30 to 20 frames a second, so a time that is counted in frames would be wrong.
TIMING = r"if(lt(N\,90)\,N/30\,3+(N-90)/20)"
TIMES = np.r_[np.arange(90) / 30, 3 + np.arange(100) / 20]
RADII, TURNS = np.array([36, 30]), np.array([1.6, -2.3])  # pixels, and radians a second
ZONE = 60.5  # It holds all that is left of this x, where the first animal's circle has its centre.

Check = tuple[str, float, float]  # what is compared, by how much it differs, and by how much it may


def circling(seconds: Any) -> Any:
    """The poses [times, 2, 3, 2] of two animals that each walk along a circle."""
    angles = 0.5 + seconds[:, None] * TURNS
    outwards = np.stack([np.cos(angles), np.sin(angles)], axis=2)
    places = np.array([[ZONE, 80], [180, 80]]) + RADII[:, None] * outwards
    forwards = np.sign(TURNS)[:, None] * np.stack([-outwards[..., 1], outwards[..., 0]], axis=2)
    return places[:, :, None] + forwards[:, :, None] * (LENGTH * np.array([0.5, 0, -0.5]))[:, None]


def check_scores(bench: Bench, run: Path, data: Path, truth: list[Any]) -> list[Check]:
    own = bench.call("evaluate", run, f"data={data}").fields["metrics"]
    file = Path(bench.call("predict", run, data, "--out", bench.scratch / "scored").fields["file"])
    assert 0.1 < own["oks_map"] < 1, own

    example = Path(__file__).parents[2] / "docs/examples/decode_animals.py"
    specification = importlib.util.spec_from_file_location(example.stem, example)
    assert specification and specification.loader
    decoder = importlib.util.module_from_spec(specification)
    specification.loader.exec_module(decoder)
    errors = []
    for options in [], ["--static", "--size", "{}x{}".format(*SIZE)]:
        bench.call("export", run, *options, "--out", bench.scratch / "animals.onnx")
        session = onnxruntime.InferenceSession(bench.scratch / "animals.onnx", providers=["CPUExecutionProvider"])
        metadata = session.get_modelmeta().custom_metadata_map
        for line in read_lines(file)[:4]:
            outputs = session.run(OUTPUTS, {"images": pixels_of(Path(line["path"]), metadata)})
            animals = decoder.decode(*(each[0] for each in outputs), json.loads(metadata["decoding"]))
            errors.append(abs(np.array(animals) - line["points"]).max())
    return [
        ("OKS mAP, from pycocotools", abs(own["oks_map"] - oks_map(truth, frames_of_lines(file, "scores"))), 1e-6),
        ("Keypoints, from the export in ONNX Runtime", max(errors), 0.01),
    ]


def check_motion(bench: Bench, folder: Path) -> list[Check]:
    zones = bench.scratch / "zones.json"
    zones.write_text(json.dumps({"zones": [{"name": "left", "rectangle": [0, 0, ZONE, SIZE[1]]}]}))
    assert bench.call("measure", folder, "--scale", "0.5mm", "--zones", zones).status == 0
    tables = {
        name: pd.read_csv(folder / f"{name}.csv").set_index("track")
        for name in ("tracks", "distances", "track_summary", "zone_summary")
    }
    names = ["=left", "right"]
    # The apostrophe keeps a spreadsheet from taking a name for a formula.
    tracks, summary, stays = (
        tables[key].rename({"'=left": "=left"}) for key in ("tracks", "track_summary", "zone_summary")
    )
    speeds = 0.5 * RADII * abs(TURNS)
    is_inside = circling(np.linspace(0, TIMES[-1], 100_000))[:, 0, 1, 0] < ZONE
    apart = 0.5 * np.linalg.norm(np.diff(circling(TIMES)[:, :, 1], axis=1)[:, 0], axis=1)
    forwards = np.subtract(*circling(TIMES)[:, 0, ::2].swapaxes(0, 1)) @ [1, 1j]

    def error(measured: Any, true: Any) -> float:
        return float(np.max(abs(np.asarray(measured) / true - 1)))

    def turn(column: str) -> float:
        return float(np.median(abs(np.angle(np.exp(1j * np.radians(tracks.loc["=left", column])) / forwards, True))))

    return [
        ("Times in seconds, from the video's", abs(tracks.loc["right", "time_s"] - TIMES).max(), 1e-4),
        ("Distance walked", error(summary.loc[names, "distance_mm"], speeds * TIMES[-1]), 0.01),
        ("Mean speed", error(summary.loc[names, "mean_speed_mm_per_s"], speeds), 0.01),
        ("Median speed by frame", error(tracks.groupby("track")["speed_mm_per_s"].median()[names], speeds), 0.01),
        ("Distance between the two, in any frame", error(tables["distances"]["distance_mm"], apart), 0.01),
        ("Time in a zone", error(stays.loc["=left", "time_s"], is_inside.mean() * TIMES[-1]), 0.01),
        ("Entries to it", abs(stays.loc[names, "entries"] - [np.sum(np.diff(is_inside * 1) > 0), 0]).max(), 0),
        ("Heading and facing, in degrees", max(turn("heading_deg"), turn("facing_deg")), 3),
    ]


def check_files(folder: Path, poses: Any) -> list[Check]:
    """`poses` is [frames, tracks, keypoints, 2]."""
    labels = sleap_io.load_slp(str(folder / "predictions.slp"))
    assert labels.skeleton.node_names == herds.KEYPOINTS and labels.skeleton.edge_inds == [(0, 1), (1, 2)]
    assert {track.name for track in labels.tracks} == {"=left", "right"} and labels[7].image.shape[:2] == SIZE[::-1]
    table = pd.read_csv(folder / "predictions.csv", header=[0, 1, 2, 3], index_col=0)  # as DeepLabCut reads it
    assert table.columns.names == ["scorer", "individuals", "bodyparts", "coords"]
    boxes = motmetrics.io.loadtxt(folder / "mot.txt", fmt="mot15-2D").sort_index()
    assert boxes.index[0] == (1, 1)
    return [
        ("The .slp file, in sleap-io", abs(labels.numpy() - poses).max(), 1e-3),
        ("DeepLabCut's table, in pandas", abs(table.to_numpy().reshape(-1, 2, 3, 3)[..., :2] - poses).max(), 1e-3),
        (
            "MOTChallenge text, in motmetrics",
            abs(boxes[["X", "Y"]].to_numpy() - poses.min(2).reshape(-1, 2)).max(),
            0.01,
        ),
        ("Frames of the video with trails", abs(len(sleap_io.load_video(str(folder / "trails.mp4"))) - len(poses)), 0),
    ]


def check_killed_job(bench: Bench, run: Path, video: Path, alone: Path) -> list[Check]:
    videos, output = bench.scratch / "videos", bench.scratch / "job"
    videos.mkdir()
    for name in "abc":
        (videos / f"{name}.mp4").symlink_to(video)
    command = "predict", run, videos, "--out", output, "--track", "animals=2"
    job = bench.start(*command)
    while not (output / "incomplete/videos/b.mp4").exists():
        assert job.poll() is None
        time.sleep(0.005)
    job.send_signal(signal.SIGSTOP)
    assert "another process" in bench.call(*command).fields["error"]
    job.kill()
    job.communicate()
    finished = (output / "incomplete/videos/a.mp4/predictions.jsonl").stat().st_mtime_ns
    assert "not an empty folder" in bench.call(*command[:-1], "animals=3").fields["error"]
    assert bench.call(*command).fields["predictions"] == 3 * len(TIMES)
    assert (output / "videos/a.mp4/predictions.jsonl").stat().st_mtime_ns == finished
    assert bench.call("measure", output).fields["tracks"] == 6
    expected = [(line["points"], line["tracks"]) for line in read_lines(alone)]
    differing = sum(
        [(line["points"], line["tracks"]) for line in read_lines(output / f"videos/{name}.mp4/predictions.jsonl")]
        != expected
        for name in "abc"
    )
    return [("Videos of a killed and resumed job that differ", differing, 0)]


def checks(bench: Bench) -> bool:
    frames = list(itertools.islice(herds.wander(4, SIZE, LENGTH, 0), 0, 1500, 25))
    training = herds.write_dataset(bench.scratch / "herd", frames[:45], SIZE)
    reply = bench.train(training, "filters=16 crop=64 lr=0.01 steps=900 validate_every=900").reply
    assert "error" not in reply, reply["error"]
    run, folder = bench.scratch / "run", bench.scratch / "circling"
    found = check_scores(bench, run, herds.write_dataset(bench.scratch / "other-herd", frames[45:], SIZE), frames[45:])

    video = herds.write_video(bench.scratch / "circling.mp4", circling(TIMES), SIZE, TIMING)
    file = Path(bench.call("predict", run, video, "--out", folder, "--track", "animals=2").fields["file"])
    tracked = frames_of_lines(file, "tracks")
    found.append(("1 − IDF1", 1 - identity_figures([(each, [0, 1]) for each in circling(TIMES)], tracked, 5)[0], 0))
    poses = np.array([animals[np.argsort(tracks)] for animals, tracks in tracked])
    for track, name in zip(np.argsort(poses[0, :, 1, 0]), ["=left", "right"]):
        assert bench.call("proofread", folder, "--name", f"{track},{name}").status == 0
    assert bench.call("proofread", folder, "--write", "csv,slp,mot,trails").status == 0
    found += check_motion(bench, folder) + check_files(folder, poses) + check_killed_job(bench, run, video, file)

    heading("Compared", "Differs by", "Limit")
    for name, difference, limit in found:
        row(name, f"{difference:.2g}", limit)
    return all(difference <= limit for _, difference, limit in found)
