"""Trains sleap-nn's top-down pair for a time, and predicts a video: LABELS VIDEO SECONDS SEED OUT

Its automatic settings take a few dozen steps in ten minutes on two cores, and rotate by only 15 degrees. So it gets
small U-Nets, a higher rate that falls to the end, frames in memory and free rotation. It writes OUT/predictions.slp,
and prints the seconds that predicting took.
"""

import sys
import time
from datetime import timedelta
from functools import partialmethod
from pathlib import Path

import lightning
import sleap_nn
import torch
from sleap_nn.train import train
from torch.optim.optimizer import register_optimizer_step_pre_hook

RATE = 1e-3
labels, video, output = sys.argv[1], sys.argv[2], Path(sys.argv[5])
total_seconds, seed = float(sys.argv[3]), int(sys.argv[4])
create_trainer = lightning.Trainer.__init__


def train_stage(head: str, seconds: float, scale: float, filters: int, stride: int, sigma: float) -> str:
    starts: list[float] = []

    def lower_rate(optimizer: torch.optim.Optimizer, *_: object) -> None:
        starts[:] = starts or [time.perf_counter()]
        left = max(1 - (time.perf_counter() - starts[0]) / seconds, 0)
        for group in optimizer.param_groups:
            group["lr"] = RATE * min(left / 0.4, 1)

    lightning.Trainer.__init__ = partialmethod(create_trainer, max_time=timedelta(seconds=seconds))
    hook = register_optimizer_step_pre_hook(lower_rate)
    network = {"filters": filters, "filters_rate": 1.5, "max_stride": 16, "output_stride": stride}
    train(
        train_labels_path=[labels],
        data_pipeline_fw="torch_dataset_cache_img_memory",
        ensure_grayscale=True,
        scale=scale,
        geometry_aug={"rotation_min": -180, "rotation_max": 180, "rotation_p": 1, "scale_min": 0.9, "scale_max": 1.1},
        backbone_config={"unet": network},
        head_configs={head: {"confmaps": {"anchor_part": "thorax", "sigma": sigma, "output_stride": stride}}},
        batch_size=4,
        learning_rate=RATE,
        max_epochs=1000,
        min_train_steps_per_epoch=100,
        seed=seed,
        trainer_accelerator="cpu",
        enable_progress_bar=False,
        save_ckpt=True,
        ckpt_dir=str(output),
        run_name=head,
    )
    hook.remove()
    return str(output / head)


models = [
    train_stage("centroid", 0.2 * total_seconds, scale=0.25, filters=16, stride=2, sigma=2.5),
    train_stage("centered_instance", 0.8 * total_seconds, scale=1.0, filters=16, stride=4, sigma=2.5 / 2),
]
start = time.perf_counter()
sleap_nn.predict(video, model_paths=models, device="cpu", output_path=str(output / "predictions.slp"))
print(time.perf_counter() - start)
