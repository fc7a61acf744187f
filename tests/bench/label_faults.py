"""Whether a label project keeps each confirmed edit through kills and a full disk, as Python's SQLite sees it."""

import io
import json
import random
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import numpy as np
from faults import fill, small_disk
from harness import MIB, Bench, Word, heading, row
from PIL import Image

SIDE = 768
TILE = 256
Area = tuple[int, int, int, int]
EDITS = {"detect": "box", "segment": "paint"}


def new_project(bench: Bench, task: str) -> Path:
    image, project = bench.scratch / "blank.png", bench.scratch / f"project-{task}"
    Image.new("L", (SIDE, SIDE)).save(image)
    shutil.rmtree(project, ignore_errors=True)
    bench.call("project", "new", project, image, "--task", task, "--classes", "thing")
    return project


def holds(project: Path, task: str, areas: list[Area]) -> bool:
    """Reads the labels as docs/project-format.md describes them."""
    with closing(sqlite3.connect(project / "labels.sqlite")) as database:
        if database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            return False
        query = "SELECT number, value FROM records WHERE kind IN ('object', 'tile') ORDER BY number"
        records = database.execute(query).fetchall()
    if task == "detect":
        return [tuple(json.loads(value)["box"]) for _, value in records] == areas
    stored, expected = np.full((2, SIDE, SIDE), 255)
    for number, value in records:
        top, left = (TILE * each for each in divmod(number, SIDE // TILE))
        stored[top : top + TILE, left : left + TILE] = Image.open(io.BytesIO(value))
    for left, top, right, bottom in areas:
        expected[top:bottom, left:right] = 1
    return bool((stored == expected).all())


def next_edit(task: str, areas: list[Area], rng: random.Random) -> tuple[str, list[Area]]:
    """A line for the editor, and the areas after it. Each area has a pixel that no earlier one covers."""
    if areas and rng.random() < 0.45:
        return "undo", areas[:-1]
    while True:
        left, top = rng.randrange(SIDE - 40), rng.randrange(SIDE - 40)
        if not any(x <= left < right and y <= top < bottom for x, y, right, bottom in areas):
            area = left, top, left + rng.randrange(1, 40), top + rng.randrange(1, 40)
            return " ".join(map(str, (EDITS[task], *area))), [*areas, area]


class Editor(subprocess.Popen[str]):
    def __init__(self, *command: Word):
        super().__init__(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def send(self, line: str) -> None:
        print(line, file=self.stdin, flush=True)

    def answer(self) -> str:
        return self.stdout.readline().strip() if self.stdout else ""


def kills(bench: Bench) -> bool:
    rng, times = random.Random(3), 5 if bench.quick else 100
    heading("Edits", "Kills", "Within a transaction", "Confirmed edits", "Kills that lost one")
    losses = 0
    for task, title in ("detect", "Boxes and undo"), ("segment", "Painting and undo"):
        project = new_project(bench, task)
        areas: list[Area] = []
        confirmed = torn = lost = 0
        for _ in range(times):
            with Editor(bench.program.with_name("scripted_editor"), project) as editor:
                for _ in range(rng.randrange(2, 8)):
                    (line, areas), start = next_edit(task, areas, rng), time.perf_counter()
                    editor.send(line)
                    confirmed += editor.answer() == "ok"
                    seconds = time.perf_counter() - start
                line, after = next_edit(task, areas, rng)
                editor.send(line)
                time.sleep(rng.uniform(0, seconds))
                editor.kill()
                is_confirmed = editor.answer() == "ok"
            torn += (project / "labels.sqlite-journal").exists()
            opens = bench.call("project", "status", project).status == 0
            if holds(project, task, after):
                areas = after
            else:
                opens &= not is_confirmed and holds(project, task, areas)
            lost += not opens
        row(title, times, torn, confirmed, lost)
        losses += lost
    return losses == 0


def full_disk(bench: Bench) -> bool:
    rng, times = random.Random(4), 2 if bench.quick else 20
    heading("Edits", "Times full", "Refused with the cause", "Labels as confirmed", "Went on after it")
    met = True
    for task, title in ("detect", "Boxes and undo"), ("segment", "Painting and undo"):
        results = []
        with small_disk(bench.scratch / "disk", 4 * MIB) as disk:
            project, copy = shutil.copytree(new_project(bench, task), disk / "project"), bench.scratch / "copy"
            # SQLite follows the links in a path, so the editor has to be where the disk is mounted.
            enter = "nsenter", "--target", disk.parts[2], "--user", "--mount", "--preserve-credentials"
            areas: list[Area] = []
            with Editor(*enter, bench.program.with_name("scripted_editor"), bench.scratch / "disk/project") as editor:

                def edit(task: str = task, areas: list[Area] = areas, editor: Editor = editor) -> str:
                    line, after = next_edit(task, areas, rng)
                    editor.send(line)
                    if (answer := editor.answer()) == "ok":
                        areas[:] = after
                    return answer

                for _ in range(times):
                    went_on = [edit() for _ in range(5)] == ["ok"] * 5
                    fill(disk / "ballast")
                    with (disk / "ballast").open("ab") as ballast:  # A few free pages let a write fail at any stage.
                        ballast.truncate(ballast.tell() - 4096 * rng.randrange(9))
                    refusal = next((answer for _ in range(2000) if (answer := edit()) != "ok"), "")
                    is_whole = holds(shutil.copytree(project, copy, dirs_exist_ok=True), task, areas)
                    shutil.rmtree(copy)
                    (disk / "ballast").unlink()
                    results.append(("disk is full" in refusal, is_whole, went_on and edit() == "ok"))
        row(title, times, *np.sum(results, axis=0))
        met &= bool(np.all(results))
    return met


def editor_speed(bench: Bench) -> bool:
    return subprocess.run([bench.program.with_name("editor_speed"), "-platform", "offscreen"], check=False).returncode == 0
