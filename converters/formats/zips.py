"""Zip archives: members as storages, and an archive laid out first and filled by position."""

import io
import struct
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .. import limits
from ..errors import ConversionError, damaged, past_limit
from ..tensors.checksums import Checked
from ..tensors.kernel import crc32
from ..tensors.lazy import Tensor
from ..tensors.storage import Cursor, Storage
from .base import Filler, Slot, check_count
from .inflating import Inflated

MAGIC = b"PK\x03\x04"
DIRECTORY_MAGIC = b"PK\x01\x02"
END_MAGIC = b"PK\x05\x06"
END64_MAGIC = b"PK\x06\x06"
LOCATOR_MAGIC = b"PK\x06\x07"
# What is read of each: the magic, then the flags and the lengths of the name and the extra field,
LOCAL_HEADER = struct.Struct("<4s2xH18xHH")
# or the number of members and the size of the directory.
END = struct.Struct("<4s6xHI6x")
END64 = struct.Struct("<4s28xQQ8x")
LOCATOR_BYTES = 20
LONGEST_COMMENT = 0xFFFF
PASSWORD_FLAG = 0x1
UTF8_FLAG = 0x800
ZIP64_VERSION = 45
ALIGNMENT = 64
ZIP64_FROM = 0xFFFFFFFF
DEFLATE_BEST_RATIO = 1032
MIDNIGHT, FIRST_DAY_OF_1980 = 0, 33
MADE_BY = DIRECTORY_MAGIC + struct.pack("<H", ZIP64_VERSION)
METHOD_AND_DATE = struct.pack(
    "<5H", ZIP64_VERSION, UTF8_FLAG, zipfile.ZIP_STORED, MIDNIGHT, FIRST_DAY_OF_1980
)


class _AsFile(io.RawIOBase):
    """A storage as zipfile wants it. An archive may be only a stretch of a file."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._position = 0

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self._storage.size)[whence]
        if position < 0:
            raise OSError("a position before the start")  # which zipfile expects of a short file
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        left = max(0, self._storage.size - self._position)
        length = left if size < 0 else min(size, left)
        self._position += length
        return self._storage.read(self._position - length, length) if length else b""


class Archive:
    """A zip states its number of members, and each name twice. All of these must agree."""

    def __init__(self, file: Storage) -> None:
        self.file = file
        stated = _stated_count(file)
        try:
            with zipfile.ZipFile(_AsFile(file)) as archive:
                entries = archive.infolist()
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise _broken(file.path, str(error)) from None
        # Without zip64's records the count has 16 bits, and some programs let it wrap or stop.
        if stated not in (len(entries), len(entries) & 0xFFFF, min(len(entries), 0xFFFF)):
            raise damaged(file.path, f"it counts {stated:,} members, but lists {len(entries):,}")
        self.names = [entry.filename for entry in entries]
        self.members = {entry.filename: entry for entry in entries}
        cursor = Cursor(file)
        self._data_starts = {entry.filename: _data_start(cursor, entry) for entry in entries}

    def follows_another(self) -> bool:
        """Of several archives in a row, zipfile sees only the last."""
        start = min((entry.header_offset for entry in self.members.values()), default=0)
        return start >= END.size and self.file.read(start - END.size, len(END_MAGIC)) == END_MAGIC

    def open(self, name: str) -> Storage:
        """A member, whose checksum is compared before any of it is handed out."""
        data = self.open_unchecked(name)
        return Checked(data, crc32, self.members[name].CRC, repr(name))

    def open_unchecked(self, name: str) -> Storage:
        path = self.file.path
        member = self.members.get(name)
        if member is None:
            raise damaged(path, f"the archive has no member {name!r:.80}")
        if member.flag_bits & PASSWORD_FLAG:
            raise damaged(path, f"the member {name!r} has a password")
        data = self.file.window(self._data_starts[name], member.compress_size)
        if member.compress_type == zipfile.ZIP_STORED and member.file_size == data.size:
            return data
        could_inflate = member.file_size <= data.size * DEFLATE_BEST_RATIO
        if member.compress_type == zipfile.ZIP_DEFLATED and could_inflate:
            return Inflated(data, member.file_size)
        raise damaged(path, f"the member {name!r} has a wrong size or an unknown compression")


def _broken(path: Path, cause: str) -> ConversionError:
    return ConversionError(
        f"{path}: the zip archive is truncated or damaged ({cause}). Download or save it again."
    )


def _stated_count(file: Storage) -> int:
    """From the records at the end, which zipfile reads but neither compares nor bounds."""
    length = min(file.size, END64.size + LOCATOR_BYTES + END.size + LONGEST_COMMENT)
    tail = file.read(file.size - length, length)
    end = tail.rfind(END_MAGIC, 0, max(0, length - END.size + len(END_MAGIC)))
    if end < 0:
        raise _broken(file.path, "it has no directory at its end")
    _, count, directory_bytes = END.unpack_from(tail, end)
    locator = end - LOCATOR_BYTES
    if locator >= END64.size and tail.startswith(LOCATOR_MAGIC, locator):
        _, count, directory_bytes = END64.unpack_from(tail, locator - END64.size)
    if directory_bytes > file.size or count > directory_bytes:
        raise _broken(file.path, "its directory is larger than the file")
    check_count(file.path, count)
    if directory_bytes > limits.HEADER_BYTES:
        raise past_limit(file.path, "the size of its directory in bytes", limits.HEADER_BYTES)
    return int(count)


def _data_start(cursor: Cursor, entry: zipfile.ZipInfo) -> int:
    """Where a member's data starts, if the header before it has the name that the directory has."""
    path = cursor.storage.path
    cursor.position = entry.header_offset
    magic, flags, name_length, extra_length = LOCAL_HEADER.unpack(cursor.take(LOCAL_HEADER.size))
    if magic != MAGIC:
        raise damaged(path, f"the member {entry.filename!r:.80} is misplaced")
    name = cursor.take(name_length).decode("utf-8" if flags & UTF8_FLAG else "cp437", "replace")
    if name != entry.orig_filename:
        raise damaged(path, f"a member is named both {name!r:.80} and {entry.orig_filename!r:.80}")
    return cursor.position + int(extra_length)


