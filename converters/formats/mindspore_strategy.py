"""MindSpore's strategy file, which says how each parameter is cut among the devices."""

import re
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import ConversionError, damaged
from ..tensors.boxes import Shape
from ..tensors.lazy import checked_shape
from ..text import parse_json, read_bytes
from . import protobuf
from .base import decoded
from .pickles.plain import elements_of, fields_of

# The field of the file, those of an item, and that of each list of numbers.
LAYOUT_ITEM = 3
NAME = 1
LAYOUT = 2
DIM = 1
LISTS = {"dev_matrix": 1, "tensor_map": 2, "param_split_shape": 3}
NUMBERS = {"field": 5, "opt_weight_shard_step": 6, "opt_weight_shard_size": 7}
WHOLE = -1
STAGED_NAME = re.compile(r"(\d{1,4})-(.*)", re.DOTALL)


class Slicing(NamedTuple):
    devices: Shape
    # For each axis of the tensor, the axes of `devices` that cut it, the coarsest first.
    cuts: tuple[Shape, ...]
    # Among how many of its replicas the optimizer cuts a slice's first axis again.
    optimizer_parts: int

    def place(self, rank: int) -> list[tuple[int, int]]:
        """For each axis of the tensor, which slice this rank has, and of how many."""
        found = [self._index(rank, axes) for axes in self.cuts]
        if self.optimizer_parts > 1:
            replica, _ = self._index(rank, _spare_axes(self.devices, self.cuts))
            index, count = found[0]
            parts = self.optimizer_parts
            found[0] = index * parts + replica % parts, count * parts
        return found

    def _index(self, rank: int, axes: Shape) -> tuple[int, int]:
        index, count = 0, 1
        for axis in axes:
            size = self.devices[axis]
            index = index * size + rank // prod(self.devices[axis + 1 :]) % size
            count *= size
        return index, count


def _spare_axes(devices: Shape, cuts: tuple[Shape, ...]) -> Shape:
    return tuple(axis for axis in range(len(devices)) if not any(axis in axes for axes in cuts))


# By a parameter's name, and then by the stage of the pipeline.
Strategy = dict[str, dict[int, Slicing]]


def read(path: Path) -> Strategy:
    data = read_bytes(path)
    stated = _from_json(path, data) if path.suffix == ".json" else _from_protobuf(path, data)
    if not stated:
        raise ConversionError(
            f"{path}: this is no MindSpore strategy, or one that lists no parameter. "
            "Pass the file that the run's strategy_ckpt_config names as save_file."
        )
    strategy: Strategy = {}
    for full_name, described in stated.items():
        staged = STAGED_NAME.fullmatch(full_name)
        stage, name = (int(staged[1]), staged[2]) if staged else (0, full_name)
        strategy.setdefault(name, {})[stage] = _layout(path, name, fields_of(described))
    return strategy


def _from_json(path: Path, data: bytes) -> dict[str, Any]:
    return fields_of(parse_json(path, data).get("parallel_layout_item"))


def _from_protobuf(path: Path, data: bytes) -> dict[str, Any]:
    """In the form that the JSON has."""
    found = {}
    for item in protobuf.parse(path, data).messages(LAYOUT_ITEM):
        layout = item.message(LAYOUT)
        described: dict[str, Any] = {
            key: _signed(layout.integer(number)) for key, number in NUMBERS.items()
        }
        for key, number in LISTS.items():
            lists = [list(map(_signed, entry.integers(DIM))) for entry in layout.messages(number)]
            described[key] = lists[0] if len(lists) == 1 else list(filter(None, lists))
        found[decoded(path, item.name(NAME))] = described
    return found


def _signed(number: int) -> int:
    return number - (1 << 64) if number >= 1 << 63 else number


def _layout(path: Path, name: str, described: dict[str, Any]) -> Slicing:
    if described.get("param_split_shape") or described.get("field"):
        raise ConversionError(
            f"{path}: {name!r} is cut by hand or by fields, which is not joined. "
            "Join the ranks with MindSpore's merge_sliced_parameter, and convert the result."
        )
    devices = checked_shape(path, described.get("dev_matrix"))
    cuts = []
    for entry in elements_of(described.get("tensor_map")):
        numbers = entry if isinstance(entry, list) else [entry]
        from_right = checked_shape(path, [number for number in numbers if number != WHOLE])
        cuts.append(tuple(len(devices) - 1 - number for number in from_right))
    used = [axis for axes in cuts for axis in axes]
    if 0 in devices or min(used, default=0) < 0 or len(set(used)) < len(used):
        raise damaged(path, f"the tensor map of {name!r} does not fit its device matrix")
    replicas = prod(devices[axis] for axis in _spare_axes(devices, tuple(cuts)))
    parts = described.get("opt_weight_shard_size") if described.get("opt_weight_shard_step") else 0
    parts = replicas if parts == WHOLE else parts or 1
    if type(parts) is not int or parts < 1 or replicas % parts or (parts > 1 and not cuts):
        raise damaged(path, f"the optimizer's share of {name!r} does not fit its device matrix")
    return Slicing(devices, tuple(cuts), parts)
