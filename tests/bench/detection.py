"""How well detectors learn, and whether they keep to their memory on large and crowded images."""

import contextlib
import io
from pathlib import Path
from statistics import mean

import memory
from harness import MIB, Bench, Measured, given, heading, mean_and_each, mib, row
from scenes import scenes


def photographs(bench: Bench) -> Path:
    return scenes(bench.scratch / "photographs", (4900, 3600), [12] * 8, (200, 900))


def crowds(bench: Bench) -> Path:
    return scenes(bench.scratch / "crowds", (1333, 800), [2000, *[1] * 9, 2000], (10, 30), held_back=1)


def specks(bench: Bench) -> Path:
    return scenes(bench.scratch / "specks", (4000, 3000), [80] * 12, (12, 12))


def small_scenes(bench: Bench) -> Path:
    return scenes(bench.scratch / "scenes", (160, 120), [3, 0, 6, 2] * 8, (16, 50), held_back=12)


def holds(result: Measured, limit: int) -> bool:
    return result.reply.get("status") in ("finished", "paused") and result.peak <= limit * MIB


def scores_of(runs: list[Measured], metric: str) -> list[float]:
    return [run.reply["metrics"][metric] for run in runs]


def cells_of(runs: list[Measured]) -> list[str]:
    """The mAP50, the mAP and the mean time."""
    scores = [mean_and_each(scores_of(runs, metric)) for metric in ("map50", "map")]
    return [*scores, f"{mean(run.seconds for run in runs):.0f} s"]


def bccd(bench: Bench) -> bool:
    data = given(bench.bccd, "bccd")
    small_resnet = "model=faster-rcnn backbone=resnet18 resolution=240 batch=2"
    heading("Settings", "Target", "mAP50", "mAP", "Time")
    met = True
    for settings, target in [
        (f"{small_resnet} weights=none steps=300", 0.78),
        (f"{small_resnet} steps=1200", 0.86),
        ("model=ssd weights=none resolution=320x320 batch=8 steps=300", 0.65),
    ]:
        runs = bench.train_each_seed(data, settings)
        row(f"`{settings}`", target, *cells_of(runs))
        met &= min(scores_of(runs, "map50")) >= target
    return met


def budgets(bench: Bench) -> bool:
    vgg = "backbone=vgg16 weights=none resolution=300 rois=256 optimizer=adam batch=1 steps=6"
    heading("Data", "Settings", "Limit", "Planned", "Measured", "Recoveries")
    met = True
    for data, settings, limit in [
        (photographs(bench), "backbone=resnet50 resolution=600 batch=2 steps=6", 2048),
        (photographs(bench), f"{vgg} --stop-at 3", 3072),
        (None, "resumed", 3072),
        (crowds(bench), "resolution=native batch=1 steps=10", 2048),
    ]:
        if data is None:
            result = bench.measure("resume", bench.scratch / "run")
        else:
            result = bench.train(data, f"{settings} memory={limit}MiB")
        sizes = map(mib, (limit * MIB, result.reply["predicted_peak_bytes"], result.peak))
        row(data.name if data else "", f"`{settings}`", *sizes, result.reply["recoveries"])
        met &= holds(result, limit)
    return met


def small_objects(bench: Bench) -> bool:
    heading("Settings", "mAP50", "mAP", "Time", "Peak")
    met = True
    for settings in (
        "model=faster-rcnn tile=256 steps=300",
        "model=ssd weights=none tile=256 batch=4 steps=1000",
    ):
        runs = bench.train_each_seed(specks(bench), f"{settings} memory=1GiB")
        row(f"`{settings}`", *cells_of(runs), mib(max(run.peak for run in runs)))
        met &= all(holds(run, 1024) for run in runs) and min(scores_of(runs, "map50")) >= 0.9
    return met


def prediction(bench: Bench) -> bool:
    settings = {
        small_scenes(bench): [
            "model=faster-rcnn",
            "weights=none batch=4 rois=512",
            "backbone=resnet50 weights=none norm=group resolution=200 optimizer=sgd",
            "backbone=mobilenet weights=none resolution=320 batch=1",
            "model=ssd weights=none resolution=300",
            "model=ssd backbone=resnet18 batch=16 frozen_stages=0",
            "model=ssd backbone=vgg16 weights=none batch=2",
        ],
        photographs(bench): ["resolution=400 freeze=on", "model=ssd weights=none batch=4"],
        crowds(bench): [
            "model=ssd weights=none tile=384 batch=2",
            "backbone=mobilenet weights=none tile=512 batch=1",
        ],
    }
    return memory.compare_plans(
        bench, [(data, each) for data, several in settings.items() for each in several]
    )


def pycocotools(bench: Bench) -> bool:
    """Scores the output of `predict` with COCO's own code, and compares that with `evaluate`."""
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    data, run, output = small_scenes(bench), bench.scratch / "run", bench.scratch / "predictions"
    # Scores near zero would agree trivially. This run reaches an mAP50 of about 0.5, which leaves a margin
    # for processors that round differently.
    bench.train(data, "model=ssd weights=none filters=24 resolution=96 batch=4 lr=0.005 steps=200")
    ours = bench.call("evaluate", run).fields["metrics"]
    bench.call("predict", run, data / "val", "--out", output, "--write", "coco")
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO(str(data / "val.json"))
        evaluation = COCOeval(truth, truth.loadRes(str(output / "coco-results.json")), "bbox")
        evaluation.evaluate()
        evaluation.accumulate()
        evaluation.summarize()

    heading("Metric", "Headroom", "pycocotools")
    pairs = list(zip(("map", "map50", "map75"), evaluation.stats))
    for name, theirs in pairs:
        row(name, f"{ours[name]:.6f}", f"{theirs:.6f}")
    if not ours["map50"] > 0.1:
        print("\nThe detector learned too little for the comparison to mean anything.")
        return False
    return all(abs(ours[name] - theirs) <= 0.001 for name, theirs in pairs)
