"""The protobuf wire format, as far as checkpoint headers use it.

The protobuf package would parse a record whole, weights included.
Its versions also clash between frameworks.
"""

from collections.abc import Iterator
from pathlib import Path

from .. import limits
from ..errors import damaged, past_limit
from ..tensors.storage import Cursor, Memory, Storage
from .base import check_count

# The wire types.
VARINT = 0
LENGTH_DELIMITED = 2
FIXED_WIDTHS = {1: 8, 5: 4}


def fields(cursor: Cursor) -> Iterator[tuple[int, int | Storage]]:
    """Field numbers with their values. Length-delimited values are not read."""
    _check_field_count(cursor.storage)
    while not cursor.at_end:
        number, wire_type = divmod(cursor.varint(), 8)
        if wire_type == VARINT:
            yield number, cursor.varint()
        elif wire_type == LENGTH_DELIMITED:
            yield number, cursor.window(cursor.varint())
        elif wire_type in FIXED_WIDTHS:
            yield number, cursor.integer(FIXED_WIDTHS[wire_type])
        else:
            raise damaged(cursor.storage.path, "a record has a field of an unknown kind")


def _check_field_count(storage: Storage) -> None:
    """Step over the fields, which is far quicker than making an object of each.

    Only a list of tensors is ever long, so the limit is theirs.
    """
    if storage.size <= limits.TENSORS:
        return
    cursor = Cursor(storage)
    count = 0
    while cursor.position < storage.size and count <= limits.TENSORS:
        count += 1
        wire_type = cursor.varint() % 8
        if wire_type == LENGTH_DELIMITED:
            length = cursor.varint()
            cursor.position += length
        elif wire_type == VARINT:
            cursor.varint()
        elif wire_type in FIXED_WIDTHS:
            cursor.position += FIXED_WIDTHS[wire_type]
        else:
            return
    check_count(storage.path, count)


class Message:
    def __init__(self, storage: Storage) -> None:
        self.path = storage.path
        self._values: dict[int, list[int | Storage]] = {}
        for number, value in fields(Cursor(storage)):
            self._values.setdefault(number, []).append(value)

    def __contains__(self, number: int) -> bool:
        return number in self._values

    def integers(self, number: int) -> list[int]:
        found = []
        for value in self._values.get(number, ()):
            if isinstance(value, int):
                found.append(value)
            else:
                packed = Cursor(value)
                while not packed.at_end and len(found) <= limits.AXES:
                    found.append(packed.varint())
        return found

    def integer(self, number: int) -> int:
        found = self.integers(number)
        return found[-1] if found else 0

    def storages(self, number: int) -> list[Storage]:
        values = self._values.get(number, [])
        storages = [value for value in values if isinstance(value, Storage)]
        if len(storages) != len(values):
            raise damaged(self.path, "a record has a number where data belongs")
        return storages

    def storage(self, number: int) -> Storage:
        found = self.storages(number)
        return found[-1] if found else Memory(self.path, b"")

    def name(self, number: int) -> bytes:
        storage = self.storage(number)
        if storage.size > limits.NAME_LENGTH:
            raise past_limit(self.path, "the length of a name", limits.NAME_LENGTH)
        return storage.read(0, storage.size)

    def messages(self, number: int) -> list["Message"]:
        return [Message(storage) for storage in self.storages(number)]

    def message(self, number: int) -> "Message":
        return Message(self.storage(number))


def parse(path: Path, data: bytes) -> Message:
    return Message(Memory(path, data))


def varint(value: int) -> bytes:
    if value < 0x80:
        return bytes((value,))
    encoded = bytearray()
    while value >= 0x80:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*encoded, value])


def number_field(number: int, value: int) -> bytes:
    return varint(number << 3 | VARINT) + varint(value)


def bytes_field(number: int, data: bytes, following: int = 0) -> bytes:
    """A length-delimited field, of which the last `following` bytes are written later."""
    return varint(number << 3 | LENGTH_DELIMITED) + varint(len(data) + following) + data
