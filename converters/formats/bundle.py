"""TensorFlow's TensorBundle: PREFIX.index and PREFIX.data-00000-of-0000N."""

import struct
from functools import cache
from itertools import accumulate
from math import prod
from pathlib import Path

import numpy as np

from ..errors import damaged
from ..tensors.lazy import Shape, Stored, Tensor, checked_shape
from ..tensors.storage import Checked, File
from ..tensors.views import Assembled
from . import leveldb, protobuf
from .base import Checkpoint, Filler, Slot, Tensors, Writer, decoded, unsupported
from .containment import inside
from .protobuf import Message, bytes_field, number_field

DTYPES = {
    **dict(enumerate(("float32", "float64", "int32", "uint8", "int16", "int8"), start=1)),
    **{
        8: "complex64",
        9: "int64",
        10: "bool",
        14: "bfloat16",
        17: "uint16",
        18: "complex128",
        19: "float16",
    },
    **{22: "uint32", 23: "uint64", 24: "float8_e5m2", 25: "float8_e4m3fn"},
    **{26: "float8_e4m3fnuz", 28: "float8_e5m2fnuz"},
}
CODES = {dtype: code for code, dtype in DTYPES.items()}
NOT_NUMERIC = {7: "text", 20: "a resource", 21: "a variant"}
# Fields of an index entry.
DTYPE, SHAPE, SHARD, OFFSET, SIZE, CHECKSUM, SLICES = range(1, 8)


def read(index: File) -> Checkpoint:
    path = index.path
    checkpoint = Checkpoint(path.with_suffix(""), "bundle", "tf", "TensorBundle", files={path})
    entries = leveldb.read(index)
    header = protobuf.parse(path, entries.pop(b"", b""))
    if header.integer(2):
        raise unsupported(path, "a big-endian checkpoint")

    @cache
    def shard(number: int) -> File:
        file = inside(path.parent, f"{path.stem}.data-{number:05}-of-{header.integer(1):05}", path)
        checkpoint.files.add(file)
        return File(file)

    def stored(name: str, entry: Message) -> Tensor:
        if entry.integer(DTYPE) not in DTYPES:
            raise unsupported(path, f"{name!r}, of type {entry.integer(DTYPE)},")
        data = shard(entry.integer(SHARD)).window(entry.integer(OFFSET), entry.integer(SIZE))
        checked = Checked(
            data, leveldb.crc32c, leveldb.unmasked(entry.integer(CHECKSUM)), repr(name)
        )
        return Stored.filling(checked, DTYPES[entry.integer(DTYPE)], _shape(entry))

    def partitioned(name: str, entry: Message) -> Tensor:
        shape, pieces = _shape(entry), []
        for part in entry.messages(SLICES):
            runs = [
                (run.integer(1), run.integer(2) if 2 in run else -1) for run in part.messages(1)
            ]
            if len(runs) != len(shape) or (found := entries.get(_slice_key(name, runs))) is None:
                raise damaged(path, f"a slice of {name!r} is missing")
            pieces.append(
                (tuple(start for start, _ in runs), stored(name, protobuf.parse(path, found)))
            )
        if not _tiles(shape, pieces):
            raise damaged(path, f"the slices of {name!r} do not make up its shape")
        return Assembled(shape, pieces)

    for key, value in entries.items():
        if key.startswith(b"\0"):  # a slice, reached from the entry of its whole
            continue
        name, entry = decoded(path, key), protobuf.parse(path, value)
        if entry.integer(DTYPE) in NOT_NUMERIC:
            checkpoint.others[name] = NOT_NUMERIC[entry.integer(DTYPE)]
        else:
            checkpoint.add(
                name, partitioned(name, entry) if SLICES in entry else stored(name, entry)
            )
    return checkpoint


def _shape(entry: Message) -> Shape:
    return checked_shape(entry.path, [axis.integer(1) for axis in entry.message(SHAPE).messages(2)])


def _slice_key(name: str, runs: list[tuple[int, int]]) -> bytes:
    rank = bytes([1, len(runs)]) if runs else b"\0"
    return (
        b"\0"
        + name.encode()
        + b"\0\1"
        + rank
        + b"".join(_ordered(number) for run in runs for number in run)
    )


def _ordered(number: int) -> bytes:
    """A signed number as TensorFlow's OrderedCode: as many leading one bits as it has bytes."""
    if number < 0:
        return b"\x7f"
    width = number.bit_length() // 7 + 1
    return (((1 << width) - 1) << 7 * width | number).to_bytes(width, "big")


def _tiles(shape: Shape, pieces: list[tuple[Shape, Tensor]]) -> bool:
    if any(
        len(piece.shape) != len(shape) or piece.dtype != pieces[0][1].dtype for _, piece in pieces
    ):
        return False
    ends = [[first + size for first, size in zip(corner, piece.shape)] for corner, piece in pieces]
    if any(end > size for last in ends for end, size in zip(last, shape)):
        return False
    firsts, lasts = np.array([corner for corner, _ in pieces]), np.array(ends)
    overlaps = (
        ((firsts < last) & (first < lasts)).all(axis=1).sum() > 1
        for first, last in zip(firsts, lasts)
    )
    return sum(piece.size for _, piece in pieces) == prod(shape) and not any(overlaps)


def _files(prefix: str) -> list[str]:
    return [f"{prefix}.index", f"{prefix}.data-00000-of-00001"]


def write(prefix: Path, tensors: Tensors, filler: Filler) -> None:
    index, data = map(prefix.with_name, _files(prefix.name))
    data.touch()
    offsets = accumulate((tensor.nbytes for tensor in tensors.values()), initial=0)
    slots = [Slot(data, offset, tensor) for offset, tensor in zip(offsets, tensors.values())]
    one_shard_of_version_1 = number_field(1, 1) + bytes_field(3, number_field(1, 1))
    entries = {b"": one_shard_of_version_1}
    for name, (_, offset, tensor), checksum in zip(
        tensors, slots, filler.fill(slots, leveldb.crc32c)
    ):
        entries[name.encode()] = (
            number_field(DTYPE, CODES[tensor.dtype])
            + bytes_field(
                SHAPE, b"".join(bytes_field(2, number_field(1, size)) for size in tensor.shape)
            )
            + number_field(OFFSET, offset)
            + number_field(SIZE, tensor.nbytes)
            + struct.pack("<BI", CHECKSUM << 3 | 5, leveldb.masked(checksum))
        )
    index.write_bytes(leveldb.encode(entries))


def _objection(name: str, _: Tensor) -> str | None:
    return "the format reserves its name" if name[:1] in ("", "\0") else None


WRITER = Writer("TensorBundle", CODES, write, _objection, files=_files)
