"""Fill a PyTorch class from tensors that have its names in another framework's conventions.

Each parameter's stored name and axes follow from the class of the module that holds it, so the
tables' kinds of layer have no say.
"""

import numpy as np
import torch
from torch import nn

from .common import config_in

STATISTICS = ("weight", "bias", "running_mean", "running_var")
PADDLE_NAMES = {"running_mean": "_mean", "running_var": "_variance"}
MINDSPORE_NORM_NAMES = dict(zip(STATISTICS, ("gamma", "beta", "moving_mean", "moving_variance")))


def _is_linear(module, name):
    return name == "in_proj_weight" or (isinstance(module, nn.Linear) and name == "weight")


def _from_paddle(stored, path, module, name):
    array = stored.pop(".".join([*path, PADDLE_NAMES.get(name, name)]), None)
    return array.T if array is not None and _is_linear(module, name) else array


def _from_mindspore(stored, path, module, name):
    is_norm = isinstance(module, nn.LayerNorm | nn.GroupNorm | nn.BatchNorm2d)
    if is_norm:
        name = MINDSPORE_NORM_NAMES.get(name, name)
    elif isinstance(module, nn.Embedding):
        name = "embedding_table"
    array = stored.pop(".".join([*path, name]), None)
    return array.squeeze(2) if isinstance(module, nn.Conv1d) and name == "weight" else array


def _from_keras(stored, path, module, name):
    role = name.removeprefix("in_proj_")
    own_variable = ".".join([*path, name]) + "/vars/0"
    if own_variable in stored or role not in STATISTICS:
        return stored.pop(own_variable, None)
    array = stored.pop(".".join(path) + f"/vars/{STATISTICS.index(role)}", None)
    if array is None or role != "weight":
        return array
    if isinstance(module, nn.Conv2d) and 1 < module.groups == array.shape[2]:  # depthwise
        array = array.reshape(*array.shape[:2], 1, -1)
    if isinstance(module, nn.Conv1d | nn.Conv2d):
        return np.moveaxis(array, (-1, -2), (0, 1))
    return array.T if _is_linear(module, name) else array


READERS = {"pd": _from_paddle, "ms": _from_mindspore, "tf": _from_keras}


def fill(model, tensors, framework):
    """Every stored tensor must find a place. A tied parameter needs only one of its names."""
    stored = {
        name: np.frombuffer(data, dtype).reshape(shape)
        for name, (dtype, shape, data) in tensors.items()
    }
    own = model.state_dict(keep_vars=True)
    filled = {}
    for full_name, parameter in own.items():
        *path, name = full_name.split(".")
        array = READERS[framework](stored, path, model.get_submodule(".".join(path)), name)
        if array is not None:
            filled[id(parameter)] = torch.tensor(array)
        elif name == "num_batches_tracked":
            filled[id(parameter)] = parameter
    assert not stored, list(stored)
    model.load_state_dict({name: filled[id(value)] for name, value in own.items()}, strict=True)
    return model


def run_tensors(tensors, framework, config_folder, class_path, inputs):
    from .in_pt import _as_the_config_says, run

    model = _as_the_config_says(config_in(config_folder), class_path)
    return run(fill(model, tensors, framework), inputs)


def run_in_built(tensors, framework, fields, inputs):
    """In a class of torchvision's or timm's, whose environment has no transformers."""
    from . import by_arguments, in_timm

    return in_timm._run(fill(by_arguments.built(fields)[2], tensors, framework), inputs)
