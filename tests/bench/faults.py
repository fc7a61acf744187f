"""Whether a run survives kills, damaged files and a full disk, and still ends with the same bits."""

import random
import shutil
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

import herds
import objects
import scenes
import shapes
from harness import MIB, Bench, Reply, Skipped, Word, heading, read_lines, reply_of, row


@dataclass
class Reference:
    """A run into which no fault was injected."""

    words: list[Word]
    digest: str
    log: bytes
    seconds: float

    @classmethod
    def train(cls, bench: Bench, data: Path, settings: str) -> "Reference":
        result = bench.train(data, settings)
        words: list[Word] = ["train", f"data={data}", "device=cpu", *settings.split()]
        return cls(
            words,
            result.reply["weights_sha256"],
            (bench.scratch / "run/metrics.jsonl").read_bytes(),
            result.seconds,
        )

    def is_matched_by(self, reply: Reply, run: Path) -> bool:
        return (
            reply.fields.get("weights_sha256") == self.digest
            and (run / "metrics.jsonl").read_bytes() == self.log
        )

    def going_on(self, run: Path, *settings: str) -> list[Word]:
        return ["resume", run] if (run / "run.json").exists() else [*self.words, *settings, "--out", run]


def masks(bench: Bench) -> Path:
    return shapes.masks(bench.scratch / "small-masks", shapes.mixed_sizes(23, 30, 60), classes=3)


def photos(bench: Bench) -> Path:
    return shapes.class_folders(bench.scratch / "small-photos", shapes.mixed_sizes(50, 20, 40))


def other_tasks(bench: Bench) -> list[tuple[Path, str]]:
    """Small runs of boxes, one animal, several animals and instances, which save every third step."""
    size = (160, 128)
    herd = herds.write_dataset(bench.scratch / "small-herd", islice(herds.wander(2, size, 30, 1), 0, 400, 25), size)
    boxes = scenes.scenes(bench.scratch / "small-scenes", size, [3] * 12, (20, 40))
    cases = [
        (boxes, "model=ssd weights=none resolution=64 batch=2"),
        (shapes.poses(bench.scratch / "small-poses", (61, 45), 24), "model=leap filters=8 batch=4"),
        (herd, "model=centernet filters=8 crop=64 batch=2"),
        (objects.make_discs(bench.scratch / "small-discs", 96, 32), "task=instances weights=none filters=8 crop=64 batch=2"),
    ]
    return [(data, f"{settings} checkpoint_every=3") for data, settings in cases]


def report(title: str, tally: Counter[str], columns: list[str]) -> None:
    heading(title, *columns[1:])
    row(*(tally[column] for column in columns))


def kills(bench: Bench) -> bool:
    rng, tally = random.Random(4), Counter[str]()
    references = [
        Reference.train(bench, data, f"{settings} steps=60 validate_every=7")
        for data, settings in [
            (
                masks(bench),
                "filters=16 depth=3 resolution=32 batch=4 micro_batch=2 norm_group=2 checkpoint_every=2",
            ),
            (photos(bench), "filters=32 batch=16 dropout=0.2 optimizer=sgd checkpoint_every=1 keep=1"),
            (photos(bench), "model=mlp filters=512 batch=6 checkpoint_every=5"),
            *([] if bench.quick else other_tasks(bench)),
        ][: 1 if bench.quick else None]
    ]
    startup = bench.train(photos(bench), "model=mlp steps=1").seconds
    for number in count():
        if tally["Kills"] >= (8 if bench.quick else 300):
            break
        reference, run = references[number % len(references)], bench.scratch / f"killed-{number}"
        mirror = bench.scratch / "mirror" / run.name
        while True:
            process = bench.start(*reference.going_on(run, f"backup_to={mirror.parent}"))
            try:
                process.wait(rng.uniform(0.5 * startup, startup + 0.4 * (reference.seconds - startup)))
                break
            except subprocess.TimeoutExpired:
                process.kill()
                process.communicate()
            tally["Kills"] += 1
            tally["During a save"] += (run / "checkpoints/draft").exists()
            tally["While mirroring"] += (mirror / "checkpoints/draft").exists()
            for folder in (run, mirror):
                if (folder / "checkpoints").exists() and (check := bench.call("verify", folder)).status != 0:
                    print(check.messages)
                    tally["Left damaged"] += 1
        reply = reply_of(process)
        tally["Runs"] += 1
        tally["Same bits"] += reference.is_matched_by(reply, run)
        tally["Same bits in the mirror"] += reference.is_matched_by(bench.call("resume", mirror), mirror)
        shutil.rmtree(run)
    columns = [
        "Kills",
        "During a save",
        "While mirroring",
        "Left damaged",
        "Runs",
        "Same bits",
        "Same bits in the mirror",
    ]
    report("Kills", tally, columns)
    return (
        tally["Left damaged"] == 0 and tally["Runs"] == tally["Same bits"] == tally["Same bits in the mirror"]
    )


