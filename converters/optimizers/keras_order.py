"""What the paths in a Keras 3 file show of the order of its model's trainable variables."""

import re
from collections.abc import Collection

from ..formats.base import Checkpoint, Tensors
from ..formats.hdf5_order import GroupOrders
from ..formats.keras import MAGIC
from ..tensors.boxes import Shape
from ..tensors.dtypes import CASTABLE
from ..tensors.storage import File
from .paths import sorted_by_members

# A member of a model's list of layers goes by its class, and a count that rises along the list.
COUNT = re.compile(r"((?:^|/)layers/[^/]+?)(?:_(\d{1,9}))?(?=/|$)")
LIST = "layers"
OWN = "vars"
# Other parts of a layer are saved in the order of the alphabet. These are those of Keras's own.
PARTS = (
    ("query_dense", "key_dense", "value_dense", "output_dense"),
    ("forward_layer", "backward_layer"),
)
BATCH_NORM_VARIABLES = 4

Layer = dict[str, Shape]


def layers_in(weights: Tensors) -> dict[str, Layer]:
    """The variables of each layer that may be trainable."""
    layers: dict[str, Layer] = {}
    for name, tensor in weights.items():
        if tensor.dtype in CASTABLE:
            layers.setdefault(name.rpartition("/")[0], {})[name] = tensor.shape
    for path, layer in layers.items():
        names = sorted(layer, key=_by_number)
        is_vectors = len(set(layer.values())) == 1 and len(layer[names[0]]) == 1
        if "batch_normalization" in path or (is_vectors and len(names) == BATCH_NORM_VARIABLES):
            names = names[:-2]  # the moving mean and variance
        layers[path] = {name: layer[name] for name in names}
    return {path: layer for path, layer in layers.items() if layer}


def _by_number(name: str) -> tuple[int, str]:
    return len(name), name


def chains_of(layers: dict[str, Layer]) -> dict[str, list[Layer]]:
    """The layers whose paths differ only in their counts, in the order of those."""
    chains: dict[str, list[Layer]] = {}
    for path in sorted(layers, key=lambda path: [int(n or 0) for _, n in COUNT.findall(path)]):
        chains.setdefault(chain_of(path), []).append(layers[path])
    return chains


def chain_of(path: str) -> str:
    return COUNT.sub(r"\1", path)


def as_saved(checkpoint: Checkpoint) -> list[str]:
    """The whole order, if Keras itself wrote the file and listed the layers. Otherwise none."""
    path = checkpoint.path
    is_from_keras = checkpoint.keras_model is not None and checkpoint.keras_model.name
    if not is_from_keras or not path.is_file() or File(path).read(0, len(MAGIC)) != MAGIC:
        return []
    groups = GroupOrders(File(path))

    def in_order(parent: tuple[str, ...], members: Collection[str]) -> list[str] | None:
        if parent[-1:] == (OWN,):
            return sorted(members, key=_by_number)
        others = set(members) - {OWN}
        known = [groups.of(parent)] if parent[-1:] == (LIST,) else PARTS
        for listed in (*known, others if len(others) == 1 else ()):
            if others <= set(listed):
                return [OWN, *listed]
        return None

    names = [name for layer in layers_in(checkpoint.weights).values() for name in layer]
    return sorted_by_members(names, in_order)
