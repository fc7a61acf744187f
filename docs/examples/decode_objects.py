"""Turns the outputs of an exported model for task=instances into a label image. It needs NumPy and SciPy.

    foreground, flows = session.run(["foreground", "flows"], {"images": batch})
    rules = json.loads(session.get_modelmeta().custom_metadata_map["decoding"])
    labels = label_image(foreground[0, 0] > rules["foreground_threshold"], flows[0], rules["max_parting"])

It gives every object, as `predict` does with `min_score=0 min_area=0`.
"""

from typing import Any, Dict, List, Tuple

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

Array = Any


def basins_of(inside: Array, flows: Array) -> Array:
    """Each pixel joins the one of its eight neighbours that its flow points to. The background is 0."""
    ys, xs = np.nonzero(inside)
    angles = np.round(np.arctan2(flows[1, ys, xs], flows[0, ys, xs]) / (np.pi / 4)) * np.pi / 4
    next_ys, next_xs = ys + np.round(np.sin(angles)).astype(int), xs + np.round(np.cos(angles)).astype(int)
    numbers = np.zeros(inside.shape, int)
    numbers[ys, xs] = np.arange(1, len(ys) + 1)
    targets = np.pad(numbers, 1)[next_ys + 1, next_xs + 1]
    links = numbers[ys, xs][targets > 0], targets[targets > 0]
    graph = coo_matrix((np.ones(len(links[0])), links), shape=(len(ys) + 1, len(ys) + 1))
    return connected_components(graph, directed=False)[1][numbers]


def label_image(inside: Array, flows: Array, max_parting: float) -> Array:
    """`flows` is [2, height, width], with x first. Basins join unless the flows part along their border."""
    basins = basins_of(inside, flows)
    borders: Dict[Tuple[int, int], List[float]] = {}
    for owner, flow in (basins, flows[0]), (basins.T, flows[1].T):
        wide = np.pad(flow, [(0, 0), (1, 1)], "edge")
        parting = np.maximum(wide[:, 3:] - wide[:, :-3], flow[:, 1:] - flow[:, :-1])
        left, right = owner[:, :-1], owner[:, 1:]
        meet = (left != right) & (left > 0) & (right > 0)
        for one, other, value in zip(left[meet], right[meet], parting[meet]):
            borders.setdefault((min(one, other), max(one, other)), []).append(value)

    objects = np.arange(basins.max() + 1)
    while borders:
        (kept, absorbed), values = min(borders.items(), key=lambda border: sum(border[1]) / len(border[1]))
        if sum(values) / len(values) > max_parting:
            break
        objects[objects == absorbed] = kept
        del borders[kept, absorbed]
        for pair in [pair for pair in borders if absorbed in pair]:
            other = sum(pair) - absorbed
            borders.setdefault((min(kept, other), max(kept, other)), []).extend(borders.pop(pair))
    return np.unique(objects, return_inverse=True)[1][basins]
