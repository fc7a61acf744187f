#!/usr/bin/env python3
"""Trains one of the speed benchmark's cases in PyTorch. After a warm-up it times some steps for each line that it
reads, so that it can take turns with Headroom without compiling again."""

import argparse
import json
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import torch
from PIL import Image
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint
from torch_cases import CASES, Example, drawn_from
from torch_networks import Block
from torchvision import datasets, models, transforms

DETECTORS_SIDE = 320
WARM_UP_STEPS = 2
ENDLESS = 100_000


def reduced(path: str) -> Image.Image:
    """libjpeg decodes at an eighth of the size where that is enough."""
    image = Image.open(path)
    image.draft("RGB", (64, 64))
    return image.convert("RGB")


def decoded_from(folder: Path, size: int, steps: int) -> Iterator[Example]:
    resize = transforms.Compose([transforms.Resize((64, 64)), transforms.PILToTensor()])
    images = datasets.ImageFolder(folder, resize, loader=reduced)
    order = torch.utils.data.RandomSampler(images, num_samples=size * steps)
    yield from torch.utils.data.DataLoader(images, size, sampler=order, num_workers=torch.get_num_threads())


def in_groups(norm: nn.BatchNorm2d, size: int, x: Tensor) -> Tensor:
    return torch.cat([nn.BatchNorm2d.forward(norm, group) for group in x.split(size)])


def prepare(model: nn.Module, given: argparse.Namespace) -> None:
    for module in model.modules():
        if isinstance(module, nn.BatchNorm2d) and given.group < given.batch and not given.accumulate:
            module.forward = partial(in_groups, module, given.group)
        if given.checkpoint and isinstance(module, (Block, models.resnet.BasicBlock, models.mobilenetv2.InvertedResidual)):
            module.forward = partial(checkpoint, module.forward, use_reentrant=False)
    model.to(memory_format=given.layout)
    if given.compile:
        for part in model.static_parts() if hasattr(model, "static_parts") else [model]:
            part.compile(dynamic=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", choices=CASES)
    parser.add_argument("data", type=Path)
    parser.add_argument("batch", type=int)
    parser.add_argument("group", type=int, help="the samples that share batch norm's statistics")
    parser.add_argument("--accumulate", action="store_true", help="take one group at a time, and not the whole batch")
    parser.add_argument("--checkpoint", action="store_true", help="compute each block again in the backward pass")
    parser.add_argument("--contiguous", dest="layout", action="store_const", const=torch.contiguous_format, default=torch.channels_last)
    parser.add_argument("--compile", action="store_true")
    parser.add_argument("--loader", action="store_true", help="decode while training, and not beforehand")
    given = parser.parse_args()

    torch.manual_seed(0)
    make, examples_in = CASES[given.case]
    model = make(DETECTORS_SIDE)
    prepare(model, given)
    optimizer = torch.optim.AdamW(model.parameters(), 1e-4, fused=True)
    at_once = given.group if given.accumulate else given.batch
    drawn = None if given.loader else drawn_from(examples_in(given.data), given.batch, ENDLESS)

    def train(steps: int) -> float:
        start = time.perf_counter()
        for images, targets in islice(drawn, steps) if drawn else decoded_from(given.data, given.batch, steps):
            optimizer.zero_grad()
            for first in range(0, given.batch, at_once):
                part = (images[first : first + at_once] / 255).contiguous(memory_format=given.layout)
                loss = model(part, targets[first : first + at_once]) * (at_once / given.batch)
                loss.backward()
            optimizer.step()
            assert loss.isfinite()
        return given.batch * steps / (time.perf_counter() - start)

    train(WARM_UP_STEPS)
    print(json.dumps({"parameters": sum(each.numel() for each in model.parameters())}), flush=True)
    for line in sys.stdin:
        print(train(int(line)), flush=True)


if __name__ == "__main__":
    main()
