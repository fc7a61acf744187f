"""The networks that are timed beside PyTorch's. The check of a GPU shares them, and has only Python's own modules."""

from dataclasses import dataclass
from pathlib import Path

from harness import Bench, Measured

PLAIN = "flip=none shift=0 zoom=0 rotate=0 brightness=0 weights=none lr=0.0001 validate_every=100000"
ANCHORS = "resolution=native anchor_ratios=0.5,1,2 anchor_scales="


@dataclass
class Case:
    name: str  # as torch_cases.py has it
    data: Path
    network: str
    batch: int
    steps: int

    def settings(self) -> str:
        return f"{self.network} batch={self.batch} steps={self.steps} {PLAIN}"

    def in_headroom(self, bench: Bench, more: str = "") -> Measured:
        return bench.train(self.data, f"{self.settings()} {more}")

    def speed_in_headroom(self, bench: Bench) -> float:
        return float(self.in_headroom(bench).reply["samples_per_second"])

    def norm_group(self, bench: Bench) -> int:
        """On a CPU, a micro-batch is one norm group."""
        return int(bench.plan(self.data, self.settings())["micro_batch"])


def cases_on(tiles: Path, masks: Path, poses: Path, boxes: Path) -> list[Case]:
    return [
        Case("convnet", tiles, "model=convnet resolution=64", 64, 12),
        Case("unet-16", masks, "filters=16 resolution=256", 8, 6),
        Case("unet-64", masks, "filters=64 resolution=256", 8, 3),
        Case("leap", poses, "model=leap filters=32 resolution=native", 8, 9),
        Case("faster-rcnn", boxes, f"model=faster-rcnn backbone=resnet18 {ANCHORS}24,48,96,192,384", 2, 12),
        Case("ssd", boxes, f"model=ssd {ANCHORS}32,64,128", 8, 9),
    ]
