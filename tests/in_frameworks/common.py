import json
import pickle
from importlib import import_module
from pathlib import Path

import numpy as np


def imported(path):
    module, _, name = path.rpartition(".")
    return getattr(import_module(module), name)


def config_in(folder):
    return json.loads((Path(folder) / "config.json").read_text())


def samples(named_arrays):
    """A few values of each of a model's tensors, by which to see whether it was loaded."""
    return {name: np.array(values).ravel()[:16] for name, values in named_arrays}


def described(array, dtype=None):
    array = np.asarray(array)
    return dtype or array.dtype.name, tuple(array.shape), array.tobytes()


def load_with_numpy(pickled, archive):
    with open(pickled, "rb") as file:
        loaded = pickle.load(file), dict(np.load(archive))
    return np.__version__, *(
        {name: described(array) for name, array in arrays.items()} for arrays in loaded
    )
