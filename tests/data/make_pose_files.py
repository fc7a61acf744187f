"""Writes pose/: label files made with sleap-io, SciPy, hdf5storage, h5py and FFmpeg, and PyTorch's figures.

Frame N of the video has the grey level 8 N. Other images are red, with a white pixel under the first keypoint.
"""

import itertools
import json
import os
import subprocess
from pathlib import Path

import h5py
import hdf5storage
import imageio_ffmpeg
import numpy as np
import scipy.io
import sleap_io as sio
import torch
import torch.nn.functional as F
from make_reference import fill, pattern
from PIL import Image
from torch import nn

FOLDER = Path(__file__).resolve().with_name("pose")
NAMES = ["head", "port", "starboard"]
POINTS = np.array([[5.0, 3.0], [10.5, 8.25], [20.0, 12.0]])


def red_image() -> np.ndarray:
    image = np.zeros((16, 32, 3), np.uint8)
    image[..., 0] = 200
    image[3, 5] = 255
    return image


def write_video() -> None:
    """With B-frames and an uneven rate, both of which mislead seeking."""
    frames = np.repeat(np.arange(30, dtype=np.uint8) * 8, 16 * 32).tobytes()
    source = "-y -v error -f rawvideo -pix_fmt gray -s 32x16 -i -"
    codec = "-vf setpts=N+N*N/4 -fps_mode vfr -c:v libx264 -bf 3 -b_strategy 0 -crf 2 -pix_fmt yuv420p"
    command = [imageio_ffmpeg.get_ffmpeg_exe(), *source.split(), *codec.split(), "clip.mp4"]
    subprocess.run(command, input=frames, check=True)


def write_sleap() -> None:
    skeleton = sio.Skeleton([*NAMES], [("head", "port"), ("head", "starboard")], [("port", "starboard")])

    def labelled() -> sio.Instance:
        instance = sio.Instance.from_numpy(POINTS, skeleton)
        instance.points["visible"][1] = False
        return instance

    videos = [sio.Video(f"C:\\lab\\day{day}\\clip.mp4", open_backend=False) for day in (1, 2)]
    predicted = sio.PredictedInstance.from_numpy(POINTS, skeleton, point_scores=np.ones(3), score=1)
    frames = [sio.LabeledFrame(videos[0], number, [labelled()]) for number in (29, 17, 2, 30)]
    frames += [sio.LabeledFrame(videos[0], 5, [predicted]), sio.LabeledFrame(videos[1], 9, [labelled()])]
    sio.Labels(frames).save("two-videos.slp")
    sio.Labels(frames[4:5]).save("predicted.slp")

    Image.fromarray(red_image()).save("red.png")
    images = sio.Video.from_filename(["red.png"] * 8)
    twins = [sio.LabeledFrame(images, 7, [labelled(), labelled()])]
    sio.Labels(twins).save("images.slp")
    sio.Labels(twins).save("embedded.pkg.slp", embed=True, verbose=False)


def write_leap() -> None:
    with h5py.File("box.h5", "w") as file:
        frames = np.stack([red_image().transpose(2, 1, 0)] * 4)
        file.create_dataset("box", data=frames, chunks=(1, 3, 32, 16), compression="gzip")
    positions = np.full((3, 2, 4), np.nan, np.float32)
    positions[..., 1] = positions[..., 3] = POINTS + 1
    positions[1, :, 3] = np.nan
    nodes = np.array(NAMES, object)[:, None]
    skeleton = {"nodes": nodes, "edges": np.array([[1.0, 2], [1, 3]])}
    content = {"positions": positions, "skeleton": skeleton, "boxPath": "D:\\flies\\box.h5"}
    scipy.io.savemat("box.labels.mat", content, do_compression=True)
    hdf5storage.savemat("v73.labels.mat", content, store_python_metadata=False)


def write_deepposekit() -> None:
    with h5py.File("deepposekit.h5", "w") as file:
        file.create_dataset("images", data=np.stack([red_image()[..., ::-1]] * 2), compression="gzip")
        file["annotations"] = np.stack([POINTS] * 2)
        file["annotated"] = np.array([[False] * 3, [True, False, True]])
        file["skeleton"] = np.array([[-1, -1], [0, 2], [0, 1]])


def leap_network() -> nn.ModuleDict:
    def layer(convolution: nn.Module) -> nn.ModuleDict:
        return nn.ModuleDict({"conv": convolution})

    def level(*widths: int) -> nn.ModuleList:
        return nn.ModuleList(layer(nn.Conv2d(a, b, 3, padding=1)) for a, b in itertools.pairwise(widths))

    return nn.ModuleDict(
        {
            "down0": level(1, 4, 4, 4),
            "down1": level(4, 8, 8, 8),
            "bottom": level(8, 16, 16, 16),
            "grow": layer(nn.ConvTranspose2d(16, 8, 3, 2, 1, 1)),
            "up": level(8, 8, 8),
            "head": nn.ConvTranspose2d(8, 3, 3, 2, 1, 1),
        }
    )


def write_reference() -> None:
    """One keypoint is in view, one is cut off and one is unlabelled."""
    network = leap_network().requires_grad_(False)
    fill(network.state_dict())
    x = F.pad(pattern("images", torch.Size([1, 1, 21, 30])), (0, 2, 0, 3), "replicate")
    for name in ("down0", "down1", "bottom", "grow", "up"):
        for layer in [network[name]] if name == "grow" else network[name]:
            x = layer.conv(x).relu()
        x = F.max_pool2d(x, 2) if name.startswith("down") else x
    maps = network.head(x)[0, :, :21, :30]

    rows, columns = torch.meshgrid(torch.arange(21), torch.arange(30), indexing="ij")
    bell = torch.exp(-((columns - 1.25) ** 2 + (rows - 12.5) ** 2) / (2 * 2**2))
    targets = torch.stack([bell, torch.zeros_like(bell)])
    logits = F.pad(maps[:2].flatten(1), (0, 1), value=10)
    shares = torch.cat([targets.flatten(1) / bell.sum(), torch.tensor([[0], [1]])], 1)
    figures = {
        "corner": maps[2, -1, -4:].tolist(),
        "cross-entropy": F.kl_div(logits.log_softmax(1), shares, reduction="batchmean").item(),
        "mse": F.mse_loss(maps[:2], targets, reduction="sum").item() / 2 / (torch.pi * 2**2),
    }
    Path("reference.json").write_text(json.dumps(figures, indent=1) + "\n")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    os.chdir(FOLDER)  # The files then name no path of this machine.
    for write in (write_video, write_sleap, write_leap, write_deepposekit, write_reference):
        write()
