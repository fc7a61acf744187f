"""Whether memory is predicted, held and level, and whether fitting into a limit changes the weights."""

import statistics
import subprocess
from pathlib import Path

import objects
import shapes
from harness import FASHION_MNIST, MIB, Bench, heading, mib, row

BIG_UNET = "filters=64 resolution=256 batch=32"


def slices(bench: Bench) -> Path:
    return bench.isbi or shapes.masks(bench.scratch / "slices", [(512, 512)] * 30)


def budgets(bench: Bench) -> bool:
    cases = [
        (slices(bench), f"{BIG_UNET} norm=none steps=2", 1024),
        (slices(bench), f"{BIG_UNET} steps=2", 1536),
        (FASHION_MNIST, "model=mlp batch=512 epochs=3", 384),
    ]
    heading("Data", "Settings", "Limit", "Planned", "Measured", "Recoveries")
    met = True
    for data, settings, limit in cases:
        result = bench.train(data, f"{settings} memory={limit}MiB")
        reply = result.reply
        row(
            data.name,
            f"`{settings}`",
            mib(limit * MIB),
            mib(reply["predicted_peak_bytes"]),
            mib(result.peak),
            reply["recoveries"],
        )
        met &= reply["status"] == "finished" and result.peak <= limit * MIB
    return met


def varied_cases(bench: Bench) -> list[tuple[Path, str]]:
    folder = bench.scratch
    mixed = shapes.masks(folder / "mixed", shapes.mixed_sizes(40, 200, 600), classes=4, channels=3)
    deep = shapes.masks(folder / "deep", [(700, 500)] * 12, classes=8, bits=16)
    large = shapes.masks(folder / "large", [(3000, 2000)] * 5, channels=3)
    photos = shapes.class_folders(folder / "photos", shapes.mixed_sizes(120, 150, 500))
    settings = {
        slices(bench): [
            "filters=8 batch=4 resolution=512",
            "filters=16",
            "filters=16 norm=none",
            "filters=16 norm=group batch=4",
            "filters=32 batch=2 resolution=384",
            "filters=64 batch=1 norm=none",
            "filters=64 batch=2 resolution=128",
            "filters=16 resolution=native tile=128",
            "filters=24 depth=5 resolution=200x150 batch=4 optimizer=sgd",
            "filters=4 depth=2 resolution=64 batch=64",
            "filters=16 batch=4 precision=bf16",
        ],
        mixed: [
            "batch=4",
            "filters=8 resolution=native batch=2",
            "filters=32 tile=96 norm=group",
            "resolution=100 norm=none batch=16",
        ],
        deep: [
            "filters=8 batch=4",
            "filters=12 resolution=native batch=2 norm=none",
            "tile=256 batch=2 workers=2",
        ],
        large: [
            "filters=8 batch=2",
            "filters=4 depth=3 tile=512 batch=2",
            "filters=8 resolution=768 batch=1",
        ],
        photos: [
            "model=convnet",
            "model=convnet filters=64 resolution=96 batch=16",
            "model=convnet filters=16 resolution=224 norm=none",
            "model=convnet norm=group dropout=0.3 batch=64",
            "model=convnet filters=128 resolution=32 optimizer=sgd",
            "model=resnet weights=none batch=16",
            "model=resnet weights=none resolution=64 batch=64",
            "model=resnet weights=none norm=group batch=8 optimizer=sgd",
            "model=resnet weights=none norm=none resolution=320 batch=4",
            "model=resnet weights=none backbone=resnet50 batch=8",
            "model=resnet weights=none backbone=resnet50 resolution=96 batch=32 norm=group",
            "model=resnet weights=none backbone=resnet101 resolution=128 batch=8",
            "model=resnet weights=none backbone=resnet101 resolution=64 batch=4 optimizer=sgd",
            "model=mlp",
            "model=mlp resolution=128 filters=512 batch=64",
            "model=mlp resolution=64 filters=2048 depth=3 optimizer=adam",
        ],
        FASHION_MNIST: [
            "model=mlp batch=512",
            "model=mlp batch=8192 filters=1024 depth=2 dropout=0.2",
            "model=mlp batch=16 optimizer=sgd",
            "model=convnet batch=128",
            "model=convnet filters=8 batch=1024 norm=none",
            "model=convnet filters=16 batch=256 norm=group",
            "model=resnet weights=none batch=64",
            "model=resnet weights=none batch=256 norm=none",
        ],
    }
    return [(data, each) for data, several in settings.items() for each in several]


def tightest_limit(bench: Bench, data: Path, settings: str) -> int:
    """About the lowest limit in MiB at which `plan` says that the run fits."""
    limit: int = bench.plan(data, f"{settings} memory=1MiB")["peak_bytes"] * 101 // 100 // MIB + 14
    while not bench.plan(data, f"{settings} memory={limit}MiB")["fits"]:
        limit += 2
    return limit


