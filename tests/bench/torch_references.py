"""What a short script with the usual libraries reaches in a given time. Prints its scores as JSON.

The seconds count from the start of Python to the last step, so scoring is free here, unlike in Headroom. Each script
has what is known to be fast on a CPU: images decoded once, channels-last and the fused optimizer.
"""

import time

STARTED = time.perf_counter()

import argparse
import contextlib
import json
import math
import os
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torchvision import tv_tensors
from torchvision.transforms import v2

Scores = dict[str, float]
NORMALIZE = v2.Normalize([0.485, 0.456, 0.406], [0.229, 0.224, 0.225])
RESNET = "resnet18.a1_in1k"


def read(path: Path, size: tuple[int, int] | None) -> Tensor:
    pixels = cv2.imread(str(path))[..., ::-1]
    return torch.from_numpy(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA) if size else pixels.copy()).permute(2, 0, 1)


def as_input(images: list[Tensor]) -> Tensor:
    return NORMALIZE(torch.stack(images) / 255).contiguous(memory_format=torch.channels_last)


def train_and_score(
    given: argparse.Namespace, model: nn.Module, lr: float, loss: Callable[[], Tensor], score: Callable[[Any], Scores]
) -> dict[str, Scores]:
    """AdamW with a warm-up and a cosine by the clock. An EMA of the weights is scored too, and its time is free."""
    model = model.to(memory_format=torch.channels_last).train()
    optimizer = torch.optim.AdamW([each for each in model.parameters() if each.requires_grad], fused=True)
    average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.97), use_buffers=True)
    first, free, steps = time.perf_counter(), 0.0, 0
    while (progress := (time.perf_counter() - free - first) / (STARTED + given.seconds - first)) < 1:
        optimizer.param_groups[0]["lr"] = lr * min(progress / 0.05 + 0.01, (1 + math.cos(math.pi * progress)) / 2)
        optimizer.zero_grad()
        loss().backward()
        optimizer.step()
        steps += 1
        before = time.perf_counter()
        average.update_parameters(model)
        free += time.perf_counter() - before
    with torch.no_grad():
        return {"last": score(model.eval()) | {"steps": steps}, "ema": score(average.module.eval())}


def class_folders(folder: Path, size: tuple[int, int]) -> tuple[list[Tensor], Tensor]:
    files = [(file, index) for index, each in enumerate(sorted(folder.iterdir())) for file in sorted(each.iterdir())]
    return [read(file, size) for file, _ in files], torch.tensor([index for _, index in files])


def timm_resnet(given: argparse.Namespace) -> dict[str, Scores]:
    import timm

    (images, tags), (others, truth) = (class_folders(each, (256, 128)) for each in (given.data, given.test))
    model = timm.create_model(RESNET, pretrained=True, num_classes=int(tags.max()) + 1)
    crop = v2.RandomResizedCrop((128, 256), scale=(0.6, 1), ratio=(1.7, 2.3))
    augment = v2.Compose([crop, v2.RandomHorizontalFlip(), v2.RandomVerticalFlip()])

    def loss() -> Tensor:
        batch = random.sample(range(len(images)), 16)
        return functional.cross_entropy(model(as_input([augment(images[index]) for index in batch])), tags[batch])

    def score(trained: nn.Module) -> Scores:
        answers = torch.cat([trained(batch).argmax(1) for batch in as_input(others).split(16)])
        return {"accuracy": (answers == truth).float().mean().item()}

    return train_and_score(given, model, 1e-3, loss, score)


def dinov2_probe(given: argparse.Namespace) -> dict[str, Scores]:
    """Logistic regression on the class token of four flips of each image, which does not need all of the time."""
    from sklearn.linear_model import LogisticRegression
    from transformers import AutoModel

    model = AutoModel.from_pretrained("facebook/dinov2-small").eval()
    (images, tags), (others, truth) = (class_folders(each, (322, 154)) for each in (given.data, given.test))

    @torch.no_grad()
    def features(some: list[Tensor]) -> Tensor:
        return torch.cat([model(batch).pooler_output for batch in as_input(some).split(8)])

    flipped = [image.flip(axes) for axes in ([], [1], [2], [1, 2]) for image in images]
    probe = LogisticRegression(max_iter=1000).fit(features(flipped), tags.repeat(4))
    return {"last": {"accuracy": probe.score(features(others), truth)}}


