"""Whether other tools find in the output of `convert` the labels that went in."""

import contextlib
import io
import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from harness import Bench, Skipped, heading, row

KEYPOINTS = ["nose", "left ear", "right, ear", "尾"]
CLASSES = ["mouse", 'rat: "big" #2']


def converted(bench: Bench, data: Path, to: str) -> Path:
    output = bench.scratch / f"{data.name}-{to}"
    shutil.rmtree(output, ignore_errors=True)
    reply = bench.call("convert", data, "--to", to, "--out", output)
    if reply.status != 0:
        raise RuntimeError(reply.messages)
    return output


def verdict(checks: dict[str, bool]) -> bool:
    heading("Check", "Agrees")
    for title, agrees in checks.items():
        row(title, "yes" if agrees else "NO")
    return all(checks.values())


def random_masks(folder: Path) -> dict[str, np.ndarray]:
    """Noise has holes, islands and pixels that touch at a corner."""
    random, masks = np.random.default_rng(1), {}
    for part in "images", "masks":
        (folder / part).mkdir(parents=True)
    (folder / "class_names.txt").write_text("\n".join(["background", *CLASSES]))
    for name in map(str, range(10)):
        masks[name] = random.integers(0, 3, (9, 13), dtype=np.uint8).repeat(4, 0).repeat(4, 1)
        Image.fromarray(masks[name]).save(folder / f"masks/{name}.png")
        Image.fromarray(random.integers(0, 256, (36, 52, 3), np.uint8)).save(folder / f"images/{name}.png")
    return masks


def random_animals(folder: Path, with_keypoints: bool = True) -> dict[str, dict[str, Any]]:
    """A COCO dataset in which every other image is rotated by its EXIF tag. Returns the upright truth."""
    random, truth = np.random.default_rng(2), {}
    category = {"keypoints": KEYPOINTS, "skeleton": [[1, 2], [1, 4]]} if with_keypoints else {}
    coco: dict[str, list[Any]] = {"images": [], "annotations": []}
    coco["categories"] = [{"id": 5 + index, "name": name, **category} for index, name in enumerate(CLASSES)]
    folder.mkdir()
    for number in range(10):
        path, exif = folder / f"img{number}.jpg", Image.Exif()
        exif[0x0112] = 6 if number % 2 else 1
        Image.fromarray(random.integers(0, 256, (60, 80, 3), np.uint8)).save(path, exif=exif)
        pixels = np.asarray(ImageOps.exif_transpose(Image.open(path)))
        height, width = pixels.shape[:2]
        coco["images"].append({"id": number, "file_name": path.name, "width": width, "height": height})
        boxes = random.uniform(5, 28, (2, 4)).round(2)
        points = np.dstack([random.uniform(0, 59, (2, 4, 2)).round(2), [[2, 2, 1, 2], [2, 0, 2, 2]]])
        points[points[..., 2] == 0] = 0
        for index in range(2):
            entry = {"image_id": number, "category_id": 5 + index, "bbox": boxes[index].tolist()}
            pose = {"keypoints": points[index].ravel().tolist()} if with_keypoints else {}
            coco["annotations"].append(entry | pose)
        truth[path.stem] = {"pixels": pixels, "boxes": boxes, "points": points}
    (folder / "labels.json").write_text(json.dumps(coco))
    return truth


def coco_images(folder: Path) -> dict[str, tuple[Any, list[Any], Path]]:
    from pycocotools.coco import COCO

    found = {}
    for file in sorted(folder.glob("annotations/*.json")):
        with contextlib.redirect_stdout(io.StringIO()):
            coco = COCO(str(file))
        for image in coco.imgs.values():
            path = folder / "images" / file.stem / image["file_name"]
            found[path.stem] = coco, coco.imgToAnns[image["id"]], path
    return found


