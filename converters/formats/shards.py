"""Cut a checkpoint into shards, with the index that its library reads."""

from dataclasses import dataclass, field
from typing import Any

from ..tensors.lazy import Tensor
from .base import Tensors

SHARDABLE = ("safetensors", "torch", "paddle", "keras3")
KERAS_SUFFIX = ".weights.h5"


@dataclass
class _Load:
    """The tensors that go into one shard."""

    tensors: dict[str, Tensor] = field(default_factory=dict)
    nbytes: int = 0


def split(
    name: str, tensors: Tensors, most_bytes: int, *, shares_storage: bool
) -> tuple[dict[str, Tensors], str, dict[str, Any]]:
    """The shards by file name, and the index's name and content.

    A tensor past the limit gets a shard to itself.
    """
    is_keras = name.endswith(KERAS_SUFFIX)
    units = _units(tensors, is_keras=is_keras, shares_storage=shares_storage)
    loads = _packed(units, most_bytes)
    shards: dict[str, Tensors] = {}
    weight_map: dict[str, Any] = {}
    for number, load in enumerate(loads):
        file = _shard_name(name, number, len(loads))
        shards[file] = load.tensors
        for key in load.tensors:
            if is_keras:
                weight_map[f"/{_keras_group(key)}"] = [file]
            else:
                weight_map[key] = file
    index_name = name.removesuffix(".h5") + ".json" if is_keras else f"{name}.index.json"
    metadata = {"total_size": sum(load.nbytes for load in loads)}
    return shards, index_name, {"metadata": metadata, "weight_map": weight_map}


def _keras_group(name: str) -> str:
    return name.rpartition("/")[0]


def _units(tensors: Tensors, *, is_keras: bool, shares_storage: bool) -> list[_Load]:
    """What stays together: a Keras layer's variables, or the names of a tensor stored once."""
    units: dict[object, _Load] = {}
    for name, tensor in tensors.items():
        key: object = name
        if is_keras:
            key = _keras_group(name)
        elif shares_storage:
            key = tensor
        unit = units.setdefault(key, _Load())
        if not shares_storage or tensor not in unit.tensors.values():
            unit.nbytes += tensor.nbytes
        unit.tensors[name] = tensor
    return list(units.values())


def _packed(units: list[_Load], most_bytes: int) -> list[_Load]:
    loads: list[_Load] = []
    for unit in units:
        if not loads or loads[-1].nbytes + unit.nbytes > most_bytes:
            loads.append(_Load())
        loads[-1].tensors.update(unit.tensors)
        loads[-1].nbytes += unit.nbytes
    return loads


def _shard_name(name: str, number: int, count: int) -> str:
    if name.endswith(KERAS_SUFFIX):
        return f"{name.removesuffix(KERAS_SUFFIX)}_{number:05}{KERAS_SUFFIX}"
    stem, _, suffix = name.rpartition(".")
    return f"{stem}-{number + 1:05}-of-{count:05}.{suffix}"