def with_a_bit_flipped(content: bytes, rng: random.Random) -> bytes:
    changed = bytearray(content or b"\0")
    changed[rng.randrange(len(changed))] ^= 1 << rng.randrange(8)
    return bytes(changed)


def with_a_digit_changed(content: bytes, rng: random.Random) -> bytes:
    """A text file stays well-formed with another digit, so only a checksum can tell."""
    place = rng.choice([index for index, byte in enumerate(content) if byte in b"12345678"] or [0])
    return content[:place] + b"9" + content[place + 1 :]


HARMS: dict[str, Callable[[bytes, random.Random], bytes | None]] = {
    "truncated": lambda content, rng: content[: rng.randrange(len(content) or 1)],
    "emptied": lambda _content, _rng: b"",
    "a bit flipped": with_a_bit_flipped,
    "a digit changed": with_a_digit_changed,
    "deleted": lambda _content, _rng: None,
}


def damage(bench: Bench) -> bool:
    rng, tally = random.Random(5), Counter[str]()
    reference = Reference.train(
        bench, masks(bench), "filters=4 depth=2 resolution=32 batch=4 steps=16 validate_every=4 keep=2"
    )
    whole, run = bench.scratch / "whole", bench.scratch / "harmed"
    bench.call(*reference.words, "--stop-at", "10", "--out", whole)
    steps = [folder.name.removeprefix("step-") for folder in (whole / "checkpoints").iterdir()]
    true_scores = [bench.call("evaluate", whole, "--checkpoint", step).fields for step in steps]
    best = bench.call("evaluate", whole).fields

    names = sorted(path.relative_to(whole) for path in whole.rglob("*") if path.is_file())
    cases = [(name, harm) for name in names for harm in HARMS]
    for name, harm in rng.sample(cases, 5) if bench.quick else cases:
        shutil.rmtree(run, ignore_errors=True)
        shutil.copytree(whole, run)
        if (content := HARMS[harm]((run / name).read_bytes(), rng)) is None:
            (run / name).unlink()
        else:
            (run / name).write_bytes(content)

        tally["Named by verify"] += str(name) in bench.call("verify", run).fields.get("error", "")
        scored = bench.call("evaluate", run)
        scores = scored.fields | {"notices": []}
        is_true = scores == best or (scores in true_scores and str(name) in str(scored.fields["notices"]))
        is_exact = reference.is_matched_by(bench.call("resume", run), run)
        tally.update({"Cases": 1, "Wrong scores": not is_true, "Same bits": is_exact})
        if not (is_true and is_exact):
            print(f"{name}, {harm}: {scored.messages}")
    report(f"Cases, in {len(names)} files", tally, ["Cases", "Named by verify", "Wrong scores", "Same bits"])
    print()
    return damage_backup(bench, whole) and tally["Wrong scores"] == 0 and tally["Same bits"] == tally["Cases"]


