"""OneFlow: a folder for each tensor, with or without a pickle; and the later single file."""

import os
import re
from functools import cache
from pathlib import Path
from typing import Any

from ..errors import damaged
from ..tensors.casting import recast
from ..tensors.lazy import Stored, Tensor
from ..tensors.storage import Cursor, File
from ..text import read_bytes
from .base import (
    ONEFLOW_INDEX,
    ONEFLOW_SNAPSHOT_MARK,
    Checkpoint,
    Filler,
    Slot,
    Tensors,
    Writer,
    check_count,
    unsupported,
)
from .containment import inside
from .pickles import arrays, encoder, parser, tensor_search
from .pickles.inert import Call, NewObject

INDEX = ONEFLOW_INDEX
SINGLE_FILE_MARK = "__oneflow__"
DTYPES = {
    "kFloat": "float32",
    "kDouble": "float64",
    "kFloat16": "float16",
    "kInt8": "int8",
    "kInt32": "int32",
    "kInt64": "int64",
    "kUInt8": "uint8",
    "kBool": "bool",
}
TYPE_NAMES = {dtype: name for name, dtype in DTYPES.items()}
BFLOAT16_CODE = 11
PLAIN_NAMES = {"oneflow.Tensor", "oneflow.nn.Parameter", "collections.OrderedDict"}


def _is_tensor(value: Any) -> bool:
    return (
        isinstance(value, Call)
        and value.name.startswith("oneflow.")
        and value.name.endswith(("Tensor", "Parameter"))
    )


def _payload(path: Path, top: Any) -> Any:
    match top:
        case {"protocol_version": 1, "data": data}:
            return data
    raise damaged(path, "it is not what version 1 of OneFlow's protocol holds")


def _tensor_in(checkpoint: Checkpoint, name: str) -> Tensor:
    meta = inside(checkpoint.path, f"{name}/meta", checkpoint.path)
    out = inside(checkpoint.path, f"{name}/out", checkpoint.path)
    checkpoint.files.update((meta, out))
    text = read_bytes(meta, 1 << 16).decode(errors="replace")
    kind = re.search(r"data_type:\s*(\w+)", text)
    if kind is None:
        raise damaged(meta, "it names no data type")
    shape = [int(size) for size in re.findall(r"dim:\s*(-?\d{1,20})", text, re.ASCII)]
    if kind[1] == "kBFloat16":  # saved widened to float32
        return recast(name, Stored.filling(File(out), "float32", shape), "bfloat16")
    if kind[1] not in DTYPES:
        raise unsupported(meta, f"a tensor of type {kind[1]}")
    return Stored.filling(File(out), DTYPES[kind[1]], shape)


def read_folder(folder: Path) -> Checkpoint:
    checkpoint = Checkpoint(folder, "oneflow", "of", "OneFlow directory")
    with os.scandir(folder) as entries:
        subfolders = [entry.name for entry in entries if entry.is_dir()]
    check_count(folder, len(subfolders))
    if not (folder / INDEX).is_file():
        _read_snapshot(checkpoint, subfolders)
        return checkpoint
    index = inside(folder, INDEX, folder)
    checkpoint.files.add(index)
    tensor_in = cache(lambda name: _tensor_in(checkpoint, name))

    def as_tensor(value: Any) -> Tensor | None:
        match value:
            case Call(state={"path": str(name)}) if _is_tensor(value):
                return tensor_in(name)
        return None

    mentions = parser.Mentions()
    top = parser.load(Cursor(File(index)), mentions)
    tensor_search.collect(checkpoint, _payload(index, top), as_tensor)
    checkpoint.is_plain = mentions.names <= PLAIN_NAMES
    return checkpoint


def _read_snapshot(checkpoint: Checkpoint, subfolders: list[str]) -> None:
    """The older layout, in which a folder's name is its tensor's."""
    checkpoint.files.add(checkpoint.path / ONEFLOW_SNAPSHOT_MARK)
    for name in sorted(subfolders):
        if (checkpoint.path / name / "meta").exists():
            checkpoint.add(name, _tensor_in(checkpoint, name))
        elif (checkpoint.path / name / "out").exists():
            checkpoint.others[name] = "data without the file `meta`, which has its shape and type"


def read_file(file: File, top: Any) -> Checkpoint:
    def as_tensor(value: Any) -> Tensor | None:
        match value:
            case Call(state={"data": data, "dtype": Call(state=code)}) if _is_tensor(value):
                array = arrays.array(file.path, data)
                is_bfloat16 = code in (BFLOAT16_CODE, (BFLOAT16_CODE,))
                if is_bfloat16 and array is not None and array.dtype == "float32":  # saved widened
                    return recast("a tensor", array, "bfloat16")
                return array
        return None

    checkpoint = Checkpoint(file.path, "oneflow-file", "of", "OneFlow file")
    tensor_search.collect(checkpoint, _payload(file.path, top), as_tensor)
    return checkpoint


def write(folder: Path, tensors: Tensors, filler: Filler) -> None:
    folder.mkdir(exist_ok=True)
    distinct = dict.fromkeys(tensors.values())
    places = {tensor: f"tensor_{number}" for number, tensor in enumerate(distinct)}
    for tensor, place in places.items():
        (folder / place).mkdir()
        (folder / place / "out").touch()
        sizes = "".join(f"  dim: {size}\n" for size in tensor.shape)
        (folder / place / "meta").write_bytes(
            f"shape {{\n{sizes}}}\ndata_type: {TYPE_NAMES[tensor.dtype]}\n".encode()
        )
    filler.fill([Slot(folder / place / "out", 0, tensor) for tensor, place in places.items()])
    data = {
        name: NewObject("oneflow.Tensor", (), {"path": places[tensor]})
        for name, tensor in tensors.items()
    }
    (folder / INDEX).write_bytes(encoder.dumps({"protocol_version": 1, "data": data}))


WRITER = Writer(
    "OneFlow directory", TYPE_NAMES, write, shares_storage=True, files=lambda _: [INDEX]
)
