"""TensorFlow's TensorBundle: PREFIX.index and PREFIX.data-00000-of-0000N."""

import struct
from dataclasses import dataclass
from math import prod
from pathlib import Path

import numpy as np

from ..errors import damaged
from ..tensors.boxes import Shape
from ..tensors.checksums import Checked
from ..tensors.joining import Assembled
from ..tensors.lazy import Stored, Tensor, checked_shape
from ..tensors.storage import File
from . import leveldb, protobuf
from .base import Checkpoint, Filler, Slot, Tensors, Writer, decoded, unsupported
from .containment import inside
from .protobuf import Message, bytes_field, number_field

DTYPES = {
    1: "float32",
    2: "float64",
    3: "int32",
    4: "uint8",
    5: "int16",
    6: "int8",
    8: "complex64",
    9: "int64",
    10: "bool",
    14: "bfloat16",
    17: "uint16",
    18: "complex128",
    19: "float16",
    22: "uint32",
    23: "uint64",
    24: "float8_e5m2",
    25: "float8_e4m3fn",
    26: "float8_e4m3fnuz",
    28: "float8_e5m2fnuz",
}
CODES = {dtype: code for code, dtype in DTYPES.items()}
NOT_NUMERIC = {7: "text", 20: "a resource", 21: "a variant"}
# Fields of an index entry.
DTYPE, SHAPE, SHARD, OFFSET, SIZE, CHECKSUM, SLICES = range(1, 8)
# Fields of the header, which is the entry with no name.
SHARD_COUNT, BIG_ENDIAN, VERSION = range(1, 4)
# The length of a slice that takes the whole of an axis.
WHOLE_AXIS = -1


@dataclass(frozen=True)
class _Extent:
    start: int
    length: int


def read(index: File) -> Checkpoint:
    path = index.path
    checkpoint = Checkpoint(path.with_suffix(""), "bundle", "tf", "TensorBundle", files={path})
    bundle = _Bundle(index)
    for key, value in bundle.entries.items():
        if key.startswith(b"\0"):  # a slice, reached from the entry of its whole
            continue
        name = decoded(path, key)
        entry = protobuf.parse(path, value)
        if entry.integer(DTYPE) in NOT_NUMERIC:
            checkpoint.others[name] = NOT_NUMERIC[entry.integer(DTYPE)]
        elif SLICES in entry:
            checkpoint.add(name, bundle.partitioned(name, entry))
        else:
            checkpoint.add(name, bundle.stored(name, entry))
    checkpoint.files.update(bundle.data_files())
    return checkpoint


class _Bundle:
    def __init__(self, index: File) -> None:
        self.path = index.path
        self.entries = leveldb.read(index)
        header = protobuf.parse(self.path, self.entries.pop(b"", b""))
        if header.integer(BIG_ENDIAN):
            raise unsupported(self.path, "a big-endian checkpoint")
        self._shard_count = header.integer(SHARD_COUNT)
        self._shards: dict[int, File] = {}

    def _shard_name(self, number: int) -> str:
        return f"{self.path.stem}.data-{number:05}-of-{self._shard_count:05}"

    def _shard(self, number: int) -> File:
        if number not in self._shards:
            file = inside(self.path.parent, self._shard_name(number), self.path)
            self._shards[number] = File(file)
        return self._shards[number]

    def data_files(self) -> list[Path]:
        """Also those that hold only text, such as the graph of objects, and so are not read."""
        files = [shard.path for shard in self._shards.values()]
        for number in range(min(self._shard_count, len(self.entries) + 1)):
            file = self.path.with_name(self._shard_name(number))
            if number not in self._shards and file.is_file():
                files.append(file)
        return files

    def stored(self, name: str, entry: Message) -> Tensor:
        if entry.integer(DTYPE) not in DTYPES:
            raise unsupported(self.path, f"{name!r}, of type {entry.integer(DTYPE)},")
        data = self._shard(entry.integer(SHARD)).window(entry.integer(OFFSET), entry.integer(SIZE))
        checksum = leveldb.unmasked(entry.integer(CHECKSUM))
        checked = Checked(data, leveldb.crc32c, checksum, repr(name))
        return Stored.filling(checked, DTYPES[entry.integer(DTYPE)], _shape(entry))

    def partitioned(self, name: str, entry: Message) -> Tensor:
        shape = _shape(entry)
        pieces = []
        for part in entry.messages(SLICES):
            extents = [_extent(axis) for axis in part.messages(1)]
            if len(extents) != len(shape) or _slice_key(name, extents) not in self.entries:
                raise damaged(self.path, f"a slice of {name!r} is missing")
            piece = protobuf.parse(self.path, self.entries[_slice_key(name, extents)])
            corner = tuple(extent.start for extent in extents)
            pieces.append((corner, self.stored(name, piece)))
        if not _tiles(shape, pieces):
            raise damaged(self.path, f"the slices of {name!r} do not make up its shape")
        return Assembled(shape, pieces)


