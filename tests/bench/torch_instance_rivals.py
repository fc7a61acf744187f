"""Trains another tool from random weights for a time: cellpose|yolo DATA SECONDS SEED OUT

Cellpose takes a folder with train/ and val/, and writes a label image for each of the latter into OUT. YOLO takes a
copy of a YOLO dataset, and writes its own mask mAP50 into OUT/score.json.
"""

import json
import os
import sys
import time
from pathlib import Path

import cv2
import numpy as np
import torch

tool, data, output = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[5])
seconds, seed = float(sys.argv[3]), int(sys.argv[4])
output.mkdir(parents=True, exist_ok=True)


def cellpose() -> None:
    """With its own defaults, but at the images' own scale, which predicting then needs no size model for."""
    from cellpose import models, train

    masks = sorted(data.glob("train/*_masks.png"))
    images = [cv2.imread(str(mask).replace("_masks", ""), cv2.IMREAD_GRAYSCALE) for mask in masks]
    labels = [cv2.imread(str(mask), cv2.IMREAD_UNCHANGED).astype(np.int32) for mask in masks]
    model = models.CellposeModel(pretrained_model=False, model_type=None)
    model.net.mkldnn = False
    deadline, forward = time.perf_counter() + seconds, model.net.forward

    def until_deadline(pixels: torch.Tensor) -> object:
        if time.perf_counter() > deadline:
            raise TimeoutError
        return forward(pixels)

    model.net.forward = until_deadline
    try:
        # Its rate rises over ten epochs, so short ones let it reach that rate in the time.
        options = {"channels": [0, 0], "rescale": False, "min_train_masks": 1, "nimg_per_epoch": 16, "n_epochs": 1000}
        train.train_seg(model.net, images, labels, save_path=output, save_every=10000, **options)
    except TimeoutError:
        model.net.forward = forward
    for mask in data.glob("val/*_masks.png"):
        image = cv2.imread(str(mask).replace("_masks", ""), cv2.IMREAD_GRAYSCALE)
        found = model.eval(image, channels=[0, 0], rescale=1, diameter=None)[0]
        cv2.imwrite(str(output / mask.name.replace("_masks", "")), found.astype(np.uint16))


def yolo() -> None:
    """As yolo11n() of torch_references.py, at the 256 pixels that leave it enough steps."""
    cores = torch.get_num_threads()
    os.environ.update(YOLO_OFFLINE="true", YOLO_CONFIG_DIR=str(output))
    from ultralytics import YOLO
    from ultralytics.data import utils

    utils.check_font = lambda *_: None  # It would download a font.
    model = YOLO("yolo11n-seg.yaml")
    model.add_callback("on_train_start", lambda _: torch.set_num_threads(cores))
    options = {"data": data / "data.yaml", "imgsz": 256, "plots": False, "device": "cpu", "project": output}
    model.train(time=seconds / 3600, batch=8, nbs=8, seed=seed, cache="ram", val=False, amp=False, **options)
    (output / "score.json").write_text(json.dumps(float(model.val(**options).seg.map50)))


torch.manual_seed(seed)
{"cellpose": cellpose, "yolo": yolo}[tool]()
