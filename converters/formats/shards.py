"""Cut a checkpoint into shards, with the index that its library reads."""

from typing import Any

from ..tensors.lazy import Tensor
from .base import Tensors

SHARDABLE = ("safetensors", "torch", "paddle", "keras3")
KERAS_SUFFIX = ".weights.h5"


def split(
    name: str, tensors: Tensors, most_bytes: int, shares_storage: bool
) -> tuple[dict[str, Tensors], str, dict[str, Any]]:
    """The shards by file name, and the index's name and content. A tensor past the limit gets a shard to itself."""
    is_keras = name.endswith(KERAS_SUFFIX)
    # A Keras layer's variables stay together, and so do the names of a tensor that is stored once.
    units: dict[object, dict[str, Tensor]] = {}
    for key, tensor in tensors.items():
        units.setdefault(
            key.rpartition("/")[0] if is_keras else tensor if shares_storage else key, {}
        )[key] = tensor
    parts: list[dict[str, Tensor]] = []
    sizes: list[int] = []
    for unit in units.values():
        size = sum(
            tensor.nbytes for tensor in (set(unit.values()) if shares_storage else unit.values())
        )
        if not parts or sizes[-1] + size > most_bytes:
            parts.append({})
            sizes.append(0)
        parts[-1].update(unit)
        sizes[-1] += size
    weight_map: dict[str, Any]
    if is_keras:
        stem = name.removesuffix(KERAS_SUFFIX)
        shards: dict[str, Tensors] = {
            f"{stem}_{number:05}{KERAS_SUFFIX}": part for number, part in enumerate(parts)
        }
        index_name = f"{stem}.weights.json"
        weight_map = {
            "/" + key.rpartition("/")[0]: [file] for file, part in shards.items() for key in part
        }
    else:
        stem, _, suffix = name.rpartition(".")
        shards = {
            f"{stem}-{number:05}-of-{len(parts):05}.{suffix}": part
            for number, part in enumerate(parts, 1)
        }
        index_name, weight_map = (
            f"{name}.index.json",
            {key: file for file, part in shards.items() for key in part},
        )
    return shards, index_name, {"metadata": {"total_size": sum(sizes)}, "weight_map": weight_map}
