"""Groups the outputs of an exported CenterNet into animals, as `headroom predict` does.

    outputs = session.run(["centres", "maps", "offsets", "reaches"], {"images": images})
    animals = decode(*(each[0] for each in outputs), json.loads(metadata["decoding"]))
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter
from scipy.optimize import linear_sum_assignment

Array = NDArray[np.floating[Any]]


def peaks_of(heatmap: Array, vectors: Array, threshold: float, stride: int) -> list[tuple[float, Array]]:
    """The height of each peak, and the places [P, 2] that its `vectors` [2, P, H, W] point to, highest first."""
    peaks = []
    for row, column in np.argwhere((heatmap >= threshold) & (heatmap == maximum_filter(heatmap, 3))):
        around = np.s_[..., max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
        cells = stride * np.indices(heatmap.shape)[::-1, None][around]
        weights = heatmap[around] ** 2
        places = ((cells + vectors[around]) * weights).sum(axis=(2, 3)) / weights.sum()
        peaks.append((float(heatmap[row, column]), places.T))
    return sorted(peaks, key=lambda peak: -peak[0])


def size_of(pose: Array, rules: dict[str, Any]) -> float:
    return float(max(np.linalg.norm(np.ptp(pose, axis=0) + 1), rules["min_size"]))


def decode(centres: Array, maps: Array, offsets: Array, reaches: Array, rules: dict[str, Any]) -> list[Array]:
    """Each animal is [keypoints, 3]: x, y and the confidence. Ignore the keypoints that `landmarks` names."""
    stride, keypoints = rules["stride"], len(maps)
    offsets, reaches = (each.reshape(2, *maps.shape) for each in (offsets, reaches))
    heights: list[float] = []
    poses: list[Array] = []
    for height, pose in peaks_of(centres[0], reaches, rules["min_centre"], stride):
        limit = rules["same_if_unsure" if height < rules["sure_centre"] else "same_animal"] * size_of(pose, rules)
        if all(np.linalg.norm(pose - other, axis=1).mean() >= limit for other in poses):
            heights.append(height)
            poses.append(pose)
    animals = [np.c_[pose, np.zeros(keypoints)] for pose in poses]

    for index in range(keypoints):
        points: list[Array] = []
        for height, (place,) in peaks_of(maps[index], offsets[:, index, None], rules["min_keypoint"], stride):
            if all(np.linalg.norm(place - other[:2]) >= stride for other in points):
                points.append(np.r_[place, height])
        costs = np.zeros((len(poses), len(points)))  # 0 stands for no match.
        for animal, point in np.ndindex(*costs.shape):
            distance = np.linalg.norm(points[point][:2] - poses[animal][index]) / size_of(poses[animal], rules)
            if distance < rules["max_snap"]:
                nearness = (distance**2 - rules["max_snap"] ** 2) / (2 * rules["snap_sigma"] ** 2)
                costs[animal, point] = nearness - 2 * np.log(points[point][2] / rules["min_keypoint"])
        for animal, point in zip(*linear_sum_assignment(costs)):
            if costs[animal, point] < 0:
                animals[animal][index] = points[point]

    scored = [(np.sqrt(height * animal[:, 2].mean()), animal) for height, animal in zip(heights, animals)]
    return [animal for score, animal in sorted(scored, key=lambda each: -each[0]) if score >= rules["min_animal"]]
