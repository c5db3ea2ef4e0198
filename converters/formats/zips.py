"""Zip archives: members as storages, and an archive laid out first and filled by position."""

import struct
import threading
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from .. import limits
from ..errors import ConversionError, damaged, past_limit
from ..tensors.lazy import Tensor
from ..tensors.storage import BLOCK, Checked, Cursor, File, Storage
from .base import Filler, Slot

MAGIC = b"PK\x03\x04"
ALIGNMENT = 64
ZIP64_FROM = 0xFFFFFFFF
DEFLATE_BEST_RATIO = 1032


class Archive:
    def __init__(self, file: File) -> None:
        self.file = file
        try:
            with zipfile.ZipFile(file.path) as archive:
                self.members = {member.filename: member for member in archive.infolist()}
                self.names = archive.namelist()
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise ConversionError(
                f"{file.path}: the zip archive is truncated or damaged ({error}). Download or save it again."
            ) from None

    def open(self, name: str, checked: bool = True) -> Storage:
        if (member := self.members.get(name)) is None:
            raise damaged(self.file.path, f"the archive has no member {name!r:.80}")
        header = Cursor(self.file, member.header_offset)
        magic, name_length, extra_length = struct.unpack("<4s22xHH", header.take(30))
        if magic != MAGIC or member.flag_bits & 1:
            raise damaged(self.file.path, f"the member {name!r} is misplaced or has a password")
        data = self.file.window(header.position + name_length + extra_length, member.compress_size)
        if (
            member.compress_type == zipfile.ZIP_DEFLATED
            and member.file_size <= data.size * DEFLATE_BEST_RATIO
        ):
            data = Inflated(data, member.file_size)
        elif member.compress_type != zipfile.ZIP_STORED or member.file_size != data.size:
            raise damaged(
                self.file.path, f"the member {name!r} has a wrong size or an unknown compression"
            )
        # torch can be told to write zeros in place of checksums.
        return Checked(data, zlib.crc32, member.CRC, repr(name)) if member.CRC and checked else data

    def read(self, name: str) -> bytes:
        member = self.open(name)
        if member.size > limits.HEADER_BYTES:
            raise past_limit(self.file.path, "the size of its header in bytes", limits.HEADER_BYTES)
        return member.read(0, member.size)


class Inflated(Storage):
    """A deflated member. Reading on from the last position is cheap; going back starts again."""

    def __init__(self, packed: Storage, size: int) -> None:
        self.path, self.size, self._packed = packed.path, size, packed
        self._lock = threading.Lock()
        self._rewind()

    def __reduce__(self) -> tuple[type, tuple[Storage, int]]:
        return Inflated, (self._packed, self.size)

    def _rewind(self) -> None:
        self._inflater, self._consumed, self._position = zlib.decompressobj(-zlib.MAX_WBITS), 0, 0

    def _next(self, most: int) -> bytes:
        packed = self._packed.read(self._consumed, min(most, self._packed.size - self._consumed))
        try:
            data = self._inflater.decompress(packed, most)
        except zlib.error as error:
            raise damaged(self.path, str(error)) from None
        if not data and (not packed or self._inflater.eof):
            raise damaged(self.path, "a compressed member ends early")
        self._consumed += len(packed) - len(self._inflater.unconsumed_tail)
        self._position += len(data)
        return data

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        with self._lock:
            if offset < self._position:
                self._rewind()
            while self._position < offset:
                self._next(min(BLOCK, offset - self._position))
            while len(buffer):
                data = self._next(min(BLOCK, len(buffer)))
                buffer[: len(data)] = data
                buffer = buffer[len(data) :]
            if self._position == self.size:
                self._rewind()


def write(path: Path, members: Mapping[str, Tensor], filler: Filler) -> None:
    """Store each tensor's bytes uncompressed and aligned, as torch's memory mapping needs."""
    starts, slots, end = [], [], 0
    for name, tensor in members.items():
        starts.append(end)
        end += len(_local_header(name, tensor.nbytes, 0, end))
        slots.append(Slot(path, end, tensor))
        end += tensor.nbytes
    path.touch()
    checksums = filler.fill(slots, zlib.crc32)
    directory = []
    with open(path, "r+b") as file:
        for (name, tensor), start, checksum in zip(members.items(), starts, checksums):
            file.seek(start)
            file.write(_local_header(name, tensor.nbytes, checksum, start))
            directory.append(_directory_entry(name, tensor.nbytes, checksum, start))
        file.seek(end)
        file.writelines([*directory, _end_records(len(directory), sum(map(len, directory)), end)])


def _shared_fields(name: bytes, size: int, checksum: int, extra: bytes) -> bytes:
    version, utf8_flag, stored, time, first_day_of_1980 = 45, 0x800, 0, 0, 33
    fields = (
        version,
        utf8_flag,
        stored,
        time,
        first_day_of_1980,
        checksum,
        _narrow(size),
        _narrow(size),
    )
    return struct.pack("<5H3I2H", *fields, len(name), len(extra))


def _narrow(value: int) -> int:
    return value if value < ZIP64_FROM else 0xFFFFFFFF


def _zip64_extra(*values: int) -> bytes:
    wide = [value for value in values if value >= ZIP64_FROM]
    return struct.pack(f"<HH{len(wide)}Q", 1, 8 * len(wide), *wide) if wide else b""


def _local_header(name: str, size: int, checksum: int, start: int) -> bytes:
    encoded, extra = name.encode(), _zip64_extra(size, size)
    padding = -(start + 30 + len(encoded) + len(extra) + 4) % ALIGNMENT
    extra += b"FB" + struct.pack("<H", padding) + bytes(padding)
    return MAGIC + _shared_fields(encoded, size, checksum, extra) + encoded + extra


def _directory_entry(name: str, size: int, checksum: int, start: int) -> bytes:
    encoded, extra = name.encode(), _zip64_extra(size, size, start)
    place = struct.pack("<3H2I", 0, 0, 0, 0, _narrow(start))
    return (
        b"PK\x01\x02\x2d\x00"
        + _shared_fields(encoded, size, checksum, extra)
        + place
        + encoded
        + extra
    )


def _end_records(count: int, size: int, start: int) -> bytes:
    short_count = min(count, 0xFFFF)
    return (
        struct.pack("<4sQ2H2I4Q", b"PK\x06\x06", 44, 45, 45, 0, 0, count, count, size, start)
        + struct.pack("<4sIQI", b"PK\x06\x07", 0, start + size, 1)
        + struct.pack(
            "<4s4H2IH",
            b"PK\x05\x06",
            0,
            0,
            short_count,
            short_count,
            _narrow(size),
            _narrow(start),
            0,
        )
    )
