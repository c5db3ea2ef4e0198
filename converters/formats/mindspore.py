"""MindSpore's .ckpt: a run of protobuf records, each a name and a tensor or a slice of one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path

from ..errors import damaged
from ..tensors.boxes import Shape
from ..tensors.checksums import Checked, checksum_of
from ..tensors.dtypes import ITEMSIZE
from ..tensors.kernel import crc32
from ..tensors.lazy import Stored, Tensor
from ..tensors.reshaping import elements_between
from ..tensors.storage import Chain, Cursor, File, Storage
from . import protobuf
from .base import Checkpoint, Filler, Tensors, Writer, decoded, unsupported
from .framing import framing

LOADABLE = {
    "Bool": "bool",
    "BFloat16": "bfloat16",
    "Float16": "float16",
    "Float32": "float32",
    "Float64": "float64",
    "Int8": "int8",
    "Int16": "int16",
    "Int32": "int32",
    "Int64": "int64",
    "UInt8": "uint8",
    "UInt16": "uint16",
    "UInt32": "uint32",
    "UInt64": "uint64",
}
# MindSpore saves these, and then cannot load the file.
DTYPES = LOADABLE | {
    "Complex64": "complex64",
    "Complex128": "complex128",
    "Float8E4M3FN": "float8_e4m3fn",
    "Float8E5M2": "float8_e5m2",
}
TYPE_NAMES = {dtype: name for name, dtype in LOADABLE.items()}
SLICE_BYTES = 512 << 20
CRC_MARK = b"crc_num"
CRC_WIDTH = 10
# The field of the file, those of a record, and those of its tensor.
RECORD = 1
NAME = 1
TENSOR = 2
DIMS = 1
TYPE = 2
CONTENT = 3


@dataclass(frozen=True, kw_only=True)
class _Heading:
    """What the records of one tensor have in common."""

    name: str
    type_name: str
    dims: list[int]


@dataclass(frozen=True)
class _StoredRecord:
    heading: _Heading
    content: Storage


def read(storage: Storage) -> Checkpoint:
    checkpoint = Checkpoint(
        storage.path, "mindspore", "ms", "MindSpore ckpt", is_plain=True, is_ordered=True
    )
    for heading, slices in groupby(_stored_records(storage), key=lambda record: record.heading):
        name = heading.name
        content = Chain([record.content for record in slices])
        if heading.type_name == "str":
            checkpoint.others[name] = "text"
            continue
        if heading.type_name not in DTYPES:
            kind = heading.type_name or "hash table"
            raise unsupported(storage.path, f"{name!r}, of type {kind},")
        # A scalar may be stored under the shape [0].
        shape = [] if heading.dims == [0] and content.size else heading.dims
        checkpoint.add(name, Stored.filling(content, DTYPES[heading.type_name], shape))
        if not shape:
            checkpoint.appended.add(name)
    return checkpoint


def _stored_records(storage: Storage) -> Iterator[_StoredRecord]:
    """Headings are read as they are, and contents under the file's checksum if it has one."""
    path = storage.path
    body = storage
    checked = None
    size = storage.size - len(CRC_MARK) - CRC_WIDTH
    if size >= 0 and storage.read(size, len(CRC_MARK)) == CRC_MARK:
        body = storage.window(0, size)
        stated = int.from_bytes(storage.read(size + len(CRC_MARK), CRC_WIDTH), "big")
        checked = Checked(body, crc32, stated, "its records")
    cursor = Cursor(body)
    for number, record in protobuf.fields(cursor):
        if number != RECORD or isinstance(record, int):
            raise damaged(path, "a record is not a named tensor")
        entry = protobuf.Message(record)
        tensor = entry.message(TENSOR)
        content = tensor.storage(CONTENT)
        if content.size and checked is not None:  # the content is a record's last field
            content = checked.window(cursor.position - content.size, content.size)
        heading = _Heading(
            name=decoded(path, entry.name(NAME)),
            type_name=decoded(path, tensor.name(TYPE)),
            dims=tensor.integers(DIMS),
        )
        yield _StoredRecord(heading, content)


def records(tensors: Tensors) -> Iterator[tuple[bytes, Tensor]]:
    """Each record's header, and the elements that follow it."""
    for name, tensor in tensors.items():
        named = protobuf.bytes_field(NAME, name.encode())
        for piece in _slices(tensor):
            length = piece.nbytes
            entry = named + _tensor_field(tensor.dtype, tensor.shape, length)
            yield protobuf.bytes_field(RECORD, entry, following=length), piece


@lru_cache(maxsize=1024)  # many tensors have few shapes
def _tensor_field(dtype: str, shape: Shape, length: int) -> bytes:
    """Up to its content, which has this length."""
    value = b"".join(protobuf.number_field(DIMS, size) for size in shape)
    value += protobuf.bytes_field(TYPE, TYPE_NAMES[dtype].encode())
    value += protobuf.bytes_field(CONTENT, b"", following=length)
    return protobuf.bytes_field(TENSOR, value, following=length)


def _slices(tensor: Tensor) -> list[Tensor]:
    step = SLICE_BYTES // ITEMSIZE[tensor.dtype]
    if tensor.size <= step:
        return [tensor]
    starts = range(0, tensor.size, step)
    return [elements_between(tensor, start, min(start + step, tensor.size)) for start in starts]


def write(path: Path, tensors: Tensors, filler: Filler, *, crc: bool = False) -> None:
    with framing(path) as framed:
        for header, piece in records(tensors):
            framed.write(header)
            framed.set_aside(piece)
    filler.fill(framed.slots)
    if crc:
        checksum = checksum_of(File(path), crc32)
        with open(path, "ab") as file:
            file.write(CRC_MARK + checksum.to_bytes(CRC_WIDTH, "big"))


def _objection(_: str, tensor: Tensor) -> str | None:
    return "MindSpore loads the shape [0] as a scalar" if tensor.shape == (0,) else None


WRITER = Writer("MindSpore ckpt", TYPE_NAMES, write, _objection)
CRC_WRITER = replace(WRITER, write=partial(write, crc=True))
