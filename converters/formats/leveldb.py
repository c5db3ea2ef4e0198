"""The sorted table, LevelDB's, in which a TensorBundle keeps its index."""

import struct
from collections.abc import Iterator, Mapping

from .. import limits
from ..errors import ConversionError, damaged, past_limit
from ..tensors.storage import Cursor, File, Memory, Storage
from .base import check_count, unsupported
from .protobuf import varint

MAGIC = bytes.fromhex("57fb808b247547db")
FOOTER_BYTES = 48
MASK = 0xA282EAD8
# After a block: its kind of compression, and a checksum of both.
TRAILER_BYTES = 5
ENTRIES_PER_BLOCK = 64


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
    footer.varint()  # the offset of the metaindex, which a bundle leaves empty,
    footer.varint()  # and its size
    top = _block(file, footer)
    count = 0
    for block in _listed_blocks(file, top):
        count += _count_entries(block)
        check_count(file.path, count - 1)  # one entry is the bundle's header
    entries: dict[bytes, bytes] = {}
    for block in _listed_blocks(file, top):
        for key, value in _entries(block):
            if key in entries:
                raise damaged(file.path, "the index lists a name twice")
            entries[key] = value
    return entries


def _listed_blocks(file: Storage, top: Storage) -> Iterator[Storage]:
    total = 0
    for _, handle in _entries(top):
        block = _block(file, Cursor(Memory(file.path, handle)))
        total += block.size + TRAILER_BYTES
        if total > file.size:
            raise damaged(file.path, "the blocks of the index overlap")
        yield block


def _block(file: Storage, handle: Cursor) -> Storage:
    """The entries of the block that a handle points to, without the restart points after them."""
    offset = handle.varint()
    size = handle.varint()
    data = file.read(offset, size + TRAILER_BYTES)
    if masked(crc32c(data[:-4])) != int.from_bytes(data[-4:], "little"):
        raise damaged(file.path, "the checksum of the index does not match")
    if data[size]:
        raise unsupported(file.path, "a compressed index")
    restarts = int.from_bytes(data[size - 4 : size], "little")
    end = size - 4 * (1 + restarts)
    if end < 0:
        raise damaged(file.path, "a block of the index is shorter than it says")
    return Memory(file.path, data[:end])


def _count_entries(block: Storage) -> int:
    cursor = Cursor(block)
    count = 0
    while cursor.position < block.size and count <= limits.TENSORS + 1:
        cursor.varint()
        length = cursor.varint() + cursor.varint()
        cursor.position += length
        count += 1
    return count


def _entries(block: Storage) -> Iterator[tuple[bytes, bytes]]:
    """Each key is stored as the part that it does not share with the one before."""
    cursor = Cursor(block)
    key = b""
    while not cursor.at_end:
        shared = cursor.varint()
        unshared = cursor.varint()
        length = cursor.varint()
        key = key[:shared] + cursor.take(unshared)
        if len(key) > 2 * limits.NAME_LENGTH:
            raise past_limit(block.path, "the length of a name", limits.NAME_LENGTH)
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
    index = []
    for start in range(0, len(ordered), ENTRIES_PER_BLOCK):
        run = ordered[start : start + ENTRIES_PER_BLOCK]
        last_key, _ = run[-1]
        index.append((last_key, add_block(run)))
    handles = add_block([]) + add_block(index)
    return bytes(table) + handles.ljust(FOOTER_BYTES - len(MAGIC), b"\0") + MAGIC