def _shape(entry: Message) -> Shape:
    return checked_shape(entry.path, [axis.integer(1) for axis in entry.message(SHAPE).messages(2)])


def _extent(axis: Message) -> _Extent:
    return _Extent(start=axis.integer(1), length=axis.integer(2) if 2 in axis else WHOLE_AXIS)


def _slice_key(name: str, extents: list[_Extent]) -> bytes:
    rank = bytes([1, len(extents)]) if extents else b"\0"
    key = b"\0" + name.encode() + b"\0\1" + rank
    for extent in extents:
        key += _ordered(extent.start) + _ordered(extent.length)
    return key


def _ordered(number: int) -> bytes:
    """A signed number as TensorFlow's OrderedCode: as many leading one bits as it has bytes."""
    if number < 0:
        return b"\x7f"
    width = number.bit_length() // 7 + 1
    return (((1 << width) - 1) << 7 * width | number).to_bytes(width, "big")


def _tiles(shape: Shape, pieces: list[tuple[Shape, Tensor]]) -> bool:
    """Whether the pieces, each placed by its first corner, fill the shape exactly."""
    if len({piece.dtype for _, piece in pieces}) != 1:
        return False
    far_corners = []
    for corner, piece in pieces:
        far_corner = [first + size for first, size in zip(corner, piece.shape)]
        if len(piece.shape) != len(shape) or any(
            end > size for end, size in zip(far_corner, shape)
        ):
            return False
        far_corners.append(far_corner)
    starts = np.array([corner for corner, _ in pieces])
    ends = np.array(far_corners)
    for start, end in zip(starts, ends):
        meets = ((starts < end) & (start < ends)).all(axis=1)
        if np.count_nonzero(meets) > 1:  # it meets itself
            return False
    return sum(piece.size for _, piece in pieces) == prod(shape)


def _files(prefix: str) -> list[str]:
    return [f"{prefix}.index", f"{prefix}.data-00000-of-00001"]


def write(prefix: Path, tensors: Tensors, filler: Filler) -> None:
    index, data = map(prefix.with_name, _files(prefix.name))
    data.touch()
    slots = []
    end = 0
    for tensor in tensors.values():
        slots.append(Slot(data, end, tensor))
        end += tensor.nbytes
    checksums = filler.fill(slots, leveldb.crc32c)
    entries = {b"": number_field(SHARD_COUNT, 1) + bytes_field(VERSION, number_field(1, 1))}
    for name, slot, checksum in zip(tensors, slots, checksums):
        entries[name.encode()] = _entry(slot, checksum)
    index.write_bytes(leveldb.encode(entries))


def _entry(slot: Slot, checksum: int) -> bytes:
    axes = [bytes_field(2, number_field(1, size)) for size in slot.tensor.shape]
    fixed_32_bits = 5
    return (
        number_field(DTYPE, CODES[slot.tensor.dtype])
        + bytes_field(SHAPE, b"".join(axes))
        + number_field(OFFSET, slot.offset)
        + number_field(SIZE, slot.tensor.nbytes)
        + struct.pack("<BI", CHECKSUM << 3 | fixed_32_bits, leveldb.masked(checksum))
    )


def _objection(name: str, _: Tensor) -> str | None:
    return "the format reserves its name" if name[:1] in ("", "\0") else None


WRITER = Writer("TensorBundle", CODES, write, _objection, files=_files)
