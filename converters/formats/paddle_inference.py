"""Paddle's .pdiparams: nameless tensors, sorted by the names that the program beside it has."""

import re
from math import prod
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import ConversionError, damaged
from ..tensors.dtypes import ITEMSIZE
from ..tensors.lazy import Stored, checked_shape
from ..tensors.storage import Cursor, File
from ..text import parse_json, read_bytes
from . import protobuf
from .base import Checkpoint, check_count, decoded, unsupported
from .containment import inside
from .pickles import parser, tensor_search

DTYPES = {
    0: "bool",
    1: "int16",
    2: "int32",
    3: "int64",
    4: "float16",
    5: "float32",
    6: "float64",
    20: "uint8",
    21: "int8",
    22: "bfloat16",
    23: "complex64",
    24: "complex128",
}
DENSE_TENSOR = 7
JSON_PARAMETER = re.compile(rb'"#":\s*"p"')
# Fields of a tensor's description,
DTYPE = 1
DIMS = 2
# of a program, a block and a variable,
BLOCKS = 1
VARIABLES = 3
NAME = 1
TYPE = 2
PERSISTABLE = 3
# and of a variable's type, and of the dense tensor in that.
KIND = 1
DENSE = 3
DESCRIPTION = 1


def read(file: File) -> Checkpoint:
    checkpoint = Checkpoint(file.path, "paddle-inference", "pd", "Paddle inference parameters")
    program = _program_beside(file.path)
    checkpoint.files.add(program)
    read_parameters = _json_parameters if program.suffix == ".json" else _protobuf_parameters
    shapes = read_parameters(program, read_bytes(program, limits.HEADER_BYTES))
    structured = _structured_names(checkpoint)
    cursor = Cursor(file)
    for name in sorted(shapes):
        if any(cursor.take(16)):
            raise unsupported(file.path, "a tensor with sequence offsets or of a later version")
        description = protobuf.Message(cursor.window(cursor.integer(4)))
        dtype = DTYPES.get(description.integer(DTYPE))
        if dtype is None:
            raise unsupported(file.path, f"{name!r}, of type {description.integer(DTYPE)},")
        shape = checked_shape(file.path, description.integers(DIMS))
        if list(shape) != shapes[name]:
            raise _other_program(file.path, program)
        tensor = Stored.filling(cursor.window(prod(shape) * ITEMSIZE[dtype]), dtype, shape)
        checkpoint.add(structured.get(name, name), tensor)
    if not cursor.at_end:
        raise _other_program(file.path, program)
    return checkpoint


def _program_beside(path: Path) -> Path:
    for suffix in (".json", ".pdmodel"):
        if path.with_suffix(suffix).is_file():
            return inside(path.parent, path.with_suffix(suffix).name, path)
    raise ConversionError(
        f"{path}: its tensors' names are in {path.stem}.json or {path.stem}.pdmodel, "
        "which is missing. Put that file beside it."
    )


def _other_program(path: Path, program: Path) -> ConversionError:
    return ConversionError(
        f"{path}: its tensors are not those that {program.name} lists. Export both again."
    )


def _json_parameters(path: Path, data: bytes) -> dict[str, Any]:
    check_count(path, len(JSON_PARAMETER.findall(data)))
    match parse_json(path, data):
        case {"program": {"regions": [{"blocks": [{"ops": [*operations]}, *_]}, *_]}}:
            shapes = {}
            for operation in operations:
                match operation:
                    case {"#": "p", "OA": [0, *_]}:
                        pass  # not persistable, as a recurrent layer's dropout state: never stored
                    case {"#": "p", "A": [_, _, _, str(name)], "O": {"TT": {"D": [_, shape, *_]}}}:
                        shapes[name] = shape
            return shapes
    raise damaged(path, "it is not a Paddle program")


def _protobuf_parameters(path: Path, data: bytes) -> dict[str, Any]:
    shapes = {}
    for block in protobuf.parse(path, data).messages(BLOCKS):
        for variable in block.messages(VARIABLES):
            kind = variable.message(TYPE)
            # The feed and the fetch are persistable too.
            if variable.integer(PERSISTABLE) and kind.integer(KIND) == DENSE_TENSOR:
                description = kind.message(DENSE).message(DESCRIPTION)
                shapes[decoded(path, variable.name(NAME))] = description.integers(DIMS)
    return shapes


def _structured_names(checkpoint: Checkpoint) -> dict[str, str]:
    """Paddle 2 records which attribute of the model each parameter was."""
    path = checkpoint.path
    if not path.with_name(f"{path.name}.info").is_file():
        return {}
    info = inside(path.parent, f"{path.name}.info", path)
    checkpoint.files.add(info)
    records = tensor_search.items_of(parser.load(Cursor(File(info)))) or {}
    names = {}
    for name, record in records.items():
        match record:
            case {"structured_name": str(structured)}:
                names[name] = structured
    return names
