"""Images per second beside tuned PyTorch. Both are timed by the clock, after a warm-up, in the same way."""

import json
import math
import shutil
import time
from dataclasses import astuple, dataclass
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import gpu_data
from gpu_machine import answer_of
from gpu_process import Failed
from gpu_program import Program
from gpu_report import Section
from harness import Skipped, read_lines
from speed_cases import Case, cases_on

TARGET = 1.2


@dataclass
class Span:
    """The timed interval: a minimum number of steps and of seconds, after `warm_up` steps."""

    warm_up: int
    steps: int
    seconds: float


class Stopwatch:
    """Follows a run's metric log, to which a step is added only once the device has finished it."""

    def __init__(self, log: Path, span: Span) -> None:
        self.log, self.span = log, span
        self.bytes_read = self.steps = 0
        self.start: tuple[float, int] | None = None
        self.steps_per_second: float | None = None

    def __call__(self, _: int) -> bool:
        if not self.log.exists():
            return False
        with self.log.open("rb") as file:
            file.seek(self.bytes_read)
            news = file.read()
        now = time.perf_counter()
        self.bytes_read += len(news)
        self.steps += news.count(b"\n")
        if b"\n" not in news or self.steps < self.span.warm_up:
            return False
        self.start = self.start or (now, self.steps)
        seconds, steps = now - self.start[0], self.steps - self.start[1]
        if steps >= self.span.steps and seconds >= self.span.seconds:
            self.steps_per_second = steps / seconds
        return self.steps_per_second is not None


def cases(program: Program) -> list[Case]:
    if not program.quick:
        boxes = gpu_data.boxes(program.scratch / "speed-boxes", 320, 20, objects=8)
        data = (
            program.data("classify", 64, 400),
            program.data("segment", 256, 20),
            program.data("pose", 192, 20),
        )
        return cases_on(*data, boxes)
    small = cases_on(
        *(program.data(task, 64, 10) for task in ("classify", "segment", "pose", "detect"))
    )
    for case in small:
        # The depth would otherwise follow the size of the images.
        case.network += " resolution=native" + (" depth=4" if case.name.startswith("unet") else "")
        case.batch = 2
    return [case for case in small if case.name != "unet-64"]  # Its weights alone make it slow.


def in_headroom(program: Program, case: Case, span: Span) -> tuple[float, str]:
    """Images per second, and the precision. Once timed, the run is killed, which spares a checkpoint."""
    out = program.new_folder()
    stopwatch = Stopwatch(out / "metrics.jsonl", span)
    words = ["train", *program.words_for(case.data, f"{case.settings()} steps=100000 warmup=0"), "--out", out]
    finished = program.attempt(*words, watch=stopwatch)
    if stopwatch.steps_per_second is None:
        raise Failed(f"headroom {' '.join(map(str, words))}\n{finished.trouble()}")
    if any(line["loss"] is None for line in read_lines(out / "metrics.jsonl")):
        raise Failed("A loss is not finite.")
    precision = json.loads((out / "run.json").read_text())["settings"]["precision"]
    shutil.rmtree(out)
    return stopwatch.steps_per_second * case.batch, precision


def in_pytorch(program: Program, case: Case, span: Span) -> dict[str, Any]:
    """What goes wrong here is not Headroom's fault, so it raises Skipped."""
    device = program.device if program.is_on_real_gpu else "cpu"
    script = Path(__file__).with_name("torch_tuned.py")
    try:
        finished = program.deadline.run(
            [program.pytorch, "-B", script, case.name, case.data, case.batch, device, *astuple(span)]
        )
    except Failed as failure:
        raise Skipped(failure) from failure
    reply = finished.fields()
    if "samples_per_second" not in reply:
        raise Skipped(reply.get("skipped") or finished.trouble())
    ours = program.plan(case.data, f"{case.settings()} device=cpu")["parameters"]
    if reply["parameters"] != ours:
        raise Skipped(f"its network has {reply['parameters']:,} parameters, and Headroom's has {ours:,}")
    return reply


def beside_pytorch(program: Program, section: Section) -> None:
    span = Span(1, 1, 0) if program.quick else Span(15, 10, 3)
    section.table(
        f"Images per second. Each side warms up to step {span.warm_up}, and is then timed to step "
        f"{span.warm_up + span.steps} or for {span.seconds:g} s, whichever is longer. PyTorch has "
        "channels-last and the fused optimizer, and on a GPU cuDNN's benchmark mode and, given tensor "
        "cores, AMP. A row fails only if Headroom does not train.",
        *("Network", "Headroom", "PyTorch", "Ratio"),
    )
    has_torch = answer_of(
        program.pytorch, "-c", "import importlib.util as u; print(u.find_spec('torch').name)"
    )
    if not has_torch:
        section.notes += ["", f"`{program.pytorch}` has no PyTorch. `--pytorch` names another Python."]
    every_case, ratios = cases(program), []
    for case in every_case:
        with section.trying(case.name):
            ours, precision = in_headroom(program, case, span)
            beside = ["not timed", ""]
            try:
                if has_torch:
                    theirs = in_pytorch(program, case, span)
                    ratios.append(ours / theirs["samples_per_second"])
                    figure = f"{theirs['samples_per_second']:,.1f} in {theirs['precision']}"
                    beside = [f"{figure} ({theirs['version']})", f"{ratios[-1]:.2f}×"]
            except Skipped as reason:
                section.quote(f"PyTorch's {case.name} was not timed:", str(reason))
            section.row(True, case.name, f"{ours:,.1f} in {precision}", *beside)
    section.remark = verdict_on(program, ratios, len(every_case))
    section.lines += ["", f"Speed: {section.remark}."]


def verdict_on(program: Program, ratios: list[float], wanted: int) -> str:
    if not program.is_on_real_gpu or program.quick:
        return "no verdict, which needs a real GPU and the full sizes"
    if not ratios:
        return "no verdict, since PyTorch was not timed"
    # It is rounded down, so that a miss never reads as the target itself.
    mean = math.floor(100 * geometric_mean(ratios)) / 100
    figure = f"{mean:.2f}× PyTorch in the geometric mean"
    if len(ratios) < wanted:
        return f"{figure} of only {len(ratios)} of the {wanted} cases, so no verdict"
    return f"{figure}, which {'meets' if mean >= TARGET else '**misses**'} the target of {TARGET}×"
