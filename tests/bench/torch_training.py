#!/usr/bin/env python3
"""Trains one of the speed benchmark's cases in PyTorch, and prints how fast."""

import argparse
import json
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import torch
from torch_cases import CASES, Example, drawn_from
from torchvision import datasets, transforms

DETECTORS_SIDE = 320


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
    model = make(DETECTORS_SIDE).to(memory_format=layout)  # type: ignore[call-overload]
    optimizer = torch.optim.AdamW(model.parameters(), 1e-4, fused=given.fused or None)
    batches: Iterable[Example] = (
        decoded_from(given.data, given.batch, given.steps)
        if given.loader
        else drawn_from(examples_in(given.data), given.batch, given.steps)
    )

    ends = []
    for images, targets in batches:
        optimizer.zero_grad()
        loss = model((images / 255).contiguous(memory_format=layout), targets)
        loss.backward()
        optimizer.step()
        assert loss.isfinite()
        ends.append(time.perf_counter())
    speed = given.batch * (len(ends) - 1) / (ends[-1] - ends[0])  # Headroom leaves out the first step too.
    count = sum(each.numel() for each in model.parameters())
    print(json.dumps({"samples_per_second": speed, "parameters": count, "version": torch.__version__}))


if __name__ == "__main__":
    main()
