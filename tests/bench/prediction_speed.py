"""`predict` against the same model's export in ONNX Runtime, from the files to the written results."""

import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from imageio_ffmpeg import get_ffmpeg_exe

import shapes
from harness import Bench, Skipped, Word, heading, read_lines, row
from races import LEAD_TITLES, Race, race


@dataclass
class Case:
    name: str
    data: str
    settings: str
    size: str | None  # of the export; a classifier has its own, and takes batches
    images: int  # enough for a few seconds


CASES = [
    Case("convnet", "classes", "model=convnet resolution=64x64 steps=2", None, 1000),
    Case("ResNet-18", "classes", "model=resnet resolution=224x224 batch=4 steps=2", None, 240),
    Case("ConvNeXt-T", "classes", "backbone=convnext-tiny resolution=224x224 batch=2 steps=2", None, 60),
    Case("U-Net 16", "masks", "model=unet filters=16 resolution=240 batch=2 steps=20", "320x240", 120),
    Case("Hourglass", "poses", "model=hourglass resolution=240 batch=2 steps=20", "320x240", 300),
    Case("SSD", "boxes", "model=ssd resolution=240 batch=4 steps=40", "320x240", 300),
    Case("Faster R-CNN", "boxes", "model=faster-rcnn resolution=240 batch=2 steps=20", "320x240", 50),
]


def inputs(bench: Bench, count: int) -> dict[str, Path]:
    """Both have images of 640×480."""
    folder, video = bench.scratch / f"photographs-{count}", bench.scratch / f"video-{count}.mp4"
    if not folder.exists():
        folder.mkdir()
        originals = sorted(bench.bccd.rglob("*.jpg"))
        for index in range(count):
            shutil.copy(originals[index % len(originals)], folder / f"{index}.jpg")
        source = next(bench.openfield.rglob("*.mp4"))
        subprocess.run([get_ffmpeg_exe(), "-v", "error", "-i", source, "-frames:v", str(count), "-c", "copy", video], check=True)
    return {"folder": folder, "video": video}


def compare(bench: Bench, case: Case, source: Path) -> Race:
    out = bench.scratch / "answers"

    def speed_of(*command: Word) -> float:
        shutil.rmtree(out, ignore_errors=True)
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        seconds = time.perf_counter() - start
        assert len(read_lines(out / "predictions.jsonl")) == case.images
        return case.images / seconds

    plain = [bench.pytorch, "-B", Path(__file__).with_name("onnx_predicting.py"), bench.scratch / "model.onnx", source, out]
    rival = max(plain, [*plain, "--threaded"], key=lambda command: speed_of(*command))
    own = [bench.program, "predict", bench.scratch / "run", source, "--out", out]
    return race(bench, lambda: speed_of(*own), lambda: speed_of(*rival))


def prepare(bench: Bench, case: Case) -> None:
    data = {
        "classes": lambda: shapes.class_folders(bench.scratch / "quick-classes", [(224, 224)] * 24),
        "masks": lambda: shapes.masks(bench.scratch / "quick-masks", [(640, 480)] * 6, channels=3),
        "poses": lambda: bench.openfield,
        "boxes": lambda: bench.bccd,
    }[case.data]()
    reply = bench.train(data, f"{case.settings} weights=none validate_every=1000").reply
    assert "error" not in reply, reply["error"]
    (bench.scratch / "model.onnx").unlink(missing_ok=True)
    size = ["--size", case.size] if case.size else []
    assert bench.call("export", bench.scratch / "run", *size, "--out", bench.scratch / "model.onnx").status == 0


def against_onnx_runtime(bench: Bench) -> bool:
    """Each side is timed as a whole command, with its start and the loading of the model."""
    if not (bench.bccd and bench.openfield and bench.pytorch):
        raise Skipped("it needs --bccd, --openfield, and with --pytorch a Python that has ONNX Runtime and OpenCV")
    heading("Network", "Input", "Images/s", "In ONNX Runtime", *LEAD_TITLES)
    leads = []
    for case in CASES:
        prepare(bench, case)
        for kind, source in inputs(bench, case.images).items():
            result = compare(bench, case, source)
            row(case.name, f"{kind} of {case.images}", *result.cells())
            leads.append(result.lead())
    row("Geometric mean", "", "", "", f"{geometric_mean(leads):.2f}×", "")
    return geometric_mean(leads) >= 1.2
