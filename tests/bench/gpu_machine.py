"""What the machine is, and what the system itself says of a process's memory."""

import json
import os
import platform
import shutil
import subprocess
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from gpu_program import Program
from gpu_report import row_of
from harness import MIB, peak_so_far

# These change how CUDA and the allocator behave. Other variables stay out of a report that gets published.
TELLING_VARIABLES = ("CUDA_", "CUDNN_", "CUBLAS_", "PYTORCH_", "TORCH_", "NVIDIA_TF32", "SIMULATED_GPU")


def answer_of(*command: object) -> str:
    """The tool's output, which is empty if the tool is missing or fails."""
    try:
        words = list(map(str, command))
        return subprocess.run(words, capture_output=True, text=True, timeout=10, check=True).stdout.strip()
    except (OSError, subprocess.SubprocessError):
        return ""


def nvidia_smi(query: str) -> list[list[str]]:
    tool = shutil.which("nvidia-smi") or "/usr/lib/wsl/lib/nvidia-smi"
    lines = answer_of(tool, query, "--format=csv,noheader,nounits").splitlines()
    return [[cell.strip() for cell in line.split(",")] for line in lines]


def first_line(path: Path) -> str:
    return path.read_text().partition("\n")[0] if path.exists() else ""


def describe(program: Program, devices: dict[str, Any]) -> list[str]:
    here = Path(__file__).parent
    revision = first_line(here / "revision") or answer_of(
        "git", "-C", here, "describe", "--always", "--dirty"
    )
    cards = nvidia_smi("--query-gpu=name,driver_version,compute_cap")
    variables = [
        f"`{name}={value}`" for name, value in os.environ.items() if name.startswith(TELLING_VARIABLES)
    ]
    facts = {
        "Device under test": program.gpu["name"] if program.gpu else "CPU",
        "Program": answer_of(program.path, "--version"),
        "Revision of the check": revision,
        "System": f"{distribution()}, {platform.platform()}",
        "Cores": str(len(os.sched_getaffinity(0))),
        "GPU, driver, compute capability": "; ".join(map(", ".join, cards)),
        "Jetson Linux": first_line(Path("/etc/nv_tegra_release")),
        "Python": platform.python_version(),
        "Environment": " ".join(sorted(variables)),
        "Date": time.strftime("%Y-%m-%d %H:%M %Z"),
    }
    # The names of the user's other programs stay out as well.
    for part in devices["host"], *devices["gpus"]:
        part.pop("programs", None)
    rows = [row_of(name, value) for name, value in facts.items() if value]
    listing = ["`headroom devices --json`:", "", "```json", json.dumps(devices, indent=2), "```"]
    return [row_of("Part", "Is"), row_of("---", "---"), *rows, "", *listing]


def distribution() -> str:
    try:
        return platform.freedesktop_os_release()["PRETTY_NAME"]
    except OSError:
        return "unknown"


class CardWatch:
    """A process's peak GPU memory by nvidia-smi, which shows nothing in WSL and in many containers."""

    def __init__(self) -> None:
        self.by_card: defaultdict[str, int] = defaultdict(int)
        self.due = 0.0

    def __call__(self, process: int) -> bool:
        if time.monotonic() >= self.due:
            for cells in nvidia_smi("--query-compute-apps=pid,gpu_uuid,used_memory"):
                if len(cells) == 3 and cells[0] == str(process) and cells[2].isdigit():
                    self.by_card[cells[1]] = max(self.by_card[cells[1]], int(cells[2]) * MIB)
            self.due = time.monotonic() + 0.05
        return False

    def peak(self) -> int | None:
        return max(self.by_card.values(), default=None)


class HostWatch:
    """A process's peak resident size by the kernel, until the run in that folder has ended.

    As a process exits, CUDA's libraries read in about 100 MiB of their files, even after a run on the CPU.
    """

    def __init__(self, run: Path) -> None:
        self.outcome = run / "outcome.json"
        self.highest: int | None = None

    def __call__(self, process: int) -> bool:
        peak = peak_so_far(process)
        if peak and not self.outcome.exists():
            self.highest = peak
        return False

    def peak(self) -> int | None:
        return self.highest
