#!/usr/bin/env python3
"""Trains one of the speed benchmark's cases in PyTorch, and prints how fast."""

import argparse
import csv
import json
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import torch
import torch_networks as networks
from PIL import Image
from torch import Tensor, nn
from torchvision import datasets, transforms
from torchvision.transforms.functional import pil_to_tensor

Example = tuple[Tensor, Any]


def read(path: Path) -> Tensor:
    pixels: Tensor = pil_to_tensor(Image.open(path))
    return pixels


def classes_in(folder: Path) -> list[Example]:
    return [(read(Path(path)), label) for path, label in datasets.ImageFolder(folder).samples]


def masks_in(folder: Path) -> list[Example]:
    return [(read(path), read(folder / "masks" / path.name)) for path in folder.glob("images/*")]


def poses_in(folder: Path) -> list[Example]:
    lines = list(csv.reader((folder / "CollectedData.csv").read_text().splitlines()))[3:]
    return [(read(folder / name), torch.tensor(list(map(float, rest))).view(-1, 2)) for name, *rest in lines]


def boxes_in(folder: Path) -> list[Example]:
    coco = json.loads((folder / "train.json").read_text())
    examples = []
    for image in coco["images"]:
        own = [each for each in coco["annotations"] if each["image_id"] == image["id"]]
        boxes = torch.tensor([each["bbox"] for each in own]).float()
        boxes[:, 2:] += boxes[:, :2]
        labels = torch.tensor([1 + each["category_id"] for each in own])
        examples.append((read(folder / "train" / image["file_name"]), {"boxes": boxes, "labels": labels}))
    return examples


CASES: dict[str, tuple[Callable[[], nn.Module], Callable[[Path], list[Example]]]] = {
    "convnet": (lambda: networks.ConvNet(4), classes_in),
    "unet-16": (lambda: networks.UNet(16), masks_in),
    "unet-64": (lambda: networks.UNet(64), masks_in),
    "leap": (lambda: networks.Leap(32, 2), poses_in),
    "faster-rcnn": (lambda: networks.faster_r_cnn(2, 320), boxes_in),
    "ssd": (lambda: networks.single_shot(2, 320), boxes_in),
}


def drawn_from(examples: list[Example], size: int, steps: int) -> Iterator[Example]:
    for _ in range(steps):
        images, targets = zip(*(examples[index] for index in torch.randint(len(examples), [size]).tolist()))
        are_boxes = isinstance(targets[0], dict)
        yield (
            torch.stack(images),
            list(targets) if are_boxes else torch.utils.data.default_collate([*targets]),
        )


def decoded_from(folder: Path, size: int, steps: int) -> Iterator[Example]:
    images = datasets.ImageFolder(
        folder, transforms.Compose([transforms.Resize((64, 64)), transforms.PILToTensor()])
    )
    order = torch.utils.data.RandomSampler(images, num_samples=size * steps)
    yield from torch.utils.data.DataLoader(images, size, sampler=order, num_workers=torch.get_num_threads())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", choices=CASES)
    parser.add_argument("data", type=Path)
    parser.add_argument("batch", type=int)
    parser.add_argument("steps", type=int)
    parser.add_argument("--fused", action="store_true")
    parser.add_argument("--channels-last", action="store_true")
    parser.add_argument("--loader", action="store_true", help="decode while training, and not beforehand")
    given = parser.parse_args()

    torch.manual_seed(0)
    make, examples_in = CASES[given.case]
    layout = torch.channels_last if given.channels_last else torch.contiguous_format
    model = make().to(memory_format=layout)  # type: ignore[call-overload]
    optimizer = torch.optim.AdamW(model.parameters(), 1e-4, fused=given.fused or None)
    batches: Iterable[Example] = (
        decoded_from(given.data, given.batch, given.steps)
        if given.loader
        else drawn_from(examples_in(given.data), given.batch, given.steps)
    )

    start = time.perf_counter()
    for images, targets in batches:
        optimizer.zero_grad()
        loss = model((images / 255).contiguous(memory_format=layout), targets)
        loss.backward()
        optimizer.step()
        assert loss.isfinite()
    speed = given.batch * given.steps / (time.perf_counter() - start)
    count = sum(each.numel() for each in model.parameters())
    print(json.dumps({"samples_per_second": speed, "parameters": count, "version": torch.__version__}))


if __name__ == "__main__":
    main()
