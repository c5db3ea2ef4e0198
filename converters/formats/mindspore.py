"""MindSpore's .ckpt: a run of protobuf records, each a name and a tensor or a slice of one."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path

from .. import limits
from ..errors import damaged, past_limit
from ..tensors.dtypes import ITEMSIZE
from ..tensors.lazy import Stored, Tensor
from ..tensors.storage import Chain, Checked, Cursor, File, Storage, checksum_of
from ..tensors.views import Sliced, reshaped
from . import protobuf
from .base import Checkpoint, Filler, Slot, Tensors, Writer, decoded, unsupported

LOADABLE = {
    "Bool": "bool",
    "BFloat16": "bfloat16",
    **{f"Float{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{
        f"{kind}{bits}": f"{kind.lower()}{bits}"
        for kind in ("Int", "UInt")
        for bits in (8, 16, 32, 64)
    },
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
CRC_MARK, CRC_WIDTH = b"crc_num", 10


def read(storage: Storage) -> Checkpoint:
    checkpoint = Checkpoint(
        storage.path, "mindspore", "ms", "MindSpore ckpt", is_plain=True, is_ordered=True
    )
    body, checked = _without_trailer(storage)
    for (name, type_name, dims), records in groupby(
        _records(body, checked), key=lambda record: record[:3]
    ):
        content = Chain([record[3] for record in records])
        if type_name == "str":
            checkpoint.others[name] = "text"
        elif type_name not in DTYPES:
            raise unsupported(storage.path, f"{name!r}, of type {type_name or 'hash table'},")
        else:
            shape = [] if dims == [0] and content.size else dims
            checkpoint.add(name, Stored.filling(content, DTYPES[type_name], shape))
            if not shape:
                checkpoint.appended.add(name)
    return checkpoint


def _without_trailer(storage: Storage) -> tuple[Storage, Storage]:
    """The records as they are, for headers, and under the file's checksum if it has one, for data."""
    size = storage.size - len(CRC_MARK) - CRC_WIDTH
    if size < 0 or storage.read(size, len(CRC_MARK)) != CRC_MARK:
        return storage, storage
    body, stated = (
        storage.window(0, size),
        int.from_bytes(storage.read(size + len(CRC_MARK), CRC_WIDTH), "big"),
    )
    return body, Checked(body, zlib.crc32, stated, "its records")


def _records(body: Storage, checked: Storage) -> Iterator[tuple[str, str, list[int], Storage]]:
    cursor = Cursor(body)
    for count, (number, record) in enumerate(protobuf.fields(cursor, body.size)):
        if number != 1 or isinstance(record, int):
            raise damaged(body.path, "a record is not a named tensor")
        if count > limits.TENSORS:
            raise past_limit(body.path, "the number of records", limits.TENSORS)
        entry = protobuf.Message(record)
        tensor = entry.message(2)
        content = tensor.storage(3)
        if content.size and checked is not body:  # the content is a record's last field
            content = checked.window(cursor.position - content.size, content.size)
        yield (
            decoded(body.path, entry.name(1)),
            decoded(body.path, tensor.name(2)),
            tensor.integers(1),
            content,
        )


def records(tensors: Tensors) -> Iterator[tuple[bytes, Tensor]]:
    """Each record's header, and the elements that follow it."""
    for name, tensor in tensors.items():
        step = SLICE_BYTES // ITEMSIZE[tensor.dtype]
        description = b"".join(protobuf.number_field(1, size) for size in tensor.shape)
        description += protobuf.bytes_field(2, TYPE_NAMES[tensor.dtype].encode())
        flat = reshaped(tensor, [tensor.size])
        slices = [
            Sliced(flat, 0, start, min(step, tensor.size - start))
            for start in range(0, tensor.size, step)
        ]
        for piece in slices if len(slices) > 1 else [tensor]:
            value = description + protobuf.bytes_field(3, b"", piece.nbytes)
            entry = protobuf.bytes_field(1, name.encode()) + protobuf.bytes_field(
                2, value, piece.nbytes
            )
            yield protobuf.bytes_field(1, entry, piece.nbytes), piece


def write(path: Path, tensors: Tensors, filler: Filler, crc: bool = False) -> None:
    slots = []
    with open(path, "wb") as file:
        for header, piece in records(tensors):
            file.write(header)
            slots.append(Slot(path, file.tell(), piece))
            file.seek(piece.nbytes, 1)
    filler.fill(slots)
    if crc:
        checksum = checksum_of(File(path), zlib.crc32)
        with open(path, "ab") as file:
            file.write(CRC_MARK + checksum.to_bytes(CRC_WIDTH, "big"))


def _objection(_: str, tensor: Tensor) -> str | None:
    return "MindSpore loads the shape [0] as a scalar" if tensor.shape == (0,) else None


WRITER = Writer("MindSpore ckpt", TYPE_NAMES, write, _objection)
CRC_WRITER = replace(WRITER, write=partial(write, crc=True))
