"""Predicts with a model from `headroom export --static`: predict_static.py MODEL.onnx IMAGE

decode() needs only NumPy, so it serves TensorRT's and OpenCV's outputs too. It also runs on JetPack 4's Python 3.6.
For instances it needs SciPy, and decode_objects.py beside it.
"""

import json
import sys
from typing import Any, Dict, List

import numpy as np

Array = Any


def peak_of(heatmap: Array, sigma: float, peak_value: float) -> List[float]:
    """Finds x, y and the confidence by mean shift under a Gaussian, from the highest 3×3 patch."""
    height, width = heatmap.shape
    padded = np.pad(heatmap, 1, "edge")
    patches = np.sum([padded[y : y + height, x : x + width] for y in range(3) for x in range(3)], axis=0)
    pixels = np.stack(np.meshgrid(np.arange(width), np.arange(height)), axis=-1)
    point, confidence = pixels.reshape(-1, 2)[patches.argmax()].astype(float), 0.0
    for _ in range(40):
        offsets = pixels - point
        window = np.exp(-(offsets**2).sum(axis=-1) / (2 * sigma**2))
        found, ideal = window * heatmap, window * window  # `ideal` corrects for the image's edge.
        if found.sum() < 1e-30:
            break
        shift = np.tensordot(found / found.sum() - ideal / ideal.sum(), offsets)
        point = (point + shift).clip(-0.5, [width - 0.5, height - 0.5])
        confidence = min(found.sum() / ideal.sum() / peak_value, 1)
        if np.hypot(*shift) < 0.002:
            break
    return [float(point[0]), float(point[1]), float(confidence)]


def boxes_of(scores: Array, deltas: Array, rules: Dict[str, Any], size: List[int]) -> List[Dict[str, Any]]:
    """Applies each anchor's deltas, and then non-maximum suppression (NMS) within each class."""
    anchors = np.array(
        [
            [x, y, width, height]
            for level in rules["levels"]
            for y in np.linspace(0, level["last_centre"][1], level["rows"])
            for x in np.linspace(0, level["last_centre"][0], level["columns"])
            for width, height in level["shapes"]
        ]
    )
    centres = anchors[:, :2] + deltas[:, :2] / rules["shift_weight"] * anchors[:, 2:]
    sides = anchors[:, 2:] * np.exp(deltas[:, 2:] / rules["growth_weight"]).clip(None, rules["max_growth"])
    corners = np.hstack([centres - sides / 2, centres + sides / 2]).clip(0, size + size)
    is_visible = (corners[:, 2:] - corners[:, :2]).min(axis=1, keepdims=True) >= 0.01

    rows, classes = np.nonzero((scores[:, 1:] > rules["min_score"]) & is_visible)  # Column 0 is the background.
    corners, scores = corners[rows], scores[rows, classes + 1]
    areas = (corners[:, 2:] - corners[:, :2]).prod(axis=1)
    left = np.argsort(-scores)[: rules["max_candidates"]]
    boxes: List[Dict[str, Any]] = []
    while len(left) > 0 and len(boxes) < rules["max_boxes"]:
        best, left = left[0], left[1:]
        boxes.append({"xyxy": corners[best].tolist(), "class": int(classes[best]), "score": float(scores[best])})
        overlap = np.minimum(corners[left, 2:], corners[best, 2:]) - np.maximum(corners[left, :2], corners[best, :2])
        shared = overlap.clip(0).prod(axis=1)
        iou = shared / (areas[left] + areas[best] - shared)
        left = left[(iou <= rules["nms_iou"]) | (classes[left] != classes[best])]
    return boxes


def decode(outputs: Dict[str, Array], metadata: Dict[str, str], size: List[int]) -> Dict[str, Any]:
    """`size` is the input's [width, height], and places are in its pixels. Classes index the metadata's."""
    rules = json.loads(metadata.get("decoding", "{}"))
    if metadata["task"] == "classify":
        return {"class": int(outputs["scores"].argmax()), "score": float(outputs["scores"].max())}
    if metadata["task"] == "segment":
        return {"mask": outputs["scores"][0].argmax(axis=0)}
    if metadata["task"] == "instances":
        from decode_objects import label_image

        inside = outputs["foreground"][0, 0] > rules["foreground_threshold"]
        return {"mask": label_image(inside, outputs["flows"][0], rules["max_parting"])}
    if metadata["task"] == "pose":
        return {"points": [peak_of(heatmap, **rules) for heatmap in outputs["maps"][0]]}
    return {"boxes": boxes_of(outputs["scores"][0], outputs["deltas"][0], rules, size)}


def predict(model: str, image: str) -> Dict[str, Any]:
    """Runs a model of 8-bit grey or colour images in ONNX Runtime."""
    import onnxruntime
    from PIL import Image, ImageOps

    session = onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])
    metadata = session.get_modelmeta().custom_metadata_map
    if json.loads(metadata["pixels"]).keys() & {"range", "ranges", "source_channels"}:
        sys.exit("This model needs its pixels prepared as the metadata `pixels` says.")
    _, channels, height, width = session.get_inputs()[0].shape
    upright = ImageOps.exif_transpose(Image.open(image)).convert("L" if channels == 1 else "RGB")
    resized = upright.resize((width, height), 4 if upright.width > width else 2)  # BOX or BILINEAR
    pixels = np.atleast_3d(np.asarray(resized, np.float32) / 255).transpose(2, 0, 1)[None]
    names = [output.name for output in session.get_outputs()]
    return decode(dict(zip(names, session.run(names, {"images": pixels}))), metadata, [width, height])


if __name__ == "__main__":
    print(predict(sys.argv[1], sys.argv[2]))
