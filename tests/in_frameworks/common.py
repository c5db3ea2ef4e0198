import json
import pickle
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import numpy as np


def imported(path):
    module, _, name = path.rpartition(".")
    return getattr(import_module(module), name)


def mindspore_on_cpu():
    """set_device raises once the process has run anything, even for the same device."""
    mindspore = import_module("mindspore")
    if mindspore.get_context("device_target") != "CPU":
        mindspore.set_device("CPU")


def versions(packages):
    return ", ".join(f"{package} {version(package)}" for package in packages)


def config_in(folder):
    return json.loads((Path(folder) / "config.json").read_text())


def samples(named_arrays):
    """A few values of each of a model's tensors, by which to see whether it was loaded."""
    return {name: np.array(values).ravel()[:16] for name, values in named_arrays}


def described(array, dtype=None):
    array = np.asarray(array)
    return dtype or array.dtype.name, tuple(array.shape), array.tobytes()


def all_described(arrays):
    return {name: described(array) for name, array in arrays.items()}


def corners_of(arrays):
    """The shape, first value and last value of each matrix."""
    return {
        name: (tuple(matrix.shape), matrix[0, 0].item(), matrix[-1, -1].item())
        for name, matrix in arrays.items()
    }


def load_with_numpy(pickled, archive):
    with open(pickled, "rb") as file:
        from_pickle = pickle.load(file)
    return np.__version__, all_described(from_pickle), all_described(np.load(archive))