def pycocotools(bench: Bench) -> bool:
    from pycocotools import mask as rle

    masks = random_masks(bench.scratch / "coco-masks")
    images = coco_images(converted(bench, bench.scratch / "coco-masks", "coco"))
    objects = [each for _, annotations, _ in images.values() for each in annotations]
    checks = {
        "Masks, to the pixel": all(
            np.array_equal(
                mask, sum(images[name][0].annToMask(a) * a["category_id"] for a in images[name][1])
            )
            for name, mask in masks.items()
        ),
        "Areas": all(rle.area(each["segmentation"]) == each["area"] for each in objects),
        "Boxes of the masks": all(
            rle.toBbox(each["segmentation"]).tolist() == each["bbox"] for each in objects
        ),
    }
    truth = random_animals(bench.scratch / "coco-animals")
    images = coco_images(converted(bench, bench.scratch / "coco-animals", "coco"))
    for title, ours, theirs in ("Boxes", "boxes", "bbox"), ("Keypoints", "points", "keypoints"):
        checks[title] = all(
            np.allclose(labels[ours].reshape(2, -1), [each[theirs] for each in images[name][1]], atol=1e-4)
            for name, labels in truth.items()
        )
    checks["Upright pixels"] = all(
        np.abs(np.asarray(Image.open(images[name][2]), int) - labels["pixels"]).max()
        <= 2  # JPEG decoders differ.
        for name, labels in truth.items()
    )
    checks["Categories"] = [
        (each["id"], each["name"], each["keypoints"], each["skeleton"])
        for each in images["img0"][0].cats.values()
    ] == [(5 + index, name, KEYPOINTS, [[1, 2], [1, 4]]) for index, name in enumerate(CLASSES)]
    return verdict(checks)


def agrees_with(truth: dict[str, dict[str, Any]], frames: list[Any]) -> bool:
    """Finds each image among sleap-io's frames by its pixels, and compares the visible keypoints."""
    for labels in truth.values():
        pixels = labels["pixels"].astype(int)
        twins = [f for f in frames if f.image.shape == pixels.shape and np.abs(f.image - pixels).max() <= 2]
        visible = np.where(labels["points"][..., 2:] == 2, labels["points"][..., :2], np.nan)
        if len(twins) != 1:
            return False
        order = [twins[0].instances[0].skeleton.index(name) for name in KEYPOINTS]
        if not np.allclose(twins[0].numpy()[:, order], visible, atol=1e-4, equal_nan=True):
            return False
    return len(frames) == len(truth)


def sleap_io(bench: Bench) -> bool:
    import sleap_io as sio

    truth = random_animals(bench.scratch / "animals")
    project = converted(bench, bench.scratch / "animals", "deeplabcut")
    table = sio.load_dlc(str(project / "labeled-data/animals/CollectedData_Headroom.csv"))
    # The individuals of the DeepLabCut project become tracks.
    packages = [sio.load_slp(str(file)) for file in sorted(converted(bench, project, "sleap").glob("*.slp"))]
    edges = {("nose", "left ear"), ("nose", "尾")}
    return verdict(
        {
            "DeepLabCut: frames and keypoints": agrees_with(truth, list(table)),
            "DeepLabCut: skeleton": set(table.skeleton.edge_names) == edges,
            "SLEAP: frames and keypoints": agrees_with(truth, [frame for each in packages for frame in each]),
            "SLEAP: skeleton": all(set(each.skeleton.edge_names) == edges for each in packages),
            "SLEAP: tracks": [each.track.name for each in packages[0][0]] == ["individual1", "individual2"],
            "SLEAP: a package for each split": len(packages) == 2,
        }
    )


def ultralytics(bench: Bench) -> bool:
    if bench.pytorch is None:
        raise Skipped("it needs --pytorch PYTHON, with ultralytics installed")

    def load(data: Path, task: str) -> dict[str, Any]:
        script, output = Path(__file__).with_name("torch_ultralytics.py"), bench.scratch / "loaded.json"
        command = [bench.pytorch, script, converted(bench, data, "yolo") / "data.yaml", task, output]
        subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)
        return json.loads(output.read_text())

    checks = {}
    for task in "detect", "pose":
        truth = random_animals(bench.scratch / f"yolo-{task}", with_keypoints=task == "pose")
        loaded = load(bench.scratch / f"yolo-{task}", task)
        checks[f"{task}: classes"] = loaded["names"] == CLASSES
        for key in ["boxes", "points"] if task == "pose" else ["boxes"]:
            checks[f"{task}: {key}"] = all(
                np.allclose(loaded["images"][name][key], labels[key], atol=1e-3)
                for name, labels in truth.items()
            )
    masks = random_masks(bench.scratch / "yolo-segment")
    images = load(bench.scratch / "yolo-segment", "segment")["images"]
    checks["segment: the signed area of each class's polygons"] = all(
        np.allclose(
            np.bincount(images[name]["classes"], images[name]["areas"]),
            np.bincount(mask.ravel())[1:],
            atol=0.1,
        )
        for name, mask in masks.items()
    )
    return verdict(checks)
