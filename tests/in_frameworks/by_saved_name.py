"""As by_module.py, for a class whose live names are not those of the Hub's files.

transformers itself says which of its parameters each saved name stands for, and loads the tensors.
"""

import numpy as np
import torch
from torch import nn
from transformers.core_model_loading import revert_weight_conversion

from . import by_module
from .common import config_in
from .in_pt import _as_the_config_says, run


def _from_oneflow(stored, path, module, name):
    return stored.pop(".".join([*path, name]), None)


READERS = by_module.READERS | {"of": _from_oneflow}


def _saved_parameters(model):
    """Each saved name, with the module that holds its values."""
    own = model.state_dict()
    marked = {name: torch.full(own[name].shape, float(index)) for index, name in enumerate(own)}
    for saved_name, marks in revert_weight_conversion(model, marked).items():
        live_name = list(own)[int(marks.max())]
        module = model.get_submodule(live_name.rpartition(".")[0])
        # Routers and stacks of experts are modules of the library's own, which call F.linear.
        is_own = not type(module).__module__.startswith("torch.")
        is_linear = is_own and marks.ndim == 2 and saved_name.endswith(".weight")
        yield saved_name, nn.Linear(1, 1) if is_linear else module


def run_tensors(tensors, framework, config_folder, class_path, inputs):
    blank = _as_the_config_says(config_in(config_folder), class_path)
    stored = {
        name: np.frombuffer(data, dtype).reshape(shape)
        for name, (dtype, shape, data) in tensors.items()
    }
    state = {}
    for saved_name, module in _saved_parameters(blank):
        *path, name = saved_name.split(".")
        array = READERS[framework](stored, path, module, name)
        if array is not None:
            state[saved_name] = torch.tensor(array)
    assert not stored, list(stored)
    model, info = type(blank).from_pretrained(
        None, config=blank.config, state_dict=state, output_loading_info=True
    )
    assert not any(info.values()), info
    return run(model, inputs)