def contents_of(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def damage_backup(bench: Bench, whole: Path) -> bool:
    rng, tally = random.Random(6), Counter[str]()
    archive, run = bench.scratch / "backup.tar", bench.scratch / "restored"
    bench.call("backup", whole, "--out", archive)
    content = archive.read_bytes()
    for harm in ["truncated", "a bit flipped"] * (1 if bench.quick else 30):
        shutil.rmtree(run, ignore_errors=True)
        archive.write_bytes(HARMS[harm](content, rng) or b"")
        status = bench.call("restore", archive, "--out", run).status
        tally["Backups"] += 1
        tally["Refused"] += status == 2 and not run.exists()
        tally["Whole all the same"] += status == 0 and contents_of(run) == contents_of(
            whole
        )  # The padding was hit.
    report("Damaged backups", tally, ["Backups", "Refused", "Whole all the same"])
    return tally["Refused"] + tally["Whole all the same"] == tally["Backups"]


@contextmanager
def small_disk(folder: Path, size: int) -> Iterator[Path]:
    """A real file system, mounted only for a process of our own, and reached through that."""
    folder.mkdir(exist_ok=True)
    script = f'mount -t tmpfs -o size={size} small "$0" && echo mounted && exec cat'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, str(folder)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if holder.stdout is None or not holder.stdout.readline():
            raise Skipped("this system does not let a process mount a tmpfs of its own")
        yield Path(f"/proc/{holder.pid}/root{folder}")


def fill(ballast: Path) -> None:
    with ballast.open("ab", buffering=0) as file:
        try:
            while file.write(bytes(MIB)):
                pass
        except OSError:
            return


def last_step(run: Path) -> int:
    lines = read_lines(run / "metrics.jsonl")
    return lines[-1]["step"] if lines else 0


def meet_full_disk(
    bench: Bench, reference: Reference, rng: random.Random, is_greedy: bool
) -> dict[str, bool]:
    with small_disk(bench.scratch / "disk", 16 * MIB) as disk:
        run = disk / "run"
        process, step = bench.start(*reference.going_on(run)), rng.randrange(2, 120)
        while process.poll() is None and last_step(run) < step:
            time.sleep(0.002)
        fill(disk / "ballast")
        while is_greedy and process.poll() is None:
            time.sleep(rng.uniform(0, 0.05))
            fill(disk / "ballast")
        reply = reply_of(process)
        is_paused = reply.status == 0 and "disk is full" in reply.fields.get("reason", "")
        is_saved = reply.fields.get("step", 0) >= last_step(run)

        fill(disk / "ballast")
        bench.call("resume", run)  # The disk is still full.
        bench.call("backup", run, "--out", disk / "backup.tar")
        is_whole = bench.call("verify", run).status == 0 and not any(disk.glob("backup*"))
        (disk / "ballast").unlink()
        return {
            "Paused, with a message": is_paused,
            "Finished": reply.fields.get("status") == "finished",
            "Every step saved": is_saved,
            "Left whole": is_whole,
            "Same bits": reference.is_matched_by(bench.call("resume", run), run),
        }


def full_disk(bench: Bench) -> bool:
    rng, times = random.Random(7), 1 if bench.quick else 20
    settings = "filters=8 depth=3 resolution=32 batch=4 steps=200 validate_every=25 checkpoint_every=10"
    reference = Reference.train(bench, masks(bench), settings)
    met = True
    for is_greedy in (False,) if bench.quick else (False, True):
        results = [meet_full_disk(bench, reference, rng, is_greedy) for _ in range(times)]
        tally = {column: sum(result[column] for result in results) for column in results[0]}
        if not is_greedy:
            heading("Another program", "Runs", *tally)
        row("takes whatever comes free" if is_greedy else "fills the disk", times, *tally.values())
        ended_well = tally["Paused, with a message"] + tally["Finished"]
        met &= ended_well == tally["Left whole"] == tally["Same bits"] == times
    return met
