"""The protobuf wire format, as far as checkpoint headers use it.

The protobuf package would parse a record whole, weights included, and its versions clash between frameworks.
"""

from collections.abc import Iterator
from pathlib import Path

from .. import limits
from ..errors import damaged, past_limit
from ..tensors.storage import Cursor, Memory, Storage


def fields(cursor: Cursor, end: int) -> Iterator[tuple[int, int | Storage]]:
    """Field numbers with their values. Length-delimited values are not read."""
    while cursor.position < end:
        number, wire_type = divmod(cursor.varint(), 8)
        if wire_type == 0:
            yield number, cursor.varint()
        elif wire_type == 2:
            yield number, cursor.window(cursor.varint())
        elif wire_type in (1, 5):
            yield number, cursor.integer(8 if wire_type == 1 else 4)
        else:
            raise damaged(cursor.storage.path, "a record has a field of an unknown kind")


class Message:
    def __init__(self, storage: Storage) -> None:
        self.path = storage.path
        self._values: dict[int, list[int | Storage]] = {}
        for count, (number, value) in enumerate(fields(Cursor(storage), storage.size)):
            if count > limits.TENSORS:
                raise past_limit(self.path, "the number of fields in a record", limits.TENSORS)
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
        return (self.integers(number) or [0])[-1]

    def storages(self, number: int) -> list[Storage]:
        values = self._values.get(number, [])
        storages = [value for value in values if isinstance(value, Storage)]
        if len(storages) != len(values):
            raise damaged(self.path, "a record has a number where data belongs")
        return storages

    def storage(self, number: int) -> Storage:
        return (self.storages(number) or [Memory(self.path, b"")])[-1]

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
    encoded = bytearray()
    while value >= 0x80:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*encoded, value])


def number_field(number: int, value: int) -> bytes:
    return varint(number << 3) + varint(value)


def bytes_field(number: int, data: bytes, following: int = 0) -> bytes:
    """A length-delimited field, of which the last `following` bytes are written later."""
    return varint(number << 3 | 2) + varint(len(data) + following) + data