def prediction(bench: Bench) -> bool:
    return compare_plans(bench, varied_cases(bench))


def instance_prediction(bench: Bench) -> bool:
    discs = objects.make_discs(bench.scratch / "discs", 400, 120)
    cases = [
        "model=backbone-flow-unet",
        "model=backbone-flow-unet precision=bf16",
        "model=backbone-flow-unet resolution=200% crop=192 tile=512 depth=5",
        "model=flow-unet filters=32 crop=128 batch=16",
        "model=flow-unet resolution=256 tile=0 crop=0 mosaic=0.5 precision=bf16",
    ]
    return compare_plans(bench, [(discs, each) for each in cases])


def pretrained_prediction(bench: Bench) -> bool:
    """The networks that `auto` chooses, with cached features and with mosaics."""
    photos = shapes.class_folders(bench.scratch / "photos", shapes.mixed_sizes(120, 150, 500))
    regions = shapes.masks(bench.scratch / "regions", [(640, 480)] * 20, channels=3)
    cases = [
        (photos, "backbone=convnext-tiny resolution=224 batch=8 frozen_stages=2"),
        (photos, "backbone=dinov2-small resolution=224x224 freeze=on views=8"),
        (regions, "model=backbone-unet resolution=256 mosaic=1"),
        (regions, "model=backbone-unet backbone=dinov2-small resolution=224 batch=4"),
    ]
    if bench.bccd:
        cases.append((bench.bccd, "model=faster-rcnn freeze_norm=off resolution=288 mosaic=1"))
    return compare_plans(bench, cases)


def compare_plans(bench: Bench, cases: list[tuple[Path, str]], alternates: bool = False) -> bool:
    """Each case runs without a limit and at the tightest one, or with `alternates` at one of them in turn."""
    heading("Data", "Settings", "Planned", "Measured", "Error", "Recoveries")
    errors, failures = [], 0
    for index, (data, shape) in enumerate(cases):
        for is_tight in [index % 2 == 1] if alternates else [False, True]:
            settings = f"{shape} steps=3"
            settings += f" memory={tightest_limit(bench, data, settings)}MiB" if is_tight else ""
            plan, result = bench.plan(data, settings), bench.train(data, settings)
            errors.append(plan["peak_bytes"] / result.peak - 1)
            held = result.reply["status"] == "finished" and result.peak <= plan["budget_bytes"]
            failures += not held
            row(
                data.name,
                f"`{settings}`",
                mib(plan["peak_bytes"]),
                mib(result.peak),
                f"{errors[-1]:+.1%}",
                result.reply["recoveries"] if held else "FAILED",
            )
    median, worst = statistics.median(map(abs, errors)), max(map(abs, errors))
    print(
        f"\n{len(errors)} runs: median error {median:.1%}, worst {worst:.1%}; {failures} went over or stopped."
    )
    return median <= 0.01 and worst <= 0.05 and failures == 0


def same_curve(bench: Bench) -> bool:
    heading("Settings", "Run", "Recoveries", "Largest difference in 5 steps")
    met = True
    for shape in ("filters=16 batch=8", "filters=16 batch=8 norm=none"):
        data, settings = slices(bench), f"{shape} steps=100 --stop-at 5"
        limit = f"memory={tightest_limit(bench, data, shape + ' steps=100')}MiB"
        unlimited = bench.train(data, f"{settings} micro_batch=8").losses()
        for title, extra in [(limit, limit), ("forced", f"{limit} micro_batch=8 recompute=off --force")]:
            result = bench.train(data, f"{settings} {extra}")
            difference = max(
                abs(loss / other - 1) for loss, other in zip(result.losses(), unlimited, strict=True)
            )
            row(f"`{shape}`", title, result.reply["recoveries"], f"{100 * difference:.5f}%")
            met &= difference <= 0.001 and (title != "forced" or result.reply["recoveries"] > 0)
    return met


def flat(bench: Bench) -> bool:
    def resident(reading: dict[str, float]) -> float:
        return sum(reading[f"{part}_bytes"] for part in ("runtime", "data", "model", "working"))

    data = shapes.masks(bench.scratch / "many", shapes.mixed_sizes(600, 40, 160), classes=3, channels=3)
    settings = "filters=4 depth=3 resolution=48 batch=4 steps=10000"
    result = bench.train(data, settings)
    early = bench.train(data, f"{settings} --stop-at 200")
    highest = max(map(resident, result.readings))
    growth = result.peak / early.peak - 1
    heading("Settings", "Peak by step 200", "Peak by step 10,000", "Growth", "Highest reading")
    row(f"`{settings}`", mib(early.peak), mib(result.peak), f"{growth:.1%}", mib(highest))
    return result.reply["status"] == "finished" and growth < 0.02


def latency(bench: Bench) -> bool:
    program = bench.program.with_name("forecast_latency")
    return subprocess.run([program, slices(bench), FASHION_MNIST], check=False).returncode == 0
