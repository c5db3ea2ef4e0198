"""Paddle's .pdiparams: nameless tensors, in the order of the sorted parameter names in the program beside it."""

from math import prod
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import ConversionError, damaged
from ..tensors.dtypes import ITEMSIZE
from ..tensors.lazy import Stored, checked_shape
from ..tensors.storage import Cursor, File
from ..text import parse_json, read_bytes
from . import nested, protobuf, unpickle
from .base import Checkpoint, decoded, unsupported
from .containment import inside

DTYPES = {
    **dict(enumerate(("bool", "int16", "int32", "int64", "float16", "float32", "float64"))),
    **dict(enumerate(("uint8", "int8", "bfloat16", "complex64", "complex128"), start=20)),
}
DENSE_TENSOR = 7


def read(file: File) -> Checkpoint:
    checkpoint = Checkpoint(file.path, "paddle-inference", "pd", "Paddle inference parameters")
    programs = [
        path for path in map(file.path.with_suffix, (".json", ".pdmodel")) if path.is_file()
    ]
    if not programs:
        raise ConversionError(
            f"{file.path}: its tensors' names are in {file.path.stem}.json or {file.path.stem}.pdmodel, "
            "which is missing. Put that file beside it."
        )
    program = inside(file.path.parent, programs[0].name, file.path)
    checkpoint.files.add(program)
    data = read_bytes(program, limits.HEADER_BYTES)
    shapes = (
        _json_parameters(program, data)
        if program.suffix == ".json"
        else _protobuf_parameters(program, data)
    )
    structured, cursor = _structured_names(file.path), Cursor(file)
    for name in sorted(shapes):
        if any(cursor.take(16)):
            raise unsupported(file.path, "a tensor with sequence offsets or of a later version")
        description = protobuf.Message(cursor.window(cursor.integer(4)))
        if (dtype := DTYPES.get(description.integer(1))) is None:
            raise unsupported(file.path, f"{name!r}, of type {description.integer(1)},")
        shape = checked_shape(file.path, description.integers(2))
        if list(shape) != shapes[name]:
            raise _other_program(file.path, program)
        tensor = Stored.filling(cursor.window(prod(shape) * ITEMSIZE[dtype]), dtype, shape)
        checkpoint.add(structured.get(name, name), tensor)
    if not cursor.at_end:
        raise _other_program(file.path, program)
    return checkpoint


def _other_program(path: Path, program: Path) -> ConversionError:
    return ConversionError(
        f"{path}: its tensors are not those that {program.name} lists. Export both again."
    )


def _json_parameters(path: Path, data: bytes) -> dict[str, Any]:
    match parse_json(path, data):
        case {"program": {"regions": [{"blocks": [{"ops": [*operations]}, *_]}, *_]}}:
            shapes = {}
            for operation in operations:
                match operation:
                    case {"#": "p", "A": [_, _, _, str(name)], "O": {"TT": {"D": [_, shape, *_]}}}:
                        shapes[name] = shape
            return shapes
    raise damaged(path, "it is not a Paddle program")


def _protobuf_parameters(path: Path, data: bytes) -> dict[str, Any]:
    return {
        decoded(path, variable.name(1)): variable.message(2).message(3).message(1).integers(2)
        for block in protobuf.parse(path, data).messages(1)
        for variable in block.messages(3)
        if variable.integer(3)
        and variable.message(2).integer(1) == DENSE_TENSOR  # persistable, and no feed or fetch
    }


def _structured_names(path: Path) -> dict[str, str]:
    """Paddle 2 records which attribute of the model each parameter was."""
    if not path.with_name(f"{path.name}.info").is_file():
        return {}
    records = unpickle.load(Cursor(File(inside(path.parent, f"{path.name}.info", path))))
    return {
        name: record["structured_name"]
        for name, record in (nested.items_of(records) or {}).items()
        if isinstance(record, dict) and isinstance(record.get("structured_name"), str)
    }
