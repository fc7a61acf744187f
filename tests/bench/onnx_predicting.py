#!/usr/bin/env python3
"""Predicts a folder or a video with an exported model, in ONNX Runtime and OpenCV, as fast as they allow. It writes
what `headroom predict` does: a line of JSON for each image, and for masks a PNG."""

import argparse
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from queue import Queue
from threading import Thread
from typing import Any

import cv2
import numpy as np
import onnxruntime
from PIL import Image

REDUCED = {
    True: {1: cv2.IMREAD_GRAYSCALE, 2: cv2.IMREAD_REDUCED_GRAYSCALE_2, 4: cv2.IMREAD_REDUCED_GRAYSCALE_4, 8: cv2.IMREAD_REDUCED_GRAYSCALE_8},
    False: {1: cv2.IMREAD_COLOR, 2: cv2.IMREAD_REDUCED_COLOR_2, 4: cv2.IMREAD_REDUCED_COLOR_4, 8: cv2.IMREAD_REDUCED_COLOR_8},
}
Size = tuple[int, int]


def decoded(source: Path, size: Size, is_grey: bool) -> Iterator[tuple[Any, Size]]:
    """Each image with its original size. A JPEG is decoded at the smallest scale that is large enough."""
    if source.is_dir():
        for path in sorted(source.iterdir()):
            original = Image.open(path).size
            factor = max(each for each in (1, 2, 4, 8) if each == 1 or original[0] // each >= size[0] and original[1] // each >= size[1])
            yield cv2.imread(str(path), REDUCED[is_grey][factor]), original
        return
    video = cv2.VideoCapture(str(source))
    while (frame := video.read()[1]) is not None:
        yield cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY) if is_grey else frame, frame.shape[1::-1]


def batches(source: Path, size: Size, is_grey: bool, count: int) -> Iterator[tuple[Any, tuple[Size, ...]]]:
    scaled = ((cv2.resize(image, size, interpolation=cv2.INTER_AREA), original) for image, original in decoded(source, size, is_grey))
    while batch := list(islice(scaled, count)):
        images, originals = zip(*batch)
        yield cv2.dnn.blobFromImages(images, 1 / 255, swapRB=not is_grey), originals


def ahead(items: Iterator[Any]) -> Iterator[Any]:
    queue: Queue[Any] = Queue(4)

    def fill() -> None:
        for item in items:
            queue.put(item)
        queue.put(None)

    Thread(target=fill, daemon=True).start()
    return iter(queue.get, None)


def answer(task: str, outputs: list[Any], index: int, ratio: Any, mask: Path, original: Size) -> dict[str, Any]:
    if task == "classify":
        return {"class": int(outputs[0][index].argmax()), "score": float(outputs[0][index].max())}
    if task == "segment":  # of two classes
        cv2.imwrite(str(mask), (cv2.resize(outputs[0][index, 1], original) > 0.5).view(np.uint8))
        return {"mask": str(mask)}
    if task == "pose":
        return {"points": ((outputs[0][index, :, :2] + 0.5) * ratio - 0.5).tolist()}
    return {"boxes": (outputs[0] * np.tile(ratio, 2)).tolist(), "scores": outputs[1].tolist(), "classes": outputs[2].tolist()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("source", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--threaded", action="store_true", help="decode on a thread of its own")
    given = parser.parse_args()

    session = onnxruntime.InferenceSession(given.model, providers=["CPUExecutionProvider"])
    task = session.get_modelmeta().custom_metadata_map["task"]
    count, channels, height, width = session.get_inputs()[0].shape
    wanted = {"pose": ["peaks"], "detect": ["boxes", "scores", "classes"]}.get(task, ["scores"])
    inputs = batches(given.source, (width, height), channels == 1, 8 if count == "batch" else 1)
    given.out.mkdir()
    with (given.out / "predictions.jsonl").open("w") as lines:
        done = 0
        for pixels, originals in ahead(inputs) if given.threaded else inputs:
            outputs = session.run(wanted, {"images": pixels})
            for index, original in enumerate(originals):
                ratio = np.divide(original, (width, height))
                print(json.dumps(answer(task, outputs, index, ratio, given.out / f"{done}.png", original)), file=lines)
                done += 1


if __name__ == "__main__":
    main()
