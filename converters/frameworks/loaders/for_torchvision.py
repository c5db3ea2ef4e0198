"""torchvision has no loader. Importing this lets it import."""

from importlib.metadata import version

import torch

# PyPI's torchvision is built for PyPI's torch. Beside a build for CPUs alone it lacks its compiled
# operators, which no classifier uses, and fails on describing these two.
if "+cpu" in torch.__version__ and "+cpu" not in version("torchvision"):
    for operator in ("nms", "qnms"):
        torch.library.define(
            f"torchvision::{operator}", "(Tensor boxes, Tensor scores, float threshold) -> Tensor"
        )
