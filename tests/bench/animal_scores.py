"""Scores of poses and tracks by pycocotools and motmetrics. Animals are [animals, keypoints, 2], NaN if missing."""

import contextlib
import io
from pathlib import Path
from typing import Any

import motmetrics
import numpy as np
import sleap_io
from harness import read_lines
from herds import coco_label
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from scipy.optimize import linear_sum_assignment

Frame = tuple[Any, list[Any]]  # the animals, and a track or a score for each


def frames_of_lines(path: Path, field: str) -> list[Frame]:
    def poses_in(line: dict[str, Any]) -> Any:
        return np.array([[point[:2] if point else [np.nan] * 2 for point in pose] for pose in line["points"]])

    return [(poses_in(line), line[field]) for line in read_lines(path)]


def frames_of_slp(path: Path, field: str) -> dict[int, Frame]:
    """`field` is "track" or "score"."""
    return {
        frame.frame_idx: (np.array([each.numpy() for each in frame]), [getattr(each, field) for each in frame])
        for frame in sleap_io.load_slp(str(path), open_videos=False)
    }


def oks_map(truth: list[Any], predicted: list[Frame]) -> float:
    labels = [(pose, image) for image, poses in enumerate(truth) for pose in poses]
    results = [
        {"image_id": image, "category_id": 1, "score": score, "keypoints": np.c_[pose, pose[:, 0]].ravel().tolist()}
        for image, (poses, scores) in enumerate(predicted)
        for pose, score in zip(np.nan_to_num(poses, nan=-1e4), scores)
    ]
    with contextlib.redirect_stdout(io.StringIO()):
        known = COCO()
        known.dataset = {
            "info": {},
            "images": [{"id": image} for image in range(len(truth))],
            "categories": [{"id": 1}],
            "annotations": [coco_label(*each, number) for number, each in enumerate(labels, 1)],
        }
        known.createIndex()
        evaluation = COCOeval(known, known.loadRes(results), "keypoints")
        evaluation.params.kpt_oks_sigmas = np.full(len(labels[0][0]), 0.025)
        evaluation.params.maxDets = [1000]  # COCO would score only 20 animals in a frame.
        evaluation.evaluate()
        evaluation.accumulate()
    return float(evaluation.eval["precision"][:, :, 0, 0, 0].mean())


def pose_figures(truth: list[Any], predicted: list[Frame], reach: float) -> dict[str, float]:
    """A prediction belongs to an animal if its points are within `reach` on average.

    It is mixed if a point lies nearer to the same keypoint of another animal.
    """
    errors, complete, mixed = [], 0, 0
    for labelled, (poses, _) in zip(truth, predicted):
        if len(poses) == 0:
            continue
        distances = np.linalg.norm(labelled[:, None] - poses[None], axis=3)
        means = np.nan_to_num(np.nanmean(distances, axis=2), nan=1e6)
        pairs = [pair for pair in zip(*linear_sum_assignment(means)) if means[pair] < reach]
        complete += len(pairs) == len(labelled)
        for own, partner in pairs:
            errors.extend(distances[own, partner])
            mixed += (distances[:, partner] < distances[own, partner]).any()
    return {
        "complete": complete / len(truth),
        "mixed": mixed,
        "mean": np.nanmean(errors),
        "median": np.nanmedian(errors),
        "map": oks_map(truth, predicted),
    }


def identity_figures(truth: list[Frame], tracked: list[Frame], reach: float) -> tuple[float, int]:
    """IDF1 and the identity switches, for centres within `reach`. An instance without a track is a false one."""
    accumulator = motmetrics.MOTAccumulator(auto_id=True)
    numbers: dict[Any, int] = {}

    def numbered(tracks: list[Any]) -> list[int]:
        return [numbers.setdefault(object() if each in (None, -1) else each, len(numbers)) for each in tracks]

    for (labelled, identities), (poses, tracks) in zip(truth, tracked, strict=True):
        centres = [np.nanmean(each, axis=1) if len(each) else [] for each in (labelled, poses)]
        distances = motmetrics.distances.norm2squared_matrix(*centres, max_d2=reach**2)
        accumulator.update(numbered(identities), numbered(tracks), distances)
    summary = motmetrics.metrics.create().compute(accumulator, metrics=["idf1", "num_switches"])
    return float(summary["idf1"].iloc[0]), int(summary["num_switches"].iloc[0])
