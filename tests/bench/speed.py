"""Training speed and memory beside PyTorch's, and what the window costs."""

import ctypes.util
import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import geometric_mean, median, quantiles

import scenes
import shapes
from harness import MIB, Bench, Skipped, heading, mib, peak_so_far, row
from races import LEAD_TITLES, Race, race
from speed_cases import Case, cases_on


class PyTorch:
    """A warmed-up process that trains a case on request, with Headroom's norm groups."""

    def __init__(self, bench: Bench, case: Case, *options: str, uses_tcmalloc: bool = True) -> None:
        if bench.pytorch is None:
            raise Skipped("name a Python that has PyTorch and torchvision with --pytorch.")
        tcmalloc = ctypes.util.find_library("tcmalloc_minimal")
        if tcmalloc is None:
            raise Skipped("install libtcmalloc-minimal4, with which PyTorch is fastest.")
        self.options = options
        self.steps = max(case.steps // 3, 1)  # They take about as long as all of Headroom's.
        script = Path(__file__).with_name("torch_training.py")
        words = [bench.pytorch, "-B", script, case.name, case.data, case.batch, case.norm_group(bench), *options]
        environment = os.environ | ({"LD_PRELOAD": tcmalloc} if uses_tcmalloc else {})
        self.process = subprocess.Popen(
            list(map(str, words)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
        )
        theirs = json.loads(self.process.stdout.readline())["parameters"]
        ours = bench.plan(case.data, case.settings())["parameters"]
        assert theirs == ours, f"{case.name}: {theirs} parameters against {ours}"

    def speed(self, steps: int | None = None) -> float:
        print(steps or self.steps, file=self.process.stdin, flush=True)
        return float(self.process.stdout.readline())

    def peak(self) -> int:
        peak = peak_so_far(self.process.pid)
        assert peak is not None, "PyTorch has exited"
        return peak

    def __enter__(self) -> "PyTorch":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate()


def cases(bench: Bench) -> list[Case]:
    return cases_on(
        shapes.class_folders(bench.scratch / "tiles", [(64, 64)] * 400),
        shapes.masks(bench.scratch / "speed-masks", [(256, 256)] * 10),
        shapes.poses(bench.scratch / "speed-poses", (192, 144), 20),
        scenes.scenes(bench.scratch / "speed-boxes", (320, 320), [8] * 18, (24, 96)),
    )


def faster_of(*rivals: PyTorch) -> PyTorch:
    rounds = [[rival.speed() for rival in rivals] for _ in range(2)]
    return max(zip(rivals, *rounds), key=lambda each: max(each[1:]))[0]


def against_the_fastest(bench: Bench, case: Case) -> Race:
    """PyTorch gets its norm groups by gradient accumulation or within the whole batch. The faster of those is tried
    without channels-last, and the faster of those is compiled."""
    with ExitStack() as stack:

        def start(*options: str) -> PyTorch:
            return stack.enter_context(PyTorch(bench, case, *options))

        eager = start()
        if case.norm_group(bench) < case.batch:
            eager = faster_of(eager, start("--accumulate"))
        eager = faster_of(eager, start(*eager.options, "--contiguous"))
        fastest = faster_of(eager, start(*eager.options, "--compile"))
        result = race(bench, lambda: case.speed_in_headroom(bench), fastest.speed)
    row(case.name, " ".join(fastest.options).replace("--", "") or "eager", *result.cells())
    return result


def training(bench: Bench) -> bool:
    heading("Network", "PyTorch's fastest way", "Images/s", "In PyTorch", *LEAD_TITLES)
    races = [against_the_fastest(bench, case) for case in cases(bench)]
    mean = geometric_mean(each.lead() for each in races)
    row("Geometric mean", "", "", "", f"{mean:.2f}×", "")
    return mean >= 2 and all(each.lead() >= 1.3 and each.is_clear() for each in races)


def peaks(bench: Bench) -> bool:
    """Both sides accumulate gradients over single norm groups, and then checkpoint their activations too."""

    def compare(case: Case, is_checkpointed: bool) -> tuple[str, bool]:
        options = ["--accumulate", "--checkpoint"] if is_checkpointed else ["--accumulate"]
        ours = case.in_headroom(bench, f"steps=3 recompute={'on' if is_checkpointed else 'off'}").peak
        theirs = []
        for uses_tcmalloc in (False, True):
            with PyTorch(bench, case, *options, uses_tcmalloc=uses_tcmalloc) as rival:
                theirs.append(rival.peak())
        return f"{mib(ours)} against {min(theirs) / MIB:,.0f}, {ours / min(theirs):.0%}", ours < min(theirs)

    heading("Network", "With gradient accumulation", "With activation checkpointing too")
    met = True
    for case in cases(bench):
        cells, verdicts = zip(compare(case, False), compare(case, True))
        row(case.name, *cells)
        met &= all(verdicts)
    return met


def photographs(bench: Bench) -> bool:
    originals = scenes.scenes(bench.scratch / "large-scenes", (4900, 3600), [40] * 8, (100, 400), held_back=0)
    folder = bench.scratch / "large-classes"
    for index in range(80):
        copy = folder / f"kind{index % 4}/{index}.jpg"
        copy.parent.mkdir(parents=True, exist_ok=True)
        # A byte after the image keeps the copies from being taken for duplicates.
        copy.write_bytes((originals / f"train/{index % 8}.jpg").read_bytes() + bytes([index]))

    def epochs(count: int) -> bool:
        case = Case("convnet", folder, "model=convnet resolution=64x64", 8, 8 * count)

        def by_the_clock() -> float:
            # A run's own figure leaves out the filling of its cache.
            return case.batch * case.steps / case.in_headroom(bench).readings[-1]["seconds"]

        with PyTorch(bench, case, "--loader") as rival:
            result = race(bench, by_the_clock, lambda: rival.speed(case.steps))
        row(count, *result.cells())
        return result.lead() >= 1

    heading("Epochs", "Images/s", "With torchvision's loader", *LEAD_TITLES)
    return all(list(map(epochs, (1, 3))))


def window(bench: Bench) -> bool:
    if not os.environ.get("DISPLAY"):
        raise Skipped("it needs a display, such as that of xvfb-run.")
    case = cases(bench)[1]
    case.steps = 20
    settings = bench.scratch / "settings.yaml"
    pairs = f"data={case.data} device=cpu {case.settings()}".split()
    settings.write_text("\n".join(pair.replace("=", ": ") for pair in pairs))
    launches = []
    stalls = []

    def in_the_window() -> float:
        shutil.rmtree(bench.scratch / "runs", ignore_errors=True)
        command = [str(bench.program.with_name("window_speed")), str(settings), str(bench.scratch / "runs")]
        private = os.environ | {"XDG_CONFIG_HOME": str(bench.scratch)}
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=private) as process:
            assert process.stdout and process.stdout.readline() == b"shown\n"
            launches.append(time.perf_counter() - start)
            speed = float(process.stdout.readline())
            stalls.append(int(process.stdout.readline()))
            return speed

    # A shared machine drifts by more than the target, so each round is compared with its own neighbour.
    rounds = [(in_the_window(), case.speed_in_headroom(bench)) for _ in range(11)]
    low, difference, high = quantiles(shown / hidden - 1 for shown, hidden in rounds)
    heading("Launch", "Longest stall", "Images/s in the window", "In the terminal", "Difference", "Quartiles")
    speeds = (f"{median(side):.2f}" for side in zip(*rounds))
    spread = f"{low:+.1%} to {high:+.1%}"
    row(f"{median(launches):.2f} s", f"{max(stalls)} ms", *speeds, f"{difference:+.1%}", spread)
    return median(launches) < 1 and max(stalls) < 100 and difference > -0.05
