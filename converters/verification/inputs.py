"""What both models are fed."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..errors import ConversionError
from ..pipeline.opening import PathLike, open_path
from ..tables.probes import ModelInput
from ..tensors.dtypes import Array

ROWS = 2
LENGTH = 24
# Low ids are padding and other special tokens.
FIRST_ORDINARY_ID = 5
# For the kinds that a user may leave out, what stands in: a full mask, and one segment.
STAND_INS = {"mask": 1, "segments": 0}


def seeded(wanted: Sequence[ModelInput]) -> dict[str, Array]:
    """Two rows: the second is padded, and both use every segment."""
    generator = np.random.default_rng(0)
    arrays: dict[str, Array] = {}
    for item in wanted:
        if item.kind in ("image", "audio"):
            arrays[item.name] = generator.standard_normal((ROWS, *item.shape), np.float32)
        elif item.kind == "tokens":
            lowest = min(FIRST_ORDINARY_ID, item.below - 1)
            length = item.length or min(LENGTH, item.longest or LENGTH)
            arrays[item.name] = generator.integers(lowest, item.below, (ROWS, length))
            if item.last is not None:
                ids = arrays[item.name]
                ids[ids == item.last] = (item.last - 1) % item.below  # each row needs as many
                ids[:, -1] = item.last
        else:
            arrays[item.name] = _beside_tokens(item, length=arrays[item.of].shape[1])
    return arrays


def _beside_tokens(item: ModelInput, length: int) -> Array:
    if item.kind == "segments":
        return np.tile(np.arange(length) * item.below // length, (ROWS, 1))
    mask = np.ones((ROWS, length), np.int64)
    mask[-1, length - length // 4 :] = 0
    return mask


def given(inputs: PathLike | Mapping[str, Any], wanted: Sequence[ModelInput]) -> dict[str, Array]:
    """The user's inputs, checked and completed."""
    where: object
    if isinstance(inputs, Mapping):
        where = "the inputs"
        arrays = {name: np.asarray(values) for name, values in inputs.items()}
    else:
        where = inputs
        arrays = {name: tensor.numpy() for name, tensor in open_path(inputs).tensors.items()}
    examples = seeded(wanted)
    required = {item.name for item in wanted if item.kind not in STAND_INS}
    if not required.issubset(arrays) or not set(arrays).issubset(examples):
        raise ConversionError(
            f"{where}: this model takes {', '.join(examples)}, and needs "
            f"{', '.join(sorted(required))}; the names given are {', '.join(arrays)}."
        )
    for item in wanted:
        if item.name in arrays:
            _check(where, item, arrays[item.name], examples[item.name])
        else:
            arrays[item.name] = np.full(arrays[item.of].shape, STAND_INS[item.kind])
    return {name: arrays[name].astype(example.dtype) for name, example in examples.items()}


def _check(where: object, item: ModelInput, values: Array, example: Array) -> None:
    has_the_form = values.ndim == example.ndim and values.size > 0
    if not has_the_form or not np.can_cast(values.dtype, example.dtype, "same_kind"):
        raise ConversionError(
            f"{where}: {item.name} is {values.dtype} {list(values.shape)}, and should be like "
            f"{example.dtype} {list(example.shape)}."
        )
    if item.below and (values.min() < 0 or values.max() >= item.below):
        raise ConversionError(f"{where}: {item.name} must lie between 0 and {item.below - 1}.")
