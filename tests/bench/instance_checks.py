"""Holds the scores, measurements and files of task=instances against other tools."""

import contextlib
import csv
import io
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import objects
import onnxruntime
import roifile
import tifffile
from harness import Bench, heading, read_lines, row
from PIL import Image
from pycocotools import mask as rle
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from scipy.optimize import linear_sum_assignment
from skimage.measure import points_in_poly, regionprops

sys.path.append(str(Path(__file__).parents[2] / "docs/examples"))
from decode_objects import label_image

STARDIST = """
import glob, json, sys, numpy as np
from PIL import Image
from stardist.matching import matching_dataset
truth, found = ([np.array(Image.open(path)) for path in sorted(glob.glob(each))] for each in sys.argv[1:])
all = matching_dataset(truth, found, thresh=[0.5 + 0.05 * step for step in range(10)], show_progress=False)
print(json.dumps({"object_accuracy": all[0].accuracy, "object_accuracy75": all[5].accuracy, "f1": all[0].f1,
    "panoptic_quality": all[0].panoptic_quality, "mean_f1": np.mean([each.f1 for each in all]),
    "mean_object_accuracy": np.mean([each.accuracy for each in all])}, default=float))
"""


def labels_in(path: Path) -> Any:
    return np.array(Image.open(path)).astype(np.int64)


def matched_ious(truth: Any, found: Any) -> tuple[Any, int, int]:
    """The IoUs of the best one-to-one assignment, and the number of objects on each side."""
    truth, found = (np.unique(np.r_[0, each.ravel()], return_inverse=True)[1][1:] for each in (truth, found))
    shape = truth.max() + 1, found.max() + 1
    shared = np.bincount(truth * shape[1] + found, minlength=shape[0] * shape[1]).reshape(shape)
    ious = (shared / np.maximum(shared.sum(0) + shared.sum(1, keepdims=True) - shared, 1))[1:, 1:]
    return ious[linear_sum_assignment(-(ious * (ious >= 0.5)))], shape[0] - 1, shape[1] - 1


def scores_of(pairs: list[tuple[Any, Any]]) -> dict[str, float]:
    matches = [matched_ious(truth, found) for truth, found in pairs]
    ious, total = np.concatenate([each[0] for each in matches]), sum(each[1] + each[2] for each in matches)
    return {
        "object_accuracy": (ious >= 0.5).sum() / (total - (ious >= 0.5).sum()),
        "object_accuracy75": (ious >= 0.75).sum() / (total - (ious >= 0.75).sum()),
        "f1": 2 * (ious >= 0.5).sum() / total,
        "panoptic_quality": 2 * ious[ious >= 0.5].sum() / total,
        "miscount": float(np.median([abs(found - wanted) / max(wanted, 1) for _, wanted, found in matches])),
    }


def mask_maps(truths: list[Any], results: list[dict[str, Any]]) -> dict[str, float]:
    known = COCO()
    images = [{"id": number, "height": len(each), "width": len(each[0])} for number, each in enumerate(truths, 1)]
    known.dataset = {"info": {}, "images": images, "categories": [{"id": 1}], "annotations": []}
    for number, truth in enumerate(truths, 1):
        for value in np.unique(truth[truth > 0]):
            mask = rle.encode(np.asfortranarray(truth == value, np.uint8))
            entry = {"image_id": number, "category_id": 1, "segmentation": mask, "area": 1, "iscrowd": 0}
            known.dataset["annotations"].append({"id": len(known.dataset["annotations"]) + 1, **entry})
    results = [{**result, "image_id": int(Path(result["file_name"]).stem) + 1} for result in results]
    with contextlib.redirect_stdout(io.StringIO()):
        known.createIndex()
        evaluation = COCOeval(known, known.loadRes(results), "segm")
        evaluation.evaluate()
        evaluation.accumulate()
        evaluation.summarize()
    return dict(zip(["mask_map", "mask_map50", "mask_map75"], evaluation.stats, strict=False))


