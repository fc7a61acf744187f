"""Seeded datasets of bright boxes on noise, in the sizes and pixel formats that strain memory."""

import random
import struct
import zlib
from pathlib import Path

Size = tuple[int, int]


def write_png(path: Path, size: Size, rows: list[bytes], channels: int = 1, bits: int = 8) -> None:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return (
            struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
        )

    header = struct.pack(">IIBBBBB", *size, bits, 2 if channels == 3 else 0, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 1)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    )


def draw(rng: random.Random, size: Size, label: int, pixel_bytes: int) -> tuple[list[bytes], list[bytes]]:
    """The rows of an image with one box, whose brightness tells its label, and the rows of its mask."""
    width, height = size
    left, top = rng.randrange(width // 2), rng.randrange(height // 2)
    span = width // 3
    noise = bytes(rng.randrange(40) for _ in range(2 * width * pixel_bytes))
    image, mask = [], []
    for y in range(height):
        start = rng.randrange(width) * pixel_bytes
        pixels, labels = bytearray(noise[start : start + width * pixel_bytes]), bytearray(width)
        if top <= y < top + height // 3:
            pixels[left * pixel_bytes : (left + span) * pixel_bytes] = [60 + 24 * label] * (
                span * pixel_bytes
            )
            labels[left : left + span] = [label] * span
        image.append(bytes(pixels))
        mask.append(bytes(labels))
    return image, mask


def masks(folder: Path, sizes: list[Size], classes: int = 2, channels: int = 1, bits: int = 8) -> Path:
    rng = random.Random(1)
    for index, size in enumerate([] if folder.exists() else sizes):
        image, mask = draw(rng, size, 1 + index % (classes - 1), channels * bits // 8)
        write_png(folder / f"images/{index}.png", size, image, channels, bits)
        write_png(folder / f"masks/{index}.png", size, mask)
    return folder


def class_folders(folder: Path, sizes: list[Size], classes: int = 4) -> Path:
    rng = random.Random(2)
    for index, size in enumerate([] if folder.exists() else sizes):
        label = 1 + index % classes
        write_png(folder / f"kind{label}/{index}.png", size, draw(rng, size, label, 3)[0], channels=3)
    return folder


def mixed_sizes(count: int, smallest: int, largest: int) -> list[Size]:
    rng = random.Random(3)
    return [(rng.randint(smallest, largest), rng.randint(smallest, largest)) for _ in range(count)]


def poses(folder: Path, size: Size, frames: int) -> Path:
    """A table as DeepLabCut has it, for a bright dot and a dim one."""
    rng = random.Random(4)
    lines = ["scorer" + ",model" * 4, "bodyparts,bright,bright,dim,dim", "coords,x,y,x,y"]
    for index in range(frames):
        rows = [bytearray(rng.randrange(40) for _ in range(size[0])) for _ in range(size[1])]
        points = [(rng.randrange(1, size[0] - 1), rng.randrange(1, size[1] - 1)) for _ in range(2)]
        for (x, y), level in zip(points, (255, 140)):
            for line in rows[y - 1 : y + 2]:
                line[x - 1 : x + 2] = [level] * 3
        write_png(folder / f"img{index}.png", size, list(map(bytes, rows)))
        lines.append(f"img{index}.png," + ",".join(f"{x},{y}" for x, y in points))
    (folder / "CollectedData.csv").write_text("\n".join(lines))
    return folder
