"""Writes reference.json: what PyTorch and torchvision compute for Headroom's models.

Weights and inputs come from `pattern`, which tests/support/tensors.cpp repeats.
"""

import json
import math
from pathlib import Path

import torch
import torch.nn.functional as F
import torchvision
from torch import nn


def pattern(name: str, shape: torch.Size) -> torch.Tensor:
    index = torch.arange(math.prod(shape))
    return (((index * index * 31 + index * 7919 + sum(name.encode()) * 104729) % 2003) / 1001 - 1).view(shape)


def fill(state: dict[str, torch.Tensor]) -> None:
    for name, tensor in state.items():
        if tensor.dim() > 1:
            tensor.copy_(pattern(name, tensor.shape) * math.sqrt(3 / tensor[0].numel()))
        elif tensor.dim() == 1:
            tensor.copy_(pattern(name, tensor.shape) * 0.1 + 0.5 * name.endswith(("weight", "running_var")))


class DoubleConv(nn.Module):
    def __init__(self, inputs: int, outputs: int, norm: str) -> None:
        super().__init__()
        norms = {"batch": nn.BatchNorm2d, "group": lambda n: nn.GroupNorm(n // 4, n), "none": nn.Identity}
        self.conv1 = nn.Conv2d(inputs, outputs, 3, padding=1, bias=norm == "none")
        self.conv2 = nn.Conv2d(outputs, outputs, 3, padding=1, bias=norm == "none")
        self.norm1, self.norm2 = norms[norm](outputs), norms[norm](outputs)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.norm2(self.conv2(self.norm1(self.conv1(x)).relu())).relu()


class UNet(nn.Module):
    def __init__(self, norm: str) -> None:
        super().__init__()
        self.down0, self.down1, self.bottom = (
            DoubleConv(3, 8, norm),
            DoubleConv(8, 16, norm),
            DoubleConv(16, 32, norm),
        )
        self.up1, self.up0, self.head = DoubleConv(32, 16, norm), DoubleConv(16, 8, norm), nn.Conv2d(8, 3, 1)
        self.up1.grow, self.up0.grow = nn.ConvTranspose2d(32, 16, 2, 2), nn.ConvTranspose2d(16, 8, 2, 2)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        height, width = images.shape[2:]
        first = self.down0(F.pad(images, (0, -width % 4, 0, -height % 4), "replicate"))
        second = self.down1(F.max_pool2d(first, 2))
        x = self.bottom(F.max_pool2d(second, 2))
        x = self.up1(torch.cat([second, self.up1.grow(x)], 1))
        x = self.up0(torch.cat([first, self.up0.grow(x)], 1))
        return self.head(x)[..., :height, :width]


def mask_loss(logits: torch.Tensor, masks: torch.Tensor) -> torch.Tensor:
    dice_losses = []
    for probabilities, mask in zip(logits.softmax(1), masks):
        scores = []
        for label in set(mask.unique().tolist()) - {255}:
            predicted, truth = probabilities[label][mask != 255], (mask == label)[mask != 255]
            scores.append((2 * predicted[truth].sum() + 1) / (predicted.sum() + truth.sum() + 1))
        dice_losses.append(1 - sum(scores) / len(scores))
    return F.cross_entropy(logits, masks, ignore_index=255) + sum(dice_losses) / len(dice_losses)


def measure(model: nn.Module, optimizer_name: str, steps: int) -> dict[str, object]:
    fill(model.state_dict())
    images = pattern("images", torch.Size([4, 3, 38, 45]))
    output = model.eval()(images)
    targets = ((pattern("targets", output[:, 0].shape) + 1) * 1.9).long()
    targets[targets == 3] = 255 if targets.dim() > 1 else 0

    weights = [p for p in model.parameters() if p.dim() > 1]
    others = [p for p in model.parameters() if p.dim() == 1]
    groups = [{"params": weights, "weight_decay": 0.1}, {"params": others, "weight_decay": 0}]
    kinds = {
        "adamw": torch.optim.AdamW,
        "adam": torch.optim.Adam,
        "sgd": lambda g, lr: torch.optim.SGD(g, lr, 0.9),
    }
    optimizer = kinds[optimizer_name](groups, 0.01)
    losses = []
    for _ in range(steps):
        loss = (mask_loss if targets.dim() > 1 else F.cross_entropy)(model.train()(images), targets)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    count = sum(p.numel() for p in model.parameters())
    return {"parameters": count, "output": output.flatten()[-6:].tolist(), "losses": losses}


if __name__ == "__main__":
    cases = {
        "unet batch adamw": measure(UNet("batch"), "adamw", 4),
        "unet group adam": measure(UNet("group"), "adam", 4),
        "unet none sgd": measure(UNet("none"), "sgd", 4),
        **{
            f"resnet{n}": measure(getattr(torchvision.models, f"resnet{n}")(num_classes=3), "sgd", 1)
            for n in (18, 50, 101)
        },
    }
    Path(__file__).with_name("reference.json").write_text(json.dumps(cases, indent=1) + "\n")