def smp_unet(given: argparse.Namespace) -> dict[str, Scores]:
    """Two classes, from `convert --to masks`. It trains on tiles of `side` if asked to, and else on resized images."""
    import segmentation_models_pytorch as smp

    size = None if given.tiles else (given.side, given.side)

    def pairs(split: str) -> list[tuple[Tensor, Tensor]]:
        files = sorted((given.data / "images" / split).iterdir())
        masks = [cv2.imread(str(given.data / "masks" / split / f"{file.stem}.png"), 0) for file in files]
        return [(read(file, size), torch.from_numpy(mask)) for file, mask in zip(files, masks)]

    fit = v2.Identity() if size is None else v2.Resize(size)
    examples = [(tv_tensors.Image(image), fit(tv_tensors.Mask(mask))) for image, mask in pairs("train")]
    flips = [v2.RandomHorizontalFlip(), v2.RandomVerticalFlip(0.5 if given.tiles else 0)]
    crop = v2.RandomCrop(given.side) if given.tiles else v2.RandomResizedCrop(given.side, scale=(0.7, 1))
    augment = v2.Compose([crop, *flips, v2.ColorJitter(0.1, 0.1)])
    model, dice = smp.Unet(f"tu-{RESNET}"), smp.losses.DiceLoss("binary")

    def loss() -> Tensor:
        images, masks = zip(*(augment(*each) for each in random.choices(examples, k=8)))
        logits, targets = model(as_input(list(images))), torch.stack(masks)[:, None].float()
        return functional.binary_cross_entropy_with_logits(logits, targets) + dice(logits.contiguous(), targets)

    def score(trained: nn.Module) -> Scores:
        counts = torch.zeros(4)
        for image, mask in pairs("val"):
            answer = functional.interpolate(trained(as_input([image])), mask.shape, mode="bilinear")[0, 0] > 0
            counts += torch.bincount((2 * mask + answer).flatten(), minlength=4)
        background, foreground = (counts[[0, 3]] / (counts[[0, 3]] + counts[1] + counts[2])).tolist()
        return {"foreground_iou": foreground, "miou": (background + foreground) / 2}

    return train_and_score(given, model, 1e-3, loss, score)


def boxes_of(image: Path) -> tuple[Tensor, Tensor]:
    """The corners as fractions of the image, and the classes, from the boxes or outlines of `convert --to yolo`."""
    corners, classes = [], []
    for line in (image.parents[2] / "labels" / image.parent.name / f"{image.stem}.txt").read_text().splitlines():
        points = np.float32(line.split()[1:]).reshape(-1, 2)
        if len(points) == 2:
            points = points[0] + points[1] * [[-0.5], [0.5]]
        corners.append([*points.min(0), *points.max(0)])
        classes.append(int(line.split()[0]))
    return torch.tensor(corners, dtype=torch.float32).view(-1, 4), torch.tensor(classes, dtype=torch.long)


def coco_scores(given: argparse.Namespace, detect: Callable[[Path], tuple[Tensor, Tensor, Tensor]]) -> Scores:
    """`detect` gives what boxes_of() does, and the scores."""
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    def entries(image: int, corners: Tensor, classes: Tensor) -> list[dict[str, Any]]:
        boxes = (1000 * torch.cat([corners[:, :2], corners[:, 2:] - corners[:, :2]], 1)).tolist()
        return [{"image_id": image, "bbox": box, "category_id": int(each)} for box, each in zip(boxes, classes)]

    files = sorted((given.data / "images" / given.split).iterdir())
    labels, found = [], []
    for index, file in enumerate(files):
        labels += entries(index, *boxes_of(file))
        corners, classes, scores = detect(file)
        found += [each | {"score": float(score)} for each, score in zip(entries(index, corners, classes), scores)]
    truth = COCO()
    truth.dataset = {
        "images": [{"id": index} for index in range(len(files))],
        "categories": [{"id": each} for each in {label["category_id"] for label in labels}],
        "annotations": [each | {"id": index, "area": 1, "iscrowd": 0} for index, each in enumerate(labels, 1)],
    }
    truth.createIndex()
    evaluation = COCOeval(truth, truth.loadRes(found), "bbox")
    evaluation.evaluate()
    evaluation.accumulate()
    evaluation.summarize()
    return {"map": evaluation.stats[0], "map50": evaluation.stats[1]}


