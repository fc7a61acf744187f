"""Runs the program under /usr/bin/time, and reads what it leaves."""

import json
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

MIB = 2**20
FASHION_MNIST = Path("/usr/share/datasets/fashion-mnist")

Word = str | Path


@dataclass
class Reply:
    status: int
    fields: dict[str, Any]
    messages: str


@dataclass
class Measured:
    reply: dict[str, Any]
    peak: int  # resident bytes, by /usr/bin/time
    seconds: float
    metrics: list[dict[str, Any]]
    readings: list[dict[str, Any]]

    def losses(self) -> list[float]:
        return [line["loss"] for line in self.metrics if "loss" in line]


class Skipped(Exception):
    """This machine lacks something that a benchmark needs."""


@dataclass
class Bench:
    program: Path
    scratch: Path
    isbi: Path | None
    bccd: Path | None
    openfield: Path | None
    quick: bool
    pytorch: Path | None = None
    coffee_leaves: Path | None = None
    potholes: Path | None = None
    nuclei: Path | None = None
    sleap: Path | None = None

    @property
    def seeds(self) -> range:
        return range(1 if self.quick else 3)

    def start(self, *words: Word) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [self.program, *words, "--json"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )

    def call(self, *words: Word) -> Reply:
        return reply_of(self.start(*words))

    def plan(self, data: Path, settings: str) -> dict[str, Any]:
        return self.call("plan", f"data={data}", "device=cpu", *settings.split()).fields

    def train(self, data: Path, settings: str) -> Measured:
        return self.measure_new("train", f"data={data}", *settings.split())

    def train_each_seed(self, data: Path, settings: str) -> list[Measured]:
        return [self.train(data, f"{settings} seed={seed}") for seed in self.seeds]

    def measure_new(self, *words: Word) -> Measured:
        shutil.rmtree(self.scratch / "run", ignore_errors=True)
        return self.measure(*words, "device=cpu", "--out", self.scratch / "run")

    def measure(self, *words: Word) -> Measured:
        """A command that trains the folder "run"."""
        timing = self.scratch / "time"
        command = ["/usr/bin/time", "-qo", str(timing), "-f", "%M %e", self.program, *words, "--json"]
        output = subprocess.run(list(map(str, command)), capture_output=True, check=False).stdout
        kibibytes, seconds = timing.read_text().split()
        logs = [read_lines(self.scratch / "run" / name) for name in ("metrics.jsonl", "memory.jsonl")]
        return Measured(json.loads(output), int(kibibytes) * 1024, float(seconds), *logs)


def given(folder: Path | None, option: str) -> Path:
    if folder is None:
        raise Skipped(f"it needs --{option}")
    return folder


def reply_of(process: subprocess.Popen[bytes]) -> Reply:
    output, messages = process.communicate()
    return Reply(process.returncode, json.loads(output), messages.decode())


def read_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text().split("\n")[:-1]] if path.exists() else []


def peak_so_far(process: int) -> int | None:
    """The kernel's record of the most resident bytes, which it drops as the process exits."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(found[1]) * 1024 if found else None


def heading(*titles: str) -> None:
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def mean_and_each(scores: list[float]) -> str:
    return f"{mean(scores):.3f} ({', '.join(f'{score:.3f}' for score in scores)})"


def mib(size: float) -> str:
    return f"{size / MIB:,.0f} MiB"
