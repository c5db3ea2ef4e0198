"""timm's create_model, on a folder."""

from importlib.metadata import version
from pathlib import Path

import torch

from . import Loaded

# PyPI's torchvision is built for PyPI's torch. Beside a build for CPUs alone it lacks its compiled
# operators, which timm does not use, and fails on describing these two.
if "+cpu" in torch.__version__ and "+cpu" not in version("torchvision"):
    for operator in ("nms", "qnms"):
        torch.library.define(
            f"torchvision::{operator}", "(Tensor boxes, Tensor scores, float threshold) -> Tensor"
        )

import timm


def named_class(path: Path, usual: str) -> str:
    """The config names one of timm's functions, and `load` leaves it to timm to call that."""
    return usual


def load(path: Path, class_path: str) -> Loaded:
    return Loaded(timm.create_model(f"local-dir:{path}", pretrained=True).float().eval())