def torchvision_faster_rcnn(given: argparse.Namespace) -> dict[str, Scores]:
    """It has the widths of Headroom's, since torchvision's own would take a fraction of the steps in the time."""
    import timm
    from torch_detectors import faster_r_cnn

    size = (given.side, given.side)
    examples = [(read(file, size), *boxes_of(file)) for file in sorted((given.data / "images/train").iterdir())]
    model = faster_r_cnn(max(int(classes.max()) for _, _, classes in examples if len(classes)) + 1, given.side).model
    weights = timm.create_model(RESNET, pretrained=True, num_classes=0).state_dict()
    model.backbone.body.load_state_dict(weights)
    crop = v2.RandomResizedCrop(size, scale=(0.7, 1))
    augment = v2.Compose([crop, v2.RandomHorizontalFlip(), v2.ColorJitter(0.1, 0.1), v2.SanitizeBoundingBoxes()])

    def example(image: Tensor, corners: Tensor, classes: Tensor) -> Any:
        boxes = tv_tensors.BoundingBoxes(corners * given.side, format="XYXY", canvas_size=size)
        return augment(tv_tensors.Image(image), {"boxes": boxes, "labels": classes + 1})

    def loss() -> Tensor:
        images, targets = zip(*(example(*each) for each in random.sample(examples, 2)))
        return sum(model([image / 255 for image in images], targets).values())

    def score(trained: nn.Module) -> Scores:
        def detect(file: Path) -> tuple[Tensor, Tensor, Tensor]:
            found = trained([read(file, size) / 255])[0]
            return found["boxes"] / given.side, found["labels"] - 1, found["scores"]

        return coco_scores(given, detect)

    return train_and_score(given, model, 5e-4, loss, score)


def yolo11n(given: argparse.Namespace) -> dict[str, Scores]:
    """From random weights, with Ultralytics' own recipe, but with all cores and no validation between epochs."""
    cores = torch.get_num_threads()
    os.environ.update(YOLO_OFFLINE="true", YOLO_CONFIG_DIR=str(given.data))
    from ultralytics import YOLO
    from ultralytics.data import utils

    utils.check_font = lambda *_: None  # It would download a font.
    model = YOLO("yolo11n.yaml")
    model.add_callback("on_train_start", lambda _: torch.set_num_threads(cores))
    hours = (STARTED + given.seconds - time.perf_counter()) / 3600
    options = {"imgsz": given.side, "cache": "ram", "val": False, "plots": False, "amp": False, "device": "cpu"}
    # Its nominal batch of 64 would leave a short run only a few hundred updates.
    model.train(data=given.data / "data.yaml", time=hours, batch=8, nbs=8, seed=given.seed, project=given.data, **options)

    def detect(file: Path) -> tuple[Tensor, Tensor, Tensor]:
        found = model.predict(file, conf=0.001, imgsz=given.side, verbose=False)[0].boxes
        return found.xyxyn, found.cls, found.conf

    return {"last": coco_scores(given, detect)}


def main() -> None:
    scripts = {each.__name__: each for each in (timm_resnet, dinov2_probe, smp_unet, torchvision_faster_rcnn, yolo11n)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("script", choices=scripts)
    parser.add_argument("data", type=Path)
    parser.add_argument("--test", type=Path, help="the class folders to score on")
    parser.add_argument("--split", default="val", help="the boxes to score on")
    parser.add_argument("--side", type=int)
    parser.add_argument("--tiles", action="store_true")
    parser.add_argument("--seconds", type=float, required=True)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    random.seed(given.seed)
    torch.manual_seed(given.seed)
    with contextlib.redirect_stdout(sys.stderr):
        scores = scripts[given.script](given)
    print(json.dumps(scores))


if __name__ == "__main__":
    main()