@dataclass(slots=True)
class _PlacedMember:
    name: bytes
    size: int
    start: int  # of its local header

    def header_bytes(self) -> int:
        return LOCAL_HEADER.size + len(self.name) + len(self._local_extra())

    def local_header(self, checksum: int) -> bytes:
        extra = self._local_extra()
        return MAGIC + self._shared_fields(checksum, extra) + self.name + extra

    def directory_entry(self, checksum: int) -> bytes:
        extra = _zip64_extra(self.size, self.size, self.start)
        # No comment, the first disk, no attributes, and then where the member is.
        place = struct.pack("<10xI", _narrow(self.start))
        return MADE_BY + self._shared_fields(checksum, extra) + place + self.name + extra

    def _local_extra(self) -> bytes:
        extra = _zip64_extra(self.size, self.size)
        padding_header_bytes = 4
        end = self.start + LOCAL_HEADER.size + len(self.name) + len(extra) + padding_header_bytes
        padding = -end % ALIGNMENT
        return extra + b"FB" + struct.pack("<H", padding) + bytes(padding)

    def _shared_fields(self, checksum: int, extra: bytes) -> bytes:
        size = _narrow(self.size)
        sizes = struct.pack("<3I2H", checksum, size, size, len(self.name), len(extra))
        return METHOD_AND_DATE + sizes


def write(path: Path, members: Mapping[str, Tensor], filler: Filler) -> None:
    """Store each tensor's bytes uncompressed and aligned, as torch's memory mapping needs."""
    placed = []
    slots = []
    end = 0
    for name, tensor in members.items():
        member = _PlacedMember(name.encode(), size=tensor.nbytes, start=end)
        placed.append(member)
        end += member.header_bytes()
        slots.append(Slot(path, end, tensor))
        end += member.size
    path.touch()
    checksums = filler.fill(slots, crc32)
    with open(path, "r+b") as file:
        for member, checksum in zip(placed, checksums):
            file.seek(member.start)
            file.write(member.local_header(checksum))
        file.seek(end)
        file.writelines(map(_PlacedMember.directory_entry, placed, checksums))
        file.write(_end_records(count=len(placed), size=file.tell() - end, start=end))


def _narrow(value: int) -> int:
    return value if value < ZIP64_FROM else 0xFFFFFFFF


def _zip64_extra(*values: int) -> bytes:
    if max(values) < ZIP64_FROM:
        return b""
    wide = [value for value in values if value >= ZIP64_FROM]
    return struct.pack(f"<HH{len(wide)}Q", 1, 8 * len(wide), *wide)


def _end_records(*, count: int, size: int, start: int) -> bytes:
    """The size and the start are the directory's. Zeros are the numbers of disks."""
    end64 = END64_MAGIC + struct.pack("<Q2H8x", END64.size - 12, ZIP64_VERSION, ZIP64_VERSION)
    end64 += struct.pack("<4Q", count, count, size, start)
    locator = LOCATOR_MAGIC + struct.pack("<4xQI", start + size, 1)
    short_count = min(count, 0xFFFF)
    end = END_MAGIC + struct.pack(
        "<4x2H2I2x", short_count, short_count, _narrow(size), _narrow(start)
    )
    return end64 + locator + end
