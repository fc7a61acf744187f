#!/usr/bin/env python3
"""The benchmarks behind docs/benchmarks.md. Each prints a Markdown table, and fails if a target is missed."""

import argparse
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

sys.dont_write_bytecode = True

import animal_checks
import animals
import cameras
import convert
import datasets
import decoders
import defaults
import detection
import durations
import exports
import faults
import fine_tuning
import instance_checks
import instances
import label_faults
import labelling
import learning
import manual
import memory
import originals
import pose
import power_cuts
import prediction_speed
import ranks
import results
import runs
import simulated
import speed
import sweeps
import tracking
import tuning
import unseen_plans
from harness import Bench, Skipped

BENCHMARKS = {
    "accuracy": learning.accuracy,
    "fine-tuning": fine_tuning.fine_tuning,
    **{f"defaults-{name}": partial(defaults.defaults, name) for name in defaults.CASES},
    "durations": durations.durations,
    "duration-rates": durations.rates,
    "lr-finder": tuning.lr_finder,
    "sweeps": sweeps.sweep_against_grid,
    "rank-losses": ranks.same_losses,
    "rank-speed": ranks.speed,
    "rank-kills": ranks.kills,
    "samples": learning.samples,
    "speed": speed.training,
    "peaks": speed.peaks,
    "prediction-speed": prediction_speed.against_onnx_runtime,
    "photographs": speed.photographs,
    "window": speed.window,
    "budgets": memory.budgets,
    "prediction": memory.prediction,
    "pretrained-prediction": memory.pretrained_prediction,
    "instance-prediction": memory.instance_prediction,
    "unseen-plans": unseen_plans.compare,
    "same-curve": memory.same_curve,
    "decoders": decoders.limits,
    "flat": memory.flat,
    "latency": memory.latency,
    "bccd": detection.bccd,
    "detection-budgets": detection.budgets,
    "small-objects": detection.small_objects,
    "detection-prediction": detection.prediction,
    "pycocotools": detection.pycocotools,
    "instance-checks": instance_checks.checks,
    "instance-methods": instances.methods,
    "nuclei": instances.nuclei,
    "pothole-masks": instances.potholes,
    "large-images": instances.large_images,
    "originals": originals.originals,
    "outlines": datasets.outlines,
    "convert-pycocotools": convert.pycocotools,
    "convert-sleap-io": convert.sleap_io,
    "convert-ultralytics": convert.ultralytics,
    "scale": datasets.scale,
    "openfield": pose.openfield,
    "pose-budgets": pose.budgets,
    "pose-prediction": pose.prediction,
    "video": pose.video,
    "fly-pair": animals.fly_pair,
    "fish": animals.fish,
    "insects": animals.insects,
    "animal-checks": animal_checks.checks,
    "animal-prediction": animals.prediction,
    "mice-tracks": tracking.mice,
    "look-alikes": tracking.look_alikes,
    "deeplabcut-table": tracking.deeplabcut_table,
    "long-video": tracking.long_video,
    **{f"labelling-{name}": partial(labelling.few_labels, name) for name in labelling.CASES},
    "labelling-boxes": labelling.box_actions,
    "label-kills": label_faults.kills,
    "label-full-disk": label_faults.full_disk,
    "editor-speed": label_faults.editor_speed,
    "scikit-learn": results.scikit_learn,
    "result-budgets": results.budgets,
    "exports": exports.exports,
    "cameras": cameras.cameras,
    "manual": manual.commands,
    "kills": faults.kills,
    "queue-kills": tuning.queue_kills,
    "power-cuts": power_cuts.power_cuts,
    "damage": faults.damage,
    "full-disk": faults.full_disk,
    "resume": runs.resume,
    "charts": runs.charts,
    "tensorboard": runs.tensorboard,
    "simulated-step": simulated.step,
    "simulated-orin": simulated.orin,
    "simulated-cases": simulated.design_cases,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS) + "; all by default")
    parser.add_argument("--isbi", type=Path, help="the ISBI 2012 membrane dataset, for the cases that use it")
    parser.add_argument("--bccd", type=Path, help="the BCCD dataset of blood cells, likewise")
    parser.add_argument("--openfield", type=Path, help="DeepLabCut's open-field project, likewise")
    parser.add_argument("--coffee-leaves", type=Path, help="the coffee leaves of Esgario et al., likewise")
    parser.add_argument("--potholes", type=Path, help="the potholes of the Roboflow workspace farzad, likewise")
    parser.add_argument("--nuclei", type=Path, help="the nuclei of the 2018 Data Science Bowl, likewise")
    parser.add_argument("--sleap", type=Path, help="a folder with the Talmo Lab's fly-pair, track-clips, mice-tracks")
    parser.add_argument(
        "--pytorch", type=Path, help="a Python with the PyTorch of this build, torchvision and the rival tools"
    )
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[2] / "build/bin/headroom")
    parser.add_argument("--quick", action="store_true", help="fewer seeds, shorter runs, and a share of the faults")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(BENCHMARKS):
        parser.error(f"no such benchmark: {', '.join(unknown)}")

    missed = []
    with tempfile.TemporaryDirectory(prefix="headroom-bench-") as scratch:
        os.environ["XDG_DATA_HOME"] = scratch  # These runs stay off the user's Runs page.
        folders = arguments.isbi, arguments.bccd, arguments.openfield
        options = arguments.quick, arguments.pytorch, arguments.coffee_leaves, arguments.potholes, arguments.nuclei
        bench = Bench(arguments.program.resolve(), Path(scratch), *folders, *options, arguments.sleap)
        for name in arguments.names or BENCHMARKS:
            print(f"\n## {name}\n", flush=True)
            try:
                if not BENCHMARKS[name](bench):
                    missed.append(name)
            except Skipped as reason:
                print("Skipped:", reason)
    if missed:
        print("\nMissed:", ", ".join(missed))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
