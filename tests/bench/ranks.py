"""Data-parallel training under real torchrun: whether it learns the same, how fast, and what a kill costs."""

import os
import random
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from harness import FASHION_MNIST, Bench, Reply, Skipped, Word, given, heading, read_lines, reply_of, row


def torchrun(bench: Bench, options: list[str], *words: Word, namespace: str = "") -> subprocess.Popen[bytes]:
    if not bench.pytorch:
        raise Skipped("it needs --pytorch, for torchrun")
    inside = ["ip", "netns", "exec", namespace] if namespace else []
    command = [*inside, bench.pytorch, "-m", "torch.distributed.run", "--no-python", *options, bench.program, *words]
    return subprocess.Popen([*command, "--json"], stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def on_loopback(bench: Bench, ranks: int, *words: Word) -> subprocess.Popen[bytes]:
    return torchrun(bench, [f"--nproc-per-node={ranks}"], *words)


@contextmanager
def machines(count: int) -> Iterator[list[str]]:
    """Network namespaces at 10.77.0.1 and so on, joined by a bridge in one more."""

    def ip(words: str) -> None:
        subprocess.run(["ip", *words.split()], check=True, capture_output=True)

    hub, *names = [f"headroom-{os.getpid()}-{number}" for number in range(count + 1)]
    try:
        ip(f"netns add {hub}")
    except (OSError, subprocess.CalledProcessError) as error:
        raise Skipped("it needs iproute2, and the right to make network namespaces") from error
    try:
        ip(f"-n {hub} link add switch up type bridge")
        for number, name in enumerate(names, 1):
            ip(f"netns add {name}")
            ip(f"-n {hub} link add port{number} up master switch type veth peer name eth0 netns {name}")
            ip(f"-n {name} address add 10.77.0.{number}/24 dev eth0")
            ip(f"-n {name} link set eth0 up")
            ip(f"-n {name} link set lo up")
        yield names
    finally:
        for name in (hub, *names):
            subprocess.run(["ip", "netns", "delete", name], check=False, capture_output=True)


def across_namespaces(bench: Bench, ranks: int, *words: Word) -> Reply:
    with machines(ranks) as names:
        options = [f"--nnodes={ranks}", "--master-addr=10.77.0.1"]
        main, *others = [
            torchrun(bench, [*options, f"--node-rank={rank}"], *words, namespace=name)
            for rank, name in enumerate(names)
        ]
        reply = reply_of(main)
        for other in others:
            other.communicate()
        return reply


def losses_of(run: Path) -> list[float]:
    return [line["loss"] for line in read_lines(run / "metrics.jsonl") if "loss" in line]


def largest_difference(losses: list[float], expected: list[float]) -> float:
    return max(abs(loss / wanted - 1) for loss, wanted in zip(losses, expected, strict=True))


def new_run(bench: Bench, data: Path, settings: str) -> list[Word]:
    shutil.rmtree(bench.scratch / "run", ignore_errors=True)
    return ["train", f"data={data}", "device=cpu", *settings.split(), "--out", bench.scratch / "run"]


def same_losses(bench: Bench) -> bool:
    heading("Model", "2 on loopback", "3 on loopback", "2 in namespaces", "3 in namespaces")
    bccd = given(bench.bccd, "bccd")
    worst = 0.0
    for data, model in [
        (FASHION_MNIST, "model=convnet batch=64 norm_group=16 val_fraction=0.01"),
        (given(bench.isbi, "isbi"), "model=unet filters=16 resolution=128 batch=8 norm_group=2"),
        (bccd, "model=ssd weights=none resolution=128 batch=8 norm_group=2"),
        (bccd, "model=faster-rcnn backbone=mobilenet weights=none resolution=128 rois=32 batch=6 norm_group=2"),
        (given(bench.openfield, "openfield"), "model=leap filters=16 resolution=192x144 batch=8 norm_group=2"),
    ]:
        settings = f"{model} steps=5 threads=1"
        expected = bench.train(data, settings).losses()
        differences = []
        for is_local, ranks in (True, 2), (True, 3), (False, 2), (False, 3):
            words = new_run(bench, data, settings)
            reply = reply_of(on_loopback(bench, ranks, *words)) if is_local else across_namespaces(bench, ranks, *words)
            assert f"with {ranks} ranks" in reply.messages, reply.messages
            differences.append(largest_difference(losses_of(bench.scratch / "run"), expected))
        row(settings.split()[0].removeprefix("model="), *(f"{difference:.4%}" for difference in differences))
        worst = max(worst, *differences)
    return worst <= 0.001


def speed(bench: Bench) -> bool:
    """The median of three rounds, in each of which all three ways take a turn."""
    data, settings = given(bench.isbi, "isbi"), "model=unet filters=16 resolution=256 batch=8 steps=20"
    rounds = [
        [
            reply.fields["samples_per_second"]
            for reply in (
                bench.call(*new_run(bench, data, f"{settings} threads=1")),
                bench.call(*new_run(bench, data, f"{settings} threads=2")),
                reply_of(on_loopback(bench, 2, *new_run(bench, data, f"{settings} threads=1"))),
            )
        ]
        for _ in range(3)
    ]
    rates = [median(column) for column in zip(*rounds, strict=True)]
    heading("Way", "Images/s", "Against one thread")
    for title, rate in zip(["One thread", "Two threads", "Two ranks of one thread"], rates, strict=True):
        row(title, f"{rate:.1f}", f"{rate / rates[0]:.2f}")
    return bool(rates[2] >= 1.6 * rates[0])


def kill_rank(launcher: subprocess.Popen[bytes], rank: int) -> None:
    found = subprocess.run(["pgrep", "-P", str(launcher.pid)], capture_output=True, check=True).stdout
    for process in map(int, found.split()):
        if f"RANK={rank}".encode() in Path(f"/proc/{process}/environ").read_bytes().split(b"\0"):
            os.kill(process, signal.SIGKILL)


def kills(bench: Bench) -> bool:
    """One run, whose sessions each end with a SIGKILL at a random moment of a step."""
    data = given(bench.isbi, "isbi")
    settings = "model=unet filters=8 resolution=128 batch=8 norm_group=2 steps=90 optimizer=sgd lr=0.01 threads=1"
    expected = bench.train(data, settings).losses()
    rng, run, words = random.Random(2), bench.scratch / "run", new_run(bench, data, settings)
    heading("Ranks", "Killed", "Named", "Steps logged before the kill", "Step saved")
    verdicts = []
    for ranks, victim in (2, 1), (3, 1), (2, 1), (3, 2):
        wanted = len(losses_of(run)) + 5
        launcher = on_loopback(bench, ranks, *words)
        while len(losses_of(run)) < wanted and launcher.poll() is None:
            time.sleep(0.01)
        time.sleep(rng.uniform(0, 0.1))
        logged = len(losses_of(run))
        kill_rank(launcher, victim)
        reply = reply_of(launcher).fields
        is_named = reply.get("reason", "").startswith(f"Rank {victim} (")
        verdicts.append(reply["status"] == "paused" and is_named and reply["step"] >= logged)
        row(ranks, victim, "Yes" if is_named else "No", logged, reply["step"])
        words = ["resume", run]
    bench.call("resume", run)
    difference = largest_difference(losses_of(run), expected)
    print(f"\nFinished in one process. The largest difference from an undisturbed run's losses is {difference:.3%}.")
    return all(verdicts) and difference < 0.01
