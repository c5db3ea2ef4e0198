"""The sorted table, LevelDB's, in which a TensorBundle keeps its index."""

import struct
from collections.abc import Iterator, Mapping

from .. import limits
from ..errors import ConversionError, damaged, past_limit
from ..tensors.storage import Cursor, File, Memory, Storage
from .base import unsupported
from .protobuf import varint

MAGIC = bytes.fromhex("57fb808b247547db")
FOOTER_BYTES = 48
MASK = 0xA282EAD8


def crc32c(data: bytes | memoryview, value: int = 0) -> int:
    import crc32c as library

    return library.crc32c(data, value)


def masked(checksum: int) -> int:
    return ((checksum >> 15 | checksum << 17) + MASK) & 0xFFFFFFFF


def unmasked(stored: int) -> int:
    rotated = (stored - MASK) & 0xFFFFFFFF
    return (rotated >> 17 | rotated << 15) & 0xFFFFFFFF


def read(file: File) -> dict[bytes, bytes]:
    if file.size > limits.HEADER_BYTES:
        raise past_limit(file.path, "the size of the index in bytes", limits.HEADER_BYTES)
    if file.size < FOOTER_BYTES or file.read(file.size - len(MAGIC), len(MAGIC)) != MAGIC:
        raise ConversionError(
            f"{file.path}: the index is truncated, or is no index. Download or save it again."
        )
    footer = Cursor(file, file.size - FOOTER_BYTES)
    footer.varint(), footer.varint()  # the metaindex, which a bundle leaves empty
    entries: dict[bytes, bytes] = {}
    for _, handle in _block(file, footer):
        for key, value in _block(file, Cursor(Memory(file.path, handle))):
            if key in entries:
                raise damaged(file.path, "the index lists a name twice")
            if len(entries) > limits.TENSORS:
                raise past_limit(file.path, "the number of tensors", limits.TENSORS)
            entries[key] = value
    return entries


def _block(file: Storage, handle: Cursor) -> Iterator[tuple[bytes, bytes]]:
    offset, size = handle.varint(), handle.varint()
    data = file.read(offset, size + 5)
    if masked(crc32c(data[:-4])) != int.from_bytes(data[-4:], "little"):
        raise damaged(file.path, "the checksum of the index does not match")
    if data[size]:
        raise unsupported(file.path, "a compressed index")
    end = size - 4 * (1 + int.from_bytes(data[size - 4 : size], "little"))
    cursor, key = Cursor(Memory(file.path, data)), b""
    while cursor.position < end:
        shared, unshared, length = cursor.varint(), cursor.varint(), cursor.varint()
        key = key[:shared] + cursor.take(unshared)
        if len(key) > 2 * limits.NAME_LENGTH:
            raise past_limit(file.path, "the length of a name", limits.NAME_LENGTH)
        yield key, cursor.take(length)


def encode(entries: Mapping[bytes, bytes]) -> bytes:
    table = bytearray()

    def add_block(pairs: list[tuple[bytes, bytes]]) -> bytes:
        """Append a block with one restart point and no shared prefixes; return its handle."""
        block = b"".join(
            varint(0) + varint(len(key)) + varint(len(value)) + key + value for key, value in pairs
        )
        block += struct.pack("<II", 0, 1)
        handle = varint(len(table)) + varint(len(block))
        table.extend(block + b"\0" + struct.pack("<I", masked(crc32c(block + b"\0"))))
        return handle

    ordered = sorted(entries.items())
    runs = [ordered[start : start + 64] for start in range(0, len(ordered), 64)]
    index = [(run[-1][0], add_block(run)) for run in runs]
    handles = add_block([]) + add_block(index)
    return bytes(table) + handles.ljust(FOOTER_BYTES - len(MAGIC), b"\0") + MAGIC