def measurement_error(table: Path, labels: Any, pixels: Any, scale: float) -> float:
    """The largest relative difference from regionprops."""
    rows, errors = list(csv.DictReader(table.open())), []
    for written, region in zip(rows, regionprops(labels, pixels, spacing=(scale, scale)), strict=True):
        expected = {
            "object": region.label,
            "area": region.area,
            "perimeter": region.perimeter,
            "major_axis": region.axis_major_length,
            "minor_axis": region.axis_minor_length,
            "centroid_y": region.centroid[0],
            "centroid_x": region.centroid[1],
            "mean_intensity_0": region.intensity_mean,
        }
        errors += [abs(float(written[key]) - value) / max(value, 1) for key, value in expected.items()]
        touches = min(region.bbox[:2]) == 0 or region.bbox[2] == len(labels) or region.bbox[3] == len(labels[0])
        errors.append(written["touches_border"] != str(touches).lower() or written["unit"] != "um")
    return float(max(errors))


def painted(polygons: list[Any], shape: tuple[int, ...]) -> Any:
    centres, labels = np.argwhere(np.ones(shape))[:, ::-1] + 0.5, np.zeros(shape, int)
    for number, corners in enumerate(polygons, 1):
        labels[points_in_poly(centres, corners).reshape(shape)] = number
    return labels


def units_are_read(bench: Bench, run: Path, pixels: Any) -> bool:
    files: dict[str, tuple[dict[str, Any], tuple[float, str] | None]] = {
        "ome": ({"ome": True, "metadata": {"PhysicalSizeX": 0.25, "PhysicalSizeY": 0.25}}, (0.25, "um")),
        "aperio": ({"description": "Aperio Image Library|AppMag = 20|MPP = 0.499", "metadata": None}, (0.499, "um")),
        "centimetres": ({"resolution": (200, 200), "resolutionunit": "CENTIMETER"}, (0.05, "mm")),
        "printing": ({"resolution": (300, 300), "resolutionunit": "INCH"}, None),
        "oblong": ({"imagej": True, "resolution": (2, 3), "metadata": {"unit": "micron"}}, None),
    }
    (folder := bench.scratch / "units").mkdir()
    for name, (options, _) in files.items():
        tifffile.imwrite(folder / f"{name}.tif", pixels, **options)
    bench.call("predict", run, folder, "--out", bench.scratch / "units-out")
    lines = read_lines(bench.scratch / "units-out/predictions.jsonl")
    read = {Path(line["path"]).stem: (line["pixel_size"], line["unit"]) if "unit" in line else None for line in lines}
    return read == {name: expected for name, (_, expected) in files.items()}


def rois_are_read(bench: Bench) -> bool:
    """A polygon, a rectangle and a composite with a hole, as roifile writes them."""
    (folder := bench.scratch / "rois").mkdir()
    polygon = roifile.ImagejRoi.frompoints([[2, 2], [12, 2], [12, 6], [6, 6], [6, 10], [2, 10]], name="a")
    fine = roifile.ImagejRoi.frompoints([[20.25, 2.25], [25.25, 2.25], [25.25, 5.25], [20.25, 5.25]], name="b")
    box = roifile.ImagejRoi(roitype=roifile.ROI_TYPE.RECT, left=30, top=4, right=37, bottom=7, name="c")
    path = [0, 0, 20, 1, 10, 20, 1, 10, 30, 1, 0, 30, 4, 0, 2, 22, 1, 5, 22, 1, 5, 25, 1, 2, 25, 4]
    ring = roifile.ImagejRoi(roitype=roifile.ROI_TYPE.RECT, top=20, right=10, bottom=30, name="d")
    ring.multi_coordinates, ring.shape_roi_size = np.array(path, np.float32), len(path)
    for index, name in enumerate(["one_RoiSet.zip", "RoiSet_two.zip"]):
        Image.new("L", (40, 40), index).save(folder / f"{['one', 'two'][index]}.png")
        roifile.roiwrite(folder / name, [polygon, fine, box, ring])
    samples = bench.call("inspect", folder, "--samples").fields["samples"]
    return [[each["area"] for each in sample["objects"]] for sample in samples] == [[56, 15, 21, 91]] * 2


def export_error(bench: Bench, run: Path, image: Path, labels: Any, *options: str) -> float:
    """The share of the objects that the manual's decoding of an export does not give back."""
    bench.call("export", run, "--format", "onnx", "--out", file := bench.scratch / f"{len(options)}.onnx", *options)
    session = onnxruntime.InferenceSession(file, providers=["CPUExecutionProvider"])
    batch = np.array(Image.open(image), np.float32)[None, None] / 255
    foreground, flows = session.run(["foreground", "flows"], {session.get_inputs()[0].name: batch})
    rules = json.loads(session.get_modelmeta().custom_metadata_map["decoding"])
    decoded = label_image(foreground[0, 0] > rules["foreground_threshold"], flows[0], rules["max_parting"])
    ious, wanted, found = matched_ious(labels, decoded)
    return float(1 - (ious > 0.99).sum() / max(wanted, found))


def checks(bench: Bench) -> bool:
    """The model is short of training on purpose, so that it makes every kind of mistake."""
    data, run = objects.make_discs(bench.scratch / "discs", 128, 42), bench.scratch / "run"
    bench.train(data, "filters=8 depth=2 resolution=native crop=48 batch=4 lr=0.01 steps=70 last_fit=0")
    (test := bench.scratch / "test").mkdir()
    truths = []
    for index in range(4):
        pixels, labels = (each[14:-15, 9:-20] for each in objects.discs(168, 42, 100 + index))
        objects.save_pair(bench.scratch / "labelled", str(index), Image.fromarray(pixels), labels)
        Image.fromarray(pixels).save(test / f"{index}.png")
        truths.append(labels)
    own = bench.call("evaluate", run, f"data={bench.scratch / 'labelled'}").fields["metrics"]
    kept, every = bench.scratch / "kept", bench.scratch / "every"
    bench.call("predict", run, test, "--out", kept)
    bench.call("predict", run, test, "--out", every, "min_score=0", "min_area=0", "--write", "coco")

    references = {"SciPy's assignment": scores_of([(truths[i], labels_in(kept / f"masks/{i}.png")) for i in range(4)])}
    references["pycocotools"] = mask_maps(truths, json.loads((every / "coco-results.json").read_text()))
    if bench.pytorch:
        command = [str(bench.pytorch), "-c", STARDIST, f"{bench.scratch}/labelled/*_masks.png", f"{kept}/masks/*.png"]
        references["StarDist"] = json.loads(subprocess.check_output(command))
    errors = {name: max(abs(own[key] - value) for key, value in scores.items()) for name, scores in references.items()}

    tiff, output = bench.scratch / "scaled.tif", bench.scratch / "scaled"
    tifffile.imwrite(tiff, pixels, imagej=True, resolution=(2, 2), metadata={"unit": "um"})
    bench.call("predict", run, tiff, "--out", output, "--write", "csv,rois,yolo,drawn")
    labels = labels_in(output / "masks/scaled.png")
    errors["regionprops"] = measurement_error(output / "predictions.csv", labels, pixels, 0.5)
    rois: Any = roifile.roiread(output / "rois/scaled.zip")
    errors["roifile, pixels"] = np.sum(painted([roi.coordinates() for roi in rois], labels.shape) != labels)
    lines = [np.array(line.split()[1:], float) for line in (output / "labels/scaled.txt").read_text().splitlines()]
    outlines = [np.round(line.reshape(-1, 2) * labels.shape[::-1]) for line in lines]
    errors["YOLO outlines, pixels"] = np.sum(painted(outlines, labels.shape) != labels)
    errors["ROIs that roifile wrote"] = not rois_are_read(bench)
    errors["Units that tifffile wrote"] = not units_are_read(bench, run, pixels)
    first = test / "0.png", labels_in(every / "masks/0.png")
    errors["ONNX Runtime, objects"] = export_error(bench, run, *first)
    errors["The same, static"] = export_error(bench, run, *first, "--static", "--size", "139x139")

    heading("Against", "Largest difference")
    for name, error in errors.items():
        row(name, f"{error:.1e}")
    print(f"\nThe model scores {own['object_accuracy']:.3f}, and {own['mask_map']:.3f} in mask mAP.")
    return max(errors.values()) < 1e-5 and 0.05 < own["mask_map"] < 0.95
